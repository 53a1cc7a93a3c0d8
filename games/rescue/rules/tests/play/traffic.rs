use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use quintette_sim::Session;
use rescue_rules::{Axis, Direction, Event, Input, Mission, Point, Rect, Seen, Setup};

use crate::{city, edited, start, tiny, walk};

const FAR_AWAY: &str = "{name: A, at: [1700, 1100]}";

fn starting_at(place: &str, cars: u32, seed: u64) -> Session<Mission> {
    start(edited(tiny(cars, FAR_AWAY, ""), "game.yaml", "[260, 620]", place), seed)
}

fn assert_nothing_collides(seen: &Seen<'_>) {
    let papa = Rect::square(seen.papa, seen.city.papa.half);
    let cars: Vec<Rect> = seen.cars.iter().map(|car| car.body(seen.city)).collect();
    for (index, car) in cars.iter().enumerate() {
        assert!(!car.overlaps(&papa), "a car is on PAPA at {:?}", seen.papa.to_pixels());
        assert!(!cars[..index].iter().any(|other| other.overlaps(car)), "two cars met: {car:?}");
    }
    assert!(seen.city.bounds().holds(&papa));
    assert!(!seen.layout.blockers().any(|blocker| blocker.overlaps(&papa)));
}

#[test]
fn a_car_brakes_for_papa_waits_and_drives_on_when_he_leaves() {
    let mut session = starting_at("[1400, 680]", 1, 1);
    while session.seen().cars[0].at.x > Point::at_pixel(600, 0).x {
        session.tick();
    }
    walk(&mut session, Direction::N, 19);
    walk(&mut session, None, 0);
    let standing = session.seen().papa;
    (0..1500).for_each(|_| session.tick());
    let car = session.seen().cars[0].clone();
    assert_eq!((car.speed, car.braking, session.seen().papa), (0, true, standing));
    let gap = (standing - car.at).to_pixels()[0] - 31.0 - 15.0;
    assert!((30.0..45.0).contains(&gap), "it stopped {gap} pixels from him");
    assert!(session.take_events().iter().any(|event| matches!(event, Event::CarBraked { .. })));

    walk(&mut session, Direction::W, 12);
    assert_eq!((session.seen().papa - car.at).to_pixels()[0], 46.0, "the car blocks him");
    walk(&mut session, Direction::W, 90);
    assert!(session.seen().papa.x < car.at.x - Point::at_pixel(200, 0).x, "he gets round it");
    assert_eq!(session.seen().cars[0].speed, 115);
}

#[test]
fn walking_into_the_side_of_passing_traffic_does_not_lead_papa_down_the_road() {
    for wait in (0..900).step_by(7) {
        let mut session = starting_at("[1400, 680]", 16, 2);
        walk(&mut session, None, wait);
        walk(&mut session, Direction::N, 150);
        let [x, y] = session.seen().papa.to_pixels();
        assert!((x - 1400.0).abs() <= 62.0 && y < 490.0, "after {wait} ticks: {x}, {y}");
    }
}

#[test]
fn a_car_does_not_wrap_around_onto_papa() {
    for (from, direction) in [("[15, 600]", Direction::N), ("[1785, 456]", Direction::S)] {
        for wait in (0..900).step_by(45) {
            let mut session = starting_at(from, 16, 2);
            walk(&mut session, None, wait);
            walk(&mut session, direction, 20);
            walk(&mut session, None, 0);
            let standing = session.seen().papa;
            for _ in 0..1200 {
                session.tick();
                assert_nothing_collides(&session.seen());
            }
            assert_eq!(session.seen().papa, standing);
        }
    }
}

#[test]
fn the_roads_take_turns_at_the_crossing_and_every_car_gets_round() {
    for seed in 0..6 {
        let mut session = Session::<Mission>::start(&city(), Setup::level(10), seed).unwrap();
        let mut wraps = vec![0; session.seen().cars.len()];
        while session.outcome().is_none() {
            let before: Vec<Point> = session.seen().cars.iter().map(|car| car.at).collect();
            session.tick();
            let seen = session.seen();
            assert_nothing_collides(&seen);
            let junction = Rect::square(seen.city.roads.crossing, seen.city.roads.half_width);
            let inside = |axis| {
                let mut cars = seen.cars.iter().filter(|car| car.lane.axis == axis);
                cars.any(|car| car.body(seen.city).overlaps(&junction))
            };
            assert!(!(inside(Axis::Across) && inside(Axis::Down)));
            for (index, car) in seen.cars.iter().enumerate() {
                wraps[index] += u32::from(!car.at.is_within(6000, before[index]));
            }
        }
        assert!(wraps.iter().all(|&count| count >= 2), "{wraps:?}");
    }
}

/// Whether PAPA could walk off the roads if every car stayed where it is.
fn has_a_way_out(seen: &Seen<'_>) -> bool {
    let cars = seen.cars.iter().map(|car| car.body(seen.city));
    let blockers: Vec<Rect> = cars.chain(seen.layout.blockers()).collect();
    let mut visited = std::collections::BTreeSet::new();
    let mut pending = std::collections::VecDeque::from([seen.papa]);
    while let Some(at) = pending.pop_front() {
        let body = Rect::square(at, seen.city.papa.half);
        let free = seen.city.bounds().holds(&body) && !blockers.iter().any(|it| it.overlaps(&body));
        if free && visited.insert((at.x, at.y)) {
            if !seen.city.carriageway.iter().any(|strip| strip.overlaps(&Rect::square(at, 1))) {
                return true;
            }
            pending.extend(
                [(2, 0), (-2, 0), (0, 2), (0, -2)].map(|(x, y)| at + Point::at_pixel(x, y)),
            );
        }
    }
    false
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn cars_never_push_hit_or_trap_a_jaywalker(
        seed: u64,
        level in 10..13u32,
        goals in prop::collection::vec((0..1100, 440..640, 0..240u32), 12),
    ) {
        let mut session = Session::<Mission>::start(&city(), Setup::level(level), seed).unwrap();
        for (x, y, wait) in goals {
            for tick in 0..70 + wait {
                let from = session.seen().papa;
                let to = Point::at_pixel(x, y) - from;
                let heading = Direction::from_signs(to.x / 250, to.y / 250).filter(|_| tick < 70);
                session.apply(Input::Walk(heading)).unwrap();
                session.tick();
                assert_nothing_collides(&session.seen());
                prop_assert!(heading.is_some() || session.seen().papa == from);
                prop_assert!(session.seen().papa.is_within(251, from));
            }
            prop_assert!(has_a_way_out(&session.seen()));
        }
    }
}
