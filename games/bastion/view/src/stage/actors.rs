//! Whatever stands on the battlefield, drawn from the back to the front.

use bastion_rules::content::{Armour, EffectKind, TrickKind};
use bastion_rules::{Enemy, Fighter, Owner, Point, Seen, Tower};
use egui::Color32;
use quintette_shell::gui::Gui;

use super::{ALTITUDE, above};
use crate::art::{Batch, Frames, colour, palette};
use crate::facts::Build;
use crate::look::{self, INK};

/// Ticks that a blow takes to show, and that its victim flashes.
const SWING: u32 = 21;
const FLASH: u32 = 5;
/// How far the keep stands left of the gate, so that all of it is in the world.
const KEEP_SHIFT: f32 = 6.0;

enum Actor<'a> {
    Keep,
    Tower(&'a Tower),
    Enemy(&'a Enemy),
    Fighter(&'a Fighter),
    /// One of a stampede, facing left or not.
    Rider(Frames, bool),
}

/// What every actor is drawn by.
#[derive(Clone, Copy)]
struct Moment<'a> {
    gui: &'a Gui,
    seen: Seen<'a>,
    /// Counts eight times a second.
    beat: usize,
    /// The same for what only idles, which reduced motion stops.
    idle: usize,
}

pub fn draw(batch: &mut Batch<'_>, gui: &Gui, seen: Seen<'_>, blend: f32) {
    let [beat, idle] = [1.0, gui.motion()].map(|pace| (gui.time() * pace * 8.0) as usize);
    let (map, moment) = (seen.map(), Moment { gui, seen, beat, idle });
    let mut actors = vec![(map.gate - Point::new(KEEP_SHIFT, 0.0), Actor::Keep)];
    actors.extend(
        seen.towers().map(|(slot, it)| (map.slots[usize::from(slot)].at, Actor::Tower(it))),
    );
    actors.extend(seen.enemies().map(|it| (it.before.mix(it.at, blend), Actor::Enemy(it))));
    let standing = seen.fighters().iter().filter(|it| it.is_up());
    actors.extend(standing.map(|it| (it.before.mix(it.at, blend), Actor::Fighter(it))));
    for stampede in seen.stampedes() {
        let rider = batch.atlas.get("unit", &seen.realm()[stampede.arms()].look);
        for (behind, lane) in [(0.0, 0.0), (10.0, -7.0), (12.0, 7.0), (24.0, -2.0), (34.0, 5.0)] {
            let (at, forward) =
                map.paths[usize::from(stampede.road)].place(stampede.along + behind, lane);
            actors.push((at, Actor::Rider(rider, forward.x > -0.2)));
        }
    }
    let depth = |(at, actor): &(Point, Actor<'_>)| match actor {
        Actor::Enemy(enemy) if enemy.armour == Armour::Flying => at.y + 1000.0,
        Actor::Keep => at.y - 8.0,
        _ => at.y,
    };
    actors.sort_by_cached_key(|it| (depth(it) * 16.0) as i32);
    let mut bars = Vec::new();
    for (at, actor) in actors {
        match actor {
            Actor::Keep => keep(batch, moment, at),
            Actor::Tower(it) => tower(batch, moment, at, it),
            Actor::Enemy(it) => bars.extend(enemy(batch, moment, at, it)),
            Actor::Fighter(it) => bars.extend(fighter(batch, moment, at, it)),
            Actor::Rider(sprite, left) => {
                shadow(batch, sprite, at);
                batch.tinted(sprite, seen.now() as usize / 3 % 4, at, left, Color32::WHITE);
            }
        }
    }
    for Bar { at, width, share, colour } in bars {
        let corner = at - Point::new(width / 2.0, 0.0);
        batch.block(corner - Point::new(0.5, 0.5), width + 1.0, 3.0, INK);
        batch.block(corner, (width * share).max(0.5), 2.0, colour);
    }
}

/// A health bar, drawn over everyone.
struct Bar {
    at: Point,
    width: f32,
    share: f32,
    colour: Color32,
}

fn shadow(batch: &mut Batch<'_>, sprite: Frames, at: Point) {
    let width = ((sprite.body[1].x - sprite.body[0].x) * 0.7).round();
    batch.block(at - Point::new(width / 2.0, 1.5), width, 3.0, Color32::from_black_alpha(56));
}

impl Moment<'_> {
    fn since(self, tick: Option<u32>, within: u32) -> Option<u32> {
        tick.map(|tick| self.seen.now().saturating_sub(tick)).filter(|age| *age < within)
    }

    /// The frame of a blow that has just been struck: it starts on the strike.
    fn swing(self, struck: Option<u32>) -> Option<usize> {
        self.since(struck, SWING).map(|age| [4, 5, 5, 5, 6, 6, 6][age as usize / 3])
    }

    fn flash(
        self,
        batch: &mut Batch<'_>,
        (sprite, frame): (Frames, usize),
        at: Point,
        left: bool,
        hurt: Option<u32>,
    ) {
        if self.since(hurt, FLASH).is_some() && !self.gui.reduced_motion() {
            (0..2).for_each(|_| {
                batch.tinted(sprite, frame, at, left, Color32::from_rgb_additive(255, 255, 255))
            });
        }
    }
}

fn keep(batch: &mut Batch<'_>, Moment { seen, idle, .. }: Moment<'_>, at: Point) {
    let burning = seen.lives() < seen.realm().laws.two_stars;
    batch.sprite(
        batch.atlas.get("keep", &seen.camp().id),
        2 * usize::from(burning) + idle / 3 % 2,
        at,
    );
}

