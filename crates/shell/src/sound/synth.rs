//! One note of one instrument, as samples.

use std::f32::consts::TAU;

use quintette_sim::Random;

pub const SAMPLE_RATE: u32 = 32_000;
pub(super) const RATE: f32 = SAMPLE_RATE as f32;

/// No note starts or stops faster than this, which would click.
const LEAST_RAMP: f32 = 0.003;

#[derive(Clone, Copy, Debug)]
pub enum Wave {
    Sine,
    Triangle,
    Square,
    Saw,
    /// Hiss above the note's pitch.
    Noise,
    /// A sine bent by another at `ratio` times its pitch, less and less as the note goes on.
    Bell {
        ratio: f32,
        depth: f32,
    },
}

/// An instrument. Times are in seconds.
#[derive(Clone, Copy, Debug)]
pub struct Voice {
    pub wave: Wave,
    pub gain: f32,
    pub attack: f32,
    /// The time in which a held note falls to about a third.
    pub decay: f32,
    pub release: f32,
    /// Brightness, in hertz.
    pub cutoff: f32,
    /// The pitch at the end of the note over that at its start.
    pub slide: f32,
    /// Depth, as a share of the pitch.
    pub vibrato: f32,
    /// From -1, left, to 1, right.
    pub pan: f32,
}

impl Voice {
    pub const fn new(wave: Wave, gain: f32, decay: f32) -> Self {
        let (attack, release) = (0.005, 0.06);
        Self {
            wave,
            gain,
            attack,
            decay,
            release,
            cutoff: 6000.0,
            slide: 1.0,
            vibrato: 0.0,
            pan: 0.0,
        }
    }

    pub(super) fn note(&self, hertz: f32, seconds: f32) -> Vec<f32> {
        let (attack, release) = (self.attack.max(LEAST_RAMP), self.release.max(LEAST_RAMP));
        let count = ((seconds + release) * RATE) as usize;
        let per_sample = |time: f32| (-1.0 / (time * RATE)).exp();
        let (decay, mellowing) = (per_sample(self.decay), per_sample(self.decay * 0.4));
        let glide = self.slide.powf(1.0 / count as f32);
        let (smoothing, floor) = (low_pass(self.cutoff), low_pass(hertz));
        let (mut step, mut phase, mut bend) = (hertz / RATE, 0.0f32, 0.0f32);
        let (mut level, mut depth_left) = (self.gain, 1.0);
        let (mut first, mut second, mut rumble) = (0.0, 0.0, 0.0);
        let mut random = Random::new(1);
        let samples = (0..count).map(|index| {
            let time = index as f32 / RATE;
            let raw = match self.wave {
                Wave::Sine => sine(phase),
                Wave::Triangle => 4.0 * ((phase + 0.75).fract() - 0.5).abs() - 1.0,
                Wave::Saw => saw(phase, step),
                Wave::Square => saw(phase, step) - saw((phase + 0.5).fract(), step),
                Wave::Noise => {
                    let white = random.range(-1.0, 1.0);
                    rumble += floor * (white - rumble);
                    white - rumble
                }
                Wave::Bell { ratio, depth } => {
                    bend = (bend + step * ratio).fract();
                    depth_left *= mellowing;
                    sine(phase + 4.0 + sine(bend) * depth * depth_left / TAU)
                }
            };
            let wobble = self.vibrato * (time * 4.0).min(1.0) * sine(time * 5.5);
            phase = (phase + step * (1.0 + wobble)).fract();
            step *= glide;
            level *= decay;
            first += smoothing * (raw - first);
            second += smoothing * (first - second);
            let fading = ((count - 1 - index) as f32 / (release * RATE)).min(1.0);
            second * level * (time / attack).min(1.0) * fading * fading
        });
        samples.collect()
    }
}

fn low_pass(hertz: f32) -> f32 {
    1.0 - (-TAU * hertz / RATE).exp()
}

/// The sine of `turns` of a circle, within a thousandth and several times faster than `sin`.
fn sine(turns: f32) -> f32 {
    let x = 1.0 - 2.0 * turns.fract();
    let rough = 4.0 * x * (1.0 - x.abs());
    rough * (0.775 + 0.225 * rough.abs())
}

/// A sawtooth with its drop rounded off over two samples, which keeps high notes from aliasing.
fn saw(phase: f32, step: f32) -> f32 {
    let edge = if phase < step {
        -(1.0 - phase / step).powi(2)
    } else if phase > 1.0 - step {
        (1.0 - (1.0 - phase) / step).powi(2)
    } else {
        0.0
    };
    2.0 * phase - 1.0 - edge
}
