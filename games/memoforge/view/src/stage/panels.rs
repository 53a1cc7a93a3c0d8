//! The two panels: how they share their room, and drawing them.

use egui::{Align2, Rect, Vec2, vec2};
use memoforge_machine::{Content, End, FaultKind, Picture, Shelf};
use memoforge_rules::content::Target;
use memoforge_rules::{Failure, Take};
use quintette_shell::gui::{Cut, Text};
use quintette_shell::{Cx, Msg};

use super::lockers::Floor;
use super::plan::Plan;
use super::{AISLE, Finale, Stage, TARGET_AISLE};
use crate::art::glyphs::{self, Glyph};
use crate::art::handler::Gait;
use crate::art::palette::*;
use crate::art::spectacle::{self, Crash};
use crate::code;
use crate::look::GAP;
use crate::pane::BAR;

pub const WIDTHS: [f32; 9] = [230.0, 300.0, 360.0, 420.0, 490.0, 560.0, 640.0, 740.0, 900.0];
const TITLE: f32 = 22.0;
const MARGIN: Vec2 = vec2(14.0, 6.0);
/// Below the least, a panel scrolls.
const SCALES: [f32; 2] = [0.55, 1.5];
/// The target is drawn a little smaller than the memory.
const TARGET_SHARE: f32 = 0.82;

pub struct Arrangement {
    pub made_for: (Vec2, f32),
    /// The memory's and the target's, from the stage's corner.
    rects: [Rect; 2],
    pub plans: [Plan; 2],
}

fn fit(plan: &Plan, rect: Rect, output: f32) -> f32 {
    let room = rect.size() - 2.0 * MARGIN - vec2(0.0, TITLE + output);
    (room / plan.size.max(Vec2::splat(1.0))).min_elem().min(SCALES[1])
}

/// A large target leaves out the variables that only have to stay as they are.
fn worth_showing(target: &Target) -> Vec<Shelf> {
    let (goal, start) = (&target.goal.shelves, &target.start);
    let cells = || goal.iter().flat_map(|it| &it.cells);
    let is_aimed_at = |id| {
        cells().any(|it| matches!(it.content, Content::Pointer { place: Some((other, _)), .. } if other == id))
    };
    let stays = |it: &Shelf| {
        let is_same = start.shelf(it.id).is_some_and(|before| before.cells == it.cells);
        is_same
            && !it.name.is_empty()
            && !is_aimed_at(it.id)
            && it.cells.iter().all(|it| !it.is_pointer)
    };
    let is_large = cells().count() > 8 && !goal.iter().all(stays);
    goal.iter().filter(|it| !(is_large && stays(it))).cloned().collect()
}

impl Arrangement {
    /// Tries the panels one over the other and side by side, and keeps what draws largest.
    pub fn best(size: Vec2, target: &Target, has_goal: bool, output: f32) -> Self {
        let whole = Rect::from_min_size(egui::Pos2::ZERO, size);
        let now = WIDTHS.map(|width| Plan::new(&target.shelves, &target.start, width, AISLE));
        let wanted = worth_showing(target);
        let goal = WIDTHS.map(|width| Plan::new(&wanted, &target.goal, width, TARGET_AISLE));
        // Of two that draw equally large, the wider leaves more room for the player's own lockers.
        let largest = |plans: &[Plan], rect: Rect| {
            let worth = |plan: &Plan| fit(plan, rect, output) + plan.width * 1e-5;
            (0..plans.len())
                .map(|it| (worth(&plans[it]), it))
                .max_by(|a, b| a.0.total_cmp(&b.0))
                .unwrap_or_default()
        };
        let splits = (0..8).map(|step| 0.45 + 0.05 * step as f32).flat_map(|share| {
            let (mut rows, mut columns) = (whole, whole);
            [
                [rows.cut_top(size.y * share, GAP), rows],
                [columns.cut_left(size.x * share, GAP), columns],
            ]
        });
        let worth = |rects: &[Rect; 2]| {
            let (own, other) =
                (largest(&now, rects[0]).0, largest(&goal, rects[1]).0 / TARGET_SHARE);
            own.min(other) + 0.01 * own - f32::from(rects[1].width() < 150.0)
        };
        let rects = splits
            .filter(|_| has_goal)
            .max_by(|a, b| worth(a).total_cmp(&worth(b)))
            .unwrap_or([whole, Rect::NOTHING]);
        let plans =
            [now[largest(&now, rects[0]).1].clone(), goal[largest(&goal, rects[1]).1].clone()];
        Self { made_for: (size, output), rects, plans }
    }

    /// Keeps to the width that it had, unless another of `plans` draws clearly larger.
    pub fn replan(&mut self, plans: [Plan; WIDTHS.len()]) {
        let (rect, output, width) = (self.rects[0], self.made_for.1, self.plans[0].width);
        let worth = |plan: &Plan| {
            fit(plan, rect, output) * if plan.width == width { 1.15 } else { 1.0 }
                - f32::from(plan.size.x * SCALES[0] > rect.width() - 2.0 * MARGIN.x)
        };
        if let Some(best) = plans.into_iter().max_by(|a, b| worth(a).total_cmp(&worth(b))) {
            self.plans[0] = best;
        }
    }
}

