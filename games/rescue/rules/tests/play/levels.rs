use quintette_sim::{Outcome, Session};
use rescue_rules::{Mission, Setup, Tour};

use crate::{city, play_best, walk};

#[test]
fn the_shortest_tours_use_their_share_of_the_clock() {
    let city = city();
    for (layout, percent) in city.layouts.iter().zip([20, 28, 35]) {
        let ticks = Tour::shortest(&city, layout).unwrap().ticks;
        // The grid's tour can be longer than a perfect one by about a node at each stop.
        let perfect = ticks - 3 * (layout.victims.len() as u32 + 1);
        assert!(perfect * 100 >= layout.ticks * percent, "{}: {ticks} ticks", layout.id);
        assert!(ticks * 2 < layout.ticks, "{} leaves no time to find the way", layout.id);
    }
}

#[test]
fn best_wins_each_level_close_to_the_shortest_tour_whatever_the_traffic() {
    let city = city();
    for (level, score) in [(1, 800), (2, 900), (3, 1000)] {
        let shortest = Tour::shortest(&city, city.layout(level)).unwrap().ticks;
        for seed in (0..24).chain([u64::MAX]) {
            let session = play_best(&city, Setup::level(level), seed);
            let result = (session.outcome(), session.seen().score);
            assert_eq!(result, (Some(Outcome::Won), score), "level {level}, seed {seed}");
            let near = shortest * 98 / 100..shortest * 120 / 100;
            assert!(near.contains(&session.ticks()), "seed {seed}: {}", session.ticks());
        }
    }
}

#[test]
fn standing_still_loses_when_the_clock_runs_out() {
    for (level, ticks) in [(1, 4500), (2, 4080), (3, 3720)] {
        let mut session = Session::<Mission>::start(&city(), Setup::level(level), 1).unwrap();
        walk(&mut session, None, 9000);
        assert_eq!((session.outcome(), session.ticks()), (Some(Outcome::Lost), ticks));
    }
}

#[test]
fn each_layout_is_denser_and_busier_than_the_last() {
    let city = city();
    let measures = [1, 2, 3].map(|level| {
        let layout = city.layout(level);
        let size = |rect: rescue_rules::Rect| (rect.max - rect.min).to_pixels();
        let area: f32 = layout.blockers().map(size).map(|[w, h]| w * h).sum();
        let counts = [layout.obstacles.len() as u32, city.cars(level), city.crowd(level)];
        [area as u32, counts[0], counts[1], counts[2], city.car_speed(level) as u32]
    });
    for pair in measures.windows(2) {
        assert!(pair[0].iter().zip(pair[1]).all(|(a, b)| *a < b), "{pair:?}");
    }
}

#[test]
fn traffic_grows_with_the_loops_up_to_its_caps() {
    let city = city();
    assert_eq!([3, 4, 7, 100].map(|level| city.cars(level)), [12, 14, 16, 18]);
    assert_eq!(
        [1, 2, 8, 9, 10, 999].map(|level| city.car_speed(level)),
        [115, 127, 199, 210, 210, 210]
    );
}

#[test]
fn the_victims_stand_in_their_places() {
    let city = city();
    let listed = |level| {
        let victims = city.layout(level).victims.iter();
        Vec::from_iter(
            victims.map(|it| format!("{} {:?}", it.name, it.at.to_pixels().map(|n| n as i32))),
        )
        .join(" ")
    };
    assert_eq!(listed(1), "Lina [940, 310] Marc [1350, 760] Noé [760, 940]");
    assert_eq!(listed(2), "Yanis [560, 260] Sara [1220, 340] Adam [1500, 900] Maya [680, 1040]");
    let third =
        "Emma [470, 230] Louis [930, 250] Chloé [1420, 320] Hugo [1180, 980] Inès [420, 980]";
    assert_eq!(listed(3), third);
}
