//! The title screen: the name, the way in, and the game in three lines.

use egui::{Align2, Pos2, Rect, vec2};
use quintette_shell::art::{Pen, shade};
use quintette_shell::gui::{Button, Icon, Text, split};
use quintette_shell::{Cx, Msg, Request};
use rescue_rules::content::Hair;
use rescue_rules::{City, Setup};

use crate::art::people::{self, Pose};
use crate::art::{home, palette};
use crate::progress::Progress;
use crate::runs::Runs;
use crate::view::Next;
use crate::{controls, records};

pub struct Title {
    progress: Progress,
    /// Read as the records open.
    runs: Option<Runs>,
    pub showing_records: bool,
}

impl Title {
    pub fn new(progress: Progress) -> Self {
        Self { progress, runs: None, showing_records: false }
    }

    pub fn show(&mut self, cx: &mut Cx, city: &City) -> Option<Next> {
        cx.gui.veil(0.88);
        if self.showing_records {
            let runs = self.runs.get_or_insert_with(|| cx.saves.load());
            self.showing_records = !records::show(cx, city, &self.progress, runs);
            return None;
        }
        cx.gui.menu("rescue-title", "play");
        let screen = cx.gui.screen().shrink(14.0);
        let (menu, guide) = if screen.width() > screen.height() {
            let area =
                Rect::from_center_size(screen.center(), screen.size().min(vec2(940.0, 560.0)));
            let (menu, guide) = area.split_left_right_at_fraction(0.47);
            let height = guide.height().min(170.0 + 190.0 * cx.gui.text_scale());
            (
                menu.shrink2(vec2(12.0, 0.0)),
                Rect::from_center_size(guide.center(), vec2(guide.width() - 24.0, height)),
            )
        } else {
            let area =
                Rect::from_center_size(screen.center(), screen.size().min(vec2(520.0, 860.0)));
            let (menu, guide) = area.split_top_bottom_at_fraction(0.52);
            (menu, guide.with_min_y(guide.top() + 16.0))
        };
        how_to_play(cx, guide);
        self.menu(cx, menu)
    }

    fn menu(&mut self, cx: &mut Cx, room: Rect) -> Option<Next> {
        let (row, resume) = (cx.gui.row_height(), self.progress.resumable());
        let roomy = room.height() > 130.0 + 4.0 * (row + 10.0) + 120.0;
        let buttons = (row + 10.0) * (2.0 + f32::from(resume.is_some()) + f32::from(roomy)) + 6.0;
        let (upper, lower) = room.split_top_bottom_at_y(room.bottom() - buttons);
        logo(cx, upper.with_max_y(upper.bottom() - 16.0));
        let mut rest = lower.shrink2(vec2(((lower.width() - 380.0) / 2.0).max(0.0), 0.0));
        let mut take = |height: f32| {
            let taken = rest.with_max_y(rest.top() + height);
            rest.min.y += height + 10.0;
            taken
        };

        let label = match resume {
            Some(setup) => cx.text.with(Msg("rescue-continue"), [("level", setup.level.into())]),
            None => cx.text.get(Msg("rescue-play")),
        };
        let mut next = None;
        if cx.gui.button(
            "play",
            take(row + 10.0),
            Button::new(&label).size(21.0).icon(Icon::Play).bright(true),
        ) {
            next = Some(Next::Level(resume.unwrap_or(Setup::FIRST)));
        }
        if resume.is_some()
            && cx.gui.button("new-run", take(row), Button::new(&cx.text.get(Msg("rescue-new-run"))))
        {
            next = Some(Next::Level(Setup::FIRST));
        }
        let line = take(row);
        // Where there is no room for their names, two of the buttons are icons.
        let rects: Vec<Rect> = if roomy {
            split(line, 2, 10.0).chain([take(row)]).collect()
        } else {
            let (wide, small) = line.split_left_right_at_x(line.right() - 138.0);
            [wide.with_max_x(wide.right() - 10.0)]
                .into_iter()
                .chain(split(small, 2, 10.0))
                .collect()
        };
        let label = cx.text.get(Msg("rescue-records"));
        self.showing_records = cx.gui.button("records", rects[0], Button::new(&label));
        for (name, icon, label, request, rect) in [
            ("settings", Icon::Gear, Msg("menu-settings"), Request::Settings, rects[1]),
            ("games", Icon::Games, Msg("menu-games"), Request::Launcher, rects[2]),
        ] {
            let label = cx.text.get(label);
            let button =
                if roomy { Button::new(&label).icon(icon) } else { Button::bare(icon, &label) };
            if cx.gui.button(name, rect, button) {
                cx.request(request);
            }
        }
        if cx.gui.back() {
            cx.request(Request::Launcher);
        }
        next
    }
}

