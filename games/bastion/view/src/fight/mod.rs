//! One battle on screen: who plays it, its ticks, and what is saved of it.

mod aiming;
mod attention;
mod cards;
mod commands;
mod controls;
mod explaining;
mod guide;
mod hud;
mod notices;
mod result;
mod ring;

use bastion_rules::content::UnitId;
use bastion_rules::{Battle, Event, Input, Mode, Refusal, Setup};
use egui::Color32;
use quintette_shell::saves::{Key, Saves};
use quintette_shell::sound::Sound;
use quintette_shell::{Cx, Msg};
use quintette_sim::{Outcome, Pacer, Playback, Session};
use serde_json::{Value, json};

pub use aiming::{Aiming, Errand};
use attention::Attention;
pub use cards::Cards;
pub use controls::ACTIONS;
use guide::Guide;
use result::ResultScreen;
pub use ring::Ring;

use crate::look::{CREAM, GOLD};
use crate::progress::Progress;
use crate::stage::Stage;
use crate::view::{Kit, Next};
use crate::{music, sounds};

/// Seconds that news stays at the top of the screen.
const NEWS_SECONDS: f32 = 3.0;
/// Seconds from the last blow to the result, so that it can be seen to land.
const LAST_BLOW: f32 = 0.9;

pub enum Driver {
    Player,
    Replay(Box<Playback<Battle>>),
    /// Time stands still, for a picture.
    Still,
}

/// What the player is in the middle of.
pub enum Doing {
    Nothing,
    Ring(Ring),
    Aiming(Aiming),
    Cards(Cards),
}

pub struct Fight {
    pub session: Session<Battle>,
    pub setup: Setup,
    pub driver: Driver,
    pub doing: Doing,
    pub stage: Stage,
    pacer: Pacer,
    speed: u32,
    /// Time is stopped, but orders can be given.
    pub halted: bool,
    guide: Guide,
    attention: Attention,
    /// The sign at an entrance has had one tap, and a second calls the wave.
    sign_tapped: bool,
    /// Those whose card is yet to be shown.
    strangers: Vec<UnitId>,
    /// With its colour and the seconds that it has left.
    news: Option<(String, Color32, f32)>,
    /// With the seconds until it shows.
    result: Option<(ResultScreen, f32)>,
    /// Where the recording is stored, and whether it has changed since.
    stored: (Option<Key>, bool),
}

impl Fight {
    pub fn new(
        cx: &mut Cx,
        kit: &Kit,
        session: Session<Battle>,
        setup: Setup,
        driver: Driver,
    ) -> Self {
        let plays = !matches!(driver, Driver::Replay(_));
        cx.gui.focus_on("battle", "slot-0");
        Self {
            stage: Stage::new(cx, kit, session.seen()),
            guide: if plays { Guide::new(&kit.progress, &setup) } else { Guide::default() },
            sign_tapped: false,
            attention: Attention::new(cx),
            halted: plays && setup.resume.is_some(),
            session,
            setup,
            driver,
            doing: Doing::Nothing,
            pacer: Pacer::default(),
            speed: 1,
            strangers: Vec::new(),
            news: None,
            result: None,
            stored: (None, false),
        }
    }

    pub fn is_watched(&self) -> bool {
        matches!(self.driver, Driver::Replay(_))
    }

    pub fn is_over(&self) -> bool {
        self.result.is_some()
    }

    /// It can be left and continued.
    pub fn is_saved(&self) -> bool {
        matches!(self.driver, Driver::Player) && self.session.seen().wave() > 0
    }

    pub fn again(&self) -> Next {
        Next::Fight(Setup { resume: None, ..self.setup.clone() })
    }

    pub fn way_out(&self) -> Next {
        Next::Campaign(self.setup.camp.clone(), Some(self.setup.map))
    }

