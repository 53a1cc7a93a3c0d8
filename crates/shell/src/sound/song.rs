//! A loop of music: tunes and their backing over a run of chords.

use super::{Clip, Tape, Voice};

/// Each chord's bass note, its bass fifth, and four notes of the chord itself.
const CHORDS: [(&str, [&str; 6]); 17] = [
    ("C", ["C3", "G2", "C4", "E4", "G4", "C5"]),
    ("Cm", ["C3", "G2", "C4", "Eb4", "G4", "C5"]),
    ("D", ["D3", "A2", "D4", "F#4", "A4", "D5"]),
    ("Dm", ["D3", "A2", "D4", "F4", "A4", "D5"]),
    ("Eb", ["Eb2", "Bb2", "Bb3", "Eb4", "G4", "Bb4"]),
    ("E", ["E2", "B2", "B3", "E4", "G#4", "B4"]),
    ("Em", ["E2", "B2", "B3", "E4", "G4", "B4"]),
    ("F", ["F2", "C3", "C4", "F4", "A4", "C5"]),
    ("Fm", ["F2", "C3", "C4", "F4", "Ab4", "C5"]),
    ("G", ["G2", "D3", "B3", "D4", "G4", "B4"]),
    ("Gm", ["G2", "D3", "Bb3", "D4", "G4", "Bb4"]),
    ("Ab", ["Ab2", "Eb2", "C4", "Eb4", "Ab4", "C5"]),
    ("A", ["A2", "E2", "C#4", "E4", "A4", "C#5"]),
    ("Am", ["A2", "E2", "C4", "E4", "A4", "C5"]),
    ("Bb", ["Bb2", "F2", "D4", "F4", "Bb4", "D5"]),
    ("B", ["B2", "F#2", "B3", "D#4", "F#4", "B4"]),
    ("Bm", ["B2", "F#2", "B3", "D4", "F#4", "B4"]),
];

/// Each part is a score as [`Tape::part`] reads it, with two additions. A digit stands for that
/// note of the bar's chord, from 0, its bass, to 5. And `/` divides the part into sections, which
/// take equal shares of the song and repeat to fill them.
pub struct Song {
    pub beats_a_minute: f32,
    /// Beats to a bar, and steps to a beat.
    pub metre: (usize, usize),
    /// One for each bar.
    pub chords: &'static str,
    /// The parts that the echo follows.
    pub tunes: &'static [(Voice, &'static str)],
    pub backing: &'static [(Voice, &'static str)],
}

impl Song {
    /// The loop, scaled so that its loudest sample is `peak`.
    pub fn render(&self, peak: f32) -> Clip {
        let step = 60.0 / (self.beats_a_minute * self.metre.1 as f32);
        let play =
            |tape: Tape, (voice, part): &(Voice, &str)| tape.part(voice, step, &self.spell(part));
        let tape = self.tunes.iter().fold(Tape::looped(self.steps() as f32 * step), play);
        self.backing.iter().fold(tape.echo(step * 3.0, 0.24), play).finish(peak)
    }

    fn steps(&self) -> usize {
        self.chords.split_whitespace().count() * self.metre.0 * self.metre.1
    }

    /// `part` written out in full, one word for every step of the song.
    fn spell(&self, part: &str) -> String {
        let bars = Vec::from_iter(self.chords.split_whitespace().map(|name| {
            CHORDS.iter().find(|(chord, _)| *chord == name).expect("a listed chord").1
        }));
        let share = self.steps() / part.split('/').count();
        let words = part.split('/').flat_map(|section| {
            let words = Vec::from_iter(section.split_whitespace().filter(|word| *word != "|"));
            assert!(share.is_multiple_of(words.len()), "{} words in {share} steps", words.len());
            words.into_iter().cycle().take(share)
        });
        let spelt = words.enumerate().map(|(step, word)| {
            let chord = bars[step / (self.metre.0 * self.metre.1)];
            let notes =
                word.split('+').map(|note| note.parse().map_or(note, |at: usize| chord[at]));
            Vec::from_iter(notes).join("+")
        });
        Vec::from_iter(spelt).join(" ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WALTZ: Song =
        Song { beats_a_minute: 90.0, metre: (3, 1), chords: "C Am F G", tunes: &[], backing: &[] };

    #[test]
    fn a_digit_follows_the_chords_and_a_written_note_does_not() {
        assert_eq!(WALTZ.spell("0 2+3 D5"), "C3 C4+E4 D5 A2 C4+E4 D5 F2 C4+F4 D5 G2 B3+D4 D5");
    }

    #[test]
    fn each_section_repeats_to_fill_its_share_of_the_song() {
        assert_eq!(WALTZ.spell("E5 - | . / 0 -"), "E5 - . E5 - . F2 - F2 - G2 -");
    }
}
