//! The C file that a program of bricks is, for one input.

use std::ops::Range;

use memoforge_machine::{Mistake, Options, Program, Source, compile, words};

use crate::Adventure;
use crate::bricks::{self, Brick};
use crate::content::{Bench, Header};

/// Each header with the beginnings of the words that call for it.
const HEADERS: [(&str, &[&str]); 6] = [
    (
        "ctype.h",
        &["isal", "isdigit", "islower", "isprint", "isspace", "isupper", "tolower", "toupper"],
    ),
    ("limits.h", &["INT_", "UINT_", "CHAR_", "UCHAR_", "SHRT_", "LONG_", "ULONG_"]),
    ("stdio.h", &["printf", "sprintf", "snprintf", "puts", "putchar", "EOF"]),
    ("stdlib.h", &[""]),
    (
        "string.h",
        &["strc", "strn", "strlen", "strdup", "strstr", "strrchr", "memc", "memset", "memmove"],
    ),
    ("unistd.h", &["write"]),
];

pub fn includes(texts: &[&str]) -> String {
    let words =
        Vec::from_iter(texts.iter().flat_map(|it| it.lines()).flat_map(words).map(|it| it.1));
    let is_needed = |starts: &[&str]| {
        starts.iter().any(|start| start.is_empty() || words.iter().any(|it| it.starts_with(start)))
    };
    HEADERS
        .iter()
        .filter(|it| is_needed(it.1))
        .map(|(name, _)| format!("#include <{name}>\n"))
        .chain(["\n".to_owned()])
        .collect()
}

#[derive(Clone, Debug, Default)]
pub struct Listing {
    pub text: String,
    /// Line numbers, from 1: a brick to each.
    pub bricks: Range<u32>,
    /// The first line whose steps and lockers count, and the last of the given variables.
    pub(crate) counted: u32,
    pub(crate) given: u32,

    opaque: Vec<String>,
}

pub fn indented(text: &str) -> String {
    text.lines().filter(|line| !line.is_empty()).flat_map(|line| ["    ", line, "\n"]).collect()
}

pub fn body(bricks: &[Brick]) -> String {
    let depths = bricks::depths(bricks).unwrap_or_default();
    bricks
        .iter()
        .zip(depths)
        .map(|(brick, depth)| format!("{}{}\n", "    ".repeat(depth + 1), brick.line()))
        .collect()
}

pub fn function(header: &Header, bricks: &[Brick]) -> String {
    format!("{}\n{{\n{}}}", header.text, body(bricks))
}

impl Listing {
    /// The includes, and the pieces that `texts` need.
    pub(crate) fn opening(adventure: &Adventure, bench: &Bench, texts: &[&str]) -> Self {
        let header = bench.function.as_ref();
        let texts = [texts, &[header.map_or("", |it| &it.text)]].concat();
        let pieces = adventure.pieces_for(&texts, header.map(|it| &*it.name));
        let all = Vec::from_iter(pieces.iter().map(|it| &*it.text).chain(texts));
        let mut listing = Self { text: includes(&all), ..Self::default() };
        for piece in pieces {
            listing.text += &format!("{}\n\n", piece.text);
            listing.opaque.push(piece.name.clone());
        }
        listing
    }

    /// Returns the number of the next line.
    fn add(&mut self, text: &str) -> u32 {
        self.text += text;
        self.text.lines().count() as u32 + 1
    }

    pub fn new(adventure: &Adventure, bench: &Bench, case: usize, bricks: &[Brick]) -> Self {
        let (case, body) = (&bench.cases[case], body(bricks));
        let mut it = Self::opening(adventure, bench, &[&case.given, &case.call, &body]);
        if let Some(header) = &bench.function {
            it.counted = it.add("");
            it.bricks = it.add(&format!("{}\n{{\n", header.text))..it.add(&body);
            it.add("}\n\n");
        }
        it.given = it.add(&format!("int main(void)\n{{\n{}", indented(&case.given))) - 1;
        if bench.function.is_none() {
            (it.counted, it.bricks) = (it.given + 1, it.given + 1..it.add(&body));
        }
        it.add(&indented(&case.call));
        it.add("    return 0;\n}\n");
        it
    }

    /// A whole file that a player has written.
    pub fn pasted(text: &str) -> Self {
        Self { text: text.to_owned(), ..Self::default() }
    }

    /// The brick on a line.
    pub fn brick_at(&self, line: u32) -> Option<usize> {
        self.bricks.contains(&line).then(|| (line - self.bricks.start) as usize)
    }

    /// The number that the brick at `at` goes by: from 1, and passing over closing braces.
    pub fn number(&self, at: usize) -> usize {
        let lines =
            self.text.lines().skip(self.bricks.start.saturating_sub(1) as usize).take(at + 1);
        lines.filter(|line| line.trim() != "}").count()
    }

    /// If `strict`, what gcc 12 only warns of is refused, as later versions refuse it.
    pub(crate) fn compile(&self, strict: bool) -> Result<Program, Box<Mistake>> {
        let counted = (self.counted > 0).then(|| self.counted..=self.bricks.end - 1);
        let program =
            compile(&Source::alone(&self.text), &Options { opaque: self.opaque.clone(), counted })?;
        match program.warnings.first().filter(|_| strict) {
            Some(warning) => Err(Box::new(warning.clone())),
            None => Ok(program),
        }
    }
}
