//! The best run and each layout's best time.

use egui::vec2;
use quintette_shell::gui::{Button, Gui, Icon, Text};
use quintette_shell::{Cx, Msg};
use rescue_rules::City;

use crate::art::palette;
use crate::progress::Progress;
use crate::runs::Runs;
use crate::words;

/// Returns whether the player leaves.
pub fn show(cx: &mut Cx, city: &City, progress: &Progress, runs: &Runs) -> bool {
    cx.gui.menu("rescue-records", "back");
    let best_run = progress.best_run.map(|best| {
        cx.text.with(
            Msg("rescue-best-run-value"),
            [("score", best.score.into()), ("level", best.level.into())],
        )
    });
    let times = city.layouts.iter().map(|layout| {
        let time = progress.best_times.get(&layout.id).map(|ticks| words::time(&cx.text, *ticks));
        (words::place(&cx.text, layout), time)
    });
    let rows: Vec<_> =
        [(cx.text.get(Msg("rescue-best-run")), best_run)].into_iter().chain(times).collect();
    let height = cx.gui.row_height() * if cx.gui.screen().width() < 700.0 { 1.6 } else { 1.1 };
    let recording = runs.of(progress.best_run);
    let count = rows.len() + usize::from(recording.is_some());
    let (body, leave) = cx.sheet(Msg("rescue-records"), Gui::list_height(count, height));

    let (gui, nothing) = (&mut cx.gui, cx.text.get(Msg("rescue-no-record")));
    let mut list = gui.begin_list(body);
    for (index, (label, value)) in rows.iter().enumerate() {
        let row = list.row(height);
        // Focus passes through the rows so that a keyboard can scroll a long list.
        let spoken = format!("{label}: {}", value.as_ref().unwrap_or(&nothing));
        let focused = gui.area(&format!("record-{index}"), row, &spoken).focused;
        gui.row_face(row, focused);
        let (left, right) = row.shrink2(vec2(14.0, 0.0)).split_left_right_at_fraction(0.52);
        gui.text(left.with_max_x(left.right() - 8.0), Text::new(label, 18.0).left());
        let value = match value {
            Some(value) => Text::new(value, 18.0).heavy().colour(palette::YELLOW),
            None => Text::new(&nothing, 16.0).colour(gui.theme().soft_ink),
        };
        gui.text(right, value.right());
    }
    let label = cx.text.get(Msg("rescue-watch-best"));
    let watched = recording.filter(|_| {
        gui.button("watch", list.row(gui.row_height()), Button::new(&label).icon(Icon::Film))
    });
    gui.end_list(list);
    watched.into_iter().for_each(|it| cx.watch(it.to_owned(), 0));
    leave
}
