//! Choosing a map and a mode, on the map of the realm.

use bastion_rules::content::Camp;
use bastion_rules::{HEIGHT, Mode, Point, Setup, WIDTH};
use egui::{Color32, Rect, Vec2, vec2};
use quintette_shell::gui::{Cut, Gui, Icon, Text, split};

use quintette_shell::{Cx, Msg};

use crate::art::{Atlas, Camera, STOPS};
use crate::look::{self, GAP, GOLD, Sizes};
use crate::sheet::Sheet;
use crate::steering::Steered;
use crate::view::{Kit, Next};
use crate::{sounds, words};

pub struct Campaign {
    camp: usize,
    /// Counted from 1.
    map: u8,
    steered: Steered,
}

pub fn mode_name(mode: Mode) -> Msg {
    match mode {
        Mode::Normal => Msg("bastion-normal"),
        Mode::Hard => Msg("bastion-hard"),
        Mode::Endless => Msg("bastion-endless"),
    }
}

/// As wide as the screen, unless that would push the stops under the panels.
fn camera(screen: Rect) -> Camera {
    Camera::centred(screen, (screen.width() / WIDTH).min(screen.height() / HEIGHT * 1.25))
}

impl Campaign {
    pub fn new(cx: &mut Cx, kit: &Kit, camp: &str, map: Option<u8>) -> Self {
        let count = kit.realm.maps.len() as u8;
        let furthest = (1..=count).rfind(|map| kit.progress.is_open(camp, *map, Mode::Normal));
        let map = map.or(furthest).unwrap_or(1).clamp(1, count);
        let unfinished = kit.progress.unfinished(camp, map).is_some();
        cx.gui.focus_on("campaign", if unfinished { "continue" } else { "normal" });
        let camp = kit.realm.camps.iter().position(|it| it.id == camp).unwrap_or(0);
        Self { camp, map, steered: Steered::default() }
    }

    pub fn scenery(gui: &Gui, atlas: &Atlas) {
        let (screen, realm) = (gui.screen(), (atlas.get("vista", "realm"), 0));
        atlas.backdrop(gui.painter(), Camera::covering(screen), realm, Color32::from_gray(50));
        atlas.backdrop(gui.painter(), camera(screen), realm, Color32::WHITE);
    }

    pub fn show(&mut self, cx: &mut Cx, kit: &Kit) -> Option<Next> {
        let (camp, sizes) = (&kit.realm.camps[self.camp], Sizes::of(&cx.gui));
        cx.gui.scattered_menu("campaign", "normal");
        self.steered.follow(cx);
        let mut room = cx.gui.screen().shrink(GAP + 2.0);
        let (mut header, back) = super::header(cx, &mut room);
        let total = 6 * kit.realm.maps.len();
        let stars = format!("{}/{total}", kit.progress.total_stars(Some(&camp.id)));
        let name = words::name(&cx.text, "camp", &camp.id);
        for (icon, words, right) in
            [(format!("camp-{}", camp.id), name, false), ("star".to_owned(), stars, true)]
        {
            let text = Text::new(&words, sizes.text).heavy();
            let width = cx.gui.measure(&text, f32::INFINITY).x + 68.0;
            let panel =
                if right { header.cut_right(width, GAP) } else { header.cut_left(width, GAP) };
            cx.gui.plain_panel(panel);
            look::labelled(
                &mut cx.gui,
                (&kit.atlas, kit.atlas.icon(&icon)),
                panel.shrink2(vec2(10.0, 5.0)),
                text,
            );
        }
        (1..=kit.realm.maps.len() as u8).for_each(|map| self.stop(cx, kit, camp, map));
        let panel = room.cut_bottom(sizes.text * 8.0, GAP);
        let panel = panel.shrink2(vec2((panel.width() - 1240.0).max(0.0) / 2.0, 0.0));
        self.details(cx, kit, camp, panel).map(Next::Fight).or(back.then_some(Next::Camps))
    }

    fn stop(&mut self, cx: &mut Cx, kit: &Kit, camp: &Camp, map: u8) {
        let (sizes, atlas) = (Sizes::of(&cx.gui), &kit.atlas);
        let (x, y) = STOPS[usize::from(map - 1)];
        let centre = camera(cx.gui.screen()).to_screen(Point::new(x as f32, y as f32));
        let rect = Rect::from_center_size(centre, Vec2::splat(sizes.button));
        let name = words::name(&cx.text, "map", &kit.realm.maps[usize::from(map - 1)].id);
        let touched = cx.gui.area(&format!("map-{map}"), rect, &name);

        if touched.chosen || (touched.focused && self.steered.0) {
            self.map = map;
        }
        if touched.chosen {
            cx.gui.focus_on("campaign", "normal");
        }
        let gui = &mut cx.gui;
        look::blank_button(gui, rect, self.map == map, (touched.focused, touched.pressed));
        if kit.progress.is_open(&camp.id, map, Mode::Normal) {
            let ink = if self.map == map { look::INK } else { look::CREAM };
            gui.text(
                look::face(rect),
                Text::new(&map.to_string(), sizes.heading).heavy().fixed().colour(ink),
            );
            let above = Rect::from_center_size(
                rect.center_top() - vec2(0.0, sizes.button * 0.27),
                vec2(1.5, 0.5) * sizes.button,
            );
            look::stars(gui, atlas, above, kit.progress.stars(&camp.id, map, Mode::Normal));
        } else {
            atlas.show(gui.painter(), atlas.icon("lock"), look::face(rect));
        }
        if touched.focused {
            gui.focus_ring(rect, 0.0);
        }
    }

