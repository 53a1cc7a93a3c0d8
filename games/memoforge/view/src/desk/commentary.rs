//! What Octet says and how he looks.

use memoforge_machine::{Detail, End, Topic};
use memoforge_rules::content::Room;
use memoforge_rules::{Failure, Objection, Place, Seen, Verdict};
use quintette_shell::lang::Catalog;
use quintette_shell::{Cx, Msg};

use super::Desk;
use crate::art::mascot::Mood;
use crate::words::{self, Teller};

/// A function has named a variable of `main`, which is there on screen but out of its reach.
fn reaches_for_main(seen: &Seen<'_>, objection: &Objection) -> bool {
    let Objection::Mistake(_, mistake) = objection else { return false };
    let is_named =
        |name: &str| mistake.note.details.iter().any(|it| it.1 == Detail::Text(name.to_owned()));
    let mut variables =
        seen.bench.targets[0].start.shelves.iter().filter(|it| it.function == "main");
    mistake.note.topic == Topic::Undeclared && variables.any(|it| is_named(&it.name))
}

fn goals(text: &Catalog, room: &Room) -> String {
    let [instructions, steps, lockers] = room.medals.each();
    let values = [
        ("instructions", instructions.into()),
        ("steps", steps.into()),
        ("lockers", lockers.into()),
    ];
    text.with(Msg("memoforge-advice-medals"), values)
}

impl Desk {
    /// The hint that is due. Asking again gives the room's other one.
    fn hint(&self, text: &Catalog, seen: &Seen<'_>) -> Option<String> {
        let hints = words::hints(text, seen.room?, seen.hint?);
        let hint = hints.get(self.hint % hints.len().max(1))?;
        Some(text.with(Msg("memoforge-hint-is"), [("hint", hint.as_str().into())]))
    }

    /// With nothing running and nothing gone wrong.
    fn advice(&self, text: &Catalog, seen: &Seen<'_>, touch: bool) -> String {
        let is_new = self.progress.solved() == 0;
        let message = match (seen.place, seen.room) {
            _ if self.replay.is_some() => return String::new(),
            (Place::Demo(_), Some(room)) => return words::lesson(text, room),
            (_, None) if self.source.chosen => Msg("memoforge-advice-source"),
            (_, None) => Msg("memoforge-advice-sandbox"),
            _ if self.bench.selected.is_some() => Msg("memoforge-advice-selected"),
            _ if self.draft > 0 && seen.bricks.is_empty() => Msg("memoforge-advice-drafts"),
            _ if is_new && seen.bricks.is_empty() && touch => Msg("memoforge-advice-tap"),
            _ if is_new && seen.bricks.is_empty() => Msg("memoforge-advice-drag"),
            _ if is_new && seen.costs.is_none() => Msg("memoforge-advice-fill"),
            _ if is_new => Msg("memoforge-advice-run"),
            _ if seen.costs.is_none()
                && seen.bricks.iter().flat_map(|it| &it.slots).any(String::is_empty) =>
            {
                Msg("memoforge-advice-gap")
            }
            (_, Some(room)) if self.progress.is_solved(&room.id) => return goals(text, room),
            (_, Some(room)) if room.repair && seen.bricks == seen.bench.start => {
                Msg("memoforge-advice-repair")
            }
            _ if seen.bricks.is_empty() && seen.bench.function.is_some() => {
                Msg("memoforge-advice-function")
            }
            _ if seen.bricks.is_empty() => Msg("memoforge-advice-inputs"),
            _ if seen.bricks.iter().any(|it| it.kind.opens()) && self.progress.solved() < 14 => {
                Msg("memoforge-advice-nest")
            }
            _ if self.progress.solved() < 6 => Msg("memoforge-advice-move"),
            _ => return String::new(),
        };
        text.get(message)
    }

    pub(super) fn commentary(&self, cx: &Cx) -> (Mood, String) {
        let (text, seen) = (&cx.text, self.seen());
        let hint = || self.hint(text, &seen);
        let hinted = |mood, words: String| {
            hint().map_or((mood, words.clone()), |hint| (Mood::Hinting, format!("{words}\n{hint}")))
        };
        if let Some(objection) = seen.objection {
            let listing = (!self.source.chosen).then(|| seen.listing(self.case));
            let mut said = words::objection(
                &Teller { text, listing: listing.as_ref(), files: &[] },
                objection,
            );
            if reaches_for_main(&seen, objection) {
                said = format!("{said} {}", text.get(Msg("memoforge-out-of-reach")));
            }
            return hinted(Mood::Worried, said);
        }
        if seen.running {
            return (Mood::Watching, text.get(Msg("memoforge-working")));
        }
        let Some((take, reel)) = seen.takes.get(self.case).zip(self.stage.reel.as_ref()) else {
            let advice = || {
                (
                    Mood::Calm,
                    self.advice(
                        text,
                        &seen,
                        cx.input.device() == quintette_shell::input::Device::Touch,
                    ),
                )
            };
            return hint().map_or_else(advice, |hint| (Mood::Hinting, hint));
        };
        let teller = Teller { text, listing: Some(&take.listing), files: &[] };
        if self.stage.finale.is_none() {
            let told = reel
                .beat
                .as_ref()
                .map(|beat| words::narration(&teller, beat, &reel.before, &reel.picture));
            let message = if reel.position == 0 {
                Msg("memoforge-beat-start")
            } else {
                Msg("memoforge-beat-last")
            };
            return (Mood::Watching, told.unwrap_or_else(|| text.get(message)));
        }
        let goal = &seen.bench.targets[self.case].goal;
        match (words::failure(&teller, take, &reel.picture, goal), seen.place, seen.room) {
            (Some(failure), place, _) => {
                let mood = if matches!(take.failure, Some(Failure::Fault(_))) {
                    Mood::Shocked
                } else {
                    Mood::Worried
                };
                let values =
                    [("number", (self.case + 1).into()), ("reason", failure.as_str().into())];
                let is_later = matches!(place, Place::Room(_)) && self.case > 0;
                hinted(
                    mood,
                    if is_later {
                        text.with(Msg("memoforge-later-input"), values)
                    } else {
                        failure.clone()
                    },
                )
            }
            (_, Place::Demo(_), Some(room)) => (Mood::Talking, words::lesson(text, room)),
            // The player has stayed to improve on it.
            (_, _, Some(room))
                if self.celebrated
                    && self.result.is_none()
                    && self.progress.medals(&room.id).contains(&false) =>
            {
                (Mood::Calm, goals(text, room))
            }
            _ if matches!(seen.verdict, Some(Verdict::Passed { .. })) => {
                (Mood::Happy, text.get(Msg("memoforge-passed")))
            }
            (_, Place::Sandbox, _) => {
                let status = match (reel.machine.end(), &reel.beat) {
                    (Some(End::Exit(status)), _) => status.to_string(),
                    (_, beat) => beat.iter().flat_map(|it| &it.value).map(words::value).collect(),
                };
                let size = reel.machine.heap_bytes();
                let values = [("status", status.into()), ("size", size.into())];
                (
                    if size == 0 { Mood::Happy } else { Mood::Worried },
                    text.with(Msg("memoforge-exited"), values),
                )
            }
            _ => (Mood::Calm, text.get(Msg("memoforge-input-passed"))),
        }
    }
}
