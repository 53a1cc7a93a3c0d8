use std::sync::Arc;

use glam::{Vec2, Vec3, Vec3Swizzles};
use quintette_sim::Loaded;
use vigilant_rules::sonar::{Material, Phase, Scan, Status};
use vigilant_rules::{Event, Input, Refusal};

use crate::*;

fn ping(game: &mut Game) -> Arc<Scan> {
    game.apply(Input::Ping).unwrap();
    until(game, |seen| seen.sonar.phase() == Phase::Ready);
    Arc::clone(game.seen().sonar.current().unwrap())
}

#[test]
fn a_scan_is_captured_revealed_and_recovered_from_and_no_ping_is_queued() {
    let mut game = start(pond());
    game.apply(Input::Ping).unwrap();
    let [capture, reveal, recovery] = [Phase::Capture, Phase::Reveal, Phase::Recovery].map(|it| {
        assert_eq!(game.seen().sonar.phase(), it);
        assert_eq!(refused(&mut game, Input::Ping), Refusal::SonarBusy);
        until(&mut game, |seen| seen.sonar.phase() != it)
    });
    assert_eq!((capture <= 20, reveal, recovery), (true, 150, 21));
    run(&mut game, 60);
    let sonar = game.seen().sonar;
    assert_eq!((sonar.phase(), sonar.current().unwrap().emission.id), (Phase::Ready, 1));
}

#[test]
fn only_the_scan_before_is_kept_and_only_while_it_fades() {
    let mut game = start(pond());
    for id in 1..=3 {
        game.apply(Input::Ping).unwrap();
        until(&mut game, |seen| seen.sonar.phase() == Phase::Reveal);
        let previous = game.seen().sonar.previous().map(|scan| scan.emission.id);
        assert_eq!(previous, (id > 1).then_some(id - 1));
        until(&mut game, |seen| seen.sonar.phase() == Phase::Ready);
        assert!(game.seen().sonar.previous().is_none());
    }
}

#[test]
fn a_scan_is_frozen_at_emission_whatever_the_submarine_does_next() {
    let [still, moving] = [0, 4].map(|effort| {
        let mut game = start(basin(30));
        helm(&mut game, effort, effort, -effort);
        ping(&mut game)
    });
    assert_eq!((moving.emission.origin, moving.emission.heading), (still.emission.origin, 0.0));
    assert_eq!((&moving.contacts, moving.scale), (&still.contacts, still.scale));
    assert_eq!(moving.sample_at(150, 80), still.sample_at(150, 80));
}

#[test]
fn each_thing_is_its_own_contact_and_is_heard_when_the_reveal_reaches_it() {
    let mut game = start(basin(40));
    game.apply(Input::Ping).unwrap();
    let range = game.seen().rules.sonar.range;
    for (wreck, at) in [(None, [-8, 0]), (Some(0), [0, 10]), (Some(1), [70, 0]), (None, [-60, -80])]
    {
        let known = game.seen().sonar.contacts().count();
        assert!(wreck.is_none_or(|it: u8| game.seen().wrecks()[usize::from(it)].at.is_none()));
        until(&mut game, |seen| seen.sonar.contacts().count() > known);
        let (events, seen) = (game.take_events(), game.seen());
        let contact = *seen.sonar.contacts().last().unwrap();
        assert_eq!((contact.wreck, contact.material), (wreck, Material::Metal));
        near(contact.centre.xz().distance(at.map(|it| it as f32).into()), 0, 1.0);
        near(seen.sonar.revealed() * range, contact.distance(), 1.5);
        assert!(events.contains(&Event::Heard(contact)));
        assert!(wreck.is_none_or(|it| events.contains(&Event::Located(it))));
    }
    assert_eq!(game.seen().sonar.current().unwrap().contacts.len(), 4);
}

#[test]
fn a_wreck_to_starboard_is_at_positive_x_at_every_heading() {
    let sea = Loaded::new(basin(30)).unwrap();
    for degrees in (-180..180).step_by(15) {
        // On a compass, starboard is a quarter turn on.
        let (east, north) = (degrees as f32 + 90.0).to_radians().sin_cos();
        let at = Vec2::new(0.0, 30.0) - 40.0 * Vec2::new(east, north);
        let scan = ping(&mut launch(&sea, afloat_at(&sea, at, (degrees as f32).to_radians())));
        let centre = scan.contacts.iter().find(|it| it.wreck == Some(0)).unwrap().centre;
        assert!(centre.xz().distance(Vec2::new(40.0, 0.0)) < 1.5, "{degrees}°: {centre}");
        near(scan.emission.to_world(centre).distance(Vec3::new(0.0, -27.0, 30.0)), 0, 1.5);
    }
}

#[test]
fn sediment_rock_and_metal_answer_ever_louder_at_their_real_heights() {
    let rocks = "  - { form: ridge, path: [[-40, 40, 10]], width: 5, flank: 10 }
boulders: [{ at: [30, 0], spread: 0.01, count: 1, radii: [4, 4] }]";
    let scan = ping(&mut start(edited(basin(30), "site.yaml", "boulders: []", rocks)));
    let under = |x, z| scan.sample_under(Vec3::new(x, 0.0, z)).unwrap();
    let samples = [under(0.0, -10.0), under(30.0, 0.0), under(0.0, 30.0)];
    assert_eq!(
        samples.map(|it| it.material),
        [Material::Sediment, Material::Rock, Material::Metal]
    );
    assert!(samples.is_sorted_by(|a, b| a.intensity < b.intensity));
    for (sample, depth) in samples.into_iter().zip([30.0, 25.0, 27.0]) {
        near(-scan.emission.origin.y - sample.position.y, depth, 0.3);
    }
    let (crest, flank) = (under(-40.0, 40.0), under(-30.0, 40.0));
    assert_eq!((crest.material, flank.material), (Material::Sediment, Material::Rock));
    assert!(flank.normal.x > 0.5, "{flank:?}");
    assert_eq!(scan.sample_at(0, 0).status, Status::OutOfRange);
}

#[test]
fn a_flat_seabed_keeps_the_least_span_of_colours() {
    let sea = Loaded::new(basin(30)).unwrap();
    let scan = ping(&mut launch(&sea, afloat_at(&sea, Vec2::splat(400.0), 0.0)));
    let ([low, high], floor) = (scan.scale.unwrap(), scan.sample_at(80, 80).position.y);
    near(high - low, sea.figures.sonar.least_span, 0.001);
    assert!(low < floor && floor < high);
}

#[test]
fn from_the_surface_over_the_target_nothing_is_heard_or_seen() {
    let (sea, mission) = (shipped(), &shipped().mission);
    let target = mission.wrecks.iter().find(|it| mission.module().is_in(it)).unwrap();
    let mut game = launch(sea, afloat_at(sea, target.at, 0.0));
    let scan = ping(&mut game);
    assert_eq!((scan.scale, scan.contacts.len(), game.seen().altitude()), (None, 0, None));
    assert!(game.seen().marks().is_empty() && game.seen().progress.located.is_empty());
    assert!(sea.site().clearance(game.seen().vehicle.position) > sea.figures.work.lamp_range);
}
