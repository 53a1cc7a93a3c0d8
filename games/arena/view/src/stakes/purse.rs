//! Follows every staked match on the chain, whatever is on screen. It alone lets an opening out.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::task::{Poll, Wake, Waker};

use arena_rules::protocol::Request;
use arena_rules::stakes::{Bank, Look, Sight, Stage, Wei};
use arena_rules::{Address, Hash};
use quintette_shell::Cx;
use quintette_shell::saves::Stored;

use super::errands::Running;
use super::wallet::{Task, Wallet};
use super::{Ended, Errand, Ledger, Stake, Survey, Trouble};
use crate::line::{Line, State};

/// From the site's `app/`.
const PIN: &str = "../arena/stakes.json";
/// The seconds between two readings, while a match is open and while none is.
const BUSY_PACE: f32 = 0.5;
const IDLE_PACE: f32 = 2.0;
/// A reading that takes longer than this many seconds is given up.
const PATIENCE: f32 = 45.0;
const TROUBLE_SHOWN: f32 = 12.0;
/// A match that has ended is still looked at now and then for this many seconds, and is taken up
/// again if the chain undoes its end.
const AFTERMATH: u64 = 3600;
/// With less than this many seconds left to reveal, the server is not waited for.
const URGENT: u64 = 3600;
/// A match whose chain has shown no new block for this many seconds counts as unread.
const STALE: f32 = 120.0;
/// The readings for which the logs of a closed match are waited for.
const LOG_TRIES: u32 = 8;

struct Watch {
    stage: Stage,
    sight: Sight,
    /// The seconds since the chain's clock last moved, and since the opening was handed over.
    stale: f32,
    handed: f32,
    /// How many have found it in this stage.
    readings: u32,
    told: bool,
    stalled: bool,
    undone: bool,
}

pub enum News {
    Progress(Hash),
    Ended(Box<Stake>),
}

#[derive(Default)]
pub struct Purse {
    /// This site's, if it has stakes.
    pub bank: Option<Bank>,
    /// Whether that is known yet.
    pub pinned: bool,
    pub ledger: Ledger,
    /// The stake that the player has chosen.
    pub amount: Wei,
    pub survey: Option<Survey>,
    /// The last reading failed.
    pub silent: bool,
    /// Of the last errand, with its age in seconds.
    pub(super) trouble: Option<(Trouble, f32)>,
    pub(super) reading: Option<Task<Survey>>,
    pub(super) errands: Vec<Running>,
    pub(super) sent: Vec<(Errand, f32)>,
    /// The reveals that have failed, each with the seconds until it is tried again.
    pub(super) retries: Vec<(Hash, f32)>,
    /// The seconds since a reading began or ended, and how many there have been.
    idle: f32,
    readings: usize,
    watches: BTreeMap<Hash, Watch>,
}

/// Has a frame run as soon as the wallet answers, in a hidden page too.
struct Repaint(egui::Context);

impl Wake for Repaint {
    fn wake(self: Arc<Self>) {
        self.0.request_repaint();
    }
}

impl Purse {
    pub(super) fn wallet(&self, cx: &Cx) -> Option<Wallet> {
        Some(Wallet { id: self.ledger.wallet.clone()?, all: cx.wallets()? })
    }

    /// Also puts back any unfinished stake that storage has lost.
    pub fn change(&mut self, cx: &mut Cx, change: impl FnOnce(&mut Ledger)) {
        let mut known = std::mem::take(&mut self.ledger);
        known.stakes.retain(|it| it.ended.is_none());
        self.ledger = cx.saves.update(|it: &mut Ledger| {
            if known.stakes.iter().any(|stake| it.get(stake.id).is_none()) {
                it.wallet = it.wallet.take().or(known.wallet.take());
            }
            it.absorb(known);
            change(it);
        });
    }

    pub fn amend(&mut self, cx: &mut Cx, id: Hash, change: impl FnOnce(&mut Stake)) {
        self.change(cx, |it| _ = it.stakes.iter_mut().find(|it| it.id == id).map(change));
        self.hurry();
    }

    pub fn complain(&mut self, trouble: Trouble) {
        self.trouble = Some((trouble, 0.0));
    }

    pub fn trouble(&self) -> Option<&Trouble> {
        self.trouble.as_ref().map(|it| &it.0)
    }

    pub fn hurry(&mut self) {
        if self.reading.is_none() {
            self.idle = IDLE_PACE;
        }
    }

    pub fn signed_in(&self) -> Option<Address> {
        self.ledger.pass.as_ref().map(|it| it.petition.address)
    }

    pub fn account(&self) -> Option<Address> {
        self.survey.as_ref()?.account
    }

