//! Hands tokens to the parser.

use std::fmt::Write;

use lang_c::ast::TranslationUnit;
use lang_c::driver::{Config, parse_preprocessed};
use lang_c::span::Span;

use super::explain::explain;
use super::keywords::{takes_brackets, type_names};
use super::tidy::tidy;
use super::{Kind, Token, literals, nesting};
use crate::limits::NAME_BYTES;
use crate::note::{Checked, Line, Topic};

const FUNCTION_NAMES: [&str; 3] = ["__func__", "__FUNCTION__", "__PRETTY_FUNCTION__"];

/// A syntax tree. The text of each literal in it is an index into `strings` or `numbers`, since
/// the parser refuses some that gcc takes.
pub struct Parsed {
    pub unit: TranslationUnit,
    pub strings: Vec<Vec<u8>>,
    pub numbers: Vec<(u64, crate::arithmetic::Int)>,
    /// Where each token starts in the text that was parsed.
    starts: Vec<(usize, Line)>,
}

impl Parsed {
    fn index(starts: &[(usize, Line)], offset: usize) -> usize {
        starts.partition_point(|(start, _)| *start <= offset).saturating_sub(1)
    }

    pub fn line(&self, span: Span) -> Line {
        self.starts.get(Self::index(&self.starts, span.start)).map_or(Line::default(), |it| it.1)
    }

    pub fn last_line(&self, span: Span) -> Line {
        self.line(Span::span(span.end.saturating_sub(1), span.end))
    }
}

/// Refuses by name whatever the machine does not have.
fn admit(last: Option<&Token>, token: &Token, next: Option<&Token>) -> Checked<()> {
    let text = &*token.text;
    let floating = |number: &str| {
        let hexadecimal = number.starts_with("0x") || number.starts_with("0X");
        number.contains(if hexadecimal { ['.', 'p', 'P'] } else { ['.', 'e', 'E'] })
    };
    let topic = match (token.kind, text) {
        (Kind::Stray, _) if text.starts_with(['"', '\'']) => {
            return Err(Topic::Unclosed.of(&text[..1]).at(token.line));
        }
        (Kind::Stray, _) => {
            let code = token.shown().chars().next().map_or(0, u32::from);
            return Err(Topic::StrayCharacter
                .of(token.shown())
                .text("code", format!("U+{code:04X}"))
                .at(token.line));
        }
        (Kind::Sign, "(")
            if next.is_some_and(|it| it.is("{")) && !last.is_some_and(takes_brackets) =>
        {
            return Err(Topic::Unsupported.of("({ … })").at(token.line));
        }
        (Kind::Sign, "#" | "##") => Topic::Unexpected,
        (Kind::Word, _) if text.len() > NAME_BYTES => Topic::Unsupported,
        (Kind::Number, _) if floating(text) => Topic::FloatingPoint,
        (Kind::Word, "float" | "double" | "_Complex") => Topic::FloatingPoint,
        (Kind::Word, _) if text.starts_with("_Float") || text.starts_with("_Decimal") => {
            Topic::FloatingPoint
        }
        (Kind::Word, "va_list" | "va_start" | "va_arg" | "va_end") => Topic::VariableArguments,
        (Kind::Word, "L" | "u" | "U" | "u8")
            if next.is_some_and(|it| it.kind == Kind::Quoted && !it.spaced) =>
        {
            return Err(Topic::Unsupported.of(format!("{text}\"…\"")).at(token.line));
        }
        (
            Kind::Word,
            "_Atomic" | "_Generic" | "_Alignas" | "_Thread_local" | "_Pragma" | "asm" | "__asm"
            | "__asm__" | "typeof" | "__typeof" | "__typeof__" | "__int128" | "__attribute__"
            | "__attribute" | "__extension__" | "__label__" | "__thread" | "__real__" | "__imag__"
            | "__complex__" | "wchar_t" | "stdin",
        ) => Topic::Unsupported,
        (Kind::Word, _) if text.starts_with("__builtin_") => Topic::Unsupported,
        _ => return Ok(()),
    };
    Err(topic.of(text).at(token.line))
}

pub fn parse(tokens: &[Token]) -> Checked<Parsed> {
    let tokens = tidy(tokens);
    let (mut text, mut starts) = (String::new(), Vec::new());
    let (mut strings, mut numbers) = (Vec::new(), Vec::new());
    for (index, token) in tokens.iter().enumerate() {
        admit(tokens[..index].last(), token, tokens.get(index + 1))?;
        starts.push((text.len(), token.line));
        let _ = match token.kind {
            Kind::Quoted if token.text.starts_with('"') => {
                strings.push(literals::quoted(token)?);
                write!(text, "\"{}\" ", strings.len())
            }
            Kind::Quoted | Kind::Number => {
                let bad = || Topic::BadLiteral.of(&token.text).at(token.line);
                numbers.push(match token.kind {
                    Kind::Number => literals::integer(&token.text).ok_or_else(bad)?,
                    _ => (literals::character(token)?, crate::arithmetic::Int::Signed),
                });
                write!(text, "{} ", numbers.len())
            }
            _ if FUNCTION_NAMES.contains(&&*token.text) => write!(text, "__function "),
            _ => write!(text, "{} ", token.text),
        };
    }
    let types = type_names(&tokens);
    nesting::check(&tokens, &|token| types.contains(&*token.text))?;
    match parse_preprocessed(&Config::with_gcc(), text) {
        Ok(parse) => Ok(Parsed { unit: parse.unit, strings, numbers, starts }),
        Err(error) => {
            // The parser may have stopped at the end of a word that it could not use.
            let at_end = error.offset >= error.source.len();
            let index = if at_end { tokens.len() } else { Parsed::index(&starts, error.offset) };
            Err(explain(&tokens, index, &|sign| error.expected.contains(sign)))
        }
    }
}
