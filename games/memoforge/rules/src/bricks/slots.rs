//! What a slot is for, and what it may hold.

use memoforge_machine::words;

use super::{Brick, Kind};

pub const MAX_SLOT: usize = 120;

/// These would let a slot be a statement, or hide a variable from the count of lockers.
const STATEMENT_WORDS: [&str; 18] = [
    "if", "else", "while", "for", "do", "switch", "case", "default", "goto", "return", "break",
    "continue", "static", "extern", "typedef", "struct", "union", "enum",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Type,
    Name,
    /// A locker to write to.
    Place,
    Value,
    Test,
    /// An expression that is there for its effect.
    Action,
}

impl Brick {
    pub fn role(&self, slot: usize) -> Role {
        match (self.kind, slot) {
            (Kind::Declare, 0) => Role::Type,
            (Kind::Declare, 1) => Role::Name,
            (Kind::Assign | Kind::Increment | Kind::Decrement | Kind::Fetch, 0) => Role::Place,
            (Kind::If | Kind::While, _) | (Kind::For, 1) => Role::Test,
            (Kind::For | Kind::Do, _) => Role::Action,
            _ => Role::Value,
        }
    }

    pub fn may_be_empty(&self, slot: usize) -> bool {
        matches!(
            (self.kind, slot),
            (Kind::Declare, 2) | (Kind::For, 0 | 2) | (Kind::Return | Kind::Fetch, 0)
        )
    }
}

pub fn is_name(word: &str) -> bool {
    let is_letter = |it: char| it.is_ascii_alphanumeric() || it == '_';
    word.starts_with(|it: char| !it.is_ascii_digit()) && word.chars().all(is_letter)
}

/// A slot may be left half written, but stays on its line.
pub fn is_storable(text: &str) -> bool {
    text.len() <= MAX_SLOT && !text.contains(char::is_control)
}

/// The first token by which a slot's text would reach outside its slot.
pub fn stray(text: &str) -> Option<&str> {
    let mut open = Vec::new();
    for (_, word) in words(text) {
        let is_cut = |quote| word.starts_with(quote) && (word.len() < 2 || !word.ends_with(quote));
        match word {
            "(" | "[" | "{" => open.push(word),
            ")" | "]" | "}"
                if matches!(
                    (open.pop(), word),
                    (Some("("), ")") | (Some("["), "]") | (Some("{"), "}")
                ) => {}
            ")" | "]" | "}" | ";" | "#" | "##" | "//" | "/*" | "\\" => return Some(word),
            _ if STATEMENT_WORDS.contains(&word)
                || word.starts_with("__")
                || is_cut('"')
                || is_cut('\'') =>
            {
                return Some(word);
            }
            _ => {}
        }
    }
    open.pop()
}
