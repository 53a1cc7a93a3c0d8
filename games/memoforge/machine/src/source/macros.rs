//! `#define`d names, and their expansion.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::lexer::lex;
use super::{Kind, Token};
use crate::limits::{TOKENS, TYPE_DEPTH};
use crate::note::{Checked, Line, Topic};

/// How many macros may be in expansion at once.
const MAX_CHAIN: usize = 64;
/// Tokens that are copied or dropped on the way count too.
const MAX_WORK: usize = 4 * TOKENS;
const REST: &str = "__VA_ARGS__";

struct Macro {
    /// The last is [`REST`] if it takes any number of arguments.
    parameters: Option<Vec<Rc<str>>>,
    body: Vec<Token>,
}

#[derive(Default)]
pub struct Macros {
    defined: BTreeMap<Rc<str>, Rc<Macro>>,
    work: usize,
}

/// `tokens` as a string literal.
fn stringify(tokens: &[Token]) -> String {
    let mut text = String::new();
    for (index, token) in tokens.iter().enumerate() {
        text.extend((token.spaced && index > 0).then_some(' '));
        text += &token.text.replace('\\', "\\\\").replace('"', "\\\"");
    }
    format!("\"{text}\"")
}

impl Macros {
    pub fn has(&self, name: &str) -> bool {
        self.defined.contains_key(name)
    }

    pub fn remove(&mut self, name: &str) {
        self.defined.remove(name);
    }

    /// Takes what follows `#define`. Returns nothing if it is malformed.
    pub fn define(&mut self, tokens: &[Token]) -> Option<()> {
        let (name, mut body) = tokens.split_first().filter(|(it, _)| it.kind == Kind::Word)?;
        let mut parameters = None;
        if body.first().is_some_and(|it| it.is("(") && !it.spaced) {
            let close = body.iter().position(|it| it.is(")"))?;
            let names = body[1..close].split(|it| it.is(",")).filter(|_| close > 1);
            let name = |tokens: &[Token]| match tokens {
                [dots] if dots.is("...") => Some(REST.into()),
                [word] if word.kind == Kind::Word => Some(Rc::clone(&word.text)),
                _ => None,
            };
            parameters =
                Some(names.map(name).collect::<Option<Vec<_>>>().filter(|it| it.len() < 128)?);
            body = &body[close + 1..];
        }
        let definition = Macro { parameters, body: body.to_vec() };
        self.defined.insert(Rc::clone(&name.text), Rc::new(definition));
        Some(())
    }

    pub fn charge(&mut self, tokens: usize, line: Line) -> Checked<()> {
        self.work += tokens;
        if self.work > MAX_WORK {
            return Err(Topic::TooManyTokens.note().number("limit", TOKENS).at(line));
        }
        Ok(())
    }

    pub fn expand(
        &mut self,
        tokens: &[Token],
        files: &[String],
        depth: usize,
    ) -> Checked<Vec<Token>> {
        if let Some(first) = tokens.first().filter(|_| depth > 0) {
            self.charge(tokens.len(), first.line)?;
        }
        // Last first, so that an expansion is pushed back to be read again.
        let (mut pending, mut done) = (Vec::from_iter(tokens.iter().rev().cloned()), Vec::new());
        while let Some(token) = pending.pop() {
            self.charge(1 + token.text.len() / 16, token.line)?;
            let found =
                self.defined.get(&token.text).filter(|_| !token.spent.contains(&token.text));
            let called = pending.last().is_some_and(|next| next.is("("));
            let Some(found) = found.filter(|it| called || it.parameters.is_none()).cloned() else {
                done.push(match &*token.text {
                    "__LINE__" => token.becomes(Kind::Number, &token.line.number.to_string()),
                    "__FILE__" => {
                        let name = files[usize::from(token.line.file)].bytes().map(char::from);
                        let name = token.becomes(Kind::Word, &String::from_iter(name));
                        token.becomes(Kind::Quoted, &stringify(&[name]))
                    }
                    _ => token,
                });
                continue;
            };
            if depth > TYPE_DEPTH || token.spent.len() > MAX_CHAIN {
                return Err(Topic::TooDeep.at(token.line));
            }
            let arguments = match &found.parameters {
                Some(parameters) => arguments(&token, parameters, &mut pending)?,
                None => Vec::new(),
            };
            let body = self.substitute(&found, &arguments, token.line, files, depth)?;
            let chain: Rc<[_]> = token.spent.iter().chain([&token.text]).cloned().collect();
            for (index, mut made) in body.into_iter().enumerate().rev() {
                // A name that was passed over once is never expanded.
                made.spent =
                    if made.spent.contains(&made.text) { made.spent } else { chain.clone() };
                made.spaced = if index == 0 { token.spaced } else { made.spaced };
                pending.push(made);
            }
        }
        Ok(done)
    }

