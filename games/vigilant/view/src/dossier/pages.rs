//! The dossier's written pages. Each returns what the player asks of the rules.

use egui::Rect;
use quintette_shell::gui::{Button, Text};
use quintette_shell::{Cx, Msg};
use vigilant_rules::content::Category;
use vigilant_rules::progress::Stowed;
use vigilant_rules::{Input, Seen};

use super::paper::{BLUE_INK, RED_INK, Sheet, faint, print};
use crate::controls::{ACTIONS, Control};
use crate::look::{FAINT_PRINT, PRINT};
use crate::words;

pub fn orders(cx: &mut Cx, seen: &Seen<'_>, room: Rect) -> Option<Input> {
    let mut sheet = Sheet::begin(cx, room);
    let done = seen
        .progress
        .stowed(&seen.scenery().mission, Stowed::Hold)
        .iter()
        .any(|it| it.category == Category::Mission);
    let (title, paragraphs) = if done {
        (
            Msg("vigilant-orders-done-title"),
            &[Msg("vigilant-orders-done"), Msg("vigilant-orders-limits")][..],
        )
    } else {
        (
            Msg("vigilant-orders-title"),
            &[
                Msg("vigilant-orders-story"),
                Msg("vigilant-orders-steps"),
                Msg("vigilant-orders-limits"),
            ][..],
        )
    };
    sheet.title(cx, &cx.text.get(title));
    let values = || {
        [
            ("count", seen.clues_to_cut().into()),
            ("range", ((seen.rules.range_metres() / 10.0).round() as u32 * 10).into()),
            ("minutes", (seen.rules.oxygen_seconds() as u32 / 60).into()),
            ("depth", (seen.vitals().depth.certified as u32).into()),
        ]
    };
    for paragraph in paragraphs {
        sheet.paragraph(cx, &cx.text.with(*paragraph, values()));
    }
    use Control::*;
    let controls =
        [Ahead, Astern, Port, Starboard, Rise, Sink, Boost, Ping, Recentre, Work, Dossier, Eject];
    let columns = if sheet.is_narrow() { 1 } else { 3 };
    let [keys, names] = [
        controls.map(|control| control.key(cx)),
        controls.map(|control| cx.text.get(ACTIONS[control as usize].label)),
    ];
    let column = |words: &[String], nth: usize| {
        words.chunks(words.len() / columns).nth(nth).unwrap_or_default().join("\n")
    };
    let texts = Vec::from_iter((0..columns).map(|nth| [column(&keys, nth), column(&names, nth)]));
    let share = 1.0 / columns as f32;
    let cells = texts.iter().flat_map(|[keys, names]| {
        [
            (0.38 * share, faint(keys).right().heavy().colour(BLUE_INK)),
            (0.62 * share, faint(names).colour(PRINT)),
        ]
    });
    let table = sheet.row(cx, &Vec::from_iter(cells), &names.join(", "), false);
    cx.gui.painter().hline(table.x_range(), table.top() - 4.0, (1.0, FAINT_PRINT));
    sheet.end(cx);
    None
}

