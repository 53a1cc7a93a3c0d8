//! The ship's sonar, and what the chart may show.

use vigilant_rules::content::Zone;

use super::*;

const SOUTH: Vec2 = Vec2::new(0.0, -240.0);

fn area(trip: &Trip, wreck: u8) -> Zone {
    let record = above(trip).wrecks().into_iter().find(|it| it.index == wreck).unwrap();
    Zone { at: record.area, radius: record.radius }
}

#[test]
fn the_same_place_gives_the_same_areas_whatever_the_seed_and_however_often() {
    let mut first = at_sea(shipped(), SOUTH, |_| {});
    let later = Ledger { surveys: 40, ..ledger(&first).clone() };
    let mut second = Trip::start(shipped(), Setup::Campaign(Box::new(later)), 99).unwrap();
    assert_eq!(survey(&mut first, SOUTH), [0, 1, 2].map(|it| (it, Heard::First)));
    survey(&mut second, SOUTH);
    assert_eq!(survey(&mut second, SOUTH), [0, 1, 2].map(|it| (it, Heard::Again)));
    assert_eq!(ledger(&first).echoes, ledger(&second).echoes);
}

#[test]
fn an_area_narrows_from_150_to_75_to_50_metres_only_from_150_metres_off_every_earlier_fix() {
    let mut trip = at_sea(small(), Vec2::ZERO, |_| {});
    for (east, north, heard, radius) in [
        (0.0, 0.0, Heard::First, 150.0),
        (-149.0, 0.0, Heard::Again, 150.0),
        (-150.0, 0.0, Heard::Narrowed, 75.0),
        // Far enough from the last fix, and not from the first.
        (100.0, 0.0, Heard::Again, 75.0),
        (-200.0, 100.0, Heard::Again, 75.0),
        (0.0, 200.0, Heard::Narrowed, 50.0),
        (0.0, -200.0, Heard::Known, 50.0),
    ] {
        let at = Vec2::new(east, north);
        assert_eq!(above(&trip).would_narrow(at), heard == Heard::Narrowed, "from {at}");
        assert_eq!((survey(&mut trip, at)[0], area(&trip, 0).radius), ((0, heard), radius));
    }
}

#[test]
fn each_area_holds_its_wreck_well_off_its_middle_and_lies_inside_the_one_before() {
    let close = edited(charted(), "expedition.yaml", "[150, 75, 50]", "[150, 140, 135]");
    let mut random = Random::new(3);
    for sea in [shipped(), &Loaded::new(close).unwrap()] {
        let mut narrowed = 0;
        for _ in 0..40 {
            let mut trip = at_sea(sea, SOUTH, |_| {});
            for _ in 0..6 {
                // A load puts the ship in a new place sooner than sailing does.
                let (wider, mut moved) = (ledger(&trip).echoes.clone(), ledger(&trip).clone());
                moved.ship.at = Vec2::new(random.range(-350.0, 350.0), random.range(-350.0, 350.0));
                trip = resume(sea, moved);
                give(&mut trip, &[Order::Survey]);
                for wreck in sea.mission.wrecks.iter() {
                    let Some(echo) = ledger(&trip).echoes.get(&*wreck.id) else { continue };
                    let Zone { at, radius } = echo.zone;
                    assert!((0.35..0.7).contains(&(at.distance(wreck.at) / radius)), "{echo:?}");
                    let Some(wider) = wider.get(&*wreck.id).map(|it| it.zone) else { continue };
                    assert!(wider.at.distance(at) + radius <= wider.radius, "{wider:?} {echo:?}");
                    narrowed += u32::from(radius < wider.radius);
                }
            }
        }
        assert!(narrowed > 100, "{narrowed}");
    }
}

#[test]
fn a_wreck_beyond_400_metres_is_not_heard_and_cannot_be_followed_or_suspected() {
    let mut trip = at_sea(small(), Vec2::ZERO, |_| {});
    assert_eq!(survey(&mut trip, Vec2::new(-401.0, 30.0)), []);
    assert!(above(&trip).wrecks().is_empty() && ledger(&trip).echoes.is_empty());
    assert_eq!(survey(&mut trip, Vec2::new(-399.0, 30.0)), [(0, Heard::First)]);
    // A wreck that has not been heard is refused as one that does not exist is.
    for order in [Order::Follow(1), Order::Follow(9), Order::Suspect(Some(0))] {
        assert_eq!(obstacle(&mut trip, order), Obstacle::Unknown);
    }
    give(&mut trip, &[Order::Sail(0, -100), LAUNCH]);
    for wrecks in [above(&trip).wrecks(), below(&trip).wrecks()] {
        let [only] = &wrecks[..] else { panic!("{wrecks:?}") };
        assert!(only.at.is_none() && only.facts.is_empty() && !only.identified);
        assert_eq!((only.index, only.place()), (0, area(&trip, 0).at));
    }
}

#[test]
fn the_chart_shows_each_zone_only_once_its_document_has_been_had() {
    let mut new = Ledger::new(shipped(), Difficulty::Standard);
    stow(&mut new, Stowed::Hold, &["module"]);
    let mut trip = resume(shipped(), new);
    let shown = |trip: &Trip| {
        let seen = above(trip);
        assert!(seen.wrecks().is_empty());
        assert_eq!(seen.anchorages().is_empty(), seen.search_area().is_none());
        [seen.search_area(), seen.last_fix(), seen.lead()].map(|it| it.is_some())
    };
    for (order, expected) in [
        (Order::ReadRegister, [false, false, false]),
        (Order::Sign, [true, false, false]),
        (Order::BuyArchives, [true, true, false]),
        (Order::Analyse, [true, true, true]),
    ] {
        give(&mut trip, &[order]);
        assert_eq!(shown(&trip), expected);
    }
}

#[test]
fn a_wreck_that_a_dive_has_located_is_on_the_chart_and_needs_no_more_surveys() {
    let mut trip = at_sea(small(), Vec2::ZERO, |_| {});
    give(&mut trip, &[LAUNCH]);
    wait(&mut trip, 10);
    assert!(above(&trip).wrecks().is_empty());
    pilot(&mut trip, Input::Winch);
    assert_eq!(above(&trip).wrecks()[0].place(), Vec2::new(0.0, 30.0));
    assert_eq!(survey(&mut trip, Vec2::ZERO), [(0, Heard::Known), (1, Heard::First)]);
}
