//! Does what the guidance says, and hands each dive to a pilot.

use quintette_sim::{Bot, Random};

use super::search::{Manner, Search};
use crate::campaign::{Order, Overview, Step};
use crate::resolve::Assists;
use crate::{Command, Known, Vigilant};

pub struct Captain {
    manner: Manner,
    /// Of the dive that is under way.
    pilot: Option<Search>,
    /// The anchorages from which it has surveyed.
    surveyed: usize,
    /// The anchorage for which it last set a course, unless it has made for port since.
    anchored: Option<usize>,
}

impl Captain {
    pub fn new(manner: Manner) -> Self {
        Self { manner, pilot: None, surveyed: 0, anchored: None }
    }

    /// A way of diving that has failed is not tried again, though a newcomer finishes reading.
    fn manner_after(&self, dives: u32) -> Manner {
        match (self.manner, dives) {
            (manner, 0) | (manner @ (Manner::Newcomer | Manner::Thorough), 1..=2) => manner,
            _ => Manner::Direct,
        }
    }

    /// Surveys from each anchorage, ending at the first, where the routes start; then dives.
    fn prospect(&mut self, seen: &Overview<'_>) -> Order {
        let anchorages = seen.anchorages();
        let touring = anchorages.len().checked_sub(self.surveyed + 1);
        let next = touring.unwrap_or_else(|| self.berth(seen));
        match anchorages.get(next) {
            Some(&(_, at)) if self.anchored.replace(next) != Some(next) => Order::sail(at),
            _ if touring.is_some() => {
                self.surveyed += 1;
                Order::Survey
            }
            _ => Order::Launch(Assists::default()),
        }
    }

    /// The anchorage to dive from. Turned back short of an area, a newcomer brings the ship nearer.
    fn berth(&self, seen: &Overview<'_>) -> usize {
        let dives = seen.ledger.dives;
        let again = dives > 0 && self.manner_after(dives) == Manner::Newcomer;
        let unread = seen.wrecks().into_iter().find(|it| again && it.facts.is_empty());
        let anchorages = seen.anchorages().into_iter().enumerate();
        let nearest = unread.and_then(|wreck| {
            anchorages.min_by_key(|(_, (_, at))| at.distance(wreck.place()) as u32)
        });
        nearest.map_or(0, |(nth, _)| nth)
    }

    fn order(&mut self, seen: &Overview<'_>) -> Option<Order> {
        if self.manner == Manner::Unlucky && seen.may(Order::BuyArchives).is_ok() {
            return Some(Order::BuyArchives);
        }
        match seen.step() {
            Step::Approach | Step::Survey | Step::Move | Step::Narrow | Step::Launch => {
                Some(self.prospect(seen))
            }
            step => step.order().inspect(|order| {
                if *order == Order::Home {
                    self.anchored = None;
                }
            }),
        }
    }
}

impl Bot<Vigilant> for Captain {
    fn decide(&mut self, known: &Known<'_>, commands: &mut Vec<Command>) {
        if let Some(dive) = known.diving() {
            let manner = self.manner_after(known.campaign.as_ref().map_or(0, |it| it.ledger.dives));
            let mut inputs = Vec::new();
            self.pilot.get_or_insert_with(|| Search::new(manner)).decide(dive, &mut inputs);
            return commands.extend(inputs.into_iter().map(Command::Pilot));
        }
        self.pilot = None;
        let arrived = known.campaign.as_ref().filter(|seen| seen.voyage.course.is_empty());
        commands.extend(arrived.and_then(|seen| self.order(seen)).map(Command::Order));
    }
}

/// Any order at all. Those that lead to the site and into the water come oftener.
pub fn random_order(random: &mut Random) -> Order {
    use Order::*;
    let (nth, spread) = (random.below(5) as u8, *random.pick(&[300, 300, 2500]));
    let [east, north] = [(); 2].map(|()| random.between(-spread, spread) as i16);
    let orders = [
        Sign,
        HandOver,
        FileReport,
        ReadRegister,
        BuyArchives,
        Repair,
        Replace,
        Upgrade(nth / 2),
        Repay,
        Unload,
        Sell(random.below(11) as u8),
        PutToSea,
        Survey,
        Survey,
        Follow(nth),
        Suspect(nth.checked_sub(1)),
        Refill,
        Recharge,
        EmptyBasket,
        Analyse,
    ];
    match random.below(200) {
        0 => Home,
        1 => Stop,
        2 => Steer(random.below(18) as u8),
        3..16 => Sail(east, north),
        16..24 => Launch(Assists { wider_aim: nth == 0, ..Assists::default() }),
        _ => *random.pick(&orders),
    }
}
