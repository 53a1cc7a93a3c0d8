//! What the expedition calls for next. The screens say it, and the bots follow it, so a bot that
//! finishes from any state shows that the guidance leads out of it too.

use super::{Contract, Obstacle, Order, Overview};
use crate::content::Effect;
use crate::progress::Stowed;
use crate::resolve::Assists;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Sign,
    ReadRegister,
    PutToSea,
    Approach,
    Survey,
    /// Sail elsewhere, for a survey that narrows.
    Move,
    Narrow,
    Launch,
    Refill,
    Recharge,
    EmptyBasket,
    Analyse,
    /// Back to port: with the module, or for what cannot be had at sea.
    Deliver,
    Retreat(Need),
    Replace,
    Repair,
    Unload,
    HandOver,
    FileReport,
    Sell(u8),
    Enlarge(u8),
    /// Nothing is called for: the expedition is complete, or the submarine is in the water.
    Free,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Contract,
    Submarine,
    Hull,
    Room,
}

impl Step {
    /// The order that takes it, unless that needs a place to sail to or there is none.
    pub fn order(self) -> Option<Order> {
        Some(match self {
            Step::Approach | Step::Move | Step::Free => return None,
            Step::Sign => Order::Sign,
            Step::ReadRegister => Order::ReadRegister,
            Step::PutToSea => Order::PutToSea,
            Step::Survey | Step::Narrow => Order::Survey,
            Step::Launch => Order::Launch(Assists::default()),
            Step::Refill => Order::Refill,
            Step::Recharge => Order::Recharge,
            Step::EmptyBasket => Order::EmptyBasket,
            Step::Analyse => Order::Analyse,
            Step::Deliver | Step::Retreat(_) => Order::Home,
            Step::Replace => Order::Replace,
            Step::Repair => Order::Repair,
            Step::Unload => Order::Unload,
            Step::HandOver => Order::HandOver,
            Step::FileReport => Order::FileReport,
            Step::Sell(item) => Order::Sell(item),
            Step::Enlarge(upgrade) => Order::Upgrade(upgrade),
        })
    }
}

impl Overview<'_> {
    pub fn step(&self) -> Step {
        let (ledger, may) = (self.ledger, |order| self.may(order).is_ok());
        let first = |steps: &[(Order, Step)]| steps.iter().find(|it| may(it.0)).map(|it| it.1);
        let cargo = [(Order::EmptyBasket, Step::EmptyBasket), (Order::Analyse, Step::Analyse)];
        if ledger.complete || self.is_diving() {
            Step::Free
        } else if let Some(step) = first(&cargo) {
            step
        } else if ledger.is_in_port() {
            let chores = [
                (Order::Sign, Step::Sign),
                (Order::Unload, Step::Unload),
                (Order::HandOver, Step::HandOver),
                (Order::FileReport, Step::FileReport),
            ];
            let refit =
                [(Order::ReadRegister, Step::ReadRegister), (Order::Replace, Step::Replace)];
            // Whatever sends the ship back for her hull must be mended before she leaves again.
            let worn = self.rules.alerts.hull_attention.max(self.rules.alerts.hull_return);
            first(&chores)
                .or_else(|| self.spending())
                .or_else(|| first(&refit))
                .or(self.is_hull_under(worn).then_some(Step::Repair))
                .unwrap_or(Step::PutToSea)
        } else {
            self.at_sea()
        }
    }

    fn is_hull_under(&self, share: f32) -> bool {
        self.reserves().is_some_and(|[.., hull]| hull.ratio() < share)
    }

    fn spending(&self) -> Option<Step> {
        let saleable = self.stowed(Stowed::Store).into_iter().find(|(_, it)| !it.is_essential());
        let wanted = !self.ledger.has_larger_hold(&self.campaign.sea);
        let hold = self.upgrades().find(|(_, it)| wanted && it.effect == Effect::Hold);
        let due = self.ledger.contract == Contract::Closed;
        let enlarge = hold.filter(|_| due).map(|(index, _)| Step::Enlarge(index));
        saleable.filter(|_| due).map(|(index, _)| Step::Sell(index)).or(enlarge)
    }

    fn at_sea(&self) -> Step {
        let ledger = self.ledger;
        let crowded = self.may(Order::EmptyBasket) == Err(Obstacle::HoldFull);
        let needs = [
            (Need::Submarine, ledger.submarine.is_none()),
            (Need::Contract, ledger.contract == Contract::Offered),
            (Need::Room, crowded && self.volume(Stowed::Hold) > 0),
            (Need::Hull, self.is_hull_under(self.rules.alerts.hull_return)),
        ];
        if self.has_module() || ledger.contract >= Contract::Paid {
            Step::Deliver
        } else if let Some((need, _)) = needs.into_iter().find(|(_, stands)| *stands) {
            Step::Retreat(need)
        } else if self.may(Order::Refill).is_ok() {
            Step::Refill
        } else if self.may(Order::Recharge).is_ok() {
            Step::Recharge
        } else {
            self.searching()
        }
    }

    fn searching(&self) -> Step {
        let (sea, here) = (&self.campaign.sea, self.ledger.ship.at);
        let sonar = &sea.expedition.sonar;
        // A wreck that the player's own notes rule out is no reason to stop surveying.
        let mut leads = self.wrecks();
        leads.retain(|it| it.facts.iter().all(|clue| clue.fits(&sea.mission.register)));
        let narrow =
            leads.iter().any(|it| it.at.is_some() || self.fixes(it).len() >= sonar.radii.len());
        let afloat = self.may(Order::Launch(Assists::default())).is_ok();
        let last = self.campaign.sounding.as_ref();
        let fresh = last.is_none_or(|it| it.at.distance(here) >= sonar.baseline);
        if !afloat && (narrow || leads.is_empty()) {
            Step::Approach
        } else if narrow {
            Step::Launch
        } else if leads.is_empty() && fresh {
            Step::Survey
        } else if self.would_narrow(here) {
            Step::Narrow
        } else {
            Step::Move
        }
    }
}
