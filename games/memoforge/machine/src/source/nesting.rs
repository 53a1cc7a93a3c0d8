//! Bounds the depth and the work of parsing, before the parser sees anything.
//!
//! The parser recurses without a limit. It copies an expression once for each bracket round it.
//! And it reads these forms twice, so that nesting them takes exponential time: a type's name after
//! `sizeof` or `_Alignof`, a member's declarator, a parameter that starts with a type's name, and
//! what follows a leading `++` or `--`, which it tries again as two signs.

use super::keywords::{is_among, takes_tag};
use super::{Kind, Token};
use crate::limits::NESTING;
use crate::note::{Checked, Topic};

const BRACKET: usize = 3;
/// The times that tokens may be read or copied in all.
const MAX_WORK: u64 = 700_000;

/// The inside of a bracket.
#[derive(Default)]
struct Level<'a> {
    opener: Option<&'a Token>,
    /// It may hold a type's name; and the index after the latest bracket in it that may.
    is_cast: bool,
    after_type: Option<usize>,
    /// The height of what encloses it.
    below: usize,
    /// Of the statement so far: those that hold it, and the operators of its expression.
    statements: usize,
    operators: usize,
    open_dos: usize,
    /// Each `?` that waits for its `:`. A comma between the two ends nothing.
    open_choices: usize,
    /// The tallest bracket in this expression, and the greatest height of anything inside.
    tallest: usize,
    peak: usize,
    /// Each token here may be read 2 to the power of both these together.
    doublings: u32,
    increments: u32,
    copies: u64,
}

impl Level<'_> {
    fn work(&self) -> u64 {
        2u64.saturating_pow(self.doublings + self.increments).saturating_mul(1 + self.copies)
    }
}

pub fn check(tokens: &[Token], is_type: &dyn Fn(&Token) -> bool) -> Checked<()> {
    let (mut level, mut outer, mut work) = (Level::default(), Vec::new(), 0);
    for (index, token) in tokens.iter().enumerate() {
        let next = tokens.get(index + 1);
        let text = if token.kind == Kind::Quoted { "" } else { &*token.text };
        match text {
            "(" | "[" | "{" => {
                let typed = text == "(" && next.is_some_and(is_type);
                let is_called = index > 0
                    && tokens[index - 1].kind == Kind::Word
                    && !is_among("return sizeof case else do", &tokens[index - 1]);
                let members = text == "{" && tokens[..index].iter().rev().take(2).any(takes_tag);
                // Only a compound literal's braces are copied, and they follow its type's name.
                let copied = text != "{" || level.after_type == Some(index);
                let inner = Level {
                    opener: Some(token),
                    below: level.below + level.statements + level.operators + BRACKET,
                    doublings: level.doublings
                        + level.increments
                        + u32::from(typed || (members && level.copies > 0)),
                    copies: level.copies + u64::from(copied),
                    is_cast: typed && !is_called,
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
                level.after_type = inner.is_cast.then_some(index + 1);
            }
            "," | ";" => {}
            "if" | "while" | "for" | "switch" => level.statements += 1,
            "do" => (level.statements, level.open_dos) = (level.statements + 1, level.open_dos + 1),
            "?" => {
                (level.operators, level.open_choices) =
                    (level.operators + 1, level.open_choices + 1)
            }
            ":" if level.open_choices > 0 => level.open_choices -= 1,
            ":" => level.statements += 1,
            "++" | "--" => {
                let chained = |it: &Token| {
                    it.is("sizeof")
                        || (it.kind == Kind::Sign && !matches!(&*it.text, ";" | "," | ")" | "]"))
                };
                level.increments += u32::from(next.is_some_and(chained));
                level.operators += 1;
            }
            _ => level.operators += usize::from(token.kind == Kind::Sign || text == "sizeof"),
        }
        level.peak = level.peak.max(level.statements + level.operators + level.tallest);
        work = level.work().saturating_add(work);
        if level.below + level.peak > NESTING || work > MAX_WORK {
            return Err(Topic::TooDeep.at(token.line));
        }
        let follows = |word| next.is_some_and(|it| it.is(word));
        let starts = next.is_none_or(|it| it.kind == Kind::Word || it.is("{") || it.is("}"));
        let ends = text == ";" || (text == "}" && starts);
        if ends || (text == "," && level.open_choices == 0) || follows("if") {
            (level.operators, level.tallest, level.increments) = (0, 0, 0);
        }
        if ends && follows("while") && level.open_dos > 0 {
            level.open_dos -= 1;
        } else if ends && !follows("else") {
            level.statements = 0;
        }
    }
    Ok(())
}
