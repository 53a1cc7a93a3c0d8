//! Sound on the desktop, mixed by `kira` on a thread of its own.

use std::collections::BTreeMap;
use std::time::Duration;

use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle, StaticSoundSettings};
use kira::track::{TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, DefaultBackend, Frame, Tween};

use crate::sound::{CROSSFADE, GLIDE, SAMPLE_RATE, Sound, Speaker};

pub struct Loudspeaker {
    /// Sound stops when it is dropped.
    _manager: AudioManager<DefaultBackend>,
    music: TrackHandle,
    effects: TrackHandle,
    clips: BTreeMap<&'static str, StaticSoundData>,
    held: BTreeMap<&'static str, StaticSoundHandle>,
    playing: Option<StaticSoundHandle>,
}

fn decibels(gain: f32) -> Decibels {
    Decibels((20.0 * gain.log10()).max(Decibels::SILENCE.0))
}

fn over(seconds: f32) -> Tween {
    Tween { duration: Duration::from_secs_f32(seconds), ..Tween::default() }
}

impl Loudspeaker {
    /// Nothing where there is no sound device.
    pub fn open() -> Option<Self> {
        let mut manager = AudioManager::new(AudioManagerSettings::default()).ok()?;
        let mut track =
            || manager.add_sub_track(TrackBuilder::new().volume(Decibels::SILENCE)).ok();
        let (music, effects) = (track()?, track()?);
        let (clips, held) = Default::default();
        Some(Self { _manager: manager, music, effects, clips, held, playing: None })
    }
}

impl Speaker for Loudspeaker {
    fn load(&mut self, sound: &'static Sound) {
        let frames =
            (sound.render)().into_iter().map(|[left, right]| Frame::new(left, right)).collect();
        let settings = StaticSoundSettings::default();
        self.clips.insert(
            sound.name,
            StaticSoundData { sample_rate: SAMPLE_RATE, frames, settings, slice: None },
        );
    }

    fn unload(&mut self, name: &str) {
        self.clips.remove(name);
    }

    fn play(&mut self, name: &str, gain: f32, rate: f32) {
        if let Some(clip) = self.clips.get(name) {
            // With every voice busy, one more effect would not be missed.
            let _ = self.effects.play(clip.volume(decibels(gain)).playback_rate(f64::from(rate)));
        }
    }

    fn hold(&mut self, name: &'static str, gain: f32, rate: f32) {
        if gain == 0.0 {
            self.held.remove(name).iter_mut().for_each(|playing| playing.stop(over(GLIDE)));
        } else if let Some(playing) = self.held.get_mut(name) {
            playing.set_volume(decibels(gain), over(GLIDE));
            playing.set_playback_rate(f64::from(rate), over(GLIDE));
        } else if let Some(clip) = self.clips.get(name) {
            let clip = clip.loop_region(..).volume(decibels(gain)).playback_rate(f64::from(rate));
            let playing = self.effects.play(clip.fade_in_tween(over(GLIDE)));
            self.held.extend(playing.ok().map(|playing| (name, playing)));
        }
    }

    fn music(&mut self, name: Option<&str>) {
        if let Some(mut old) = self.playing.take() {
            old.stop(over(CROSSFADE));
        }
        let clip = name.and_then(|name| self.clips.get(name));
        self.playing = clip.and_then(|clip| {
            self.music.play(clip.loop_region(..).fade_in_tween(over(CROSSFADE / 4.0))).ok()
        });
    }

    fn volumes(&mut self, music: f32, effects: f32) {
        self.music.set_volume(decibels(music), over(0.1));
        self.effects.set_volume(decibels(effects), over(0.02));
    }
}
