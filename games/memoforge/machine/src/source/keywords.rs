//! What can be told of a word before parsing.

use std::collections::BTreeSet;

use super::{Kind, Token};

/// The words that a declaration or a type's name can start with.
pub const TYPE_WORDS: &str = "void char short int long signed unsigned _Bool struct union enum \
    const volatile restrict register static extern auto typedef inline _Noreturn __const __signed \
    __signed__ __volatile __volatile__ __restrict __restrict__ __inline __inline__";
pub const STATEMENT_WORDS: &str =
    "if else while do for switch case default break continue goto return";

pub fn is_among(words: &str, token: &Token) -> bool {
    token.kind == Kind::Word && words.split(' ').any(|word| token.is(word))
}

pub fn takes_tag(token: &Token) -> bool {
    is_among("struct union enum", token)
}

/// Whether a `(` after it holds arguments, parameters or a statement's test, and is no operand.
pub fn takes_brackets(token: &Token) -> bool {
    token.kind == Kind::Word && !is_among("return sizeof _Alignof case else do", token)
}

/// A superset of the words that start a type: keywords, and the words of each `typedef` that are
/// neither tags nor inside its braces.
pub fn type_names(tokens: &[Token]) -> BTreeSet<&str> {
    let mut names = BTreeSet::from_iter(TYPE_WORDS.split(' '));
    let (mut depth, mut open) = (0usize, Vec::new());
    for (index, token) in tokens.iter().enumerate() {
        match &*token.text {
            "typedef" => open.push(depth),
            "{" => depth += 1,
            "}" => depth = depth.saturating_sub(1),
            ";" => drop(open.pop_if(|at| *at >= depth)),
            name if token.kind == Kind::Word && open.last() == Some(&depth) => {
                names.extend((!takes_tag(&tokens[index - 1])).then_some(name));
            }
            _ => {}
        }
    }
    names
}
