use quintette_sim::{Outcome, Session};
use rescue_rules::{Direction, Event, Input, Mission, Point, Refusal, Setup, Target};

use crate::{city, files, play_best, start, tiny, walk};

const TWO: &str = "{name: A, at: [260, 805]}, {name: B, at: [260, 900]}";

#[test]
fn papa_walks_250_pixels_a_second_and_no_faster_on_a_diagonal() {
    let covered = |direction: Direction| {
        let mut session = start(tiny(0, TWO, ""), 1);
        let from = session.seen().papa;
        walk(&mut session, direction, 30);
        (session.seen().papa.distance_squared(from) as f64).sqrt() / 30.0
    };
    for direction in Direction::ALL {
        assert!((248.0..=250.0).contains(&covered(direction)), "{direction:?}");
    }
    assert_eq!(covered(Direction::E), 250.0);
}

#[test]
fn buildings_and_danger_zones_block_him() {
    for kind in ["houses", "shops", "hospital", "tents", "garden", "danger"] {
        let wall = format!("{{kind: {kind}, rect: [200, 700, 120, 50]}}");
        let mut session = start(tiny(0, TWO, &wall), 1);
        walk(&mut session, Direction::S, 120);
        assert_eq!(session.seen().papa, Point::at_pixel(260, 685), "{kind}");
    }
}

#[test]
fn a_rescue_needs_less_than_85_pixels_and_scores_100() {
    let mut session = start(tiny(0, TWO, ""), 1);
    walk(&mut session, Direction::S, 24);
    assert_eq!(session.seen().papa, Point::at_pixel(260, 720));
    assert_eq!(session.seen().in_reach, None);
    assert_eq!(session.apply(Input::Help), Err(Refusal::NobodyNear));

    session.tick();
    assert_eq!(session.seen().in_reach, Some(Target::Victim(0)));
    session.apply(Input::Help).unwrap();
    assert_eq!(session.take_events(), [Event::Rescued { victim: 0, points: 100 }]);
    assert_eq!((session.seen().score, session.seen().rescued), (100, &[true, false][..]));
    assert_eq!(session.apply(Input::Help), Err(Refusal::NobodyNear));
}

#[test]
fn one_press_rescues_only_the_nearer_of_two() {
    let mut session = start(tiny(0, TWO, ""), 1);
    walk(&mut session, Direction::S, 60);
    session.apply(Input::Help).unwrap();
    assert_eq!(session.seen().rescued, [false, true]);
}

#[test]
fn home_ends_the_level_only_with_everyone_saved_and_within_100_pixels() {
    let mut session = start(tiny(0, "{name: A, at: [260, 780]}", ""), 1);
    assert_eq!(session.apply(Input::Help), Err(Refusal::NobodyNear), "at home, but too early");
    walk(&mut session, Direction::S, 24);
    session.apply(Input::Help).unwrap();
    assert_eq!(session.take_events().last(), Some(&Event::EveryoneRescued));

    walk(&mut session, Direction::N, 0);
    (0..9).for_each(|_| session.tick());
    assert_eq!(session.apply(Input::Help), Err(Refusal::HomeTooFar), "101.5 pixels away");
    session.tick();
    assert_eq!(session.outcome(), None, "arriving is not enough");
    session.apply(Input::Help).unwrap();
    assert_eq!(session.take_events(), [Event::Succeeded { points: 500 }]);
    assert_eq!((session.outcome(), session.seen().score), (Some(Outcome::Won), 600));
    assert_eq!(session.apply(Input::Help), Err(Refusal::Over));
}

#[test]
fn the_last_18_seconds_are_counted_down_and_then_the_mission_fails() {
    let mut session = start(files(), 1);
    walk(&mut session, None, 4500 - 18 * 60);
    assert!(!session.seen().hurry);
    session.tick();
    assert!(session.seen().hurry);
    walk(&mut session, None, 2000);
    let countdown = (1..=18).rev().map(|seconds_left| Event::Countdown { seconds_left });
    assert_eq!(session.take_events(), Vec::from_iter(countdown.chain([Event::Failed])));
    assert_eq!((session.outcome(), session.ticks()), (Some(Outcome::Lost), 4500));
}

#[test]
fn the_score_carries_across_levels_whose_numbers_keep_rising() {
    let (city, mut setup) = (city(), Setup::FIRST);
    for (level, score, id) in
        [(1, 800, "streets"), (2, 1700, "flood"), (3, 2700, "relief"), (4, 3500, "streets")]
    {
        let session = play_best(&city, setup, 3);
        let seen = session.seen();
        assert_eq!((seen.level, seen.score, &*seen.layout.id), (level, score, id));
        setup = seen.next.unwrap();
    }
}

#[test]
fn failure_restarts_the_same_level_from_zero() {
    let mut session =
        Session::<Mission>::start(&city(), Setup { level: 5, score: 3500 }, 1).unwrap();
    assert_eq!(session.seen().next, None);
    walk(&mut session, None, 5000);
    assert_eq!(session.seen().score, 3500);
    assert_eq!(session.seen().next, Some(Setup { level: 5, score: 0 }));
}

#[test]
fn level_zero_is_refused_and_the_highest_level_plays() {
    let refusal = Session::<Mission>::start(&city(), Setup::level(0), 1).err();
    assert_eq!(refusal, Some(Refusal::NoSuchLevel));
    let last = Setup { level: u32::MAX, score: u32::MAX };
    assert_eq!(play_best(&city(), last, 1).seen().next, Some(last));
}

#[test]
fn passers_by_stroll_inside_the_city_and_off_the_roads() {
    let mut session = start(files(), 4);
    let first: Vec<Point> = session.seen().passers_by.iter().map(|it| it.at).collect();
    assert_eq!(first.len(), 6);
    for _ in 0..4000 {
        session.tick();
        let seen = session.seen();
        for passer_by in seen.passers_by {
            let body = rescue_rules::Rect::square(passer_by.at, 1);
            let mut closed = seen.layout.blockers().chain(seen.city.carriageway.iter().copied());
            assert!(seen.city.bounds().holds(&body) && !closed.any(|it| it.overlaps(&body)));
        }
    }
    assert!(session.seen().passers_by.iter().zip(first).all(|(now, then)| now.at != then));
}
