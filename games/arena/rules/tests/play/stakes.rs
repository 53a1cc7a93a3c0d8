use arena_rules::stakes::{
    Bank, Log, Look, Pass, Petition, Pot, Settlement, Sight, Stage, WITHDRAW, Wager, Wei, look,
};
use arena_rules::{Ending, Event, Hash, Input, Phase, Reason, SecretKey, Setup, Snapshot, Verdict};
use quintette_sim::{AnyEngine, Engine, Outcome, Random, Session};
use serde_json::{Value, json};

use super::*;

const NONCE: Hash = Bytes([0x44; 32]);
const OPENINGS: [Opening; 2] =
    [Opening { sign: Sign::Paper, nonce: NONCE }, Opening { sign: Sign::Scissors, nonce: NONCE }];

fn wager() -> Wager {
    let terms = Terms {
        stake: Wei(10u128.pow(15)),
        chain: 31337,
        contract: Bytes([0x55; 20]),
        ..referee().snapshot(0).terms
    };
    Wager {
        terms,
        commitments: [0, 1].map(|it| OPENINGS[it].commitment(terms.id(), terms.players[it])),
    }
}

fn vectors() -> Value {
    serde_json::from_str(include_str!("../../../contract/test/vectors.json")).unwrap()
}

fn bank(change: Value) -> Result<Option<Bank>, String> {
    let mut file = json!({ "chain": 31337, "network": "Local", "contract": wager().terms.contract, "confirmations": 2 });
    change.as_object().unwrap().iter().for_each(|(key, value)| file[key] = value.clone());
    Bank::read(file.to_string().as_bytes())
}

#[test]
fn hashes_and_calls_are_those_that_the_contract_is_held_to() {
    let (wager, vectors) = (wager(), vectors());
    let made = [
        ("id", wager.terms.id().to_string()),
        ("paper", wager.commitments[0].to_string()),
        ("scissors", wager.commitments[1].to_string()),
        ("key", wager.key().to_string()),
        ("join", wager.join()),
        ("reveal", wager.reveal(1, OPENINGS[1])),
        ("settle", wager.settle(OPENINGS)),
        ("expire", wager.expire()),
        ("withdraw", WITHDRAW.to_owned()),
        ("look", look(wager.key(), ANN)),
    ];
    made.into_iter().for_each(|(name, made)| assert_eq!(vectors[name], made, "{name}"));
}

#[test]
fn logs_add_only_nonces_that_open_and_a_result_needs_none() {
    let (wager, vectors) = (wager(), vectors());
    let log = |event: &str, nonce: Hash| Log {
        topics: vec![serde_json::from_value(vectors[event].clone()).unwrap(), wager.key()],
        data: format!("0x{:0128}{}", 0, &nonce.to_string()[2..]),
        transaction_hash: Bytes([9; 32]),
    };
    let pot = Pot { joined: [true; 2], signs: OPENINGS.map(|it| Some(it.sign)), ..Pot::default() };
    let bare = Settlement::of(&wager, pot, &[log("opened", Hash::ZERO)]);
    assert_eq!(
        (bare.ending().verdict, bare.nonces, bare.transaction),
        (Verdict::Second, [None; 2], None)
    );
    let full = Settlement::of(&wager, pot, &[log("opened", NONCE), log("closed", NONCE)]);
    assert_eq!(
        (full.ending().openings, full.transaction),
        (OPENINGS.map(Some), Some(Bytes([9; 32])))
    );
    assert_eq!([Look::read("0x"), Look::read(&"f".repeat(704))], [None; 2]);
}

#[test]
fn amounts_are_read_with_a_point_or_a_comma_and_never_rounded() {
    for typed in ["0,001", "0.001", " .001 ", "00.0010"] {
        assert_eq!(typed.parse(), Ok(Wei(10u128.pow(15))), "{typed}");
    }
    let huge = "9".repeat(21);
    for typed in
        ["", ".", "1.2.3", "1,000.5", "-1", "+1", "1e3", "0.0000000000000000001", "١", &huge]
    {
        assert!(typed.parse::<Wei>().is_err(), "{typed}");
    }
    let mut random = Random::new(1);
    for digits in (0..2000).map(|it| it % 30) {
        let stake = Wei((0..digits).fold(0, |sum, _| 10 * sum + u128::from(random.below(10))));
        assert_eq!(stake.to_string().parse(), Ok(stake));
        assert_eq!(
            (stake.fee().0, stake.prize().0),
            (stake.0 * 6 / 100, 2 * stake.0 - stake.fee().0)
        );
    }
    assert_eq!([Wei::ZERO, Wei(10u128.pow(19))].map(|it| it.to_string()), ["0", "10"]);
}

#[test]
fn a_bank_holds_only_terms_for_its_own_contract_and_names_what_is_wrong_with_its_file() {
    let (pinned, terms) = (bank(json!({})).unwrap().unwrap(), wager().terms);
    assert!(pinned.holds(&terms));
    let others = [
        Terms { chain: 1, ..terms },
        Terms { contract: BOB, ..terms },
        Terms { stake: Wei(1), ..terms },
    ];
    assert!(!others.iter().any(|it| pinned.holds(it)));
    assert_eq!(Bank::read(b"\xef\xbb\xbfnull\r\n"), Ok(None));
    for (key, value) in [
        ("confirmations", json!(0)),
        ("join_seconds", json!(601)),
        ("explorer", json!("javascript:")),
        ("chian", json!(1)),
    ] {
        assert!(bank(json!({ key: value })).unwrap_err().contains(key));
    }
    let step = |stake: &str, up| pinned.step(stake.parse().unwrap(), up).to_string();
    assert_eq!(
        [step("0.001", false), step("0.003", true), step("0.01", false)],
        ["0.001", "0.005", "0.005"]
    );
}