fn crash_of(kind: FaultKind) -> Crash {
    use FaultKind::*;
    match kind {
        NullDereference | WildPointer => Crash::Void,
        UseAfterFree | DoubleFree | InvalidFree | DanglingLocal => Crash::Ghost,
        OutOfBounds | Misaligned | Overlap | WriteToConstant => Crash::Breach,
        UninitialisedRead => Crash::Fog,
        SignedOverflow | DivisionByZero | BadShift | StepLimit => Crash::Overheat,
        _ => Crash::Collapse,
    }
}

/// Draws a panel's frame, title and printed output, and returns the room that is left.
fn frame(
    cx: &mut Cx,
    mut rect: Rect,
    (glyph, title): (Glyph, Msg),
    note: &str,
    output: (&[u8], f32, bool),
) -> Rect {
    let is_goal = glyph == Glyph::Target;
    let (fill, edge) = if is_goal {
        (DEEP.gamma_multiply(0.8), AMBER.gamma_multiply(0.6))
    } else {
        (DEEP.gamma_multiply(0.45), LINE.gamma_multiply(0.6))
    };
    cx.gui.panel(rect, fill, egui::Stroke::new(1.2, edge));
    let mut heading =
        rect.with_max_y(rect.top() + TITLE).shrink2(vec2(8.0, 0.0)).translate(vec2(0.0, 2.0));
    rect.min.y += TITLE;
    let colour = if is_goal { AMBER } else { CHALK };
    glyphs::draw(&cx.gui.pen().at(heading.cut_left(14.0, GAP).center()).scaled(0.7), glyph, colour);
    let used = cx
        .gui
        .text(heading, Text::new(&cx.text.get(title), 13.5).heavy().fixed().left().colour(colour));
    let (room, counters) =
        (heading.with_min_x(used.right() + GAP), Text::new(note, 12.5).fixed().right());
    if !note.is_empty() && cx.gui.measure(&counters, f32::INFINITY).x * 0.92 < room.width() - 2.0 {
        cx.gui.text(room, counters.colour(LINE));
    }
    if let (bytes, height @ 1.0.., differs) = output {
        let strip = rect.cut_bottom(height, GAP).shrink2(vec2(6.0, 0.0)).translate(vec2(0.0, -5.0));
        let edge = egui::Stroke::new(
            if differs { 2.5 } else { 1.0 },
            if differs { cx.gui.signals().bad } else { LINE.gamma_multiply(0.4) },
        );
        cx.gui.painter().rect(strip, 4.0, NIGHT, edge, egui::StrokeKind::Inside);
        let painter = cx.gui.painter().with_clip_rect(strip.shrink(2.0));
        glyphs::draw(
            &cx.gui.pen().at(strip.left_top() + vec2(13.0, 12.0)).scaled(0.7),
            if differs { Glyph::Cross } else { Glyph::Print },
            LINE,
        );
        // On a single line, every byte has to be seen.
        let tail = &bytes[bytes.len().saturating_sub(400)..];
        let text = if height < 30.0 {
            tail.escape_ascii().to_string()
        } else {
            String::from_utf8_lossy(tail).trim_end().to_owned()
        };
        let galley = painter.layout(text, code::font(13.0), MINT, strip.width() - 34.0);
        let top = (strip.top() + 3.5).min(strip.bottom() - 3.0 - galley.size().y);
        painter.galley(egui::pos2(strip.left() + 27.0, top), galley, MINT);
    }
    rect
}

impl Stage {
    /// Opens a panel's pane. Returns the plan's origin, its scale, and the pane's height.
    fn open(
        &mut self,
        cx: &mut Cx,
        index: usize,
        inside: Rect,
        plan_size: Vec2,
        most: f32,
    ) -> (egui::Pos2, f32, f32) {
        let (room, size) = (inside.size() - 2.0 * MARGIN, plan_size.max(Vec2::splat(1.0)));
        let scale = (room / size)
            .min_elem()
            .min(most)
            .max(SCALES[0].min((room.x + BAR) / size.x))
            .max(0.05);
        let corner = self.panes[index].begin(&mut cx.gui, inside, true);
        let spare = ((room - size * scale) / 2.0).max(Vec2::ZERO);
        (corner + MARGIN + spare, scale, size.y * scale + 2.0 * MARGIN.y)
    }

