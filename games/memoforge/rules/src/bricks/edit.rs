//! Changes to a program, none of which can leave a block open.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Brick, Kind};

/// Closing lines included.
pub const MAX_BRICKS: usize = 80;
pub const MAX_DEPTH: usize = 6;

/// Places count lines from 0, as they stand before the edit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Edit {
    /// Puts the palette's brick of this name before the line `at`.
    Insert {
        at: u32,
        brick: String,
    },
    /// Each of these takes a block along with the brick that opens it.
    Remove {
        at: u32,
    },
    Copy {
        at: u32,
    },
    Move {
        from: u32,
        to: u32,
    },
    Fill {
        at: u32,
        slot: u32,
        text: String,
    },
}

/// The lines of the brick at `at`, with its block if it opens one.
pub fn span(bricks: &[Brick], at: usize) -> Range<usize> {
    let mut depth = 0;
    let last = bricks[at..].iter().position(|brick| {
        depth += i32::from(brick.kind.opens()) - i32::from(brick.kind == Kind::End);
        depth <= 0
    });
    at..at + last.unwrap_or(0) + 1
}

/// How many blocks hold each line, or nothing if the blocks do not match.
pub fn depths(bricks: &[Brick]) -> Option<Vec<usize>> {
    let (mut open, mut depths) = (Vec::new(), Vec::new());
    for brick in bricks {
        match brick.kind {
            Kind::Else => drop(open.pop().filter(|it| *it == Kind::If)?),
            Kind::End => drop(open.pop()?),
            _ => {}
        }
        depths.push(open.len());
        open.extend(Some(brick.kind).filter(|it| it.opens() || *it == Kind::Else));
    }
    open.is_empty().then_some(depths)
}

pub fn is_well_formed(bricks: &[Brick]) -> bool {
    let shallow = |depths: Vec<usize>| depths.iter().all(|depth| *depth <= MAX_DEPTH);
    bricks.len() <= MAX_BRICKS
        && bricks.iter().all(Brick::is_sound)
        && depths(bricks).is_some_and(shallow)
}

impl Edit {
    /// The program after this edit, unless it makes no sense there or changes nothing.
    pub fn applied(&self, bricks: &[Brick], palette: &[Brick]) -> Option<Vec<Brick>> {
        let gap = |at: &u32| Some(*at as usize).filter(|at| *at <= bricks.len());
        let lines = |at: &u32| gap(at).filter(|at| *at < bricks.len()).map(|at| span(bricks, at));
        let mut edited = bricks.to_vec();
        match self {
            Self::Insert { at, brick } => {
                let (at, brick) = (gap(at)?, palette.iter().find(|it| it.name() == brick)?);
                let end = brick.kind.opens().then(|| Brick::blank(Kind::End));
                edited.splice(at..at, [brick.clone()].into_iter().chain(end));
            }
            Self::Remove { at } => drop(edited.drain(lines(at)?)),
            Self::Copy { at } => {
                let lines = lines(at)?;
                edited.splice(lines.end..lines.end, bricks[lines].to_vec());
            }
            Self::Move { from, to } => match (lines(from)?, gap(to)?) {
                (lines, to) if to < lines.start => edited[to..lines.end].rotate_right(lines.len()),
                (lines, to) if to > lines.end => edited[lines.start..to].rotate_left(lines.len()),
                _ => return None,
            },
            Self::Fill { at, slot, text } => {
                text.trim()
                    .clone_into(edited.get_mut(*at as usize)?.slots.get_mut(*slot as usize)?);
            }
        }
        (edited != bricks && is_well_formed(&edited)).then_some(edited)
    }
}