#[test]
fn an_opening_may_leave_only_while_both_joins_are_confirmed_and_still_there() {
    let (wager, early) = (wager(), wager().terms.join_deadline);
    let at = |time: u64, joined: [bool; 2], shown: bool, closed: u64| {
        let signs = [shown.then_some(Sign::Paper), None];
        let pot = Pot { joined, signs, closed, reveal_deadline: early + 1000, ..Pot::default() };
        Look { pot, time, ..Look::default() }
    };
    let [nobody, own, other, both] =
        [[false; 2], [true, false], [false, true], [true; 2]].map(|it| at(early, it, false, 0));
    let (shown, closed) = (at(early + 1, [true; 2], true, 0), at(early, [true; 2], true, 7));
    let stages = [
        (other, nobody, Stage::Unpaid),
        (own, own, Stage::Alone),
        (both, own, Stage::Confirming),
        (both, both, Stage::Funded),
        (own, both, Stage::Alone),
        (other, both, Stage::Unpaid),
        (at(early + 1000, [true; 2], false, 0), both, Stage::Funded),
        (shown, both, Stage::Showing),
        (shown, shown, Stage::Shown),
        (closed, shown, Stage::Closing),
        (both, closed, Stage::Funded),
        (closed, closed, Stage::Closed),
        (at(early + 1, [true, false], false, 0), own, Stage::Overdue),
        (at(early + 1001, [true; 2], true, 0), shown, Stage::Overdue),
        (at(early + 1, [false, true], false, 0), other, Stage::Closing),
        (at(early + 2, [false; 2], false, 0), at(early + 1, [false; 2], false, 0), Stage::Closed),
    ];
    for (nth, (head, sure, stage)) in stages.into_iter().enumerate() {
        assert_eq!(wager.stage(0, &Sight { head, sure }), stage, "{nth}");
    }
    let exposed = [both, shown, closed].map(|sure| wager.exposes(0, &Sight { head: closed, sure }));
    assert_eq!(exposed, [true, false, false]);
}

#[test]
fn a_staked_match_takes_its_result_from_the_chain_whatever_the_server_says() {
    let snapshot = Box::new(wager().snapshot());
    let mut duel =
        Session::<Duel>::start(&PACE, Setup::Online { player: ANN, snapshot }, 0).unwrap();
    let ending = Ending { verdict: Verdict::First, reason: Reason::Resigned, openings: [None; 2] };
    let claim = Snapshot { ending: Some(ending), ..wager().snapshot() };
    duel.apply(Input::Hear(Box::new(claim))).unwrap();
    assert!(duel.seen().phase == Phase::Joining && !duel.is_running());
    assert!(duel.apply(Input::Reveal(OPENINGS[0])).is_err() && duel.apply(Input::Resign).is_err());

    for funded in [true, false, true] {
        duel.apply(Input::Funded(funded)).unwrap();
        assert_eq!(duel.seen().phase, if funded { Phase::Suspense } else { Phase::Joining });
    }
    (0..240).for_each(|_| duel.tick());
    duel.apply(Input::Reveal(OPENINGS[0])).unwrap();
    assert!(!duel.take_events().iter().any(|it| matches!(it, Event::Send(_))));
    assert!(duel.apply(Input::Void).is_err());
    let signs = OPENINGS.map(|it| Some(it.sign));
    let settled =
        Settlement { joined: [true; 2], signs, nonces: [Some(NONCE); 2], transaction: None };
    let forged = Settlement { signs: [signs[0], Some(Sign::Rock)], ..settled };
    assert!(duel.apply(Input::Settled(Box::new(forged))).is_err());
    duel.apply(Input::Settled(Box::new(settled))).unwrap();
    let receipt = Engine::<Duel>::NEW.verify(duel.recording().to_json().as_bytes()).unwrap();
    assert_eq!(
        (receipt.outcome, &receipt.figures["stake"]),
        (Some(Outcome::Lost), &json!("1000000000000000"))
    );
}

/// The signature is that of Python's `siwe` and `eth-account`.
#[test]
fn a_pass_is_an_eip_4361_message_that_admits_one_guest_to_one_server_for_a_week() {
    let (key, leap_day) = (SecretKey::new(Bytes([7; 32])).unwrap(), 1_835_481_547);
    let petition = Petition {
        address: key.address(),
        secure: true,
        domain: "arena.example".to_owned(),
        chain: 31337,
        nonce: Bytes([8; 32]),
        issued_at: leap_day,
    };
    let pass = Pass { signature: key.sign(&petition.text(ANN)), petition };
    assert_eq!(
        pass.signature.to_string(),
        "0xd5ec8f6cef1f2f7ec7be1389fc1101742770f5dde0fc51ab8bbce074b91c0b9a76b3a461e5ab459e85e6f8a06ece27e1053bf81320db3704a69ddc36341f7e5a1b"
    );
    let week = leap_day + 7 * 86_400;
    assert!(pass.admits(ANN, "arena.example", 31337, week - 1));
    assert!(!pass.admits(BOB, "arena.example", 31337, leap_day));
    assert!(!pass.admits(ANN, "other.example", 31337, leap_day));
    assert!(!pass.admits(ANN, "arena.example", 1, leap_day));
    assert!(![leap_day - 61, week].iter().any(|now| pass.admits(
        ANN,
        "arena.example",
        31337,
        *now
    )));
}
