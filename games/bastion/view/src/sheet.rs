//! A page about one thing: its picture and name, a few sentences, and its figures.

use egui::{Align2, Color32, Rect, Vec2, vec2};
use quintette_shell::gui::{Cut, Gui, Text, split};

use crate::art::{Atlas, Frames};
use crate::look::{self, GAP, GOLD, SOFT, Sizes};

/// No sheet is written smaller than this, in points.
const SMALLEST: f32 = 11.0;
const PADDING: f32 = 11.0;
const SPACE: f32 = 4.0;

#[derive(Clone, Default)]
pub struct Row {
    pub icon: Option<Frames>,
    pub label: String,
    pub value: String,
    /// What the value would become.
    pub after: Option<String>,
    /// Whether it is good or bad news for the player, if it is either.
    pub good: Option<bool>,
}

#[derive(Default)]
pub struct Sheet {
    pub picture: Option<Frames>,
    pub title: String,
    pub subtitle: String,
    pub about: String,
    pub rows: Vec<Row>,
    /// A caption, then rows that are shown two by two, or in one strip if their labels do not fit.
    pub matchups: Option<(String, Vec<Row>)>,
    pub footer: Option<(String, Color32)>,
}

/// The heights of a sheet's parts at one size of text.
struct Plan {
    size: f32,
    line: f32,
    title: f32,
    header: f32,
    about: f32,
    rows: Vec<f32>,
    caption: f32,
    /// The matchups are shown with their labels.
    named: bool,
    footer: f32,
    total: f32,
    /// No line is wider than the sheet.
    fits: bool,
}

impl Row {
    pub fn new(icon: Frames, label: String, value: String) -> Self {
        Self { icon: Some(icon), label, value, ..Self::default() }
    }

    pub fn matchup(icon: Frames, label: String, percent: f32) -> Self {
        let value = if percent > 0.0 { format!("{percent:.0}%") } else { "×".to_owned() };
        let good = (!(75.0..105.0).contains(&percent)).then_some(percent > 100.0);
        Self { good, ..Self::new(icon, label, value) }
    }

    fn ink(&self, gui: &Gui) -> Color32 {
        match self.good {
            Some(true) => gui.signals().good,
            Some(false) => gui.signals().bad,
            None => look::CREAM,
        }
    }

    fn in_cell(&self, gui: &mut Gui, atlas: &Atlas, mut cell: Rect, plan: &Plan) {
        let side = plan.line.min(cell.width() * 0.3);
        atlas.show(gui.painter(), self.icon.unwrap_or_default(), cell.cut_left(side, 2.0));
        let size = if plan.named {
            small(plan.size)
        } else {
            plan.size.min(cell.width() / 3.0).max(SMALLEST)
        };
        let value = plain(&self.value, size).colour(self.ink(gui));
        if plan.named {
            let figure = cell.cut_right(gui.measure(&value, f32::INFINITY).x + 1.0, SPACE);
            gui.text(figure, value);
            gui.text(cell, plain(&self.label, size).colour(SOFT));
        } else {
            gui.text(cell, value);
        }
    }

    fn figure(&self) -> String {
        self.after.as_ref().map_or(self.value.clone(), |after| format!("{} → {after}", self.value))
    }
}

fn small(size: f32) -> f32 {
    (size * 0.75).floor().max(SMALLEST)
}

fn plain(words: &str, size: f32) -> Text<'_> {
    Text::new(words, size).fixed().left()
}

impl Sheet {
    /// With each matchup on a row of its own, under its name.
    pub fn spelled_out(mut self) -> Self {
        if let Some((label, matchups)) = self.matchups.take() {
            self.rows.push(Row { label, ..Row::default() });
            self.rows.extend(matchups);
        }
        self
    }

    fn picture_side(&self, line: f32) -> f32 {
        self.picture.map_or(0.0, |_| line * 2.6)
    }

