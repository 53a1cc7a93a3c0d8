//! The dossier's pages.

use egui::{Rect, vec2};
use glam::Vec3Swizzles;
use quintette_shell::gui::{Button, Text, split};
use quintette_shell::{Cx, Msg};
use vigilant_rules::Known;
use vigilant_rules::progress::Stowed;

use crate::chart::key::{self, Key};
use crate::chart::{Chart, Frame, Plotter};
use crate::controls::{ACTIONS, Control};
use crate::look::{self, BLUE_INK, FAINT_PRINT, PRINT, RED_INK};
use crate::papers::sheet::{Sheet, faint, print};
use crate::papers::{self, Paper};
use crate::pictures::things;
use crate::words;

pub fn orders(cx: &mut Cx, known: &Known<'_>, room: Rect) {
    let (mut sheet, mission) = (Sheet::begin(cx, room), &known.scenery().mission);
    let (title, task) = if known.progress.has_module(mission) {
        (Msg("vigilant-orders-done-title"), Msg("vigilant-orders-done"))
    } else {
        (Msg("vigilant-orders-title"), Msg("vigilant-orders-steps"))
    };
    sheet.title(cx, &cx.text.get(title));
    let values = || {
        [
            ("count", mission.clues_to_cut.into()),
            ("range", ((known.rules.range_metres() / 10.0).round() as u32 * 10).into()),
            ("minutes", (known.rules.oxygen_seconds() as u32 / 60).into()),
            ("depth", (known.rules.depths()[0] as u32).into()),
        ]
    };
    for paragraph in [task, Msg("vigilant-orders-limits")] {
        sheet.paragraph(cx, &cx.text.with(paragraph, values()));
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
}

/// Returns whom the player now suspects, if that has changed.
pub fn wreck(
    cx: &mut Cx,
    known: &Known<'_>,
    index: u8,
    room: Rect,
    foot: Rect,
) -> Option<Option<u8>> {
    let wreck = known.wrecks().into_iter().find(|it| it.index == index)?;
    let (mission, letter) = (&known.scenery().mission, words::letter(index));
    let named = |cx: &Cx, message: Msg| cx.text.with(message, [("letter", letter.clone().into())]);
    let spread = (room.height() - 20.0) / (mission.register.len() + 2) as f32 - 10.0;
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
    for entry in mission.register.iter() {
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
    let (note, colour) = match wreck.at {
        None => (Msg("vigilant-note-area"), FAINT_PRINT),
        Some(_) if wreck.identified => (Msg("vigilant-note-proved"), RED_INK),
        Some(_) if wreck.suspected => (Msg("vigilant-note-suspected"), BLUE_INK),
        Some(_) => (Msg("vigilant-note-wreck"), FAINT_PRINT),
    };
    let note = cx
        .text
        .with(note, [("letter", letter.clone().into()), ("count", mission.clues_to_cut.into())]);
    sheet.row(cx, &[(1.0, faint(&note).colour(colour))], &note, false);
    sheet.end(cx);

    let label = named(
        cx,
        if wreck.suspected { Msg("vigilant-unsuspect") } else { Msg("vigilant-suspect") },
    );
    let chosen = wreck.at.is_some()
        && !known.progress.has_module(mission)
        && cx.gui.button("suspect", foot, Button::new(&label).size(17.0));
    chosen.then_some(Some(index).filter(|_| !wreck.suspected))
}

/// Returns the item that the player drops.
pub fn basket(cx: &mut Cx, known: &Known<'_>, room: Rect) -> Option<u8> {
    let (mission, room_for) = (&known.scenery().mission, &known.rules.capacities);
    let (mut sheet, mut dropped) = (Sheet::begin(cx, room), None);
    let places = [
        (Stowed::Basket, Msg("vigilant-in-basket"), room_for.basket),
        (Stowed::Hold, Msg("vigilant-in-hold"), room_for.hold),
    ];
    for (place, title, capacity) in places {
        let used = known.progress.volume(mission, place);
        sheet.title(cx, &cx.text.with(title, [("used", used.into()), ("room", capacity.into())]));
        for (item, index) in mission
            .items
            .iter()
            .zip(0..)
            .filter(|(it, _)| known.progress.items.get(&*it.id) == Some(&place))
        {
            let name = words::of(&cx.text, "item", &item.id);
            let sized = cx.text.with(
                Msg("vigilant-sized"),
                [("item", name.clone().into()), ("volume", item.volume.into())],
            );
            let worth =
                if item.is_essential() { Msg("vigilant-essential") } else { Msg("vigilant-worth") };
            let worth = cx.text.with(worth, [("value", item.value.into())]);
            let share = 0.66 - 48.0 / sheet.width();
            let row = sheet.row(cx, &[(share, print(&sized)), (0.34, faint(&worth))], &sized, true);
            things::draw(
                cx.gui.pen().at(row.left_center() + vec2(24.0, 0.0)).scaled(0.8),
                &item.model,
            );
            if place == Stowed::Basket && !item.is_essential() && known.diving().is_some() {
                let (label, rect) = (
                    cx.text.with(Msg("vigilant-drop"), [("item", name.into())]),
                    sheet.space(cx.gui.row_height()),
                );
                let rect = rect.with_min_x(rect.left().max(rect.right() - 440.0));
                if cx.gui.button(&format!("drop-{index}"), rect, Button::new(&label).size(15.0)) {
                    dropped = Some(index);
                }
            }
        }
    }
    sheet.end(cx);
    dropped
}

pub fn papers(cx: &mut Cx, known: &Known<'_>, room: Rect) -> Option<Paper> {
    let (mut sheet, mut chosen, owned) = (Sheet::begin(cx, room), None, papers::owned(known));
    sheet.title(cx, &cx.text.get(Msg("vigilant-page-papers")));
    if owned.is_empty() {
        sheet.paragraph(cx, &cx.text.get(Msg("vigilant-no-papers")));
    }
    let columns = if sheet.is_narrow() { 1 } else { 2 };
    for line in owned.chunks(columns) {
        for (paper, rect) in
            line.iter().zip(split(sheet.space(cx.gui.row_height() + 6.0), columns, 10.0))
        {
            let title = paper.title(cx, known.scenery());
            if cx.gui.button(&paper.name(), rect, Button::new(&title).size(16.0)) {
                chosen = Some(*paper);
            }
        }
    }
    sheet.end(cx);
    chosen
}

pub fn chart(cx: &mut Cx, known: &Known<'_>, chart: &mut Chart, room: Rect) {
    let (inside, sea) = (room.shrink(8.0), known.scenery());
    let side = inside.size().min_elem().min(inside.size().max_elem() * 0.55);
    let map = Rect::from_min_size(inside.min, egui::Vec2::splat(side));
    let frame =
        if known.diving().is_some() { Frame::bank(map, sea) } else { Frame::whole(map, sea) };
    let plotter = Plotter::new(cx, frame);
    chart.draw(&plotter, known);
    plotter.places(known);
    plotter.wrecks(&known.wrecks());
    if let Some(seen) = known.diving() {
        plotter.ship(seen.ship.at, seen.ship.heading);
        let pen = plotter.pen(seen.vehicle.position.xz()).turned(seen.vehicle.heading);
        look::submarine_sign(pen.scaled(1.15), look::AMBER, PRINT);
    } else if let Some(ledger) = known.ledger() {
        plotter.ship(ledger.ship.at, ledger.ship.heading);
    }

    let wide = inside.width() > inside.height();
    let beside = if wide { room.with_min_x(map.right()) } else { room.with_min_y(map.bottom()) };
    let mut sheet = Sheet::begin(cx, beside);
    sheet.title(cx, &cx.text.get(Msg("vigilant-site")));
    let finds = sea.mission.finds.iter().filter(|find| known.progress.facts.contains(&*find.id));
    for words in Vec::from_iter(finds.map(|find| words::of(&cx.text, "clue", &find.id))) {
        sheet.row(cx, &[(1.0, print(&words).colour(BLUE_INK))], &words, false);
    }
    for Key { words, sign } in key::keys(cx, known) {
        let row = sheet.row(cx, &[(0.9, faint(&words).colour(PRINT))], &words, false);
        sign(&cx.gui, row.left_center() + vec2(row.width() * 0.05, 0.0));
    }
    sheet.end(cx);
}
