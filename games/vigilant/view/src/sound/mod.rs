//! What a dive sounds like from inside the hull.

mod dsp;
pub mod effects;
mod list;
pub mod loops;
pub mod music;
mod room;
mod source;
pub mod topside;

pub use list::ALL;
use quintette_shell::sound::Audio;
use quintette_sim::Random;
use vigilant_rules::site::Task;
use vigilant_rules::vitals::{Ending, Gauge, Happened, Level};
use vigilant_rules::{Event, Seen};

/// An alarm that lasts is sounded again after this many seconds, by level.
const RETURN_AGAIN: f32 = 20.0;
const CRITICAL_AGAIN: f32 = 3.5;

pub struct Soundscape {
    random: Random,
    /// The seconds until each is next heard.
    creak: f32,
    moan: f32,
    alarm: f32,
    /// The notches that the ejection handle has passed.
    notches: u32,
    /// Seconds for which the hull still counts as dragging.
    dragging: f32,
}

impl Soundscape {
    pub fn new() -> Self {
        Self {
            random: Random::new(9),
            creak: 3.0,
            moan: 45.0,
            alarm: 0.0,
            notches: 0,
            dragging: 0.0,
        }
    }

    pub fn react(&mut self, audio: &mut Audio, event: &Event) {
        match *event {
            Event::Pinged => audio.play(&effects::PING),
            Event::Heard(contact) => {
                let (gain, rate) = if contact.wreck.is_some() { (1.0, 0.75) } else { (0.55, 1.25) };
                audio.play_with(&effects::CONTACT, gain, rate);
            }
            Event::Noticed(_) => audio.play_with(&effects::CONTACT, 0.3, 1.7),
            Event::Struck(speed) => {
                audio.play_with(&effects::BUMP, 0.3 + speed * 0.6, self.random.range(0.85, 1.1))
            }
            Event::Engaged(_) => audio.play(&effects::LOCK),
            Event::Released => audio.play(&effects::SWITCH),
            Event::Done(Task::Examine { .. } | Task::Inspect { .. }) => {
                audio.play(&effects::SHUTTER)
            }
            Event::Done(Task::Cut { .. }) => audio.play(&effects::SEVERED),
            Event::Done(Task::Recover { .. }) => audio.play(&effects::STOWED),
            Event::Vitals(Happened::HullDamaged(points)) => {
                audio.play_with(&effects::CRASH, 0.5 + points / 30.0, 1.0)
            }
            Event::Vitals(Happened::Depleted(Gauge::Battery)) => audio.play(&effects::POWER_DOWN),
            Event::Vitals(Happened::AlertChanged { from, to, .. }) if to > from => {
                self.sound_alarm(audio, to)
            }
            Event::Vitals(Happened::Ended(ending)) => audio.play(match ending {
                Ending::Returned => &effects::ABOARD,
                Ending::Ejected => &effects::EJECT,
                Ending::Oxygen => &effects::FADE,
                Ending::Collision | Ending::Pressure => &effects::IMPLOSION,
            }),
            Event::Located(_) | Event::Vitals(_) => {}
        }
    }

    fn sound_alarm(&mut self, audio: &mut Audio, level: Level) {
        let (sound, again) = match level {
            Level::Normal | Level::Attention => return audio.play(&effects::ATTENTION),
            Level::Return => (&effects::RETURN, RETURN_AGAIN),
            Level::Critical | Level::Failure => (&effects::CRITICAL, CRITICAL_AGAIN),
        };
        audio.play(sound);
        self.alarm = again;
    }

    /// One frame of a dive that is under way.
    pub fn advance(&mut self, audio: &mut Audio, seen: &Seen<'_>, cutting: bool, dt: f32) {
        let (vitals, vehicle, job) = (seen.vitals(), seen.vehicle, seen.job());
        let (efforts, depth) = (vehicle.efforts, vitals.depth);
        let thrust = efforts.thrust.abs();
        audio.hold(
            &loops::MOTOR,
            thrust.sqrt(),
            0.6 + 0.4 * thrust + 0.33 * f32::from(efforts.boost),
        );
        let jets = (efforts.vertical.abs() + 0.6 * efforts.rudder.abs())
            .max(0.35 * f32::from(job.is_some()));
        audio.hold(&loops::THRUSTERS, jets, 1.0 + 0.14 * efforts.vertical);
        audio.hold(&loops::CABIN, f32::from(vitals.battery.left > 0.0), 1.0);
        audio.hold(&loops::SWELL, 1.0 - (depth.now - 2.0) / 9.0, 1.0);
        audio.hold(&loops::CUTTER, f32::from(cutting), 1.0);
        let lifting = job.is_some_and(|job| {
            job.stall.is_none() && matches!(job.mark.spot.task, Task::Recover { .. })
        });
        audio.hold(&loops::ARM, f32::from(lifting), 1.0);
        self.dragging = if vehicle.touching { 0.25 } else { self.dragging - dt };
        audio.hold(&loops::SCRAPE, f32::from(self.dragging > 0.0) * vehicle.speed() * 0.6, 1.0);
        audio.hold(
            &loops::LEAK,
            [0.0, 0.0, 0.35, 0.8, 1.0][vitals.alert(Gauge::Hull) as usize],
            1.0,
        );

        let severity = vitals.severity();
        if vitals.alert(Gauge::Oxygen) >= Level::Critical {
            audio.hold(&loops::GASP, 0.9, 1.0);
        } else {
            audio.hold(
                &loops::BREATH,
                0.7 + 0.1 * severity as u8 as f32,
                1.0 + 0.07 * severity as u8 as f32,
            );
        }
        audio.hold(&loops::HEART, 0.7 * f32::from(severity >= Level::Critical), 1.3);
        self.alarm -= dt;
        if self.alarm <= 0.0 && severity >= Level::Return {
            self.sound_alarm(audio, severity);
        }
        let notches = (vitals.ejection * 6.0).ceil() as u32;
        if std::mem::replace(&mut self.notches, notches) < notches {
            audio.play_with(&effects::EJECT_TICK, 1.0, 0.85 + 0.07 * notches as f32);
        }
        self.strain(audio, depth.now / depth.certified, vehicle.velocity.y, dt);
    }

    /// The hull creaks more often as it nears its certified depth, at 1, and while it sinks.
    fn strain(&mut self, audio: &mut Audio, load: f32, climb: f32, dt: f32) {
        self.creak -= dt * load * (1.0 + (-climb).max(0.0)) * if load > 1.0 { 2.5 } else { 1.0 };
        if self.creak <= 0.0 {
            self.creak = self.random.range(7.0, 16.0);
            let sounds = [&effects::CREAK_LOW, &effects::CREAK_HIGH, &effects::GROAN];
            let sound = self.random.pick(&sounds[..2 + usize::from(load > 0.8)]);
            audio.play_with(sound, 0.3 + 0.55 * load, self.random.range(0.8, 1.2));
        }
        self.moan -= dt * f32::from(load > 0.5);
        if self.moan <= 0.0 {
            self.moan = self.random.range(70.0, 130.0);
            audio.play_with(&effects::DISTANT, 0.8, self.random.range(0.8, 1.1));
        }
    }
}
