//! All that is above the water: which place is showing, and what leads from one to the next.

mod bridge;
mod chrome;
mod deck;
mod desk;
mod guide;
mod offer;
mod place;
mod port;
mod readiness;
mod reading;
mod rooms;
mod scenery;

use quintette_shell::fx::Transition;
use quintette_shell::input::Gate;
use quintette_shell::{Cx, Msg};
use serde_json::{Value, json};
use vigilant_rules::Known;
use vigilant_rules::campaign::{Contract, Deed, Order, Overview, Step};

use self::bridge::Bridge;
use self::chrome::{Layout, Purse};
use self::desk::Desk;
pub use self::place::Place;
use self::scenery::Scenery;
use crate::gallery::Gallery;
use crate::look;
pub use crate::pictures::rooms::Room;
use crate::sound::topside;

#[derive(Clone, Copy, PartialEq)]
pub enum Ask {
    Go(Place),
    /// To a page or a tab of the place that is showing.
    Turn(u8),
    Order(Order),
    Dossier,
    Watch,
    Title,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Guided,
    Unguided,
    Watched,
}

pub struct Topside {
    pub bridge: Bridge,
    place: Place,
    page: u8,
    wipe: Transition<Place>,
    scenery: Scenery,
    purse: Purse,
    gate: Gate,
    /// An order that waits for the player's yes.
    pub asking: Option<Order>,
    /// It does not change while the bridge is busy.
    step: Step,
    /// The widget that focus was last led to.
    guided: String,
    celebrated: bool,
}

impl Topside {
    pub fn new(known: &Known<'_>) -> Self {
        let above = known.campaign.as_ref().filter(|_| known.dive.is_none());
        Self {
            bridge: Bridge::new(known),
            place: above.map_or(Place::Below, Place::base),
            page: 0,
            wipe: Transition::default(),
            scenery: Scenery::default(),
            purse: Purse::new(known.ledger().map_or(0, |it| it.money)),
            gate: Gate::default(),
            asking: None,
            step: above.map_or(Step::Free, Overview::step),
            guided: String::new(),
            celebrated: known.ledger().is_some_and(|it| it.complete),
        }
    }

    pub fn place(&self) -> Place {
        self.place
    }

    /// Shows `place` at once.
    pub fn arrive(&mut self, place: Place) {
        if std::mem::replace(&mut self.place, place) != place {
            (self.page, self.gate, self.guided) = Default::default();
        }
    }

    pub fn turn(&mut self, cx: &mut Cx, page: u8) {
        self.page = page;
        cx.gui.rewind_list();
    }

    fn go(&mut self, place: Place, seen: &Overview<'_>) {
        let due = seen.ledger.complete && !self.celebrated && place == Place::base(seen);
        let place = if due { Place::Epilogue } else { place };
        self.celebrated |= place == Place::Epilogue;
        let in_port = seen.ledger.is_in_port();
        if place.scene(in_port) == self.place.scene(in_port) {
            self.arrive(place);
        } else {
            self.wipe.start(place);
        }
    }

    /// Moves wipes and animations on. Returns the place that a wipe has just led to.
    pub fn travel(&mut self, cx: &mut Cx, running: bool) -> Option<Place> {
        let dt = if running { cx.dt } else { 0.0 };
        self.wipe.advance(dt);
        self.purse.advance(dt);
        match self.scenery.advance(dt, cx.gui.reduced_motion()) {
            Some(Order::PutToSea) => self.wipe.start(Place::Bridge),
            Some(Order::Analyse) => {
                self.arrive(Place::Analysis);
                cx.audio.play(&topside::REVEAL);
            }
            _ => {}
        }
        let place = self.wipe.take()?;
        if place == Place::Below {
            self.bridge.left_for_a_dive();
        }
        // The launch leads below, unless it is refused.
        self.arrive(if place == Place::Below { Place::Bridge } else { place });
        if place == Place::Epilogue {
            cx.audio.play(&topside::DONE);
        }
        Some(place)
    }

    /// Nothing that the player must wait for is going on.
    pub fn is_settled(&self) -> bool {
        self.wipe.is_clear() && !self.scenery.must_be_seen()
    }

    /// The ship is under way, or her sonar is listening. Both wait while the bridge is not showing.
    fn is_busy(&self, seen: &Overview<'_>) -> bool {
        self.place == Place::Bridge && (seen.voyage.is_under_way() || self.bridge.is_listening())
    }

