//! Signals, and the filters and curves that shape them. Times are in seconds, pitches in hertz.
//!
//! A filter lengthens a signal by its ringing, so that a loop can bring that round to its start.

use std::f32::consts::{PI, TAU};

/// Curves are read once in this many samples, which lets them afford `sin` and `exp`.
const BLOCK: usize = 32;
/// Keeps a filter that rings out from reaching subnormal numbers, which are many times slower.
pub const FLOOR: f32 = 1e-15;

/// A value over time.
pub type Curve<'a> = &'a dyn Fn(f32) -> f32;

pub struct Signal {
    pub rate: f32,
    pub samples: Vec<f32>,
}

/// Straight lines through `points` of time and value, level beyond the last.
pub fn line(points: &[(f32, f32)], time: f32) -> f32 {
    match points.windows(2).find(|pair| time < pair[1].0) {
        Some(&[(from, low), (to, high)]) => low + (high - low) * (time - from) / (to - from),
        _ => points[points.len() - 1].1,
    }
}

pub fn wave(hertz: f32, time: f32) -> f32 {
    (TAU * hertz * time).sin()
}

/// Drifts between -1 and 1, turning about `hertz` times a second.
pub fn wander(hertz: f32, time: f32) -> f32 {
    let height = |knot: u32| {
        let mixed = (knot ^ hertz.to_bits()).wrapping_mul(0x9e37_79b9);
        (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) as i32 as f32 / i32::MAX as f32
    };
    let knot = (hertz * time) as u32;
    let along = hertz * time - knot as f32;
    height(knot) + (height(knot + 1) - height(knot)) * along * along * (3.0 - 2.0 * along)
}

impl Signal {
    pub fn count(&self, seconds: f32) -> usize {
        (seconds * self.rate).round() as usize
    }

    pub fn lengthen(&mut self, seconds: f32) {
        self.samples.resize(self.samples.len() + self.count(seconds), 0.0);
    }

    /// Scaled so that its loudest sample is `level`.
    pub fn level(self, level: f32) -> Self {
        let gain = level / peak(&self.samples);
        self.shape(&|_| gain)
    }

    /// Mixes in `other` from the time `at`, scaled so that its loudest sample is `level`.
    pub fn with(mut self, at: f32, level: f32, other: &Self) -> Self {
        debug_assert_eq!(self.rate, other.rate);
        let (from, gain) = (self.count(at), level / peak(&other.samples));
        self.samples.resize(self.samples.len().max(from + other.samples.len()), 0.0);
        for (sample, added) in self.samples[from..].iter_mut().zip(&other.samples) {
            *sample += added * gain;
        }
        self
    }

    pub fn shape(mut self, gain: Curve) -> Self {
        let mut level = gain(0.0);
        for (index, block) in self.samples.chunks_mut(BLOCK).enumerate() {
            let step = (gain(((index + 1) * BLOCK) as f32 / self.rate) - level) / BLOCK as f32;
            for sample in block {
                *sample *= level;
                level += step;
            }
        }
        self
    }

    /// Rises over `attack`, and falls to a hundredth by the end, as a struck thing does.
    pub fn struck(self, attack: f32) -> Self {
        let seconds = self.samples.len() as f32 / self.rate;
        self.shape(&|t| (t / attack).min(1.0) * ((-4.6 * t / seconds).exp() - 0.01))
    }

    /// Rises smoothly over `attack`, and falls likewise over the last `release`.
    pub fn eased(self, attack: f32, release: f32) -> Self {
        let seconds = self.samples.len() as f32 / self.rate;
        self.shape(&|t| {
            let level = (t / attack).min((seconds - t) / release).clamp(0.0, 1.0);
            level * level * (3.0 - 2.0 * level)
        })
    }

    /// Flattens the peaks, as an overloaded speaker or ear does.
    pub fn driven(mut self, drive: f32) -> Self {
        let gain = drive / peak(&self.samples);
        for sample in &mut self.samples {
            *sample *= gain / (1.0 + (*sample * gain).abs());
        }
        self
    }

    /// Keeps what is near `hertz`; the higher `q`, the nearer.
    pub fn band(self, hertz: f32, q: f32) -> Self {
        self.ring(hertz, q, &[(1.0, 1.0)])
    }

    /// Sounds through a body whose `modes` are each a multiple of `hertz` and a gain.
    pub fn ring(mut self, hertz: f32, q: f32, modes: &[(f32, f32)]) -> Self {
        self.lengthen(0.01 + 6.0 * q / (PI * hertz * modes[0].0));
        let mut rung = vec![0.0; self.samples.len()];
        for (ratio, gain) in modes.iter().filter(|mode| mode.0 * hertz < 0.45 * self.rate) {
            let (sin, cos) = (TAU * hertz * ratio / self.rate).sin_cos();
            let width = sin / (2.0 * q);
            let [feed, pull, drag] =
                [gain * width, 2.0 * cos, 1.0 - width].map(|it| it / (1.0 + width));
            let (mut last, mut before) = (0.0, 0.0);
            for (out, sample) in rung.iter_mut().zip(&self.samples) {
                let next = (sample * feed + FLOOR - drag * before) + pull * last;
                *out += next - before;
                (last, before) = (next, last);
            }
        }
        Self { samples: rung, ..self }
    }

    /// Keeps what is under `hertz`, with a resonance there as sharp as `q`.
    pub fn under(mut self, q: f32, hertz: Curve) -> Self {
        self.lengthen(0.03);
        let (mut band, mut low) = (0.0, 0.0);
        for (index, block) in self.samples.chunks_mut(BLOCK).enumerate() {
            let tuning = (PI * hertz((index * BLOCK) as f32 / self.rate) / self.rate).tan();
            let keep = 1.0 / (1.0 + tuning * (tuning + 1.0 / q));
            for sample in block {
                let middle = keep * (band + tuning * (*sample + FLOOR - low));
                *sample = low + tuning * middle;
                (band, low) = (2.0 * middle - band, 2.0 * *sample - low);
            }
        }
        self
    }
}

pub fn peak(samples: &[f32]) -> f32 {
    // The bits of a magnitude order as it does, and integers compare faster.
    let mut bits = f32::EPSILON.to_bits();
    for sample in samples {
        bits = bits.max(sample.abs().to_bits());
    }
    f32::from_bits(bits)
}
