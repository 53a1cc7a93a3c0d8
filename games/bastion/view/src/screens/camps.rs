//! Choosing a camp.

use bastion_rules::Point;
use bastion_rules::content::{Army, Camp};
use egui::{Rect, Stroke, vec2};
use quintette_shell::gui::{Button, Cut, Icon, Text, split};

use quintette_shell::{Cx, Msg};

use crate::art::{Batch, Camera};
use crate::facts::{Build, Facts};
use crate::look::{self, GAP, GOLD, Sizes};
use crate::sheet::Sheet;
use crate::steering::Steered;
use crate::view::{Kit, Next};
use crate::words;

#[derive(Default)]
pub struct Camps {
    shown: usize,
    steered: Steered,
}

impl Camps {
    pub fn show(&mut self, cx: &mut Cx, kit: &Kit) -> Option<Next> {
        let (camps, sizes) = (&kit.realm.camps, Sizes::of(&cx.gui));
        cx.gui.menu("camps", &camps[self.shown].id);
        cx.gui.veil(0.7);
        self.steered.follow(cx);
        let mut room = super::page(cx);
        let (header, back) = super::header(cx, &mut room);
        let title = cx.text.get(Msg("bastion-choose-camp"));
        let heading = Text::new(&title, sizes.heading).heavy().fixed().shadowed();
        cx.gui.text(header.with_max_x(header.right() - sizes.button), heading);

        let (mut chosen, height) = (false, room.height() * 0.48);
        for (index, card) in split(room.cut_top(height, GAP), camps.len(), GAP + 2.0).enumerate() {
            let name = words::name(&cx.text, "camp", &camps[index].id);
            let touched = cx.gui.area(&camps[index].id, card, &name);
            // A first click only shows the camp, so a pointer can cross the others on its way.

            chosen |= touched.chosen && self.shown == index;
            if touched.chosen || (touched.focused && self.steered.0) {
                self.shown = index;
            }
            portrait(cx, kit, &camps[index], card, self.shown == index);
            if touched.focused {
                cx.gui.focus_ring(card, 0.0);
            }
        }
        chosen |= details(cx, kit, &camps[self.shown], room);
        let campaign = chosen.then(|| Next::Campaign(camps[self.shown].id.clone(), None));
        campaign.or(back.then_some(Next::Title))
    }
}

fn portrait(cx: &mut Cx, kit: &Kit, camp: &Camp, card: Rect, shown: bool) {
    let (sizes, gui, atlas) = (Sizes::of(&cx.gui), &mut cx.gui, &kit.atlas);
    gui.panel(
        card,
        look::THEME.panel,
        Stroke::new(2.0, if shown { GOLD } else { look::THEME.edge }),
    );
    let mut room = card.shrink(5.0);
    let label = room.cut_bottom(sizes.text * 2.5, GAP);
    let (vista, painter) = (atlas.get("vista", &camp.id), gui.painter().with_clip_rect(room));
    let scale = (room.size() / vista.size).max_elem();
    let lost = vista.size * scale - room.size();
    let camera = Camera { origin: room.min - lost * vec2(0.5, 0.8), scale };
    let mut batch = Batch::new(atlas, &painter, camera);
    let tint = egui::Color32::from_gray(if shown { 255 } else { 170 });
    batch.tinted(vista, 0, Point::default(), false, tint);
    let (hero, beat) =
        (atlas.get("unit", &kit.realm[camp.hero].look), gui.time() * gui.motion() * 6.0);
    let frame = if shown { beat as usize % 4 } else { hero.rest };
    batch.tinted(hero, frame, Point::new(18.0, vista.size.y - 10.0), false, tint);
    batch.paint(&painter);

    let name = words::name(&cx.text, "camp", &camp.id);
    gui.text(
        label.translate(vec2(0.0, -3.0)),
        Text::new(&name, sizes.text).heavy().fixed().tight().colour(if shown {
            GOLD
        } else {
            look::CREAM
        }),
    );
    let stars = kit.progress.total_stars(Some(&camp.id));
    if stars > 0 {
        let badge = Rect::from_min_size(room.min, vec2(sizes.text * 3.8, sizes.text * 1.5));
        gui.painter().rect_filled(badge, 0.0, look::INK.gamma_multiply(0.85));
        let count = stars.to_string();
        look::labelled(
            gui,
            (atlas, atlas.icon("star")),
            badge,
            Text::new(&count, sizes.text).heavy().fixed(),
        );
    }
}

/// Returns whether the camp is chosen.
fn details(cx: &mut Cx, kit: &Kit, camp: &Camp, room: Rect) -> bool {
    let (sizes, gui, atlas) = (Sizes::of(&cx.gui), &mut cx.gui, &kit.atlas);
    let facts = Facts { realm: &kit.realm, text: &cx.text, atlas };
    gui.plain_panel(room);
    let mut room = room.shrink(11.0);
    let width = room.width() * 0.27;
    let mut side = room.cut_right(width, GAP);
    let foe = match camp.enemy {
        Army::Horde => Msg("bastion-against-horde"),
        Army::Alliance => Msg("bastion-against-alliance"),
    };
    let camp_sheet = facts.named("camp", &camp.id, atlas.icon(&format!("camp-{}", camp.id)));
    let economy = facts.named("economy", &camp.id, atlas.icon("coin"));
    let sheets = [
        Sheet { subtitle: cx.text.get(foe), ..camp_sheet },
        Sheet { subtitle: cx.text.get(Msg("bastion-economy")), ..economy },
    ];
    let brief =
        |sheet: Sheet| Sheet { about: String::new(), rows: Vec::new(), matchups: None, ..sheet };
    let hero = Sheet { subtitle: cx.text.get(Msg("bastion-hero")), ..facts.hero(camp, 1, 1.0) };
    let extras = [brief(hero), brief(facts.spell(camp, true))];
    // Only a large screen has room for the hero and the power as well.
    if room.height() > sizes.text * 11.0 {
        let strip = room.cut_bottom(sizes.text * 3.4, GAP);
        for (sheet, cell) in extras.iter().zip(split(strip, 2, 3.0 * GAP)) {
            sheet.draw(gui, atlas, cell);
        }
    }
    for (sheet, column) in sheets.iter().zip(split(room, 2, 3.0 * GAP)) {
        sheet.draw(gui, atlas, column);
    }
    let button = side.cut_bottom(sizes.button, GAP);
    for ((kind, tower), cell) in (0..).zip(&camp.towers).zip(split(side, camp.towers.len(), 0.0)) {
        let build = Build { camp, kind, level: 3, arms: tower.levels[2] };
        atlas.show(gui.painter(), build.picture(&kit.realm, atlas).among(28.0, 40.0), cell);
    }
    let label = cx.text.get(Msg("bastion-choose"));
    gui.button("choose", button, Button::new(&label).icon(Icon::Play).bright(true).size(sizes.text))
}
