//! Recordings: their file format, and playing one back while checking it.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{ContentError, Figures, Files, Loaded, Outcome, Rules, Session, without_bom};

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
        let end = header.result.ticks;
        if end > MAX_TICKS {
            return Err(ReplayError::Damaged("it lasts over six hours".to_owned()));
        }
        let inputs = recording.inputs.iter().map(|(tick, _)| *tick);
        let checkpoints = recording.checkpoints.iter().map(|(tick, _)| *tick);
        if !inputs.chain([end]).is_sorted() || !checkpoints.chain([end]).is_sorted() {
            let cause = "its ticks are out of order".to_owned();
            return Err(ReplayError::Damaged(cause));
        }
        Ok(recording)
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a recording holds only plain data")
    }
}

/// A recording being played again, one tick at a time.
pub struct Playback<R: Rules> {
    recording: Recording<R>,
    next_input: usize,
    next_checkpoint: usize,
}

impl<R: Rules> Playback<R> {
    /// The playback and the fresh session that it drives.
    pub fn start(recording: Recording<R>) -> Result<(Self, Session<R>), ReplayError> {
        let explain = |cause| recording.header.explain::<R>(cause);
        let content =
            Loaded::new(recording.content.clone()).map_err(|error| explain(error.into()))?;
        let session = Session::<R>::start(&content, recording.setup.clone(), recording.seed)
            .map_err(|refusal| explain(refused("setup".to_owned(), &refusal)))?;
        let playback = Self { recording, next_input: 0, next_checkpoint: 0 };
        Ok((playback, session))
    }

    /// Plays one tick. Returns `false` at the end, once the result has been checked.
    pub fn step(&mut self, session: &mut Session<R>) -> Result<bool, ReplayError> {
        self.advance(session).map_err(|cause| self.recording.header.explain::<R>(cause))
    }

    fn advance(&mut self, session: &mut Session<R>) -> Result<bool, ReplayError> {
        let tick = session.ticks();
        while let Some((at, hash)) = self.recording.checkpoints.get(self.next_checkpoint)
            && *at <= tick
        {
            self.next_checkpoint += 1;
            compare(tick, hash, &session.hash())?;
        }
        while let Some((at, input)) = self.recording.inputs.get(self.next_input)
            && *at <= tick
        {
            self.next_input += 1;
            session
                .apply(input.clone())
                .map_err(|refusal| refused(format!("input at tick {tick}"), &refusal))?;
        }
        let result = &self.recording.header.result;
        if tick < result.ticks && session.is_running() {
            session.tick();
            return Ok(true);
        }
        let mut found = session.summary();
        compare(tick, &result.hash, &found.hash)?;
        // Later versions may add figures, so only the recorded ones are compared.
        found.figures.retain(|key, _| result.figures.contains_key(key));
        compare(tick, &result.to_json(), &found.to_json())?;
        Ok(false)
    }
}

impl Summary {
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a result holds only plain data")
    }
}

fn refused(what: String, refusal: &impl ToString) -> ReplayError {
    let reason = refusal.to_string();
    ReplayError::Refused { what, reason }
}

fn compare(tick: u32, recorded: &str, found: &str) -> Result<(), ReplayError> {
    if recorded == found {
        return Ok(());
    }
    Err(ReplayError::Mismatch { tick, recorded: recorded.to_owned(), found: found.to_owned() })
}
