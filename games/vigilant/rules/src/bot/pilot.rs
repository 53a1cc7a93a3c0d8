//! Flying by the sonar's picture, with keys that are either up or down.

use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::Seen;
use crate::sonar::{Phase, Status};
use crate::vehicle::{Helm, bearing, wrapped};

/// The metres ahead over which a hill is climbed for, and within which it is stopped for.
const LOOK_AHEAD: f32 = 16.0;
const STOP_AHEAD: f32 = 7.0;

pub struct Leg {
    pub to: Vec2,
    /// It goes no lower, whatever the seabed does.
    pub floor: f32,
    /// Over the seabed.
    pub height: f32,
    pub stops: bool,
}

fn key(error: f32, slack: f32) -> i8 {
    Helm::FULL * (i8::from(error > slack) - i8::from(error < -slack))
}

fn rudder(seen: &Seen<'_>, toward: Vec2) -> (i8, f32) {
    let (vehicle, figures) = (seen.vehicle, &seen.rules.piloting);
    let off = wrapped(bearing(toward - vehicle.position.xz()) - vehicle.heading);
    let carried = vehicle.turning * (figures.turn_inertia_seconds + figures.spool_seconds);
    (key(off - carried, 0.06), off.abs())
}

fn vertical(seen: &Seen<'_>, height: f32) -> i8 {
    let (vehicle, figures) = (seen.vehicle, &seen.rules.piloting);
    let carried = vehicle.velocity.y * (figures.vertical_inertia_seconds + figures.spool_seconds);
    // A wider band while cruising spares the battery.
    key(height - vehicle.position.y - carried, 0.3 + 0.4 * vehicle.velocity.xz().length())
}

/// The highest that the sonar shows within the hull's width for `metres` from `from` toward `to`.
pub fn highest(seen: &Seen<'_>, from: Vec3, to: Vec2, metres: f32) -> f32 {
    let Some(scan) = seen.sonar.current() else { return from.y };
    let (way, room) = ((to - from.xz()).normalize_or(Vec2::Y), seen.rules.piloting.radius + 0.8);
    let steps = (-2..=(metres + room) as i32).flat_map(|along| {
        [-1.0, -0.5, 0.0, 0.5, 1.0].map(|aside| way * along as f32 + way.perp() * aside * room)
    });
    let heights = steps.map(|offset| match scan.sample_under(from + offset.extend(0.0).xzy()) {
        Some(sample) if sample.status != Status::OutOfRange => {
            scan.emission.origin.y + sample.position.y
        }
        _ => from.y,
    });
    heights.fold(f32::MIN, f32::max)
}

/// The picture is old enough for a new one.
pub fn wants_ping(seen: &Seen<'_>) -> bool {
    let moved = |origin: Vec3| (seen.vehicle.position - origin) * Vec3::new(1.0, 2.5, 1.0);
    seen.sonar.phase() == Phase::Ready
        && seen.sonar.current().is_none_or(|scan| moved(scan.emission.origin).length() > 45.0)
}

pub fn fly(seen: &Seen<'_>, leg: &Leg) -> Helm {
    let (vehicle, figures) = (seen.vehicle, &seen.rules.piloting);
    let distance = vehicle.position.xz().distance(leg.to);
    let (rudder, off) = rudder(seen, leg.to);
    let wanted = highest(seen, vehicle.position, leg.to, LOOK_AHEAD.min(distance)) + leg.height;
    let least =
        highest(seen, vehicle.position, leg.to, STOP_AHEAD.min(distance)) + figures.radius + 0.3;
    let ahead = (vehicle.rotation().inverse() * vehicle.velocity).z;
    let carried = ahead * (figures.inertia_seconds + figures.spool_seconds);
    let blocked = vehicle.position.y < least && !vehicle.is_surfaced(figures);
    let thrust = if blocked || off > 0.7 {
        key(-ahead, if blocked { 0.3 } else { 1.2 })
    } else if leg.stops {
        key(distance - carried, 1.0)
    } else {
        Helm::FULL
    };
    Helm { thrust, rudder, vertical: vertical(seen, wanted.max(leg.floor)), boost: false }
}

/// Stops, and turns the porthole to `point`.
pub fn face(seen: &Seen<'_>, point: Vec3) -> Helm {
    let ahead = (seen.vehicle.rotation().inverse() * seen.vehicle.velocity).z;
    let height = (point.y + 1.2).max(
        highest(seen, seen.vehicle.position, point.xz(), -2.0) + seen.rules.piloting.radius + 0.4,
    );
    let (rudder, _) = rudder(seen, point.xz());
    Helm { thrust: key(-ahead, 0.4), rudder, vertical: vertical(seen, height), boost: false }
}

/// Rises, and meanwhile turns to the ship.
pub fn surface(seen: &Seen<'_>) -> Helm {
    Helm { thrust: 0, rudder: rudder(seen, seen.ship.at).0, vertical: Helm::FULL, boost: false }
}
