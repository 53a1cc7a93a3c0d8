//! Notes laid out in time and mixed into a clip.

use std::collections::BTreeMap;

use super::synth::{RATE, Voice};

/// Stereo samples at [`super::SAMPLE_RATE`].
pub type Clip = Vec<[f32; 2]>;

pub struct Tape {
    frames: Clip,
    /// What rings past the end comes round to the start, so that the loop has no seam.
    looping: bool,
}

/// The pitch of a note such as `C4`, `F#3` or `Bb5`.
fn hertz(note: &str) -> f32 {
    let (name, octave) = note.split_at(note.len() - 1);
    let natural = "C D EF G A B".find(&name[..1]).expect("a note from A to G") as f32;
    let accidental = f32::from(name.ends_with('#')) - f32::from(name.ends_with('b'));
    let octave: f32 = octave.parse().expect("a note's octave");
    440.0 * ((natural + accidental - 9.0) / 12.0 + octave - 4.0).exp2()
}

impl Tape {
    /// A sound that is as long as its notes.
    pub fn effect() -> Self {
        Self { frames: Vec::new(), looping: false }
    }

    pub fn looped(seconds: f32) -> Self {
        Self { frames: vec![[0.0; 2]; (seconds * RATE).round() as usize], looping: true }
    }

    pub fn note(mut self, voice: &Voice, at: f32, hertz: f32, seconds: f32) -> Self {
        self.mix(at, &voice.note(hertz, seconds), voice.pan);
        self
    }

    /// Plays `score`, one word every `step` seconds, and on a loop again and again to its end.
    ///
    /// A word is a note (`C4`), a chord (`C4+E4`), a rest (`.`) or a tie (`-`); `|` is ignored.
    pub fn part(mut self, voice: &Voice, step: f32, score: &str) -> Self {
        let words: Vec<&str> = score.split_whitespace().filter(|word| *word != "|").collect();
        let mut steps = words.len();
        if self.looping {
            steps = (self.frames.len() as f32 / RATE / step).round() as usize;
            assert!(steps.is_multiple_of(words.len()), "{} words in {steps} steps", words.len());
        }
        let mut played = BTreeMap::new();
        for index in 0..steps {
            let (word, after) = (words[index % words.len()], &words[index % words.len() + 1..]);
            let length = 1 + after.iter().take_while(|word| **word == "-").count();
            for note in word.split('+').filter(|note| !matches!(*note, "." | "-")) {
                let render = || voice.note(hertz(note), step * (length as f32 - 0.1));
                let samples = played.entry((note, length)).or_insert_with(render);
                self.mix(index as f32 * step, samples, voice.pan);
            }
        }
        self
    }

    /// Adds echoes of everything so far, from side to side, each `level` times the one before.
    pub fn echo(mut self, seconds: f32, level: f32) -> Self {
        let dry: Vec<f32> = self.frames.iter().map(|[left, right]| (left + right) / 2.0).collect();
        for (repeat, pan) in [(1, -0.7), (2, 0.7), (3, -0.3)] {
            let gain = level.powi(repeat);
            let wet: Vec<f32> = dry.iter().map(|sample| sample * gain).collect();
            self.mix(seconds * repeat as f32, &wet, pan);
        }
        self
    }

    fn mix(&mut self, at: f32, samples: &[f32], pan: f32) {
        let mut start = (at * RATE) as usize;
        if !self.looping {
            self.frames.resize(self.frames.len().max(start + samples.len()), [0.0; 2]);
        }
        let (left, right) = ((1.0 - pan).min(1.0), (1.0 + pan).min(1.0));
        let mut samples = samples;
        while !samples.is_empty() {
            start %= self.frames.len();
            let (now, later) = samples.split_at(samples.len().min(self.frames.len() - start));
            for (frame, sample) in self.frames[start..].iter_mut().zip(now) {
                *frame = [frame[0] + sample * left, frame[1] + sample * right];
            }
            (start, samples) = (0, later);
        }
    }

    /// The clip, scaled so that its loudest sample is `peak`.
    pub fn finish(mut self, peak: f32) -> Clip {
        let samples = self.frames.as_flattened_mut();
        let loudest =
            samples.iter().fold(f32::EPSILON, |loudest, sample| loudest.max(sample.abs()));
        samples.iter_mut().for_each(|sample| *sample *= peak / loudest);
        self.frames
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sound::Wave;

    #[test]
    fn a_written_note_sounds_at_its_pitch() {
        for (note, expected) in [("A4", 440), ("C4", 262), ("F#3", 185), ("Bb5", 932)] {
            let clip =
                Tape::effect().part(&Voice::new(Wave::Sine, 1.0, 9.0), 1.2, note).finish(1.0);
            let second = clip[..RATE as usize].windows(2);
            let cycles = second.filter(|pair| pair[0][0] <= 0.0 && pair[1][0] > 0.0).count();
            assert!(cycles.abs_diff(expected) <= 1, "{note}: {cycles} Hz");
        }
    }
}
