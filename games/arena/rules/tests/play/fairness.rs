use arena_rules::{
    AI, Ending, Event, Foul, Input, Lie, Phase, Reason, Refusal, Setup, Snapshot, Verdict,
};
use quintette_sim::{AnyEngine, Engine, Outcome, Session};

use super::*;

fn locked(first: Sign, second: Sign) -> Referee {
    let mut referee = referee();
    commit(&mut referee, ANN, first);
    commit(&mut referee, BOB, second);
    referee
}

fn played(first: Sign, second: Sign) -> Snapshot {
    let mut referee = locked(first, second);
    referee.reveal(BOB, opening(second), 0).unwrap();
    assert_eq!(
        referee.snapshot(0),
        locked(first, second).snapshot(0),
        "a lone opening is kept from both"
    );
    referee.reveal(ANN, opening(first), 0).unwrap();
    referee.snapshot(0)
}

fn at_deadline(mut referee: Referee, ms: u64) -> (Verdict, Reason) {
    assert!(!referee.expire(ms - 1) && referee.expire(ms));
    let snapshot = referee.snapshot(ms);
    assert_eq!(snapshot.check(), Ok(()));
    snapshot.ending.map(|it| (it.verdict, it.reason)).unwrap()
}

fn client(snapshot: Snapshot) -> Result<Session<Duel>, Refusal> {
    Session::start(&PACE, Setup::Online { player: ANN, snapshot: Box::new(snapshot) }, 0)
}

#[test]
fn each_sign_beats_one_loses_to_one_and_draws_with_itself() {
    use Verdict::*;
    let verdicts = Sign::ALL
        .map(|first| Sign::ALL.map(|second| played(first, second).ending.unwrap().verdict));
    assert_eq!(verdicts, [[Draw, Second, First], [First, Draw, Second], [Second, First, Draw]]);
}

#[test]
fn a_copied_commitment_cannot_be_opened_even_with_its_secret() {
    let mut referee = referee();
    commit(&mut referee, ANN, Sign::Rock);
    referee.commit(BOB, referee.snapshot(0).commitments[0].unwrap(), 0).unwrap();
    referee.reveal(ANN, opening(Sign::Rock), 0).unwrap();
    assert_eq!(referee.reveal(BOB, opening(Sign::Rock), 0), Err(Foul::FalseOpening));
    assert_eq!(at_deadline(referee, 20_000), (Verdict::First, Reason::NoOpening));
}

#[test]
fn the_referee_refuses_early_false_changed_late_and_foreign_moves() {
    let mut referee = referee();
    commit(&mut referee, ANN, Sign::Rock);
    commit(&mut referee, ANN, Sign::Rock);
    assert_eq!(referee.reveal(ANN, opening(Sign::Rock), 0), Err(Foul::TooEarly));
    assert_eq!(referee.commit(ANN, Bytes([1; 32]), 0), Err(Foul::AlreadyCommitted));
    assert_eq!(referee.commit(AI, Bytes([1; 32]), 0), Err(Foul::NoSuchMatch));
    assert_eq!(referee.commit(BOB, Bytes([1; 32]), 30_000), Err(Foul::NoSuchMatch));
    commit(&mut referee, BOB, Sign::Paper);
    let other_sign = Opening { sign: Sign::Scissors, ..opening(Sign::Rock) };
    assert_eq!(referee.reveal(ANN, other_sign, 0), Err(Foul::FalseOpening));
    assert_eq!(referee.reveal(ANN, opening(Sign::Rock), 20_000), Err(Foul::NoSuchMatch));
}

#[test]
fn silence_loses_in_each_phase_and_that_of_both_voids_the_match() {
    assert_eq!(at_deadline(referee(), 30_000), (Verdict::Void, Reason::NoCommitment));
    let mut alone = referee();
    commit(&mut alone, BOB, Sign::Rock);
    assert_eq!(at_deadline(alone, 30_000), (Verdict::Second, Reason::NoCommitment));
    let mut both = locked(Sign::Paper, Sign::Rock);
    assert_eq!(at_deadline(both.clone(), 20_000), (Verdict::Void, Reason::NoOpening));
    both.reveal(BOB, opening(Sign::Rock), 0).unwrap();
    assert_eq!(at_deadline(both, 20_000), (Verdict::Second, Reason::NoOpening));
}

