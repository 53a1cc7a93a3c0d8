//! The saves of expeditions: three that are made automatically, two that are set aside, and ten that
//! the player names.

pub(crate) mod list;
mod logbook;
mod save;

use std::time::{Duration, UNIX_EPOCH};

use logbook::Logbook;
use quintette_shell::saves::{Format, Found, Saves, Stored};
pub use save::{Kind, Payload, Save};
use vigilant_rules::campaign::Ledger;

use crate::options::Options;

/// The first three are in the order of [`Kind`].
const SLOTS: [&str; 15] = [
    "vigilant-before-dive",
    "vigilant-after-dive",
    "vigilant-progress",
    "vigilant-set-aside",
    "vigilant-earlier-game",
    "vigilant-manual-1",
    "vigilant-manual-2",
    "vigilant-manual-3",
    "vigilant-manual-4",
    "vigilant-manual-5",
    "vigilant-manual-6",
    "vigilant-manual-7",
    "vigilant-manual-8",
    "vigilant-manual-9",
    "vigilant-manual-10",
];
const SET_ASIDE: usize = 3;
const EARLIER_GAME: usize = 4;
const FIRST_MANUAL: usize = 5;
/// The end of the year 9999, after which a date has no standard form.
const LATEST: Duration = Duration::from_secs(253_402_300_799);

pub(crate) const FORMATS: [Format; SLOTS.len() + 2] = {
    let mut formats = [Format::of::<Options>(); SLOTS.len() + 2];
    formats[0] = Format::of::<Logbook>();
    let mut slot = 0;
    while slot < SLOTS.len() {
        formats[slot + 2] = Format::of::<Save>().in_slot(SLOTS[slot]);
        slot += 1;
    }
    formats
};

/// What each slot held when it was read.
#[derive(Default)]
pub struct Shelf {
    slots: Vec<Found<Save>>,
    pub(crate) logbook: Option<Logbook>,
}

impl Shelf {
    pub fn read(saves: &mut Saves) -> Self {
        let stored = !matches!(saves.inspect::<Logbook>(Logbook::NAME), Found::Nothing);
        let logbook = stored.then(|| saves.load::<Logbook>()).filter(|it| it.dives > 0);
        Self { slots: SLOTS.map(|slot| saves.inspect(slot)).into(), logbook }
    }

    /// With its slot.
    pub fn newest(&self) -> Option<(usize, &Save)> {
        let usable =
            self.slots.iter().enumerate().filter_map(|(nth, it)| Some((nth, it.usable()?)));
        usable.max_by_key(|(_, save)| (save.save_id, &save.created_at_utc))
    }

    pub(crate) fn can_continue(&self) -> bool {
        self.newest().is_some() || self.logbook.is_some()
    }

    /// Some slot is not as it was written, or cannot be read by this version.
    pub fn is_troubled(&self) -> bool {
        self.slots.iter().any(|it| matches!(it, Found::Backup(_) | Found::Unusable(_)))
    }
}

/// Writes the saves of one expedition.
pub struct Keeper {
    campaign_id: String,
    /// The save from which play goes on.
    last: Option<u32>,
    /// Since 1970 began.
    pub now: Duration,
}

impl Keeper {
    pub fn new(campaign: u64) -> Self {
        Self { campaign_id: format!("{campaign:016x}"), last: None, now: Duration::ZERO }
    }

    pub fn after(save: &Save) -> Self {
        Self { campaign_id: save.campaign_id.clone(), last: Some(save.save_id), ..Self::new(0) }
    }

    /// Returns whether the save has reached storage.
    pub fn keep(&mut self, saves: &mut Saves, kind: Kind, ledger: &Ledger) -> bool {
        self.write(saves, kind as usize, None, ledger)
    }

    fn write(
        &mut self,
        saves: &mut Saves,
        slot: usize,
        name: Option<&str>,
        ledger: &Ledger,
    ) -> bool {
        let shelf = Shelf::read(saves);
        let newest = shelf.newest();
        let autosaves = shelf.slots[..SET_ASIDE].iter().filter_map(Found::usable);
        // The autosaves that follow would wipe out another game, or a later point of this one.
        if let Some(other) = autosaves.max_by_key(|it| it.save_id) {
            if other.campaign_id != self.campaign_id {
                saves.put(SLOTS[EARLIER_GAME], other);
            } else if Some(other.save_id) > self.last {
                saves.put(SLOTS[SET_ASIDE], other);
            }
        }
        let kinds = [Kind::BeforeDive, Kind::AfterDive, Kind::Progress];
        let kind = kinds.get(slot).copied().unwrap_or(Kind::Manual);
        let created = humantime::format_rfc3339_seconds(UNIX_EPOCH + self.now.min(LATEST));
        let save = Save {
            schema_version: Save::VERSION,
            campaign_id: self.campaign_id.clone(),
            save_id: newest.map_or(1, |(_, it)| it.save_id.saturating_add(1)),
            created_at_utc: created.to_string(),
            kind,
            name: name.map(String::from),
            payload: Payload { dive_active: kind == Kind::BeforeDive, ledger: ledger.clone() },
        };
        self.last = Some(save.save_id);
        saves.put(SLOTS[slot], &save)
    }
}
