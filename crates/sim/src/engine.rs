//! A game's rules with their types hidden, for code that serves every game.

use std::marker::PhantomData;

use crate::recording::MAX_TICKS;
use crate::{
    ContentError, Files, Loaded, Playback, Random, Recording, ReplayError, Rules, Session, Summary,
};

#[derive(Debug, thiserror::Error)]
pub enum RunError {
    #[error(transparent)]
    Content(#[from] ContentError),
    #[error("unknown {kind} `{name}`; choose from: {}", known.join(", "))]
    Unknown { kind: &'static str, name: String, known: Vec<String> },
    #[error("the game refuses to start: {0}")]
    Refused(String),
}

impl RunError {
    pub fn unknown(
        kind: &'static str,
        name: &str,
        known: impl IntoIterator<Item = impl ToString>,
    ) -> Self {
        Self::Unknown {
            kind,
            name: name.to_owned(),
            known: known.into_iter().map(|name| name.to_string()).collect(),
        }
    }
}

/// A game played with no window.
pub struct BotRun {
    pub summary: Summary,
    /// The recording, as the text of its file.
    pub recording: String,
    /// How many inputs were sent, the refused ones too.
    pub inputs: u32,
}

pub trait RandomPlayer {
    /// Sends `inputs` random inputs, or fewer if the game ends first.
    ///
    /// # Panics
    /// If a refused input changes the state or adds an event.
    fn play(&self, scenario: &str, seed: u64, inputs: u32) -> Result<BotRun, RunError>;
}

pub trait AnyEngine: Sync {
    fn game(&self) -> &'static str;

    /// [`Rules::LUCK`].
    fn is_luck(&self) -> bool;

    /// The built-in content. Empty in the browser, which fetches it.
    fn content(&self) -> Files;

    /// Checks `content` whole and lists its scenarios.
    fn scenarios(&self, content: &Files) -> Result<Vec<String>, ContentError>;

    fn run_bot(
        &self,
        content: &Files,
        scenario: &str,
        policy: &str,
        seed: u64,
    ) -> Result<BotRun, RunError>;

    /// Loads `content` once, for any number of random games.
    fn random_player(&self, content: &Files) -> Result<Box<dyn RandomPlayer>, ContentError>;

    /// Plays a recording to its end, checking it all the way.
    fn verify(&self, recording: &[u8]) -> Result<Summary, ReplayError>;
}

/// The [`AnyEngine`] of the rules `R`.
pub struct Engine<R>(PhantomData<fn() -> R>);

impl<R: Rules> Engine<R> {
    pub const NEW: Self = Self(PhantomData);

    fn start(
        content: &Loaded<R::Content>,
        scenario: &str,
        seed: u64,
    ) -> Result<Session<R>, RunError> {
        let scenarios = R::scenarios(content);
        let Some((_, setup)) = scenarios.iter().find(|(name, _)| name == scenario) else {
            let known = scenarios.iter().map(|(name, _)| name);
            return Err(RunError::unknown("scenario", scenario, known));
        };
        Session::<R>::start(content, setup.clone(), seed)
            .map_err(|refusal| RunError::Refused(refusal.to_string()))
    }

    fn finish(session: &Session<R>, inputs: u32) -> BotRun {
        BotRun { summary: session.summary(), recording: session.recording().to_json(), inputs }
    }
}

impl<R: Rules> AnyEngine for Engine<R> {
    fn game(&self) -> &'static str {
        R::GAME
    }

    fn is_luck(&self) -> bool {
        R::LUCK
    }

    fn content(&self) -> Files {
        Files::embedded(R::CONTENT)
    }

    fn scenarios(&self, content: &Files) -> Result<Vec<String>, ContentError> {
        let scenarios = R::scenarios(&*Loaded::new(content.clone())?);
        Ok(scenarios.into_iter().map(|(name, _)| name).collect())
    }

    fn run_bot(
        &self,
        content: &Files,
        scenario: &str,
        policy: &str,
        seed: u64,
    ) -> Result<BotRun, RunError> {
        let mut bot =
            R::bot(policy).ok_or_else(|| RunError::unknown("policy", policy, R::POLICIES))?;
        let mut session = Self::start(&Loaded::new(content.clone())?, scenario, seed)?;
        let (mut inputs, mut sent) = (Vec::new(), 0);
        for _ in 0..MAX_TICKS {
            bot.decide(&session.seen(), &mut inputs);
            sent += inputs.len() as u32;
            // A bot may be refused like any player, and sees that nothing changed.
            let accepted = inputs.drain(..).filter_map(|input| session.apply(input).ok()).count();
            if accepted == 0 && !session.is_running() {
                break;
            }
            session.tick();
            session.take_events();
            if session.outcome().is_some() {
                break;
            }
        }
        Ok(Self::finish(&session, sent))
    }

    fn random_player(&self, content: &Files) -> Result<Box<dyn RandomPlayer>, ContentError> {
        Ok(Box::new(AtRandom::<R>(Loaded::new(content.clone())?)))
    }

    fn verify(&self, recording: &[u8]) -> Result<Summary, ReplayError> {
        let (mut playback, mut session) = Playback::start(Recording::<R>::read(recording)?)?;
        let figures = playback.figures();
        while playback.step(&mut session)? {
            session.take_events();
        }
        let mut summary = session.summary();
        summary.figures.extend(figures);
        Ok(summary)
    }
}

struct AtRandom<R: Rules>(Loaded<R::Content>);

impl<R: Rules> RandomPlayer for AtRandom<R> {
    fn play(&self, scenario: &str, seed: u64, inputs: u32) -> Result<BotRun, RunError> {
        let mut session = Engine::<R>::start(&self.0, scenario, seed)?;
        let (mut random, mut sent) = (Random::new(seed), 0);
        while sent < inputs {
            sent += 1;
            let over = session.outcome().is_some();
            let input = R::random_input(&session.seen(), &mut random);
            let before = session.hash();
            if let Err(refusal) = session.apply(input) {
                assert_eq!(session.hash(), before, "`{refusal}` changed the state");
                assert!(session.take_events().is_empty(), "`{refusal}` had events");
            }
            if over {
                break;
            }
            for _ in 0..random.below(12) {
                session.tick();
            }
            session.take_events();
        }
        Ok(Engine::finish(&session, sent))
    }
}
