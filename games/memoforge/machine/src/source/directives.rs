//! The lines that start with `#`.

use std::collections::BTreeSet;

use super::lexer::lex;
use super::macros::Macros;
use super::{Kind, Source, Token, condition, headers};
use crate::limits::{INCLUDE_DEPTH, SOURCE_BYTES, TOKENS};
use crate::note::{Checked, Line, Topic};

/// A header that is included over and over is read each time.
const MAX_INCLUDES: usize = 256;

struct Preprocessor<'a> {
    source: &'a Source<'a>,
    files: &'a mut Vec<String>,
    macros: Macros,
    /// The standard headers already read, and the files that say `#pragma once`.
    once: BTreeSet<String>,
    bytes: usize,
    includes: usize,
    output: Vec<Token>,
}

/// An open `#if`.
struct Choice {
    line: Line,
    active: bool,
    /// No later branch may be taken.
    settled: bool,
    past_else: bool,
}

pub fn run(source: &Source<'_>, files: &mut Vec<String>) -> Checked<Vec<Token>> {
    files.push(source.name.to_owned());
    let (macros, once, output) = Default::default();
    let mut it = Preprocessor { source, files, macros, once, bytes: 0, includes: 0, output };
    let first = Line { file: 0, number: 1 };
    it.weigh(source.bytes, first)?;
    it.standard("", first, 0)?;
    it.file(&lex(source.bytes, 0)?, 0)?;
    Ok(it.output)
}

impl Preprocessor<'_> {
    fn weigh(&mut self, bytes: &[u8], line: Line) -> Checked<()> {
        self.bytes += bytes.len();
        if self.bytes > SOURCE_BYTES {
            return Err(Topic::SourceTooLarge.note().number("limit", SOURCE_BYTES >> 10).at(line));
        }
        Ok(())
    }

    fn file(&mut self, mut tokens: &[Token], depth: usize) -> Checked<()> {
        let mut choices: Vec<Choice> = Vec::new();
        let is_directive = |token: &Token| token.starts_line && token.is("#");
        while let Some(first) = tokens.first() {
            let ends = |next: &Token| {
                if is_directive(first) { next.starts_line } else { is_directive(next) }
            };
            let length = 1 + tokens[1..].iter().take_while(|next| !ends(next)).count();
            let part;
            (part, tokens) = tokens.split_at(length);
            if is_directive(first) {
                self.directive(&part[1..], &mut choices, depth)?;
            } else if choices.last().is_none_or(|choice| choice.active) {
                self.output.extend(self.macros.expand(part, self.files, 0)?);
            }
            if let Some(token) = self.output.get(TOKENS) {
                return Err(Topic::TooManyTokens.note().number("limit", TOKENS).at(token.line));
            }
        }
        choices.pop().map_or(Ok(()), |open| Err(Topic::Unclosed.of("#if").at(open.line)))
    }

    fn directive(
        &mut self,
        tokens: &[Token],
        choices: &mut Vec<Choice>,
        depth: usize,
    ) -> Checked<()> {
        let [name, rest @ ..] = tokens else { return Ok(()) };
        let (line, active) = (name.line, choices.last().is_none_or(|choice| choice.active));
        let bad = || Topic::BadDirective.of(format!("#{}", name.shown())).at(line);
        let subject = rest.first().filter(|it| it.kind == Kind::Word).ok_or_else(bad);
        match &*name.text {
            "if" | "ifdef" | "ifndef" => {
                let holds = active
                    && match name.is("if") {
                        true => self.condition(rest)?.ok_or_else(bad)?,
                        false => self.macros.has(&subject?.text) == name.is("ifdef"),
                    };
                choices.push(Choice {
                    line,
                    active: holds,
                    settled: holds || !active,
                    past_else: false,
                });
            }
            "elif" | "else" => {
                let choice = choices.last_mut().filter(|it| !it.past_else).ok_or_else(bad)?;
                choice.past_else = name.is("else");
                choice.active = !choice.settled
                    && (choice.past_else || self.condition(rest)?.ok_or_else(bad)?);
                choice.settled |= choice.active;
            }
            "endif" => _ = choices.pop().ok_or_else(bad)?,
            _ if !active => {}
            "define" => self.macros.define(rest).ok_or_else(bad)?,
            "undef" => self.macros.remove(&subject?.text),
            "include" => self.include(rest, line, depth)?,
            "error" => {
                let words = Vec::from_iter(rest.iter().map(Token::shown)).join(" ");
                return Err(Topic::ErrorDirective.of(words).at(line));
            }
            "warning" => {}
            "pragma" if rest.first().is_some_and(|it| it.is("once")) => {
                self.once.insert(self.files[usize::from(line.file)].clone());
            }
            "pragma" if rest.get(1).is_some_and(|it| it.is("diagnostic")) => {}
            _ => return Err(Topic::Unsupported.of(format!("#{}", name.shown())).at(line)),
        }
        Ok(())
    }

    fn condition(&mut self, mut tokens: &[Token]) -> Checked<Option<bool>> {
        let mut plain = Vec::new();
        while let Some(token) = tokens.split_off_first() {
            let name = match tokens {
                _ if !token.is("defined") => None,
                [open, name, close, rest @ ..] if open.is("(") && close.is(")") => {
                    Some((name, rest))
                }
                [name, rest @ ..] => Some((name, rest)),
                [] => return Ok(None),
            };
            plain.push(name.map_or(token.clone(), |(name, rest)| {
                tokens = rest;
                token.becomes(Kind::Number, if self.macros.has(&name.text) { "1" } else { "0" })
            }));
        }
        Ok(condition::holds(&self.macros.expand(&plain, self.files, 0)?))
    }

    fn include(&mut self, tokens: &[Token], line: Line, depth: usize) -> Checked<()> {
        let written = String::from_iter(tokens.iter().map(Token::shown));
        let between = |open, close| written.strip_prefix(open)?.split_once(close).map(|it| it.0);
        let name = between('<', '>').or(between('"', '"')).filter(|name| !name.is_empty());
        let name = name.ok_or_else(|| Topic::BadDirective.of("#include").at(line))?;
        self.includes += 1;
        if depth >= INCLUDE_DEPTH || self.includes > MAX_INCLUDES {
            return Err(Topic::TooDeep.at(line));
        }
        let here = self.files[usize::from(line.file)].rsplit_once('/').filter(|_| line.file > 0);
        let path = here.map_or(name.to_owned(), |(folder, _)| format!("{folder}/{name}"));
        let own =
            Some(&path).filter(|_| written.starts_with('"')).and_then(|it| (self.source.read)(it));
        let Some(bytes) = own else { return self.standard(name, line, depth) };
        if self.once.contains(&path) {
            return Ok(());
        }
        let known = self.files.iter().position(|file| *file == path);
        self.weigh(if known.is_some() { &[] } else { &bytes }, line)?;
        let file = known.unwrap_or_else(|| {
            self.files.push(path);
            self.files.len() - 1
        });
        self.macros.charge(bytes.len() / 8, line)?;
        self.file(&lex(&bytes, file as u16)?, depth + 1)
    }

    /// Reads a standard header, whose every token stands on the line that included it.
    fn standard(&mut self, name: &str, line: Line, depth: usize) -> Checked<()> {
        let parts = headers::parts(name).ok_or_else(|| Topic::NoHeader.of(name).at(line))?;
        for text in parts {
            if self.once.insert((*text).to_owned()) {
                let mut tokens = lex(text.as_bytes(), 0)?;
                tokens.iter_mut().for_each(|token| token.line = line);
                self.file(&tokens, depth + 1)?;
            }
        }
        Ok(())
    }
}
