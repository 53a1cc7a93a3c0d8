//! One dive on screen: who pilots it, its ticks, and the screens that stop it.

use quintette_shell::input::Actions;
use quintette_shell::saves::{Key, Saves};
use quintette_shell::{Cx, Msg};
use quintette_sim::{Pacer, Playback, Session};
use serde_json::{Value, json};
use vigilant_rules::content::Difficulty;
use vigilant_rules::vitals::{Ending, Happened};
use vigilant_rules::{Dive, Event, Input, Refusal, Stall};

use crate::cockpit::{Cockpit, ENDING_SECONDS};
use crate::controls::{self, Control};
use crate::dossier::{Dossier, Page, Reply};
use crate::logbook::Logbook;
use crate::options::Options;
use crate::overlay::{self, Overlay};
use crate::result::ResultScreen;
use crate::sound::{Soundscape, effects, loops, music};
use crate::view::Next;

/// The gaze is sent at most once in this many ticks, which keeps recordings small: near something
/// that can be worked on, and elsewhere.
const LOOK_TICKS: [u32; 2] = [4, 30];

pub enum Driver {
    /// The first dive of a new game `replaces` the game that was saved.
    Player {
        difficulty: Difficulty,
        replaces: bool,
    },
    Replay(Box<Playback<Dive>>),
    /// A replay that has reached its end.
    Ended,
    /// Time stands still, for a picture.
    Still,
}

pub struct Run {
    pub session: Session<Dive>,
    pub cockpit: Cockpit,
    pub overlay: Overlay,
    pub dossier: Dossier,
    driver: Driver,
    pacer: Pacer,
    sounds: Soundscape,
    result: ResultScreen,
    /// Where the recording is stored, and the tick that it reaches.
    stored: (Option<Key>, u32),
    /// The first mouse button has been pressed since the last tick.
    clicked: bool,
}

impl Run {
    pub fn new(session: Session<Dive>, driver: Driver) -> Self {
        let cockpit = Cockpit::new(&session.seen());
        let (mut overlay, dossier, pacer, result, stored): (Overlay, _, _, _, _) =
            Default::default();
        if !session.seen().progress.facts.is_empty() {
            overlay.advice.skip_lessons();
        }
        Self {
            session,
            cockpit,
            overlay,
            dossier,
            driver,
            pacer,
            sounds: Soundscape::new(),
            result,
            stored,
            clicked: false,
        }
    }

    pub fn is_watched(&self) -> bool {
        matches!(self.driver, Driver::Replay(_) | Driver::Ended)
    }

    pub fn is_over(&self) -> bool {
        self.session.outcome().is_some() || matches!(self.driver, Driver::Ended)
    }

    /// The submarine is in the water, and the player's to lose.
    pub fn is_under_way(&self) -> bool {
        matches!(self.driver, Driver::Player { .. }) && self.session.ticks() > 0 && !self.is_over()
    }

    pub fn record(&mut self, saves: &mut Saves) {
        let progress = self.session.ticks() + u32::from(self.session.outcome().is_some());
        if matches!(self.driver, Driver::Player { .. }) && progress > self.stored.1 {
            saves.record(&self.session, &mut self.stored.0);
            self.stored.1 = progress;
        }
    }

    pub fn open_dossier(&mut self, cx: &mut Cx) {
        let seen = self.session.seen();
        self.overlay.advice.dossier_opened(&seen);
        self.dossier.open(cx, Page::at_hand(&seen));
        cx.audio.play(&effects::PAGE);
    }

    fn close_dossier(&mut self, cx: &mut Cx) {
        self.dossier.close();
        cx.input.discard();
        cx.audio.play(if self.session.ticks() == 0 { &effects::SPLASH } else { &effects::PAGE });
    }

    /// While it is not `running`, a menu is over it or a wipe is.
    pub fn advance(&mut self, cx: &mut Cx, options: &Options, running: bool) {
        if running && self.dossier.page().is_some() && Control::Dossier.pressed(cx.input.take()) {
            self.close_dossier(cx);
        }
        let running = running && self.dossier.page().is_none();
        if !running {
            cx.input.discard();
        } else if !self.is_over() {
            self.look(cx, options);
            for _ in 0..self.pacer.ticks(cx.dt.into()) {
                if self.dossier.page().is_none() && !self.is_over() {
                    self.cockpit.before_tick(&self.session.seen());
                    self.tick(cx);
                }
            }
        }
        let (seen, dt) = (self.session.seen(), if running { cx.dt } else { 0.0 });
        let blend = if self.is_over() { 1.0 } else { self.pacer.blend() };
        self.cockpit.advance(cx, &seen, blend, dt);
        self.overlay.advance(dt);
        let ending = seen.vitals().ending;
        if running && ending.is_none() {
            self.sounds.advance(&mut cx.audio, &seen, self.cockpit.is_cutting(), dt);
            if self.overlay.advice.advance(&seen, &self.cockpit.marks, dt)
                && self.is_advising(options)
            {
                cx.audio.play_with(&effects::RADIO, 0.6, 1.0);
            }
        }
        let winching = running && ending == Some(Ending::Returned);
        cx.audio.hold(
            &loops::WINCH,
            f32::from(winching) * (ENDING_SECONDS - self.cockpit.after),
            1.0,
        );
        cx.audio.music(match ending {
            None => (seen.vehicle.depth() > 30.0).then_some(&music::DEEP),
            Some(_) => (self.cockpit.after > ENDING_SECONDS).then_some(&music::TITLE),
        });
    }

