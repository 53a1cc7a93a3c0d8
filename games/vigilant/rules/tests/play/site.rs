//! The built-in site.

use vigilant_rules::content::{Category, Difficulty, Lies};
use vigilant_rules::progress::Progress;
use vigilant_rules::site::Spot;
use vigilant_rules::vitals::{Gauge, Level, Supplies};

use crate::*;

#[test]
fn the_ship_lies_about_300_metres_from_the_target_which_has_two_decoys() {
    let (mission, ship) = (&shipped().mission, shipped().survey.ship.at);
    let (target, decoys): (Vec<_>, Vec<_>) =
        mission.wrecks.iter().partition(|wreck| mission.module().is_in(wreck));
    near(target[0].at.distance(ship), 300, 30.0);
    assert_eq!(decoys.len(), 2);
    for decoy in decoys {
        // Whichever clues are read before cutting, one of them gives it away.
        let fitting = decoy.clues.iter().filter(|clue| clue.fits(&mission.register)).count();
        assert!(fitting < mission.clues_to_cut as usize, "{}", *decoy.id);
    }
}

#[test]
fn the_safe_route_stays_above_certified_depth_and_the_deep_one_goes_below() {
    let (sea, pressure) = (shipped(), shipped().figures.pressure);
    let deepest = |route: &[Vec2]| {
        let points = route
            .windows(2)
            .flat_map(|leg| (0..=50).map(|it| leg[0].lerp(leg[1], it as f32 / 50.0)));
        points.map(|at| -sea.site().terrain.height(at)).fold(0.0, f32::max)
    };
    assert!(deepest(&sea.survey.routes.safe) < pressure.certified_depth);
    assert!(sea.site().wrecks.iter().all(|it| -it.translation.y < pressure.certified_depth));
    let below = deepest(&sea.survey.routes.deep) - pressure.certified_depth;
    assert!((10.0..pressure.critical_metres).contains(&below), "{below} m below");
}

#[test]
fn loose_salvage_overfills_the_first_hold() {
    let (items, room) = (shipped().mission.items.iter(), shipped().figures.capacities);
    let loose =
        items.filter(|it| it.category == Category::Salvage && matches!(it.lies, Lies::Seabed(_)));
    assert_eq!((room.basket, room.hold), (6, 12));
    assert!(loose.map(|it| it.volume).sum::<u32>() > room.hold);
}

/// Places in sight of `spot` to which the submarine can sink straight from the surface.
fn berths(sea: &Sea, spot: Spot) -> impl Iterator<Item = Vec3> {
    let (site, range) = (sea.site(), spot.range.unwrap_or(sea.figures.work.tool_range));
    let around = (0..24 * 4 * 3).map(move |nth| {
        let way = Vec2::from_angle(((nth % 24) as f32 * 15.0).to_radians());
        let rise = [0.12, 0.25, 0.0, -0.12][nth / 24 % 4];
        spot.at + way.extend(rise).xzy().normalize() * range * [0.75, 0.55, 0.92][nth / 96]
    });
    around.filter(move |eye| {
        let mut shaft = (0..-eye.y as u32).map(|up| eye + Vec3::Y * up as f32);
        spot.facing.dot((eye - spot.at).normalize()) > if spot.facing.y > 0.9 { 0.0 } else { 0.5 }
            && site.is_in_sight(*eye, spot.at)
            && shaft.all(|at| site.contact(at, sea.figures.piloting.radius + 0.2, &[]).is_none())
    })
}

/// Sinks to `eye`, and does the spot's task unharmed with what it needs already known.
fn works_from(sea: &Loaded<Sea>, spot: Spot, eye: Vec3) -> bool {
    let mut progress = Progress::default();
    if let Some(wreck) = spot.task.wreck().filter(|_| spot.task.needs_tool()) {
        let wreck = &sea.mission.wrecks[usize::from(wreck)];
        progress.facts.extend(wreck.clues.iter().map(|clue| clue.id.to_string()));
        progress.suspect = Some(wreck.id.to_string());
        progress
            .opened
            .extend(matches!(spot.task, Task::Recover { .. }).then(|| wreck.id.to_string()));
    }
    let place = afloat_at(sea, eye.xz(), bearing((spot.at - eye).xz()));
    let mut game = launch(sea, Launch { progress, ..place });
    hover(&mut game, -eye.y);
    _ = engage(&mut game, spot.task);
    for _ in 0..25 {
        look_at(&mut game, spot.at);
        run(&mut game, 60);
    }
    let events = game.take_events();
    events.contains(&Event::Done(spot.task))
        && !events.iter().any(|it| matches!(it, Event::Struck(_)))
}

