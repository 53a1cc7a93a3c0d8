//! The ship among the reefs.

use super::*;

/// No nearer a crest or a shore than a course may graze, and outside the ring of reefs.
#[track_caller]
fn assert_afloat(trip: &Trip) {
    let (chart, at) = (&shipped().expedition.chart, ledger(trip).ship.at);
    let ring = &chart.reefs[0];
    assert!(ring.to_shore(at) > 0.0, "{at} is in the lagoon");
    assert!(chart.reefs.iter().all(|it| it.to_crest(at) > it.clearance - 6.0), "{at} is on a reef");
    assert!(chart.land.iter().all(|it| it.to_shore(at) > it.clearance - 6.0), "{at} is ashore");
    assert!(at.cmpgt(chart.south_west).all() && at.cmplt(chart.north_east).all(), "{at} is off");
}

/// Gives `order`, and watches the ship for `ticks` or until she stops.
fn watch(trip: &mut Trip, order: Order, ticks: u32) {
    trip.apply(Command::Order(order)).unwrap();
    for _ in 0..ticks {
        if trip.is_running() {
            trip.tick();
            assert_afloat(trip);
        }
    }
}

#[test]
fn a_course_across_the_lagoon_goes_round_it_and_ends_where_it_was_set_for() {
    let mut trip = at_sea(shipped(), Vec2::new(0.0, -240.0), |_| {});
    watch(&mut trip, Order::Sail(0, 335), 1);
    assert_eq!((ledger(&trip).ship.berth, &ledger(&trip).ship.anchorage), (Berth::UnderWay, &None));
    watch(&mut trip, Order::Sail(0, 335), 1200);
    let ship = ledger(&trip).ship.clone();
    assert_eq!((ship.at, ship.berth), (Vec2::new(0.0, 335.0), Berth::Site));
    assert_eq!(ship.anchorage.as_deref(), Some("north"));
    assert_eq!(trip.take_events().last(), Some(&News::Above(Deed::Arrived)));
}

#[test]
fn a_course_for_the_lagoon_the_land_or_beyond_the_chart_ends_in_the_nearest_open_water() {
    for (east, north, within) in [(-4, 60, 270.0), (680, -100, 100.0), (i16::MIN, i16::MAX, 5e4)] {
        let mut trip = at_sea(shipped(), Vec2::new(400.0, -300.0), |_| {});
        watch(&mut trip, Order::Sail(east, north), 3600);
        let left = ledger(&trip).ship.at.distance(Vec2::new(east.into(), north.into()));
        assert!(!trip.is_running() && left < within, "{east} {north}: {left}");
    }
}

#[test]
fn no_steering_or_change_of_course_grounds_the_ship_or_keeps_her_from_port() {
    let mut random = Random::new(2);
    for _ in 0..12 {
        let mut trip = at_sea(shipped(), Vec2::new(0.0, -240.0), |_| {});
        for _ in 0..16 {
            let spread = *random.pick(&[200, 1300]);
            let [east, north] = [(); 2].map(|()| random.between(-spread, spread) as i16);
            let steer = Order::Steer(random.below(16) as u8);
            let order = *random.pick(&[steer, steer, Order::Sail(east, north), Order::Stop]);
            watch(&mut trip, order, random.below(500));
            let loaded = resume(shipped(), reloaded(&trip));
            assert_eq!(ledger(&loaded).ship.at, ledger(&trip).ship.at);
        }
        watch(&mut trip, Order::Home, 3600);
        assert!(ledger(&trip).is_in_port());
        assert_eq!(ledger(&trip).ship.at, shipped().expedition.chart.port);
    }
}

#[test]
fn a_ship_that_has_stopped_on_the_edge_of_a_reef_steers_away_from_it_and_not_into_it() {
    // A metre inside the clearance of the ring's southernmost point.
    let edge = Vec2::new(0.0, -199.0);
    let mut trip = at_sea(shipped(), edge, |_| {});
    watch(&mut trip, Order::Steer(0), 120);
    assert!(ledger(&trip).ship.at.y < -100.0);

    let mut trip = at_sea(shipped(), edge, |_| {});
    assert_eq!(ledger(&trip).ship.at, edge);
    watch(&mut trip, Order::Steer(8), 120);
    assert!(ledger(&trip).ship.at.y < -300.0, "{:?}", ledger(&trip).ship);
}

#[test]
fn a_ship_that_was_saved_where_she_cannot_float_is_loaded_in_open_water() {
    for at in [[0.0, 60.0], [0.0, -158.0], [1150.0, -400.0], [-2000.0, 2000.0]] {
        let mut trip = at_sea(shipped(), at.into(), |_| {});
        assert_afloat(&trip);
        watch(&mut trip, Order::Home, 3600);
        assert!(ledger(&trip).is_in_port());
    }
}

#[test]
fn the_dive_starts_where_the_ship_lies_with_her_bow_to_the_area_that_is_followed() {
    let mut trip = at_sea(shipped(), Vec2::new(0.0, -240.0), |_| {});
    give(&mut trip, &[Order::Survey]);
    for (at, wreck) in [(Vec2::new(-290.0, 55.0), 0), (Vec2::new(310.0, 20.0), 2)] {
        let mut trip = resume(shipped(), reloaded(&trip));
        give(&mut trip, &[Order::sail(at), Order::Follow(wreck), LAUNCH]);
        let dive = below(&trip);
        let followed = dive.wrecks().into_iter().find(|it| it.followed).unwrap();
        assert_eq!((dive.ship.at, followed.index), (at, wreck));
        assert!(dive.vehicle.position.xz().distance(at) < 30.0);
        near(dive.ship.heading, vigilant_rules::vehicle::bearing(followed.area - at), 1e-4);
    }
}

#[test]
fn launching_under_way_stops_the_ship_and_she_stays_there_after_the_dive() {
    let mut trip = at_sea(small(), Vec2::new(-100.0, -100.0), |_| {});
    give(&mut trip, &[Order::Steer(4)]);
    wait(&mut trip, 60);
    give(&mut trip, &[LAUNCH]);
    let at = below(&trip).ship.at;
    wait(&mut trip, 60);
    pilot(&mut trip, Input::Winch);
    wait(&mut trip, 60);
    assert!(at.x > -90.0 && ledger(&trip).ship.at == at && !trip.is_running());
}

#[test]
fn the_helm_and_the_winch_wait_for_the_ship_to_leave_port_and_reach_the_site() {
    let mut trip = in_port(shipped(), |_| {});
    for order in [Order::Sail(0, -240), Order::Steer(0), Order::Survey, Order::Home, LAUNCH] {
        assert_eq!(obstacle(&mut trip, order), Obstacle::InPort);
    }
    give(&mut trip, &[Order::PutToSea, Order::Sail(0, -352)]);
    assert_eq!(ledger(&trip).ship.berth, Berth::OpenWater);
    assert_eq!(obstacle(&mut trip, LAUNCH), Obstacle::OffSite);
    assert_eq!(obstacle(&mut trip, Order::Steer(16)), Obstacle::Unknown);
    give(&mut trip, &[Order::Sail(0, -351), LAUNCH]);
}
