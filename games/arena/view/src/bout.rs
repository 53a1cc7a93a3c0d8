//! One match on screen: its ticks, its secret, and what it sounds like.

use arena_rules::protocol::Request;
use arena_rules::{Duel, Event, Input, Opening, Phase, Refusal, Seen, Side, Sign, Snapshot};
use quintette_shell::Cx;
use quintette_shell::input::Gate;
use quintette_sim::{Outcome, Playback, Session, TICKS_PER_SECOND};

use crate::line::Line;
use crate::profile::Profile;
use crate::sounds;

/// The seconds for which the cards are on their way in, and take no choice.
pub const ENTRANCE: f32 = 0.6;
/// From the end of a match, to the clash and to its verdict.
pub const IMPACT: f32 = 0.5;
pub const VERDICT: f32 = 0.95;

pub enum Driver {
    Player,
    Replay(Box<Playback<Duel>>),
    /// Time stands still, for a picture.
    Still,
}

pub struct Bout {
    pub session: Session<Duel>,
    pub driver: Driver,
    pub secret: Option<Opening>,
    /// The last that the server was believed to say.
    pub heard: Option<Box<Snapshot>>,
    /// Why the server was not believed.
    pub lie: Option<Refusal>,
    pub gate: Gate,
    /// The seconds since it began, since each side locked its sign, and since it ended.
    pub age: f32,
    pub locked: [f32; 2],
    pub over: f32,
    /// The seconds for which a staked match has been back with the chain, after its suspense.
    pub calm: f32,
    /// The time to choose, and the length of the suspense in seconds.
    pub allowed_ms: u32,
    pub suspense: f32,
    owed_ticks: f32,
    /// Its result has been saved, or its replay has ended.
    kept: bool,
}

impl Bout {
    pub fn new(session: Session<Duel>, driver: Driver) -> Self {
        let (suspense, allowed_ms) =
            (session.seen().suspense_ms as f32 / 1000.0, session.seen().left_ms);
        Self {
            session,
            driver,
            secret: None,
            heard: None,
            calm: 0.0,
            lie: None,
            gate: Gate::default(),
            age: 0.0,
            locked: [9.0; 2],
            over: 0.0,
            allowed_ms,
            suspense,
            owed_ticks: 0.0,
            kept: false,
        }
    }

    pub fn seen(&self) -> Seen {
        self.session.seen()
    }

    pub fn is_played(&self) -> bool {
        matches!(self.driver, Driver::Player)
    }

    pub fn is_replay(&self) -> bool {
        matches!(self.driver, Driver::Replay(_))
    }

    pub fn is_staked(&self) -> bool {
        self.seen().stake > arena_rules::stakes::Wei::ZERO
    }

    /// A staked match, while it waits for the chain.
    pub fn is_in_escrow(&self) -> bool {
        self.is_staked() && matches!(self.seen().phase, Phase::Joining | Phase::Opened)
    }

    /// A match with a server that has not ended.
    pub fn is_online(&self) -> bool {
        self.is_played() && !self.seen().against_ai && self.seen().phase != Phase::Over
    }

    /// Saves the secret, and only then commits. One that another open copy has saved stands.
    pub fn choose(&mut self, cx: &mut Cx, profile: &mut Profile, sign: Sign) {
        let (seen, fresh) =
            (self.seen(), Opening { sign, nonce: arena_rules::Bytes(cx.fresh_secret()) });
        self.secret = Some(fresh);
        if self.is_online() {
            *profile = cx.saves.update(|profile: &mut Profile| {
                if let Some(unfinished) = profile.unfinished.as_mut().filter(|it| it.id == seen.id)
                {
                    self.secret = Some(*unfinished.opening.get_or_insert(fresh));
                }
            });
        }
        self.commit();
    }

    fn commit(&mut self) {
        let seen = self.seen();
        if let Some(secret) = self.secret {
            _ = self.session.apply(Input::Commit(secret.commitment(seen.id, seen.players[0])));
        }
    }

