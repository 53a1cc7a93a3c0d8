//! Replays as players meet them: a small file, and a bar under the game that shows it.

mod bar;
mod file;

use std::panic::{AssertUnwindSafe, catch_unwind};

use quintette_sim::{Files, Header, ReplayError, Summary, recorded_content, recorded_ticks};

pub(crate) use bar::{BAR_HEIGHT, Wish, clock};
pub use file::{pack, unpack};

use crate::menus::Menu;
use crate::{Collection, Cx, Destination, Game, Msg, View};

const SPEEDS: [f32; 5] = [1.0, 2.0, 4.0, 8.0, 0.5];

/// A recording that is to be shown.
pub(crate) struct Show {
    pub game: &'static Game,
    pub bytes: Vec<u8>,
    pub from: u32,
    /// It came as a file, and must be checked before it is shown.
    pub outside: bool,
}

/// A recording on screen, and the way back from it.
pub(crate) struct Theatre {
    pub show: Show,
    /// The game's own, with which its view is opened again at each seek.
    pub content: Files,
    pub back: Destination,
    /// The screen that it was opened from, if that is of the same game.
    pub under: Option<(Box<dyn View>, Vec<Menu>)>,
    pub paused: bool,
    pub has_bar: bool,
    length: u32,
    speed: usize,
    /// Where the knob has been put, and the seconds until the game follows it.
    aim: Option<(u32, f32)>,
}

impl Show {
    /// A file from outside, as far as its header tells. An error is in the player's words.
    pub fn of_file(cx: &Cx, collection: &Collection, file: &[u8]) -> Result<Self, String> {
        let read = || {
            let bytes = unpack(file)?;
            let id = Header::read(&bytes)?.result.game;
            let game = collection.game(&id).ok_or(ReplayError::OtherGame(id))?;
            Ok(Self { game, bytes, from: 0, outside: true })
        };
        read().map_err(|error| refusal(cx, error))
    }

    /// Plays it through, and says what it has proved, given the game's built-in `content`, or why
    /// it cannot be shown.
    pub fn verdict(&self, cx: &Cx, content: &Files) -> Result<String, String> {
        // The recording of a crash leads to the same crash.
        let played = catch_unwind(AssertUnwindSafe(|| self.game.engine.verify(&self.bytes)));
        let played =
            played.unwrap_or_else(|_| Err(ReplayError::Damaged("it ends in a crash".to_owned())));
        let result = played.map_err(|error| refusal(cx, error))?;
        Ok(cx.text.get(if recorded_content(&self.bytes).ok().as_ref() != Some(content) {
            Msg("replay-verified-edited")
        } else if result.figures.contains_key("head_start") {
            Msg("replay-verified-resumed")
        } else {
            Msg("replay-verified")
        }))
    }
}

fn refusal(cx: &Cx, error: ReplayError) -> String {
    match error {
        ReplayError::NotARecording => cx.text.get(Msg("replay-not-one")),
        ReplayError::Newer | ReplayError::OtherGame(_) => cx.text.get(Msg("replay-newer")),
        ReplayError::OlderRules { result, .. } => {
            cx.text.with(Msg("replay-older-rules"), [("result", figures(&result).into())])
        }
        error => cx.text.with(Msg("replay-damaged"), [("cause", error.to_string().into())]),
    }
}

/// A result under the names that the command line gives it.
fn figures(result: &Summary) -> String {
    let outcome = format!("{}, outcome {}", result.scenario, serde_json::json!(result.outcome));
    result.figures.iter().fold(outcome, |all, (name, value)| format!("{all}, {name} {value}"))
}

impl Theatre {
    pub fn new(show: Show, content: Files, back: Destination) -> Self {
        let length = recorded_ticks(&show.bytes).unwrap_or_default();
        Self {
            show,
            content,
            back,
            under: None,
            paused: false,
            has_bar: true,
            length,
            speed: 0,
            aim: None,
        }
    }

    /// Of the game's time, against the player's.
    pub fn speed(&self) -> f32 {
        if self.paused || self.aim.is_some() { 0.0 } else { SPEEDS[self.speed] }
    }

    pub fn save(&self, cx: &mut Cx) {
        let scenario = Header::read(&self.show.bytes).map(|it| it.result.scenario);
        let plain =
            scenario.unwrap_or_default().replace(|it: char| !it.is_ascii_alphanumeric(), "-");
        let name = format!("{}-{plain}", self.show.game.front.id);
        cx.offer_file(&name, "json.gz", pack(&self.show.bytes).map_err(|it| it.to_string()));
    }

    pub fn status(&self, at: u32) -> serde_json::Value {
        serde_json::json!({ "at": at, "length": self.length, "speed": self.speed() })
    }
}
