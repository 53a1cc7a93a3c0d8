//! A match from its pairing to the announcement of its stored result.

use arena_rules::protocol::{Denial, Reply};
use arena_rules::{Address, Foul, Hash, Referee, Snapshot, Terms};

use super::Hub;
use crate::store::Job;
use crate::{fresh_bytes, json, unix_seconds};

impl Hub {
    pub(super) fn announce(&mut self, snapshot: Snapshot) {
        let text = json(&Reply::Match(Box::new(snapshot)));
        self.post(snapshot.terms.players[0], text.clone());
        self.post(snapshot.terms.players[1], text);
    }

    pub(super) fn pair(&mut self, players: [Address; 2]) {
        let join_deadline = unix_seconds() + u64::from(self.limits.choose_ms.div_ceil(1000));
        let terms = Terms::unstaked(players, join_deadline, fresh_bytes());
        self.seat(Referee::new(terms, self.limits, self.now));
    }

    pub(super) fn seat(&mut self, referee: Referee) {
        let players = referee.players();
        for address in players {
            self.move_on(address);
        }
        for address in players {
            self.player(address).playing = Some(referee.id());
        }
        self.announce(referee.snapshot(self.now));
        self.matches.insert(referee.id(), referee);
    }

    pub(super) fn act(
        &mut self,
        address: Address,
        id: Hash,
        act: impl FnOnce(&mut Referee, u64) -> Result<(), Foul>,
    ) -> Result<(), Denial> {
        let referee = self.matches.get_mut(&id).filter(|it| it.players().contains(&address));
        let referee = referee.ok_or(Denial::Foul(Foul::NoSuchMatch))?;
        let before = referee.snapshot(self.now).commitments;
        act(referee, self.now).map_err(Denial::Foul)?;
        let snapshot = referee.snapshot(self.now);
        if snapshot.ending.is_some() {
            self.end(snapshot);
        } else if snapshot.terms.is_staked() && !snapshot.commitments.contains(&None) {
            self.conclude(snapshot);
        } else if snapshot.commitments != before {
            self.announce(snapshot);
        }
        Ok(())
    }

    fn end(&mut self, snapshot: Snapshot) {
        if snapshot.terms.is_staked() {
            self.conclude(snapshot);
        } else {
            self.jobs.push(Job::Keep(Box::new(snapshot)));
        }
    }

    pub(super) fn expire(&mut self) {
        let now = self.now;
        let late =
            self.matches.values_mut().filter_map(|it| it.expire(now).then(|| it.snapshot(now)));
        Vec::from_iter(late).into_iter().for_each(|snapshot| self.end(snapshot));
    }

    /// The only way in which a result gets out.
    pub fn stored(&mut self, id: Hash) {
        let Some(referee) = self.matches.remove(&id) else { return };
        let [first, second] = referee.players();
        for (address, rival) in [(first, second), (second, first)] {
            let player = self.player(address);
            (player.playing, player.rival) = (None, Some(rival));
        }
        self.announce(referee.snapshot(self.now));
        // A result implies that a rematch is possible, unless a status follows to say otherwise.
        for address in [first, second] {
            if self.rival(address).is_none() {
                self.brief(address);
            }
        }
    }
}
