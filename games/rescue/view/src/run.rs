//! One level on screen: who plays it, its ticks, and what each event looks and sounds like.

use quintette_shell::saves::{Key, Saves};
use quintette_shell::sound::Sound;
use quintette_shell::{Cx, Msg};
use quintette_sim::{Loaded, Outcome, Pacer, Playback, Session};
use rescue_rules::{City, Event, Input, Mission, Refusal, Setup, Target};
use serde_json::{Value, json};

use crate::art::{Backdrop, place};
use crate::banner::Banner;
use crate::camera::Shot;
use crate::hud::Hud;
use crate::progress::Progress;
use crate::result::ResultScreen;
use crate::runs::Runs;
use crate::stage::Stage;
use crate::view::Next;
use crate::{controls, music, pointers, sounds};

/// A level opens on the whole city, with the clock stopped, for this long or until PAPA is moved.
const OVERVIEW_SECONDS: f32 = 3.0;

pub enum Driver {
    Player,
    Replay(Box<Playback<Mission>>),
    /// A replay that has reached its end.
    Ended,
    /// Nobody plays; the city is a backdrop.
    Scenery,
    /// Time stands still, for a picture.
    Still,
}

pub struct Run {
    pub session: Session<Mission>,
    driver: Driver,
    pacer: Pacer,
    pub stage: Stage,
    pub banner: Banner,
    hud: Hud,
    result: Option<ResultScreen>,
    /// Where the recording is stored, and the tick that it reaches.
    stored: (Option<Key>, u32),
    could_help: bool,
    /// The seconds left of the opening overview.
    opening: f32,
}

impl Run {
    pub fn new(session: Session<Mission>, driver: Driver) -> Self {
        let seen = session.seen();
        let shot = if let Driver::Scenery = driver { Shot::Tour } else { Shot::Follow };
        let (stage, hud) = (Stage::new(&seen, shot), Hud::new(&seen));
        let (pacer, banner, stored) = Default::default();
        let mut run = Self {
            session,
            driver,
            pacer,
            stage,
            banner,
            hud,
            result: None,
            stored,
            could_help: false,
            opening: 0.0,
        };
        if run.session.ticks() == 0 {
            run.banner.introduce();
        }
        if let Driver::Player = run.driver {
            run.open_on_the_city();
        }
        run
    }

    pub fn open_on_the_city(&mut self) {
        self.opening = OVERVIEW_SECONDS;
        self.stage.overview.set(1.0);
    }

    pub fn is_opening(&self) -> bool {
        self.opening > 0.0
    }

    pub fn scenery(city: &Loaded<City>) -> Self {
        let session = Session::start(city, Setup::FIRST, 1).expect("there is always a first level");
        Self::new(session, Driver::Scenery)
    }

    /// Starts the backdrop's clock again when it has run out.
    pub fn keep_scenery_alive(&mut self, city: &Loaded<City>) {
        if self.session.outcome().is_some() {
            self.session = Self::scenery(city).session;
        }
    }

    fn is_watched(&self) -> bool {
        matches!(self.driver, Driver::Replay(_) | Driver::Ended)
    }

    /// The same level again. A failure that has happened still costs the score.
    pub fn restart(&self) -> Setup {
        let failed = self.session.outcome() == Some(Outcome::Lost);
        self.session.seen().next.filter(|_| failed).unwrap_or(self.session.setup())
    }

