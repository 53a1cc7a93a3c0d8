//! Choosing a place for the hero, the power or a rally point.

use bastion_rules::content::Weapon;
use bastion_rules::{HEIGHT, Input, Point, Seen, WIDTH};
use egui::{Pos2, Vec2};
use quintette_shell::input::{Device, Nav};
use quintette_shell::lang::Catalog;
use quintette_shell::{Cx, Msg};

use crate::art::{Atlas, Batch, Camera};
use crate::look::{CREAM, GOLD};
use crate::stage::Reach;
use crate::words;

/// Pixels that a press moves the cursor, and that a held direction does in a second.
const NUDGE: f32 = 8.0;
const GLIDE: f32 = 150.0;
/// Seconds that a direction is held before the cursor glides.
const DELAY: f32 = 0.16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    Hero,
    Power,
    Rally(u8),
}

pub struct Aiming {
    pub errand: Errand,
    pub cursor: Point,
    held: f32,
}

pub fn whole(at: Point) -> [i16; 2] {
    [at.x.round() as i16, at.y.round() as i16]
}

impl Aiming {
    pub fn new(errand: Errand, seen: Seen<'_>) -> Self {
        let visible = seen.enemies().filter(|it| it.can_be_aimed_at());
        let leader = visible.min_by(|a, b| a.remaining.total_cmp(&b.remaining)).map(|it| it.at);
        let cursor = match errand {
            Errand::Hero => None,
            Errand::Power => leader,
            Errand::Rally(slot) => seen.tower(slot).map(|tower| tower.rally),
        };
        Self { errand, cursor: cursor.unwrap_or(seen.hero().post), held: 0.0 }
    }

    pub fn prompt(&self, text: &Catalog, camp: &str) -> String {
        match self.errand {
            Errand::Hero => text.get(Msg("bastion-aim-hero")),
            Errand::Power => words::titled(text, "power", camp, Msg("bastion-aim-power")),
            Errand::Rally(_) => text.get(Msg("bastion-aim-rally")),
        }
    }

    /// Moves the cursor, and returns the input to send once a place is chosen.
    pub fn steer(&mut self, cx: &Cx, click: Option<Pos2>) -> Option<Input> {
        let camera = Camera::within(cx.gui.screen());
        let way = cx.input.held_direction();
        self.held = if way == Vec2::ZERO { 0.0 } else { self.held + cx.dt };
        let mut step = way.normalized() * GLIDE * cx.dt * f32::from(self.held > DELAY);
        for nav in cx.input.nav().iter().filter(|_| self.held <= DELAY + cx.dt) {
            if let Nav::Toward(way) = nav {
                step += *way * NUDGE;
            }
        }
        let moved = cx
            .gui
            .ctx()
            .input(|it| it.pointer.hover_pos().filter(|_| it.pointer.delta() != Vec2::ZERO));
        let cursor = click.or(moved).map_or(self.cursor, |it| camera.to_world(it));
        self.cursor = Point::new(
            (cursor.x + step.x).clamp(0.0, WIDTH),
            (cursor.y + step.y).clamp(0.0, HEIGHT),
        );
        let at = whole(self.cursor);
        (click.is_some() || cx.input.nav().contains(&Nav::Confirm)).then_some(match self.errand {
            Errand::Hero => Input::Hero { at },
            Errand::Power => Input::Power { at },
            Errand::Rally(slot) => Input::Rally { slot, at },
        })
    }

    pub fn draw(&self, cx: &Cx, atlas: &Atlas, seen: Seen<'_>, reaches: &mut Vec<Reach>) {
        let flag = match self.errand {
            Errand::Hero => seen.standing_place(self.cursor),
            Errand::Rally(slot) => {
                let radius = seen.tower(slot).map_or(0.0, |it| seen.realm()[it.arms].range);
                reaches.push(Reach {
                    at: seen.map().slots[usize::from(slot)].at,
                    radius,
                    colour: CREAM,
                });
                seen.rally_point(slot, self.cursor)
            }
            Errand::Power => None,
        };
        // A finger has no cursor until it lands.
        if cx.input.device() == Device::Touch {
            return;
        }
        let painter = cx.gui.painter();
        let mut batch = Batch::new(atlas, painter, Camera::within(cx.gui.screen()));
        let beat = (cx.gui.time() * cx.gui.motion() * 8.0) as usize;
        if self.errand == Errand::Power {
            let power = &seen.realm()[seen.camp().power];
            let radius = if power.weapon == Weapon::Stampede {
                power.splash
            } else {
                power.range + power.splash / 2.0
            };
            reaches.push(Reach { at: self.cursor, radius, colour: GOLD });
        } else if let Some(at) = flag {
            reaches.push(Reach { at, radius: 9.0, colour: GOLD });
            batch.sprite(atlas.get("fx", "flag"), beat, at);
        }
        let refused = flag.is_none() && self.errand != Errand::Power;
        batch.sprite(
            if refused { atlas.icon("cross") } else { atlas.get("fx", "mark") },
            beat,
            self.cursor,
        );
        batch.paint(painter);
    }
}
