//! The battlefield on screen.

mod actors;
mod flourishes;
mod reactions;

use bastion_rules::content::{Armour, Weapon};
use bastion_rules::{Point, Seen};
use egui::Color32;
use quintette_shell::Cx;
use quintette_shell::fx::Shake;
use quintette_shell::gui::Gui;

use crate::art::{Atlas, Batch, Camera};
use crate::look;
use crate::view::Kit;
use flourishes::Flourishes;

/// How far above its shadow a flyer is drawn.
const ALTITUDE: f32 = 16.0;
/// How far above the ground a blow lands, and a tower's missile leaves.
const CHEST: f32 = 6.0;
const MUZZLE: f32 = 18.0;

fn above(at: Point, height: f32) -> Point {
    Point::new(at.x, at.y - height)
}

/// A circle that the interface wants on the ground.
#[derive(Clone, Copy)]
pub struct Reach {
    pub at: Point,
    pub radius: f32,
    pub colour: Color32,
}

pub struct Stage {
    ground: Atlas,
    flourishes: Flourishes,
    shake: Shake,
    /// Seconds since a life was lost.
    since_leak: f32,
    /// Drawn in the next frame.
    pub reaches: Vec<Reach>,
}

impl Stage {
    pub fn new(cx: &Cx, kit: &Kit, seen: Seen<'_>) -> Self {
        let ground = Atlas::of_map(cx.gui.ctx(), kit.realm.files(), seen.map());
        let (flourishes, shake, reaches) = Default::default();
        Self { ground, flourishes, shake, since_leak: f32::MAX, reaches }
    }

    /// `seconds` of the player's time have passed, at `speed`.
    pub fn advance(&mut self, seconds: f32, speed: f32) {
        self.flourishes.advance(seconds, speed);
        self.shake.advance(seconds);
        self.since_leak += seconds;
    }

    /// From 1, as a life is lost, down to 0.
    pub fn alarm(&self) -> f32 {
        (1.0 - self.since_leak / 0.6).max(0.0)
    }

    /// `blend` is how far the frame stands between the last two ticks.
    pub fn draw(&mut self, gui: &Gui, atlas: &Atlas, seen: Seen<'_>, blend: f32) {
        let (screen, time) = (gui.screen(), gui.time() * gui.motion());
        let mut camera = Camera::within(screen);
        let ground = (self.ground.get("map", &seen.map().id), (time * 1.6) as usize);
        if camera.rect().area() < screen.area() * 0.99 {
            self.ground.backdrop(
                gui.painter(),
                Camera::covering(screen),
                ground,
                Color32::from_gray(38),
            );
        } else {
            gui.painter().rect_filled(screen, 0.0, look::THEME.backdrop);
        }
        let painter = gui.painter().with_clip_rect(camera.rect());
        camera.origin += self.shake.offset(gui);
        self.ground.backdrop(&painter, camera, ground, Color32::WHITE);

        let mut batch = Batch::new(atlas, &painter, camera);
        marks_on_the_ground(&mut batch, seen, time);
        for Reach { at, radius, colour } in self.reaches.drain(..) {
            batch.disc(at, radius + 1.0, Color32::TRANSPARENT, look::INK.gamma_multiply(0.5));
            batch.disc(at, radius, colour.gamma_multiply(0.16), colour);
        }
        self.flourishes.draw_fallen(&mut batch);
        actors::draw(&mut batch, gui, seen, blend);
        missiles(&mut batch, seen, blend);
        self.flourishes.draw(&mut batch);
        signs(&mut batch, seen, time);
        batch.paint(&painter);
        self.flourishes.write(gui, camera);
    }
}

