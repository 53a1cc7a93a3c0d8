//! `best`, with its hands on real keys or a real gamepad. It reads a copy of the dive that is fed
//! what the game itself made of them.

use egui::{Event, Key, Vec2, vec2};
use quintette_shell::input::{PadButton, PadEvent};
use quintette_sim::{Bot, Rules, Session};
use vigilant_rules::campaign::Order;
use vigilant_rules::vehicle::Helm;
use vigilant_rules::{Command, Dive, Gaze, Input, Seen, Setup, Vigilant};

use super::{SEA, dive, ledger};
use crate::player::Player;

/// It decides this often.
const TICKS: u32 = 6;

#[derive(Clone, Copy, PartialEq)]
pub enum Hands {
    Keyboard,
    Gamepad,
}

pub struct Pilot {
    hands: Hands,
    copy: Session<Vigilant>,
    bot: Box<dyn Bot<Dive>>,
}

impl Pilot {
    /// For the dive that `player` has just launched.
    pub fn new(hands: Hands, player: &Player) -> Self {
        let setup = Setup::Campaign(serde_json::from_value(ledger(player)).unwrap());
        let mut copy = Session::start(&SEA, setup, 0).unwrap();
        copy.apply(Command::Order(Order::Launch(Default::default()))).unwrap();
        Self { hands, copy, bot: Dive::bot("best").unwrap() }
    }

    fn seen(&self) -> Seen<'_> {
        self.copy.seen().dive.unwrap()
    }

    fn tap(&self, player: &mut Player, key: Key, button: PadButton) {
        for down in [true, false] {
            match self.hands {
                Hands::Keyboard => player.key(key, down),
                Hands::Gamepad => player.pad(PadEvent::Button(button, down)),
            }
        }
    }

    fn steer(&self, player: &mut Player, helm: Helm) {
        if self.hands == Hands::Gamepad {
            player
                .pad(PadEvent::Stick(vec2(helm.rudder.into(), (-helm.thrust).into()).normalized()));
            player.pad(PadEvent::Button(PadButton::RightTrigger, helm.vertical > 0));
            return player.pad(PadEvent::Button(PadButton::LeftTrigger, helm.vertical < 0));
        }
        for (value, [more, less]) in
            helm.axes().into_iter().zip([[Key::W, Key::S], [Key::D, Key::A], [Key::Space, Key::C]])
        {
            player.key(more, value > 0);
            player.key(less, value < 0);
        }
    }

    fn look(&self, player: &mut Player, wanted: Option<Gaze>) {
        let head: [f32; 2] = serde_json::from_value(dive(player)["head"].take()).unwrap();
        let off = wanted.map_or(Vec2::ZERO, |Gaze(yaw, pitch)| {
            vec2(f32::from(yaw) - head[0], head[1] - f32::from(pitch))
        });
        match self.hands {
            Hands::Keyboard => player.window.events.push(Event::MouseMoved(off / 0.09)),
            Hands::Gamepad => player
                .pad(PadEvent::RightStick(off.normalized() * (off.length() / 5.5).sqrt().min(1.0))),
        }
    }

    fn run(player: &mut Player, ticks: u32) {
        let rate = std::mem::replace(&mut player.rate, 60.0 / f64::from(ticks));
        player.frames(1);
        player.rate = rate;
    }

    fn suspect(&self, player: &mut Player) {
        self.tap(player, Key::Q, PadButton::Select);
        Self::run(player, 1);
        player.frames(2);
        for _ in 0..12 {
            if player.status()["focus"] != "suspect" {
                self.tap(player, Key::ArrowDown, PadButton::Down);
                player.frames(2);
            }
        }
        if player.status()["focus"] != "suspect" {
            self.tap(player, Key::ArrowLeft, PadButton::Left);
            player.frames(2);
        }
        self.tap(player, Key::Enter, PadButton::South);
        player.frames(2);
        self.tap(player, Key::Escape, PadButton::East);
        player.frames(1);
    }

    /// Until `stop` holds or the dive ends. The game has run only idle ticks before the first call.
    pub fn fly(&mut self, player: &mut Player, stop: impl Fn(&Seen<'_>) -> bool) {
        let mut inputs = Vec::new();
        loop {
            let shown = dive(player);
            while u64::from(self.seen().ticks) < shown["ticks"].as_u64().unwrap()
                && !self.seen().is_over()
            {
                self.copy.tick();
            }
            let position: glam::Vec3 = serde_json::from_value(shown["position"].clone()).unwrap();
            assert_eq!(position, self.seen().vehicle.position, "at tick {}", shown["ticks"]);
            if !shown["cause"].is_null() || stop(&self.seen()) {
                return self.steer(player, Helm::default());
            }
            self.bot.decide(&self.copy.seen().dive.unwrap(), &mut inputs);
            let gaze = inputs
                .iter()
                .find_map(|input| if let Input::Look(gaze) = input { Some(*gaze) } else { None });
            self.look(player, gaze);
            for input in &inputs {
                match *input {
                    Input::Helm(helm) => self.steer(player, helm),
                    Input::Ping => self.tap(player, Key::F, PadButton::West),
                    Input::Work | Input::Winch => self.tap(player, Key::E, PadButton::South),
                    Input::Suspect(_) => self.suspect(player),
                    _ => {}
                }
            }
            Self::run(player, TICKS - dive(player)["ticks"].as_u64().unwrap() as u32 % TICKS);
            let gaze = Input::Look(serde_json::from_value(dive(player)["gaze"].take()).unwrap());
            let others = inputs.drain(..).filter(|input| !matches!(input, Input::Look(_)));
            [gaze]
                .into_iter()
                .chain(others)
                .for_each(|input| _ = self.copy.apply(Command::Pilot(input)));
        }
    }
}
