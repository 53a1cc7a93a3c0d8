//! A tiny turn-based game in two languages. It stands on the same contracts as the real games, so
//! that neither the rules contract nor the shell can come to assume a real-time one.

mod rules;

use egui::{Rect, vec2};
use quintette_shell::gui::{Button, Text, split};
use quintette_shell::input::Nav;
use quintette_shell::lang::Language;
use quintette_shell::saves::{Format, Stored};
use quintette_shell::{Card, Collection, Cx, Front, Game, Msg, Request, View};
use quintette_sim::{AnyEngine, AnySession, Engine, Loaded, Outcome, ReplayError, Session, embed};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::player::Setting;
use rules::Nim;

pub static GAME: Game = Game {
    front: Front {
        id: "nim",
        title: Msg("nim-title"),
        languages: &[Language::FRENCH, Language::ENGLISH],
        locales: embed!("$CARGO_MANIFEST_DIR/tests/suite/nim/locales"),
        fonts: None,
        code_font: false,
        theme: rescue_view::GAME.front.theme,
        actions: &[],
        sounds: &[],
        scenes: &["table"],
    },
    tagline: Msg("nim-tagline"),
    engine: &Engine::<Nim>::NEW,
    saves: &[Format::of::<Wins>()],
    open: |launch, cx| {
        let pile = Loaded::new(launch.content).map_err(|error| error.to_string())?;
        let session =
            Session::<Nim>::start(&pile, (), cx.fresh_seed()).map_err(|error| error.to_string())?;
        Ok(Box::new(Table(session)))
    },
    card: |saves| Box::new(saves.load::<Wins>()),
    derived: Vec::new,
    art: None,
};

/// Adding a game is this one line.
pub static WITH_NIM: Collection = quintette::launcher::of(&[&rescue_view::GAME, &GAME]);

#[derive(Default, Serialize, Deserialize)]
struct Wins(u32);

impl Stored for Wins {
    const NAME: &'static str = "nim";
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), String> {
        Ok(())
    }
}

impl Card for Wins {
    fn illustrate(&mut self, cx: &mut Cx, rect: Rect) {
        cx.gui.plain_panel(rect);
    }

    fn progress(&self, cx: &Cx) -> (String, f32) {
        (cx.text.with(Msg("nim-wins"), [("count", self.0.into())]), self.0.min(1) as f32)
    }
}

/// Makes the game panic.
const FAULT: egui::Key = egui::Key::ArrowUp;

struct Table(Session<Nim>);

impl View for Table {
    fn world(&mut self, cx: &mut Cx) {
        self.0.tick();
        assert!(!cx.input.nav().iter().any(|it| matches!(it, Nav::Toward(_))), "a fault in a game");
    }

    fn interface(&mut self, cx: &mut Cx) {
        cx.gui.menu("table", "take-1");
        let row = Rect::from_center_size(cx.gui.screen().center(), vec2(360.0, 60.0));
        let left = cx.text.with(Msg("nim-left"), [("count", self.0.seen().into())]);
        cx.gui.text(row.translate(vec2(0.0, -80.0)), Text::new(&left, 20.0));
        for (take, rect) in (1..=3u8).zip(split(row, 3, 10.0)) {
            let label = cx.text.with(Msg("nim-take"), [("count", take.into())]);
            let moved = cx.gui.button(&format!("take-{take}"), rect, Button::new(&label))
                && self.0.apply(take).is_ok();
            if moved && self.0.outcome() == Some(Outcome::Won) {
                cx.saves.update(|wins: &mut Wins| wins.0 += 1);
                cx.saves.record(&self.0, &mut None);
                cx.request(Request::Launcher);
            }
        }
    }

    fn in_play(&self) -> bool {
        true
    }

    fn session(&self) -> Option<&dyn AnySession> {
        Some(&self.0)
    }

    fn status(&self) -> Value {
        json!({ "settled": true, "sticks": self.0.seen(), "ticks": self.0.ticks() })
    }
}

#[test]
fn a_turn_based_game_is_launched_played_paused_saved_and_recorded() {
    let mut player =
        Setting { collection: &WITH_NIM, ..Setting::launcher().speaking("de") }.start();
    assert!(
        player.sees("Sticks") && player.sees("Wins: 0"),
        "a game without German speaks English"
    );
    player.choose("nim");
    player.frames(100);
    assert_eq!(player.status()["view"]["ticks"], 0, "time stands still on the player's turn");
    player.tap(egui::Key::Escape);
    assert!(player.sees("Einstellungen"), "the shell's menus stay in German");
    player.choose("resume");
    while let Some(sticks) = player.status()["view"]["sticks"].as_u64() {
        player.choose(&format!("take-{}", sticks % 4));
    }
    assert!(player.sees("Wins: 1"));
    let recording = player.storage.get("replays/nim/000001-pile.json").unwrap();
    assert_eq!(GAME.engine.verify(&recording).unwrap().outcome, Some(Outcome::Won));
}

#[test]
fn a_recording_that_a_corrected_rule_breaks_still_gives_its_result_and_says_why() {
    let run = GAME.engine.run_bot(&GAME.engine.content(), "pile", "best", 1).unwrap();
    let error = Engine::<Nim<2>>::NEW.verify(run.recording.as_bytes()).unwrap_err();
    assert!(error.to_string().starts_with("a rule was corrected since it was made"), "{error}");
    assert!(matches!(error, ReplayError::OlderRules { result, .. } if *result == run.summary));
}

#[test]
fn a_recording_outlives_a_change_of_balance() {
    let mut rebalanced = GAME.engine.content();
    rebalanced.insert("game.yaml", "sticks: 21");
    let run = GAME.engine.run_bot(&rebalanced, "pile", "best", 1).unwrap();
    assert_eq!(
        (run.summary.ticks, GAME.engine.verify(run.recording.as_bytes()).unwrap()),
        (5, run.summary.clone())
    );
}

#[test]
fn a_crash_keeps_the_recording_that_led_to_it_and_says_where() {
    let mut player =
        Setting { collection: &WITH_NIM, ..Setting::launcher().speaking("en") }.start();
    player.window.survives = true;
    ["nim", "take-2"].into_iter().for_each(|name| player.choose(name));
    player.tap(FAULT);
    player.settle();
    let path =
        player.storage.paths().into_iter().find(|it| it.starts_with("crashes/nim-")).unwrap();
    assert!(player.texts().iter().any(|it| it.contains(&path)), "{:?}", player.texts());
    let recording = player.storage.get(&path).unwrap();
    GAME.engine.verify(&recording).unwrap();
    assert_eq!(serde_json::from_slice::<Value>(&recording).unwrap()["inputs"][0][1], 2);
    ["back", "nim"].into_iter().for_each(|name| player.choose(name));
    assert_eq!(player.menu(), "table");
}
