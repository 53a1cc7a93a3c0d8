//! The types and functions that programs may use without writing them.

use memoforge_machine::{Options, Source, compile, words};
use quintette_sim::ContentError;

use super::Adventure;
use super::files::PieceFile;
use crate::bricks::{self, Brick, Kind};
use crate::listing::includes;

/// The first line of a function.
#[derive(Clone, Debug)]
pub struct Header {
    pub text: String,
    pub name: String,
    pub returns: bool,
    /// Each one's type and name.
    pub parameters: Vec<(String, String)>,
}

impl Header {
    pub fn read(text: &str) -> Option<Self> {
        let text = text.trim().trim_end_matches(';');
        let (before, inside) =
            text.strip_suffix(')').filter(|_| !text.contains('\n'))?.split_once('(')?;
        let [result, name, _] = Brick::declared(before)?;
        let (mut parameters, mut depth, mut start) = (Vec::new(), 0, 0);
        for (at, word) in words(inside).chain([(inside.len(), ",")]).filter(|_| inside != "void") {
            depth += i32::from(word == "(") - i32::from(word == ")");
            if depth == 0 && word == "," {
                let [ty, rest, _] = Brick::declared(inside[start..at].trim())?;
                // The name of a pointer to a function stands in brackets.
                let name = words(rest).map(|it| it.1).find(|it| !matches!(*it, "(" | "*"))?;
                let ty = if rest.starts_with('(') { format!("{ty} (*)()") } else { ty.to_owned() };
                parameters.push((ty, name.to_owned()));
                start = at + 1;
            }
        }
        let header = Self {
            text: text.to_owned(),
            name: name.to_owned(),
            returns: result != "void",
            parameters,
        };
        (header.brick().is_sound() && bricks::stray(text).is_none()).then_some(header)
    }

    pub fn brick(&self) -> Brick {
        let kind = if self.returns { Kind::Fetch } else { Kind::Call };
        let slots = vec![String::new(); self.parameters.len() + usize::from(self.returns)];
        Brick { kind, function: self.name.clone(), slots }
    }
}

/// It is put into a program that mentions its name.
#[derive(Clone, Debug)]
pub struct Piece {
    pub name: String,
    /// Empty for a function of the C library.
    pub text: String,
    /// Nothing for a type.
    pub header: Option<Header>,
    /// It is forged in a side room, so no other room may count on it.
    pub optional: bool,
}

impl Piece {
    pub(super) fn read(file: &PieceFile, path: &str) -> Result<Self, ContentError> {
        let (name, text) = ((*file.name).clone(), file.c.trim());
        let header = text.lines().next().and_then(Header::read).filter(|it| it.name == name);
        if header.is_none() && !text.starts_with("typedef ") {
            return Err(file.c.error(
                path,
                format!("this must be a `typedef`, or start with the first line of `{name}`"),
            ));
        }
        let is_prototype = header.is_some() && !text.contains('{');
        Ok(Self {
            name,
            text: if is_prototype { String::new() } else { text.to_owned() },
            header,
            optional: false,
        })
    }

    pub fn brick(&self) -> Option<Brick> {
        self.header.as_ref().map(Header::brick)
    }
}

impl Adventure {
    pub(super) fn check_pieces(&self, files: &[PieceFile], path: &str) -> Result<(), ContentError> {
        let mut text = includes(&Vec::from_iter(self.pieces.iter().map(|it| &*it.text)));
        for (piece, file) in self.pieces.iter().zip(files) {
            text += &format!("{}\n", piece.text);
            let used = if piece.header.is_some() { &piece.name } else { "0" };
            let whole = format!("{text}int main(void) {{ return !{used}; }}");
            compile(&Source::alone(&whole), &Options::default())
                .map_err(|mistake| file.c.error(path, super::rooms::not_c(&mistake.note)))?;
        }
        Ok(())
    }

    /// The plain bricks, and one for each function that is known so far.
    pub(super) fn every_brick(&self) -> impl Iterator<Item = Brick> {
        let plain = Kind::PLAIN.into_iter().map(|(kind, _)| Brick::blank(kind));
        plain.chain(self.pieces.iter().filter_map(Piece::brick))
    }

    /// The pieces that `texts` need, other than a function named `own`.
    pub(crate) fn pieces_for(&self, texts: &[&str], own: Option<&str>) -> Vec<&Piece> {
        let mut wanted =
            Vec::from_iter(texts.iter().flat_map(|it| it.lines()).flat_map(words).map(|it| it.1));
        let mut found = Vec::new();
        for piece in
            self.pieces.iter().rev().filter(|it| Some(&*it.name) != own && !it.text.is_empty())
        {
            if wanted.contains(&&*piece.name) {
                wanted.extend(piece.text.lines().flat_map(words).map(|it| it.1));
                found.insert(0, piece);
            }
        }
        found
    }
}
