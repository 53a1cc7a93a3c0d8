//! What stands over and under the map: the regions, and Octet with the choice in hand.

use egui::{Align2, Rect, vec2};
use memoforge_rules::travel::{Leads, Sign, Travel};
use memoforge_rules::{Adventure, Place};
use quintette_shell::gui::{Button, Cut, Icon, Text, split};
use quintette_shell::{Cx, Msg, Request};

use super::{Map, Mode, Story};
use crate::art::glyphs::{self, Glyph};
use crate::art::mascot::Mood;
use crate::art::medals;
use crate::art::palette::*;
use crate::look::{self, GAP, Light, is_roomy, key_side, tool};
use crate::view::Next;
use crate::{code, words};

impl Map {
    pub(super) fn header(
        &mut self,
        adventure: &Adventure,
        cx: &mut Cx,
        mut rect: Rect,
    ) -> Option<Next> {
        let (key, upright) = (key_side(&cx.gui) + 6.0, rect.width() < 600.0);
        let mut tools =
            if upright { rect.cut_top(key - 4.0, GAP) } else { rect.cut_right(key + 220.0, GAP) };
        let (menu, sandbox) =
            (tools.cut_right(key, GAP), tools.cut_right(if upright { 200.0 } else { 134.0 }, GAP));
        let is_free = matches!(self.mode, Mode::Browsing | Mode::Linking(..));
        for (index, tab) in split(rect, adventure.regions.len(), GAP).enumerate() {
            let is_open =
                adventure.rooms_of(index).next().is_some_and(|it| self.is_open(adventure, it.0));
            let name = cx.text.get(words::region(adventure.regions[index].scenery)[0]);
            let light = if is_open { Light::on(index == self.region) } else { Light::Dim };
            let (chosen, ink) =
                look::key(&mut cx.gui, &format!("region-{index}"), tab, &name, light);
            let mut room = tab.shrink2(vec2(5.0, 2.0));
            if is_open {
                let (from, to) =
                    (room.left_bottom() + vec2(3.0, -3.0), room.right_bottom() - vec2(3.0, 3.0));
                cx.gui.pen().line(from, to, 3.0, NIGHT.gamma_multiply(0.4));
                cx.gui.pen().line(
                    from,
                    from.lerp(to, self.share_mended(adventure, index)),
                    3.0,
                    ink,
                );
            } else if room.width() > 110.0 {
                glyphs::draw(
                    &cx.gui.pen().at(room.cut_left(16.0, GAP).center()).scaled(0.7),
                    Glyph::Padlock,
                    ink,
                );
            }
            let text = Text::new(&name, if is_roomy(&cx.gui) { 16.0 } else { 13.0 })
                .heavy()
                .fixed()
                .tight();
            cx.gui.text(
                room.with_max_y(room.bottom() - 4.0),
                text.colour(if is_open { ink } else { LINE.gamma_multiply(0.7) }),
            );
            if chosen && is_free && index != self.region {
                self.visit(adventure, index, cx);
            }
        }
        medals::draw(
            &cx.gui.pen().at(tools.cut_left(26.0, GAP).center()).scaled(0.5),
            0,
            true,
            0.0,
        );
        cx.gui.text(
            tools,
            Text::new(&self.progress.medal_count().to_string(), 17.0).heavy().fixed().left(),
        );
        let leaves =
            tool(cx, "sandbox", sandbox, Glyph::Flask, Msg("memoforge-sandbox"), Light::Plain);
        if tool(cx, "menu", menu, Icon::Gear, Msg("memoforge-menu"), Light::Plain) {
            cx.request(Request::Pause);
        }
        leaves.then_some(Next::Desk(Place::Sandbox, None))
    }

