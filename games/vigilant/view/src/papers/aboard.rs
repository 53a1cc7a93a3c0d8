//! What is written on board: the report of a dive, the analysis of the module, and the last word to
//! the company.

use egui::{Rect, vec2};
use quintette_shell::art::rgba;
use quintette_shell::gui::{Text, split};
use quintette_shell::{Cx, Msg};
use vigilant_rules::campaign::{Contract, Data, Ledger};
use vigilant_rules::content::{Category, Item};
use vigilant_rules::vitals::{Ending, Gauge};
use vigilant_rules::{Debrief, Known};

use super::sheet::{Sheet, faint, print, stamp};
use super::ships_head;
use crate::gallery::Gallery;
use crate::look::{BLUE_INK, GREEN_INK, PRINT, RED_INK};
use crate::pictures::papers::SCAN;
use crate::pictures::things;
use crate::words;

fn verdict(debrief: Option<&Debrief>, module: &str) -> [Msg; 2] {
    let lost = Msg("vigilant-result-lost");
    match debrief.map(|it| (it.ending, it.basket.iter().any(|id| id == module))) {
        None => [Msg("vigilant-result-unfinished"), Msg("vigilant-cause-unfinished")],
        Some((Ending::Returned, true)) => [Msg("vigilant-result-won"), Msg("vigilant-cause-won")],
        Some((Ending::Returned, _)) => {
            [Msg("vigilant-result-aboard"), Msg("vigilant-cause-returned")]
        }
        Some((Ending::Ejected, _)) => [lost, Msg("vigilant-cause-ejected")],
        Some((Ending::Oxygen, _)) => [lost, Msg("vigilant-cause-oxygen")],
        Some((Ending::Collision, _)) => [lost, Msg("vigilant-cause-collision")],
        Some((Ending::Pressure, _)) => [lost, Msg("vigilant-cause-pressure")],
    }
}

/// What was left of the oxygen, the battery and the hull.
fn reserves(cx: &mut Cx, sheet: &mut Sheet, left: [f32; 3]) {
    let gauges = [Gauge::Oxygen, Gauge::Battery, Gauge::Hull];
    let lines = [0, 1, 2].map(|nth| {
        format!("{} {}", cx.text.get(words::gauge(gauges[nth])), words::percent(left[nth]))
    });
    let height = 20.0 * cx.gui.text_scale() * if sheet.is_narrow() { 2.0 } else { 1.0 };
    let row = sheet.blank(cx, height + 12.0, &lines.join(", "));
    for ((line, left), cell) in
        lines.iter().zip(left).zip(split(row.shrink2(vec2(4.0, 0.0)), 3, 14.0))
    {
        let bar = cell.with_min_y(cell.bottom() - 10.0).with_max_y(cell.bottom() - 2.0);
        cx.gui.text(cell.with_max_y(bar.top()), faint(line).heavy().colour(PRINT));
        cx.gui.painter().rect_filled(bar, 1.0, rgba(0x23221e, 40));
        cx.gui.painter().rect_filled(
            bar.with_max_x(bar.left() + bar.width() * left),
            1.0,
            BLUE_INK,
        );
    }
}

fn cargo(cx: &mut Cx, sheet: &mut Sheet, message: Msg, items: &[&Item]) {
    if items.is_empty() {
        return;
    }
    let names = words::items(&cx.text, items.iter().map(|it| it.id.as_str()));
    let line = cx.text.with(message, [("items", names.into())]);
    let pitch = (0.3 * sheet.width() / items.len() as f32).min(44.0);
    let share = 1.0 - (pitch * items.len() as f32 + 8.0) / sheet.width();
    let row = sheet.row(cx, &[(share, print(&line))], &line, true);
    for (nth, item) in items.iter().enumerate() {
        let at = row.left_center() + vec2(4.0 + pitch * (nth as f32 + 0.5), 0.0);
        things::draw(cx.gui.pen().at(at).scaled(pitch.max(26.0) / 54.0), &item.model);
    }
}