pub fn wreck(cx: &mut Cx, seen: &Seen<'_>, index: u8, room: Rect, foot: Rect) -> Option<Input> {
    let (wreck, letter) = (seen.wrecks().swap_remove(usize::from(index)), words::letter(index));
    let named = |cx: &Cx, message: Msg| cx.text.with(message, [("letter", letter.clone().into())]);
    let spread = (room.height() - 20.0) / (seen.register.len() + 2) as f32 - 10.0;
    let mut sheet =
        Sheet::begin(cx, room).with_rows_of(if room.width() < 600.0 { 0.0 } else { spread });
    let (narrow, heads) = (
        sheet.is_narrow(),
        [cx.text.get(Msg("vigilant-on-record")), named(cx, Msg("vigilant-seen-on"))],
    );
    let share = if narrow { 0.5 } else { 0.42 };
    let head = |nth: usize| {
        (share, Text::new(&heads[nth], 17.0).left().heavy().colour([PRINT, BLUE_INK][nth]))
    };
    sheet.row(cx, &[head(0), head(1)], &heads.join(", "), true);
    for entry in seen.register {
        let [topic, recorded] =
            ["topic", "register"].map(|kind| words::of(&cx.text, kind, &entry.topic));
        let fact = wreck.facts.iter().find(|clue| *clue.topic == *entry.topic);
        let observed = fact.map_or(cx.text.get(Msg("vigilant-not-seen")), |clue| {
            words::of(&cx.text, "clue", &clue.id)
        });
        let right =
            if fact.is_some() { print(&observed).colour(BLUE_INK) } else { faint(&observed) };
        let cells = [(0.16, print(&topic).heavy()), (share, print(&recorded)), (share, right)];
        if narrow {
            sheet.row(cx, &[(1.0, cells[0].1)], &topic, false);
        }
        sheet.row(
            cx,
            &cells[usize::from(narrow)..],
            &format!("{topic}: {recorded} {observed}"),
            true,
        );
    }
    // Only the module itself settles the question.
    let mission = &seen.scenery().mission;
    let proved = seen.has_module() && mission.module().is_in(&mission.wrecks[usize::from(index)]);
    let (note, colour) = match wreck.at {
        None => (Msg("vigilant-note-area"), FAINT_PRINT),
        Some(_) if proved => (Msg("vigilant-note-proved"), RED_INK),
        Some(_) if wreck.suspected => (Msg("vigilant-note-suspected"), RED_INK),
        Some(_) => (Msg("vigilant-note-wreck"), FAINT_PRINT),
    };
    let note = cx
        .text
        .with(note, [("letter", letter.clone().into()), ("count", seen.clues_to_cut().into())]);
    sheet.row(cx, &[(1.0, faint(&note).colour(colour))], &note, false);
    sheet.end(cx);

    let label = named(
        cx,
        if wreck.suspected { Msg("vigilant-unsuspect") } else { Msg("vigilant-suspect") },
    );
    let chosen = wreck.at.is_some()
        && !seen.has_module()
        && cx.gui.button("suspect", foot, Button::new(&label).size(17.0));
    chosen.then_some(Input::Suspect(Some(index).filter(|_| !wreck.suspected)))
}

pub fn basket(cx: &mut Cx, seen: &Seen<'_>, room: Rect) -> Option<Input> {
    let (mission, room_for) = (&seen.scenery().mission, &seen.rules.capacities);
    let (mut sheet, mut dropped) = (Sheet::begin(cx, room), None);
    let places = [
        (Stowed::Basket, Msg("vigilant-in-basket"), room_for.basket),
        (Stowed::Hold, Msg("vigilant-in-hold"), room_for.hold),
    ];
    for (place, title, capacity) in places {
        let used = seen.progress.volume(mission, place);
        sheet.title(cx, &cx.text.with(title, [("used", used.into()), ("room", capacity.into())]));
        for (item, index) in mission
            .items
            .iter()
            .zip(0..)
            .filter(|(it, _)| seen.progress.items.get(&*it.id) == Some(&place))
        {
            let name = words::of(&cx.text, "item", &item.id);
            let sized = cx.text.with(
                Msg("vigilant-sized"),
                [("item", name.clone().into()), ("volume", item.volume.into())],
            );
            let worth =
                if item.is_essential() { Msg("vigilant-essential") } else { Msg("vigilant-worth") };
            let worth = cx.text.with(worth, [("value", item.value.into())]);
            sheet.row(cx, &[(0.62, print(&sized)), (0.38, faint(&worth))], &sized, true);
            if place == Stowed::Basket && !item.is_essential() {
                let (label, rect) = (
                    cx.text.with(Msg("vigilant-drop"), [("item", name.into())]),
                    sheet.space(cx.gui.row_height()),
                );
                let rect = rect.with_min_x(rect.left().max(rect.right() - 440.0));
                if cx.gui.button(&format!("drop-{index}"), rect, Button::new(&label).size(15.0)) {
                    dropped = Some(Input::Drop(index));
                }
            }
        }
    }
    sheet.end(cx);
    dropped
}
