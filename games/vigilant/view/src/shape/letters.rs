//! Painted capitals and digits, as strokes.

use glam::{Vec2, Vec3};

use super::Builder;

/// Each letter's strokes, as pairs of digits: across from 0 to 4, and up from 0 to 6.
const STROKES: [(char, &str); 37] = [
    ('A', "002640 1232"),
    ('B', "000636454433423100 0333"),
    ('C', "4536160501103041"),
    ('D', "00063645413000"),
    ('E', "46060040 0333"),
    ('F', "460600 0333"),
    ('G', "45361605011030414323"),
    ('H', "0006 4046 0343"),
    ('I', "2026 1030 1636"),
    ('J', "4641301001"),
    ('K', "0006 460340"),
    ('L', "060040"),
    ('M', "0006234640"),
    ('N', "00064046"),
    ('O', "100105163645413010"),
    ('P', "00063645443303"),
    ('Q', "100105163645413010 2240"),
    ('R', "00063645443303 2340"),
    ('S', "453616050413334241301001"),
    ('T', "0646 2620"),
    ('U', "060110304146"),
    ('V', "062046"),
    ('W', "0610233046"),
    ('X', "0046 0640"),
    ('Y', "062346 2320"),
    ('Z', "06460040"),
    ('0', "100105163645413010"),
    ('1', "152620 1030"),
    ('2', "05163645440040"),
    ('3', "05163645443323 334241301001"),
    ('4', "30360242"),
    ('5', "4606043443413000"),
    ('6', "36160501103041423303"),
    ('7', "064610"),
    ('8', "13040516364544331302011030414233"),
    ('9', "10304145361605041343"),
    ('-', "1333"),
];

impl Builder {
    /// Centred and flat, to be read from astern. Anything that it has no strokes for is a space.
    pub fn letters(&mut self, text: &str, height: f32) {
        let (unit, count) = (height / 6.0, text.chars().count() as f32);
        for (nth, letter) in text.chars().enumerate() {
            let corner = Vec2::new(6.0 * nth as f32 - 3.0 * count + 1.0, -3.0);
            let strokes = STROKES.iter().find(|it| it.0 == letter).map_or("", |it| it.1);
            for stroke in strokes.split(' ') {
                let point =
                    |pair: &[u8]| corner + Vec2::from([0, 1].map(|it| f32::from(pair[it] - b'0')));
                let points = Vec::from_iter(stroke.as_bytes().chunks_exact(2).map(point));
                for line in points.windows(2) {
                    let along = (line[1] - line[0]).normalize_or_zero() * 0.45;
                    self.sheet([1, 1], |_, end, side| {
                        let at = line[end]
                            + along * (1.4 * end as f32 - 0.7)
                            + along.perp() * (2.0 * side as f32 - 1.0);
                        ((at * unit).extend(0.0), Vec3::NEG_Z)
                    });
                }
            }
        }
    }
}
