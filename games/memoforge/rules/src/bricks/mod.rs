//! Bricks. Each is one line of C with slots in it, and a program is a flat list of them, in which
//! `Else` and `End` close what `If`, `While` and `For` open.

mod edit;
mod reading;
mod slots;

use serde::{Deserialize, Serialize};

pub use edit::{Edit, MAX_BRICKS, MAX_DEPTH, depths, is_well_formed, span};
pub use reading::read;
pub use slots::{MAX_SLOT, Role, stray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Declare,
    Assign,
    Increment,
    Decrement,
    If,
    Else,
    While,
    For,
    Break,
    Continue,
    Return,
    /// Any expression, for its effect.
    Do,
    /// A call to the brick's `function`; a `Fetch` keeps the result.
    Call,
    Fetch,
    End,
}

impl Kind {
    /// Those that a palette offers by these names. A function's brick goes by the function's.
    pub const PLAIN: [(Self, &str); 12] = [
        (Self::Declare, "declare"),
        (Self::Assign, "assign"),
        (Self::Increment, "increment"),
        (Self::Decrement, "decrement"),
        (Self::If, "if"),
        (Self::Else, "else"),
        (Self::While, "while"),
        (Self::For, "for"),
        (Self::Break, "break"),
        (Self::Continue, "continue"),
        (Self::Return, "return"),
        (Self::Do, "do"),
    ];

    pub fn opens(self) -> bool {
        matches!(self, Self::If | Self::While | Self::For)
    }

    /// The least and the most slots that it has.
    fn slots(self) -> (usize, usize) {
        match self {
            Self::Else | Self::End | Self::Break | Self::Continue => (0, 0),
            Self::Assign => (2, 2),
            Self::Declare | Self::For => (3, 3),
            Self::Call => (0, 8),
            Self::Fetch => (1, 9),
            _ => (1, 1),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Brick {
    pub kind: Kind,
    /// Empty unless it calls one.
    pub function: String,
    pub slots: Vec<String>,
}

/// A stretch of a brick's line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part<'a> {
    Fixed(&'a str),
    Slot(usize),
}

impl Brick {
    pub fn blank(kind: Kind) -> Self {
        Self { kind, function: String::new(), slots: vec![String::new(); kind.slots().0] }
    }

    /// Its name in a palette.
    pub fn name(&self) -> &str {
        Kind::PLAIN.iter().find(|(kind, _)| *kind == self.kind).map_or(&self.function, |it| it.1)
    }

    /// Whether it could have been made by a player's edits.
    pub fn is_sound(&self) -> bool {
        let ((least, most), calls) =
            (self.kind.slots(), matches!(self.kind, Kind::Call | Kind::Fetch));
        let named = self.function.len() <= MAX_SLOT && slots::is_name(&self.function);
        (least..=most).contains(&self.slots.len())
            && if calls { named } else { self.function.is_empty() }
            && self.slots.iter().all(|slot| slots::is_storable(slot))
    }

    /// With `whole`, every slot shows, as on screen; otherwise only what C needs.
    pub fn parts(&self, whole: bool) -> Vec<Part<'_>> {
        use Part::{Fixed, Slot};
        let shows = |slot: usize| whole || !self.slots[slot].is_empty();
        let test = |word| vec![Fixed(word), Slot(0), Fixed(") {")];
        // `*p++` would move the pointer.
        let counted = |sign| match self.slots[0].starts_with('*') {
            true => vec![Fixed("("), Slot(0), Fixed(")"), Fixed(sign)],
            false => vec![Slot(0), Fixed(sign)],
        };
        match self.kind {
            Kind::Declare => {
                let gap = Fixed(if self.slots[0].ends_with('*') { "" } else { " " });
                let value = [Fixed(" = "), Slot(2)].into_iter().filter(|_| shows(2));
                [Slot(0), gap, Slot(1)].into_iter().chain(value).chain([Fixed(";")]).collect()
            }
            Kind::Assign => vec![Slot(0), Fixed(" = "), Slot(1), Fixed(";")],
            Kind::Increment => counted("++;"),
            Kind::Decrement => counted("--;"),
            Kind::If => test("if ("),
            Kind::While => test("while ("),
            Kind::For => vec![
                Fixed("for ("),
                Slot(0),
                Fixed("; "),
                Slot(1),
                Fixed("; "),
                Slot(2),
                Fixed(") {"),
            ],
            Kind::Else => vec![Fixed("} else {")],
            Kind::End => vec![Fixed("}")],
            Kind::Break => vec![Fixed("break;")],
            Kind::Continue => vec![Fixed("continue;")],
            Kind::Return if shows(0) => vec![Fixed("return "), Slot(0), Fixed(";")],
            Kind::Return => vec![Fixed("return;")],
            Kind::Do => vec![Slot(0), Fixed(";")],
            Kind::Call | Kind::Fetch => {
                let first = usize::from(self.kind == Kind::Fetch);
                let target = [Slot(0), Fixed(" = ")].into_iter().filter(|_| first == 1 && shows(0));
                let arguments =
                    (first..self.slots.len()).flat_map(|slot| [Fixed(", "), Slot(slot)]).skip(1);
                target
                    .chain([Fixed(&self.function), Fixed("(")])
                    .chain(arguments)
                    .chain([Fixed(");")])
                    .collect()
            }
        }
    }

    pub fn line(&self) -> String {
        let text = |part| match part {
            Part::Fixed(text) => text,
            Part::Slot(slot) => &self.slots[slot],
        };
        self.parts(false).into_iter().map(text).collect()
    }
}