    fn question(
        &self,
        adventure: &Adventure,
        cx: &Cx,
        room: usize,
        astray: Option<&Sign>,
    ) -> String {
        let travel = adventure.regions[self.region].travel;
        let by_name = adventure.signs(room).iter().any(|it| it.code.starts_with('&'));
        let message = match (astray.map(|it| it.leads), travel) {
            (Some(Leads::Null), _) => Msg("memoforge-astray-null"),
            (Some(Leads::Wild(_)), _) => Msg("memoforge-astray-wild"),
            (Some(Leads::Beyond { .. }), _) => Msg("memoforge-astray-beyond"),
            (Some(Leads::Lot(_)), _) => Msg("memoforge-astray-lot"),
            (_, Travel::Address) if by_name => Msg("memoforge-link-name"),
            (_, Travel::Address) if self.progress.links.is_empty() => Msg("memoforge-link-address"),
            (_, Travel::Address) => Msg("memoforge-link-again"),
            (_, Travel::Offset) => Msg("memoforge-link-offset"),
            (_, Travel::Table) => Msg("memoforge-link-table"),
            (_, Travel::Next) => Msg("memoforge-link-next"),
        };
        let reached = if let Some(Leads::Lot(lot)) = astray.map(|it| it.leads) {
            lot
        } else {
            adventure.rooms[self.here].lot
        };
        let values = [
            ("number", adventure.number(room).into()),
            ("code", astray.map_or("", |it| &it.code).into()),
            ("plate", travel.plate(reached).into()),
        ];
        let aside = (adventure.rooms[room].branch && astray.is_none())
            .then(|| cx.text.get(Msg("memoforge-link-side")));
        Vec::from_iter(aside.into_iter().chain([cx.text.with(message, values)])).join(" ")
    }

    fn signs(
        &mut self,
        adventure: &Adventure,
        cx: &mut Cx,
        rect: Rect,
        room: usize,
        chosen: Option<&Sign>,
    ) {
        let (upper, lower) = rect.split_top_bottom_at_fraction(0.5);
        let places =
            [upper, lower].into_iter().flat_map(|row| split(row.shrink2(vec2(0.0, 1.0)), 2, 3.0));
        for (index, (sign, place)) in adventure.signs(room).into_iter().zip(places).enumerate() {
            let line = format!("here = {};", sign.code);
            let light = if chosen == Some(&sign) {
                Light::on(matches!(self.mode, Mode::Following(..)))
            } else {
                Light::Plain
            };
            let (pressed, ink) =
                look::key(&mut cx.gui, &format!("sign-{index}"), place, &line, light);
            let (size, lift) = (
                code::fitting(&line, 15.0, place.width() - 10.0),
                vec2(0.0, 8.0 * f32::from(sign.holds.is_some())),
            );
            code::write(
                cx.gui.painter(),
                place.center() - lift,
                Align2::CENTER_CENTER,
                &line,
                size,
                ink,
            );
            if let Some(holds) = &sign.holds {
                let holds =
                    cx.text.with(Msg("memoforge-key-holds"), [("address", holds.as_str().into())]);
                code::write(
                    cx.gui.painter(),
                    place.center() + lift,
                    Align2::CENTER_CENTER,
                    &holds,
                    12.0,
                    if light == Light::Bright { INK } else { POINTER },
                );
            }
            if pressed && matches!(self.mode, Mode::Linking(..)) {
                self.follow(adventure, room, sign);
            }
        }
    }

