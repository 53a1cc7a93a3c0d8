//! The machine's notes as sentences.

use memoforge_machine::{Detail, Line, Note, Topic};
use memoforge_rules::Listing;
use quintette_shell::Msg;
use quintette_shell::lang::Catalog;

pub fn key(topic: Topic) -> String {
    format!("memoforge-c-{}", topic.id())
}

pub struct Teller<'a> {
    pub text: &'a Catalog,
    /// With one made of bricks, a line is named by its brick.
    pub listing: Option<&'a Listing>,
    pub files: &'a [String],
}

impl Teller<'_> {
    /// "on line 3", or what stands for that.
    pub fn place(&self, Line { file, number }: Line) -> String {
        let bricks = self
            .listing
            .filter(|it| it.bricks.start > 0)
            .map(|it| it.brick_at(number).map(|at| it.number(at)));
        match (bricks, self.files.get(usize::from(file)).filter(|_| file > 0)) {
            (Some(Some(brick)), _) => {
                self.text.with(Msg("memoforge-at-brick"), [("number", brick.into())])
            }
            (Some(None), _) => self.text.get(Msg("memoforge-at-room")),
            (None, Some(file)) => self
                .text
                .with(Msg("memoforge-at-line"), [("line", format!("{file}:{number}").into())]),
            (None, None) => self.text.with(Msg("memoforge-at-line"), [("line", number.into())]),
        }
    }

    pub fn note(&self, note: &Note) -> String {
        let values = note.details.iter().map(|(name, detail)| match detail {
            Detail::Text(text) => (*name, text.replace('`', "'").into()),
            // Fluent's numbers are doubles, which would round the largest.
            Detail::Number(number) if number.unsigned_abs() > 1 << 53 => {
                (*name, number.to_string().into())
            }
            Detail::Number(number) => (*name, (*number).into()),
            Detail::Line(line) => (*name, self.place(*line).into()),
        });
        self.text.named(&key(note.topic), values).unwrap_or_else(|| note.topic.id().to_owned())
    }

    pub fn notes(&self, notes: &[Note]) -> String {
        Vec::from_iter(notes.iter().map(|note| self.note(note))).join(" ")
    }
}
