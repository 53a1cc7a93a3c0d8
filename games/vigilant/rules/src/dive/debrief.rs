//! The account of a dive that a campaign keeps.

use serde::{Deserialize, Serialize};

use super::Seen;
use crate::vitals::Ending;

/// Things go by their ids.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Debrief {
    pub ending: Ending,
    pub seconds: u32,
    pub deepest: u32,
    pub metres: u32,
    /// The shares that were left of the oxygen, the battery and the hull.
    pub left: [f32; 3],
    pub basket: Vec<String>,
    /// What went down with the basket.
    pub lost: Vec<String>,
    /// The clues and finds that this dive examined.
    pub facts: Vec<String>,
}

impl Debrief {
    pub(crate) fn is_sound(&self) -> bool {
        self.left.iter().all(|share| (0.0..=1.0).contains(share))
    }
}

impl Seen<'_> {
    /// Once the dive has ended.
    pub fn debrief(&self) -> Option<Debrief> {
        let (report, vitals, items) =
            (self.report()?, self.vitals(), &self.scenery().mission.items);
        Some(Debrief {
            ending: report.ending,
            seconds: report.seconds.round() as u32,
            deepest: report.deepest as u32,
            metres: report.metres as u32,
            left: [vitals.oxygen, vitals.battery, vitals.hull].map(|it| it.ratio().min(1.0)),
            basket: self.basket().iter().map(|item| item.id.to_string()).collect(),
            lost: report.lost.iter().map(|it| items[usize::from(*it)].id.to_string()).collect(),
            facts: report.progress.facts.difference(&self.dive.facts_before).cloned().collect(),
        })
    }
}