    /// `output` is the height of the strip for printed text, or 0.
    pub fn draw(
        &mut self,
        cx: &mut Cx,
        rect: Rect,
        target: &Target,
        has_goal: bool,
        take: Option<&Take>,
        output: f32,
    ) {
        self.arrange(rect.size(), target, has_goal, output);
        let Some(arrangement) = self.arrangement.take() else { return };
        let [own, goal] = arrangement.rects.map(|it| it.translate(rect.min.to_vec2()));
        let judged = take.filter(|_| self.finale.is_some());
        let differs = judged.is_some_and(|it| it.failure == Some(Failure::Output));
        let note = self.reel.as_ref().map(|it| {
            let values = [
                ("steps", it.machine.steps().into()),
                ("lockers", it.machine.peak_lockers().into()),
            ];
            let hidden = [("count", it.picture.left_out.into())];
            if it.picture.left_out > 0 {
                cx.text.with(Msg("memoforge-left-out"), hidden)
            } else {
                cx.text.with(Msg("memoforge-counters"), values)
            }
        });
        let printed = self.reel.as_ref().map_or(&[][..], |it| it.machine.stdout());
        let inside = frame(
            cx,
            own,
            (Glyph::Lockers, Msg("memoforge-memory")),
            &note.unwrap_or_default(),
            (printed, output, differs),
        );
        let (origin, scale, height) =
            self.open(cx, 0, inside, arrangement.plans[0].size, SCALES[1]);
        let painter = cx.gui.painter().clone();
        let floor = Floor {
            painter: &painter,
            plan: &arrangement.plans[0],
            origin: origin + self.shake.offset(&cx.gui),
            scale,
            addresses: true,
        };
        self.draw_memory(cx, &floor, &target.start, judged);
        if let Some((Finale::Triumph, age)) = self.finale.filter(|_| !cx.gui.reduced_motion()) {
            spectacle::triumph(&cx.gui.pen().at(inside.center()), inside.size(), age);
        }
        if self.progress < 1.0 || self.finale.is_some_and(|(_, age)| age < 0.2) {
            let at = floor.point(self.errand.position(self.progress));
            self.panes[0].reveal(Rect::from_min_max(at - vec2(0.0, 110.0 * scale), at));
        }
        self.panes[0].end(&mut cx.gui, height);

        if has_goal {
            let inside = frame(
                cx,
                goal,
                (Glyph::Target, Msg("memoforge-target")),
                "",
                (&target.output, output, differs),
            );
            let (origin, scale, height) =
                self.open(cx, 1, inside, arrangement.plans[1].size, scale.max(0.9));
            let painter = cx.gui.painter().clone();
            let floor = Floor {
                painter: &painter,
                plan: &arrangement.plans[1],
                origin,
                scale,
                addresses: false,
            };
            floor.areas(cx, &target.goal, None);
            floor.shelves(cx, &target.goal, None, &[]);
            judged
                .iter()
                .flat_map(|it| &it.differences)
                .for_each(|it| floor.flag(it.goal.0, it.goal.1, AMBER, false));
            self.panes[1].end(&mut cx.gui, height);
        }
        self.arrangement = Some(arrangement);
    }

    fn draw_memory(&self, cx: &Cx, floor: &Floor<'_>, start: &Picture, judged: Option<&Take>) {
        let (reel, time) = (self.reel.as_ref(), cx.gui.time() * cx.gui.motion());
        let (picture, beat) =
            (reel.map_or(start, |it| &it.picture), reel.and_then(|it| it.beat.as_ref()));
        let held = self.errand.held.as_ref().filter(|_| !self.errand.is_delivered(self.progress));
        floor.areas(cx, picture, beat.map(|it| it.depth));
        floor.shelves(
            cx,
            picture,
            held,
            beat.filter(|_| self.progress < 1.0).map_or(&[], |it| &it.reads),
        );
        if floor.plan.lots.is_empty() {
            let middle = floor.painter.clip_rect().center();
            let font = egui::FontId::proportional(15.0);
            floor.painter.text(
                middle,
                Align2::CENTER_CENTER,
                cx.text.get(Msg("memoforge-empty-memory")),
                font,
                LINE,
            );
            return;
        }
        judged
            .iter()
            .flat_map(|it| &it.differences)
            .for_each(|it| floor.flag(it.own.0, it.own.1, cx.gui.signals().bad, true));
        let (finale, age) = self.finale.unwrap_or((Finale::Quiet, 0.0));
        let age = if cx.gui.reduced_motion() { 9.0 } else { age };
        let mut mood = match finale {
            Finale::Triumph => Some(Gait::Cheer),
            Finale::Failure => Some(Gait::Think),
            Finale::Quiet => self.finale.map(|_| Gait::Stand),
        };
        let pen = floor.pen();
        if let Some((reel, End::Fault(fault))) =
            reel.and_then(|it| Some((it, it.machine.end()?))).filter(|_| judged.is_some())
        {
            let at = Self::faulty(reel, floor.plan)
                .map_or(self.errand.position(1.0) + vec2(48.0, -22.0), |it| it.center());
            spectacle::crash(&pen.at(at), crash_of(fault.kind), age);
            mood = Some(Gait::Stunned);
        } else if let Some(Failure::Leak(blocks)) = judged.and_then(|it| it.failure.as_ref()) {
            for lot in blocks.iter().take(3).filter_map(|it| floor.plan.lots.get(it)) {
                spectacle::crash(&pen.at(lot.bounds.center()), Crash::Ooze, age);
            }
        }
        self.errand.draw(floor, self.progress, mood, time, cx.gui.signals());
    }
}
