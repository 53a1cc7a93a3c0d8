//! The submarine's body: what the helm asks for, and how it moves.

use std::f32::consts::{PI, TAU};

use glam::{Quat, Vec2, Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

use crate::TICK;
use crate::content::Piloting;
use crate::site::{Site, Solid};
use crate::vitals::{Collision, Efforts};

/// The stabiliser closes on its station at most this fast, and settles in about this many seconds.
pub(crate) const STABILISER_SPEED: f32 = 1.1;
const STABILISER_SECONDS: f32 = 0.3;
/// The share of its speed into an obstacle with which the hull comes away.
const BOUNCE: f32 = 0.25;
/// In a corner the hull is pushed out this many times a tick, and may stay in by this many metres.
const PASSES: u32 = 3;
const GIVE: f32 = 0.02;

/// The controls, each in quarters from -4 to 4: ahead, to starboard and up are positive.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "(i8, i8, i8, bool)", into = "(i8, i8, i8, bool)")]
pub struct Helm {
    pub thrust: i8,
    pub rudder: i8,
    pub vertical: i8,
    pub boost: bool,
}

impl Helm {
    pub const FULL: i8 = 4;

    pub fn axes(self) -> [i8; 3] {
        [self.thrust, self.rudder, self.vertical]
    }

    /// Some control has been pushed further, or the other way, since `before`.
    pub fn pushes(self, before: Self) -> bool {
        let mut axes = self.axes().into_iter().zip(before.axes());
        axes.any(|(now, before)| now.abs() > before.abs() || now.signum() * before.signum() < 0)
    }
}

impl From<(i8, i8, i8, bool)> for Helm {
    fn from((thrust, rudder, vertical, boost): (i8, i8, i8, bool)) -> Self {
        Self { thrust, rudder, vertical, boost }
    }
}

impl From<Helm> for (i8, i8, i8, bool) {
    fn from(helm: Helm) -> Self {
        (helm.thrust, helm.rudder, helm.vertical, helm.boost)
    }
}

/// The heading of a horizontal `way`, given as east and north.
pub fn bearing(way: Vec2) -> f32 {
    libm::atan2f(way.x, way.y)
}

/// The same angle, from -π to π.
pub fn wrapped(angle: f32) -> f32 {
    (angle + PI).rem_euclid(TAU) - PI
}

/// The vehicle's telemetry. The pilot's eye is at its position.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Vehicle {
    pub position: Vec3,
    pub heading: f32,
    pub velocity: Vec3,
    /// In radians a second.
    pub turning: f32,
    pub efforts: Efforts,
    /// It is against something, or against the edge of the site.
    pub touching: bool,
    pub at_limit: bool,
    collisions: u32,
    /// Where it was before this tick's move.
    from: Vec3,
}

/// Where the stabiliser holds the hull, and the point to which it turns the bow.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Station {
    pub at: Vec3,
    pub facing: Option<Vec3>,
}

fn ease(value: f32, target: f32, seconds: f32) -> f32 {
    let next = value + (target - value) * (TICK / seconds).min(1.0);
    // Comes to rest, instead of decaying for ever.
    if (next - target).abs() < 1e-4 { target } else { next }
}

impl Vehicle {
    pub fn new(position: Vec3, heading: f32) -> Self {
        Self {
            position,
            heading: wrapped(heading),
            velocity: Vec3::ZERO,
            turning: 0.0,
            efforts: Efforts::default(),
            touching: false,
            at_limit: false,
            collisions: 0,
            from: position,
        }
    }

    pub fn depth(&self) -> f32 {
        -self.position.y
    }

    pub fn speed(&self) -> f32 {
        self.velocity.length()
    }

    pub fn rotation(&self) -> Quat {
        Quat::from_rotation_y(self.heading)
    }

    /// A point of the world as seen from aboard.
    pub fn aboard(&self, point: Vec3) -> Vec3 {
        self.rotation().inverse() * (point - self.position)
    }

    pub fn is_surfaced(&self, figures: &Piloting) -> bool {
        self.depth() < figures.surface_depth + 1.0
    }