/// Whatever lies flat: plots, patches, traps, footprints, and the route of the flyers to come.
fn marks_on_the_ground(batch: &mut Batch<'_>, seen: Seen<'_>, time: f32) {
    let (atlas, realm, beat) = (batch.atlas, seen.realm(), (time * 7.0) as usize);
    for (slot, place) in (0..).zip(&seen.map().slots) {
        let state = seen.tower(slot).map(|_| "built").or(seen.rubble(slot).map(|_| "rubble"));
        batch.sprite(atlas.get("slot", state.unwrap_or_default()), 0, place.at);
    }
    for (_, tower) in seen.towers().filter(|(_, it)| realm[it.arms].weapon == Weapon::Trap) {
        batch.sprite(
            atlas.get("trap", &realm[tower.arms].look),
            usize::from(tower.reload > 0),
            tower.rally,
        );
    }
    for patch in seen.patches() {
        let Some(stats) = &realm[patch.arms()].patch else { continue };
        let tuft = atlas.get("fx", &format!("patch-{}", stats.look));
        let tint = Color32::WHITE.gamma_multiply((patch.ticks as f32 / 30.0).min(1.0));
        let count = (stats.radius * stats.radius / 55.0).clamp(1.0, 24.0) as usize;
        // A sunflower's spiral covers a disc evenly.
        for index in 0..count {
            let (sin, cos) = (index as f32 * 2.4).sin_cos();
            let out = (index as f32 / count as f32).sqrt() * (stats.radius - 4.0);
            batch.tinted(
                tuft,
                beat + index,
                patch.at + Point::new(cos, sin * 0.8) * out,
                index % 2 == 0,
                tint,
            );
        }
    }
    for at in seen.footprints() {
        let step = ((at.x + at.y) / 5.0) as i32 % 2;
        let print = look::INK.gamma_multiply(0.55);
        batch.block(at + Point::new(-3.0 + 3.0 * step as f32, -2.0), 3.0, 1.0, print);
        batch.block(at + Point::new(-3.0 * step as f32, 1.0), 3.0, 1.0, print);
    }
    if let Some((at, seconds)) = seen.next_eruption().filter(|(_, seconds)| *seconds < 1.2) {
        let glow = Color32::from_rgb(255, 150, 50);
        batch.disc(at, 6.0 + 10.0 * (1.0 - seconds / 1.2), glow.gamma_multiply(0.3), glow);
    }
    for path in coming_paths(seen).filter(|path| *path >= seen.map().roads().len()) {
        let points = seen.map().paths[path].points().iter().skip((time * 14.0) as usize % 10);
        for at in points.step_by(10) {
            batch.block(*at + Point::new(-2.0, -2.0), 4.0, 4.0, look::INK.gamma_multiply(0.7));
            batch.block(*at + Point::new(-1.0, -1.0), 2.0, 2.0, Color32::from_rgb(190, 232, 255));
        }
    }
}

/// The paths that the next wave takes, while it can be called.
fn coming_paths(seen: Seen<'_>) -> impl Iterator<Item = usize> {
    let wave = seen.next_wave().filter(|_| seen.countdown().is_some());
    let takes = move |path: &usize| {
        let mut groups = wave.into_iter().flatten();
        groups.any(|group| group.paths.clone().take(group.count.into()).any(|it| it == *path))
    };
    (0..seen.map().paths.len()).filter(takes)
}

/// Each place where the next wave will come in, and whether it is flyers who do.
pub fn entrances(seen: Seen<'_>) -> impl Iterator<Item = (Point, bool)> {
    coming_paths(seen).filter_map(move |path| {
        let inside = |at: &&Point| (12.0..468.0).contains(&at.x) && (40.0..228.0).contains(&at.y);
        let at = seen.map().paths[path].points().iter().find(inside)?;
        Some((*at, path >= seen.map().roads().len()))
    })
}

fn signs(batch: &mut Batch<'_>, seen: Seen<'_>, time: f32) {
    for (at, flies) in entrances(seen) {
        let red = Color32::from_rgb(211, 59, 59);
        batch.disc(
            at,
            11.0 + ((time * 5.0).sin() * 1.2).round(),
            look::INK.gamma_multiply(0.8),
            red,
        );
        batch.sprite(batch.atlas.icon(if flies { "armour-flying" } else { "wave" }), 0, at);
    }
}

fn missiles(batch: &mut Batch<'_>, seen: Seen<'_>, blend: f32) {
    for shot in seen.shots() {
        let arms = &seen.realm()[shot.arms()];
        let by_hand = arms.weapon == Weapon::Troop;
        let sprite = batch.atlas.get("shot", if by_hand { &arms.missile } else { &arms.look });
        let age = shot.age as f32 + blend - 1.0;
        let (from, to, arc, share) = match shot.from {
            Some(from) => {
                let target = shot.target.and_then(|id| seen.enemy(id));
                let height = target
                    .map_or(0.0, |it| CHEST + ALTITUDE * f32::from(it.armour == Armour::Flying));
                let arc =
                    if arms.weapon == Weapon::Lob { 34.0 } else { from.distance(shot.to) * 0.1 };
                let from = above(from, if by_hand { 10.0 } else { MUZZLE });
                (from, above(shot.to, height), arc, age / shot.flight as f32)
            }
            // It comes into sight only for the end of its fall.
            None => (
                shot.to + Point::new(34.0, -130.0),
                shot.to,
                0.0,
                1.0 - (shot.flight as f32 - age) / 22.0,
            ),
        };
        if share >= 0.0 {
            flourishes::fly(batch, (sprite, shot.age as usize / 5), [from, to], arc, share);
        }
    }
}