#[test]
fn every_clue_find_cut_and_item_can_be_worked_from_open_water_within_the_heads_limits() {
    let (sea, mission) = (shipped(), &shipped().mission);
    let on_wrecks: usize = mission.wrecks.iter().map(|it| it.clues.len() + 1).sum();
    assert_eq!(sea.site().spots.len(), on_wrecks + mission.finds.len() + mission.items.len());
    let workable =
        |spot: &&Spot| berths(sea, **spot).take(12).any(|eye| works_from(sea, **spot, eye));
    let missed = sea.site().spots.iter().filter(|spot| !workable(spot)).map(|spot| spot.task);
    assert_eq!(Vec::from_iter(missed), []);
}

/// One tick along the surface toward `point`. Returns the metres left.
fn cruise(game: &mut Game, point: Vec2) -> f32 {
    let (rudder, off) = steer(&game.seen(), point);
    helm(game, if off < 0.3 { 4 } else { 0 }, rudder, 0);
    game.tick();
    game.seen().vehicle.position.xz().distance(point)
}

/// Goes to `place`, sinks and waits, until RETURN sounds; then rises, and cruises to the ship.
/// Returns the gauge that called.
fn turn_back_when_called(game: &mut Game, place: Vec2) -> Gauge {
    let called = |seen: &Seen<'_>| {
        let vitals = seen.vitals();
        [Gauge::Oxygen, Gauge::Battery].into_iter().find(|it| vitals.alert(*it) >= Level::Return)
    };
    // Well clear of the ship first.
    let ship = game.seen().ship.at;
    let offing = ship + Vec2::X * 40f32.copysign(place.x) - Vec2::Y * 30.0;
    for point in [offing, place] {
        while game.is_running() && called(&game.seen()).is_none() && cruise(game, point) > 6.0 {}
    }
    helm(game, 0, 0, -4);
    until(game, |seen| {
        let depth = seen.vitals().depth;
        let down = seen.altitude().is_some_and(|it| it < 4.0) || depth.now > depth.certified - 4.0;
        down || called(seen).is_some()
    });
    helm(game, 0, 0, 0);
    until(game, |seen| called(seen).is_some());
    let gauge = called(&game.seen()).unwrap();
    // Nobody answers an alarm at once.
    run(game, 600);
    helm(game, 0, 0, 4);
    until(game, |seen| seen.vehicle.is_surfaced(&seen.rules.piloting));
    while game.is_running() && cruise(game, ship) > 25.0 {}
    helm(game, 0, 0, 0);
    until(game, |seen| seen.can_winch().is_ok());
    gauge
}

#[test]
fn from_anywhere_on_the_site_there_is_enough_to_get_home_when_return_first_sounds() {
    let (sea, mut callers) = (shipped(), Vec::new());
    let edge =
        (0..8).map(|nth| Vec2::from_angle((nth as f32 * 45.0).to_radians()) * sea.survey.limit);
    let inside =
        sea.mission.wrecks.iter().map(|it| it.at).chain(sea.mission.finds.iter().map(|it| it.at));
    for place in edge.chain(inside) {
        for (difficulty, battery_kwh) in Difficulty::ALL.into_iter().zip([100.0, 60.0, 100.0]) {
            let supplies = Some(Supplies { battery_kwh, oxygen_litres: 1e4, integrity: 1e4 });
            let mut setup = Launch { supplies, ..Launch::default() };
            setup.sources.difficulty = difficulty;
            let mut game = launch(sea, setup);
            callers.push(turn_back_when_called(&mut game, place));
            assert!(game.seen().vitals().battery.left > 0.0, "{difficulty:?} from {place}");
            game.apply(Input::Winch).unwrap();
        }
    }
    assert!(callers.contains(&Gauge::Oxygen) && callers.contains(&Gauge::Battery));
}
