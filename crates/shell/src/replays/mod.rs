//! Replays as players meet them: a small file, and a bar under the game that shows it.

mod bar;
mod file;

use quintette_sim::{Files, Header, ReplayError, Summary, recorded_content, recorded_ticks};

pub(crate) use bar::{BAR_HEIGHT, Wish};
pub use file::{pack, unpack};

use crate::menus::Menu;
use crate::{Collection, Cx, Destination, Game, Msg, View};

const SPEEDS: [f32; 5] = [1.0, 2.0, 4.0, 8.0, 0.5];

/// A recording that is to be shown.
pub(crate) struct Show {
    pub game: &'static Game,
    pub bytes: Vec<u8>,
    pub from: u32,
    /// It came as a file, and has been played through to this result.
    pub verified: Option<Summary>,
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
    length: u32,
    speed: usize,
    /// Where the knob has been put, and the seconds until the game follows it.
    aim: Option<(u32, f32)>,
}

impl Show {
    /// Checks a file from outside by playing it through. An error is in the player's words.
    pub fn of_file(cx: &Cx, collection: &Collection, file: &[u8]) -> Result<Self, String> {
        let checked = || {
            let bytes = unpack(file)?;
            let id = Header::read(&bytes)?.result.game;
            let game = collection.game(&id).ok_or(ReplayError::OtherGame(id))?;
            Ok(Self { game, verified: Some(game.engine.verify(&bytes)?), bytes, from: 0 })
        };
        checked().map_err(|error| match error {
            ReplayError::NotARecording => cx.text.get(Msg("replay-not-one")),
            ReplayError::Newer | ReplayError::OtherGame(_) => cx.text.get(Msg("replay-newer")),
            ReplayError::OlderRules { result, .. } => {
                cx.text.with(Msg("replay-older-rules"), [("result", figures(&result).into())])
            }
            error => cx.text.with(Msg("replay-damaged"), [("cause", error.to_string().into())]),
        })
    }

    /// What a file from outside has proved, given the game's built-in `content`.
    pub fn verdict(&self, cx: &Cx, content: &Files) -> Option<String> {
        let result = self.verified.as_ref()?;
        Some(cx.text.get(if recorded_content(&self.bytes).ok().as_ref() != Some(content) {
            Msg("replay-verified-edited")
        } else if result.figures.contains_key("head_start") {
            Msg("replay-verified-resumed")
        } else {
            Msg("replay-verified")
        }))
    }
}

/// A result under the names that the command line gives it.
fn figures(result: &Summary) -> String {
    let outcome = result.outcome.map(|it| format!("{it:?}"));
    let figures = result.figures.iter().map(|(name, value)| format!("{name} {value}"));
    Vec::from_iter([result.scenario.clone()].into_iter().chain(outcome).chain(figures)).join(", ")
}

impl Theatre {
    pub fn new(show: Show, content: Files, back: Destination) -> Self {
        let length = recorded_ticks(&show.bytes).unwrap_or_default();
        Self { show, content, back, under: None, paused: false, length, speed: 0, aim: None }
    }

    /// Of the game's time, against the player's.
    pub fn speed(&self) -> f32 {
        if self.paused || self.aim.is_some() { 0.0 } else { SPEEDS[self.speed] }
    }

    fn save(&self, cx: &mut Cx) {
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
