//! The encyclopedia: every tower, hero, spell, enemy and rule, each with its sheet.

use bastion_rules::Boost;
use bastion_rules::content::{Armour, Army, Camp, DamageType};
use egui::{Rect, Vec2, vec2};
use quintette_shell::gui::{Cut, Text};
use quintette_shell::{Cx, Msg};

use crate::art::Frames;
use crate::facts::{Build, Facts};
use crate::look::{self, GAP, GOLD, Sizes};
use crate::sheet::Sheet;
use crate::view::Kit;
use crate::words;

const COLUMNS: usize = 5;
const ROWS: usize = 5;

pub struct Book {
    /// The camps, then the two armies, then the rules.
    pub tab: usize,
    pub entry: usize,
    /// The sheets of one tab in one language.
    written: Option<((usize, &'static str), Vec<Sheet>)>,
}

fn camp_sheets(facts: Facts<'_>, camp: &Camp) -> Vec<Sheet> {
    let mut sheets = Vec::new();
    for (kind, tower) in (0..).zip(&camp.towers) {
        for (level, arms) in (1..).zip(tower.levels.into_iter().chain(tower.specialisations)) {
            let mut sheet = facts.tower(
                Build { camp, kind, level: u8::min(level, 4), arms },
                Boost::NONE,
                None,
            );
            sheet.rows.insert(
                0,
                facts.row("coin", Msg("bastion-cost"), facts.realm[arms].cost.to_string()),
            );
            sheets.push(sheet);
        }
    }
    let economy = facts.named("economy", &camp.id, facts.atlas.icon("coin"));
    let economy = Sheet { subtitle: facts.text.get(Msg("bastion-economy")), ..economy };
    sheets.extend([
        facts.hero(camp, 1, 1.0),
        facts.spell(camp, false),
        facts.spell(camp, true),
        economy,
    ]);
    sheets
}

fn rule_sheets(facts: Facts<'_>) -> Vec<Sheet> {
    let named =
        |kind: &str, id: &str| facts.named(kind, id, facts.atlas.icon(&format!("{kind}-{id}")));
    let types = DamageType::ALL.map(|it| Sheet {
        matchups: Some(facts.against_armours(it, true)),
        ..named("damage", it.id())
    });
    let armours = Armour::ALL
        .map(|it| Sheet { matchups: Some(facts.damage_taken(it)), ..named("armour", it.id()) });
    let stealth = Sheet {
        picture: Some(facts.atlas.icon("stealth")),
        title: facts.text.get(Msg("bastion-stealthy")),
        about: facts.text.get(Msg("bastion-stealthy-about")),
        ..Sheet::default()
    };
    let effects = words::effects().map(|it| Sheet {
        footer: it.diminishes().then(|| (facts.text.get(Msg("bastion-diminishes")), look::SOFT)),
        ..facts.named("effect", it.id(), facts.effect_picture(it))
    });
    types.into_iter().chain(armours).chain([stealth]).chain(effects).collect()
}

fn sheets(facts: Facts<'_>, tab: usize) -> Vec<Sheet> {
    let army = |army: Army| {
        let units = facts.realm.units.iter().filter(|unit| unit.army == army);
        units.map(|unit| facts.enemy(unit, 1.0)).collect()
    };
    match tab.checked_sub(facts.realm.camps.len()) {
        None => camp_sheets(facts, &facts.realm.camps[tab]),
        Some(0) => army(Army::Horde),
        Some(1) => army(Army::Alliance),
        Some(_) => rule_sheets(facts),
    }
}

fn tabs(Facts { realm, text, atlas }: Facts<'_>) -> Vec<(Frames, String)> {
    let camp =
        |it: &Camp| (atlas.icon(&format!("camp-{}", it.id)), words::name(text, "camp", &it.id));
    let others = [
        (atlas.get("unit", "grunt"), text.get(Msg("bastion-horde"))),
        (atlas.get("unit", "shield-dwarf"), text.get(Msg("bastion-alliance"))),
        (atlas.icon("book"), text.get(Msg("bastion-rules"))),
    ];
    realm.camps.iter().map(camp).chain(others).collect()
}

impl Book {
    /// Open at `camp`, if there is one.
    pub fn new(cx: &mut Cx, kit: &Kit, camp: Option<&str>) -> Self {
        cx.gui.focus_on("book", "entry-0");
        let tab = kit.realm.camps.iter().position(|it| Some(&*it.id) == camp).unwrap_or(0);
        Self { tab, entry: 0, written: None }
    }

    /// Returns whether the player closes it.
    pub fn show(&mut self, cx: &mut Cx, kit: &Kit) -> bool {
        cx.gui.menu("book", "entry-0");
        cx.gui.veil(1.05);
        let mut room = super::page(cx);
        let (mut header, back) = super::header(cx, &mut room);
        // Leaving with Escape must not also pause the battle underneath.
        let back = cx.input.take_back() || back;
        let (sizes, gui, atlas) = (Sizes::of(&cx.gui), &mut cx.gui, &kit.atlas);
        let facts = Facts { realm: &kit.realm, text: &cx.text, atlas };
        let tabs = tabs(facts);
        header.min.x += 2.0 * GAP;
        for (index, (icon, name)) in tabs.iter().enumerate() {
            let (rect, widget) = (header.cut_left(sizes.button, GAP), format!("tab-{index}"));
            if look::picture_button(gui, (atlas, *icon), [&widget, name], rect, index == self.tab).0
            {
                (self.tab, self.entry) = (index, 0);
            }
        }
        gui.text(header, Text::new(&tabs[self.tab].1, sizes.heading).heavy().fixed().colour(GOLD));

        let wanted = (self.tab, cx.text.language().code());
        self.written.take_if(|(key, _)| *key != wanted);
        let (_, sheets) = self.written.get_or_insert_with(|| {
            (wanted, self::sheets(facts, self.tab).into_iter().map(Sheet::spelled_out).collect())
        });
        // Edited content may have more entries than the usual grid holds.
        let columns =
            COLUMNS.max(sheets.len().isqrt() + usize::from(sheets.len() > COLUMNS * ROWS));
        let pitch = ((room.height() + GAP) / columns as f32).min(100.0);
        let grid = room.cut_left(pitch * columns as f32, GAP);
        for (index, sheet) in sheets.iter().enumerate() {
            let corner =
                grid.min + vec2((index % columns) as f32, (index / columns) as f32) * pitch;
            let (rect, widget) =
                (Rect::from_min_size(corner, Vec2::splat(pitch - GAP)), format!("entry-{index}"));
            let picture = sheet.picture.unwrap_or_default();
            let side = if picture.size.x > 24.0 && picture.rest == 0 { 36.0 } else { 22.0 };
            let picture = (atlas, picture.among(side, side));
            if look::picture_button(
                gui,
                picture,
                [&widget, &sheet.title],
                rect,
                index == self.entry,
            )
            .1
            {
                self.entry = index;
            }
        }
        gui.plain_panel(room);
        if let Some(sheet) = sheets.get(self.entry) {
            let rest = sheet.draw(gui, atlas, room.shrink(16.0));
            let alive = sheet
                .picture
                .filter(|it| it.count >= 4 && rest.height() >= 70.0 && self.tab + 1 < tabs.len());
            alive.into_iter().for_each(|sprite| look::showcase(gui, atlas, sprite, rest));
        }
        back
    }
}
