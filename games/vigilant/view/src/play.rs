//! An expedition on screen: under the water or above it, with the dossier or the saves over either.

use quintette_shell::{Cx, Msg};
use serde_json::{Value, json};
use vigilant_rules::campaign::{Deed, Order};
use vigilant_rules::{Command, Input, News};

use crate::controls::Control;
use crate::dossier::{Dossier, Page, Reply};
use crate::expedition::Expedition;
use crate::gallery::Gallery;
use crate::options::Options;
use crate::outside::Outside;
use crate::run::{self, Run};
use crate::shelf::Shelf;
use crate::shelf::list::{Choice, LOAD, Purpose, SAVE, SaveList};
use crate::sound::effects;
use crate::topside::{Ask, Mode, Place, Topside};
use crate::view::{ABANDON, DOSSIER, MAIN_MENU, Next};

pub struct Play {
    pub expedition: Expedition,
    /// The dive that is under way, or has only just ended.
    pub run: Option<Run>,
    pub topside: Topside,
    pub dossier: Dossier,
    pub saves: Option<SaveList>,
    gallery: Gallery,
}

impl Play {
    pub fn new(expedition: Expedition) -> Self {
        let known = expedition.known();
        let (run, topside) = (known.dive.as_ref().map(Run::new), Topside::new(&known));
        let (dossier, saves, gallery) = Default::default();
        Self { expedition, run, topside, dossier, saves, gallery }
    }

    fn is_diving(&self) -> bool {
        self.expedition.known().diving().is_some()
    }

    /// The submarine is in the water, and the player's to lose.
    pub fn is_under_way(&self) -> bool {
        self.expedition.is_played()
            && self.expedition.known().diving().is_some_and(|it| it.ticks > 0)
    }

    pub fn is_covered(&self) -> bool {
        self.dossier.page().is_some() || self.saves.is_some()
    }

    pub fn open_dossier(&mut self, cx: &mut Cx) {
        let known = self.expedition.known();
        if let (Some(run), Some(seen)) = (&mut self.run, known.diving()) {
            run.overlay.advice.dossier_opened(seen);
        }
        self.dossier.open(cx, Page::at_hand(&known));
        cx.audio.play(&effects::PAGE);
    }

    fn close_dossier(&mut self, cx: &mut Cx) {
        self.dossier.close();
        cx.input.discard();
        let launching = self.expedition.known().diving().is_some_and(|it| it.ticks == 0);
        cx.audio.play(if launching { &effects::SPLASH } else { &effects::PAGE });
    }

    pub fn open_saves(&mut self, cx: &mut Cx, purpose: Purpose) {
        self.expedition.suspend(&mut cx.saves);
        self.saves = Some(SaveList::new(Shelf::read(&mut cx.saves), purpose));
    }

    pub fn abandon(&mut self, cx: &mut Cx) {
        self.dossier.close();
        run::send(cx, &mut self.expedition, Input::Abandon);
    }

    fn order(&mut self, cx: &mut Cx, order: Order) {
        if self.expedition.send(cx, Command::Order(order)).is_err() {
            cx.audio.play(&effects::REFUSED);
        }
        self.react(cx);
    }

    /// Shows and sounds what has happened since the last call.
    fn react(&mut self, cx: &mut Cx) {
        let (all, known) = (self.expedition.take_news(), self.expedition.known());
        for news in all {
            match news {
                News::Below(event) => self.run.iter_mut().for_each(|run| run.react(cx, &event)),
                News::Above(Deed::Done(Order::Launch(_))) => {
                    self.run = known.dive.as_ref().map(Run::new);
                    self.topside.arrive(Place::Below);
                    cx.input.discard();
                    if self.expedition.is_played() && known.ledger().is_some_and(|it| it.dives == 0)
                    {
                        self.dossier.open(cx, Page::Orders);
                    } else {
                        cx.audio.play(&effects::SPLASH);
                    }
                }
                News::Above(deed) if !self.expedition.is_watched() => {
                    known.campaign.iter().for_each(|seen| self.topside.react(cx, seen, &deed))
                }
                News::Above(_) => {}
            }
        }
        self.run.take_if(|_| known.dive.is_none());
        let below = self.run.as_ref().is_some_and(|run| !run.is_finished());
        if self.expedition.has_ended() && (self.is_diving() || !below) {
            self.topside.arrive(Place::Ended);
        } else if !below && self.expedition.is_watched() {
            self.topside.arrive(Place::Bridge);
        } else if !below && self.topside.place() == Place::Below {
            self.topside.arrive(Place::Debrief);
        }
    }

