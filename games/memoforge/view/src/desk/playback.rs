//! Starting a run, and winding through it once the rules have it whole.

use egui::{Rect, pos2};
use memoforge_machine::End;
use memoforge_rules::{Event, Input, Place, Verdict};
use quintette_shell::gui::{Cut, Icon};
use quintette_shell::{Cx, Msg};

use super::result::Result;
use super::{Command, Desk};
use crate::art::glyphs::Glyph;
use crate::art::palette::*;
use crate::look::{self, GAP, Light, key_side, tool};
use crate::progress::Progress;
use crate::stage::{Finale, Stage};
use crate::{code, sounds};

/// The last is the sandbox's alone.
const SPEEDS: [f32; 5] = [1.0, 3.0, 10.0, 100.0, 10_000.0];
/// The seconds for which a failure cannot be wiped by a hammered key.
const SHOCK: f32 = 0.9;
/// The seconds of triumph before the medals.
const CELEBRATION: f32 = 1.0;

#[derive(Default)]
pub struct Transport {
    pub playing: bool,
    pub speed: usize,
    /// What the run that is being worked out was started for: to play, or to take one step.
    plays_next: bool,
    /// Beats owed, at speeds that show fewer than there are.
    owed: f32,
}

impl Transport {
    pub fn next_speed(&mut self, sandbox: bool) {
        self.speed = (self.speed + 1) % (SPEEDS.len() - usize::from(!sandbox));
    }
}

impl Desk {
    fn length(&self) -> u32 {
        self.seen().takes.get(self.case).map_or(0, |take| take.film.length())
    }

    fn start_run(&mut self, cx: &mut Cx, plays: bool) {
        self.bench.selected = None;
        let input = if self.source.chosen {
            Input::RunSource(self.source.text.clone())
        } else {
            Input::Run
        };
        (self.transport.plays_next, self.began) = (plays, self.session.ticks());
        cx.audio.play(if self.send(input) { &sounds::RUN } else { &sounds::REFUSE });
        self.store(&mut cx.saves);
    }

    pub(super) fn toggle_run(&mut self, cx: &mut Cx) {
        // To fail again counts towards a hint.
        let has_failed =
            matches!(self.stage.finale, Some((Finale::Failure, _))) && self.replay.is_none();
        if has_failed && self.stage.finale.is_some_and(|(_, age)| age < SHOCK) {
            return;
        }
        if self.stage.reel.is_none() || has_failed {
            return self.start_run(cx, true);
        }
        if self.stage.finale.is_some() {
            self.seek(0);
        }
        self.transport.playing ^= true;
    }

    pub(super) fn step(&mut self, cx: &mut Cx, by: i32) {
        let seen = self.session.seen();
        let Some(take) = seen.takes.get(self.case).filter(|_| self.stage.reel.is_some()) else {
            return if by > 0 {
                self.start_run(cx, false)
            };
        };
        self.transport.playing = false;
        if let Some(position) =
            self.stage.position().checked_add_signed(by).filter(|it| *it <= take.film.length())
        {
            self.stage.seek(take, position, by > 0);
        }
    }

    pub(super) fn seek(&mut self, position: u32) {
        self.transport.playing = false;
        if let Some(take) =
            self.session.seen().takes.get(self.case).filter(|_| position != self.stage.position())
        {
            self.stage.seek(take, position, false);
        }
    }

    pub(super) fn show_case(&mut self, case: usize) {
        (self.case, self.stage, self.transport.playing) = (case, Stage::default(), false);
        match self.session.seen().takes.get(case) {
            Some(take) => self.stage.load(take),
            // The run stopped at an earlier input.
            None => drop(self.send(Input::Stop)),
        }
    }

    /// One slice of the rules' work, or of a recording once its last run has been watched.
    pub(super) fn run_rules(&mut self, cx: &mut Cx) {
        let is_free = self.stage.reel.is_none()
            || self.stage.finale.is_some_and(|(_, age)| age > 2.0 * CELEBRATION);
        match &mut self.replay {
            Some(replay) if is_free => {
                self.transport.plays_next = true;
                drop(replay.step(&mut self.session));
            }
            Some(_) => {}
            None => self.session.tick(),
        }
        for event in self.session.take_events() {
            match event {
                Event::Changed => {
                    self.bench.cursor = self.bench.cursor.min(self.seen().bricks.len())
                }
                Event::Objected => {
                    (self.hint, self.bench.reveal) =
                        (0, self.seen().objection.and_then(|it| it.brick()));
                    cx.audio.play(&sounds::WRONG);
                }
                Event::Judged => self.judged(cx),
            }
        }
    }

    fn judged(&mut self, cx: &mut Cx) {
        let seen = self.session.seen();
        if let (Some(Verdict::Passed { measures, medals }), Place::Room(id), None) =
            (seen.verdict, seen.place, &self.replay)
        {
            self.medals_before = self.progress.medals(id);
            self.progress =
                cx.saves.update(|progress: &mut Progress| progress.win(id, *measures, *medals));
        }
        let case =
            if let Some(Verdict::Failed { case }) = seen.verdict { *case } else { self.case };
        (self.hint, self.result, self.celebrated) = (0, None, false);
        self.show_case(case);
        self.step(cx, 1);
        self.transport.playing = self.transport.plays_next;
    }

