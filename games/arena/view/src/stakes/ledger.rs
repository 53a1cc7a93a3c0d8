//! The save of the staked matches. It holds all that is needed to finish each with no server, and
//! only the chain's word ever takes an unfinished one out of it.

use arena_rules::stakes::{Bank, Pass, Settlement, Wager, Wei};
use arena_rules::{Address, Hash, Opening};
use quintette_shell::saves::Stored;
use serde::{Deserialize, Serialize};

const ENDED_KEPT: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ended {
    /// The chain's time when it was seen.
    pub at: u64,
    pub settlement: Settlement,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stake {
    pub id: Hash,
    pub bank: Bank,
    pub wager: Wager,
    pub seat: usize,
    pub opening: Opening,
    /// The wallet may have sent the join.
    pub asked: bool,
    /// The opening may be known, so the stake is never paid.
    pub handed: bool,
    /// Given up before paying. It is followed all the same, in case another open copy has paid.
    pub called_off: bool,
    /// That of its phase, when the chain was last read.
    pub deadline: u64,
    pub ended: Option<Ended>,
}

impl Stake {
    /// Nothing if `opening` is not that of `player`.
    pub fn new(bank: Bank, wager: Wager, player: Address, opening: Opening) -> Option<Self> {
        let seat = wager.seat_opened_by(opening).filter(|it| wager.terms.players[*it] == player)?;
        let (id, deadline, [asked, handed, called_off]) =
            (wager.terms.id(), wager.terms.join_deadline, [false; 3]);
        Some(Self {
            id,
            bank,
            wager,
            seat,
            opening,
            asked,
            handed,
            called_off,
            deadline,
            ended: None,
        })
    }

    pub fn player(&self) -> Address {
        self.wager.terms.players[self.seat]
    }

    pub fn is_open(&self) -> bool {
        self.ended.is_none() && !self.called_off
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ledger {
    /// The one that the player has connected.
    pub wallet: Option<String>,
    pub pass: Option<Pass>,
    /// The stake that was last queued for, and so the only one that a server may propose.
    pub amount: Option<Wei>,
    /// The newest first.
    pub stakes: Vec<Stake>,
}

impl Stored for Ledger {
    const NAME: &'static str = "arena-stakes";
    const VERSION: u32 = 1;
    const IS_PROGRESS: bool = false;

    fn check(&self) -> Result<(), String> {
        let mut seen = std::collections::BTreeSet::new();
        for Stake { id, bank, wager, seat, opening, .. } in &self.stakes {
            bank.check()?;
            if !seen.insert(id) {
                return Err(format!("{id} is in it twice"));
            } else if *id != wager.terms.id()
                || !bank.holds(&wager.terms)
                || wager.seat_opened_by(*opening) != Some(*seat)
            {
                return Err(format!("the terms and the secret of {id} do not fit together"));
            }
        }
        Ok(())
    }

    /// It adds secrets, and never takes one away. Whoever made the file may know them.
    fn import(mut self, present: Option<Self>) -> Self {
        self.stakes.iter_mut().for_each(|it| it.handed = true);
        let mut ledger = present.unwrap_or(Self { pass: None, stakes: Vec::new(), ..self.clone() });
        ledger.absorb(self);
        ledger
    }

    fn absorb(&mut self, other: Self) {
        for stake in other.stakes.into_iter().rev() {
            match self.stakes.iter_mut().find(|it| it.id == stake.id) {
                Some(same) => {
                    (same.asked, same.handed) =
                        (same.asked || stake.asked, same.handed || stake.handed);
                    same.called_off &= !same.asked;
                }
                None => self.stakes.insert(0, stake),
            }
        }
    }
}

impl Ledger {
    pub fn get(&self, id: Hash) -> Option<&Stake> {
        self.stakes.iter().find(|it| it.id == id)
    }

    /// Also forgets old results, but for one in each contract, which may still hold winnings.
    pub fn enter(&mut self, stake: Stake) {
        if self.get(stake.id).is_none() {
            self.stakes.insert(0, stake);
        }
        let (mut ended, mut contracts) = (0, Vec::new());
        self.stakes.retain(|it| {
            let contract = (it.bank.chain, it.bank.contract);
            let first = !contracts.contains(&contract);
            contracts.extend(first.then_some(contract));
            ended += usize::from(it.ended.is_some());
            it.ended.is_none() || ended <= ENDED_KEPT || first
        });
    }
}