fn tower(batch: &mut Batch<'_>, moment: Moment<'_>, at: Point, tower: &Tower) {
    let (seen, &Tower { kind, level, arms, .. }) = (moment.seen, tower);
    let sprite = Build { camp: seen.camp(), kind, level, arms }.picture(seen.realm(), batch.atlas);
    if tower.stunned > 0 {
        batch.tinted(sprite, 0, at, false, look::DIMMED);
        return batch.sprite(
            batch.atlas.get("fx", "stun"),
            moment.beat,
            above(at, sprite.height() + 2.0),
        );
    }
    let working = moment.since(tower.worked, 18).map(|age| 2 + age as usize / 9);
    batch.sprite(sprite, working.unwrap_or((moment.idle / 4 + at.x as usize) % 2), at);
}

fn enemy(batch: &mut Batch<'_>, moment: Moment<'_>, ground: Point, enemy: &Enemy) -> Option<Bar> {
    let (atlas, unit) = (batch.atlas, &moment.seen.realm()[enemy.unit]);
    if enemy.underground > 0.0 {
        batch.sprite(atlas.get("fx", "burrow"), moment.beat, above(ground, 2.0));
        return None;
    }
    let (sprite, flies) = (atlas.get("unit", &unit.id), enemy.armour == Armour::Flying);
    let at = above(ground, ALTITUDE * f32::from(flies));
    let stride = if flies {
        moment.seen.now() / 6 + enemy.id
    } else {
        (enemy.along / (2.0 + unit.speed / 14.0)) as u32
    };
    let moving = flies || enemy.before != enemy.at;
    let frame = moment.swing(enemy.struck).unwrap_or(if moving {
        stride as usize % 4
    } else {
        sprite.rest
    });
    let tint = match () {
        () if enemy.has(EffectKind::Slow) => Color32::from_rgb(160, 205, 255),
        () if enemy.has(EffectKind::Haste) => Color32::from_rgb(255, 170, 150),
        () if unit.stealth => Color32::WHITE.gamma_multiply(0.8),
        () => Color32::WHITE,
    };
    shadow(batch, sprite, ground);
    batch.tinted(sprite, frame, at, enemy.faces_left, tint);
    moment.flash(batch, (sprite, frame), at, enemy.faces_left, enemy.hurt);

    let head = sprite.height();
    let signs = [
        (EffectKind::Root, 2.0),
        (EffectKind::Cage, 8.0),
        (EffectKind::Burn, head * 0.45),
        (EffectKind::Stun, head + 1.0),
        (EffectKind::Fear, head + 8.0),
    ];
    // The lesser signs take turns, so that a crowd stays readable.
    let lesser = [EffectKind::Slow, EffectKind::Sunder, EffectKind::Mark];
    let turn = lesser[(moment.beat / 5 + enemy.id as usize) % lesser.len()];
    for (kind, height) in signs.into_iter().chain([(turn, head * 0.4)]).filter(|it| enemy.has(it.0))
    {
        batch.sprite(
            atlas.get("fx", kind.id()),
            moment.beat + enemy.id as usize,
            above(at, height),
        );
    }
    if unit.trick.as_ref().is_some_and(|trick| trick.kind == TrickKind::Shift) {
        batch.sprite(
            atlas.icon(&format!("armour-{}", enemy.armour.id())),
            0,
            above(at, head + 13.0),
        );
    }
    (enemy.health < enemy.full_health).then(|| Bar {
        at: above(at, head + 3.0),
        width: if unit.boss { 26.0 } else { 11.0 },
        share: enemy.health / enemy.full_health,
        colour: moment.gui.signals().bad,
    })
}

fn fighter(batch: &mut Batch<'_>, moment: Moment<'_>, at: Point, fighter: &Fighter) -> Option<Bar> {
    let (arms, share) = (&moment.seen.realm()[fighter.arms], fighter.health / fighter.full_health);
    let is_hero = fighter.owner == Owner::Hero;
    let (sprite, frame, left) = if arms.troop.pace == 0.0 && !is_hero {
        (batch.atlas.get("trap", &arms.look), usize::from(share < 0.5), false)
    } else {
        let sprite = batch.atlas.get("unit", &arms.look);
        let stride = (moment.seen.now() / 6 + fighter.id) as usize % 4;
        let frame = if fighter.before == fighter.at { sprite.rest } else { stride };
        shadow(batch, sprite, at);
        (sprite, moment.swing(fighter.struck).unwrap_or(frame), fighter.faces_left)
    };
    if is_hero {
        for (x, y, width) in [
            (-6.0, -3.0, 12.0),
            (-9.0, -2.0, 3.0),
            (6.0, -2.0, 3.0),
            (-9.0, 1.0, 3.0),
            (6.0, 1.0, 3.0),
            (-6.0, 2.0, 12.0),
        ] {
            batch.block(at + Point::new(x, y), width, 1.0, colour(palette::GOLD[3]));
        }
    }
    batch.tinted(sprite, frame, at, left, Color32::WHITE);
    moment.flash(batch, (sprite, frame), at, left, fighter.hurt);
    (is_hero || share < 1.0).then(|| Bar {
        at: above(at, sprite.height() + 3.0),
        width: if is_hero { 16.0 } else { 11.0 },
        share,
        colour: moment.gui.signals().good,
    })
}