    /// While it is not `running`, a menu is over it or a wipe is.
    pub fn world(&mut self, cx: &mut Cx, options: &Options, outside: &mut Outside, running: bool) {
        self.expedition.watch_the_clock(cx);
        if running && self.dossier.page().is_some() && Control::Dossier.pressed(cx.input.take()) {
            self.close_dossier(cx);
        }
        if self.topside.travel(cx, running && self.saves.is_none()) == Some(Place::Below) {
            self.order(cx, Order::Launch(options.assists));
        }
        let running = running && !self.is_covered() && self.topside.is_settled();
        let asked = match (&mut self.run, self.topside.place()) {
            _ if !running => {
                cx.input.discard();
                false
            }
            (Some(run), Place::Below) => run.run(cx, &mut self.expedition, options),
            (_, Place::Bridge) => self.topside.bridge.run(cx, &mut self.expedition),
            (_, Place::Ended) => false,
            _ => Control::Dossier.pressed(cx.input.take()),
        };
        self.react(cx);
        if asked {
            self.open_dossier(cx);
        }
        let (known, mode) = (self.expedition.known(), self.mode(options));
        match (&mut self.run, &known.dive) {
            (Some(run), Some(seen)) if self.topside.place() == Place::Below => {
                run.advance(cx, seen, mode == Mode::Guided, running);
                run.cockpit.draw(cx, seen, outside, options.quality);
            }
            _ => self.topside.world(cx, &known, &mut self.gallery, mode),
        }
    }

    fn mode(&self, options: &Options) -> Mode {
        match options.advice {
            _ if self.expedition.is_watched() => Mode::Watched,
            true => Mode::Guided,
            false => Mode::Unguided,
        }
    }

    pub fn interface(&mut self, cx: &mut Cx, options: &Options) -> Option<Next> {
        let (known, mode) = (self.expedition.known(), self.mode(options));
        let mut next = None;
        if let Some(list) = &mut self.saves {
            match list.show(cx)? {
                Choice::Go(next) => return Some(next),
                Choice::Save(named) => self.expedition.keep_named(cx, &named),
                Choice::Close => {}
            }
            self.saves = None;
        } else if self.dossier.page().is_some() {
            match self.dossier.show(cx, &known, &mut self.gallery)? {
                Reply::Close => self.close_dossier(cx),
                Reply::Send(Command::Pilot(input)) => run::send(cx, &mut self.expedition, input),
                Reply::Send(Command::Order(order)) => self.order(cx, order),
            }
        } else if self.topside.place() == Place::Below {
            if let (Some(run), Some(seen)) = (&self.run, known.diving()) {
                run.overlay.draw(cx, seen, &run.cockpit, mode == Mode::Guided);
            }
        } else if mode != Mode::Watched || self.topside.place() == Place::Ended {
            match self.topside.show(cx, &known, &mut self.gallery, mode) {
                Some(Ask::Order(order)) => self.order(cx, order),
                Some(Ask::Dossier) => self.open_dossier(cx),
                Some(Ask::Watch) => self.expedition.watch(cx),
                Some(Ask::Title) => next = Some(Next::Title),
                Some(Ask::Go(_) | Ask::Turn(_)) | None => {}
            }
        }
        if self.saves.is_none() {
            self.topside.draw_wipe(cx);
        }
        next
    }

    /// The lines that it adds to the pause menu.
    pub fn pause_entries(&self) -> &'static [Msg] {
        if self.is_diving() { &[DOSSIER, ABANDON, MAIN_MENU] } else { &[SAVE, LOAD, MAIN_MENU] }
    }

    pub fn status(&self) -> Value {
        let (session, known) = (&self.expedition.session, self.expedition.known());
        json!({
            "settled": self.topside.is_settled(),
            "dive": self.run.as_ref().zip(known.dive.as_ref()).map(|(run, seen)| run.status(seen)),
            "topside": self.topside.status(&known),
            "ledger": known.ledger(),
            "ticks": session.ticks(),
            "hash": session.hash(),
        })
    }
}