    /// After a sign-in, says again whatever may not have arrived.
    pub fn repeat(&mut self, line: &mut Line) {
        let seen = self.seen();
        match (seen.phase, seen.commitments[0], self.secret) {
            (Phase::Choosing, ..) => self.commit(),
            (Phase::Waiting, Some(commitment), _) => {
                line.send(&Request::Commit { id: seen.id, commitment })
            }
            (Phase::Opened, _, Some(opening)) if !self.is_staked() => {
                line.send(&Request::Reveal { id: seen.id, opening })
            }
            _ => {}
        }
    }

    /// The server is believed, or else the match is void. It has no say in a staked match once both
    /// have committed.
    pub fn hear(&mut self, snapshot: Box<Snapshot>) {
        if self.is_staked() && !matches!(self.seen().phase, Phase::Choosing | Phase::Waiting) {
            return;
        }
        match self.session.apply(Input::Hear(snapshot.clone())) {
            Ok(()) => self.heard = Some(snapshot),
            Err(refusal @ Refusal::Lie(_)) => {
                self.lie = Some(refusal);
                _ = self.session.apply(Input::Void);
            }
            Err(_) => {}
        }
    }

    fn tick(&mut self) {
        match &mut self.driver {
            Driver::Player => self.session.tick(),
            Driver::Replay(playback) if !self.kept => {
                self.kept = !matches!(playback.step(&mut self.session), Ok(true))
            }
            Driver::Replay(_) | Driver::Still => {}
        }
    }

    /// `seconds` are those of the match, and `dt` those of the picture.
    pub fn advance(
        &mut self,
        cx: &mut Cx,
        profile: &mut Profile,
        line: &mut Line,
        [seconds, dt]: [f32; 2],
    ) {
        self.owed_ticks += seconds * TICKS_PER_SECOND as f32;
        while self.owed_ticks >= 1.0 {
            self.owed_ticks -= 1.0;
            self.tick();
        }
        if let Some(secret) = self.secret.filter(|_| {
            self.is_played() && !self.is_staked() && self.seen().phase == Phase::Opening
        }) {
            _ = self.session.apply(Input::Reveal(secret));
        }
        for event in self.session.take_events() {
            match event {
                Event::Send(request) if self.is_played() => line.send(&request),
                Event::Locked(side) => {
                    self.locked[side as usize] = 0.0;
                    cx.audio.play_with(
                        &sounds::COMMIT,
                        1.0,
                        if side == Side::Own { 1.0 } else { 0.75 },
                    );
                }
                Event::Suspense => {
                    self.suspense = self.seen().suspense_ms as f32 / 1000.0;
                    cx.audio.play_with(
                        &sounds::SUSPENSE,
                        1.0,
                        (sounds::SUSPENSE_SECONDS / self.suspense).clamp(0.4, 4.0),
                    );
                }
                Event::Send(_) => {}
            }
        }
        let seen = self.seen();
        if seen.phase == Phase::Over && self.is_played() && !std::mem::replace(&mut self.kept, true)
        {
            let now = cx.now().as_secs();
            *profile = cx.saves.update(|it: &mut Profile| it.note(&seen, now));
            cx.saves.record(&self.session, &mut None);
        }
        self.sound(cx, &seen, dt);
        self.age += dt;
        self.calm = (self.calm + dt) * f32::from(seen.phase == Phase::Opened);
        self.locked = self.locked.map(|age| age + dt);
        self.over += dt * f32::from(seen.phase == Phase::Over);
    }

    fn sound(&self, cx: &mut Cx, seen: &Seen, dt: f32) {
        let passes = |moment: f32| {
            seen.phase == Phase::Over && (self.over..self.over + dt).contains(&moment)
        };
        if self.age == 0.0 && dt > 0.0 && seen.phase != Phase::Over {
            cx.audio.play(&sounds::FOUND);
        }
        if seen.phase == Phase::Choosing
            && seen.left_ms < 5000
            && (seen.left_ms % 1000) as f32 <= dt * 1000.0
            && dt > 0.0
        {
            cx.audio.play(&sounds::HURRY);
        }
        if passes(0.0) {
            cx.audio.play(&sounds::RUSH);
        }
        if passes(IMPACT) {
            cx.audio.play(&sounds::IMPACT);
        }
        if passes(VERDICT) {
            cx.audio.play(match seen.outcome {
                Some(Outcome::Won) => &sounds::VICTORY,
                Some(Outcome::Lost) => &sounds::DEFEAT,
                _ => &sounds::DRAW,
            });
        }
    }
}