/// The last dive that has ended or, if `latest`, one that is under way.
pub fn dive(cx: &mut Cx, sheet: &mut Sheet, known: &Known<'_>, title: &str, latest: bool) {
    let mission = &known.scenery().mission;
    let kept = || known.ledger().filter(|_| !latest || known.diving().is_none())?.last_dive.clone();
    let debrief = known.dive.as_ref().and_then(|it| it.debrief()).or_else(kept);
    ships_head(cx, sheet, title);
    let [heading, cause] =
        verdict(debrief.as_ref(), &mission.module().id).map(|it| cx.text.get(it));
    let lost = debrief.as_ref().is_some_and(|it| it.ending != Ending::Returned);
    let large = Text::new(&heading, 28.0).heavy().left().fixed().colour(if lost {
        RED_INK
    } else {
        GREEN_INK
    });
    sheet.stacked(cx, [large, print(&cause)], &format!("{heading}: {cause}"));
    let Some(debrief) = debrief else { return };
    let figures = [
        ("time", words::clock(debrief.seconds as f32).into()),
        ("depth", debrief.deepest.into()),
        ("distance", debrief.metres.into()),
        ("count", debrief.facts.len().into()),
    ];
    sheet.typed(cx, &cx.text.with(Msg("vigilant-result-figures"), figures));
    reserves(cx, sheet, debrief.left);
    let listed = |ids: &[String], wanted: fn(&Item) -> bool| {
        Vec::from_iter(mission.items.iter().filter(|it| ids.contains(&it.id) && wanted(it)))
    };
    cargo(cx, sheet, Msg("vigilant-result-basket"), &listed(&debrief.basket, |_| true));
    cargo(cx, sheet, Msg("vigilant-result-back"), &listed(&debrief.lost, Item::is_essential));
    cargo(cx, sheet, Msg("vigilant-result-gone"), &listed(&debrief.lost, |it| !it.is_essential()));
    if known.campaign.is_some() {
        sheet.note(
            cx,
            if lost { Msg("vigilant-result-replace") } else { Msg("vigilant-result-refit") },
            BLUE_INK,
        );
    }
}

pub fn analysis(
    cx: &mut Cx,
    sheet: &mut Sheet,
    known: &Known<'_>,
    gallery: &mut Gallery,
    title: &str,
) {
    ships_head(cx, sheet, title);
    let (height, boat) = (
        (sheet.width() / SCAN.aspect_ratio()).min(200.0),
        cx.text.get(Msg("vigilant-analysis-boat")),
    );
    let row = sheet.blank(cx, height, &boat);
    let picture = Rect::from_center_size(row.center(), vec2(height * SCAN.aspect_ratio(), height));
    cx.gui.painter().rect_filled(picture.expand(2.0), 0.0, PRINT);
    gallery.scan(&cx.gui, picture);
    let mut items = known.scenery().mission.items.iter();
    let piece = items
        .any(|it| it.category == Category::Story && known.progress.items.contains_key(&*it.id));
    sheet.typed(cx, &boat);
    sheet.typed(cx, &cx.text.get(Msg("vigilant-analysis-moved")));
    sheet.typed(
        cx,
        &cx.text.get(if piece {
            Msg("vigilant-analysis-piece")
        } else {
            Msg("vigilant-analysis-no-piece")
        }),
    );
    sheet.note(cx, Msg("vigilant-analysis-lead"), RED_INK);
}

pub fn report(cx: &mut Cx, sheet: &mut Sheet, ledger: &Ledger, title: &str) {
    ships_head(cx, sheet, title);
    sheet.typed(cx, &cx.text.get(Msg("vigilant-report-wreck")));
    sheet.typed(cx, &cx.text.get(Msg("vigilant-report-module")));
    sheet.typed(cx, &cx.text.get(Msg("vigilant-report-else")));
    if ledger.data == Data::Analysed {
        sheet.note(cx, Msg("vigilant-report-note"), RED_INK);
    }
    let (mark, ink) = match ledger.contract {
        Contract::Closed => (Msg("vigilant-filed"), BLUE_INK),
        _ => (Msg("vigilant-draft"), PRINT),
    };
    let room = sheet.space(64.0);
    stamp(&cx.gui, room.right_center() - vec2(100.0, 0.0), cx.text.get(mark), ink);
}
