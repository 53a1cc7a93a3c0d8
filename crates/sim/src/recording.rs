//! Recordings: their file format.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{ContentError, Figures, Files, Outcome, Rules, without_bom};

const FORMAT: &str = "quintette-replay";
const VERSION: u32 = 1;

pub const MAX_RECORDING_BYTES: usize = 16 << 20;

/// Six hours of play. Bounds the work that a file or a bot can ask for.
pub(crate) const MAX_TICKS: u32 = 6 * 3600 * crate::TICKS_PER_SECOND;

/// The result line that `bot` and `replay` print.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub game: String,
    pub scenario: String,
    /// Nothing for a game that was left before its end.
    pub outcome: Option<Outcome>,
    pub ticks: u32,
    pub hash: String,
    #[serde(flatten)]
    pub figures: Figures,
}

/// The part of a recording that can be read without its game's rules.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Header {
    format: String,
    version: u32,
    /// The [`Rules::REVISION`] that made the recording.
    pub revision: u32,
    pub result: Summary,
}

#[derive(Debug, thiserror::Error)]
pub enum ReplayError {
    #[error("it is larger than {} MiB", MAX_RECORDING_BYTES >> 20)]
    TooLarge,
    #[error("it is not a recording")]
    NotARecording,
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error("it was made by a newer version of Quintette")]
    Newer,
    #[error("it is a recording of `{0}`")]
    OtherGame(String),
    #[error("its content is not valid: {0}")]
    Content(#[from] ContentError),
    #[error("the game refuses its {what}: {reason}")]
    Refused { what: String, reason: String },
    #[error("it no longer matches the game at tick {tick}: recorded {recorded}, found {found}")]
    Mismatch { tick: u32, recorded: String, found: String },
    #[error("a rule was corrected since it was made, and {cause}")]
    OlderRules { result: Box<Summary>, cause: Box<ReplayError> },
}

fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, ReplayError> {
    serde_json::from_slice(without_bom(bytes))
        .map_err(|error| ReplayError::Damaged(error.to_string()))
}

/// The content in a recording, which can be read without its game's rules.
pub fn recorded_content(bytes: &[u8]) -> Result<Files, ReplayError> {
    Files::deserialize(&parse::<Value>(bytes)?["content"])
        .map_err(|error| ReplayError::Damaged(error.to_string()))
}

/// The length of a recording, with the games that led to it.
pub fn recorded_ticks(bytes: &[u8]) -> Result<u32, ReplayError> {
    let value: Value = parse(bytes)?;
    let games = value["earlier"].as_array().into_iter().flatten().chain([&value]);
    let ticks = games.filter_map(|it| it["result"]["ticks"].as_u64()).fold(0, u64::saturating_add);
    Ok(ticks.try_into().unwrap_or(u32::MAX))
}

impl Header {
    pub(crate) fn new(revision: u32, result: Summary) -> Self {
        Self { format: FORMAT.to_owned(), version: VERSION, revision, result }
    }

    pub fn read(bytes: &[u8]) -> Result<Self, ReplayError> {
        if bytes.len() > MAX_RECORDING_BYTES {
            return Err(ReplayError::TooLarge);
        }
        let value: Value = parse(bytes)?;
        if value["format"] != FORMAT {
            return Err(ReplayError::NotARecording);
        }
        if value["version"].as_u64() > Some(VERSION.into()) {
            return Err(ReplayError::Newer);
        }
        let header: Self = parse(bytes)?;
        if header.version == 0 || header.revision == 0 {
            return Err(ReplayError::Damaged("versions start at 1".to_owned()));
        }
        Ok(header)
    }

    /// Puts `cause` down to a corrected rule when the recording is older than the rules.
    pub(crate) fn explain<R: Rules>(&self, cause: ReplayError) -> ReplayError {
        if self.revision >= R::REVISION {
            return cause;
        }
        ReplayError::OlderRules { result: Box::new(self.result.clone()), cause: Box::new(cause) }
    }
}

/// Everything needed to play a game again, whatever has since become of the built-in content.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Recording<R: Rules> {
    #[serde(flatten)]
    pub header: Header,
    /// Written as text, which tools that read JSON numbers as doubles leave whole.
    #[serde(with = "crate::decimal")]
    pub seed: u64,
    pub setup: R::Setup,
    /// Each input with the number of ticks that had run before it.
    pub inputs: Vec<(u32, R::Input)>,
    /// The state's hash just after a tick, before the inputs that follow it.
    pub checkpoints: Vec<(u32, String)>,
    pub content: Files,
    /// The games of a series that led to this one, the first first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) earlier: Vec<Leg<R>>,
}

/// One game of a series.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Leg<R: Rules> {
    pub result: Summary,
    #[serde(with = "crate::decimal")]
    pub seed: u64,
    pub setup: R::Setup,
    pub inputs: Vec<(u32, R::Input)>,
    pub checkpoints: Vec<(u32, String)>,
}

impl<R: Rules> Recording<R> {
    pub fn read(bytes: &[u8]) -> Result<Self, ReplayError> {
        let header = Header::read(bytes)?;
        if header.result.game != R::GAME {
            return Err(ReplayError::OtherGame(header.result.game));
        }
        if header.revision > R::REVISION {
            return Err(ReplayError::Newer);
        }
        let recording: Self = parse(bytes).map_err(|cause| header.explain::<R>(cause))?;
        let earlier = recording.earlier.iter().map(|it| (&it.result, &it.inputs, &it.checkpoints));
        let mut length = 0u32;
        for (result, inputs, checkpoints) in
            earlier.chain([(&header.result, &recording.inputs, &recording.checkpoints)])
        {
            length = length.saturating_add(result.ticks);
            let (inputs, checkpoints) =
                (inputs.iter().map(|it| it.0), checkpoints.iter().map(|it| it.0));
            if length > MAX_TICKS {
                return Err(ReplayError::Damaged("it lasts over six hours".to_owned()));
            } else if !inputs.chain([result.ticks]).is_sorted()
                || !checkpoints.chain([result.ticks]).is_sorted()
            {
                return Err(ReplayError::Damaged("its ticks are out of order".to_owned()));
            }
        }
        Ok(recording)
    }

    pub(crate) fn into_legs(self) -> Vec<Leg<R>> {
        let Self { header, seed, setup, inputs, checkpoints, mut earlier, .. } = self;
        earlier.push(Leg { result: header.result, seed, setup, inputs, checkpoints });
        earlier
    }

    /// This game as the next of the series `before`, unless that had other rules or content, or
    /// would grow too long to be read.
    pub fn after(mut self, before: Self) -> Self {
        let same =
            (before.header.revision, &before.content) == (self.header.revision, &self.content);
        let legs = before.into_legs();
        let length = legs
            .iter()
            .fold(self.header.result.ticks, |sum, it| sum.saturating_add(it.result.ticks));
        if same && length <= MAX_TICKS {
            self.earlier = legs;
        }
        self
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a recording holds only plain data")
    }
}

impl Summary {
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a result holds only plain data")
    }

    /// A crash has left no state to hash.
    pub(crate) fn is_cut_short(&self) -> bool {
        self.hash.is_empty()
    }
}