    pub fn music(&self) -> Option<&'static Sound> {
        let seen = self.session.seen();
        let playing = if seen.hurry { &music::HURRY } else { music::of(seen.layout.scenery) };
        self.session.outcome().is_none().then_some(playing)
    }

    pub fn record(&mut self, saves: &mut Saves) {
        let progress = self.session.ticks() + u32::from(self.session.outcome().is_some());
        if matches!(self.driver, Driver::Player) && progress > self.stored.1 {
            saves.record(&self.session, &mut self.stored.0);
            self.stored.1 = progress;
        }
    }

    pub fn advance(&mut self, cx: &mut Cx, running: bool) {
        if !running {
            return cx.input.discard();
        }
        if self.is_opening() && controls::steering(cx) {
            self.opening = 0.0;
        }
        let ticks = if self.is_opening() { 0 } else { cx.ticks(&mut self.pacer) };
        if self.is_opening() {
            self.opening -= cx.dt;
            controls::take(cx);
        }
        self.stage.overview.aim(f32::from(self.is_opening()));
        for _ in 0..ticks {
            self.stage.before_tick(&self.session.seen());
            if self.result.is_none() {
                self.tick(cx);
                self.react(cx);
            }
        }
        let seen = self.session.seen();
        self.stage.advance(cx, &seen, self.pacer.blend());
        self.hud.advance(&seen, cx.dt);
        self.banner.advance(cx.dt);
        let can_help = seen.in_reach.is_some();
        if can_help && !self.could_help {
            cx.audio.play(&sounds::IN_REACH);
            self.banner.withdraw_advice();
            if seen.in_reach == Some(Target::Home) {
                self.banner.advise(Msg("rescue-finish"));
            }
        }
        self.could_help = can_help;
    }

    fn tick(&mut self, cx: &mut Cx) {
        match &mut self.driver {
            Driver::Player => {
                let actions = controls::take(cx);
                let heading = controls::heading(cx, actions, self.stage.papa_on_screen());
                if heading != self.session.seen().heading {
                    self.send(Input::Walk(heading), cx);
                }
                if actions.pressed(controls::HELP) {
                    self.send(Input::Help, cx);
                }
                self.session.tick();
                self.stage.after_tick(cx, &self.session.seen());
            }
            Driver::Replay(playback) => {
                controls::take(cx);
                if !matches!(playback.step(&mut self.session), Ok(true)) {
                    self.driver = Driver::Ended;
                    self.result = Some(ResultScreen::default());
                } else if self.session.ticks() == 0 {
                    // The next level of a run has begun.
                    let seen = self.session.seen();
                    (self.stage, self.hud) = (Stage::new(&seen, Shot::Follow), Hud::new(&seen));
                    self.banner = Banner::default();
                    self.banner.introduce();
                }
            }
            Driver::Scenery => {
                self.session.tick();
                self.session.take_events();
            }
            Driver::Ended | Driver::Still => {}
        }
    }

    pub fn send(&mut self, input: Input, cx: &mut Cx) {
        let advice = match self.session.apply(input) {
            Err(Refusal::NobodyNear) => Msg("rescue-come-closer"),
            Err(Refusal::HomeTooFar) => Msg("rescue-go-home"),
            Ok(()) | Err(Refusal::Over | Refusal::NoSuchLevel) => return,
        };
        self.banner.advise(advice);
        cx.audio.play(&sounds::TOO_FAR);
    }

    /// Shows and sounds what has happened since the last call.
    fn react(&mut self, cx: &mut Cx) {
        for event in self.session.take_events() {
            let seen = self.session.seen();
            match event {
                Event::Rescued { victim, points } => {
                    let victim = &seen.layout.victims[victim];
                    self.stage.rescue(place(victim.at), points);
                    self.banner.rescued(&victim.name);
                    self.hud.cheer();
                    cx.audio.play(if seen.everyone_rescued {
                        &sounds::LAST_RESCUE
                    } else {
                        &sounds::RESCUE
                    });
                }
                Event::EveryoneRescued => self.banner.advise(Msg("rescue-go-home")),
                Event::Countdown { seconds_left } => {
                    self.hud.beat();
                    cx.audio.play(if seconds_left > 5 {
                        &sounds::TICK
                    } else {
                        &sounds::LAST_TICK
                    });
                }
                Event::CarBraked { at } => self.stage.horn(cx, place(at)),
                Event::Succeeded { points } => {
                    self.stage.rescue(place(seen.city.home.at), points);
                    cx.audio.play(&sounds::SUCCESS);
                    self.finish(cx);
                }
                Event::Failed => {
                    self.stage.shake.start(9.0);
                    cx.audio.play(&sounds::FAILURE);
                    self.finish(cx);
                }
            }
        }
    }

    fn finish(&mut self, cx: &mut Cx) {
        let mut result = ResultScreen::default();
        match &self.driver {
            Driver::Replay(playback) if playback.goes_on() => return,
            Driver::Player => {
                let progress =
                    cx.saves.update(|it: &mut Progress| result.beaten = it.note(&self.session));
                cx.saves.update(|runs: &mut Runs| runs.note(&self.session, progress.best_run));
                self.record(&mut cx.saves);
            }
            _ => {}
        }
        self.result = Some(result);
    }

    pub fn draw_world(&mut self, cx: &mut Cx, backdrop: &mut Backdrop) {
        self.stage.draw(cx, &self.session.seen(), backdrop);
    }

    pub fn interface(&mut self, cx: &mut Cx) -> Option<Next> {
        let (seen, watched) = (self.session.seen(), self.is_watched());
        if self.stage.shot == Shot::Whole {
            return None;
        }
        if let Some(result) = &mut self.result {
            let going_on = result.show(cx, &self.session, watched);
            return going_on.then(|| seen.next.map_or(Next::Title, Next::Level));
        }
        let papa = self.stage.papa_on_screen();
        let panels = self.hud.draw(cx, &seen, papa);
        let mut taken = vec![panels.left, panels.right, panels.pause];
        if !watched {
            controls::pause_button(cx, panels.pause);
            taken.extend(controls::cross(cx, papa));
            taken.extend(controls::help_button(cx, seen.in_reach.is_some(), papa));
            self.stage.prompts(cx, &seen);
        }
        taken.extend(self.banner.draw(cx, &seen, &panels, papa));
        if !self.is_opening() {
            pointers::draw(&cx.gui, &seen, self.stage.camera(), taken);
        }
        None
    }

    pub fn status(&self) -> Value {
        let seen = self.session.seen();
        let victims = seen.waiting().map(|(_, victim)| json!(victim.at.to_pixels()));
        let corners =
            |rect: rescue_rules::Rect| json!([rect.min.to_pixels(), rect.max.to_pixels()]);
        json!({
            "number": seen.level,
            "score": seen.score,
            "ticks": self.session.ticks(),
            "hash": self.session.hash(),
            "outcome": self.session.outcome(),
            "papa": seen.papa.to_pixels(),
            "papa_on_screen": <[f32; 2]>::from(self.stage.papa_on_screen()),
            "heading": seen.heading,
            "in_reach": seen.in_reach.map(|target| if target == Target::Home { "home" } else { "victim" }),
            "home": seen.city.home.at.to_pixels(),
            "victims": Value::from_iter(victims),
            "obstacles": Value::from_iter(seen.layout.blockers().map(corners)),
            "cars": Value::from_iter(seen.cars.iter().map(|car| corners(car.body(seen.city)))),
            "can_go_on": self.result.as_ref().is_some_and(ResultScreen::can_go_on),
        })
    }
}
