//! The Manutentionnaire's round for one beat: to each locker that it reads, then to the one that
//! it writes.

use egui::{Pos2, Rect, vec2};
use memoforge_machine::{Beat, Content, Deed, Id, Picture};
use quintette_shell::fx::ease;
use quintette_shell::gui::{Icon, Signals};

use super::locker_at;
use super::lockers::Floor;
use super::plan::Plan;
use crate::art::glyphs::{self, Glyph};
use crate::art::handler::{self, Gait};
use crate::art::palette::*;

const MOST_STOPS: usize = 4;
/// The share of each leg that is spent at its locker.
const DWELL: f32 = 0.3;
pub const FIGURE: f32 = 0.68;

#[derive(Clone, Debug, Default)]
pub struct Errand {
    from: Pos2,
    stops: Vec<Rect>,
    /// What he carries, once he has made this many stops.
    load: Option<(Content, usize)>,
    /// The locker that is written, and what it shows until he gets there.
    pub held: Option<(Id, u32, Content)>,
    answer: Option<bool>,
}

/// He stands under a locker and to its left, clear of its label.
pub fn stand(locker: Rect) -> Pos2 {
    locker.left_bottom() + vec2(-9.0, 46.0)
}

impl Errand {
    pub fn at_rest(from: Pos2) -> Self {
        Self { from, ..Self::default() }
    }

    pub fn new(from: Pos2, plan: &Plan, beat: &Beat, before: &Picture, after: &Picture) -> Self {
        let find = |address| locker_at(before, address).or_else(|| locker_at(after, address));
        let rect = |(shelf, cell): (&memoforge_machine::Shelf, &memoforge_machine::Cell)| {
            plan.locker(shelf.id, cell.offset.into())
        };
        let written =
            beat.written.and_then(|it| locker_at(after, it)).filter(|_| beat.deed == Deed::Store);
        let mut reads = Vec::from_iter(
            beat.reads.iter().filter(|it| Some(**it) != beat.written).filter_map(|it| find(*it)),
        );
        reads.dedup();
        reads.drain(..reads.len().saturating_sub(MOST_STOPS - 1));
        let load = written.map(|(_, cell)| &cell.content).or(beat.value.as_ref());
        let load = load
            .filter(|_| beat.deed != Deed::Test && (beat.deed != Deed::Return || beat.depth > 0));
        // A copied value is picked up where it is read; one that is worked out, at the last stop.
        let taken = reads
            .iter()
            .position(|(_, cell)| Some(&cell.content) == load)
            .map_or(reads.len(), |it| it + 1);
        let fresh = after
            .shelves
            .iter()
            .filter(|it| before.shelf(it.id).is_none_or(|old| old.state != it.state));
        let visited = fresh.filter(|_| written.is_none()).find_map(|it| plan.locker(it.id, 0));
        let stops = reads.iter().copied().chain(written).filter_map(rect).chain(visited).collect();
        let held = written.map(|(shelf, cell)| {
            let old = before
                .shelf(shelf.id)
                .and_then(|it| it.cells.iter().find(|it| it.offset == cell.offset));
            (shelf.id, cell.offset, old.map_or(Content::Undefined, |it| it.content.clone()))
        });
        let answer = (beat.deed == Deed::Test).then(|| beat.value != Some(Content::Number(0)));
        Self { from, stops, load: load.map(|it| (it.clone(), taken)), held, answer }
    }

    pub fn to_locker(from: Pos2, locker: Rect) -> Self {
        Self { from, stops: vec![locker], ..Self::default() }
    }

    /// At the normal speed.
    pub fn seconds(&self) -> f32 {
        0.3 + 0.42 * self.stops.len().max(1) as f32
    }

    /// The number of stops reached at `progress`, and how far along the next leg he is.
    fn leg(&self, progress: f32) -> (usize, f32) {
        let legs = (progress * self.stops.len() as f32).min(self.stops.len() as f32);
        let along = legs.fract() / (1.0 - DWELL);
        if along >= 1.0 { (legs as usize + 1, 0.0) } else { (legs as usize, along) }
    }

    pub fn stops_made(&self, progress: f32) -> usize {
        self.leg(progress).0
    }

    pub fn is_delivered(&self, progress: f32) -> bool {
        self.stops_made(progress) >= self.stops.len()
    }

    fn place(&self, stops: usize) -> Pos2 {
        self.stops[..stops.min(self.stops.len())].last().map_or(self.from, |it| stand(*it))
    }

    pub fn position(&self, progress: f32) -> Pos2 {
        let (made, along) = self.leg(progress);
        self.place(made).lerp(self.place(made + 1), ease::smooth(along))
    }

    /// `mood` replaces his gait once the round is over.
    pub fn draw(
        &self,
        floor: &Floor<'_>,
        progress: f32,
        mood: Option<Gait>,
        time: f32,
        signals: Signals,
    ) {
        let ((made, along), at, pen) = (self.leg(progress), self.position(progress), floor.pen());
        let way = self.place(made + 1) - self.place(made);
        let (walks, delivered) = (along > 0.0 && way.length() > 1.0, self.is_delivered(progress));
        let load = self
            .load
            .as_ref()
            .filter(|(_, taken)| made >= *taken && !(delivered && self.held.is_some()));
        if let Some(locker) = self.stops[..made].last().filter(|_| !walks && mood.is_none()) {
            floor.painter.rect_stroke(
                floor.rect(*locker),
                3.0,
                (2.5, AMBER),
                egui::StrokeKind::Middle,
            );
        }
        let gait = match (mood, load, walks) {
            (Some(gait), ..) => gait,
            (_, Some(_), true) => Gait::Carry,
            (_, Some(_), false) => Gait::CarryStill,
            (_, None, true) => Gait::Walk,
            _ if self.answer.is_some() && delivered => Gait::Think,
            _ if made > 0 => Gait::Reach,
            _ => Gait::Stand,
        };
        handler::draw(&pen.at(at).scaled(FIGURE).mirrored(walks && way.x < 0.0), gait, time);
        if let Some((content, _)) = load.filter(|_| mood.is_none()) {
            floor.parcel(
                Rect::from_center_size(
                    at + handler::LOAD.to_vec2() * FIGURE - vec2(0.0, 2.0),
                    vec2(44.0, 22.0),
                ),
                content,
            );
        }
        if let Some(holds) = self.answer.filter(|_| delivered) {
            let bubble = pen.at(at + vec2(28.0, -26.0));
            bubble.circle(Pos2::ZERO, 12.0, if holds { signals.good } else { signals.bad });
            if holds {
                Icon::Check.draw(bubble.scaled(0.75), INK)
            } else {
                glyphs::draw(&bubble.scaled(0.7), Glyph::Cross, INK)
            }
        }
    }
}
