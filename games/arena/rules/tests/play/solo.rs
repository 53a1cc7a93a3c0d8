use arena_rules::{AI, Input, Phase, Reason, Setup};
use quintette_sim::{AnyEngine, Content, Engine, Outcome, Session};

use super::*;

fn result(policy: &str, seed: u64) -> quintette_sim::Summary {
    Engine::<Duel>::NEW.run_bot(PACE.files(), "ai", policy, seed).unwrap().summary
}

#[test]
fn over_many_seeds_best_wins_loses_and_draws_about_a_third_each() {
    let outcomes = Vec::from_iter((0..900).map(|seed| result("best", seed).outcome));
    for outcome in [Outcome::Won, Outcome::Lost, Outcome::Draw] {
        let count = outcomes.iter().filter(|it| **it == Some(outcome)).count();
        assert!((255..345).contains(&count), "{outcome:?}: {count}");
    }
}

#[test]
fn not_choosing_and_not_revealing_both_lose_on_time_and_the_ai_still_shows_its_sign() {
    for (policy, reason, seconds) in
        [("idle", "no-commitment", 30..=30), ("mute", "no-opening", 21..=23)]
    {
        let result = result(policy, 4);
        assert_eq!(
            (result.outcome, &result.figures["reason"]),
            (Some(Outcome::Lost), &reason.into())
        );
        assert!(seconds.contains(&(result.ticks / 60)), "{result:?}");
        assert!(
            result.figures["openings"][0].is_null()
                && result.figures["openings"][1]["move"].is_string()
        );
    }
}

#[test]
fn the_ai_commits_within_one_to_three_seconds_to_a_sign_that_owes_nothing_to_the_players() {
    let mut delays = Vec::new();
    for seed in 0..40 {
        let signs = Sign::ALL.map(|sign| {
            let mut session =
                Session::<Duel>::start(&PACE, Setup::Ai { player: ANN }, seed).unwrap();
            assert_eq!((session.seen().players[1], session.seen().against_ai), (AI, true));
            session.apply(Input::Commit(opening(sign).commitment(session.seen().id, ANN))).unwrap();
            while session.seen().phase == Phase::Waiting {
                session.tick();
            }
            let locked = session.ticks();
            while session.apply(Input::Reveal(opening(sign))).is_err() {
                assert_eq!(session.seen().signs, [None; 2]);
                session.tick();
            }
            assert_eq!(
                (session.ticks() - locked, session.seen().reason),
                (240, Some(Reason::Signs))
            );
            delays.push(locked);
            session.seen().signs[1]
        });
        assert_eq!(signs, [signs[0]; 3]);
    }
    delays.sort();
    assert!((60..75).contains(&delays[0]) && (165..=181).contains(&delays[119]), "{delays:?}");
}

#[test]
fn the_ais_address_is_the_one_in_its_brief() {
    assert_eq!("0xA1A1A1A1A1A1A1A1A1A1A1A1A1A1A1A1A1A1A1A1".parse(), Ok(AI));
}

#[test]
fn a_pace_that_nobody_could_keep_is_refused_with_its_line() {
    for (from, to, line) in [
        ("reveal: 20", "reveal: 5", 4),
        ("[1, 3]", "[1, 25]", 7),
        ("choose: 30", "choose: .nan", 2),
    ] {
        let mut files = PACE.files().clone();
        files.insert("game.yaml", &PACE.files().get("game.yaml").unwrap().replace(from, to));
        assert_eq!(Pace::load(&files).unwrap_err().line, Some(line), "{to}");
    }
}