    pub fn funds(&self) -> &[(Bank, Look)] {
        self.survey.as_ref().map_or(&[], |it| &it.funds)
    }

    pub fn funds_in(&self, bank: &Bank) -> Option<Look> {
        self.funds()
            .iter()
            .find(|it| (it.0.chain, it.0.contract) == (bank.chain, bank.contract))
            .map(|it| it.1)
    }

    pub fn stage(&self, id: Hash) -> Option<Stage> {
        self.watches.get(&id).map(|it| it.stage)
    }

    /// The player's own first.
    pub fn paid(&self, stake: &Stake) -> [bool; 2] {
        let joined = self.watches.get(&stake.id).map_or([false; 2], |it| it.sight.head.pot.joined);
        [joined[stake.seat], joined[1 - stake.seat]]
    }

    /// The server has had the opening for long enough.
    pub fn is_stalled(&self, id: Hash) -> bool {
        self.watches.get(&id).is_some_and(|it| it.stalled)
    }

    /// A reorganisation has taken a join away.
    pub fn is_undone(&self, id: Hash) -> bool {
        self.watches.get(&id).is_some_and(|it| it.undone)
    }

    /// In seconds, by the chain's clock if that has been read and otherwise by the player's.
    pub fn time_left(&self, cx: &Cx, stake: &Stake) -> u64 {
        let chain = self
            .watches
            .get(&stake.id)
            .map(|it| it.sight.head.time.saturating_add(it.stale as u64));
        stake.deadline.saturating_sub(chain.unwrap_or(cx.now().as_secs()))
    }

    /// The player could lose this stake by never coming back.
    pub fn is_exposed(&self, stake: &Stake) -> bool {
        let exposed = |it: &Watch| stake.wager.exposes(stake.seat, &it.sight);
        stake.asked && stake.ended.is_none() && self.watches.get(&stake.id).is_none_or(exposed)
    }

    pub fn is_unread(&self, id: Hash) -> bool {
        (self.silent && self.survey.is_some())
            || self.watches.get(&id).is_some_and(|it| it.stale > STALE)
    }

    /// After a sign-in, the server may have lost what it was told.
    pub fn greet(&mut self) {
        self.watches.values_mut().for_each(|it| it.told = false);
    }

    fn pin(&mut self, cx: &mut Cx) {
        let Poll::Ready(file) = cx.fetch(PIN) else { return };
        let read = file.map_or(Ok(None), |bytes| Bank::read(&bytes));
        self.bank = read.unwrap_or_else(|cause| {
            cx.notify(format!("{PIN}: {cause}"));
            None
        });
        if let Some(bank) = &self.bank {
            self.amount =
                self.ledger.amount.filter(|it| bank.allows(*it)).unwrap_or(bank.minimum_stake);
        }
        self.pinned = true;
    }

    fn begin_reading(&mut self, wallet: Wallet) {
        let (stakes, mut banks) = (&self.ledger.stakes, Vec::<Bank>::new());
        for bank in self.bank.iter().chain(stakes.iter().map(|it| &it.bank)) {
            if !banks.iter().any(|it| (it.chain, it.contract) == (bank.chain, bank.contract)) {
                banks.push(bank.clone());
            }
        }
        let now = |it: &Stake| self.funds_in(&it.bank).map_or(0, |it| it.time);
        let lately =
            Vec::from_iter(stakes.iter().filter(|it| {
                it.ended.is_some_and(|end| now(it).saturating_sub(end.at) < AFTERMATH)
            }));
        let one = lately.get(self.readings % lately.len().max(1)).copied();
        let followed = stakes.iter().filter(|it| it.ended.is_none()).chain(one);
        let weary = |it: &Watch| it.stage == Stage::Closed && it.readings >= LOG_TRIES;
        let followed = followed.map(|it| (it.clone(), self.watches.get(&it.id).is_some_and(weary)));
        self.reading = Some(Task::new(wallet.survey(banks, followed.collect())));
        (self.idle, self.readings) = (0.0, self.readings + 1);
    }

    /// Takes in one match's place on the chain. Returns whether it has moved on.
    pub fn watch(&mut self, stake: &Stake, sight: Sight) -> bool {
        let stage = stake.wager.stage(stake.seat, &sight);
        let fresh = Watch {
            stage,
            sight,
            stale: 0.0,
            handed: 0.0,
            readings: 0,
            told: false,
            stalled: false,
            undone: false,
        };
        let Some(before) = self.watches.get_mut(&stake.id) else {
            self.watches.insert(stake.id, fresh);
            return false;
        };
        let (was, is) = (before.sight.head.pot.joined, sight.head.pot.joined);
        if before.stage == stage {
            before.stale *= f32::from(before.sight.head.time == sight.head.time);
            (before.sight, before.readings) = (sight, before.readings.saturating_add(1));
            return was != is;
        }
        *before = Watch { undone: (0..2).any(|seat| was[seat] && !is[seat]), ..fresh };
        self.sent.retain(|(it, _)| it.stake() != Some(stake.id));
        self.trouble = None;
        true
    }

