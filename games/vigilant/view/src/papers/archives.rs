//! The harbour register, and the file on each vessel that was lost on the bank.

use egui::Color32;
use quintette_shell::art::rgb;
use quintette_shell::{Cx, Msg};
use vigilant_rules::Sea;
use vigilant_rules::content::Wreck;

use super::sheet::{Sheet, faint, typed};
use crate::gallery::Gallery;
use crate::look::VIOLET_INK;
use crate::pictures::papers::{PLAN, archives_seal};
use crate::words;

const INK: Color32 = rgb(0x54341c);

/// The vessel that is sought comes first and the others last to first, so that the order of the
/// files says nothing of the letters of their echo areas.
pub fn filed(sea: &Sea, nth: u8) -> Option<&Wreck> {
    let mut wrecks = Vec::from_iter(sea.mission.wrecks.iter().rev());
    wrecks.sort_by_key(|wreck| !sea.mission.module().is_in(wreck));
    wrecks.get(usize::from(nth)).copied()
}

fn head(cx: &mut Cx, sheet: &mut Sheet, words: [&str; 2]) {
    sheet.letterhead(cx, &|pen| archives_seal(pen, INK), words, INK);
}

pub fn register(cx: &mut Cx, sheet: &mut Sheet, title: &str) {
    head(cx, sheet, [title, &cx.text.get(Msg("vigilant-register-extract"))]);
    let days = [
        Msg("vigilant-day-coaster"),
        Msg("vigilant-day-trawler"),
        Msg("vigilant-day-sailing"),
        Msg("vigilant-day-sinking"),
        Msg("vigilant-day-crew"),
    ];
    for day in days.map(|it| cx.text.get(it)) {
        let (date, entry) = day.split_once('\n').unwrap_or(("", &day));
        sheet.entry(cx, faint(date).heavy().colour(INK), typed(entry), &day);
    }
}

pub fn file(cx: &mut Cx, sheet: &mut Sheet, sea: &Sea, gallery: &mut Gallery, nth: u8, pack: bool) {
    let Some(wreck) = filed(sea, nth) else { return };
    let [name, build, loss, more] =
        ["vessel", "build", "loss", "pack"].map(|kind| words::of(&cx.text, kind, &wreck.model));
    let sought = sea.mission.module().is_in(wreck);
    head(cx, sheet, [&name, &build]);
    if pack {
        sheet.row(cx, &[(1.0, typed(&more).colour(VIOLET_INK))], &more, false);
    }
    if sought || pack {
        let height = (sheet.width() / PLAN.aspect_ratio()).min(112.0);
        let room = sheet.blank(cx, height, &name);
        gallery.plan(&cx.gui, &wreck.model, room);
        for entry in sea.mission.register.iter() {
            let line = match sought {
                true => words::of(&cx.text, "register", &entry.topic),
                false => words::of(&cx.text, &entry.topic, &wreck.model),
            };
            let topic = words::of(&cx.text, "topic", &entry.topic);
            sheet.entry(
                cx,
                faint(&topic).heavy().colour(INK),
                typed(&line),
                &format!("{topic}: {line}"),
            );
        }
    }
    if pack {
        sheet.typed(cx, &loss);
    } else {
        let missing = cx.text.get(if sought {
            Msg("vigilant-file-call")
        } else {
            Msg("vigilant-file-plans")
        });
        sheet.stacked(cx, [typed(&loss), faint(&missing)], &format!("{loss} {missing}"));
    }
}
