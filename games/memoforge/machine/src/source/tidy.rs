//! Rewrites what gcc takes and the parser does not, without a change of meaning.

use super::keywords::{TYPE_WORDS, is_among, type_names};
use super::{Kind, Token};

const HARMLESS_ATTRIBUTES: [&str; 5] =
    ["unused", "__unused__", "noreturn", "noinline", "fallthrough"];

pub fn tidy(tokens: &[Token]) -> Vec<Token> {
    let passes = [with_closed_labels, with_clear_loops, with_filled_literals];
    passes.iter().fold(without_attributes(tokens), |tokens, pass| pass(&tokens))
}

/// The parser wants a value in a compound literal, so `(t_point){}` gets a zero.
fn with_filled_literals(tokens: &[Token]) -> Vec<Token> {
    // Whether each open bracket starts an operand, and whether the one just closed did.
    let (mut kept, mut open, mut is_cast) = (Vec::<Token>::new(), Vec::new(), false);
    for token in tokens {
        let leads = |it: &Token| matches!(&*it.text, "=" | "(" | "," | "&" | "?" | ":" | "return");
        match (&*token.text, &kept[..]) {
            ("(", _) => open.push(kept.last().is_some_and(leads)),
            (")", _) => is_cast = open.pop().unwrap_or(false),
            ("}", [.., bracket, brace]) if is_cast && bracket.is(")") && brace.is("{") => {
                kept.push(token.becomes(Kind::Number, "0"));
            }
            _ => {}
        }
        kept.push(token.clone());
    }
    kept
}

/// The parser reads `for (t_list *next;` as a product, unless a keyword comes first.
fn with_clear_loops(tokens: &[Token]) -> Vec<Token> {
    let (types, mut kept) = (type_names(tokens), Vec::<Token>::new());
    for (index, token) in tokens.iter().enumerate() {
        if matches!(&kept[..], [.., word, bracket] if word.is("for") && bracket.is("("))
            && tokens.get(index + 1).is_some_and(|next| next.is("*"))
            && types.contains(&*token.text)
        {
            kept.push(token.becomes(Kind::Word, "auto"));
        }
        kept.push(token.clone());
    }
    kept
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

/// Gives each label in a block an empty statement of its own. It may then stand before a
/// declaration or a closing brace, and a long row of cases is not nested.
fn with_closed_labels(tokens: &[Token]) -> Vec<Token> {
    // In a label: how many of its `?` still wait for their `:`.
    let (mut kept, mut label) = (Vec::<Token>::new(), None);
    for (index, token) in tokens.iter().enumerate() {
        let starts = kept.last().is_some_and(|last| matches!(&*last.text, ";" | "{" | "}"));
        let named = token.kind == Kind::Word
            && tokens.get(index + 1).is_some_and(|next| next.is(":"))
            && !is_among(TYPE_WORDS, token);
        kept.push(token.clone());
        label = match (&*token.text, label) {
            (word, None) if starts && (named || word == "case") => Some(0usize),
            ("?", Some(open)) => Some(open + 1),
            (":", Some(0)) => {
                kept.push(token.becomes(Kind::Sign, ";"));
                None
            }
            (":", Some(open)) => Some(open - 1),
            (";", _) => None,
            _ => label,
        };
    }
    kept
}