fn logo(cx: &mut Cx, room: Rect) {
    let (gui, heading) = (&mut cx.gui, cx.text.get(Msg("rescue-title")).replacen(' ', "\n", 1));
    let words = room
        .with_min_y(room.bottom() - (room.height() * 0.48).clamp(116.0, 160.0).min(room.height()));
    let picture = room.with_max_y(words.top());
    if picture.height() > 50.0 {
        let time = gui.time() * gui.motion();
        let pen = gui
            .pen()
            .at(picture.center() + vec2(0.0, picture.height() * 0.18))
            .scaled(picture.height() / 70.0);
        pen.glow((0.0, -6.0), 96.0, palette::YELLOW.gamma_multiply(0.22));
        people::victim(&pen.at((32.0, -1.0)).scaled(0.9), 0, Hair::Long, time, false);
        people::draw(&pen.at((-30.0, 0.0)), &people::PAPA, &Pose::running(time));
    }
    let heading = Text::new(&heading, 64.0).heavy().fixed().tight().shadowed();
    gui.text(words, heading.colour(palette::YELLOW));
}

fn how_to_play(cx: &mut Cx, panel: Rect) {
    type Picture = fn(&Pen<'_>, f32);
    let help_keys =
        Some(controls::bound(cx, controls::HELP).join("  /  ")).filter(|keys| !keys.is_empty());
    let steps: [(Msg, Option<String>, Picture); 3] = [
        (Msg("rescue-guide-run"), controls::walk_prompt(cx), |pen, time| {
            people::draw(&pen.at((0.0, 7.0)), &people::PAPA, &Pose::running(time));
        }),
        (Msg("rescue-guide-help"), help_keys, |pen, time| {
            people::victim(&pen.at((0.0, 7.0)).scaled(0.85), 1, Hair::Short, time, false)
        }),
        (Msg("rescue-guide-home"), None, |pen, _| {
            pen.circle(Pos2::ZERO, 28.0, shade(palette::LAWN, 0.55));
            pen.circle(Pos2::ZERO, 25.0, palette::LAWN);
            home::emblem(&pen.scaled(1.5), egui::Color32::WHITE);
        }),
    ];
    let gui = &mut cx.gui;
    gui.plain_panel(panel);
    let inside = panel.shrink2(vec2(14.0, 8.0));
    let (width, steps) =
        (inside.width() - 88.0, steps.map(|(it, keys, picture)| (cx.text.get(it), keys, picture)));
    // One size for all three steps: the largest at which they fit together.
    let heights = |size: f32| {
        steps.each_ref().map(|(words, keys, _)| {
            let keys = if keys.is_some() { 1.3 * size * gui.text_scale() } else { 0.0 };
            (gui.measure(&Text::new(words, size), width).y, keys)
        })
    };
    let total = |size: f32| {
        heights(size).iter().map(|(words, keys)| (words + keys + 6.0).max(72.0)).sum::<f32>()
    };
    let size = [17.0, 16.0, 15.0, 14.0, 13.0]
        .into_iter()
        .find(|size| total(*size) <= inside.height())
        .unwrap_or(12.0);
    let (spare, heights, mut top) =
        ((inside.height() - total(size)) / 3.0, heights(size), inside.top());
    for ((words, keys, picture), (upper, lower)) in steps.iter().zip(heights) {
        let row = Rect::from_x_y_ranges(
            inside.x_range(),
            top..=top + (upper + lower + 6.0).max(72.0) + spare,
        );
        if top > inside.top() {
            gui.painter().hline(row.x_range(), top, (1.0, gui.theme().edge));
        }
        top = row.bottom();
        picture(
            &gui.pen().at(row.left_center() + vec2(38.0, 0.0)).scaled(1.1),
            gui.time() * gui.motion(),
        );
        let room = Align2::RIGHT_CENTER.align_size_within_rect(vec2(width, upper + lower), row);
        let (upper, lower) = room.split_top_bottom_at_y(room.top() + upper);
        gui.text(upper, Text::new(words, size).left());
        if let Some(keys) = keys {
            gui.text(lower, Text::new(keys, size * 0.9).heavy().left().colour(palette::YELLOW));
        }
    }
}
