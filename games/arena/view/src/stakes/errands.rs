//! What the player has the wallet do: which errand is due, starting one, and its end.

use std::task::Waker;

use arena_rules::stakes::{Bank, Petition, Stage, WITHDRAW};
use arena_rules::{Address, Hash};
use quintette_shell::{Cx, Msg};

use super::wallet::{Done, Payment, Task};
use super::{Ledger, Purse, Stake, Trouble};

/// A transaction that has not shown on the chain after this many seconds may be sent again.
const UNSEEN: f32 = 90.0;
/// A reveal that has failed, and was not refused, is tried again after this many seconds.
const RETRY: f32 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    Connect,
    Pay(Hash),
    Reveal(Hash),
    Expire(Hash),
    /// From this contract.
    Withdraw(Address),
}

/// What the wallet lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Connect,
    Switch,
    SignIn,
}

impl Errand {
    pub(super) fn stake(self) -> Option<Hash> {
        if let Self::Pay(id) | Self::Reveal(id) | Self::Expire(id) = self { Some(id) } else { None }
    }
}

impl Purse {
    /// To read `bank`, and send to it.
    pub fn need(&self, bank: &Bank) -> Option<Need> {
        match self.survey.as_ref().filter(|it| it.account.is_some()) {
            None => Some(Need::Connect),
            Some(survey) => (survey.chain != bank.chain).then_some(Need::Switch),
        }
    }

    pub fn is_prompting(&self, about: Option<Hash>) -> bool {
        self.errands.iter().any(|it| it.errand.stake().is_none_or(|id| Some(id) == about))
    }

    pub fn has_sent(&self, about: Hash) -> bool {
        self.sent.iter().any(|(it, _)| it.stake() == Some(about))
    }

    /// It is neither in the wallet nor on its way to the chain.
    pub fn is_free_for(&self, errand: Errand) -> bool {
        !self.errands.iter().any(|it| it.errand == errand)
            && !self.sent.iter().any(|it| it.0 == errand)
    }

    /// Only into this site's own contract, whatever an imported save names.
    fn may_pay(&self, stake: &Stake) -> bool {
        !stake.handed && self.bank.as_ref().is_some_and(|it| it.holds(&stake.wager.terms))
    }

    /// What the player can do for a match just now.
    pub fn due(&self, stake: &Stake) -> Option<Errand> {
        let errand = match self.stage(stake.id)? {
            Stage::Unpaid if self.may_pay(stake) => Errand::Pay(stake.id),
            Stage::Funded if self.is_stalled(stake.id) => Errand::Reveal(stake.id),
            Stage::Overdue => Errand::Expire(stake.id),
            _ => return None,
        };
        self.is_free_for(errand).then_some(errand)
    }

    /// `petition` has the guest's address with it.
    pub fn connect(
        &mut self,
        cx: &mut Cx,
        id: String,
        bank: Bank,
        petition: Option<(Petition, Address)>,
    ) {
        if self.ledger.wallet.as_ref() != Some(&id) {
            self.disconnect(cx);
            self.change(cx, |it| it.wallet = Some(id));
        }
        if let Some(wallet) = self.wallet(cx).filter(|_| self.is_free_for(Errand::Connect)) {
            let task = Task::new(wallet.connect(bank, petition, self.signed_in()));
            self.errands.push(Running { errand: Errand::Connect, task, first_payment: false });
            self.trouble = None;
        }
    }

    pub fn disconnect(&mut self, cx: &mut Cx) {
        self.change(cx, |it| (it.wallet, it.pass) = (None, None));
        self.errands.retain(|it| it.errand != Errand::Connect);
        (self.survey, self.reading) = (None, None);
    }

    /// Whether storage itself gives back the secret of `stake`.
    fn secure(&mut self, cx: &mut Cx, stake: &Stake) -> bool {
        self.amend(cx, stake.id, |it| (it.asked, it.called_off) = (true, false));
        let same = |it: &Stake| {
            (it.wager, it.opening, it.asked, it.handed) == (stake.wager, stake.opening, true, false)
        };
        let stored = cx.saves.read_back::<Ledger>().is_some_and(|it| it.stakes.iter().any(same));
        if !stored {
            self.amend(cx, stake.id, |it| it.asked = stake.asked);
            self.complain(Trouble::NoStorage);
        }
        stored
    }

    pub fn run(&mut self, cx: &mut Cx, errand: Errand) {
        let stake = errand
            .stake()
            .and_then(|id| self.ledger.get(id).cloned())
            .filter(|it| self.due(it) == Some(errand));
        let Some(wallet) = self.wallet(cx).filter(|_| self.is_free_for(errand)) else { return };
        let first_payment = stake.as_ref().is_some_and(|it| !it.asked);
        let (bank, data, paying) = match (errand, stake) {
            (Errand::Pay(_), Some(stake)) if self.secure(cx, &stake) => {
                let spends_credit = self.is_free_for(Errand::Withdraw(stake.bank.contract));
                let paying = Payment {
                    player: stake.player(),
                    stake: stake.wager.terms.stake,
                    spends_credit,
                };
                (stake.bank, stake.wager.join(), Some(paying))
            }
            (Errand::Reveal(_), Some(it)) => (it.bank, it.wager.reveal(it.seat, it.opening), None),
            (Errand::Expire(_), Some(it)) => (it.bank, it.wager.expire(), None),
            (Errand::Withdraw(contract), _) => {
                let Some((bank, _)) = self.funds().iter().find(|it| it.0.contract == contract)
                else {
                    return;
                };
                (bank.clone(), WITHDRAW.to_owned(), None)
            }
            _ => return,
        };
        let task = Task::new(wallet.send(bank, data, paying));
        self.errands.push(Running { errand, task, first_payment });
        self.trouble = None;
    }

    pub(super) fn attend(&mut self, cx: &mut Cx, waker: &Waker, seconds: f32) {
        self.sent.iter_mut().for_each(|(_, age)| *age += seconds);
        self.sent.retain(|(_, age)| *age < UNSEEN);
        self.retries.iter_mut().for_each(|(_, left)| *left -= seconds);
        for mut running in std::mem::take(&mut self.errands) {
            let Some(outcome) = running.task.poll(waker) else {
                self.errands.push(running);
                continue;
            };
            self.hurry();
            let errand = running.errand;
            match outcome {
                Ok(Done::Connected(None)) => {}
                Ok(Done::Connected(pass)) => self.change(cx, |it| it.pass = pass),
                Ok(Done::Sent) => {
                    self.sent.push((errand, 0.0));
                    if let Errand::Withdraw(_) = errand {
                        cx.notify(cx.text.get(Msg("arena-withdrawn")));
                    }
                }
                Ok(Done::PerhapsSent(trouble)) => self.fail(cx, errand, trouble),
                Err(trouble) => {
                    if let Some(id) = errand.stake().filter(|_| running.first_payment) {
                        self.amend(cx, id, |it| it.asked = false);
                    }
                    self.fail(cx, errand, trouble);
                }
            }
        }
    }

    fn fail(&mut self, cx: &mut Cx, errand: Errand, trouble: Trouble) {
        if let Errand::Reveal(id) = errand {
            // The match may not be on screen.
            cx.notify(cx.text.get(Msg("arena-stage-stalled")));
            self.retries.retain(|it| it.0 != id);
            self.retries.extend((trouble != Trouble::Refused).then_some((id, RETRY)));
        }
        self.complain(trouble);
    }
}

pub(super) struct Running {
    errand: Errand,
    task: Task<Done>,
    /// No earlier join of the same match can be on its way.
    first_payment: bool,
}
