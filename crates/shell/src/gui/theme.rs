//! The colours in which a game dresses the shell's widgets and menus.

use egui::Color32;

#[derive(Clone, Copy, Debug)]
pub struct Signals {
    pub good: Color32,
    pub bad: Color32,
}

#[derive(Clone, Copy, Debug)]
pub struct Theme {
    /// Veils and wipes.
    pub backdrop: Color32,
    pub panel: Color32,
    pub edge: Color32,
    pub button: Color32,
    pub ink: Color32,
    pub soft_ink: Color32,
    pub accent: Color32,
    pub ink_on_accent: Color32,
    pub radius: f32,
    /// Widgets are 16-bit frames, which have no use for `radius`, and text keeps to the grid of a
    /// 12-pixel font.
    pub pixel: bool,
    pub signals: Signals,
    /// A pair that stays distinct without red-green vision.
    pub colour_blind: Signals,
}