    /// One tick under `helm`, or held on `station` by the stabiliser.
    pub fn drive(&mut self, figures: &Piloting, helm: Helm, station: Option<Station>) {
        let helm = if station.is_some() { Helm::default() } else { helm };
        let [thrust, rudder, vertical] =
            helm.axes().map(|it| f32::from(it) / f32::from(Helm::FULL));
        let afloat = self.depth() <= figures.surface_depth;
        let spool = |effort: f32, asked: f32| ease(effort, asked, figures.spool_seconds);
        self.efforts = Efforts {
            thrust: spool(self.efforts.thrust, thrust),
            rudder: spool(self.efforts.rudder, rudder),
            vertical: spool(
                self.efforts.vertical,
                if afloat { vertical.min(0.0) } else { vertical },
            ),
            boost: helm.boost && thrust > 0.0,
        };
        let (efforts, rotation) = (self.efforts, self.rotation());
        if let Some(station) = station {
            let wanted = (station.at - self.position).clamp_length_max(STABILISER_SPEED);
            self.velocity = self.velocity.lerp(wanted, TICK / STABILISER_SECONDS);
            let off = |point: Vec3| wrapped(bearing((point - self.position).xz()) - self.heading);
            let most = figures.turn_degrees.to_radians() / 2.0;
            let rate = station.facing.map_or(0.0, |point| (1.5 * off(point)).clamp(-most, most));
            self.turning = ease(self.turning, rate, STABILISER_SECONDS / 3.0);
        } else {
            let gear = match efforts.boost {
                true => figures.boost,
                false if efforts.thrust < 0.0 => figures.reverse,
                false => 1.0,
            };
            let own = rotation.inverse() * self.velocity;
            let lift = efforts.vertical * figures.vertical_speed;
            self.velocity = rotation
                * Vec3::new(
                    ease(own.x, 0.0, figures.inertia_seconds / 2.0),
                    ease(own.y, lift, figures.vertical_inertia_seconds),
                    ease(own.z, efforts.thrust * figures.speed * gear, figures.inertia_seconds),
                );
            let rate = efforts.rudder * figures.turn_degrees.to_radians();
            self.turning = ease(self.turning, rate, figures.turn_inertia_seconds);
        }
        self.heading = wrapped(self.heading + self.turning * TICK);
        self.from = self.position;
        self.position += self.velocity * TICK;
    }

    /// Keeps the hull out of the seabed, of `site`'s solids and of the `ship`, and in the water.
    pub fn collide(
        &mut self,
        figures: &Piloting,
        site: &Site,
        ship: &[Solid],
    ) -> Option<Collision> {
        let (mut hardest, mut passes) = (None::<f32>, 0);
        self.confine(figures, site);
        while let Some((normal, depth)) = site.contact(self.position, figures.radius, ship) {
            if passes == PASSES {
                // A gap that is too narrow stops the hull, which would otherwise squeeze into it.
                if depth > GIVE {
                    (self.position, self.velocity) = (self.from, Vec3::ZERO);
                }
                break;
            }
            let speed = (-self.velocity.dot(normal)).max(0.0);
            self.position += normal * depth;
            self.velocity += normal * speed * (1.0 + BOUNCE);
            self.confine(figures, site);
            (hardest, passes) = (Some(hardest.map_or(speed, |other| other.max(speed))), passes + 1);
        }
        // Between 0 and -0, which hash apart, `min` and `max` choose by platform. This leaves 0.
        self.velocity += Vec3::ZERO;
        self.at_limit = self.position.xz().length() > site.limit - 1.0;
        self.touching = hardest.is_some();
        self.collisions += u32::from(self.touching);
        Some(Collision { sequence: self.collisions, speed: hardest? })
    }

    /// Within the site's limit, and under the surface.
    fn confine(&mut self, figures: &Piloting, site: &Site) {
        let out = self.position.xz();
        if out.length() > site.limit {
            let way = out.normalize().extend(0.0).xzy();
            self.position -= way * (out.length() - site.limit);
            self.velocity -= way * self.velocity.dot(way).max(0.0);
        }
        if self.depth() < figures.surface_depth {
            (self.position.y, self.velocity.y) = (-figures.surface_depth, self.velocity.y.min(0.0));
        }
    }
}
