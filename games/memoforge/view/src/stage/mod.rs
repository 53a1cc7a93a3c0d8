//! Memory as it is, beside memory as it should be.

mod arrows;
mod errand;
mod lockers;
mod panels;
mod plan;
mod reel;

use egui::{Pos2, Rect, Vec2, vec2};
use memoforge_machine::{Cell, Content, Deed, End, Picture, Shelf, State};
use memoforge_rules::content::Target;
use memoforge_rules::{Failure, Take};
use quintette_shell::Cx;
use quintette_shell::fx::Shake;
use quintette_shell::sound::Sound;

pub use arrows::arrow;
use errand::Errand;
use plan::{MOST_CELLS, Plan};
pub use reel::Reel;

use crate::pane::Pane;
use crate::sounds;

/// The room to walk in under each row of shelves, and that for arrows alone.
const AISLE: f32 = 28.0;
const TARGET_AISLE: f32 = 6.0;

/// The live locker that starts at `address`.
pub fn locker_at(picture: &Picture, address: u64) -> Option<(&Shelf, &Cell)> {
    let mut live = picture.shelves.iter().filter(|it| it.state != State::Freed);
    live.find_map(|shelf| {
        Some((
            shelf,
            shelf.cells.iter().find(|it| shelf.address + u64::from(it.offset) == address)?,
        ))
    })
}

/// How a run that has been watched to its end is greeted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finale {
    Quiet,
    Triumph,
    Failure,
}

pub struct Stage {
    pub reel: Option<Reel>,
    /// How far the latest beat's errand has come, from 0 to 1.
    pub progress: f32,
    /// And for how many seconds it has shown.
    pub finale: Option<(Finale, f32)>,
    errand: Errand,
    /// The shelves of the whole run, once there is one.
    census: Option<Vec<Shelf>>,
    arrangement: Option<panels::Arrangement>,
    panes: [Pane; 2],
    shake: Shake,
}

impl Default for Stage {
    fn default() -> Self {
        let (reel, finale, errand, census, arrangement, shake) = Default::default();
        let panes = [Pane::new("memory"), Pane::new("target")];
        Self { reel, progress: 1.0, finale, errand, census, arrangement, panes, shake }
    }
}

impl Stage {
    pub fn load(&mut self, take: &Take) {
        let census = Some(take.film.last().census(MOST_CELLS));
        *self = Self { reel: Some(Reel::new(&take.film)), census, ..Self::default() };
    }

    pub fn position(&self) -> u32 {
        self.reel.as_ref().map_or(0, |it| it.position)
    }

    /// Goes to a position. Its errand is played if `animated`, and is otherwise over at once.
    pub fn seek(&mut self, take: &Take, position: u32, animated: bool) {
        let Some(reel) = &mut self.reel else { return };
        reel.seek(&take.film, position);
        (self.progress, self.finale) = (if animated { 0.0 } else { 1.0 }, None);
        self.plan_errand(self.errand.position(1.0));
    }

    fn plan_errand(&mut self, from: Pos2) {
        let Some(plan) = self.arrangement.as_ref().map(|it| &it.plans[0]) else { return };
        self.errand = match &self.reel {
            Some(Reel { beat: Some(beat), before, picture, .. }) => {
                Errand::new(from, plan, beat, before, picture)
            }
            Some(reel) if let Some(locker) = Self::faulty(reel, plan) => {
                Errand::to_locker(from, locker)
            }
            _ => Errand::at_rest(from),
        };
    }

    /// The locker that a fault is about.
    fn faulty(reel: &Reel, plan: &Plan) -> Option<Rect> {
        let End::Fault(fault) = reel.machine.end()? else { return None };
        fault.place.and_then(|(id, offset)| plan.locker(id, offset))
    }

    /// Where each shelf stands on the floor.
    pub fn places(&self) -> Vec<[f32; 2]> {
        self.arrangement
            .iter()
            .flat_map(|it| it.plans[0].lots.values())
            .map(|it| it.bounds.min.into())
            .collect()
    }

    pub fn errand_seconds(&self) -> f32 {
        self.errand.seconds()
    }

    fn sound(reel: &Reel) -> Option<&'static Sound> {
        let beat = reel.beat.as_ref()?;
        let count = |picture: &Picture, holds: fn(&Shelf) -> bool| {
            picture.shelves.iter().filter(|it| holds(it)).count()
        };
        let more = |holds| count(&reel.picture, holds) > count(&reel.before, holds);
        Some(match (beat.deed, &beat.value) {
            _ if more(|it| matches!(it.state, State::Lost(_))) => &sounds::LEAK,
            _ if more(|it| it.state == State::Freed) => &sounds::FREE,
            _ if more(|it| matches!(it.id, memoforge_machine::Id::Heap(_))) => &sounds::ALLOCATE,
            _ if reel.printed => &sounds::PRINT,
            (Deed::Store, Some(Content::Pointer { .. })) => &sounds::POINT,
            (Deed::Store | Deed::Declare, _) => &sounds::STORE,
            (Deed::Test, Some(Content::Number(0))) => &sounds::NO,
            (Deed::Test, _) => &sounds::YES,
            (Deed::Enter, _) => &sounds::CALL,
            (Deed::Return, _) => &sounds::RETURN,
            _ => &sounds::STEP,
        })
    }

    /// Plays on by `share` of the errand. Past a walking pace only the last stop is heard.
    pub fn advance(&mut self, cx: &mut Cx, share: f32) {
        let (before, errand) = (self.progress, &self.errand);
        self.progress = (before + share).min(1.0);
        let is_over = |progress: f32| progress >= 0.6 && errand.is_delivered(progress);
        if is_over(self.progress) && !is_over(before) {
            self.reel.as_ref().and_then(Self::sound).inspect(|it| cx.audio.play(it));
        } else if errand.stops_made(self.progress) > errand.stops_made(before) && share < 0.05 {
            cx.audio.play(&sounds::FETCH);
        }
        self.shake.advance(cx.dt);
        self.finale.iter_mut().for_each(|(_, age)| *age += cx.dt);
    }

    pub fn conclude(&mut self, cx: &mut Cx, take: &Take, finale: Finale) {
        self.finale = Some((finale, 0.0));
        cx.audio.play(match (&take.failure, finale) {
            (Some(Failure::Fault(_)), _) => &sounds::CRASH,
            (Some(Failure::Leak(_)), _) => &sounds::LEAK,
            (Some(_), _) => &sounds::WRONG,
            (None, Finale::Triumph) => &sounds::SUCCESS,
            (None, _) => &sounds::PASS,
        });
        self.shake.start(if matches!(take.failure, Some(Failure::Fault(_))) { 9.0 } else { 0.0 });
    }

    fn home(plan: &Plan) -> Pos2 {
        let first = plan.lots.values().next().map(|it| it.bounds);
        first.map_or(Pos2::ZERO + vec2(30.0, 60.0), errand::stand)
    }

    /// Lays the panels out again, if the room for them has changed.
    fn arrange(&mut self, size: Vec2, target: &Target, has_goal: bool, output: f32) {
        if self.arrangement.as_ref().is_none_or(|it| it.made_for != (size, output)) {
            let mut made = panels::Arrangement::best(size, target, has_goal, output);
            if let Some(census) = &self.census {
                made.replan(
                    panels::WIDTHS.map(|width| Plan::new(census, &target.start, width, AISLE)),
                );
            }
            let home = Self::home(&made.plans[0]);
            self.arrangement = Some(made);
            self.plan_errand(home);
        }
    }
}