    fn learn(&mut self, cx: &mut Cx, survey: Survey, news: &mut Vec<News>) {
        for &(id, sight, settlement) in &survey.sights {
            let Some(before) = self.ledger.get(id).cloned() else { continue };
            let (moved, joined) = (self.watch(&before, sight), sight.head.pot.joined[before.seat]);
            // A node that lags behind must not bring a finished match back.
            let undone =
                |end: &Ended| sight.sure.time >= end.at && self.stage(id) != Some(Stage::Closed);
            let ended = settlement.map(|settlement| Ended { at: sight.sure.time, settlement });
            let ended = ended.or(before.ended.filter(|it| !undone(it)));
            let deadline = before.wager.deadline(&sight.head.pot);
            let change = |it: &mut Stake| {
                (it.asked, it.called_off) = (it.asked || joined, it.called_off && !joined);
                it.handed |= sight.head.pot.signs[it.seat].is_some();
                (it.deadline, it.ended) = (deadline, ended);
            };
            let mut after = before.clone();
            change(&mut after);
            if after != before {
                self.amend(cx, id, change);
            }
            match settlement {
                Some(_) if !after.called_off => news.push(News::Ended(Box::new(after))),
                _ => news.extend(moved.then_some(News::Progress(id))),
            }
        }
        let emptied = |contract: Address| {
            survey.funds.iter().any(|it| it.0.contract == contract && it.1.credit == Wei::ZERO)
        };
        self.sent.retain(|(it, _)| !matches!(*it, Errand::Withdraw(contract) if emptied(contract)));
        self.survey = Some(survey);
    }

    /// Gives the server the opening of each match whose joins are both confirmed, and has the
    /// wallet reveal it when the server is slow.
    fn hand_over(&mut self, cx: &mut Cx, line: &mut Line, held: Option<Hash>, seconds: f32) {
        let funded = |it: &&Stake| {
            it.ended.is_none() && self.stage(it.id) == Some(Stage::Funded) && Some(it.id) != held
        };
        for stake in Vec::from_iter(self.ledger.stakes.iter().filter(funded).cloned()) {
            let (id, online, urgent) =
                (stake.id, line.state == State::Online, self.time_left(cx, &stake) < URGENT);
            if !stake.handed {
                self.amend(cx, id, |it| it.handed = true);
            }
            let Some(watch) = self.watches.get_mut(&id) else { continue };
            if online && !std::mem::replace(&mut watch.told, true) {
                line.send(&Request::Reveal { id, opening: stake.opening });
            }
            watch.handed += seconds;
            let wait = stake.bank.relay_seconds as f32 / if online { 1.0 } else { 3.0 };
            let first =
                (urgent || watch.handed > wait) && !std::mem::replace(&mut watch.stalled, true);
            if first || self.retries.extract_if(.., |it| it.0 == id && it.1 <= 0.0).count() > 0 {
                self.run(cx, Errand::Reveal(id));
            }
        }
    }

    /// `held` is the match whose suspense is on screen.
    pub fn advance(
        &mut self,
        cx: &mut Cx,
        line: &mut Line,
        held: Option<Hash>,
        seconds: f32,
    ) -> Vec<News> {
        if !self.pinned {
            self.pin(cx);
        }
        let mut news = Vec::new();
        self.trouble.iter_mut().for_each(|(_, age)| *age += seconds);
        self.trouble.take_if(|(_, age)| *age > TROUBLE_SHOWN);
        let Some(wallet) = self.wallet(cx).filter(|_| self.pinned) else { return news };
        let waker = Waker::from(Arc::new(Repaint(cx.gui.ctx().clone())));
        self.attend(cx, &waker, seconds);
        self.idle += seconds;
        self.watches.values_mut().for_each(|it| it.stale += seconds);
        let busy = self.ledger.stakes.iter().any(Stake::is_open);
        if self.reading.is_none() && self.idle >= if busy { BUSY_PACE } else { IDLE_PACE } {
            self.begin_reading(wallet);
        }
        let late = (self.idle > PATIENCE).then_some(Err(Trouble::Silent));
        if let Some(answer) = self.reading.as_mut().and_then(|it| it.poll(&waker).or(late)) {
            (self.reading, self.idle, self.silent) = (None, 0.0, answer.is_err());
            answer.into_iter().for_each(|survey| self.learn(cx, survey, &mut news));
        }
        self.hand_over(cx, line, held, seconds);
        news
    }
}
