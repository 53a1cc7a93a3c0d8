//! The harbour, the rooms and the deck as the expedition stands, and what an order sets going there.

use quintette_shell::Cx;
use vigilant_rules::Known;
use vigilant_rules::campaign::Order;
use vigilant_rules::progress::Stowed;
use vigilant_rules::vitals::Ending;

use super::Place;
use crate::gallery::{Gallery, Scene};
use crate::pictures::deck::{self, Chore};
use crate::pictures::{harbour, rooms};
use crate::sound::{music, topside};

#[derive(Default)]
pub struct Scenery {
    /// The order that is being acted out, and how far that has come, from 0 to 1.
    act: Option<(Order, f32)>,
}

fn seconds(order: Order) -> Option<f32> {
    match order {
        Order::Refill | Order::Recharge | Order::EmptyBasket => Some(1.6),
        Order::Unload => Some(2.0),
        Order::PutToSea | Order::Analyse => Some(2.4),
        _ => None,
    }
}

impl Scenery {
    pub fn start(&mut self, cx: &mut Cx, order: Order) {
        if seconds(order).is_some() {
            self.act = Some((order, 0.0));
        }
        let sounds: &[_] = match order {
            Order::Sign => &[&topside::PEN],
            Order::HandOver | Order::BuyArchives => &[&topside::STAMP, &topside::COINS],
            Order::FileReport => &[&topside::STAMP],
            Order::Repair | Order::Replace | Order::Upgrade(_) => &[&topside::HAMMER],
            Order::Repay | Order::Sell(_) => &[&topside::COINS],
            Order::Unload | Order::EmptyBasket => &[&topside::CRATE],
            Order::PutToSea => &[&topside::HORN],
            Order::Refill => &[&topside::GAS],
            Order::Recharge => &[&topside::CHARGE],
            Order::Analyse => &[&topside::SURVEY],
            _ => &[],
        };
        sounds.iter().for_each(|sound| cx.audio.play(sound));
    }

    /// Returns the order whose acting has just ended.
    pub fn advance(&mut self, dt: f32, reduced_motion: bool) -> Option<Order> {
        let (order, part) = self.act.as_mut()?;
        *part += dt / seconds(*order)? * if reduced_motion { 3.0 } else { 1.0 };
        self.act.take_if(|(_, part)| *part >= 1.0).map(|(order, _)| order)
    }

    /// What is going on leads to another screen.
    pub fn must_be_seen(&self) -> bool {
        matches!(self.act, Some((Order::PutToSea | Order::Analyse, _)))
    }

    pub fn filling(&self) -> Option<(Order, f32)> {
        self.act
    }

    pub fn draw(
        &self,
        cx: &Cx,
        known: &Known<'_>,
        gallery: &mut Gallery,
        scene: Scene,
        place: Place,
    ) {
        let (sea, capacity) = (known.scenery(), known.rules.capacities.hold);
        let (pen, time) = (gallery.hang(&cx.gui, scene), cx.gui.time() * cx.gui.motion());
        let part = |of: Order| self.act.filter(|(order, _)| *order == of).map(|(_, part)| part);
        let returned = || {
            known
                .dive
                .as_ref()
                .and_then(|it| it.vitals().ending)
                .is_some_and(|it| it == Ending::Returned)
        };
        let submarine = known.ledger().map_or_else(returned, |it| it.submarine.is_some());
        match scene {
            Scene::Room(room) => rooms::moving(pen, time, room),
            Scene::Harbour => {
                let (stored, unloading) = (
                    known.progress.stowed(&sea.mission, Stowed::Store).len() as u32,
                    part(Order::Unload),
                );
                let state = harbour::State {
                    submarine,
                    large_hold: capacity > sea.figures.capacities.hold,
                    stored: stored.saturating_sub(unloading.is_some().into()),
                    unloading: unloading.unwrap_or(0.0),
                    leaving: part(Order::PutToSea).unwrap_or((place == Place::Leaving).into())
                        * cx.gui.motion(),
                };
                harbour::moving(pen, time, state);
            }
            Scene::Deck { in_port } => {
                let chores = [
                    (Order::Refill, Chore::Oxygen),
                    (Order::Recharge, Chore::Battery),
                    (Order::EmptyBasket, Chore::Basket),
                    (Order::Analyse, Chore::Analysis),
                ];
                let chore =
                    chores.into_iter().find_map(|(order, chore)| Some((chore, part(order)?)));
                let [basket, hold] = [Stowed::Basket, Stowed::Hold]
                    .map(|it| known.progress.volume(&sea.mission, it));
                deck::moving(
                    pen,
                    time,
                    deck::State { submarine, basket, hold, capacity, in_port, chore },
                );
            }
        }
    }
}

/// One frame of the sounds that never stop.
pub fn ambience(cx: &mut Cx, known: &Known<'_>, place: Place) {
    let in_port = known.ledger().is_some_and(|it| it.is_in_port()) || place == Place::Leaving;
    let outdoors = if matches!(place, Place::Room(_)) { 0.35 } else { 1.0 };
    let speed = known.campaign.as_ref().map_or(0.0, |it| it.voyage.speed)
        / known.scenery().expedition.ship.speed;
    let speed = if place == Place::Leaving { 0.6 } else { speed };
    cx.audio.hold(if in_port { &topside::HARBOUR } else { &topside::WIND }, outdoors, 1.0);
    cx.audio.hold(
        &topside::ENGINE,
        if in_port { speed } else { 0.3 + 0.7 * speed },
        0.8 + 0.35 * speed,
    );
    cx.audio.music(Some(if in_port { &music::PORT } else { &music::TITLE }));
}
