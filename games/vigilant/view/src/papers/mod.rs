//! The documents that tell the story.

mod aboard;
mod archives;
mod company;
pub mod sheet;

use egui::{Rect, vec2};
use quintette_shell::art::rgb;
use quintette_shell::{Cx, Msg};
use vigilant_rules::campaign::{Contract, Data};
use vigilant_rules::{Known, Sea};

use self::sheet::Sheet;
use crate::gallery::Gallery;
use crate::look::PAPER;
use crate::pictures::papers::paper_clip;
use crate::words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paper {
    Contract,
    Register,
    /// Counted from the vessel that is sought.
    File(u8),
    Dive,
    /// Of wherever a replay has ended.
    Ending,
    Analysis,
    Report,
    Reply,
}

/// The register and the files, in the order in which the archivist hands them over.
pub fn archives(sea: &Sea) -> Vec<Paper> {
    [Paper::Register]
        .into_iter()
        .chain((0..sea.mission.wrecks.len() as u8).map(Paper::File))
        .collect()
}

/// Those that the player has come by.
pub fn owned(known: &Known<'_>) -> Vec<Paper> {
    let Some(ledger) = known.ledger() else { return Vec::new() };
    let read = archives(known.scenery()).into_iter().map(|it| (it, ledger.register_read));
    let later = [
        (Paper::Dive, ledger.last_dive.is_some()),
        (Paper::Analysis, ledger.data == Data::Analysed),
        (Paper::Report, ledger.contract == Contract::Closed),
        (Paper::Reply, ledger.contract == Contract::Closed),
    ];
    let all = [(Paper::Contract, ledger.contract >= Contract::Signed)]
        .into_iter()
        .chain(read)
        .chain(later);
    all.filter_map(|(paper, owned)| owned.then_some(paper)).collect()
}

impl Paper {
    pub fn name(self) -> String {
        match self {
            Self::File(nth) => return format!("file-{}", nth + 1),
            Self::Contract => "contract",
            Self::Register => "register",
            Self::Dive | Self::Ending => "dive-report",
            Self::Analysis => "analysis",
            Self::Report => "final-report",
            Self::Reply => "reply",
        }
        .to_owned()
    }

    pub fn title(self, cx: &Cx, sea: &Sea) -> String {
        cx.text.get(match self {
            Self::File(nth) => {
                let model = archives::filed(sea, nth).map_or("", |it| &it.model);
                return words::of(&cx.text, "vessel", model);
            }
            Self::Contract => Msg("vigilant-contract-title"),
            Self::Register => Msg("vigilant-register-title"),
            Self::Dive | Self::Ending => Msg("vigilant-dive-title"),
            Self::Analysis => Msg("vigilant-analysis-title"),
            Self::Report => Msg("vigilant-report-title"),
            Self::Reply => Msg("vigilant-reply-title"),
        })
    }

    /// Returns the height that it needs.
    pub fn show(self, cx: &mut Cx, known: &Known<'_>, gallery: &mut Gallery, rect: Rect) -> f32 {
        let colour = match self {
            Self::Contract | Self::Reply => rgb(0xf2f3f0),
            Self::Register => rgb(0xe6d8b0),
            Self::File(_) => rgb(0xeadfc2),
            Self::Dive | Self::Ending | Self::Analysis | Self::Report => PAPER,
        };
        sheet::leaf(&cx.gui, rect, colour);
        let mut sheet = Sheet::begin(cx, rect);
        let (page, title) = (&mut sheet, &self.title(cx, known.scenery()));
        match (self, known.ledger()) {
            (Self::Dive | Self::Ending, _) => {
                aboard::dive(cx, page, known, title, self == Self::Ending)
            }
            (Self::Register, _) => archives::register(cx, page, title),
            (Self::Reply, _) => company::reply(cx, page, title),
            (Self::Contract, Some(ledger)) => {
                company::contract(cx, page, known.scenery(), ledger, title)
            }
            (Self::File(nth), Some(ledger)) => {
                archives::file(cx, page, known.scenery(), gallery, nth, ledger.archives)
            }
            (Self::Analysis, Some(_)) => aboard::analysis(cx, page, known, gallery, title),
            (Self::Report, Some(ledger)) => aboard::report(cx, page, ledger, title),
            (_, None) => {}
        }
        let height = sheet.end(cx);
        if matches!(self, Self::File(_) | Self::Analysis) {
            paper_clip(cx.gui.pen().at(rect.right_top() + vec2(-76.0, 14.0)).scaled(0.8));
        }
        height
    }
}

/// Heads a page that was written on board.
pub fn ships_head(cx: &mut Cx, sheet: &mut Sheet, title: &str) {
    let (ship, ink) = (cx.text.get(Msg("vigilant-ship-head")), crate::look::BLUE_INK);
    let emblem = |pen: quintette_shell::art::Pen<'_>| {
        pen.ring(egui::Pos2::ZERO, 23.0, 2.0, ink);
        crate::look::ship_sign(pen.at((0.0, -1.0)).scaled(1.5), ink);
        pen.path((-4..=4).map(|x| (x as f32 * 3.6, 12.5 + 1.2 * (x & 1) as f32)), 1.4, ink);
    };
    sheet.letterhead(cx, &emblem, [title, &ship], ink);
}