    fn is_advising(&self, options: &Options) -> bool {
        options.advice && !self.is_watched()
    }

    fn look(&mut self, cx: &mut Cx, options: &Options) {
        let seen = self.session.seen();
        if let Driver::Player { .. } = self.driver {
            let job = seen.job().filter(|it| {
                it.mark.spot.task.needs_tool() && it.stall != Some(Stall::LookingAway)
            });
            let work = job.map(|job| seen.gaze_at(job.mark.spot.at));
            self.cockpit.neck.turn(cx, options, &seen.rules.head, work);
            self.clicked |= cx.gui.ctx().input(|input| input.pointer.primary_pressed());
        } else {
            self.cockpit.neck.follow(seen.gaze, 7.0 * cx.dt);
        }
    }

    fn tick(&mut self, cx: &mut Cx) {
        let actions = cx.input.take();
        if Control::Enlarge.pressed(actions) {
            self.cockpit.enlarged ^= true;
            cx.audio.play(&effects::SWITCH);
        }
        match &mut self.driver {
            Driver::Player { .. } => {
                self.pilot(cx, actions);
                self.session.tick();
            }
            Driver::Replay(playback) => {
                if !matches!(playback.step(&mut self.session), Ok(true)) {
                    self.driver = Driver::Ended;
                }
            }
            Driver::Ended | Driver::Still => {}
        }
        self.react(cx);
    }

    fn pilot(&mut self, cx: &mut Cx, actions: Actions) {
        let (seen, mut inputs) = (self.session.seen(), Vec::new());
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
            if overlay::winch(&seen) == Some(Ok(())) { Input::Winch } else { Input::Work }
        }));
        inputs.into_iter().for_each(|input| self.send(cx, input));
        if Control::Recentre.pressed(actions) {
            self.cockpit.neck.recentre();
        }
        if Control::Dossier.pressed(actions) && !self.is_over() {
            self.open_dossier(cx);
        }
    }

    pub fn send(&mut self, cx: &mut Cx, input: Input) {
        match self.session.apply(input) {
            Ok(()) => self.react(cx),
            Err(Refusal::SonarBusy | Refusal::NothingThere) => {
                cx.audio.play_with(&effects::SWITCH, 0.5, 1.0)
            }
            Err(_) => cx.audio.play(&effects::REFUSED),
        }
    }

    /// Shows and sounds what has happened since the last call.
    pub fn react(&mut self, cx: &mut Cx) {
        for event in self.session.take_events() {
            self.cockpit.react(&event);
            self.overlay.react(&event);
            self.sounds.react(&mut cx.audio, &event);
            if let (Event::Vitals(Happened::Ended(_)), &Driver::Player { difficulty, replaces }) =
                (event, &self.driver)
            {
                cx.saves.update(|logbook: &mut Logbook| {
                    if replaces || logbook.dives == 0 {
                        *logbook = Logbook { difficulty, ..Logbook::default() };
                    }
                    logbook.note(&self.session.seen());
                });
                self.record(&mut cx.saves);
            }
        }
    }

    pub fn interface(&mut self, cx: &mut Cx, options: &Options) -> Option<Next> {
        let (seen, watched) = (self.session.seen(), self.is_watched());
        if self.is_over() {
            let shown = self.cockpit.after >= ENDING_SECONDS || seen.report().is_none();
            return shown.then(|| self.result.show(cx, &seen, watched))?;
        }
        if self.dossier.page().is_none() {
            self.overlay.draw(cx, &seen, &self.cockpit, self.is_advising(options));
            return None;
        }
        // Escape closes the dossier, and does not also pause.
        cx.input.take_back();
        match self.dossier.show(cx, &seen)? {
            Reply::Close => self.close_dossier(cx),
            Reply::Back => return Some(Next::Title),
            Reply::Send(input) => self.send(cx, input),
        }
        None
    }

    /// The lines that it adds to the pause menu.
    pub fn pause_entries(&self) -> &'static [Msg] {
        use crate::view::{ABANDON, DOSSIER, MAIN_MENU};
        if self.is_watched() || self.is_over() {
            &[MAIN_MENU]
        } else {
            &[DOSSIER, ABANDON, MAIN_MENU]
        }
    }

    pub fn status(&self) -> Value {
        let (seen, cockpit) = (self.session.seen(), &self.cockpit);
        let (vitals, vehicle) = (seen.vitals(), seen.vehicle);
        let readings = cockpit.readings.iter().map(|it| {
            json!({ "words": it.words, "size": it.size, "bounds": [it.bounds.left(), it.bounds.top(), it.bounds.right(), it.bounds.bottom()] })
        });
        json!({
            "ticks": seen.ticks,
            "hash": self.session.hash(),
            "outcome": self.session.outcome(),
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
            "can_go_on": self.result.is_open(),
        })
    }
}
