//! The expedition round the dives: the port, the ship on her chart, and the money.

mod deck;
mod echoes;
mod ledger;
mod orders;
mod overview;
mod steps;
mod trade;
mod voyage;

use std::sync::Arc;

pub use ledger::{Berth, Contract, Data, Echo, Ledger, Location};
pub use orders::{Bill, Deed, Heard, Obstacle, Order, Sale, SurfaceSurvey};
pub use overview::{Overview, Warning};
use quintette_sim::{Figures, Rules};
use serde::Serialize;
pub use steps::{Need, Step};
pub use voyage::Voyage;

use crate::resolve::DiveRules;
use crate::vitals::{Gauge, Happened, Level};
use crate::{Dive, Event, Sea};

#[derive(Serialize)]
pub struct Campaign {
    #[serde(skip)]
    sea: Arc<Sea>,
    /// Of the submarine and the hold as they stand, with no assists.
    #[serde(skip)]
    rules: DiveRules,
    ledger: Ledger,
    voyage: Voyage,
    /// The dive that is under way, or else the last one, until the next order.
    dive: Option<Dive>,
    sounding: Option<echoes::Sounding>,
    /// The order that completed the expedition has been given in this game.
    won: bool,
    return_alerts: u32,
}

fn unless(stands: bool, obstacle: Obstacle) -> Result<(), Obstacle> {
    if stands { Err(obstacle) } else { Ok(()) }
}

/// Who carries an order out.
enum Hands {
    Port,
    Bridge,
    Deck,
}

fn hands(order: Order) -> Hands {
    use Order::*;
    match order {
        Sign | HandOver | FileReport | ReadRegister | BuyArchives | Repair | Replace
        | Upgrade(_) | Repay | Unload | Sell(_) => Hands::Port,
        PutToSea | Sail(..) | Steer(_) | Stop | Home | Survey | Follow(_) | Suspect(_) => {
            Hands::Bridge
        }
        Refill | Recharge | EmptyBasket | Analyse | Launch(_) => Hands::Deck,
    }
}

impl Campaign {
    pub(crate) fn new(sea: Arc<Sea>, ledger: &Ledger) -> Result<Self, Obstacle> {
        ledger.check().map_err(Obstacle::Unsound)?;
        let (mut ledger, chart) = (ledger.clone(), &sea.expedition.chart);
        ledger.reconcile(&sea);
        // The chart may have changed since the ledger was written.
        let homeward = ledger.is_in_port() || ledger.ship.region != *chart.id;
        ledger.ship.region = chart.id.to_string();
        ledger.ship.at =
            if homeward { chart.port } else { sea.waters().refloat(chart, ledger.ship.at) };
        let mut campaign = Self {
            rules: DiveRules::resolve(&sea.figures, &ledger.sources()),
            voyage: Voyage::berthed(homeward),
            sea,
            ledger,
            dive: None,
            sounding: None,
            won: false,
            return_alerts: 0,
        };
        campaign.log_position();
        Ok(campaign)
    }

    pub(crate) fn dive(&self) -> Option<&Dive> {
        self.dive.as_ref()
    }

    pub(crate) fn is_diving(&self) -> bool {
        self.dive.as_ref().is_some_and(|dive| !dive.is_over())
    }

    pub(crate) fn is_won(&self) -> bool {
        self.won
    }

    pub(crate) fn waits(&self) -> bool {
        !self.is_diving() && !self.voyage.is_under_way()
    }

    fn may(&self, order: Order) -> Result<(), Obstacle> {
        unless(self.is_diving(), Obstacle::Diving)?;
        let known = |index: u8| self.wrecks().into_iter().find(|it| it.index == index);
        match (hands(order), order) {
            (Hands::Port, _) => self.may_trade(order),
            (Hands::Deck, _) => self.may_work(order),
            (_, Order::PutToSea) => unless(!self.ledger.is_in_port(), Obstacle::AtSea),
            (_, Order::Follow(index)) => unless(known(index).is_none(), Obstacle::Unknown),
            (_, Order::Suspect(wreck)) => {
                let unlocated = |index| known(index).is_none_or(|it| it.at.is_none());
                unless(wreck.is_some_and(unlocated), Obstacle::Unknown)
            }
            (_, Order::Steer(point)) if point >= Order::HEADINGS => Err(Obstacle::Unknown),
            _ => unless(self.ledger.is_in_port(), Obstacle::InPort),
        }
    }

    pub(crate) fn order(&mut self, order: Order, deeds: &mut Vec<Deed>) -> Result<(), Obstacle> {
        self.may(order)?;
        self.dive = None;
        let id = |index: u8| self.sea.mission.wrecks[usize::from(index)].id.to_string();
        match (hands(order), order) {
            (Hands::Port, _) => self.trade(order),
            (Hands::Deck, _) => self.work(order),
            (_, Order::Survey) => deeds.push(Deed::Surveyed(self.survey())),
            (_, Order::Follow(index)) => self.ledger.followed = Some(id(index)),
            (_, Order::Suspect(wreck)) => self.ledger.progress.suspect = wreck.map(id),
            _ => self.take_helm(order),
        }
        let ledger = &mut self.ledger;
        self.won = !ledger.complete
            && ledger.contract == Contract::Closed
            && ledger.data == Data::Analysed
            && ledger.has_larger_hold(&self.sea);
        ledger.complete |= self.won;
        deeds.push(Deed::Done(order));
        Ok(())
    }

    /// Lets `act` change the dive that is under way, and settles it if that ends it.
    pub(crate) fn with_dive<T>(
        &mut self,
        events: &mut Vec<Event>,
        deeds: &mut Vec<Deed>,
        act: impl FnOnce(&mut Dive, &mut Vec<Event>) -> T,
    ) -> Option<T> {
        let result = act(self.dive.as_mut().filter(|dive| !dive.is_over())?, events);
        let called_back = events.iter().filter(|event| {
            matches!(event, Event::Vitals(Happened::AlertChanged { gauge, from, to: Level::Return })
                if *gauge != Gauge::Depth && *from < Level::Return)
        });
        self.return_alerts += called_back.count() as u32;
        deeds.extend(self.settle().then_some(Deed::Settled));
        Some(result)
    }

    pub(crate) fn tick(&mut self, events: &mut Vec<Event>, deeds: &mut Vec<Deed>) {
        if self.with_dive(events, deeds, Dive::tick).is_none() {
            self.sail(deeds);
        }
    }

    pub(crate) fn figures(&self) -> Figures {
        let ledger = &self.ledger;
        let examined = self.wrecks().iter().filter(|it| !it.facts.is_empty()).count();
        let minutes = f64::from(ledger.seconds_under_water / 6) / 10.0;
        let figures = [
            ("hold_capacity", self.rules.capacities.hold.into()),
            ("money", ledger.money.into()),
            ("debt", ledger.debt.into()),
            ("losses", ledger.losses.into()),
            ("dives", ledger.dives.into()),
            ("minutes", minutes.into()),
            ("surveys", ledger.surveys.into()),
            ("archives", ledger.archives.into()),
            ("wrecks_examined", examined.into()),
            ("return_alerts", self.return_alerts.into()),
        ];
        Figures::from_iter(figures.map(|(key, value)| (key.to_owned(), value)))
    }
}