    fn substitute(
        &mut self,
        found: &Macro,
        arguments: &[Vec<Token>],
        line: Line,
        files: &[String],
        depth: usize,
    ) -> Checked<Vec<Token>> {
        let argument = |token: &Token| {
            let index = found.parameters.as_ref()?.iter().position(|it| *it == token.text)?;
            Some(&arguments[index][..])
        };
        let (mut made, mut body) = (Vec::<Token>::new(), found.body.iter().peekable());
        // Whether a `##` stands before this token, and whether what came before that was empty.
        let (mut pasting, mut hollow) = (false, true);
        while let Some(token) = body.next() {
            if token.is("##") {
                self.charge(1, line)?;
                pasting = true;
                continue;
            }
            let token = Token { line, ..token.clone() };
            let raw = pasting || body.peek().is_some_and(|next| next.is("##"));
            let quoted = body.next_if(|next| token.is("#") && argument(next).is_some());
            let mut piece = match (quoted.and_then(argument), argument(&token)) {
                (Some(tokens), _) => vec![token.becomes(Kind::Quoted, &stringify(tokens))],
                (_, Some(tokens)) if raw => tokens.to_vec(),
                (_, Some(tokens)) => self.expand(tokens, files, depth + 1)?,
                _ => vec![token.clone()],
            };
            self.charge(1 + piece.iter().map(|it| 1 + it.text.len() / 16).sum::<usize>(), line)?;
            piece.iter_mut().take(1).for_each(|first| first.spaced = token.spaced);
            let empty = piece.is_empty();
            if pasting && token.is(REST) && made.last().is_some_and(|last| last.is(",")) {
                made.truncate(made.len() - usize::from(empty));
            } else if let Some(left) = made.pop_if(|_| pasting && !hollow && !empty) {
                self.charge(left.text.len() / 16, line)?;
                piece[0] =
                    match &lex(&[left.bytes(), piece[0].bytes()].concat(), line.file).as_deref() {
                        Ok([one]) => Token { line, spaced: left.spaced, ..one.clone() },
                        _ => return Err(Topic::Unexpected.of("##").at(line)),
                    };
            }
            made.extend(piece);
            (hollow, pasting) = (empty && (hollow || !pasting), false);
        }
        Ok(made)
    }
}

/// Takes a call's arguments off `pending`, whose last token is the opening bracket.
fn arguments(
    name: &Token,
    parameters: &[Rc<str>],
    pending: &mut Vec<Token>,
) -> Checked<Vec<Vec<Token>>> {
    let open = parameters.last().is_some_and(|last| &**last == REST);
    let (mut found, mut current, mut depth) = (Vec::new(), Vec::new(), 0);
    pending.pop();
    loop {
        let token = pending.pop().ok_or_else(|| Topic::Unclosed.of("(").at(name.line))?;
        match &*token.text {
            ")" if depth == 0 => break,
            "," if depth == 0 && !(open && found.len() + 1 == parameters.len()) => {
                found.push(std::mem::take(&mut current));
                continue;
            }
            "(" => depth += 1,
            ")" => depth -= 1,
            _ => {}
        }
        current.push(token);
    }
    if !(parameters.is_empty() && found.is_empty() && current.is_empty()) {
        found.push(current);
    }
    if open && found.len() + 1 == parameters.len() {
        found.push(Vec::new());
    }
    if found.len() != parameters.len() {
        let note = Topic::MacroArguments.of(&name.text).number("wanted", parameters.len());
        return Err(note.number("given", found.len()).at(name.line));
    }
    Ok(found)
}
