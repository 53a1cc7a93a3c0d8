//! Reads every open wager in each new block, and does what is due. It trusts nothing that it read
//! in an earlier block, so a restart, an outage and a reorganisation are all the same to it.

use std::collections::HashMap;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use arena_rules::Hash;
use arena_rules::stakes::{Look, Settlement, look};
use serde_json::{Value, json};
use tokio::sync::mpsc::UnboundedSender;

use super::relayer::Relayer;
use super::rpc::quantity;
use super::{Case, Chain, Report, Spent};
use crate::unix_seconds;

const POLL: Duration = Duration::from_millis(500);
/// A match is followed for this many blocks after its end, beyond the confirmations.
const BURIED_BLOCKS: u64 = 64;
/// One that nobody has joined is followed for this long after its deadline.
const BURIED_SECONDS: u64 = 900;

struct Teller {
    chain: Chain,
    relayer: Relayer,
    reports: UnboundedSender<Report>,
    checked: bool,
    /// The hash of the block that `looks` are of, and when it was first seen.
    head: (Value, Instant),
    looks: HashMap<Hash, Look>,
    /// Since when an opening of each has been held.
    held: HashMap<Hash, Instant>,
    /// The last trouble that was logged, which is not logged again while it lasts.
    trouble: Option<String>,
}

/// The call that moves a match on. A lone opening waits a little for the other, to save gas.
fn due(case: &Case, Look { pot, time, .. }: &Look, waited: bool) -> Option<String> {
    if pot.closed != 0 || pot.joined == [false; 2] {
        return None;
    } else if *time > case.wager.deadline(pot) {
        return Some(case.wager.expire());
    } else if pot.joined != [true; 2] {
        return None;
    }
    let unshown = |seat: usize| case.openings[seat].filter(|_| pot.signs[seat].is_none());
    match [0, 1].map(unshown) {
        [Some(first), Some(second)] => Some(case.wager.settle([first, second])),
        _ if !waited && pot.signs == [None; 2] => None,
        _ => (0..2).find_map(|seat| Some(case.wager.reveal(seat, unshown(seat)?))),
    }
}

impl Teller {
    fn look(&mut self, case: &Case, block: &str) -> Result<Look> {
        let id = case.wager.terms.id();
        if let Some(known) = self.looks.get(&id) {
            return Ok(*known);
        }
        let data = look(case.wager.key(), case.wager.terms.players[0]);
        let answer = self.chain.rpc.read(self.chain.bank.contract, &data, block)?;
        let found = Look::read(&answer).context("the contract's answer makes no sense")?;
        if found.pot.joined != [false; 2] {
            _ = self.reports.send(Report::Paid(id));
        }
        Ok(*self.looks.entry(id).or_insert(found))
    }

    /// Fails if the chain cannot be read. Returns whether all that was due could be sent.
    fn round(&mut self, cases: &[Case]) -> Result<Result<()>> {
        if let Some(mismatch) = if self.checked { None } else { self.chain.mismatch()? } {
            bail!(mismatch);
        }
        self.checked = true;
        let head = self.chain.rpc.call("eth_getBlockByNumber", json!(["latest", false]))?;
        let field = |name: &str| Ok::<_, anyhow::Error>(u64::try_from(quantity(&head[name])?)?);
        let (number, time) = (field("number")?, field("timestamp")?);
        let (block, mut sending) = (format!("{number:#x}"), Ok(()));
        if head["hash"] != self.head.0 {
            self.relayer.catch_up(&block, quantity(&head["baseFeePerGas"])?)?;
            self.head = (head["hash"].clone(), Instant::now());
            self.looks.clear();
        }
        // A chain that mines on demand may have no recent block.
        let now = time.saturating_add(self.head.1.elapsed().as_secs()).max(unix_seconds());
        _ = self.reports.send(Report::Time(Some(now)));

        let patience = Duration::from_secs(self.chain.bank.relay_seconds.into()) / 3;
        for case in cases {
            let (id, look) = (case.wager.terms.id(), self.look(case, &block)?);
            let pot = look.pot;
            let waited = case.openings != [None; 2]
                && self.held.entry(id).or_insert_with(Instant::now).elapsed() >= patience;
            let depth = number.saturating_sub(pot.closed);
            let buried = pot.closed != 0 && depth >= self.chain.bank.confirmations + BURIED_BLOCKS;
            let unused =
                pot.joined == [false; 2] && time > case.wager.deadline(&pot) + BURIED_SECONDS;
            if buried || unused {
                let verdict = Settlement::of(&case.wager, pot, &[]).ending().verdict;
                _ = self.reports.send(Report::Retired(id, buried.then_some(verdict)));
                self.held.remove(&id);
            } else if let Some(call) =
                due(case, &look, waited).filter(|_| !self.relayer.is_busy_with(id))
            {
                sending = sending.and_then(|()| self.relayer.take(id, &call, &block));
            }
        }
        Ok(self.relayer.offer().and(sending))
    }

    fn work(mut self, inbox: mpsc::Receiver<Vec<Case>>) {
        let mut cases = Vec::new();
        loop {
            let before = self.relayer.spent.wei;
            let outcome = self.round(&cases).unwrap_or_else(|error| {
                _ = self.reports.send(Report::Time(None));
                Err(error)
            });
            if self.relayer.spent.wei != before {
                _ = self.reports.send(Report::Spent(self.relayer.spent));
            }
            let trouble = outcome.err().map(|error| format!("{error:#}"));
            if let Some(cause) = trouble.as_ref().filter(|_| trouble != self.trouble) {
                tracing::warn!(cause, "trouble with the chain");
            }
            self.trouble = trouble;
            match inbox.recv_timeout(POLL) {
                Ok(first) => cases = inbox.try_iter().last().unwrap_or(first),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }
}

/// Takes the whole list of cases whenever it changes, and stops when the sender is dropped.
pub fn follow(
    chain: Chain,
    spent: Spent,
    reports: UnboundedSender<Report>,
) -> mpsc::Sender<Vec<Case>> {
    let ((cases, inbox), (looks, held)) = (mpsc::channel(), Default::default());
    let (relayer, head) = (Relayer::new(chain.clone(), spent), (Value::Null, Instant::now()));
    let teller =
        Teller { chain, relayer, reports, checked: false, head, looks, held, trouble: None };
    std::thread::spawn(move || teller.work(inbox));
    cases
}
