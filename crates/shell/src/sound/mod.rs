//! Sound: synthesised ahead of play, then handed to a speaker that mixes away from the frame loop.

pub mod menu;
mod song;
mod synth;
mod tape;

use std::collections::BTreeMap;

pub use song::Song;
pub use synth::{SAMPLE_RATE, Voice, Wave};
pub use tape::{Clip, Tape};

use crate::Settings;

/// The seconds over which one piece of music gives way to the next.
pub const CROSSFADE: f32 = 0.5;
/// The seconds that a held loop takes to follow a change.
pub const GLIDE: f32 = 0.08;
/// The same effect is not started twice within this time, where the two would only be louder.
const LEAST_GAP: f32 = 0.06;
const PAUSED_MUSIC: f32 = 0.35;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Effect,
    /// A loop on the effects' volume, such as a motor.
    Held,
    /// A loop on the music's volume.
    Music,
}

pub struct Sound {
    /// Unique across the program.
    pub name: &'static str,
    pub kind: Kind,
    pub render: fn() -> Clip,
    deferred: bool,
}

impl Sound {
    pub const fn effect(name: &'static str, render: fn() -> Clip) -> Self {
        Self { name, kind: Kind::Effect, render, deferred: false }
    }

    pub const fn held(name: &'static str, render: fn() -> Clip) -> Self {
        Self { name, kind: Kind::Held, render, deferred: false }
    }

    pub const fn music(name: &'static str, render: fn() -> Clip) -> Self {
        Self { name, kind: Kind::Music, render, deferred: false }
    }

    /// Music that only ever starts as a screen opens. It is synthesised then, not with its game.
    pub const fn theme(name: &'static str, render: fn() -> Clip) -> Self {
        Self { deferred: true, ..Self::music(name, render) }
    }
}

/// Plays clips by itself, so that a slow frame cannot interrupt them.
pub trait Speaker {
    fn load(&mut self, sound: &'static Sound);

    fn unload(&mut self, name: &str);

    /// `rate` is the speed of playing, and so the pitch.
    fn play(&mut self, name: &str, gain: f32, rate: f32);

    /// Starts a loop or glides it to a new `gain` and `rate`. A gain of 0 ends it.
    fn hold(&mut self, name: &'static str, gain: f32, rate: f32);

    /// Fades over to a loop, or to silence.
    fn music(&mut self, name: Option<&str>);

    fn volumes(&mut self, music: f32, effects: f32);
}

pub struct Audio {
    /// Nothing on a machine with no sound device.
    speaker: Option<Box<dyn Speaker>>,
    /// Each loaded sound with the time until it may start again.
    loaded: BTreeMap<&'static str, f32>,
    /// The gain and rate of each loop that is asked for in this frame, and of each that is playing.
    wanted: BTreeMap<&'static str, [f32; 2]>,
    held: BTreeMap<&'static str, [f32; 2]>,
    music: Option<&'static str>,
    volumes: Option<(f32, f32)>,
}

impl Audio {
    pub(crate) fn new(speaker: Option<Box<dyn Speaker>>) -> Self {
        let (loaded, wanted, held) = Default::default();
        Self { speaker, loaded, wanted, held, music: None, volumes: None }
    }

    /// Synthesises `sounds`, themes aside, and the menus' own, and lets go of all others.
    pub(crate) fn prepare(&mut self, sounds: &[&'static Sound]) {
        self.music(None);
        let Some(speaker) = &mut self.speaker else { return };
        let mut unused = std::mem::take(&mut self.loaded);
        for sound in sounds.iter().chain(menu::SOUNDS) {
            if unused.remove(sound.name).is_none() {
                if sound.deferred {
                    continue;
                }
                speaker.load(sound);
            }
            self.loaded.insert(sound.name, 0.0);
        }
        unused.keys().for_each(|name| speaker.unload(name));
    }

    pub(crate) fn advance(&mut self, settings: &Settings, paused: bool, dt: f32) {
        self.loaded.values_mut().for_each(|wait| *wait = (*wait - dt).max(0.0));
        self.follow_loops();
        // Squared, so that the steps of a slider sound even.
        let gain =
            |percent: u8| (f32::from(percent) * f32::from(settings.master_volume) / 1e4).powi(2);
        let ducking = if paused { PAUSED_MUSIC } else { 1.0 };
        let volumes = (gain(settings.music_volume) * ducking, gain(settings.effects_volume));
        if let Some(speaker) = &mut self.speaker
            && self.volumes.replace(volumes) != Some(volumes)
        {
            speaker.volumes(volumes.0, volumes.1);
        }
    }

    fn follow_loops(&mut self) {
        let wanted = std::mem::take(&mut self.wanted);
        let before = std::mem::replace(&mut self.held, wanted);
        let Some(speaker) = &mut self.speaker else { return };
        for (name, [_, rate]) in before.iter().filter(|(name, _)| !self.held.contains_key(*name)) {
            speaker.hold(name, 0.0, *rate);
        }
        for (name, [gain, rate]) in
            self.held.iter().filter(|(name, now)| before.get(*name) != Some(now))
        {
            speaker.hold(name, *gain, *rate);
        }
    }

    /// Keeps a loop playing until the next frame.
    pub fn hold(&mut self, sound: &Sound, gain: f32, rate: f32) {
        // In steps too small to hear, so that a steady sound costs the speaker nothing.
        let [gain, rate] = [gain.min(1.0), rate].map(|it| (it * 100.0).round() / 100.0);
        if gain > 0.0 {
            self.wanted.insert(sound.name, [gain, rate]);
        }
    }

    pub fn play(&mut self, sound: &Sound) {
        self.play_with(sound, 1.0, 1.0);
    }

    /// Plays more softly with a `gain` under 1, and higher with a `rate` over 1.
    pub fn play_with(&mut self, sound: &Sound, gain: f32, rate: f32) {
        let Some(speaker) = &mut self.speaker else { return };
        debug_assert!(self.loaded.contains_key(sound.name), "{} is not declared", sound.name);
        if let Some(wait) = self.loaded.get_mut(sound.name).filter(|wait| **wait == 0.0) {
            *wait = LEAST_GAP;
            speaker.play(sound.name, gain.clamp(0.0, 1.0), rate);
        }
    }

    /// Says which loop should be playing. Saying the same again changes nothing.
    pub fn music(&mut self, sound: Option<&'static Sound>) {
        let name = sound.map(|sound| sound.name);
        if std::mem::replace(&mut self.music, name) != name
            && let Some(speaker) = &mut self.speaker
        {
            if let Some(theme) = sound.filter(|it| it.deferred)
                && self.loaded.insert(theme.name, 0.0).is_none()
            {
                speaker.load(theme);
            }
            speaker.music(name);
        }
    }
}
