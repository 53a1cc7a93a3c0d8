//! Every screen with each device alone.

use std::collections::BTreeSet;

use egui::{Key, PointerButton, Pos2, TouchPhase, Vec2, vec2};
use quintette_shell::input::{PadButton, PadEvent};
use serde_json::Value;

use crate::player::{Player, SEED, Setting};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Device {
    Keyboard,
    Mouse,
    Touch,
    Gamepad,
}

pub const WAYS: [(Vec2, Key, PadButton); 4] = [
    (Vec2::UP, Key::ArrowUp, PadButton::Up),
    (Vec2::DOWN, Key::ArrowDown, PadButton::Down),
    (Vec2::LEFT, Key::ArrowLeft, PadButton::Left),
    (Vec2::RIGHT, Key::ArrowRight, PadButton::Right),
];

impl Device {
    pub const ALL: [Self; 4] = [Self::Keyboard, Self::Mouse, Self::Touch, Self::Gamepad];

    fn point_at(self, player: &mut Player, at: Pos2) {
        if self == Self::Mouse { player.click(at) } else { player.touch(at) }
    }

    pub fn nudge(self, player: &mut Player, way: Vec2) {
        let (_, key, button) = WAYS.into_iter().find(|it| it.0 == way).unwrap();
        if self == Self::Keyboard { player.tap(key) } else { player.press(button) }
    }

    pub fn points(self) -> bool {
        matches!(self, Self::Mouse | Self::Touch)
    }

    /// Gets to a widget as one would by eye: scrolling to it, or steering the focus towards it.
    fn reach(self, player: &mut Player, name: &str) {
        let mut tried = BTreeSet::new();
        for _ in 0..40 {
            let (status, goal) = (player.status(), player.widget(name));
            if self.points() {
                if status["widgets"]["scroll-down"].is_null()
                    || goal.bottom() <= player.widget("scroll-down").bottom() + 1.0
                {
                    return;
                }
                self.point_at(player, player.widget("scroll-down").center());
                continue;
            }
            let focus = status["focus"].as_str().expect("focus is always somewhere").to_owned();
            if focus == name {
                return;
            }
            let here = player.widget(&focus);
            let (offset, level) =
                (goal.center() - here.center(), goal.y_range().contains(here.center().y));
            let (across, down) = (vec2(offset.x.signum(), 0.0), vec2(0.0, offset.y.signum()));
            let way = if level {
                across
            } else if tried.insert(focus) {
                down
            } else {
                Vec2::UP
            };
            self.nudge(player, way);
        }
        panic!("{self:?} never reaches `{name}`: {:#}", player.status());
    }

    /// Confirms what has the focus, or points at `at`.
    pub fn confirm(self, player: &mut Player, at: Pos2) {
        match self {
            Self::Keyboard => player.tap(Key::Enter),
            Self::Gamepad => player.press(PadButton::South),
            _ => self.point_at(player, at),
        }
    }

    fn choose(self, player: &mut Player, name: &str) {
        self.reach(player, name);
        self.confirm(player, player.widget(name).center());
        player.settle();
    }

    /// Raises a slider one step, with no dragging.
    fn raise(self, player: &mut Player, name: &str) {
        self.reach(player, name);
        let plus = player.widget(name).right_center() - vec2(34.0, 0.0);
        if self.points() { self.point_at(player, plus) } else { self.nudge(player, Vec2::RIGHT) }
    }

    fn pause(self, player: &mut Player) {
        match self {
            Self::Keyboard => player.tap(Key::Escape),
            Self::Gamepad => player.press(PadButton::Start),
            _ => self.point_at(player, player.zone("pause")),
        }
        assert_eq!(player.menu(), "pause", "{self:?}");
    }

    /// Sends one tick's input: a way to walk, which is zero to stand, and perhaps AIDER.
    fn act(self, player: &mut Player, was: Option<Vec2>, way: Vec2, help: bool) {
        match self {
            Self::Keyboard => {
                WAYS.iter().for_each(|(towards, key, _)| player.key(*key, towards.dot(way) > 0.0));
                [true, false]
                    .into_iter()
                    .filter(|_| help)
                    .for_each(|down| player.key(Key::Space, down));
            }
            Self::Gamepad => {
                player.pad(PadEvent::Stick(way.normalized()));
                let presses = [true, false].into_iter().filter(|_| help);
                presses.for_each(|down| player.pad(PadEvent::Button(PadButton::South, down)));
            }
            Self::Mouse => {
                let papa: [f32; 2] =
                    serde_json::from_value(player.level()["papa_on_screen"].take()).unwrap();
                let at = Pos2::from(papa) + way * 30.0;
                if was.is_none() {
                    player.mouse(at, PointerButton::Primary, true)
                } else {
                    player.point(at)
                }
                [true, false]
                    .into_iter()
                    .filter(|_| help)
                    .for_each(|down| player.mouse(at, PointerButton::Secondary, down));
            }
            Self::Touch => {
                let phase = if was.is_none() { TouchPhase::Start } else { TouchPhase::Move };
                player.finger(0, phase, player.zone("cross") + way * 45.0);
                let phases = [TouchPhase::Start, TouchPhase::End].into_iter().filter(|_| help);
                phases.for_each(|phase| player.finger(1, phase, player.zone("help")));
            }
        }
    }

