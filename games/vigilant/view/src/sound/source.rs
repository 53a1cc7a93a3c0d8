//! What sounds are made from: noise, tones, friction, blows and bubbles.

use std::f32::consts::TAU;

use quintette_shell::sound::SAMPLE_RATE;
use quintette_sim::Random;

use super::dsp::{Curve, Signal, wander};

/// A sample rate. Each sound is made at the lowest that holds it, to keep the game quick to open.
#[derive(Clone, Copy)]
pub struct Rate(u32);

pub const DULL: Rate = Rate(SAMPLE_RATE / 4);
pub const PLAIN: Rate = Rate(SAMPLE_RATE / 2);
pub const BRIGHT: Rate = Rate(SAMPLE_RATE);

/// The modes of a steel shell. They share no fundamental, which is what sounds like metal.
pub const STEEL: &[(f32, f32)] = &[
    (1.0, 1.0),
    (1.47, 0.9),
    (2.09, 0.8),
    (2.56, 0.6),
    (3.39, 0.55),
    (4.61, 0.4),
    (6.23, 0.3),
    (8.87, 0.2),
];
/// The formants of an open mouth.
const THROAT: &[(f32, f32)] = &[(1.0, 1.0), (2.1, 0.7), (4.1, 0.3), (5.9, 0.12)];

pub const PURE: &[f32] = &[1.0];
pub const BUZZ: &[f32] = &[1.0, 0.7, 0.8, 0.45, 0.5, 0.25, 0.3, 0.15, 0.17, 0.08, 0.1];

impl Rate {
    pub fn silence(self, seconds: f32) -> Signal {
        let mut signal = Signal { rate: self.0 as f32, samples: Vec::new() };
        signal.lengthen(seconds);
        signal
    }

    pub fn noise(self, seconds: f32) -> Signal {
        let (mut signal, mut state) = (self.silence(seconds), seconds.to_bits());
        for sample in &mut signal.samples {
            state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            *sample = state as i32 as f32 / i32::MAX as f32;
        }
        signal
    }

    /// Noise whose strength churns `hertz` times a second, as moving water's does.
    pub fn churn(self, seconds: f32, hertz: f32) -> Signal {
        self.noise(seconds).shape(&|t| 1.0 + 0.7 * wander(hertz, t))
    }

    /// A tone with `harmonics` of these strengths. It loops if it makes a whole number of cycles.
    pub fn tone(self, seconds: f32, harmonics: &[f32], hertz: Curve) -> Signal {
        let cycle: [f32; 257] = std::array::from_fn(|index| {
            // Staggered, so that the harmonics do not pile up into a spike.
            let angle = |number: f32| number * (TAU * index as f32 / 256.0 + number - 1.0);
            harmonics.iter().zip(1u8..).map(|(gain, at)| gain * angle(at.into()).sin()).sum()
        });
        let (mut signal, mut phase) = (self.silence(seconds), 0u32);
        for (index, block) in signal.samples.chunks_mut(64).enumerate() {
            let turns = hertz((index * 64) as f32 / signal.rate) / signal.rate;
            let step = (turns * u32::MAX as f32) as u32;
            for sample in block {
                let (at, along) =
                    ((phase >> 24) as usize, (phase & 0xff_ffff) as f32 / 16_777_216.0);
                *sample = cycle[at] + (cycle[at + 1] - cycle[at]) * along;
                phase = phase.wrapping_add(step);
            }
        }
        signal
    }

    /// A plucked string: one cycle that goes round and round, and is duller each time.
    pub fn string(self, seconds: f32, hertz: f32) -> Signal {
        let mut signal = self.tone(1.0 / hertz, &BUZZ[..7], &|_| hertz);
        let (period, delay) = (signal.rate / hertz, signal.samples.len());
        // Three neighbours, weighted to make up the fraction of a sample that keeps it in tune.
        let (late, keep) = (period - delay as f32, (-2.0 / hertz).exp());
        let side = 0.1 + 0.5 * late * late;
        let weights = [side + 0.5 * late, 1.0 - 2.0 * side, side - 0.5 * late];
        signal.samples.resize(signal.count(seconds), 0.0);
        for now in delay..signal.samples.len() {
            let tap =
                |at: usize| signal.samples[(now - delay + at).saturating_sub(1)] * weights[at];
            signal.samples[now] = keep * (tap(0) + tap(1) + tap(2));
        }
        signal
    }

    /// The jolts of a thing that sticks and slips `hertz` times a second, as unevenly as `rough`.
    pub fn slips(self, seconds: f32, rough: f32, hertz: Curve) -> Signal {
        let (mut signal, mut random) =
            (self.silence(seconds), Random::new(seconds.to_bits().into()));
        let mut time = 0.5 / hertz(0.0);
        while let Some([early, late, ..]) = signal.samples.get_mut((time * signal.rate) as usize..)
        {
            let (force, along) =
                (1.0 - rough * random.range(0.0, 1.0), (time * signal.rate).fract());
            *early += force * force * (1.0 - along);
            *late += force * force * along;
            time += (1.0 + rough * random.range(-1.0, 1.0)) / hertz(time);
        }
        signal
    }

    /// A blow on steel that rings from `hertz` up, for about `seconds`.
    pub fn clang(self, hertz: f32, seconds: f32) -> Signal {
        self.noise(0.008).struck(0.001).ring(hertz, hertz * seconds * 0.7, STEEL).level(1.0)
    }

    /// A blow on something heavy and dead.
    pub fn thud(self, hertz: f32, seconds: f32) -> Signal {
        let body = self.tone(seconds, &[1.0, 0.5, 0.25], &|t| hertz * (1.0 + (-40.0 * t).exp()));
        body.with(0.0, 1.2, &self.noise(seconds).under(1.0, &|_| hertz * 5.0)).struck(0.004)
    }

    /// `count` bubbles from `hertz` to two octaves above. Each rises in pitch as it dies away.
    pub fn bubbles(self, seconds: f32, count: u32, hertz: f32) -> Signal {
        let mut random = Random::new(count.into());
        let sizes: [Signal; 11] = std::array::from_fn(|size| {
            let pitch = hertz * (size as f32 / 5.0).exp2();
            let life = 0.015 + 25.0 / pitch;
            self.tone(life, PURE, &|t| pitch * (1.0 + 0.6 * t / life)).struck(0.002)
        });
        (0..count).fold(self.silence(seconds), |water, _| {
            let (at, size) = (random.range(0.0, seconds), random.range(0.3, 1.0));
            water.with(at, size * size, random.pick(&sizes))
        })
    }

    /// Air through a mouth whose lowest formant is `hertz`, strongest after the share `crest`.
    pub fn breath(self, seconds: f32, hertz: f32, crest: f32) -> Signal {
        let air = self.noise(seconds).shape(&|t| 1.0 + 0.15 * wander(23.0, t));
        let air = air.eased(seconds * crest, seconds * (1.0 - crest));
        air.ring(hertz, 5.0, THROAT).under(0.6, &|_| hertz * 5.0)
    }
}
