//! One sentence for each beat of a run.

use memoforge_machine::{Beat, Content, Deed, Id, Picture, State};
use quintette_shell::Msg;

use super::{Teller, value};
use crate::stage::locker_at;

/// What C calls the locker at `offset` in a shelf, if that has a name.
pub fn locker_name(picture: &Picture, id: Id, offset: i64) -> Option<String> {
    let shelf = picture.shelf(id).filter(|it| !it.name.is_empty())?;
    let cell = shelf.cells.iter().find(|it| i64::from(it.offset) == offset)?;
    Some(format!("{}{}", shelf.name, cell.path))
}

pub fn narration(teller: &Teller<'_>, beat: &Beat, before: &Picture, after: &Picture) -> String {
    let text = teller.text;
    let with = |message, name: &str, shown: String| {
        text.with(message, [("name", name.into()), ("value", shown.into())])
    };
    let was = |id| before.shelf(id).map(|it| it.state);
    let mut blocks = after
        .shelves
        .iter()
        .filter(|it| matches!(it.id, Id::Heap(_)) && was(it.id) != Some(it.state));
    if let Some(block) =
        blocks.clone().find(|it| matches!(it.state, State::Lost(_))).or_else(|| blocks.next())
    {
        let message = match block.state {
            State::Lost(_) => Msg("memoforge-beat-lost"),
            State::Freed => Msg("memoforge-beat-freed"),
            _ => Msg("memoforge-beat-allocated"),
        };
        return text.with(message, [("size", block.size.into())]);
    }
    let shown = beat.value.as_ref().map(value).unwrap_or_default();
    match (beat.deed, beat.written.and_then(|it| locker_at(after, it))) {
        (Deed::Store, Some((shelf, cell))) => {
            let name = match &*shelf.name {
                "" => text.with(
                    Msg("memoforge-heap-locker"),
                    [("name", cell.path.trim_start_matches("->").into())],
                ),
                name => format!("`{name}{}`", cell.path),
            };
            match &cell.content {
                Content::Undefined => with(Msg("memoforge-beat-store-unset"), &name, shown),
                Content::Pointer { place: Some((id, offset)), .. }
                    if let Some(target) = locker_name(after, *id, *offset) =>
                {
                    with(Msg("memoforge-beat-point"), &name, target)
                }
                pointer @ Content::Pointer { .. } => {
                    with(Msg("memoforge-beat-address"), &name, value(pointer))
                }
                other => with(Msg("memoforge-beat-store"), &name, value(other)),
            }
        }
        (Deed::Store | Deed::Compute, _) => with(Msg("memoforge-beat-compute"), "", shown),
        (Deed::Declare, _) => text.get(Msg("memoforge-beat-declare")),
        (Deed::Test, _) if beat.value == Some(Content::Number(0)) => {
            text.get(Msg("memoforge-beat-false"))
        }
        (Deed::Test, _) => text.get(Msg("memoforge-beat-true")),
        (Deed::Jump, _) => text.get(Msg("memoforge-beat-jump")),
        (Deed::Enter, _) => with(Msg("memoforge-beat-enter"), &beat.function, shown),
        (Deed::Return, _) if beat.depth == 0 => text.get(Msg("memoforge-beat-end")),
        (Deed::Return | Deed::Resume, _) if shown.is_empty() => {
            with(Msg("memoforge-beat-done"), &beat.function, shown)
        }
        (Deed::Return, _) => with(Msg("memoforge-beat-return"), &beat.function, shown),
        (Deed::Resume, _) => with(Msg("memoforge-beat-result"), &beat.function, shown),
    }
}