    /// Plays the level that is starting the way that `best` does, and lets go.
    pub fn finish_level(self, player: &mut Player) {
        let engine = rescue_view::GAME.engine;
        let scenario = format!("level-{}", player.level()["number"]);
        let recording: Value = serde_json::from_str(
            &engine.run_bot(&engine.content(), &scenario, "best", SEED).unwrap().recording,
        )
        .unwrap();
        let mut inputs = recording["inputs"].as_array().unwrap().iter().peekable();
        let (mut way, mut was) = (Vec2::ZERO, None);
        assert_eq!(player.ticks(), 0);
        while inputs.peek().is_some() {
            let (tick, mut help) = (player.ticks(), false);
            while let Some(input) = inputs.next_if(|input| input[0] == tick) {
                help |= input[1] == "help";
                if let Some(walk) = input[1].get("walk") {
                    let has =
                        |letter| f32::from(walk.as_str().is_some_and(|name| name.contains(letter)));
                    way = vec2(has('e') - has('w'), has('s') - has('n'));
                }
            }
            self.act(player, was.replace(way), way, help);
            player.frames(1);
        }
        match self {
            Self::Mouse => player.mouse(Pos2::ZERO, PointerButton::Primary, false),
            Self::Touch => player.finger(0, TouchPhase::End, Pos2::ZERO),
            _ => self.act(player, was, Vec2::ZERO, false),
        }
        player.frames(1);
        assert_eq!(player.level()["outcome"], "won", "{self:?} on {scenario}");
    }

    pub fn go_on(self, player: &mut Player) {
        player.until(|status| status["view"]["level"]["can_go_on"] == true);
        match self {
            Self::Keyboard => player.tap(Key::Enter),
            Self::Gamepad => player.press(PadButton::South),
            _ => self.point_at(player, player.zone("help")),
        }
        player.settle();
    }

    fn uses_every_screen(self) {
        let mut player = Setting::launcher().start();
        for name in ["language", "de", "settings", "settings-reduced-motion", "settings-audio"] {
            self.choose(&mut player, name);
        }
        self.raise(&mut player, "settings-music-volume");
        for name in [
            "settings-display",
            "settings-fullscreen",
            "settings-saves",
            "export",
            "back",
            "rescue",
            "records",
            "back",
            "play",
        ] {
            self.choose(&mut player, name);
        }
        let settings = player.settings();
        assert_eq!(
            (settings.language.as_deref(), settings.reduced_motion, settings.music_volume),
            (Some("de"), true, 90)
        );
        assert!(player.window.fullscreen && player.outside.0.borrow().file.is_some());

        for (level, score) in [(1, 800), (2, 1700), (3, 2700)] {
            assert_eq!(player.level()["number"], level);
            self.finish_level(&mut player);
            assert_eq!(player.level()["score"], score);
            self.go_on(&mut player);
        }
        assert_eq!(player.level()["number"], 4);
        self.pause(&mut player);
        for name in ["settings", "reset", "back", "resume"] {
            self.choose(&mut player, name);
        }
        self.pause(&mut player);
        for name in [
            "rescue-main-menu",
            "records",
            "watch",
            "replay-speed",
            "replay-save",
            "replay-close",
            "back",
            "games",
        ] {
            self.choose(&mut player, name);
        }
        let file =
            quintette_shell::replays::unpack(player.outside.0.borrow().file.as_ref().unwrap());
        let run = rescue_view::GAME.engine.verify(&file.unwrap()).unwrap().figures;
        assert_eq!([&run["games"], &run["score"]], [3, 2700]);
        assert!(
            player.texts().iter().any(|text| text.contains("3/3") && text.contains("2700")),
            "{:?}",
            player.texts()
        );
    }
}

#[test]
fn the_keyboard_alone_uses_every_screen_and_wins_all_three_levels() {
    Device::Keyboard.uses_every_screen();
}

#[test]
fn the_mouse_alone_uses_every_screen_and_wins_all_three_levels() {
    Device::Mouse.uses_every_screen();
}

#[test]
fn touch_alone_uses_every_screen_and_wins_all_three_levels() {
    Device::Touch.uses_every_screen();
}

#[test]
fn a_gamepad_alone_uses_every_screen_and_wins_all_three_levels() {
    Device::Gamepad.uses_every_screen();
}
