//! The work aboard: servicing the submarine, launching it, and taking in what its dive left.

use quintette_sim::Rules;

use super::{Campaign, Data, Obstacle, Order, unless};
use crate::content::Effect;
use crate::progress::Stowed;
use crate::resolve::{Assists, DiveRules, Sources};
use crate::vitals::{Ending, Supplies};
use crate::{Dive, Launch, Mooring, WreckRecord};

impl Campaign {
    pub(super) fn wrecks(&self) -> Vec<WreckRecord<'_>> {
        let ledger = &self.ledger;
        let mut wrecks = self.sea.records(&ledger.progress, &ledger.areas());
        let mission = &self.sea.mission;
        let chosen = |it: &WreckRecord<'_>| {
            ledger.followed.as_ref() == Some(&mission.wrecks[usize::from(it.index)].id)
        };
        // With no choice made: the suspect, or the nearest that has not been examined.
        let cost = |it: &WreckRecord<'_>| {
            (
                !chosen(it),
                !it.suspected,
                !it.facts.is_empty(),
                it.place().distance(ledger.ship.at) as u32,
            )
        };
        wrecks.iter_mut().min_by_key(|it| cost(it)).into_iter().for_each(|it| it.followed = true);
        wrecks
    }

    /// The ship swings her bow to the area that is followed.
    pub(super) fn mooring(&self) -> Option<Mooring> {
        let followed = self.wrecks().into_iter().find(|it| it.followed);
        let facing = followed.map_or(self.sea.expedition.chart.search.at, |it| it.place());
        self.sea.moor(self.ledger.ship.at, facing)
    }

    pub(super) fn may_work(&self, order: Order) -> Result<(), Obstacle> {
        let (ledger, mission) = (&self.ledger, &self.sea.mission);
        let (full, left) =
            (Supplies::full(&self.rules), ledger.submarine.ok_or(Obstacle::NoSubmarine));
        let needless = |done: bool| unless(done, Obstacle::Needless);
        match order {
            Order::Refill => needless(left?.oxygen_litres >= full.oxygen_litres),
            Order::Recharge => needless(left?.battery_kwh >= full.battery_kwh),
            Order::EmptyBasket => {
                left?;
                needless(ledger.progress.volume(mission, Stowed::Basket) == 0)?;
                let fits = ledger.progress.basket_fits(mission, self.rules.capacities.hold);
                unless(!fits, Obstacle::HoldFull)
            }
            Order::Analyse => {
                needless(ledger.data == Data::Analysed)?;
                unless(ledger.data == Data::Missing, Obstacle::NoData)
            }
            _ => {
                left?;
                unless(ledger.is_in_port(), Obstacle::InPort)?;
                unless(self.mooring().is_none(), Obstacle::OffSite)
            }
        }
    }

    pub(super) fn work(&mut self, order: Order) {
        let (ledger, full) = (&mut self.ledger, Supplies::full(&self.rules));
        match (order, &mut ledger.submarine) {
            (Order::Refill, Some(left)) => left.oxygen_litres = full.oxygen_litres,
            (Order::Recharge, Some(left)) => left.battery_kwh = full.battery_kwh,
            (Order::EmptyBasket, _) => {
                ledger.progress.shift(Stowed::Basket, Stowed::Hold);
                if ledger.progress.has_module(&self.sea.mission) {
                    ledger.data = ledger.data.max(Data::Copied);
                }
            }
            (Order::Analyse, _) => ledger.data = Data::Analysed,
            (Order::Launch(assists), _) => self.launch(assists),
            _ => {}
        }
    }

    fn launch(&mut self, assists: Assists) {
        self.take_helm(Order::Stop);
        let followed = self.wrecks().into_iter().find(|it| it.followed).map(|it| it.index);
        let ledger = &self.ledger;
        let launch = Launch {
            sources: Sources { assists, ..ledger.sources() },
            progress: ledger.progress.clone(),
            supplies: ledger.submarine,
            mooring: self.mooring(),
        };
        self.ledger.ship.heading = launch.mooring.map_or(ledger.ship.heading, |it| it.heading);
        self.dive = Dive::new(self.sea.clone(), &launch, self.ledger.areas(), followed).ok();
    }

    /// Writes the result of the dive in the ledger, if it has ended. Nothing is refilled or moved.
    pub(super) fn settle(&mut self) -> bool {
        let Some(seen) = self.dive.as_ref().map(Dive::seen) else { return false };
        let (Some(report), ledger) = (seen.report(), &mut self.ledger) else { return false };
        let lost = report.ending != Ending::Returned;
        ledger.last_dive = seen.debrief();
        ledger.progress = report.progress;
        ledger.submarine = Some(report.supplies).filter(|_| !lost);
        ledger.followed = None;
        ledger.dives = ledger.dives.saturating_add(1);
        ledger.losses = ledger.losses.saturating_add(lost.into());
        ledger.seconds_under_water =
            ledger.seconds_under_water.saturating_add(report.seconds as u32);
        // Its replacement is the basic model.
        let fitted =
            self.sea.figures.upgrades.iter().filter(|it| lost && it.effect != Effect::Hold);
        fitted.for_each(|upgrade| _ = ledger.upgrades.remove(&*upgrade.id));
        self.rules = DiveRules::resolve(&self.sea.figures, &ledger.sources());
        true
    }
}
