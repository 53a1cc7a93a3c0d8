//! The wrecks as the player knows them.

use std::collections::BTreeMap;

use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::content::{Clue, Sea, Zone};
use crate::progress::Progress;

/// An echo area, and what is known of the wreck in it.
#[derive(Clone, Debug)]
pub struct WreckRecord<'a> {
    pub index: u8,
    pub area: Vec2,
    pub radius: f32,
    /// Once it has been located.
    pub at: Option<Vec3>,
    pub facts: Vec<&'a Clue>,
    pub suspected: bool,
    /// The dive makes for it first.
    pub followed: bool,
    pub opened: bool,
    /// The module has come out of its locker, which alone settles what a wreck is.
    pub identified: bool,
}

impl WreckRecord<'_> {
    /// The wreck, or else the middle of its area.
    pub fn place(&self) -> Vec2 {
        self.at.map_or(self.area, |at| at.xz())
    }
}

impl Sea {
    /// By wreck, the echo areas of a dive that has no campaign to survey for it.
    pub(crate) fn given_areas(&self) -> BTreeMap<String, Zone> {
        let (radius, wrecks) = (self.mission.echo_radius, self.mission.wrecks.iter());
        wrecks.map(|it| (it.id.to_string(), Zone { at: it.at + it.echo, radius })).collect()
    }

    /// The wrecks that have an area or have been located, with what `progress` knows of each.
    pub(crate) fn records(
        &self,
        progress: &Progress,
        areas: &BTreeMap<String, Zone>,
    ) -> Vec<WreckRecord<'_>> {
        let wrecks = self.mission.wrecks.iter().zip(&self.site().wrecks).zip(0..);
        let records = wrecks.filter_map(|((wreck, pose), index)| {
            let at = progress.located.contains(&*wreck.id).then_some(pose.translation);
            let found = at.map(|at| Zone { at: at.xz(), radius: self.mission.echo_radius });
            let area = areas.get(&*wreck.id).copied().or(found)?;
            Some(WreckRecord {
                index,
                area: area.at,
                radius: area.radius,
                at,
                facts: wreck.clues.iter().filter(|it| progress.facts.contains(&*it.id)).collect(),
                suspected: progress.suspect.as_ref() == Some(&wreck.id),
                followed: false,
                opened: progress.opened.contains(&*wreck.id),
                identified: progress.has_module(&self.mission)
                    && self.mission.module().is_in(wreck),
            })
        });
        records.collect()
    }
}