    fn details(&self, cx: &mut Cx, kit: &Kit, camp: &Camp, panel: Rect) -> Option<Setup> {
        let (progress, index) = (&kit.progress, usize::from(self.map - 1));
        let (id, unfinished) = (&kit.realm.maps[index].id, progress.unfinished(&camp.id, self.map));
        cx.gui.plain_panel(panel);
        let mut room = panel.shrink2(vec2(14.0, 11.0));
        let count = 3 + usize::from(unfinished.is_some());
        let width = room.width() * 0.157 * count as f32;
        let mut buttons = split(room.cut_right(width, GAP), count, GAP);
        let waves = [("waves", camp.sieges[index].waves.len().into())];
        let is_open = |mode| progress.is_open(&camp.id, self.map, mode);
        let sheet = Sheet {
            title: format!(
                "{} · {}",
                words::name(&cx.text, "map", id),
                cx.text.with(Msg("bastion-waves"), waves)
            ),
            about: if is_open(Mode::Normal) {
                words::about(&cx.text, "map", id)
            } else {
                cx.text.get(Msg("bastion-map-locked"))
            },
            ..Sheet::default()
        };
        sheet.draw(&mut cx.gui, &kit.atlas, room);

        let wave = |cx: &Cx, wave: u16| cx.text.with(Msg("bastion-wave"), [("wave", wave.into())]);
        let mut chosen = None;
        if let Some(setup) = unfinished {
            let note = Note::Words(wave(cx, setup.resume.as_ref()?.wave));
            let button = ("continue", Msg("bastion-continue"), true);
            chosen =
                mode_button(cx, &kit.atlas, button, buttons.next()?, note).then(|| setup.clone());
        }
        for (mode, rect) in Mode::ALL.into_iter().zip(buttons) {
            let note = match (mode, progress.furthest_wave(&camp.id, self.map)) {
                _ if !is_open(mode) => Note::Icon("lock"),
                (Mode::Endless, Some(furthest)) => Note::Words(wave(cx, furthest)),
                (Mode::Endless, None) => Note::Icon("endless"),
                _ => Note::Stars(progress.stars(&camp.id, self.map, mode)),
            };
            let bright = mode == Mode::Normal && is_open(mode) && unfinished.is_none();
            if !mode_button(cx, &kit.atlas, (mode.id(), mode_name(mode), bright), rect, note) {
                continue;
            }
            if is_open(mode) {
                chosen = Some(Setup::new(&camp.id, self.map, mode));
            } else {
                cx.audio.play(&sounds::REFUSED);
                let why = if is_open(Mode::Normal) {
                    Msg("bastion-mode-locked")
                } else {
                    Msg("bastion-map-locked")
                };
                cx.notify(cx.text.get(why));
            }
        }
        chosen
    }
}

/// What stands under the name of a mode.
enum Note {
    Stars(u8),
    Icon(&'static str),
    Words(String),
}

fn mode_button(
    cx: &mut Cx,
    atlas: &Atlas,
    (name, label, bright): (&str, Msg, bool),
    rect: Rect,
    note: Note,
) -> bool {
    let (sizes, gui, label) = (Sizes::of(&cx.gui), &mut cx.gui, cx.text.get(label));
    let touched = gui.area(name, rect, &label);
    look::blank_button(gui, rect, bright, (touched.focused, touched.pressed));
    let (mut top, bottom) = rect.shrink2(vec2(6.0, 9.0)).split_top_bottom_at_fraction(0.52);
    let ink = if bright { look::INK } else { look::CREAM };
    let text = Text::new(&label, sizes.text).heavy().colour(ink);
    let spare = top.width() - gui.measure(&text, f32::INFINITY).x;
    if bright && spare > 22.0 {
        top = top.shrink2(vec2((spare - 22.0) / 2.0 - 0.5, 0.0));
        gui.icon(Icon::Play, top.cut_left(18.0, 2.0).center(), 0.8, ink);
    }
    gui.text(top, text);
    match note {
        Note::Stars(stars) => look::stars(gui, atlas, bottom, stars),
        Note::Icon(icon) => atlas.show(gui.painter(), atlas.icon(icon), bottom),
        Note::Words(words) => {
            gui.text(bottom, Text::new(&words, sizes.text).colour(if bright { ink } else { GOLD }));
        }
    }
    if touched.focused {
        gui.focus_ring(rect, 0.0);
    }
    touched.chosen
}
