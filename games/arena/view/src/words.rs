//! The words for what the rules name, and addresses as they are shown.

use arena_rules::protocol::Denial;
use arena_rules::stakes::{Stage, Wei};
use arena_rules::{AI, Address, Bytes, Hash, Reason, Sign};
use egui::Color32;
use quintette_shell::{Cx, Msg};
use quintette_sim::Outcome;

use crate::look;
use crate::stakes::{Purse, Stake};

/// Its first and last digits.
pub fn short<const N: usize>(bytes: Bytes<N>) -> String {
    let [first, second, third, fourth] = [0, 1, N - 2, N - 1].map(|nth| bytes.0[nth]);
    format!("0x{first:02X}{second:02X}…{third:02X}{fourth:02X}")
}

/// The AI is always called that.
pub fn player(cx: &Cx, address: Address) -> String {
    if address == AI { cx.text.get(Msg("arena-ai")) } else { short(address) }
}

pub fn sign(sign: Sign) -> Msg {
    match sign {
        Sign::Rock => Msg("arena-rock"),
        Sign::Paper => Msg("arena-paper"),
        Sign::Scissors => Msg("arena-scissors"),
    }
}

/// What it does to its prey.
pub fn blow(sign: Sign) -> Msg {
    match sign {
        Sign::Rock => Msg("arena-rock-wins"),
        Sign::Paper => Msg("arena-paper-wins"),
        Sign::Scissors => Msg("arena-scissors-wins"),
    }
}

pub fn outcome(outcome: Option<Outcome>) -> Msg {
    match outcome {
        Some(Outcome::Won) => Msg("arena-won"),
        Some(Outcome::Lost) => Msg("arena-lost"),
        Some(Outcome::Draw) => Msg("arena-draw"),
        None => Msg("arena-void"),
    }
}

/// `signs` has the player's own first.
pub fn reason(reason: Reason, outcome: Option<Outcome>, signs: [Option<Sign>; 2]) -> Msg {
    let Some(outcome) = outcome else {
        return match reason {
            Reason::Interrupted => Msg("arena-interrupted"),
            Reason::NoJoin => Msg("arena-no-join"),
            _ => Msg("arena-both-silent"),
        };
    };
    let lost = outcome == Outcome::Lost;
    let [theirs, own] = match (reason, signs[usize::from(lost)]) {
        (Reason::Signs, Some(sign)) if outcome != Outcome::Draw => return blow(sign),
        (Reason::Signs | Reason::Interrupted | Reason::NoJoin, _) => return Msg("arena-same-sign"),
        (Reason::NoCommitment, _) => {
            [Msg("arena-they-did-not-choose"), Msg("arena-you-did-not-choose")]
        }
        (Reason::NoOpening, _) => {
            [Msg("arena-they-did-not-reveal"), Msg("arena-you-did-not-reveal")]
        }
        (Reason::Resigned, _) => [Msg("arena-they-left"), Msg("arena-you-left")],
    };
    if lost { own } else { theirs }
}

/// Nothing for a refusal that a snapshot already answers.
pub fn denial(denial: Denial) -> Option<Msg> {
    match denial {
        Denial::NoSuchTable => Some(Msg("arena-no-such-table")),
        Denial::OwnTable => Some(Msg("arena-own-table")),
        Denial::HostAway => Some(Msg("arena-host-away")),
        Denial::OpponentGone => Some(Msg("arena-rival-gone")),
        Denial::ShuttingDown => Some(Msg("arena-restarting")),
        Denial::NoChain | Denial::BadStake => Some(Msg("arena-no-chain")),
        Denial::NoWallet => Some(Msg("arena-pass-refused")),
        Denial::InMatch | Denial::Foul(_) => None,
    }
}

pub fn ether(cx: &Cx, amount: Wei) -> String {
    let number = amount.to_string().replace('.', &cx.text.get(Msg("arena-point")));
    cx.text.with(Msg("arena-ether"), [("amount", number.into())])
}

pub fn credit(cx: &Cx, amount: Wei) -> String {
    cx.text.with(Msg("arena-to-withdraw"), [("amount", ether(cx, amount).into())])
}

pub fn transaction(cx: &Cx, hash: Hash) -> String {
    cx.text.with(Msg("arena-transaction"), [("hash", short(hash).into())])
}

pub fn time_left(cx: &Cx, purse: &Purse, stake: &Stake) -> String {
    let seconds = purse.time_left(cx, stake);
    let message = match purse.stage(stake.id) {
        Some(Stage::Unpaid | Stage::Alone) => Msg("arena-time-to-pay"),
        _ => Msg("arena-time-left"),
    };
    let time = match [seconds / 3600, seconds / 60 % 60, seconds % 60] {
        [0, minutes, seconds] => format!("{minutes}:{seconds:02}"),
        [hours, minutes, seconds] => format!("{hours}:{minutes:02}:{seconds:02}"),
    };
    cx.text.with(message, [("time", time.into())])
}

/// What a staked match has gained or lost, gas aside.
pub fn net(cx: &Cx, stake: &Stake) -> (String, Color32) {
    let Some(ended) = stake.ended.filter(|it| it.settlement.joined[stake.seat]) else {
        return (cx.text.get(Msg("arena-nothing-staked")), look::SOFT);
    };
    let (amount, signals) = (stake.wager.terms.stake, cx.gui.signals());
    match ended.settlement.ending().verdict.winner() {
        Some(seat) if seat == stake.seat => {
            (format!("+{}", ether(cx, amount.gain())), signals.good)
        }
        Some(_) => (format!("–{}", ether(cx, amount)), signals.bad),
        None => (
            cx.text.with(Msg("arena-refunded"), [("amount", ether(cx, amount).into())]),
            look::GOLD,
        ),
    }
}
