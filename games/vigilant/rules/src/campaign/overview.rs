//! What the player knows above the water.

use glam::Vec2;

use super::{Bill, Campaign, Contract, Data, Ledger, Obstacle, Order, Sale, Voyage};
use crate::WreckRecord;
use crate::content::{Expedition, Item, Sea, Upgrade, Zone};
use crate::progress::Stowed;
use crate::resolve::DiveRules;
use crate::vitals::Reserve;

/// Something that is not ready for a dive. None of them stops one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warning {
    NoSubmarine,
    Oxygen,
    Battery,
    Hull,
    Basket,
    /// It has no room for a full basket.
    Hold,
    NoContract,
    NoEcho,
}

pub struct Overview<'a> {
    pub(super) campaign: &'a Campaign,
    pub ledger: &'a Ledger,
    pub rules: &'a DiveRules,
    pub voyage: &'a Voyage,
    /// Its chart's zones are secrets: they come from the methods below, once they are known.
    expedition: &'a Expedition,
}

impl<'a> Overview<'a> {
    pub(crate) fn of(campaign: &'a Campaign) -> Self {
        let Campaign { ledger, rules, voyage, sea, .. } = campaign;
        Self { campaign, ledger, rules, voyage, expedition: &sea.expedition }
    }

    /// The content as it truly is, for drawing. No bot may look.
    pub fn scenery(&self) -> &'a Sea {
        &self.campaign.sea
    }

    pub fn may(&self, order: Order) -> Result<(), Obstacle> {
        self.campaign.may(order)
    }

    pub fn bill(&self, order: Order) -> Bill {
        self.campaign.bill(order)
    }

    pub fn sale(&self, item: &Item) -> Sale {
        self.campaign.sale(item)
    }

    pub fn is_diving(&self) -> bool {
        self.campaign.is_diving()
    }

    /// The echo areas and the located wrecks, and no others.
    pub fn wrecks(&self) -> Vec<WreckRecord<'a>> {
        self.campaign.wrecks()
    }

    pub fn search_area(&self) -> Option<Zone> {
        (self.ledger.contract >= Contract::Signed).then_some(self.expedition.chart.search)
    }

    pub fn last_fix(&self) -> Option<Zone> {
        self.ledger.archives.then_some(self.expedition.chart.last_fix)
    }

    pub fn lead(&self) -> Option<Zone> {
        (self.ledger.data == Data::Analysed).then_some(self.expedition.chart.lead)
    }

    /// Each with its id, once the contract has shown where to go.
    pub fn anchorages(&self) -> Vec<(&'a str, Vec2)> {
        let all = self.expedition.chart.anchorages.iter();
        all.filter(|_| self.search_area().is_some()).map(|it| (it.id.as_str(), it.at)).collect()
    }

    /// A survey from `at` would be far enough from the others to narrow some area within range.
    pub fn would_narrow(&self, at: Vec2) -> bool {
        let sonar = &self.expedition.sonar;
        let apart = |from: &Vec2| from.distance(at) >= sonar.baseline;
        // The middle of an area may be in range when its wreck is not, which only a survey shows.
        let last = self.campaign.sounding.as_ref().filter(|it| !apart(&it.at));
        self.wrecks().iter().any(|wreck| {
            let fixes = self.fixes(wreck);
            wreck.at.is_none()
                && fixes.len() < sonar.radii.len()
                && wreck.area.distance(at) <= sonar.range
                && fixes.iter().all(apart)
                && last.is_none_or(|it| it.heard.contains(&wreck.index))
        })
    }

    /// Where the ship was for each survey that has shaped a wreck's area.
    pub fn fixes(&self, wreck: &WreckRecord<'_>) -> &'a [Vec2] {
        let id = &self.campaign.sea.mission.wrecks[usize::from(wreck.index)].id;
        self.ledger.echoes.get(&**id).map_or(&[], |echo| &echo.fixes)
    }

    /// Each with its place in the mission's list.
    pub fn stowed(&self, place: Stowed) -> Vec<(u8, &'a Item)> {
        let items = (0..).zip(self.campaign.sea.mission.items.iter());
        items.filter(|(_, it)| self.ledger.progress.items.get(&*it.id) == Some(&place)).collect()
    }

    pub fn volume(&self, place: Stowed) -> u32 {
        self.ledger.progress.volume(&self.campaign.sea.mission, place)
    }

    pub fn has_module(&self) -> bool {
        self.ledger.progress.has_module(&self.campaign.sea.mission)
    }

    /// Each with its place in the content's list.
    pub fn upgrades(&self) -> impl Iterator<Item = (u8, &'a Upgrade)> + use<'a> {
        (0..=u8::MAX).zip(&self.campaign.sea.figures.upgrades)
    }

    /// Oxygen, battery and hull, unless the submarine is lost.
    pub fn reserves(&self) -> Option<[Reserve; 3]> {
        let (left, room) = (self.ledger.submarine?, &self.rules.capacities);
        let reserve = |left: f64, full: f32| Reserve { left: (left as f32).min(full), full };
        Some([
            reserve(left.oxygen_litres, room.oxygen_litres),
            reserve(left.battery_kwh, room.battery_kwh),
            reserve(left.integrity, room.integrity),
        ])
    }

    /// The points that a repair would restore.
    pub fn damage(&self) -> u32 {
        self.campaign.damage()
    }

    pub fn warnings(&self) -> Vec<Warning> {
        let short = |nth: usize| self.reserves().is_some_and(|it| it[nth].ratio() < 1.0);
        let room = &self.rules.capacities;
        let all = [
            (Warning::NoSubmarine, self.ledger.submarine.is_none()),
            (Warning::Oxygen, short(0)),
            (Warning::Battery, short(1)),
            (Warning::Hull, short(2)),
            (Warning::Basket, self.volume(Stowed::Basket) > 0),
            (Warning::Hold, self.volume(Stowed::Hold) + room.basket > room.hold),
            (Warning::NoContract, self.ledger.contract == Contract::Offered),
            (Warning::NoEcho, !self.ledger.is_in_port() && self.wrecks().is_empty()),
        ];
        all.into_iter().filter_map(|(warning, stands)| stands.then_some(warning)).collect()
    }
}
