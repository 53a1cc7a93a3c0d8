//! One player's side of one match. It never holds the player's secret until that is revealed.

mod staked;

use std::sync::Arc;

use quintette_sim::{
    Bot, Embedded, Figures, Idle, Outcome, Random, Rules, TICKS_PER_SECOND, embed,
};
use serde::{Deserialize, Serialize};

use crate::ai::House;
use crate::protocol::Request;
use crate::stakes::{Settlement, Wei};
use crate::{
    AI, Address, Bytes, Ending, Foul, Hash, Lie, Opening, Pace, Reason, Sign, Snapshot, Verdict,
    bot,
};

/// The suspense is cut short to leave this long for the opening to arrive.
const LEAST_TO_REVEAL_MS: u32 = 3000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Setup {
    Ai {
        player: Address,
    },
    /// From the first that the player has heard of it, which after a reload may be its end.
    Online {
        player: Address,
        snapshot: Box<Snapshot>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Input {
    Commit(Hash),
    Reveal(Opening),
    Resign,
    Hear(Box<Snapshot>),
    /// The server has lost the match, or has been caught lying about it. A staked one is called off.
    Void,
    /// Whether both stakes are in the contract, with their confirmations.
    Funded(bool),
    Settled(Box<Settlement>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Side {
    Own,
    Other,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// For the server.
    Send(Request),
    Locked(Side),
    Suspense,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Choosing,
    /// For the other's commitment.
    Waiting,
    /// For both stakes to reach the contract.
    Joining,
    Suspense,
    /// It is time to reveal.
    Opening,
    Opened,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("that cannot be done in this phase of the match")]
    Untimely,
    #[error("the match is not one between this player and another, with a stake or none")]
    Terms,
    #[error(transparent)]
    Foul(#[from] Foul),
    #[error("the referee is lying: {0}")]
    Lie(#[from] Lie),
}

#[derive(Serialize)]
pub struct Duel {
    #[serde(skip)]
    pace: Pace,
    player: Address,
    /// The last that was heard and found true.
    heard: Snapshot,
    /// What the player has sent, which may not have arrived.
    commitment: Option<Hash>,
    opening: Option<Opening>,
    ticks: u32,
    deadline: u64,
    suspense_ends: Option<u64>,
    house: Option<House>,
    settlement: Option<Settlement>,
}

/// Each pair has the player's own first.
#[derive(Clone, Copy, Debug)]
pub struct Seen {
    pub id: Hash,
    pub players: [Address; 2],
    pub against_ai: bool,
    /// Zero in a friendly match.
    pub stake: Wei,
    pub phase: Phase,
    pub commitments: [Option<Hash>; 2],
    /// The referee has the player's commitment.
    pub acknowledged: bool,
    pub left_ms: u32,
    pub suspense_ms: u32,
    /// Only at the end, and only those that open their commitments.
    pub signs: [Option<Sign>; 2],
    pub reason: Option<Reason>,
    /// Nothing for a void match.
    pub outcome: Option<Outcome>,
}

impl Duel {
    fn now(&self) -> u64 {
        u64::from(self.ticks) * 1000 / u64::from(TICKS_PER_SECOND)
    }

    fn seat(&self) -> usize {
        usize::from(self.heard.terms.players[0] != self.player)
    }

    fn own_first<T: Copy>(&self, pair: [T; 2]) -> [T; 2] {
        [pair[self.seat()], pair[1 - self.seat()]]
    }

    fn phase(&self) -> Phase {
        match self.suspense_ends {
            _ if self.heard.ending.is_some() => Phase::Over,
            _ if self.commitment.is_none() => Phase::Choosing,
            None if !self.heard.commitments.contains(&None) => Phase::Joining,
            None => Phase::Waiting,
            Some(end) if self.now() < end => Phase::Suspense,
            Some(_) if self.opening.is_none() => Phase::Opening,
            Some(_) => Phase::Opened,
        }
    }

    fn hear(&mut self, snapshot: &Snapshot, events: &mut Vec<Event>) -> Result<(), Lie> {
        // Only the chain ends a staked match.
        let staked = self.heard.terms.is_staked();
        let snapshot = &Snapshot { ending: snapshot.ending.filter(|_| !staked), ..*snapshot };
        snapshot.check()?;
        let (before, [own, other]) =
            (self.own_first(self.heard.commitments), self.own_first(snapshot.commitments));
        let changed =
            before.iter().zip([own, other]).any(|(before, now)| before.is_some() && *before != now);
        if snapshot.id != self.heard.id {
            return Err(Lie::Id);
        } else if changed || own.zip(self.commitment).is_some_and(|(own, sent)| own != sent) {
            return Err(Lie::Commitment);
        }
        (self.heard, self.commitment) = (*snapshot, self.commitment.or(own));
        self.deadline = self.now() + u64::from(snapshot.left_ms);
        events.extend((before[1] != other).then_some(Event::Locked(Side::Other)));
        if !staked && self.phase() == Phase::Joining {
            self.begin_suspense(snapshot.left_ms.saturating_sub(LEAST_TO_REVEAL_MS), events);
        }
        Ok(())
    }

    fn begin_suspense(&mut self, most_ms: u32, events: &mut Vec<Event>) {
        self.suspense_ends = Some(self.now() + u64::from(self.pace.suspense_ms.min(most_ms)));
        events.push(Event::Suspense);
    }

    /// Lets the AI act, and checks what its referee says as it would a server's.
    fn consult_house(&mut self, events: &mut Vec<Event>) {
        let now = self.now();
        let Some(house) = &mut self.house else { return };
        house.advance(now);
        let snapshot = house.snapshot(now);
        let news =
            (snapshot.commitments, snapshot.ending) != (self.heard.commitments, self.heard.ending);
        if news && self.hear(&snapshot, events).is_err() {
            self.void();
        }
    }

    fn void(&mut self) {
        self.heard.ending = Some(Ending {
            verdict: Verdict::Void,
            reason: Reason::Interrupted,
            openings: [None; 2],
        });
    }

    fn send(&mut self, request: Request, events: &mut Vec<Event>) {
        let now = self.now();
        match &mut self.house {
            Some(house) => house.hear(self.player, &request, now),
            None => events.push(Event::Send(request)),
        }
        self.consult_house(events);
    }

    fn openings(&self) -> [Option<Opening>; 2] {
        let [own, other] = self.own_first(self.heard.ending.map_or([None; 2], |it| it.openings));
        let opens =
            |it: &Opening| Some(it.commitment(self.heard.id, AI)) == self.heard.commitments[1];
        [own, other.or(self.house.as_ref().and_then(House::disclosed).filter(opens))]
    }
}

impl Rules for Duel {
    const GAME: &'static str = "arena";
    const REVISION: u32 = 1;
    const CONTENT: Embedded = embed!("$CARGO_MANIFEST_DIR/content");
    const POLICIES: &'static [&'static str] = &["best", "idle", "mute"];
    const LUCK: bool = true;

    type Content = Pace;
    type Setup = Setup;
    type Input = Input;
    type Event = Event;
    type Refusal = Refusal;
    type Seen<'a> = Seen;

    fn start(pace: Arc<Pace>, setup: &Setup, seed: u64) -> Result<Self, Refusal> {
        let (player, house, snapshot) = match setup {
            Setup::Online { player, snapshot } => (*player, None, **snapshot),
            Setup::Ai { player } => {
                let house = House::new(*player, &pace, seed);
                let snapshot = house.snapshot(0);
                (*player, Some(house), snapshot)
            }
        };
        let terms = snapshot.terms;
        let impostor = house.is_none() && terms.seat(AI).is_some();
        if terms.seat(player).is_none()
            || terms.players[0] == terms.players[1]
            || !(terms.is_unstaked() || terms.is_staked())
            || impostor
        {
            return Err(Refusal::Terms);
        }
        let heard = Snapshot { commitments: [None; 2], ending: None, ..snapshot };
        let mut duel = Self {
            pace: *pace,
            player,
            heard,
            commitment: None,
            opening: None,
            ticks: 0,
            deadline: 0,
            suspense_ends: None,
            house,
            settlement: None,
        };
        duel.hear(&snapshot, &mut Vec::new())?;
        Ok(duel)
    }

    fn apply(&mut self, input: &Input, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let (id, online) = (self.heard.id, self.house.is_none());
        let staked = self.heard.terms.is_staked();
        match (self.phase(), input) {
            (Phase::Over, _) => return Err(Refusal::Untimely),
            (Phase::Choosing, &Input::Commit(commitment)) => {
                self.commitment = Some(commitment);
                events.push(Event::Locked(Side::Own));
                self.send(Request::Commit { id, commitment }, events);
            }
            (Phase::Opening, &Input::Reveal(opening)) => {
                if Some(opening.commitment(id, self.player)) != self.commitment {
                    return Err(Foul::FalseOpening.into());
                }
                self.opening = Some(opening);
                if !staked {
                    self.send(Request::Reveal { id, opening }, events);
                }
            }
            (_, Input::Hear(snapshot)) if online => self.hear(snapshot, events)?,
            _ if staked => self.apply_staked(input, events)?,
            (_, Input::Resign) => self.send(Request::Resign { id }, events),
            (_, Input::Void) if online => self.void(),
            _ => return Err(Refusal::Untimely),
        }
        Ok(())
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        self.ticks += 1;
        self.consult_house(events);
    }

    /// The chain may take a day, which a receipt need not count out.
    fn waits(&self) -> bool {
        self.heard.terms.is_staked() && matches!(self.phase(), Phase::Joining | Phase::Opened)
    }

    fn seen(&self) -> Seen {
        let ([own, other], ending) = (self.own_first(self.heard.commitments), self.heard.ending);
        let until = |time: u64| time.saturating_sub(self.now()) as u32;
        Seen {
            id: self.heard.id,
            players: self.own_first(self.heard.terms.players),
            against_ai: self.house.is_some(),
            stake: self.heard.terms.stake,
            phase: self.phase(),
            commitments: [self.commitment, other],
            acknowledged: own.is_some(),
            left_ms: until(self.deadline),
            suspense_ms: self.suspense_ends.map_or(0, until),
            signs: match self.settlement {
                Some(settlement) => self.own_first(settlement.signs),
                None => self.openings().map(|opening| Some(opening?.sign)),
            },
            reason: ending.map(|it| it.reason),
            outcome: self
                .outcome()
                .filter(|_| ending.is_some_and(|it| it.verdict != Verdict::Void)),
        }
    }

    /// A void match counts as a draw.
    fn outcome(&self) -> Option<Outcome> {
        let winner = self.heard.ending?.verdict.winner();
        Some(winner.map_or(Outcome::Draw, |seat| {
            if seat == self.seat() { Outcome::Won } else { Outcome::Lost }
        }))
    }

    fn figures(&self) -> Figures {
        let (seen, openings) = (self.seen(), self.openings());
        let figures = [
            ("match", serde_json::json!(seen.id)),
            ("players", serde_json::json!(seen.players)),
            ("reason", serde_json::json!(seen.reason)),
            ("void", (seen.reason.is_some() && seen.outcome.is_none()).into()),
            ("commitments", serde_json::json!(seen.commitments)),
            ("openings", serde_json::json!(openings)),
            ("stake", serde_json::json!(seen.stake)),
            ("transaction", serde_json::json!(self.settlement.and_then(|it| it.transaction))),
        ];
        Figures::from_iter(figures.map(|(key, value)| (key.to_owned(), value)))
    }

    fn scenarios(_: &Pace) -> Vec<(String, Setup)> {
        vec![("ai".to_owned(), Setup::Ai { player: Bytes([0xb0; 20]) })]
    }

    fn scenario_name(setup: &Setup) -> String {
        if let Setup::Ai { .. } = setup { "ai" } else { "online" }.to_owned()
    }

    fn bot(policy: &str) -> Option<Box<dyn Bot<Self>>> {
        match policy {
            "best" | "mute" => Some(Box::new(bot::Guesser { reveals: policy == "best" })),
            "idle" => Some(Box::new(Idle)),
            _ => None,
        }
    }

    fn random_input(seen: &Seen, random: &mut Random) -> Input {
        bot::random_input(seen, random)
    }
}
