//! Finds the likely cause of a syntax error, which often lies before the place where it shows.

use std::collections::BTreeSet;

use super::keywords::{STATEMENT_WORDS, TYPE_WORDS, is_among, takes_tag, type_names};
use super::{Kind, Token};
use crate::note::{Line, Mistake, Topic};

/// How many tokens before the error an unknown type's name may stand.
const REACH: usize = 6;

/// The parser has stopped at `tokens[index]`, where it `expects` certain signs.
pub fn explain(tokens: &[Token], index: usize, expects: &dyn Fn(&str) -> bool) -> Box<Mistake> {
    let (before, next) = (&tokens[..index], tokens.get(index));
    // The words of a `typedef` that is still being read are not types yet.
    let types = type_names(&before[..before.iter().rposition(|it| it.is(";")).unwrap_or(0)]);
    let expected =
        |sign, last: &Token| Topic::Expected.of(sign).text("after", last.shown()).at(last.line);
    let unclosed = open_brackets(tokens)
        .pop()
        .map(|at| Topic::Unclosed.of(&tokens[at].text).at(tokens[at].line));
    if let Some(last) = unended_global(before, &types) {
        return expected(";", last);
    }
    let mut near = (index.saturating_sub(REACH)..tokens.len().min(index + 1)).rev();
    if let Some(at) = near.find(|at| is_unknown_type(tokens, *at, index, &types)) {
        return Topic::UnknownType.of(&tokens[at].text).at(tokens[at].line);
    }
    if let Some((last, next)) = before.last().zip(next) {
        if next.text.ends_with('=') && next.kind == Kind::Sign && expects("?") {
            // A statement that starts with `*` multiplies the end of an unended one before it.
            let start = before.iter().rposition(|it| it.line != next.line);
            return match start.filter(|at| tokens[at + 1].is("*") && ends_operand(&tokens[*at])) {
                Some(at) => expected(";", &tokens[at]),
                None => Topic::NotALocker.at(next.line),
            };
        }
        // A function that starts inside another shows that the other was not closed.
        let in_block = open_brackets(before).pop().is_some_and(|at| before[at].is("{"));
        if let Some(mistake) = unclosed.clone().filter(|_| in_block && last.is(")") && next.is("{"))
        {
            return mistake;
        }
    }
    let starts_afresh = |last: &Token, next: &Token| {
        next.line != last.line
            || matches!(&*next.text, ";" | "{" | "}" | ")")
            || is_among(TYPE_WORDS, next)
            || is_among(STATEMENT_WORDS, next)
    };
    // A keyword is read to its end as if it were a name, and by then no sign is expected.
    let two_types = before.last().is_some_and(|it| it.is("}"))
        && next.is_some_and(|it| is_among(TYPE_WORDS, it));
    let wanted = [";", ")", "]"].into_iter().find(|sign| two_types || expects(sign));
    match (before.last(), next, wanted) {
        (Some(last), _, Some(sign))
            if !is_between_statements(before) && next.is_none_or(|it| starts_afresh(last, it)) =>
        {
            expected(sign, last)
        }
        (_, Some(next), _) => Topic::Unexpected.of(next.shown()).at(next.line),
        (last, None, _) => unclosed
            .unwrap_or_else(|| Topic::UnexpectedEnd.at(last.map_or(Line::default(), |it| it.line))),
    }
}

fn ends_operand(token: &Token) -> bool {
    match token.kind {
        Kind::Sign => matches!(&*token.text, ")" | "]" | "++" | "--"),
        _ => !is_among(STATEMENT_WORDS, token),
    }
}

/// The indices of the brackets that are still open after `tokens`.
fn open_brackets(tokens: &[Token]) -> Vec<usize> {
    let mut open = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        match &*token.text {
            "(" | "[" | "{" => open.push(index),
            ")" | "]" | "}" => drop(open.pop()),
            _ => {}
        }
    }
    open
}

/// Whether a statement is complete after `tokens`, so that no `;` is missing there.
fn is_between_statements(tokens: &[Token]) -> bool {
    let [rest @ .., last] = tokens else { return true };
    if !last.is("}") {
        return last.is(";") || last.is("{");
    }
    // The braces of a type or of a first value end nothing.
    let lead = &rest[..open_brackets(rest).pop().unwrap_or(0)];
    !lead.last().is_some_and(|it| it.is("=")) && !lead.iter().rev().take(2).any(takes_tag)
}

/// The end of a global declaration with no `;`. The parser reads on, since it takes the
/// declarations that follow for old-style parameters.
fn unended_global<'a>(tokens: &'a [Token], types: &BTreeSet<&str>) -> Option<&'a Token> {
    let (mut depth, is_type) = (0, |it: &Token| types.contains(&*it.text));
    let found = tokens.array_windows().find(|[lead, last, next]| {
        depth += i32::from(matches!(&*last.text, "(" | "[" | "{"));
        depth -= i32::from(matches!(&*last.text, ")" | "]" | "}"));
        let is_name = last.kind == Kind::Word && !is_type(last) && !takes_tag(lead);
        let ends = last.is(")") || last.is("]") || (is_name && last.line != next.line);
        depth == 0 && ends && is_type(next)
    });
    found.map(|[_, last, _]| last)
}

/// Whether `tokens[at]` starts a declaration or a cast that reaches as far as the error.
fn is_unknown_type(tokens: &[Token], at: usize, error: usize, types: &BTreeSet<&str>) -> bool {
    let is_name = |token: &Token| {
        token.kind == Kind::Word
            && !types.contains(&*token.text)
            && !is_among(STATEMENT_WORDS, token)
            && !token.is("sizeof")
    };
    let (name, lead) = (&tokens[at], at.checked_sub(1).map_or(";", |it| &*tokens[it].text));
    let end = at + 1 + tokens[at + 1..].iter().take_while(|it| it.is("*")).count();
    let Some(after) = tokens.get(end).filter(|it| it.line == name.line) else { return false };
    // An earlier use as anything but a tag or a type shows that it is a variable.
    let is_variable = tokens[..=at]
        .array_windows()
        .any(|[lead, it, next]| it.text == name.text && !takes_tag(lead) && !next.is("*"));
    let casts = lead == "(" && after.is(")") && (end > at + 1 || end + 1 == error);
    let leads = matches!(lead, ";" | "{" | "}" | "(" | "const" | "static" | "extern" | "typedef")
        || (lead == "," && open_brackets(&tokens[..at]).pop().is_some_and(|it| tokens[it].is("(")));
    // In a block, `t_list *next = …` reads as a product as far as the equals sign.
    let assigns = tokens.get(error).is_some_and(|it| it.is("="));
    let reaches = error <= end || (error == end + 1 && casts) || assigns;
    is_name(name)
        && !is_variable
        && reaches
        && (casts || (leads && (is_name(after) || after.is("const"))))
}
