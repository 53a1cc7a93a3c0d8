//! Staked matches. The hub only proposes terms and carries commitments and openings: it never
//! decides one, and once both have committed its players are free to play others.

use std::collections::{BTreeMap, HashMap, HashSet};

use arena_rules::protocol::{Denial, Reply, Ticket};
use arena_rules::stakes::{Bank, Wager, Wei};
use arena_rules::{Address, Foul, Hash, Limits, Opening, Referee, Snapshot, Terms};

use super::Hub;
use crate::chain::{Case, Report};
use crate::store::Job;
use crate::{fresh_bytes, json};

/// Of those that are paid, and of those that are not. Each costs a call to the node in every block.
const MOST_CASES: usize = 1000;

#[derive(Default)]
pub struct Stakes {
    bank: Option<Bank>,
    /// The chain's clock when it was last read, and the hub's then.
    clock: (u64, u64),
    pub reachable: bool,
    /// Whoever is here and waiting, by their stake.
    pub(super) queues: BTreeMap<Wei, Address>,
    pub cases: HashMap<Hash, Case>,
    /// The cases that somebody has joined.
    paid: HashSet<Hash>,
    /// How many changes to them the store has yet to write.
    pub unstored: usize,
    changed: bool,
}

impl Stakes {
    /// The cases of another contract stay in the database, untouched.
    pub fn new(bank: Bank, mut cases: Vec<Case>) -> Self {
        cases.retain(|it| {
            (it.wager.terms.chain, it.wager.terms.contract) == (bank.chain, bank.contract)
        });
        let cases = cases.into_iter().map(|it| (it.wager.terms.id(), it)).collect();
        Self { bank: Some(bank), cases, changed: true, ..Self::default() }
    }

    /// All the cases, if any has changed since the last call.
    pub fn take_changes(&mut self) -> Option<Vec<Case>> {
        std::mem::take(&mut self.changed).then(|| self.cases.values().copied().collect())
    }
}

impl Hub {
    pub(super) fn queue_for(&mut self, address: Address, stake: Wei) -> Result<(), Denial> {
        let open = self.stakes.reachable && self.stakes.paid.len() < MOST_CASES;
        if !self.stakes.bank.as_ref().filter(|_| open).ok_or(Denial::NoChain)?.allows(stake) {
            return Err(Denial::BadStake);
        } else if !self.player(address).wallet {
            return Err(Denial::NoWallet);
        }
        self.take_ticket(address, Some(Ticket::Stake { stake }));
        Ok(())
    }

    pub(super) fn offer_stake(&mut self, address: Address, stake: Wei) {
        let other = self.stakes.queues.insert(stake, address).filter(|_| !self.draining);
        let Some((other, bank)) = other.zip(self.stakes.bank.as_ref()) else { return };
        let (then, since) = self.stakes.clock;
        let terms = Terms {
            players: [other, address],
            stake,
            chain: bank.chain,
            contract: bank.contract,
            join_deadline: then + (self.now - since) / 1000 + u64::from(bank.join_seconds),
            salt: fresh_bytes(),
        };
        // Its only deadline is that of its own terms, after which it could never be joined.
        let limits = Limits { choose_ms: 1000 * bank.join_seconds, ..self.limits };
        self.seat(Referee::new(terms, limits, self.now));
    }

    /// Ends the exchange of commitments, with both or for good.
    pub(super) fn conclude(&mut self, snapshot: Snapshot) {
        self.matches.remove(&snapshot.id);
        for address in snapshot.terms.players {
            self.player(address).playing = None;
        }
        match Wager::of(&snapshot) {
            Some(wager) => {
                self.make_room();
                self.keep_case(Case { wager, openings: [None; 2] });
                self.announce(wager.snapshot());
            }
            None => {
                let text = json(&Reply::Declined { id: snapshot.id });
                snapshot.terms.players.into_iter().for_each(|it| self.post(it, text.clone()));
            }
        }
    }

    /// Unpaid cases cost their players nothing, so the oldest gives way and nobody is kept out.
    fn make_room(&mut self) {
        let Stakes { cases, paid, .. } = &self.stakes;
        let unpaid = cases.iter().filter(|it| !paid.contains(it.0));
        let oldest = unpaid.min_by_key(|it| it.1.wager.terms.join_deadline);
        if let Some((&id, _)) = oldest.filter(|_| cases.len() - paid.len() >= MOST_CASES) {
            self.hear_chain(Report::Retired(id, None));
        }
    }

    fn keep_case(&mut self, case: Case) {
        self.stakes.unstored += 1;
        self.stakes.cases.insert(case.wager.terms.id(), case);
        self.stakes.changed = true;
        self.jobs.push(Job::Case(Box::new(case)));
    }

    /// From anyone: an opening proves itself, and its player may have changed account.
    pub(super) fn take_opening(&mut self, mut case: Case, opening: Opening) -> Result<(), Denial> {
        let seat = case.wager.seat_opened_by(opening).ok_or(Denial::Foul(Foul::FalseOpening))?;
        if case.openings[seat].replace(opening).is_none() {
            self.keep_case(case);
        }
        Ok(())
    }

    /// Spares the opponent a join that would only be refunded. The case goes on as it was.
    pub(super) fn decline(
        &mut self,
        address: Address,
        Terms { players, .. }: Terms,
        id: Hash,
    ) -> Result<(), Denial> {
        let seat =
            players.iter().position(|it| *it == address).ok_or(Denial::Foul(Foul::NoSuchMatch))?;
        self.post(players[1 - seat], json(&Reply::Declined { id }));
        Ok(())
    }

    pub fn hear_chain(&mut self, report: Report) {
        match report {
            Report::Time(time) => {
                self.stakes.reachable = time.is_some();
                self.stakes.clock = time.map_or(self.stakes.clock, |it| (it, self.now));
            }
            Report::Spent(spent) => self.jobs.push(Job::Spent(spent)),
            Report::Paid(id) => {
                self.stakes.paid.extend(self.stakes.cases.contains_key(&id).then_some(id))
            }
            Report::Retired(id, verdict) => {
                self.stakes.paid.remove(&id);
                if self.stakes.cases.remove(&id).is_some() {
                    self.stakes.changed = true;
                    self.jobs.push(Job::Retire(id, verdict));
                }
            }
        }
    }
}
