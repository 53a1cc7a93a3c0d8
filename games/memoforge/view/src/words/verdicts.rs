//! Why a program was not run, or has failed.

use memoforge_machine::{Content, Picture};
use memoforge_rules::{Difference, Failure, Objection, Take};
use quintette_shell::Msg;
use quintette_shell::lang::Catalog;

use super::narration::locker_name;
use super::{Teller, value};

pub fn objection(teller: &Teller<'_>, objection: &Objection) -> String {
    let text = teller.text;
    let about = |message, at: &usize, name: &str| {
        text.with(
            message,
            [
                ("number", teller.listing.map_or(0, |it| it.number(*at)).into()),
                ("name", name.into()),
            ],
        )
    };
    match objection {
        Objection::EmptySlot(at, _) => about(Msg("memoforge-empty-slot"), at, ""),
        Objection::Stray(at, word) => about(Msg("memoforge-stray"), at, word),
        Objection::NotOffered(at, name) => about(Msg("memoforge-not-offered"), at, name),
        Objection::Variable(at) => about(Msg("memoforge-no-variable"), at, ""),
        Objection::Loop(at) => about(Msg("memoforge-no-loop"), at, ""),
        Objection::Forbidden(at, word) => about(Msg("memoforge-forbidden"), at, word),
        Objection::TooLong { instructions, most } => text.with(
            Msg("memoforge-too-long"),
            [("count", (*instructions).into()), ("most", (*most).into())],
        ),
        Objection::Mistake(_, mistake) => {
            let values = [
                ("place", teller.place(mistake.line).into()),
                ("reason", teller.note(&mistake.note).into()),
            ];
            text.with(Msg("memoforge-not-c"), values)
        }
    }
}

fn content(text: &Catalog, content: Option<&Content>, picture: &Picture) -> String {
    match content {
        None => text.get(Msg("memoforge-value-missing")),
        Some(Content::Undefined) => text.get(Msg("memoforge-value-unset")),
        Some(Content::Pointer { live: false, .. }) => text.get(Msg("memoforge-value-stale")),
        Some(Content::Pointer { place, .. }) => {
            match place.and_then(|(id, at)| locker_name(picture, id, at)) {
                Some(name) => format!("`&{name}`"),
                None => text.get(Msg("memoforge-value-block")),
            }
        }
        Some(other) => format!("`{}`", value(other)),
    }
}

fn difference(text: &Catalog, it: &Difference, own: &Picture, goal: &Picture) -> String {
    let (found, wanted) =
        (content(text, it.found.as_ref(), own), content(text, Some(&it.wanted), goal));
    let message =
        if found == wanted { Msg("memoforge-wrong-block") } else { Msg("memoforge-wrong-value") };
    text.with(
        message,
        [("name", it.path.as_str().into()), ("found", found.into()), ("wanted", wanted.into())],
    )
}

/// `own` is the run's last picture.
pub fn failure(teller: &Teller<'_>, take: &Take, own: &Picture, goal: &Picture) -> Option<String> {
    let text = teller.text;
    Some(match take.failure.as_ref()? {
        Failure::Fault(fault) => {
            let values = [
                ("place", teller.place(fault.line).into()),
                ("reason", teller.notes(&fault.notes).into()),
            ];
            text.with(Msg("memoforge-crash"), values)
        }
        Failure::Leak(blocks) => {
            let leaks = take.film.last().unfreed();
            let first =
                leaks.iter().find(|it| blocks.contains(&it.id)).map(|it| teller.note(&it.note()));
            text.with(
                Msg("memoforge-leak"),
                [("count", blocks.len().into()), ("reason", first.unwrap_or_default().into())],
            )
        }
        Failure::Memory if let Some(first) = take.differences.first() => {
            difference(text, first, own, goal)
        }
        Failure::Memory => text.get(Msg("memoforge-any-goal")),
        Failure::Output => text.get(Msg("memoforge-wrong-output")),
    })
}
