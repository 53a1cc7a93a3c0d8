//! The player's settings, shared by all games.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::input::Slots;
use crate::saves::Stored;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    /// Nothing until the player chooses.
    pub language: Option<String>,
    pub master_volume: u8,
    pub music_volume: u8,
    pub effects_volume: u8,
    pub text_size: u8,
    pub reduced_motion: bool,
    pub colour_blind: bool,
    pub fullscreen: bool,
    /// When off, they still appear for a player who touches the screen.
    pub on_screen_controls: bool,
    /// By game, then by action; only for games that the player has remapped.
    pub bindings: BTreeMap<String, BTreeMap<String, Slots>>,
    /// The letter printed on each key seen so far, by the key's name on a US keyboard.
    pub letters: BTreeMap<String, String>,
}

impl Settings {
    /// In per cent, like the values themselves.
    pub const VOLUMES: RangeInclusive<u8> = 0..=100;
    pub const TEXT_SIZES: RangeInclusive<u8> = 100..=150;
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            master_volume: 100,
            music_volume: 80,
            effects_volume: 90,
            text_size: 100,
            reduced_motion: false,
            colour_blind: false,
            fullscreen: false,
            on_screen_controls: true,
            bindings: BTreeMap::new(),
            letters: BTreeMap::new(),
        }
    }
}

impl Stored for Settings {
    const NAME: &'static str = "settings";
    const VERSION: u32 = 1;
    const IS_PROGRESS: bool = false;

    fn check(&self) -> Result<(), String> {
        let volumes = [self.master_volume, self.music_volume, self.effects_volume];
        if !volumes.iter().all(|volume| Self::VOLUMES.contains(volume)) {
            return Err("a volume is over 100".to_owned());
        }
        if !Self::TEXT_SIZES.contains(&self.text_size) {
            return Err("the text size is not from 100 to 150".to_owned());
        }
        Ok(())
    }
}
