//! What the player knows and has done, apart from what is true. It goes by ids, so that it outlives
//! a change of content; an id that the content lacks is kept and ignored.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::content::{Item, Mission, Wreck};

/// Where an item is, once it has left the site.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stowed {
    Basket,
    Hold,
    /// With a submarine.
    Lost,
    /// On the quay.
    Store,
    /// To the company.
    Delivered,
    Sold,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    /// The wrecks whose place is known.
    pub located: BTreeSet<String>,
    /// The clues and finds that have been examined.
    pub facts: BTreeSet<String>,
    pub suspect: Option<String>,
    /// The ticks of cutting done on each wreck's locker, and the lockers that are open.
    pub cuts: BTreeMap<String, u32>,
    pub opened: BTreeSet<String>,
    pub items: BTreeMap<String, Stowed>,
}

impl Progress {
    pub fn facts_on(&self, wreck: &Wreck) -> u32 {
        wreck.clues.iter().filter(|clue| self.facts.contains(&*clue.id)).count() as u32
    }

    pub fn stowed<'a>(&self, mission: &'a Mission, place: Stowed) -> Vec<&'a Item> {
        mission.items.iter().filter(|item| self.items.get(&*item.id) == Some(&place)).collect()
    }

    pub fn volume(&self, mission: &Mission, place: Stowed) -> u32 {
        self.stowed(mission, place).iter().map(|item| item.volume).sum()
    }

    /// It has been brought up, wherever it has gone since.
    pub fn has_module(&self, mission: &Mission) -> bool {
        self.items.get(&*mission.module().id).is_some_and(|place| *place != Stowed::Lost)
    }

    /// Essential items are back on the site; the others are gone.
    pub(crate) fn lose_basket(&mut self, mission: &Mission) {
        for item in self.stowed(mission, Stowed::Basket) {
            self.items.insert(item.id.to_string(), Stowed::Lost);
        }
        self.restore_essentials(mission);
    }

    /// Puts back on the site any lost item that the mission cannot do without.
    pub(crate) fn restore_essentials(&mut self, mission: &Mission) {
        for item in self.stowed(mission, Stowed::Lost).iter().filter(|it| it.is_essential()) {
            self.items.remove(&*item.id);
        }
    }

    /// A hold of `capacity` units has room for the whole basket.
    pub(crate) fn basket_fits(&self, mission: &Mission, capacity: u32) -> bool {
        self.volume(mission, Stowed::Basket) + self.volume(mission, Stowed::Hold) <= capacity
    }

    pub(crate) fn shift(&mut self, from: Stowed, to: Stowed) {
        self.items.values_mut().filter(|place| **place == from).for_each(|place| *place = to);
    }
}
