//! Victory or defeat: stars, what each tower did, and where to go next.

use bastion_rules::{Mode, Seen, Setup};
use egui::{Rect, Vec2, vec2};
use quintette_shell::fx::ease;
use quintette_shell::gui::{Button, Cut, Text, split};
use quintette_shell::input::Gate;
use quintette_shell::{Cx, Msg};

use crate::art::{Atlas, Frames};
use crate::facts::{Build, Facts};
use crate::look::{self, GAP, GOLD, Sizes};
use crate::sheet::Sheet;
use crate::{sounds, words};

/// How many of the hardest hitters are listed.
const RANKED: usize = 5;
/// Seconds from one star to the next.
const STAR_EVERY: f32 = 0.3;
/// With this much gold left, the advice after a defeat is to spend it.
const HOARD: u32 = 300;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    NextMap,
    Again,
    Watch,
    Leave,
}

#[derive(Default)]
pub struct ResultScreen {
    age: f32,
    gate: Gate,
    /// This victory opened the map's other modes.
    pub is_first: bool,
}

impl ResultScreen {
    pub fn can_go_on(&self) -> bool {
        self.gate.is_open()
    }

    pub fn show(
        &mut self,
        cx: &mut Cx,
        atlas: &Atlas,
        (seen, setup): (Seen<'_>, &Setup),
        watched: bool,
    ) -> Option<Choice> {
        let (won, sizes) = (seen.stars() > 0, Sizes::of(&cx.gui));
        let goes_on =
            won && setup.mode == Mode::Normal && usize::from(setup.map) < seen.realm().maps.len();
        let choices = [
            ("leave", Msg("bastion-to-map"), Choice::Leave, true),
            ("watch", Msg("replay-watch"), Choice::Watch, true),
            ("again", Msg("bastion-again"), Choice::Again, true),
            ("next", Msg("bastion-next-map"), Choice::NextMap, goes_on),
        ];
        let choices = Vec::from_iter(choices.into_iter().filter(|it| it.3));
        let main = if won && !goes_on { choices[0].0 } else { choices[choices.len() - 1].0 };
        if self.age == 0.0 {
            cx.gui.focus_on("result", main);
        }
        cx.gui.menu("result", main);
        let stars_before = (self.age / STAR_EVERY) as u8;
        self.age += cx.dt.max(1e-6);
        let stars = (self.age / STAR_EVERY) as u8;
        if stars > stars_before && stars <= seen.stars() {
            cx.audio.play_with(&sounds::STAR, 1.0, 1.0 + 0.125 * f32::from(stars_before));
        }
        cx.gui.veil(0.75 * ease::out((self.age * 3.0).min(1.0)));

        let screen = cx.gui.screen().shrink(8.0);
        let panel = Rect::from_center_size(
            screen.center(),
            vec2(sizes.text * 50.0, sizes.text * 26.0)
                .clamp(vec2(800.0, 374.0), vec2(980.0, 520.0))
                .min(screen.size()),
        );
        cx.gui.plain_panel(panel);
        let mut room = panel.shrink(14.0);
        let buttons = (!watched).then(|| room.cut_bottom(sizes.button, GAP));
        let title = cx.text.get(if won { Msg("bastion-victory") } else { Msg("bastion-defeat") });
        let ink = if won { GOLD } else { cx.gui.signals().bad };
        cx.gui.text(
            room.cut_top(sizes.heading * 2.0, GAP),
            Text::new(&title, sizes.heading * 1.5).heavy().fixed().shadowed().colour(ink),
        );
        let mut columns = split(room, 2, 4.0 * GAP);
        self.summary(cx, atlas, (seen, setup), columns.next()?);
        ranking(cx, atlas, seen, columns.next()?);

        let (buttons, mut chosen) = (buttons?, None);
        cx.gui.set_opacity(if self.gate.is_open() { 1.0 } else { 0.4 });
        for ((name, label, choice, _), rect) in
            choices.iter().zip(split(buttons, choices.len(), GAP))
        {
            let label = cx.text.get(*label);
            if cx.gui.button(name, rect, Button::new(&label).bright(*name == main).size(sizes.text))
            {
                chosen = Some(*choice);
            }
        }
        cx.gui.set_opacity(1.0);
        let chosen = chosen.or(cx.gui.back().then_some(Choice::Leave));
        let passes = self.gate.pass(chosen.is_some(), cx.dt);
        chosen.filter(|_| passes)
    }

    fn summary(
        &self,
        cx: &mut Cx,
        atlas: &Atlas,
        (seen, setup): (Seen<'_>, &Setup),
        mut room: Rect,
    ) {
        let (laws, facts) =
            (&seen.realm().laws, Facts { realm: seen.realm(), text: &cx.text, atlas });
        if seen.stars() > 0 {
            let side = room.height() * 0.3;
            let strip = room.cut_top(side, GAP);
            for star in 0..3u8 {
                let place = Rect::from_center_size(
                    strip.center() + vec2(side * 1.1 * (f32::from(star) - 1.0), 0.0),
                    Vec2::splat(side),
                );
                let age = self.age - STAR_EVERY * f32::from(star + 1);
                let lit = star < seen.stars() && age >= 0.0;
                let pop = (1.0 - age * 5.0).clamp(0.0, 1.0) * f32::from(lit) * cx.gui.motion();
                atlas.show(
                    cx.gui.painter(),
                    atlas.icon(if lit { "star" } else { "star-empty" }),
                    place.expand(side * 0.4 * pop),
                );
            }
        } else {
            let (ruin, height) = (atlas.get("keep", &seen.camp().id), room.height() * 0.4);
            let flicker = (cx.gui.time() * cx.gui.motion() * 4.0) as usize % 2;
            atlas.put(
                cx.gui.painter(),
                ruin,
                2 + flicker,
                room.cut_top(height, GAP),
                egui::Color32::WHITE,
            );
        }
        let is_last = usize::from(setup.map) == seen.realm().maps.len();
        let about = match seen.stars() {
            0 if setup.mode == Mode::Endless => cx.text.get(Msg("bastion-endless-over")),
            0 if seen.gold() >= HOARD => {
                cx.text.with(Msg("bastion-defeat-gold"), [("gold", seen.gold().into())])
            }
            0 => cx.text.get(Msg("bastion-defeat-advice")),
            _ if is_last => cx.text.get(Msg("bastion-realm-won")),
            _ if self.is_first => cx.text.get(Msg("bastion-unlocked")),
            3 => cx.text.get(Msg("bastion-flawless")),
            _ => cx.text.with(Msg("bastion-three-stars"), [("lives", laws.three_stars.into())]),
        };
        let rows = vec![
            facts.row("heart", Msg("bastion-lives"), format!("{}/{}", seen.lives(), laws.lives)),
            facts.row("wave", Msg("bastion-wave-reached"), seen.wave().to_string()),
            facts.row("damage-physical", Msg("bastion-kills"), seen.kills().to_string()),
        ];
        Sheet { about, rows, ..Sheet::default() }.draw(&mut cx.gui, atlas, room);
    }
}

/// The towers, and the hero, that dealt the most damage.
fn ranking(cx: &mut Cx, atlas: &Atlas, seen: Seen<'_>, mut room: Rect) {
    let (size, realm, camp) = (Sizes::of(&cx.gui).text, seen.realm(), seen.camp());
    let towers = seen.towers().map(|(_, it)| {
        let build = Build { camp, kind: it.kind, level: it.level, arms: it.arms };
        (build.picture(realm, atlas), words::name(&cx.text, "tower", build.id(realm)), it.dealt)
    });
    let hero = (
        atlas.get("unit", &realm[camp.hero].look),
        words::name(&cx.text, "hero", &camp.id),
        seen.hero_damage(),
    );
    let mut ranked: Vec<(Frames, String, f32)> = towers.chain([hero]).collect();
    ranked.sort_by(|a, b| b.2.total_cmp(&a.2));
    let heading = cx.text.get(Msg("bastion-damage-dealt"));
    cx.gui.text(
        room.cut_top(size * 1.5, GAP),
        Text::new(&heading, size).heavy().fixed().left().colour(GOLD),
    );
    let height = (room.height() + GAP) / RANKED as f32 - GAP;
    for (picture, name, dealt) in ranked.iter().take(RANKED) {
        let mut row = room.cut_top(height, GAP);
        atlas.show(cx.gui.painter(), picture.top(28.0), row.cut_left(height, GAP).expand(2.0));
        let bar = row.with_max_x(row.left() + row.width() * dealt / ranked[0].2.max(1.0));
        cx.gui.painter().rect_filled(bar, 0.0, look::THEME.button);
        let mut row = row.shrink2(vec2(GAP, 0.0));
        cx.gui.text(
            row.cut_right(size * 4.6, GAP),
            Text::new(&format!("{dealt:.0}"), size).heavy().fixed().right(),
        );
        cx.gui.text(row, Text::new(name, size).left());
    }
}
