//! Hands tokens to the parser, and explains what it refuses.

use std::collections::BTreeSet;
use std::fmt::Write;

use lang_c::ast::TranslationUnit;
use lang_c::driver::{Config, SyntaxError, parse_preprocessed};
use lang_c::span::Span;

use super::{Kind, Token, literals, nesting};
use crate::note::{Checked, Line, Mistake, Topic};

const TYPE_WORDS: [&str; 16] = [
    "void", "char", "short", "int", "long", "signed", "unsigned", "_Bool", "struct", "union",
    "enum", "const", "volatile", "register", "restrict", "static",
];
const STATEMENT_WORDS: [&str; 13] = [
    "if", "else", "while", "do", "for", "switch", "case", "default", "break", "continue", "goto",
    "return", "sizeof",
];
const HARMLESS_ATTRIBUTES: [&str; 5] =
    ["unused", "__unused__", "noreturn", "noinline", "fallthrough"];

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
fn admit(token: &Token, next: Option<&Token>) -> Checked<()> {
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
        (Kind::Sign, "#" | "##") => Topic::Unexpected,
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
            | "__attribute" | "__extension__" | "__label__" | "__thread" | "wchar_t" | "stdin",
        ) => Topic::Unsupported,
        (Kind::Word, _) if text.starts_with("__builtin_") => Topic::Unsupported,
        _ => return Ok(()),
    };
    Err(topic.of(text).at(token.line))
}

/// `tokens` without the attributes that change nothing.
fn without_attributes(mut tokens: &[Token]) -> Vec<Token> {
    let mut kept = Vec::new();
    while let [first, rest @ ..] = tokens {
        tokens = match rest {
            [a, b, name, c, d, rest @ ..]
                if first.is("__attribute__")
                    && HARMLESS_ATTRIBUTES.contains(&&*name.text)
                    && [a, b, c, d].map(|it| &*it.text) == ["(", "(", ")", ")"] =>
            {
                rest
            }
            _ => {
                kept.push(first.clone());
                rest
            }
        };
    }
    kept
}

/// Every word in a `typedef`, outside its braces: a superset of the names of types.
fn type_names(tokens: &[Token]) -> BTreeSet<&str> {
    let (mut names, mut depth, mut open) = (BTreeSet::from(TYPE_WORDS), 0usize, Vec::new());
    for token in tokens {
        match &*token.text {
            "typedef" => open.push(depth),
            "{" => depth += 1,
            "}" => depth = depth.saturating_sub(1),
            ";" => drop(open.pop_if(|at| *at >= depth)),
            name if token.kind == Kind::Word && open.last() == Some(&depth) => names.extend([name]),
            _ => {}
        }
    }
    names
}

pub fn parse(tokens: &[Token]) -> Checked<Parsed> {
    let tokens = without_attributes(tokens);
    let (mut text, mut starts) = (String::new(), Vec::new());
    let (mut strings, mut numbers) = (Vec::new(), Vec::new());
    for (index, token) in tokens.iter().enumerate() {
        admit(token, tokens.get(index + 1))?;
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
            _ if token.is("__func__") || token.is("__FUNCTION__") => write!(text, "__function "),
            _ => write!(text, "{} ", token.text),
        };
    }
    let types = type_names(&tokens);
    nesting::check(&tokens, &|token| types.contains(&*token.text))?;
    match parse_preprocessed(&Config::with_gcc(), text) {
        Ok(parse) => Ok(Parsed { unit: parse.unit, strings, numbers, starts }),
        Err(error) => Err(explain(&error, &tokens, &starts, &types)),
    }
}

fn explain(
    error: &SyntaxError,
    tokens: &[Token],
    starts: &[(usize, Line)],
    types: &BTreeSet<&str>,
) -> Box<Mistake> {
    // The parser may have stopped at the end of a word that it could not use.
    let at_end = error.offset >= error.source.len();
    let index = if at_end { tokens.len() } else { Parsed::index(starts, error.offset) };
    let (before, after) = tokens.split_at(index);
    let is_name = |token: &Token| {
        token.kind == Kind::Word
            && !types.contains(&*token.text)
            && !STATEMENT_WORDS.contains(&&*token.text)
    };
    let starts_declaration = |name: usize| {
        let stars = tokens[name + 1..].iter().take_while(|it| it.is("*")).count();
        let lead = name.checked_sub(1).map(|it| &*tokens[it].text);
        let leads =
            lead.is_none_or(|it| [";", "{", "}", "(", ",", "const", "static"].contains(&it));
        let follows = tokens
            .get(name + 1 + stars)
            .is_some_and(|it| is_name(it) && it.line == tokens[name].line);
        is_name(&tokens[name]) && leads && follows
    };
    // In a block, `t_list *next = …` reads as a product as far as the equals sign.
    if let Some(name) = (index.saturating_sub(4)..tokens.len().min(index + 1))
        .rev()
        .find(|it| starts_declaration(*it))
    {
        return Topic::UnknownType.of(&tokens[name].text).at(tokens[name].line);
    }
    let wanted = [";", ")", "]"].into_iter().find(|sign| error.expected.contains(sign));
    match (before.last(), after.first(), wanted) {
        (Some(last), next, Some(sign))
            if next.is_none_or(|it| it.line != last.line || it.is(";"))
                && !last.is(";")
                && !last.is("}")
                && !last.is("{") =>
        {
            Topic::Expected.of(sign).text("after", last.shown()).at(last.line)
        }
        (_, Some(next), _) => Topic::Unexpected.of(next.shown()).at(next.line),
        (last, None, _) => match nesting::unclosed(tokens) {
            Some((bracket, line)) => Topic::Unclosed.of(bracket).at(line),
            None => Topic::UnexpectedEnd.at(last.map_or(Line::default(), |it| it.line)),
        },
    }
}