    pub(super) fn play(&mut self, cx: &mut Cx) {
        let seen = self.session.seen();
        let Some(take) = seen.takes.get(self.case).filter(|_| self.stage.reel.is_some()) else {
            return;
        };
        let (transport, stage) = (&mut self.transport, &mut self.stage);
        let speed = if transport.playing {
            SPEEDS[transport.speed]
        } else {
            SPEEDS[transport.speed.min(1)].max(1.5)
        };
        let (share, left) =
            (cx.dt * speed / stage.errand_seconds(), take.film.length() - stage.position());
        if transport.playing && stage.progress >= 1.0 && left > 0 {
            transport.owed += share;
            let beats = (transport.owed as u32).clamp(1, left);
            transport.owed = transport.owed.fract();
            stage.seek(take, stage.position() + beats, true);
        }
        stage.advance(cx, share);
        if stage.position() == take.film.length() && stage.progress >= 1.0 && stage.finale.is_none()
        {
            transport.playing = false;
            let finale = match seen.verdict {
                _ if take.failure.is_some() => Finale::Failure,
                Some(Verdict::Passed { .. }) => Finale::Triumph,
                _ => Finale::Quiet,
            };
            stage.conclude(cx, take, finale);
        }
        if let (
            Some(Verdict::Passed { measures, medals }),
            Some((Finale::Triumph, CELEBRATION..)),
            false,
        ) = (seen.verdict, stage.finale, self.celebrated)
        {
            (self.celebrated, self.bench.picker) = (true, None);
            self.result =
                Some(Result::new(*measures, *medals, self.medals_before, self.replay.is_some()));
        }
    }

    /// The line that is running or has failed, and which of the two.
    pub(super) fn marked_line(&self) -> Option<(u32, bool)> {
        if let Some(memoforge_rules::Objection::Mistake(_, mistake)) = self.seen().objection {
            return Some((mistake.line.number, true));
        }
        let reel = self.stage.reel.as_ref()?;
        match reel.machine.end() {
            Some(End::Fault(fault)) => Some((fault.line.number, true)),
            _ => reel.beat.as_ref().map(|beat| (beat.line.number, false)),
        }
    }

    pub(super) fn transport_bar(
        &mut self,
        cx: &mut Cx,
        mut rect: Rect,
        commands: &mut Vec<Command>,
    ) {
        let (key, loaded, position, length) = (
            key_side(&cx.gui) + 2.0,
            self.stage.reel.is_some(),
            self.stage.position(),
            self.length(),
        );
        let (icon, label) = match (self.transport.playing, self.stage.finale) {
            (true, _) => (Icon::Pause, Msg("memoforge-pause")),
            (_, Some(_)) => (Icon::Restart, Msg("memoforge-again")),
            _ => (Icon::Play, Msg("memoforge-run")),
        };
        let wide = if rect.width() > 500.0 { 122.0 } else { 54.0 };
        let steps = [
            (tool(cx, "run", rect.cut_left(wide, GAP), icon, label, Light::Bright), Command::Run),
            (
                tool(
                    cx,
                    "step-back",
                    rect.cut_left(key, GAP),
                    Glyph::StepBack,
                    Msg("memoforge-step-back"),
                    Light::usable(position > 0),
                ),
                Command::Step(-1),
            ),
            (
                tool(
                    cx,
                    "step",
                    rect.cut_left(key, GAP),
                    Glyph::StepForward,
                    Msg("memoforge-step-forward"),
                    Light::usable(!loaded || position < length),
                ),
                Command::Step(1),
            ),
        ];
        let (stop, speed) = (rect.cut_right(key, GAP), rect.cut_right(key + 10.0, GAP));
        commands.extend(steps.into_iter().filter(|it| it.0).map(|it| it.1));
        self.scrubber(cx, rect, commands);
        let (chosen, ink) = look::key(
            &mut cx.gui,
            "speed",
            speed,
            &cx.text.get(Msg("memoforge-speed")),
            Light::Plain,
        );
        let times = format!("×{}", SPEEDS[self.transport.speed]);
        code::write(
            cx.gui.painter(),
            speed.center(),
            egui::Align2::CENTER_CENTER,
            &times,
            code::fitting(&times, 15.0, speed.width() - 6.0),
            ink,
        );
        commands.extend(chosen.then_some(Command::Speed));
        let stops = tool(
            cx,
            "stop",
            stop,
            Glyph::Stop,
            Msg("memoforge-stop"),
            Light::usable(loaded || self.seen().running),
        );
        commands.extend(stops.then_some(Command::Send(Input::Stop)));
    }

    fn scrubber(&self, cx: &mut Cx, rect: Rect, commands: &mut Vec<Command>) {
        let (position, length, loaded) =
            (self.stage.position(), self.length().max(1), self.stage.reel.is_some());
        let touched =
            cx.gui.track("scrub", rect, &cx.text.get(Msg("memoforge-scrub")), position.into());
        let (rail, y) = (rect.left() + 10.0..=rect.right() - 10.0, rect.center().y);
        let at = |position: u32| pos2(egui::lerp(rail.clone(), position as f32 / length as f32), y);
        let pen = cx.gui.pen().faded(if loaded { 1.0 } else { 0.4 });
        pen.line(at(0), at(length), 6.0, look::THEME.button);
        for tick in (1..length).filter(|_| length <= 24) {
            pen.circle(at(tick), 1.5, LINE);
        }
        pen.line(at(0), at(position), 6.0, AMBER);
        pen.circle(at(position), 9.0, CHALK);
        if touched.focused {
            look::focus_ring(&cx.gui, rect.shrink(2.0));
        }
        let dragged = touched
            .pointer
            .map(|it| egui::remap_clamp(it.x, rail.clone(), 0.0..=length as f32).round() as u32);
        let stride = (length / 20).max(1).cast_signed() * touched.nudge;
        let nudged = (stride != 0).then(|| position.saturating_add_signed(stride).min(length));
        commands.extend(dragged.or(nudged).filter(|_| loaded).map(Command::Seek));
    }
}
