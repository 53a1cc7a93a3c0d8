//! What Hespérie Marine writes.

use egui::{Color32, pos2, vec2};
use quintette_shell::art::rgb;
use quintette_shell::{Cx, Msg};
use vigilant_rules::Sea;
use vigilant_rules::campaign::{Contract, Data, Ledger};

use super::sheet::{Sheet, faint, print, stamp};
use crate::look::{BLUE_INK, FAINT_PRINT, RED_INK};
use crate::pictures::papers::company_emblem;
use crate::words;

const INK: Color32 = rgb(0x14486c);

fn head(cx: &mut Cx, sheet: &mut Sheet, title: &str) {
    let name = cx.text.get(Msg("vigilant-company"));
    sheet.letterhead(cx, &|pen| company_emblem(pen, INK), [&name, title], INK);
}

/// A line to sign on, with a hand that `flourish` sets apart from others.
fn signature(cx: &mut Cx, sheet: &mut Sheet, who: Msg, flourish: Option<f32>) -> egui::Rect {
    let who = cx.text.get(who);
    let row = sheet.blank(cx, 26.0 + 18.0 * cx.gui.text_scale(), &who);
    let (name, line) = row.split_left_right_at_fraction(0.36);
    cx.gui.text(name.shrink2(vec2(4.0, 0.0)), faint(&who));
    let (length, y) = (line.width().min(170.0), line.bottom() - 10.0);
    cx.gui.painter().hline(line.left()..=line.left() + length, y, (1.0, FAINT_PRINT));
    if let Some(flourish) = flourish {
        let points = (0..150).map(|step| {
            let (along, turn) = (step as f32 / 150.0, step as f32 * (0.46 - 0.36 * flourish));
            let size = 14.0 * (1.0 - along).powi(2) + 4.0 * (turn * flourish).sin().abs();
            pos2(
                line.left() + 14.0 + along * (length - 30.0) + 0.7 * size * turn.cos(),
                y - 9.0 - size * turn.sin(),
            )
        });
        cx.gui.pen().path(points, 1.5, BLUE_INK);
    }
    row
}

pub fn contract(cx: &mut Cx, sheet: &mut Sheet, sea: &Sea, ledger: &Ledger, title: &str) {
    head(cx, sheet, title);
    let parties = cx.text.get(Msg("vigilant-contract-parties"));
    sheet.row(cx, &[(1.0, faint(&parties))], &parties, false);
    let clauses = [
        (Msg("vigilant-contract-loss"), Some(Msg("vigilant-contract-loss-note"))),
        (Msg("vigilant-contract-part"), Some(Msg("vigilant-contract-part-note"))),
        (Msg("vigilant-contract-task"), None),
        (Msg("vigilant-contract-data"), Some(Msg("vigilant-contract-data-note"))),
    ];
    for (clause, note) in clauses {
        let clause =
            cx.text.with(clause, [("fee", words::euros(sea.expedition.prices.contract).into())]);
        match note.filter(|_| ledger.data == Data::Analysed).map(|it| cx.text.get(it)) {
            Some(note) => {
                let texts = [print(&clause), faint(&note).heavy().colour(RED_INK)];
                sheet.stacked(cx, texts, &format!("{clause} {note}"));
            }
            None => sheet.paragraph(cx, &clause),
        }
    }
    let signed = (ledger.contract >= Contract::Signed).then_some(0.31);
    let row = signature(cx, sheet, Msg("vigilant-contract-signed"), signed);
    if ledger.contract >= Contract::Paid {
        stamp(
            &cx.gui,
            row.right_center() - vec2(56.0, 4.0),
            cx.text.get(Msg("vigilant-paid")),
            RED_INK,
        );
    }
}

pub fn reply(cx: &mut Cx, sheet: &mut Sheet, title: &str) {
    head(cx, sheet, title);
    for paragraph in
        [Msg("vigilant-reply-thanks"), Msg("vigilant-reply-copy"), Msg("vigilant-reply-west")]
    {
        sheet.paragraph(cx, &cx.text.get(paragraph));
    }
    signature(cx, sheet, Msg("vigilant-reply-signed"), Some(0.77));
}