    fn plan(&self, gui: &Gui, width: f32, size: f32) -> Plan {
        let line = gui.measure(&plain("0", size), width).y.max(size * 1.25);
        let height = |text: Text<'_>, words: &str, width: f32| {
            if words.is_empty() { 0.0 } else { gui.measure(&text, width).y }
        };
        let para = |words: &str, width| height(plain(words, size), words, width);
        let beside = width - self.picture_side(line) - look::GAP;
        let title = height(plain(&self.title, size).heavy(), &self.title, beside);
        let header = (title + para(&self.subtitle, beside)).max(self.picture_side(line));
        let mut fits = true;
        let rows = Vec::from_iter(self.rows.iter().map(|row| {
            let figure = gui.measure(&plain(&row.figure(), size).heavy(), f32::INFINITY).x;
            let room = width - line - figure - 2.0 * look::GAP;
            let wide = |word| gui.measure(&plain(word, size), f32::INFINITY).x > room;
            fits &= !row.label.split(' ').any(wide);
            para(&row.label, room).max(line)
        }));
        let about = para(&self.about, width);
        let caption = self.matchups.as_ref().map_or(0.0, |(caption, _)| para(caption, width));
        let footer = self.footer.as_ref().map_or(0.0, |(words, _)| para(words, width));
        let mut matchups = self.matchups.iter().flat_map(|it| &it.1);
        let named = matchups.all(|row| {
            let across = |words, size| gui.measure(&plain(words, size), f32::INFINITY).x;
            line + across(&row.label, small(size)) + across(&row.value, small(size)) + 2.0 * SPACE
                <= (width - 2.0 * SPACE) / 2.0
        });
        let strip = if caption > 0.0 { caption + line * (1.0 + f32::from(named)) } else { 0.0 };
        let parts = [header, about, rows.iter().sum(), strip, footer];
        let total = parts.iter().filter(|it| **it > 0.0).map(|it| it + SPACE).sum::<f32>() - SPACE;
        Plan { size, line, title, header, about, rows, caption, named, footer, total, fits }
    }

    /// The plan with the largest text that fits in `room`.
    fn best_plan(&self, gui: &Gui, room: Vec2) -> Plan {
        let mut size = Sizes::of(gui).text * gui.text_scale();
        loop {
            let plan = self.plan(gui, room.x, size);
            if (plan.fits && plan.total <= room.y) || size <= SMALLEST {
                return plan;
            }
            size = (size * 0.9).floor().max(SMALLEST);
        }
    }

    /// Draws it on a panel as wide as `room` and no taller than it needs, placed by `align`.
    pub fn panel(&self, gui: &mut Gui, atlas: &Atlas, room: Rect, align: Align2) -> Rect {
        let plan = self.best_plan(gui, room.shrink(PADDING).size());
        let size = vec2(room.width(), plan.total + 2.0 * PADDING);
        let panel = align.align_size_within_rect(size, room);
        gui.plain_panel(panel);
        self.write(gui, atlas, panel.shrink(PADDING), &plan);
        panel
    }

    /// Draws it from the top of `room`, with no panel. Returns the room that is left.
    pub fn draw(&self, gui: &mut Gui, atlas: &Atlas, room: Rect) -> Rect {
        let plan = self.best_plan(gui, room.size());
        self.write(gui, atlas, room, &plan);
        room.with_min_y(room.top() + plan.total + PADDING)
    }

    fn write(&self, gui: &mut Gui, atlas: &Atlas, room: Rect, plan: &Plan) {
        let (size, mut top) = (plan.size, room.top());
        let mut next = |height: f32, space: f32| {
            let strip = Rect::from_x_y_ranges(room.x_range(), top..=top + height);
            top += height + if height > 0.0 { space } else { 0.0 };
            strip
        };
        let write = |gui: &mut Gui, strip: Rect, text: Text<'_>| {
            if strip.height() > 1.0 {
                gui.text(strip, text);
            }
        };
        let mut header = next(plan.header, SPACE);
        if let Some(picture) = self.picture {
            atlas.show(gui.painter(), picture, header.cut_left(self.picture_side(plan.line), GAP));
        }
        let subtitle = gui.measure(&plain(&self.subtitle, size), header.width()).y;
        let subtitle = if self.subtitle.is_empty() { 0.0 } else { subtitle };
        let names = header.shrink2(vec2(0.0, (plan.header - plan.title - subtitle) / 2.0));
        let (title, subtitle) = names.split_top_bottom_at_y(names.top() + plan.title);
        write(gui, title, plain(&self.title, size).heavy().colour(GOLD));
        write(gui, subtitle, plain(&self.subtitle, size).colour(SOFT));
        write(gui, next(plan.about, SPACE), plain(&self.about, size));

        for (index, (row, height)) in self.rows.iter().zip(&plan.rows).enumerate() {
            let mut strip = next(*height, if index + 1 == plan.rows.len() { SPACE } else { 0.0 });
            let Some(icon) = row.icon else {
                gui.text(strip, plain(&row.label, size).colour(GOLD));
                continue;
            };
            if index % 2 == 0 {
                let stripe = strip.expand2(vec2(3.0, 0.0));
                gui.painter().rect_filled(stripe, 0.0, Color32::from_black_alpha(60));
            }
            atlas.show(gui.painter(), icon, strip.cut_left(plan.line, GAP));
            let figure = row.figure();
            let text = plain(&figure, size).heavy().right().colour(row.ink(gui));
            let width = gui.measure(&text, f32::INFINITY).x;
            if width > 0.0 {
                gui.text(strip.cut_right(width, GAP), text);
            }
            gui.text(strip, plain(&row.label, size).colour(SOFT));
        }
        if let Some((caption, matchups)) = &self.matchups {
            write(gui, next(plan.caption, 0.0), plain(caption, size).colour(SOFT));
            let columns = if plan.named { matchups.len().div_ceil(2) } else { matchups.len() };
            let lines = Vec::from_iter(matchups.chunks(columns).map(|_| next(plan.line, 0.0)));
            let gap = if plan.named { 2.0 * SPACE } else { 0.0 };
            let cells = lines.into_iter().flat_map(|line| split(line, columns, gap));
            matchups.iter().zip(cells).for_each(|(row, cell)| row.in_cell(gui, atlas, cell, plan));
            next(SPACE, 0.0);
        }
        if let Some((words, ink)) = &self.footer {
            write(gui, next(plan.footer, 0.0), plain(words, size).colour(*ink));
        }
    }
}
