//! What the expedition calls for next. The screens say it, and the bots follow it, so a bot that
//! finishes from any state shows that the guidance leads out of it too.

use super::{Contract, Data, Obstacle, Order, Overview};
use crate::content::Effect;
use crate::progress::Stowed;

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
    Free,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Contract,
    Submarine,
    Hull,
    Room,
}

impl Overview<'_> {
    pub fn step(&self) -> Step {
        let (ledger, may) = (self.ledger, |order| self.may(order).is_ok());
        let first = |steps: &[(Order, Step)]| steps.iter().find(|it| may(it.0)).map(|it| it.1);
        let cargo = [(Order::EmptyBasket, Step::EmptyBasket), (Order::Analyse, Step::Analyse)];
        if ledger.complete {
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
            first(&chores)
                .or_else(|| self.spending())
                .or_else(|| first(&refit))
                .or(self.is_hull_under(self.rules.alerts.hull_attention).then_some(Step::Repair))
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
        let hold = self.upgrades().find(|(_, it)| it.effect == Effect::Hold);
        let due = self.ledger.contract == Contract::Closed;
        let enlarge = hold.filter(|_| due).map(|(index, _)| Step::Enlarge(index));
        saleable.filter(|_| due).map(|(index, _)| Step::Sell(index)).or(enlarge)
    }

    fn at_sea(&self) -> Step {
        let ledger = self.ledger;
        let needs = [
            (Need::Submarine, ledger.submarine.is_none()),
            (Need::Contract, ledger.contract == Contract::Offered),
            (Need::Room, self.may(Order::EmptyBasket) == Err(Obstacle::HoldFull)),
            (Need::Hull, self.is_hull_under(self.rules.alerts.hull_return)),
        ];
        let finest = self.campaign.sea.expedition.sonar.radii.len();
        let narrow = !ledger.progress.located.is_empty()
            || ledger.echoes.values().any(|echo| echo.fixes.len() >= finest);
        let on_site = ledger.ship.at.length() <= self.campaign.sea.launch_radius();
        if self.has_module() || ledger.data > Data::Missing {
            Step::Deliver
        } else if let Some((need, _)) = needs.into_iter().find(|(_, stands)| *stands) {
            Step::Retreat(need)
        } else if self.may(Order::Refill).is_ok() {
            Step::Refill
        } else if self.may(Order::Recharge).is_ok() {
            Step::Recharge
        } else if !on_site && (narrow || ledger.echoes.is_empty()) {
            Step::Approach
        } else if narrow {
            Step::Launch
        } else if ledger.echoes.is_empty() {
            Step::Survey
        } else if self.would_narrow(ledger.ship.at) {
            Step::Narrow
        } else {
            Step::Move
        }
    }
}