    pub fn music(&self) -> Option<&'static Sound> {
        let theme = match &*self.setup.camp {
            "dwarves" => &music::DWARVES,
            "horsefolk" => &music::HORSEFOLK,
            "littlefolk" => &music::LITTLEFOLK,
            "orcs" => &music::ORCS,
            _ => &music::ELVES,
        };
        (!self.is_over()).then_some(theme)
    }

    pub fn record(&mut self, saves: &mut Saves) {
        if matches!(self.driver, Driver::Player) && std::mem::take(&mut self.stored.1) {
            saves.record(&self.session, &mut self.stored.0);
        }
    }

    fn save(&self, cx: &mut Cx, kit: &mut Kit, change: impl FnOnce(&mut Progress)) {
        if matches!(self.driver, Driver::Player) {
            kit.progress = cx.saves.update(change);
        }
    }

    pub fn advance(&mut self, cx: &mut Cx, kit: &mut Kit, shown: bool) {
        if let Some((_, wait)) = &mut self.result {
            *wait -= cx.dt;
        }
        if !shown || matches!(self.doing, Doing::Cards(_)) || matches!(self.driver, Driver::Still) {
            return;
        }
        self.news.take_if(|(.., left)| {
            *left -= cx.dt;
            *left < 0.0
        });
        let speed = if self.halted || self.is_over() { 0 } else { self.speed };
        self.stage.advance(cx.dt, speed.max(1) as f32);
        let ticks: u32 = (0..speed).map(|_| cx.ticks(&mut self.pacer)).sum();
        (0..ticks).for_each(|_| self.tick(cx, kit));
    }

    pub fn tick(&mut self, cx: &mut Cx, kit: &mut Kit) {
        if self.is_over() {
            return;
        }
        let ended = match &mut self.driver {
            Driver::Replay(playback) => !matches!(playback.step(&mut self.session), Ok(true)),
            Driver::Player | Driver::Still => {
                self.session.tick();
                self.stored.1 |= self.session.seen().wave() > 0;
                self.session.outcome().is_some()
            }
        };
        self.react(cx, kit);
        if ended {
            self.finish(cx, kit);
        }
    }

    /// Returns whether the rules took it.
    pub fn send(&mut self, cx: &mut Cx, kit: &mut Kit, input: Input) -> bool {
        if self.is_watched() {
            return false;
        }
        let wave = self.session.seen().wave();
        let Err(refusal) = self.session.apply(input) else {
            self.guide.note(input, wave);
            self.stored.1 = true;
            self.react(cx, kit);
            return true;
        };
        self.refuse(cx, &refusal);
        false
    }

    fn refuse(&mut self, cx: &mut Cx, refusal: &Refusal) {
        cx.audio.play(&sounds::REFUSED);
        let words = match refusal {
            Refusal::OutOfReach => Msg("bastion-out-of-reach"),
            Refusal::Recharging => Msg("bastion-recharging"),
            Refusal::HeroDown => Msg("bastion-hero-down"),
            Refusal::NoTarget => Msg("bastion-no-target"),
            Refusal::NoWave if self.session.seen().next_wave().is_some() => {
                Msg("bastion-still-coming")
            }
            // The menu's sheet says how much gold is lacking, and offers nothing else that is refused.
            _ => return,
        };
        let words = match refusal {
            Refusal::NoTarget => crate::words::titled(&cx.text, "skill", &self.setup.camp, words),
            _ => cx.text.get(words),
        };
        self.news = Some((words, cx.gui.signals().bad, NEWS_SECONDS));
    }

    /// Shows, sounds and saves what has happened since the last call.
    fn react(&mut self, cx: &mut Cx, kit: &mut Kit) {
        for event in self.session.take_events() {
            let seen = self.session.seen();
            self.stage.react(cx, &kit.atlas, seen, event);
            match event {
                Event::WaveStarted { number, bonus } => {
                    let mut words = match number == seen.wave_count() {
                        true => cx.text.get(Msg("bastion-last-wave")),
                        false => cx.text.with(Msg("bastion-wave"), [("wave", number.into())]),
                    };
                    if bonus > 0 {
                        words += "\n";
                        words +=
                            &cx.text.with(Msg("bastion-early-bonus"), [("gold", bonus.into())]);
                    }
                    self.news = Some((words, CREAM, NEWS_SECONDS));
                    cx.audio.play(&sounds::WAVE);
                    self.save(cx, kit, |progress| progress.note_wave(&self.setup, seen));
                }
                Event::WaveBeaten { bonus, interest } => {
                    let lines =
                        [(Msg("bastion-wave-bonus"), bonus), (Msg("bastion-interest"), interest)];
                    let paid = lines
                        .iter()
                        .filter(|it| it.1 > 0)
                        .map(|it| cx.text.with(it.0, [("gold", it.1.into())]));
                    let words = Some(Vec::from_iter(paid).join("\n")).filter(|it| !it.is_empty());
                    self.news = words.map(|it| (it, GOLD, NEWS_SECONDS)).or(self.news.take());
                    cx.audio.play(&sounds::CLEARED);
                }
                Event::Met { unit } => {
                    let known = kit.progress.met.contains(&seen.realm()[unit].id);
                    self.strangers.extend(
                        Some(unit).filter(|_| !known && matches!(self.driver, Driver::Player)),
                    );
                    if seen.realm()[unit].boss {
                        cx.audio.play(&sounds::BOSS);
                    }
                }
                _ => {}
            }
        }
    }

    fn finish(&mut self, cx: &mut Cx, kit: &mut Kit) {
        let (seen, Setup { camp, map, mode, .. }) = (self.session.seen(), &self.setup);
        let mut screen = ResultScreen::default();
        screen.is_first = *mode == Mode::Normal
            && !self.is_watched()
            && kit.progress.stars(camp, *map, *mode) == 0;
        match self.session.outcome() {
            Some(Outcome::Won) => cx.audio.play(&sounds::VICTORY),
            Some(_) => cx.audio.play(&sounds::DEFEAT),
            None => {}
        }
        self.save(cx, kit, |progress| progress.note_result(&self.setup, seen));
        self.record(&mut cx.saves);
        let wait = if matches!(self.driver, Driver::Still) { 0.0 } else { LAST_BLOW };
        (self.result, self.doing) = (Some((screen, wait)), Doing::Nothing);
    }

    pub fn draw_world(&mut self, cx: &Cx, kit: &Kit) {
        self.stage.draw(&cx.gui, &kit.atlas, self.session.seen(), self.pacer.blend());
    }

    pub fn status(&self) -> Value {
        let seen = self.session.seen();
        let towers = seen.towers().map(|(slot, it)| json!({ "slot": slot, "kind": it.kind, "level": it.level, "aim": it.aim, "rally": it.rally }));
        let (doing, cursor) = match &self.doing {
            Doing::Nothing => ("nothing", None),
            Doing::Ring(_) => ("ring", None),
            Doing::Aiming(aiming) => ("aiming", Some(aiming.cursor)),
            Doing::Cards(_) => ("cards", None),
        };
        json!({
            "ticks": self.session.ticks(),
            "hash": self.session.hash(),
            "outcome": self.session.outcome(),
            "lives": seen.lives(),
            "gold": seen.gold(),
            "wave": seen.wave(),
            "call_bonus": seen.call_bonus(),
            "power_wait": seen.power_wait(),
            "skill_wait": seen.skill_wait(),
            "hero": seen.hero().post,
            "towers": Value::from_iter(towers),
            "enemies": Value::from_iter(seen.enemies().map(|it| json!(it.at))),
            "speed": self.speed,
            "halted": self.halted,
            "doing": doing,
            "cursor": cursor,
            "can_go_on": self.result.as_ref().is_some_and(|it| it.0.can_go_on()),
        })
    }
}
