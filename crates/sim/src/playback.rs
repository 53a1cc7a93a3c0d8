//! Playing a recording again, and checking it on the way.

use std::collections::VecDeque;

use crate::recording::Leg;
use crate::{Figures, Header, Loaded, Recording, ReplayError, Rules, Session};

/// A recording being played again, one tick at a time.
pub struct Playback<R: Rules> {
    header: Header,
    content: Loaded<R::Content>,
    leg: Leg<R>,
    later: VecDeque<Leg<R>>,
    next_input: usize,
    next_checkpoint: usize,
}

impl<R: Rules> Playback<R> {
    /// The playback and the fresh session that it drives.
    pub fn start(recording: Recording<R>) -> Result<(Self, Session<R>), ReplayError> {
        let (header, files) = (recording.header.clone(), recording.content.clone());
        let content = Loaded::new(files).map_err(|error| header.explain::<R>(error.into()))?;
        let mut later = VecDeque::from(recording.into_legs());
        let leg = later.pop_front().ok_or(ReplayError::NotARecording)?;
        let session = begin(&content, &leg).map_err(|cause| header.explain::<R>(cause))?;
        Ok((Self { header, content, leg, later, next_input: 0, next_checkpoint: 0 }, session))
    }

    /// Reads a recording, and plays it unseen as far as the tick `from`.
    pub fn open(bytes: &[u8], from: u32) -> Result<(Self, Session<R>), ReplayError> {
        let (mut playback, mut session) = Self::start(Recording::read(bytes)?)?;
        while session.position < from && playback.step(&mut session)? {
            session.take_events();
        }
        Ok((playback, session))
    }

    /// What a result line says beyond the last game's own figures. Only true before the first step.
    pub(crate) fn figures(&self) -> Figures {
        let games = self.goes_on().then(|| ("games".to_owned(), (self.later.len() + 1).into()));
        let given = R::head_start(&self.content, &self.leg.setup);
        given.map(|it| ("head_start".to_owned(), it.into())).into_iter().chain(games).collect()
    }

    /// Another game follows the one that is being played.
    pub fn goes_on(&self) -> bool {
        !self.later.is_empty()
    }

    /// Plays one tick, or puts the next game of a series in the place of `session`. Returns `false`
    /// at the end, once the result has been checked.
    pub fn step(&mut self, session: &mut Session<R>) -> Result<bool, ReplayError> {
        self.advance(session).map_err(|cause| self.header.explain::<R>(cause))
    }

    fn advance(&mut self, session: &mut Session<R>) -> Result<bool, ReplayError> {
        let tick = session.ticks();
        while let Some((at, hash)) = self.leg.checkpoints.get(self.next_checkpoint)
            && *at <= tick
        {
            self.next_checkpoint += 1;
            compare(tick, hash, &session.hash())?;
        }
        while let Some((at, input)) = self.leg.inputs.get(self.next_input)
            && *at <= tick
        {
            self.next_input += 1;
            session
                .apply(input.clone())
                .map_err(|refusal| refused(format!("input at tick {tick}"), &refusal))?;
        }
        let result = &self.leg.result;
        if tick < result.ticks && session.is_running() {
            session.tick();
            return Ok(true);
        }
        if !result.is_cut_short() {
            let mut found = session.summary();
            compare(tick, &result.hash, &found.hash)?;
            // Later versions may add figures, so only the recorded ones are compared.
            found.figures.retain(|key, _| result.figures.contains_key(key));
            compare(tick, &result.to_json(), &found.to_json())?;
        }
        let Some(next) = self.later.pop_front() else { return Ok(false) };
        if !session.leads_to(&next.setup) {
            let what = format!("setup of {}", next.result.scenario);
            return Err(refused(what, &"the game before does not lead to it"));
        }
        let position = session.position;
        *session = begin(&self.content, &next)?;
        (session.position, self.leg, self.next_input, self.next_checkpoint) =
            (position, next, 0, 0);
        Ok(true)
    }
}

fn begin<R: Rules>(content: &Loaded<R::Content>, leg: &Leg<R>) -> Result<Session<R>, ReplayError> {
    Session::start(content, leg.setup.clone(), leg.seed)
        .map_err(|refusal| refused("setup".to_owned(), &refusal))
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
