//! One dive on screen: its ticks, and the pilot's hands.

use quintette_shell::Cx;
use quintette_shell::input::Actions;
use quintette_sim::Pacer;
use serde_json::{Value, json};
use vigilant_rules::vitals::Ending;
use vigilant_rules::{Command, Denial, Event, Input, Refusal, Seen, Stall};

use crate::cockpit::{Cockpit, ENDING_SECONDS};
use crate::controls::{self, Control};
use crate::expedition::Expedition;
use crate::options::Options;
use crate::overlay::{self, Overlay};
use crate::sound::{Soundscape, effects, loops, music};

/// The gaze is sent at most once in this many ticks, which keeps recordings small: near something
/// that can be worked on, and elsewhere.
const LOOK_TICKS: [u32; 2] = [4, 30];

pub struct Run {
    pub cockpit: Cockpit,
    pub overlay: Overlay,
    pacer: Pacer,
    sounds: Soundscape,
    /// The first mouse button has been pressed since the last tick.
    clicked: bool,
}

pub fn send(cx: &mut Cx, expedition: &mut Expedition, input: Input) {
    match expedition.send(cx, Command::Pilot(input)) {
        Ok(()) => {}
        Err(Denial::Below(Refusal::SonarBusy | Refusal::NothingThere)) => {
            cx.audio.play_with(&effects::SWITCH, 0.5, 1.0)
        }
        Err(_) => cx.audio.play(&effects::REFUSED),
    }
}

impl Run {
    pub fn new(seen: &Seen<'_>) -> Self {
        let (mut overlay, pacer): (Overlay, _) = Default::default();
        if !seen.progress.facts.is_empty() {
            overlay.advice.skip_lessons();
        }
        Self {
            cockpit: Cockpit::new(seen),
            overlay,
            pacer,
            sounds: Soundscape::new(),
            clicked: false,
        }
    }

    /// Its end has been shown.
    pub fn is_finished(&self) -> bool {
        self.cockpit.after >= ENDING_SECONDS
    }

    /// Runs this frame's ticks. Returns whether the pilot has asked for the dossier.
    pub fn run(&mut self, cx: &mut Cx, expedition: &mut Expedition, options: &Options) -> bool {
        if let Some(seen) = expedition.known().diving() {
            self.look(cx, seen, expedition.is_played().then_some(options));
        }
        for _ in 0..cx.ticks(&mut self.pacer) {
            let known = expedition.known();
            let Some(seen) = known.diving() else { break };
            self.cockpit.before_tick(seen);
            let actions = cx.input.take();
            if Control::Enlarge.pressed(actions) {
                self.cockpit.enlarged ^= true;
                cx.audio.play(&effects::SWITCH);
            }
            let played = expedition.is_played();
            let inputs = if played { self.pilot(cx, seen, actions) } else { Vec::new() };
            inputs.into_iter().for_each(|input| send(cx, expedition, input));
            expedition.tick(cx);
            if played && Control::Dossier.pressed(actions) {
                return expedition.known().diving().is_some();
            }
        }
        false
    }

    /// Moves the picture and the sound on. While it is not `running`, something is over it.
    pub fn advance(&mut self, cx: &mut Cx, seen: &Seen<'_>, advising: bool, running: bool) {
        let dt = if running { cx.dt } else { 0.0 };
        let blend = if seen.is_over() { 1.0 } else { self.pacer.blend() };
        self.cockpit.advance(cx, seen, blend, dt);
        self.overlay.advance(dt);
        let ending = seen.vitals().ending;
        if running && ending.is_none() {
            self.sounds.advance(&mut cx.audio, seen, self.cockpit.is_cutting(), dt);
            if self.overlay.advice.advance(seen, &self.cockpit.marks, dt) && advising {
                cx.audio.play_with(&effects::RADIO, 0.6, 1.0);
            }
        }
        let winching = running && ending == Some(Ending::Returned);
        let gain = f32::from(winching) * (ENDING_SECONDS - self.cockpit.after);
        cx.audio.hold(&loops::WINCH, gain, 1.0);
        cx.audio.music((ending.is_none() && seen.vehicle.depth() > 30.0).then_some(&music::DEEP));
    }

    /// With no `options`, the head follows a recording.
    fn look(&mut self, cx: &mut Cx, seen: &Seen<'_>, options: Option<&Options>) {
        let Some(options) = options else {
            return self.cockpit.neck.follow(seen.gaze, 7.0 * cx.dt);
        };
        let job = seen
            .job()
            .filter(|it| it.mark.spot.task.needs_tool() && it.stall != Some(Stall::LookingAway));
        let work = job.map(|job| seen.gaze_at(job.mark.spot.at));
        self.cockpit.neck.turn(cx, options, &seen.rules.head, work);
        self.clicked |= cx.gui.ctx().input(|input| input.pointer.primary_pressed());
    }

    fn pilot(&mut self, cx: &Cx, seen: &Seen<'_>, actions: Actions) -> Vec<Input> {
        let mut inputs = Vec::new();
        let working = Control::Work.pressed(actions) | std::mem::take(&mut self.clicked);
        let near = self.cockpit.marks.iter().any(|mark| mark.distance < seen.rules.work.lamp_range);
        let (helm, gaze) = (controls::helm(cx, actions), self.cockpit.neck.gaze());
        let look = working || seen.ticks.is_multiple_of(LOOK_TICKS[usize::from(!near)]);
        let eject = Control::Eject.held(actions);
        inputs.extend((helm != seen.helm).then_some(Input::Helm(helm)));
        inputs.extend((look && gaze != seen.gaze).then_some(Input::Look(gaze)));
        inputs.extend((eject != seen.ejecting).then_some(Input::Eject(eject)));
        inputs.extend(Control::Ping.pressed(actions).then_some(Input::Ping));
        // A second press does not undo the first: only the helm breaks off a job.
        let free = working && seen.job().is_none();
        inputs.extend(free.then(|| {
            if overlay::winch(seen) == Some(Ok(())) { Input::Winch } else { Input::Work }
        }));
        if Control::Recentre.pressed(actions) {
            self.cockpit.neck.recentre();
        }
        inputs
    }

    pub fn react(&mut self, cx: &mut Cx, event: &Event) {
        self.cockpit.react(event);
        self.overlay.react(event);
        self.sounds.react(&mut cx.audio, event);
    }

    pub fn status(&self, seen: &Seen<'_>) -> Value {
        let (vitals, vehicle, cockpit) = (seen.vitals(), seen.vehicle, &self.cockpit);
        let readings = cockpit.readings.iter().map(|it| {
            json!({ "words": it.words, "size": it.size, "bounds": [it.bounds.left(), it.bounds.top(), it.bounds.right(), it.bounds.bottom()] })
        });
        json!({
            "ticks": seen.ticks,
            "cause": vitals.ending,
            "position": vehicle.position,
            "heading": vehicle.heading.to_degrees(),
            "helm": seen.helm,
            "gaze": seen.gaze,
            "head": [cockpit.neck.degrees.x, cockpit.neck.degrees.y],
            "oxygen": vitals.oxygen.left,
            "battery": vitals.battery.left,
            "ejection": vitals.ejection,
            "alerts": vitals.alerts,
            "sonar": seen.sonar.phase(),
            "enlarged": cockpit.enlarged,
            "scans": Value::from_iter(cockpit.scope.textures().map(|id| format!("{id:?}"))),
            "progress": seen.progress,
            "readings": Value::from_iter(readings),
        })
    }
}
