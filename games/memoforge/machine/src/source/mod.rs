//! From text to a syntax tree, keeping each token's line.

mod condition;
mod directives;
mod explain;
mod headers;
mod keywords;
mod lexer;
mod literals;
mod macros;
mod nesting;
mod syntax;
mod tidy;

pub use lexer::{Kind, Token, words};

pub use syntax::{Parsed, parse};

use crate::note::Checked;

/// A C file, and the means to read those that it includes between quotation marks.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub name: &'a str,
    pub bytes: &'a [u8],
    /// Takes a path from the main file's folder.
    pub read: &'a dyn Fn(&str) -> Option<Vec<u8>>,
}

impl<'a> Source<'a> {
    /// A file with no headers of its own.
    pub fn alone(text: &'a str) -> Self {
        Self { name: "main.c", bytes: text.as_bytes(), read: &|_| None }
    }

    /// The tokens once macros are expanded. `files` gets the name of each file that is opened.
    pub(crate) fn preprocess(&self, files: &mut Vec<String>) -> Checked<Vec<Token>> {
        directives::run(self, files)
    }
}
