//! Settings: a row of tabs over a list. Every change applies and is saved at once, and can be
//! undone until the menu closes.

use std::ops::RangeInclusive;

use egui::{Rect, vec2};
use serde_json::Value;

use super::controls::Controls;
use super::{Reply, Under, transfer};
use crate::gui::{Button, Gui, Icon, List, split};
use crate::{Cx, Front, Msg, Request, Settings};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Controls,
    Accessibility,
    Audio,
    Display,
    Saves,
}

impl Tab {
    /// A game has its controls. The launcher has the saves instead, since no game is then running
    /// on progress that an import could replace.
    pub(crate) fn all(front: &Front, is_launcher: bool) -> Vec<Self> {
        let controls = (!front.actions.is_empty()).then_some(Self::Controls);
        let saves = is_launcher.then_some(Self::Saves);
        controls
            .into_iter()
            .chain([Self::Accessibility, Self::Audio, Self::Display])
            .chain(saves)
            .collect()
    }

    pub(crate) fn title(self) -> Msg {
        match self {
            Self::Controls => Msg("settings-controls"),
            Self::Accessibility => Msg("settings-accessibility"),
            Self::Audio => Msg("settings-audio"),
            Self::Display => Msg("settings-display"),
            Self::Saves => Msg("settings-saves"),
        }
    }
}

pub(crate) struct SettingsMenu {
    tabs: Vec<Tab>,
    pub tab: Tab,
    controls: Controls,
    /// The shell's settings and the game's own, as the menu found them.
    before: Option<(Settings, Value)>,
}

impl SettingsMenu {
    pub fn new(tabs: Vec<Tab>, tab: Option<Tab>) -> Self {
        Self { tab: tab.unwrap_or(tabs[0]), tabs, controls: Controls::default(), before: None }
    }

    pub fn show(&mut self, cx: &mut Cx, under: Under<'_>) -> Reply {
        if self.controls.is_asking() {
            self.controls.ask(cx, under.front);
            return Reply::Stay;
        }
        self.before.get_or_insert_with(|| (cx.settings.clone(), under.view.own_settings()));
        cx.gui.menu("settings", self.tab.title().0);
        let row = cx.gui.row_height();
        let narrow = cx.gui.screen().width() < 700.0;
        let height = Gui::list_height(if narrow { 11 } else { 8 }, row) + 12.0;
        let (body, leave) = cx.sheet(Msg("menu-settings"), height);

        let (columns, tab_height) = (if narrow { 2 } else { self.tabs.len() }, row.min(48.0) - 4.0);
        let mut top = body.top() + 4.0;
        for tabs in self.tabs.chunks(columns) {
            let line = Rect::from_x_y_ranges(body.x_range(), top..=top + tab_height)
                .shrink2(vec2(6.0, 0.0));
            for (tab, rect) in tabs.iter().zip(split(line, columns, 10.0)) {
                let label = cx.text.get(tab.title());
                if cx.gui.button(
                    tab.title().0,
                    rect,
                    Button::new(&label).size(16.0).bright(*tab == self.tab),
                ) {
                    self.tab = *tab;
                }
            }
            top += tab_height + 8.0;
        }

        let mut list = cx.gui.begin_list(body.with_min_y(top));
        // Controls are a long table, under which a game's own rows would not be found.
        if self.tab == Tab::Controls {
            under.view.settings(self.tab, cx, &mut list);
        }
        match self.tab {
            Tab::Controls => self.controls.show(cx, &mut list, under.front),
            Tab::Accessibility => accessibility(cx, &mut list),
            Tab::Audio => audio(cx, &mut list),
            Tab::Display => display(cx, &mut list),
            Tab::Saves => transfer::show(cx, &mut list, under.collection),
        }
        if self.tab != Tab::Controls {
            under.view.settings(self.tab, cx, &mut list);
        }
        self.undo(cx, &mut list, under);
        cx.gui.end_list(list);
        if leave { Reply::Close } else { Reply::Stay }
    }

