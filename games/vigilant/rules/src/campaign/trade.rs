//! The port's business: the contract, the archives, the shipyard and the counter.

use super::{Bill, Campaign, Contract, Data, Obstacle, Order, Sale, unless};
use crate::content::{Effect, Item, Upgrade};
use crate::progress::Stowed;
use crate::resolve::DiveRules;
use crate::vitals::Supplies;

impl Campaign {
    fn upgrade(&self, index: u8) -> Result<&Upgrade, Obstacle> {
        self.sea.figures.upgrades.get(usize::from(index)).ok_or(Obstacle::Unknown)
    }

    fn item(&self, index: u8) -> Result<&Item, Obstacle> {
        self.sea.mission.items.get(usize::from(index)).ok_or(Obstacle::Unknown)
    }

    /// The whole points of integrity that the hull lacks.
    pub(super) fn damage(&self) -> u32 {
        let full = f64::from(self.rules.capacities.integrity);
        self.ledger.submarine.map_or(0, |it| (full - it.integrity).ceil() as u32)
    }

    /// What an order would cost now. Credit keeps the campaign from any dead end, so it is given for
    /// what the campaign cannot do without, and for nothing else.
    pub(super) fn bill(&self, order: Order) -> Bill {
        let (ledger, prices) = (&self.ledger, &self.sea.expedition.prices);
        let (price, lent) = match order {
            Order::BuyArchives => (prices.archives, false),
            Order::Repair => (self.damage().saturating_mul(prices.repair), true),
            Order::Replace => (self.sea.figures.difficulties.of(ledger.difficulty).excess, true),
            Order::Upgrade(index) => self.upgrade(index).map_or((0, false), |it| {
                (it.price, it.effect == Effect::Hold && ledger.contract >= Contract::Paid)
            }),
            Order::Repay => (ledger.debt.min(ledger.money), false),
            _ => (0, false),
        };
        Bill { price, credit: if lent { price.saturating_sub(ledger.money) } else { 0 } }
    }

    pub(super) fn sale(&self, item: &Item) -> Sale {
        let due = item.value * self.sea.expedition.prices.repayment / 100;
        Sale { price: item.value, repaid: due.min(self.ledger.debt) }
    }

    pub(super) fn may_trade(&self, order: Order) -> Result<(), Obstacle> {
        let (ledger, mission) = (&self.ledger, &self.sea.mission);
        let needless = |done: bool| unless(done, Obstacle::Needless);
        unless(!ledger.is_in_port(), Obstacle::AtSea)?;
        match order {
            Order::Sign => needless(ledger.contract >= Contract::Signed)?,
            Order::HandOver => {
                needless(ledger.contract >= Contract::Paid)?;
                unless(ledger.contract < Contract::Signed, Obstacle::Unsigned)?;
                unless(!ledger.progress.has_module(mission), Obstacle::NoModule)?;
            }
            Order::FileReport => {
                needless(ledger.contract == Contract::Closed)?;
                unless(ledger.contract < Contract::Paid, Obstacle::Unpaid)?;
            }
            Order::ReadRegister => needless(ledger.register_read)?,
            Order::BuyArchives => needless(ledger.archives)?,
            Order::Repair => {
                unless(ledger.submarine.is_none(), Obstacle::NoSubmarine)?;
                needless(self.damage() == 0)?;
            }
            Order::Replace => needless(ledger.submarine.is_some())?,
            Order::Upgrade(index) => {
                let upgrade = self.upgrade(index)?;
                needless(ledger.upgrades.contains(&*upgrade.id))?;
                let unfitted = upgrade.effect != Effect::Hold && ledger.submarine.is_none();
                unless(unfitted, Obstacle::NoSubmarine)?;
            }
            Order::Repay => {
                needless(ledger.debt == 0)?;
                unless(ledger.money == 0, Obstacle::TooDear)?;
            }
            Order::Unload => needless(ledger.progress.volume(mission, Stowed::Hold) == 0)?,
            Order::Sell(index) => {
                let item = self.item(index)?;
                unless(item.is_essential(), Obstacle::Unsaleable)?;
                let place = ledger.progress.items.get(&*item.id);
                unless(place != Some(&Stowed::Store), Obstacle::NotUnloaded)?;
            }
            _ => {}
        }
        let Bill { price, credit } = self.bill(order);
        unless(price - credit > ledger.money, Obstacle::TooDear)
    }

    pub(super) fn trade(&mut self, order: Order) {
        let (Bill { price, credit }, sea) = (self.bill(order), self.sea.clone());
        self.ledger.money -= price - credit;
        self.ledger.debt = self.ledger.debt.saturating_add(credit);
        let ledger = &mut self.ledger;
        match order {
            Order::Sign => ledger.contract = Contract::Signed,
            Order::HandOver => {
                let module = sea.mission.module().id.to_string();
                ledger.progress.items.insert(module, Stowed::Delivered);
                ledger.data = ledger.data.max(Data::Copied);
                ledger.contract = Contract::Paid;
                ledger.money = ledger.money.saturating_add(sea.expedition.prices.contract);
            }
            Order::FileReport => ledger.contract = Contract::Closed,
            Order::ReadRegister => ledger.register_read = true,
            Order::BuyArchives => ledger.archives = true,
            Order::Repair => {
                let full = self.rules.capacities.integrity.into();
                ledger.submarine.iter_mut().for_each(|it| it.integrity = full);
            }
            Order::Replace => ledger.submarine = Some(Supplies::full(&self.rules)),
            Order::Upgrade(index) => {
                ledger.upgrades.insert(sea.figures.upgrades[usize::from(index)].id.to_string());
                self.rules = DiveRules::resolve(&sea.figures, &ledger.sources());
            }
            Order::Repay => ledger.debt -= price,
            Order::Unload => ledger.progress.shift(Stowed::Hold, Stowed::Store),
            Order::Sell(index) => {
                let item = &sea.mission.items[usize::from(index)];
                let (Sale { price, repaid }, ledger) = (self.sale(item), &mut self.ledger);
                ledger.progress.items.insert(item.id.to_string(), Stowed::Sold);
                ledger.debt -= repaid;
                ledger.money = ledger.money.saturating_add(price - repaid);
            }
            _ => {}
        }
    }
}
