//! Cuts bytes into preprocessing tokens.

use std::rc::Rc;

use crate::note::{Checked, Line, Topic};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Word,
    Number,
    /// Between either kind of quotation mark.
    Quoted,
    Sign,
    /// An error only if it reaches the parser, since `#if 0` may hold anything.
    Stray,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    /// One character for each byte, since a literal may be in any encoding.
    pub text: Rc<str>,
    pub line: Line,
    pub starts_line: bool,
    pub spaced: bool,
    /// The macros that it came out of, which it does not call again.
    pub spent: Rc<[Rc<str>]>,
}

impl Token {
    pub fn is(&self, text: &str) -> bool {
        &*self.text == text
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.text.chars().map(|byte| byte as u8).collect()
    }

    /// As it was written, for a message.
    pub fn shown(&self) -> String {
        String::from_utf8_lossy(&self.bytes()).into_owned()
    }

    /// Another token in this one's place.
    pub fn becomes(&self, kind: Kind, text: &str) -> Self {
        Self { kind, text: text.into(), ..self.clone() }
    }
}

const LONG_SIGNS: [&str; 23] = [
    "<<=", ">>=", "...", "->", "++", "--", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "*=",
    "/=", "%=", "+=", "-=", "&=", "^=", "|=", "##",
];

/// The bytes with one kind of line ending and with spliced lines joined, and each one's line.
fn splice(bytes: &[u8]) -> (Vec<u8>, Vec<u32>) {
    let mut rest = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
    let ending = |rest: &[u8]| match rest {
        [b'\r', b'\n', ..] => 2,
        [b'\r' | b'\n', ..] => 1,
        _ => 0,
    };
    let (mut text, mut lines, mut line) = (Vec::new(), Vec::new(), 1);
    while let [byte, after @ ..] = rest {
        if *byte == b'\\' {
            let blanks = after.iter().take_while(|it| matches!(it, b' ' | b'\t')).count();
            if let length @ 1.. = ending(&after[blanks..]) {
                (rest, line) = (&after[blanks + length..], line + 1);
                continue;
            }
        }
        let length = ending(rest);
        text.push(if length > 0 { b'\n' } else { *byte });
        lines.push(line);
        line += u32::from(length > 0);
        rest = &rest[length.max(1)..];
    }
    (text, lines)
}

fn is_letter(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || *byte == b'_'
}

/// The kind and length of the token at the start of `rest`.
fn measure(rest: &[u8]) -> (Kind, usize) {
    match rest {
        [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => {
            let goes_on = |pair: &&[u8]| {
                is_letter(&pair[1]) || matches!(pair, [_, b'.'] | [b'e' | b'E', b'+' | b'-'])
            };
            (Kind::Number, 1 + rest.windows(2).take_while(goes_on).count())
        }
        [first, ..] if is_letter(first) => {
            (Kind::Word, rest.iter().take_while(|it| is_letter(it)).count())
        }
        [quote @ (b'"' | b'\''), ..] => {
            let mut at = 1;
            while let Some(byte) = rest.get(at).filter(|byte| **byte != b'\n') {
                if byte == quote {
                    return (Kind::Quoted, at + 1);
                }
                at += 1 + usize::from(*byte == b'\\');
            }
            (Kind::Stray, at.min(rest.len()))
        }
        [first, ..] if b"[](){}.&*+-~!/%<>^|?:;=,#".contains(first) => {
            let long = LONG_SIGNS.iter().find(|sign| rest.starts_with(sign.as_bytes()));
            (Kind::Sign, long.map_or(1, |sign| sign.len()))
        }
        _ => (Kind::Stray, 1 + rest[1..].iter().take_while(|it| *it & 0xc0 == 0x80).count()),
    }
}

pub fn lex(bytes: &[u8], file: u16) -> Checked<Vec<Token>> {
    let (text, lines) = splice(bytes);
    let (mut tokens, spent) = (Vec::new(), Rc::from([]));
    let (mut at, mut starts_line, mut spaced) = (0, true, false);
    while at < text.len() {
        let (rest, line) = (&text[at..], Line { file, number: lines[at] });
        let blank = match rest {
            [b'/', b'/', ..] => rest.iter().take_while(|byte| **byte != b'\n').count(),
            [b'/', b'*', inside @ ..] => {
                let end = inside.windows(2).position(|pair| pair == b"*/");
                end.ok_or_else(|| Topic::Unclosed.of("/*").at(line))? + 4
            }
            _ => usize::from(rest[0].is_ascii_whitespace() || rest[0] == 0x0b),
        };
        if blank > 0 {
            (at, starts_line, spaced) = (at + blank, starts_line || rest[0] == b'\n', true);
            continue;
        }
        let (kind, length) = measure(rest);
        let text = String::from_iter(rest[..length].iter().copied().map(char::from)).into();
        tokens.push(Token { kind, text, line, starts_line, spaced, spent: Rc::clone(&spent) });
        (at, starts_line, spaced) = (at + length, false, false);
    }
    Ok(tokens)
}

/// One line of C cut into tokens, each with its offset. A comment's opening is a token too.
pub fn words(line: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut at = 0;
    std::iter::from_fn(move || {
        let rest = line[at..].trim_start_matches([' ', '\t']);
        let length = match rest.as_bytes() {
            [] => return None,
            [b'/', b'/' | b'*', ..] => 2,
            bytes => rest.ceil_char_boundary(measure(bytes).1),
        };
        let start = line.len() - rest.len();
        at = start + length;
        Some((start, &rest[..length]))
    })
}