    /// The language and the window have ways back of their own, and stay as they are.
    fn undo(&mut self, cx: &mut Cx, list: &mut List, Under { view, front, .. }: Under<'_>) {
        let Some((settings, own)) = &self.before else { return };
        let undone = |now: &Settings| Settings {
            language: now.language.clone(),
            fullscreen: now.fullscreen,
            letters: now.letters.clone(),
            ..settings.clone()
        };
        let label = cx.text.get(Msg("settings-undo"));
        if (undone(&cx.settings) != cx.settings || view.own_settings() != *own)
            && cx.gui.button(
                "undo",
                list.row(cx.gui.row_height()),
                Button::new(&label).icon(Icon::Restart),
            )
        {
            cx.change_settings(|now| *now = undone(now));
            cx.load_bindings(front);
            view.restore_settings(own.clone(), cx);
        }
    }
}

impl Cx {
    /// A row of the settings that is on or off. Returns whether it was flipped.
    pub fn switch_row(&mut self, list: &mut List, label: Msg, on: bool) -> bool {
        let row = list.row(self.gui.row_height());
        self.gui.switch(label.0, row, &self.text.get(label), on)
    }

    /// A row of the settings with a value in per cent. Returns the new one if it changed.
    pub fn percent_row(
        &mut self,
        list: &mut List,
        label: Msg,
        value: u8,
        range: RangeInclusive<u8>,
    ) -> Option<u8> {
        let shown = self.text.with(Msg("settings-percent"), [("value", value.into())]);
        let row = list.row(self.gui.slider_height(list.width()));
        self.gui.slider(label.0, row, [&self.text.get(label), &shown], value, range)
    }
}

fn setting(cx: &mut Cx, list: &mut List, label: Msg, field: fn(&mut Settings) -> &mut bool) {
    let on = *field(&mut cx.settings);
    if cx.switch_row(list, label, on) {
        cx.change_settings(|settings| *field(settings) = !on);
    }
}

fn percent(
    cx: &mut Cx,
    list: &mut List,
    label: Msg,
    range: RangeInclusive<u8>,
    field: fn(&mut Settings) -> &mut u8,
) {
    let value = *field(&mut cx.settings);
    if let Some(value) = cx.percent_row(list, label, value, range) {
        cx.change_settings(|settings| *field(settings) = value);
    }
}

fn accessibility(cx: &mut Cx, list: &mut List) {
    percent(cx, list, Msg("settings-text-size"), Settings::TEXT_SIZES, |it| &mut it.text_size);
    setting(cx, list, Msg("settings-reduced-motion"), |it| &mut it.reduced_motion);
    setting(cx, list, Msg("settings-colour-blind"), |it| &mut it.colour_blind);
}

fn audio(cx: &mut Cx, list: &mut List) {
    percent(cx, list, Msg("settings-master-volume"), Settings::VOLUMES, |it| &mut it.master_volume);
    percent(cx, list, Msg("settings-music-volume"), Settings::VOLUMES, |it| &mut it.music_volume);
    percent(cx, list, Msg("settings-effects-volume"), Settings::VOLUMES, |it| {
        &mut it.effects_volume
    });
}

fn display(cx: &mut Cx, list: &mut List) {
    let fullscreen = cx.host.is_fullscreen(cx.gui.ctx());
    if cx.switch_row(list, Msg("settings-fullscreen"), fullscreen) {
        cx.toggle_fullscreen();
    }
    setting(cx, list, Msg("settings-on-screen-controls"), |it| &mut it.on_screen_controls);
    let label =
        cx.text.with(Msg("settings-language"), [("name", cx.text.language().name().into())]);
    if cx.gui.button(
        "language",
        list.row(cx.gui.row_height()),
        Button::new(&label).icon(Icon::Globe),
    ) {
        cx.request(Request::Languages);
    }
}
