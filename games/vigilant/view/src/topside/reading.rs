//! The screens that are one thing to read: the debriefing, the analysis and the two endings.

use egui::{Align2, Rect, vec2};
use quintette_shell::gui::{Text, split};
use quintette_shell::input::Gate;
use quintette_shell::{Cx, Msg};
use vigilant_rules::Known;

use super::chrome::GAP;
use super::desk::Desk;
use super::{Ask, Place};
use crate::gallery::Gallery;
use crate::look::{self, AMBER, Snug};
use crate::papers::Paper;
use crate::view::MAIN_MENU;
use crate::words;

/// Returns the room for its buttons.
fn page(cx: &mut Cx, known: &Known<'_>, gallery: &mut Gallery, paper: Paper) -> Rect {
    cx.gui.veil(0.45);
    let (screen, row) = (cx.gui.screen().shrink(GAP + 2.0), look::row_height(&cx.gui));
    let snug = Snug::named(&paper.name());
    let height = snug.height(&cx.gui, screen.height());
    let room = Rect::from_center_size(screen.center(), vec2(screen.width().min(780.0), height));
    let needed = paper.show(cx, known, gallery, room.with_max_y(room.bottom() - row - GAP));
    snug.fit(&cx.gui, needed + row + GAP);
    room.with_min_y(room.bottom() - row)
}

/// It stands under the ship, whose hold has grown. Returns the room for its buttons.
fn epilogue(cx: &mut Cx, known: &Known<'_>) -> Rect {
    let (screen, row) = (cx.gui.screen().shrink(GAP), look::row_height(&cx.gui));
    let share = if cx.gui.is_upright() {
        0.74
    } else if screen.height() < 480.0 {
        0.6
    } else {
        0.43
    };
    let panel = Align2::CENTER_BOTTOM
        .align_size_within_rect(vec2(screen.width().min(920.0), screen.height() * share), screen);
    cx.gui.plain_panel(panel);
    let inside = panel.shrink2(vec2(16.0, 10.0));
    let (title, rest) = inside.split_top_bottom_at_y(inside.top() + 40.0);
    let (story, figures) =
        rest.with_max_y(rest.bottom() - row - GAP).split_top_bottom_at_fraction(0.74);
    let heading = cx.text.get(Msg("vigilant-epilogue-title"));
    cx.gui.text(title, Text::new(&heading, 28.0).heavy().fixed().colour(AMBER));
    let holds = [
        ("before", known.scenery().figures.capacities.hold.into()),
        ("after", known.rules.capacities.hold.into()),
    ];
    cx.gui.text(story, Text::new(&cx.text.with(Msg("vigilant-epilogue"), holds), 16.0));
    if let Some(ledger) = known.ledger() {
        let values = [
            ("dives", ledger.dives.into()),
            ("minutes", ledger.seconds_under_water.div_ceil(60).into()),
            ("losses", ledger.losses.into()),
            ("money", words::euros(ledger.money).into()),
            ("debt", words::euros(ledger.debt).into()),
        ];
        let words = cx.text.with(Msg("vigilant-epilogue-figures"), values);
        cx.gui.text(figures, Text::new(&words, 14.0).colour(cx.gui.theme().soft_ink));
    }
    inside.with_min_y(inside.bottom() - row)
}

pub fn show(desk: &mut Desk<'_, '_>, place: Place, gate: &mut Gate) -> Option<Ask> {
    let base = Place::base(desk.seen);
    if place == Place::Epilogue {
        let buttons = [
            ("title", MAIN_MENU, Ask::Title),
            ("watch", Msg("vigilant-watch-replay"), Ask::Watch),
            ("next", Msg("vigilant-keep-playing"), Ask::Go(base)),
        ];
        for ((name, label, ask), rect) in
            buttons.into_iter().zip(split(epilogue(desk.cx, desk.known), 3, GAP))
        {
            desk.button(name, rect, label, ask);
        }
    } else {
        let (paper, label, next) = match place {
            Place::Analysis => (Paper::Analysis, Msg("vigilant-continue"), base),
            _ if desk.seen.ledger.submarine.is_none() => {
                (Paper::Dive, Msg("vigilant-to-bridge"), base)
            }
            _ => (Paper::Dive, Msg("vigilant-to-deck"), Place::Deck),
        };
        let mut foot = page(desk.cx, desk.known, desk.gallery, paper);
        if place != Place::Analysis {
            let watch = foot.with_max_x(foot.left() + 0.33 * foot.width());
            foot.min.x = watch.right() + GAP;
            desk.button("watch", watch, Msg("vigilant-watch-replay"), Ask::Watch);
        }
        desk.button("next", foot, label, Ask::Go(next));
    }
    gate.pass(desk.ask.is_some(), desk.cx.dt).then_some(desk.ask?)
}

/// The end of a replay.
pub fn ended(cx: &mut Cx, known: &Known<'_>, gallery: &mut Gallery) {
    let won = known.dive.is_none() && known.ledger().is_some_and(|it| it.complete);
    let foot = if won { epilogue(cx, known) } else { page(cx, known, gallery, Paper::Ending) };
    cx.gui
        .text(foot, Text::new(&cx.text.get(Msg("vigilant-replay-over")), 17.0).heavy().shadowed());
}
