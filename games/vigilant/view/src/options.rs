//! The game's own settings, which stand in the shell's tabs.

use std::ops::RangeInclusive;

use quintette_shell::gui::{Button, List};
use quintette_shell::saves::Stored;
use quintette_shell::{Cx, Msg, Tab};
use serde::{Deserialize, Serialize};
use vigilant_rules::resolve::Assists;

use crate::render::Quality;

const LOOK_SPEEDS: RangeInclusive<u8> = 20..=250;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Options {
    pub quality: Quality,
    /// In per cent.
    pub look_speed: u8,
    pub invert_look: bool,
    pub drift_back: bool,
    pub advice: bool,
    pub assists: Assists,
}

impl Default for Options {
    fn default() -> Self {
        let (quality, assists) = Default::default();
        Self {
            quality,
            look_speed: 100,
            invert_look: false,
            drift_back: false,
            advice: true,
            assists,
        }
    }
}

impl Stored for Options {
    const NAME: &'static str = "vigilant-options";
    const VERSION: u32 = 1;
    const IS_PROGRESS: bool = false;

    fn check(&self) -> Result<(), String> {
        let refusal = || "the look speed is not from 20 to 250".to_owned();
        LOOK_SPEEDS.contains(&self.look_speed).then_some(()).ok_or_else(refusal)
    }
}

impl Options {
    fn switch(
        &mut self,
        cx: &mut Cx,
        list: &mut List,
        label: Msg,
        field: fn(&mut Self) -> &mut bool,
    ) {
        let on = *field(self);
        if cx.switch_row(list, label, on) {
            *self = cx.saves.update(|options| *field(options) = !on);
        }
    }

    pub fn show(&mut self, tab: Tab, cx: &mut Cx, list: &mut List) {
        match tab {
            Tab::Controls => {
                if let Some(speed) =
                    cx.percent_row(list, Msg("vigilant-look-speed"), self.look_speed, LOOK_SPEEDS)
                {
                    *self = cx.saves.update(|options: &mut Self| options.look_speed = speed);
                }
                self.switch(cx, list, Msg("vigilant-invert-look"), |it| &mut it.invert_look);
                self.switch(cx, list, Msg("vigilant-drift-back"), |it| &mut it.drift_back);
            }
            Tab::Accessibility => {
                self.switch(cx, list, Msg("vigilant-advice"), |it| &mut it.advice);
                self.switch(cx, list, Msg("vigilant-longer-reserves"), |it| {
                    &mut it.assists.longer_reserves
                });
                self.switch(cx, list, Msg("vigilant-tougher-hull"), |it| {
                    &mut it.assists.tougher_hull
                });
                self.switch(cx, list, Msg("vigilant-wider-aim"), |it| &mut it.assists.wider_aim);
            }
            Tab::Display => {
                let (label, next) = match self.quality {
                    Quality::Automatic => (Msg("vigilant-quality-automatic"), Quality::Low),
                    Quality::Low => (Msg("vigilant-quality-low"), Quality::Medium),
                    Quality::Medium => (Msg("vigilant-quality-medium"), Quality::High),
                    Quality::High => (Msg("vigilant-quality-high"), Quality::Automatic),
                };
                if cx.gui.button(
                    "quality",
                    list.row(cx.gui.row_height()),
                    Button::new(&cx.text.get(label)),
                ) {
                    *self = cx.saves.update(|options: &mut Self| options.quality = next);
                }
            }
            Tab::Audio | Tab::Saves => {}
        }
    }
}
