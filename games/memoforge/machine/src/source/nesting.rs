//! Bounds the depth and the work of parsing, before the parser sees anything.
//!
//! The parser recurses without a limit, and copies an expression once for each bracket round it.
//! It also reads some forms more than once, so that nesting them takes exponential time:
//!
//! - a type's name or a list of parameters, and the members of a struct inside one;
//! - a faulty length or constant inside those, once for each operator that waits on it;
//! - what follows a leading `++` or `--`, which it tries again as two signs;
//! - a faulty `else` branch, once for each `if` that could own it.

use super::keywords::{takes_brackets, takes_tag};
use super::{Kind, Token};
use crate::limits::NESTING;
use crate::note::{Checked, Topic};

const BRACKET: usize = 3;
/// The times that tokens may be read or copied in all.
const MAX_WORK: u64 = 700_000;
/// The readings of a length inside a type's name, as a power of 2.
const LENGTH_DOUBLINGS: u32 = 3;

/// What holds the current token within its statement.
#[derive(Default)]
struct Statement {
    height: usize,
    open_ifs: u32,
    open_dos: usize,
    /// For the latest `else` branches, and for those outside a `do`, which fails as a whole.
    else_doublings: u32,
    doublings: u32,
}

/// The expression so far.
#[derive(Default)]
struct Expression {
    operators: usize,
    /// Each `?` that waits for its `:`. A comma between the two ends nothing.
    open_choices: usize,
    tallest_bracket: usize,
    doublings: u32,
}

/// The inside of a bracket.
#[derive(Default)]
struct Level {
    closer: &'static str,
    /// The height of what encloses it, and the greatest of anything inside.
    below: usize,
    peak: usize,
    /// From what encloses it: a token is read 2 to this power times, and copied so often.
    doublings: u32,
    copies: u64,
    /// It is part of a type's name or of a parameter.
    in_type: bool,
    /// It may be a cast; and the index after the latest bracket in it that may be.
    casts: bool,
    after_cast: Option<usize>,
    statement: Statement,
    expression: Expression,
}

impl Level {
    fn height(&self) -> usize {
        self.statement.height + self.expression.operators
    }

    fn doublings(&self) -> u32 {
        let Statement { else_doublings, doublings, .. } = self.statement;
        self.doublings + else_doublings + doublings + self.expression.doublings
    }

    /// The level that `opener` starts. It is `typed` if a type's name may come first in it.
    fn inner(&self, before: &[Token], opener: &str, typed: bool) -> Self {
        let members = opener == "{" && before.iter().rev().take(2).any(takes_tag);
        let doublings = match opener {
            "(" => typed.into(),
            _ if self.in_type => LENGTH_DOUBLINGS,
            _ => 0,
        };
        // Of all braces, only a compound literal's are part of an expression.
        let copied = opener != "{" || (self.after_cast == Some(before.len()) && !members);
        Self {
            closer: match opener {
                "(" => ")",
                "[" => "]",
                _ => "}",
            },
            below: self.below + self.height() + BRACKET,
            doublings: self.doublings() + doublings,
            copies: self.copies + u64::from(copied),
            in_type: if opener == "(" { typed || self.in_type } else { self.in_type && members },
            casts: typed && !before.last().is_some_and(takes_brackets),
            ..Self::default()
        }
    }

    /// Counts a token that is no bracket.
    fn count(&mut self, token: &Token, next: Option<&Token>) {
        let Self { statement, expression, .. } = self;
        match &*token.text {
            "," | ";" => {}
            "while" | "for" | "switch" => statement.height += 1,
            "if" => {
                statement.height += 1;
                statement.open_ifs += 1;
            }
            "else" => {
                let owners = statement.open_ifs.next_power_of_two().ilog2();
                statement.else_doublings = statement.else_doublings.max(owners);
                statement.open_ifs = statement.open_ifs.saturating_sub(1);
            }
            "do" => {
                statement.height += 1;
                statement.open_dos += 1;
                statement.doublings += std::mem::take(&mut statement.else_doublings);
            }
            ":" if expression.open_choices > 0 => expression.open_choices -= 1,
            ":" => statement.height += 1,
            text if token.kind == Kind::Sign || text == "sizeof" => {
                let goes_on = |it: &Token| {
                    it.is("sizeof") || (it.kind == Kind::Sign && !";,)]".contains(&*it.text))
                };
                let leads = matches!(text, "++" | "--") && next.is_some_and(goes_on);
                expression.operators += 1;
                expression.open_choices += usize::from(text == "?");
                expression.doublings += u32::from(leads);
            }
            _ => {}
        }
    }

    /// Forgets the expression or the statement that `token` ends.
    fn end(&mut self, token: &Token, next: Option<&Token>) {
        let follows = |word| next.is_some_and(|it| it.is(word));
        let starts = next.is_none_or(|it| it.kind == Kind::Word || it.is("{") || it.is("}"));
        let ends = token.is(";") || (token.is("}") && starts);
        if ends || (token.is(",") && self.expression.open_choices == 0) || follows("if") {
            self.expression = Expression::default();
        }
        if ends && follows("while") && self.statement.open_dos > 0 {
            self.statement.open_dos -= 1;
        } else if ends && !follows("else") {
            self.statement = Statement::default();
        }
    }
}

pub fn check(tokens: &[Token], is_type: &dyn Fn(&Token) -> bool) -> Checked<()> {
    let (mut level, mut outer, mut work) = (Level::default(), Vec::new(), 0u64);
    for (index, token) in tokens.iter().enumerate() {
        let next = tokens.get(index + 1);
        match &*token.text {
            opener @ ("(" | "[" | "{") => {
                let typed = opener == "(" && next.is_some_and(is_type);
                let inner = level.inner(&tokens[..index], opener, typed);
                outer.push(std::mem::replace(&mut level, inner));
            }
            closer @ (")" | "]" | "}") => {
                // The parser stops at a bracket that closes nothing, or before it.
                let Some(parent) = outer.pop().filter(|_| level.closer == closer) else { break };
                let inner = std::mem::replace(&mut level, parent);
                let expression = &mut level.expression;
                expression.tallest_bracket = expression.tallest_bracket.max(inner.peak + BRACKET);
                expression.operators += 1;
                level.after_cast = inner.casts.then_some(index + 1);
            }
            _ => level.count(token, next),
        }
        level.peak = level.peak.max(level.height() + level.expression.tallest_bracket);
        let readings = 2u64.saturating_pow(level.doublings());
        work = work.saturating_add(readings.saturating_mul(1 + level.copies));
        if level.below + level.peak > NESTING || work > MAX_WORK {
            return Err(Topic::TooDeep.at(token.line));
        }
        level.end(token, next);
    }
    Ok(())
}