    pub fn react(&mut self, cx: &mut Cx, seen: &Overview<'_>, deed: &Deed) {
        self.purse.aim(seen.ledger.money);
        match deed {
            Deed::Surveyed(survey) => self.bridge.surveyed(cx, survey),
            Deed::Arrived if seen.ledger.is_in_port() => {
                cx.audio.play(&topside::BELL);
                self.go(Place::Port, seen);
            }
            Deed::Done(order) => {
                self.scenery.start(cx, *order);
                match order {
                    Order::PutToSea => self.arrive(Place::Leaving),
                    Order::FileReport => self.turn(cx, rooms::REPLY),
                    Order::BuyArchives => self.turn(cx, 1),
                    Order::Upgrade(_) if seen.ledger.complete && !self.celebrated => {
                        self.go(Place::Epilogue, seen)
                    }
                    Order::Upgrade(_) => self.go(Place::Deck, seen),
                    _ => {}
                }
            }
            Deed::Arrived | Deed::Settled => {}
        }
    }

    pub fn world(&mut self, cx: &mut Cx, known: &Known<'_>, gallery: &mut Gallery, mode: Mode) {
        let in_port = known.ledger().is_some_and(|it| it.is_in_port());
        scenery::ambience(cx, known, self.place);
        match self.place.scene(in_port) {
            Some(scene) => self.scenery.draw(cx, known, gallery, scene, self.place),
            None => self.bridge.draw(cx, known, gallery, mode),
        }
    }

    pub fn show(
        &mut self,
        cx: &mut Cx,
        known: &Known<'_>,
        gallery: &mut Gallery,
        mode: Mode,
    ) -> Option<Ask> {
        if self.place == Place::Ended {
            reading::ended(cx, known, gallery);
            return None;
        }
        let seen = known.campaign.as_ref()?;
        if self.scenery.must_be_seen() || self.place == Place::Leaving {
            return None;
        }
        if let Some(order) = self.asking {
            let question = offer::question(cx, seen, order).unwrap_or_default();
            let yes = look::confirm(cx, &question, Msg("vigilant-yes-buy"))?;
            self.asking = None;
            return yes.then_some(Ask::Order(order));
        }
        let ask =
            self.screen(cx, known, seen, gallery, mode).filter(|_| !self.wipe.is_leaving())?;
        match ask {
            Ask::Go(place) => self.go(place, seen),
            Ask::Turn(page) => {
                self.turn(cx, page);
                cx.audio.play(&crate::sound::effects::PAGE);
            }
            Ask::Order(order) if offer::question(cx, seen, order).is_some() => {
                self.asking = Some(order)
            }
            _ => return Some(ask),
        }
        None
    }

    fn screen(
        &mut self,
        cx: &mut Cx,
        known: &Known<'_>,
        seen: &Overview<'_>,
        gallery: &mut Gallery,
        mode: Mode,
    ) -> Option<Ask> {
        let place = self.place;
        if !self.is_busy(seen) {
            self.step = seen.step();
        }
        if self.guided.is_empty() {
            self.page = match (place, self.step) {
                (Place::Room(Room::Company), _) if seen.ledger.contract == Contract::Closed => {
                    rooms::REPLY
                }
                (Place::Room(Room::Shipyard), Step::Enlarge(_)) => rooms::SHIP,
                _ => self.page,
            };
        }
        let guided = guide::widget(seen, self.step, place, self.page);
        if guided != self.guided {
            cx.gui.focus_on(place.name(), &guided);
            self.guided.clone_from(&guided);
        }
        if matches!(place, Place::Port | Place::Bridge) {
            cx.gui.scattered_menu(place.name(), &guided);
        } else {
            cx.gui.menu(place.name(), &guided);
        }
        let advised =
            mode == Mode::Guided && matches!(place, Place::Port | Place::Bridge | Place::Deck);
        let layout = Layout::new(&cx.gui, advised);
        let mut desk = Desk { cx, known, seen, gallery, guided, step: self.step, ask: None };
        match place {
            Place::Port => port::show(&mut desk, layout.body),
            Place::Room(room) => rooms::show(&mut desk, layout.body, room, self.page),
            Place::Bridge => self.bridge.show(&mut desk, layout.body),
            Place::Deck => deck::show(&mut desk, layout.body, self.scenery.filling()),
            Place::Departure | Place::Launching => readiness::show(&mut desk, layout.body),
            _ => return reading::show(&mut desk, place, &mut self.gate),
        }
        chrome::strip(&mut desk, layout.strip, place, &self.purse);
        if advised {
            let advice = guide::advice(desk.cx, seen, self.step, place);
            chrome::band(&mut desk.cx.gui, layout.band, &advice);
        }
        desk.ask
    }

    pub fn draw_wipe(&self, cx: &Cx) {
        self.wipe.draw(&cx.gui);
    }

    pub fn status(&self, known: &Known<'_>) -> Value {
        json!({
            "place": self.place.name(),
            "guided": self.guided,
            "busy": known.campaign.as_ref().is_some_and(|seen| self.is_busy(seen)),
        })
    }
}
