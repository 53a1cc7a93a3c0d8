//! Turns grids of letters into parts. Four letters in a row stand for a ramp, from dark to light.
//!
//! | Chosen by the unit | The same for all |
//! |---|---|
//! | `1234` cloth | `qrst` wood, `wxyz` gold, `ijkl` leaf, `5678` moonlight |
//! | `abcd` skin, or a beast's mane | `ABCD` arcane, `EFGH` bone, `IJKL` iron |
//! | `efgh` hair, or a beast's coat | `MNOP` steel, `QRST` blood, `WXYZ` fire |
//! | `mnop` armour | `#` ink |

use super::part::Part;
use crate::art::canvas::{CLEAR, Canvas, Colour};
use crate::art::palette::{
    ARCANE, BLOOD, BONE, FIRE, GOLD, INK, IRON, LEAF, MOON, Ramp, SKIN, STEEL, WOOD, ramp,
};

/// Rows of letters with white space between them. The origin is the `@`, which takes the colour of
/// the letter above it, or else the middle of the last row.
pub type Grid = &'static str;

/// Paler and yellower than any grass.
pub const ORC_HIDE: Ramp = ramp([0x3c4a2b, 0x7b8c38, 0xb8c752, 0xe6ec92]);
pub const DARK_STEEL: Ramp = ramp([0x2e2d40, 0x535971, 0x8891a9, 0xd0d8e2]);
pub const BLACK_HAIR: Ramp = ramp([0x25212f, 0x38324a, 0x544b66, 0x7d7390]);
pub const BROWN_HAIR: Ramp = ramp([0x3f2226, 0x6b3a2a, 0x9c5a32, 0xc98548]);
pub const RED_HAIR: Ramp = ramp([0x6e2220, 0xb23c20, 0xe8682a, 0xffa04e]);
pub const FAIR_HAIR: Ramp = ramp([0x94602f, 0xd1a04a, 0xf5d878, 0xfff6bd]);
pub const SILVER_HAIR: Ramp = ramp([0x686c94, 0xa3a9c8, 0xdce2f0, 0xffffff]);

#[derive(Clone, Copy)]
pub struct Dress {
    pub cloth: Ramp,
    pub skin: Ramp,
    pub hair: Ramp,
    pub armour: Ramp,
}

impl Dress {
    pub const fn folk(cloth: Ramp, hair: Ramp) -> Self {
        Self { cloth, skin: SKIN, hair, armour: STEEL }
    }

    pub const fn orc(cloth: Ramp, hair: Ramp) -> Self {
        Self { cloth, skin: ORC_HIDE, hair, armour: DARK_STEEL }
    }

    pub const fn beast(cloth: Ramp, coat: Ramp, mane: Ramp) -> Self {
        Self { cloth, skin: mane, hair: coat, armour: STEEL }
    }

    pub fn colour(&self, letter: u8) -> Colour {
        let (ramp, darkest) = match letter {
            b'1'..=b'4' => (&self.cloth, b'1'),
            b'5'..=b'8' => (&MOON, b'5'),
            b'a'..=b'd' => (&self.skin, b'a'),
            b'e'..=b'h' => (&self.hair, b'e'),
            b'i'..=b'l' => (&LEAF, b'i'),
            b'm'..=b'p' => (&self.armour, b'm'),
            b'q'..=b't' => (&WOOD, b'q'),
            b'w'..=b'z' => (&GOLD, b'w'),
            b'A'..=b'D' => (&ARCANE, b'A'),
            b'E'..=b'H' => (&BONE, b'E'),
            b'I'..=b'L' => (&IRON, b'I'),
            b'M'..=b'P' => (&STEEL, b'M'),
            b'Q'..=b'T' => (&BLOOD, b'Q'),
            b'W'..=b'Z' => (&FIRE, b'W'),
            b'#' => return INK,
            _ => return CLEAR,
        };
        ramp[usize::from(letter - darkest)]
    }

    /// The shade under `letter`, then `letter`'s own.
    pub fn shades(&self, letter: u8) -> [Colour; 2] {
        [self.colour(letter - 1), self.colour(letter)]
    }

    pub fn draw(&self, grid: Grid) -> Part {
        let rows: Vec<&str> = grid.split_ascii_whitespace().collect();
        let Some(last) = rows.last() else { return Part::empty() };
        let width = rows.iter().map(|row| row.len()).max().unwrap_or(0);
        let mut canvas = Canvas::from_fn(width as i32, rows.len() as i32, |x, y| {
            rows[y as usize].as_bytes().get(x as usize).map_or(CLEAR, |it| self.colour(*it))
        });
        let middle = last.trim_end_matches('.').len() - last.trim_matches('.').len().div_ceil(2);
        let marked = rows.iter().enumerate().find_map(|(y, row)| Some((row.find('@')?, y)));
        let (x, y) = marked.unwrap_or((middle, rows.len() - 1));
        let (x, y) = (x as i32, y as i32);
        if marked.is_some() {
            canvas.dot(x, y, canvas.get(x, y - 1));
        }
        Part { canvas, left: -x, top: -y }
    }
}
