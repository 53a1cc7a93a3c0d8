//! Where a sound is heard: reverberation, and the last steps from a signal to a clip.

use quintette_shell::sound::{Clip, SAMPLE_RATE};

use super::dsp::{FLOOR, Signal, peak};

pub struct Room {
    /// The time between two walls.
    crossing: f32,
    /// The time in which an echo falls by 60 dB.
    decay: f32,
    wet: f32,
}

pub const SPHERE: Room = Room { crossing: 0.007, decay: 0.25, wet: 0.4 };
pub const HULL: Room = Room { crossing: 0.023, decay: 1.3, wet: 0.5 };
pub const SEA: Room = Room { crossing: 0.061, decay: 3.2, wet: 0.6 };
pub const SHOP: Room = Room { crossing: 0.013, decay: 0.45, wet: 0.25 };
pub const QUAY: Room = Room { crossing: 0.043, decay: 1.4, wet: 0.3 };

impl Signal {
    /// A sound heard once, which has faded out after `seconds`.
    pub fn once(mut self, seconds: f32, room: &Room, peak: f32) -> Clip {
        let rate = self.rate;
        self.samples.resize(self.count(seconds), 0.0);
        let mut clip = finish(self.reverberate(room), rate, peak);
        let fade = |frames: &mut dyn Iterator<Item = &mut [f32; 2]>, count: usize| {
            for (index, [left, right]) in frames.take(count).enumerate() {
                let gain = index as f32 / count as f32;
                (*left, *right) = (*left * gain, *right * gain);
            }
        };
        let release = clip.len() / 6;
        fade(&mut clip.iter_mut(), 16);
        fade(&mut clip.iter_mut().rev(), release);
        clip
    }

    /// A loop of `seconds`. What sounds past its end comes round to the start, so it has no seam.
    pub fn looped(mut self, seconds: f32, room: &Room, peak: f32) -> Clip {
        let (rate, count) = (self.rate, self.count(seconds));
        self.samples.resize(self.samples.len().max(count) + self.count(room.decay), 0.0);
        let mut frames = self.reverberate(room);
        for (index, [left, right]) in frames.split_off(count).into_iter().enumerate() {
            let frame = &mut frames[index % count];
            *frame = [frame[0] + left, frame[1] + right];
        }
        finish(frames, rate, peak)
    }

    /// Four delays that feed one another, behind all-pass filters that smear each echo.
    fn reverberate(&self, room: &Room) -> Clip {
        let mut smeared = self.samples.clone();
        for share in [0.083, 0.197, 0.347] {
            let mut held = vec![0.0; self.count(room.crossing * share)];
            for block in smeared.chunks_mut(held.len()) {
                for (sample, held) in block.iter_mut().zip(&mut held) {
                    let fed = *sample + FLOOR + 0.6 * *held;
                    (*sample, *held) = (*held - 0.6 * fed, fed);
                }
            }
        }
        let times = [1.0, 1.31, 1.63, 1.97].map(|share| room.crossing * share);
        let delays = times.map(|time| self.count(time));
        let gains = times.map(|time| 0.25 * 0.001f32.powf(time / room.decay));
        let mask = (delays[3] + 2).next_power_of_two() - 1;
        let mut lines = vec![[0.0f32; 4]; mask + 1];
        let mut frames = vec![[0.0; 2]; smeared.len()];
        for (now, (frame, fed)) in frames.iter_mut().zip(smeared).enumerate() {
            // The mean of two neighbours, so that high notes die first.
            let tap = |line: usize| {
                let then = now.wrapping_sub(delays[line]);
                (lines[then & mask][line] + lines[then.wrapping_sub(1) & mask][line]) * gains[line]
            };
            let (a, b, c, d) = (tap(0), tap(1), tap(2), tap(3));
            let mixed = [a + b + c + d, a - b + c - d, a + b - c - d, a - b - c + d];
            lines[now & mask] = [mixed[1] + fed, mixed[2] - fed, mixed[3] + fed, mixed[0] + fed];
            let dry = self.samples[now];
            *frame = [dry + (a + d) * room.wet, dry + (b + c) * room.wet];
        }
        frames
    }
}

fn finish(mut frames: Clip, mut rate: f32, level: f32) -> Clip {
    let gain = level / peak(frames.as_flattened());
    for sample in frames.as_flattened_mut() {
        *sample *= gain;
    }
    while rate < SAMPLE_RATE as f32 {
        (frames, rate) = (doubled(&frames), rate * 2.0);
    }
    frames
}

/// `frames` at twice the sample rate, by a half-band filter that treats them as a loop.
fn doubled(frames: &[[f32; 2]]) -> Clip {
    let padded = [&frames[frames.len() - 2..], frames, &frames[..3]].concat();
    let mut pairs = vec![[[0.0; 2]; 2]; frames.len()];
    for (pair, [a, b, c, d, e, f]) in pairs.iter_mut().zip(padded.array_windows()) {
        let left = 0.598 * (c[0] + d[0]) - 0.117 * (b[0] + e[0]) + 0.019 * (a[0] + f[0]);
        let right = 0.598 * (c[1] + d[1]) - 0.117 * (b[1] + e[1]) + 0.019 * (a[1] + f[1]);
        *pair = [*c, [left, right]];
    }
    pairs.into_flattened()
}
