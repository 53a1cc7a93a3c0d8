//! The places that the player can be in.

use vigilant_rules::campaign::Overview;

use super::Room;
use crate::gallery::Scene;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Port,
    Room(Room),
    /// The summary before the ship sails, and then the ship on her way out.
    Departure,
    Leaving,
    Bridge,
    /// The summary before a dive.
    Launching,
    Below,
    Debrief,
    Deck,
    Analysis,
    Epilogue,
    /// Of a replay.
    Ended,
}

impl Place {
    /// Where the player stands when doing nothing in particular.
    pub fn base(seen: &Overview<'_>) -> Self {
        if seen.ledger.is_in_port() { Self::Port } else { Self::Bridge }
    }

    /// What is behind it, unless that is the chart or the sea.
    pub fn scene(self, in_port: bool) -> Option<Scene> {
        match self {
            Self::Port | Self::Departure | Self::Leaving => Some(Scene::Harbour),
            Self::Room(room) => Some(Scene::Room(room)),
            Self::Bridge | Self::Below => None,
            _ => Some(Scene::Deck { in_port }),
        }
    }

    /// That of its menu, and of the widget that leads to it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Port => "port",
            Self::Room(Room::Company) => "company",
            Self::Room(Room::Archives) => "archives",
            Self::Room(Room::Shipyard) => "shipyard",
            Self::Room(Room::Counter) => "counter",
            Self::Departure => "departure",
            Self::Leaving => "leaving",
            Self::Bridge => "bridge",
            Self::Launching => "launching",
            Self::Below => "below",
            Self::Debrief => "debriefing",
            Self::Deck => "deck",
            Self::Analysis => "analysis",
            Self::Epilogue => "epilogue",
            Self::Ended => "ended",
        }
    }
}
