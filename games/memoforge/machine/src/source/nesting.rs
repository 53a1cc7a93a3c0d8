//! Bounds the depth and the work of parsing, before the parser sees anything: it recurses without
//! a limit, and reads some forms again at each level.

use super::{Kind, Token};
use crate::limits::NESTING;
use crate::note::{Checked, Line, Topic};

const BRACKET: usize = 3;
/// The times that tokens may be read or copied in all.
const MAX_WORK: u64 = 2_000_000;

/// The inside of a bracket.
#[derive(Default)]
struct Level<'a> {
    opener: Option<&'a Token>,
    /// The height of what encloses it.
    below: usize,
    /// Of the statement so far: those that hold it, and the operators of its expression.
    statements: usize,
    operators: usize,
    open_dos: usize,
    /// The tallest bracket in this expression, and the greatest height of anything inside.
    tallest: usize,
    peak: usize,
    /// How often the parser may go over each token here, and how often it copies one.
    readings: u64,
    copies: u64,
}

pub fn check(tokens: &[Token], is_type: &dyn Fn(&Token) -> bool) -> Checked<()> {
    let (mut level, mut outer) = (Level { readings: 1, ..Level::default() }, Vec::new());
    let mut work = 0;
    for (index, token) in tokens.iter().enumerate() {
        let next = tokens.get(index + 1);
        let text = if token.kind == Kind::Quoted { "" } else { &*token.text };
        match text {
            "(" | "[" | "{" => {
                // A type's name is tried as a compound literal, a cast and an operand in turn, and
                // a parameter as a named one and as an abstract one.
                let typed = text == "(" && next.is_some_and(is_type);
                let literal = text == "{" && level.opener.is_some_and(|it| !it.is("{"));
                let inner = Level {
                    opener: Some(token),
                    below: level.below + level.statements + level.operators + BRACKET,
                    readings: level.readings.saturating_mul(if typed || literal { 4 } else { 1 }),
                    copies: level.copies + u64::from(text != "{" || level.operators > 0),
                    ..Level::default()
                };
                outer.push(std::mem::replace(&mut level, inner));
            }
            ")" | "]" | "}" => {
                let closes =
                    |it: &Token| matches!((&*it.text, text), ("(", ")") | ("[", "]") | ("{", "}"));
                // The parser stops at a bracket that closes nothing, or before it.
                let Some(parent) = outer.pop().filter(|_| level.opener.is_some_and(closes)) else {
                    return Ok(());
                };
                let inner = std::mem::replace(&mut level, parent);
                level.tallest = level.tallest.max(inner.peak + BRACKET);
                level.operators += 1;
            }
            "," | ";" => {}
            "if" | "while" | "for" | "switch" | "?" | ":" => level.statements += 1,
            "do" => (level.statements, level.open_dos) = (level.statements + 1, level.open_dos + 1),
            _ => level.operators += usize::from(token.kind == Kind::Sign || text == "sizeof"),
        }
        level.peak = level.peak.max(level.statements + level.operators + level.tallest);
        work = level.readings.saturating_add(level.copies).saturating_add(work);
        if level.below + level.peak > NESTING || work > MAX_WORK {
            return Err(Topic::TooDeep.at(token.line));
        }
        let follows = |word| next.is_some_and(|it| it.is(word));
        let starts = next.is_none_or(|it| it.kind == Kind::Word || it.is("{") || it.is("}"));
        let ends = text == ";" || (text == "}" && starts);
        if ends || text == "," || follows("if") {
            (level.operators, level.tallest) = (0, 0);
        }
        if ends && follows("while") && level.open_dos > 0 {
            level.open_dos -= 1;
        } else if ends && !follows("else") {
            level.statements = 0;
        }
    }
    Ok(())
}

/// The innermost bracket that is still open after `tokens`.
pub fn unclosed(tokens: &[Token]) -> Option<(&str, Line)> {
    let mut open = Vec::new();
    for token in tokens {
        match &*token.text {
            "(" | "[" | "{" => open.push((&*token.text, token.line)),
            ")" | "]" | "}" => drop(open.pop()),
            _ => {}
        }
    }
    open.pop()
}
