//! What the player asks of the ship and the port, why it may be refused, and what comes of it.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::resolve::Assists;

/// Items, wrecks and upgrades go by their places in the content's lists.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Order {
    Sign,
    HandOver,
    FileReport,
    ReadRegister,
    BuyArchives,
    Repair,
    Replace,
    Upgrade(u8),
    /// Pays off as much of the debt as there is money for.
    Repay,
    Unload,
    Sell(u8),
    PutToSea,
    /// Sets a course round the reefs, for as near to these metres east and north as she can get.
    Sail(i16, i16),
    /// Holds one of 16 headings, clockwise from north, until the next order to the helm.
    Steer(u8),
    Stop,
    /// Sets a course for the port, and berths there.
    Home,
    Survey,
    Follow(u8),
    Suspect(Option<u8>),
    Refill,
    Recharge,
    EmptyBasket,
    Analyse,
    Launch(Assists),
}

impl Order {
    pub const HEADINGS: u8 = 16;

    pub fn sail(to: Vec2) -> Self {
        Self::Sail(to.x.round() as i16, to.y.round() as i16)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Obstacle {
    #[error("the submarine is in the water")]
    Diving,
    #[error("there is no dive under way")]
    NotDiving,
    #[error("there is no campaign round this dive")]
    NoCampaign,
    #[error("the ledger is not valid: {0}")]
    Unsound(&'static str),
    #[error("the ship is not in port")]
    AtSea,
    #[error("the ship is in port")]
    InPort,
    #[error("there is no such thing")]
    Unknown,
    #[error("there is nothing to do")]
    Needless,
    #[error("the contract has not been signed")]
    Unsigned,
    #[error("the contract has not been paid")]
    Unpaid,
    #[error("the module has not been brought back")]
    NoModule,
    #[error("there are no data aboard")]
    NoData,
    #[error("there is too little money")]
    TooDear,
    #[error("the submarine is lost")]
    NoSubmarine,
    #[error("the hold has no room for the whole basket")]
    HoldFull,
    #[error("it has not been unloaded")]
    NotUnloaded,
    #[error("it cannot be sold")]
    Unsaleable,
    #[error("the submarine cannot be launched here")]
    OffSite,
}

/// A price, of which `credit` is added to the debt and the rest paid now.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bill {
    pub price: u32,
    pub credit: u32,
}

/// A sale, of which `repaid` goes to the debt and the rest to the purse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sale {
    pub price: u32,
    pub repaid: u32,
}

/// What a survey did for the area of a wreck that it heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heard {
    First,
    Narrowed,
    /// From too near an earlier survey.
    Again,
    /// The area is as narrow as it gets, or the wreck has been located.
    Known,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SurfaceSurvey {
    pub sequence: u32,
    pub at: Vec2,
    pub range: f32,
    pub heard: Vec<(u8, Heard)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Deed {
    /// Any order that was accepted.
    Done(Order),
    Surveyed(SurfaceSurvey),
    /// The ship has come to rest, in port or not.
    Arrived,
    /// A dive has ended, and the ledger has its result.
    Settled,
}