#[test]
fn a_client_reveals_only_once_it_holds_the_other_commitment_and_its_recording_has_no_secret_before()
{
    let (mut session, secret) = (client(referee().snapshot(0)).unwrap(), opening(Sign::Paper));
    session.apply(Input::Commit(secret.commitment(session.seen().id, ANN))).unwrap();
    (0..600).for_each(|_| session.tick());
    assert_eq!(session.apply(Input::Reveal(secret)), Err(Refusal::Untimely));
    session.apply(Input::Hear(Box::new(locked(Sign::Paper, Sign::Rock).snapshot(0)))).unwrap();
    (0..240).for_each(|_| session.tick());
    let text = session.recording().to_json();
    assert!(!text.contains(&secret.nonce.to_string()) && !text.contains("paper"));
    session.take_events();
    session.apply(Input::Reveal(secret)).unwrap();
    assert!(matches!(session.take_events()[..], [Event::Send(_)]));
    session.apply(Input::Hear(Box::new(played(Sign::Paper, Sign::Rock)))).unwrap();

    let (receipt, engine) = (session.recording().to_json(), Engine::<Duel>::NEW);
    assert_eq!(engine.verify(receipt.as_bytes()).unwrap().outcome, Some(Outcome::Won));
    let forged = engine.verify(receipt.replace("\"rock\"", "\"scissors\"").as_bytes());
    assert!(forged.unwrap_err().to_string().contains("does not open its commitment"));
}

#[test]
fn a_client_catches_each_lie_about_a_result() {
    let honest = played(Sign::Paper, Sign::Rock);
    let Ending { openings: [own, other], .. } = honest.ending.unwrap();
    let ended = |verdict, reason, openings| Snapshot {
        ending: Some(Ending { verdict, reason, openings }),
        ..honest
    };
    let mut elsewhere = honest;
    elsewhere.terms.salt = Bytes([9; 32]);
    let lies = [
        (ended(Verdict::Second, Reason::Signs, [own, other]), Lie::Verdict),
        (ended(Verdict::Second, Reason::Signs, [own, Some(opening(Sign::Scissors))]), Lie::Opening),
        (ended(Verdict::Second, Reason::Signs, [own, None]), Lie::Verdict),
        (ended(Verdict::Second, Reason::NoOpening, [own, other]), Lie::Verdict),
        (ended(Verdict::Second, Reason::NoCommitment, [None; 2]), Lie::Verdict),
        (played(Sign::Paper, Sign::Scissors), Lie::Commitment),
        (played(Sign::Scissors, Sign::Rock), Lie::Commitment),
        (elsewhere, Lie::Id),
    ];
    for (snapshot, lie) in lies {
        let mut session = client(locked(Sign::Paper, Sign::Rock).snapshot(0)).unwrap();
        assert_eq!(session.apply(Input::Hear(Box::new(snapshot))), Err(lie.into()));
        assert_eq!(session.outcome(), None);
    }
}

#[test]
fn a_client_refuses_a_match_that_is_not_its_own_has_a_stake_on_no_chain_or_passes_someone_off_as_the_ai()
 {
    let terms = referee().snapshot(0).terms;
    let odd = [[BOB, AI], [ANN, ANN], [ANN, AI]].map(|players| Terms { players, ..terms });
    for terms in odd.into_iter().chain([Terms { stake: arena_rules::stakes::Wei(1), ..terms }]) {
        assert_eq!(
            client(Referee::new(terms, PACE.limits, 0).snapshot(0)).err(),
            Some(Refusal::Terms)
        );
    }
}

#[test]
fn a_client_that_returns_just_before_the_deadline_skips_the_suspense() {
    let referee = locked(Sign::Paper, Sign::Rock);
    assert_eq!(client(referee.snapshot(1000)).unwrap().seen().phase, Phase::Suspense);
    assert_eq!(client(referee.snapshot(18_000)).unwrap().seen().phase, Phase::Opening);
}