    fn about_room(&self, adventure: &Adventure, cx: &mut Cx, mut rect: Rect) {
        let (room, roomy) = (&adventure.rooms[self.shown], is_roomy(&cx.gui));
        cx.gui.plain_panel(rect);
        rect = rect.shrink2(vec2(12.0, 5.0));
        let shelf = if rect.width() < 600.0 {
            rect.cut_bottom(96.0, GAP)
        } else {
            rect.cut_right(if roomy { 380.0 } else { 320.0 }, GAP)
        };
        let kind = match (room.repair, room.bench.constraints.is_some(), room.branch) {
            (true, ..) => "repair",
            (_, true, _) => "challenge",
            (.., true) => "branch",
            _ => "path",
        };
        let values = [
            ("number", adventure.number(self.shown).into()),
            ("title", words::title(&cx.text, room).into()),
            ("kind", kind.into()),
        ];
        let title = cx.text.with(Msg("memoforge-room-heading"), values);
        let mut heading = rect.cut_top(if roomy { 28.0 } else { 19.0 }, GAP);
        if let Some(glyph) = super::scenery::badge(room) {
            glyphs::draw(&cx.gui.pen().at(heading.cut_left(20.0, GAP).center()), glyph, CREAM);
        }
        cx.gui.text(
            heading,
            Text::new(&title, if roomy { 20.0 } else { 15.0 }).heavy().fixed().left().colour(AMBER),
        );
        let goal = match room.after.filter(|_| !self.is_open(adventure, self.shown)) {
            Some(before) => cx.text.with(
                Msg("memoforge-locked"),
                [("title", words::title(&cx.text, &adventure.rooms[before]).into())],
            ),
            None => words::goal(&cx.text, room),
        };
        cx.gui.text(
            rect.with_min_y(rect.top() - GAP),
            Text::new(&goal, if roomy { 15.0 } else { 12.5 }).left().with_code(POINTER),
        );
        let best = self.progress.rooms.get(&room.id).and_then(|it| it.best);
        for (index, (mut place, won)) in
            split(shelf, 4, 2.0).zip(self.progress.medals(&room.id)).enumerate()
        {
            let words = place.cut_bottom(30.0, GAP);
            medals::draw(
                &cx.gui
                    .pen()
                    .at(place.center() + vec2(0.0, 3.0))
                    .scaled((place.height() / 54.0).min(1.1)),
                index,
                won,
                cx.gui.time() * cx.gui.motion(),
            );
            let figures = index
                .checked_sub(1)
                .zip(best)
                .map(|(it, best)| format!("{} / {}", best.each()[it], room.medals.each()[it]));
            let text = format!(
                "{}\n{}",
                cx.text.get(words::MEDALS[index]),
                figures.unwrap_or(" ".to_owned())
            );
            cx.gui.text(
                words,
                Text::new(&text, 12.5).fixed().tight().colour(if won { CHALK } else { LINE }),
            );
        }
    }

    pub(super) fn panel(&mut self, adventure: &Adventure, cx: &mut Cx, mut rect: Rect) {
        let upright = rect.width() < 600.0;
        let mut aside = |width: f32, height: f32| {
            if upright { rect.cut_bottom(height, GAP) } else { rect.cut_right(width, GAP) }
        };
        let (mood, words) = match self.mode.clone() {
            Mode::Browsing | Mode::Entering(_) => return self.about_room(adventure, cx, rect),
            Mode::Telling(story) => {
                let place = aside(170.0, 52.0);
                let place = Rect::from_center_size(place.center(), vec2(place.width(), 52.0));
                if cx.gui.button(
                    "go-on",
                    place,
                    Button::new(&cx.text.get(Msg("memoforge-continue")))
                        .icon(Icon::Play)
                        .bright(true),
                ) {
                    self.finish_story(adventure, story, cx);
                }
                let of = |region: usize| words::region(adventure.regions[region].scenery);
                match story {
                    Story::Opening => (Mood::Talking, cx.text.get(Msg("memoforge-opening"))),
                    Story::Sick(region) => (Mood::Worried, cx.text.get(of(region)[1])),
                    Story::Healed(region) => (Mood::Happy, cx.text.get(of(region)[2])),
                    Story::Ending => (Mood::Happy, cx.text.get(Msg("memoforge-ending"))),
                }
            }
            Mode::Following(room, sign) => {
                self.signs(adventure, cx, aside(440.0, 100.0), room, Some(&sign));
                (
                    Mood::Watching,
                    cx.text.with(Msg("memoforge-following"), [("code", sign.code.into())]),
                )
            }
            Mode::Linking(room, astray) => {
                self.signs(adventure, cx, aside(440.0, 100.0), room, astray.as_ref());
                (
                    if astray.is_some() { Mood::Shocked } else { Mood::Talking },
                    self.question(adventure, cx, room, astray.as_ref()),
                )
            }
        };
        self.speech.show(&mut cx.gui, rect, mood, &words);
    }
}
