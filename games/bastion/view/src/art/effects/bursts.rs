//! Effects that play once. Those made of light are edged in their own darkest shade, since ink
//! would make them look solid.

use super::effect;
use super::shapes::{Point, around, flame, puff, ring, twinkle};
use crate::art::canvas::{CLEAR, Canvas, Sprite, faded, noise};
use crate::art::icons::grid::{drawn, framed};
use crate::art::palette::{
    ARCANE, FIRE, GOLD, INK, IRON, LEAF, MOON, Ramp, STONE, WHITE, WOOD, ramp,
};

const DUST: Ramp = ramp([0x6b5348, 0xa68a6a, 0xd4bd93, 0xf3e6c4]);
const SMOKE: Ramp = ramp([0x56546e, 0x9a9bb0, 0xcfd0da, 0xf7f5f0]);
const EMBERS: Ramp = [IRON[0], FIRE[0], FIRE[1], FIRE[2]];
const SOOT: Ramp = [IRON[0], IRON[1], IRON[2], STONE[2]];
const FLASH: Ramp = [FIRE[1], FIRE[2], FIRE[3], WHITE];

pub fn sprites() -> Vec<Sprite> {
    vec![
        effect("hit", 4, hit),
        effect("magic", 5, magic),
        effect("blast", 6, blast),
        effect("dust", 6, dust),
        effect("chime", 6, chime),
        effect("smoke", 5, smoke),
        effect("build", 6, build),
        effect("heal", 6, heal),
        effect("coin", 6, coin),
        effect("glory", 6, glory),
        Sprite { anchor: (16, 39), ..effect("eruption", 6, eruption) },
    ]
}

/// `count` uneven puffs round an ellipse, the far ones first.
fn billow(
    canvas: &mut Canvas,
    centre: Point,
    radii: (f32, f32),
    count: i32,
    look: (f32, f32, Ramp),
) {
    let (radius, spent, ramp) = look;
    let mut puffs = Vec::from_iter((0..count).map(|index| {
        let turns = (index as f32 + 0.5 * noise(index, count, 1)) / count as f32;
        (around(centre, radii, turns), radius * (0.75 + 0.3 * noise(index, count, 2)))
    }));
    puffs.sort_by_key(|((_, y), _)| *y);
    puffs.into_iter().for_each(|(at, radius)| puff(canvas, at, radius, spent, ramp));
}

/// Lumps thrown up from `from` and falling back, `age` of the way through their flight.
fn debris(canvas: &mut Canvas, from: Point, (wide, high): (f32, f32), age: f32, ramp: Ramp) {
    for (aside, up) in [(-1.0, 0.3), (0.7, 0.75), (-0.55, 0.85), (1.0, 0.1), (0.1, 1.0)] {
        let lift = high * age * (0.6 + up * 1.3 - age * 0.9);
        let (x, y) = (from.0 + (aside * wide * age) as i32, from.1 - lift as i32);
        canvas.rect(x, y, 2, 2, ramp[2]);
        canvas.dot(x, y, ramp[3]);
    }
}

fn hit(frame: i32) -> Canvas {
    let mut canvas = Canvas::new(13, 13);
    twinkle(&mut canvas, (6, 6), [2, 4, 1, -1][frame as usize], [WHITE; 4]);
    for corner in (0..4).filter(|_| frame > 0) {
        let at = |far: i32| around((6, 6), (far as f32, far as f32), corner as f32 / 4.0 + 0.125);
        canvas.line(
            at(frame * 2),
            at((frame * 2 + 1).min(6)),
            if frame < 3 { WHITE } else { GOLD[3] },
        );
    }
    canvas.outlined(faded(GOLD[0], 150))
}

fn magic(frame: i32) -> Canvas {
    let mut canvas = Canvas::new(17, 17);
    twinkle(&mut canvas, (8, 8), [3, 6, 4, 1, -1][frame as usize], ARCANE);
    for mote in 0..4 {
        let far = 3.0 + frame as f32;
        let at = around((8, 8), (far, far), mote as f32 / 4.0 + 0.08 + frame as f32 * 0.02);
        twinkle(&mut canvas, at, [-1, 0, 1, 1, 0][frame as usize], MOON);
    }
    canvas.outlined(faded(ARCANE[0], 190))
}

fn blast(frame: i32) -> Canvas {
    let mut canvas = Canvas::new(32, 32);
    let (far, radius, spent, ramp) = [
        (2.0, 4.0, 0.0, FLASH),
        (6.0, 5.5, 0.0, FIRE),
        (8.5, 6.0, 0.0, EMBERS),
        (9.5, 5.2, 0.3, EMBERS),
        (10.5, 4.4, 0.5, SOOT),
        (11.5, 3.2, 0.75, SOOT),
    ][frame as usize];
    let centre = (16, 17 - frame / 2);
    billow(&mut canvas, centre, (far, far * 0.85), 8, (radius, spent, ramp));
    match frame {
        0 => twinkle(&mut canvas, centre, 11, FLASH),
        1 => puff(&mut canvas, centre, 6.5, 0.0, FLASH),
        2 => {
            billow(&mut canvas, centre, (4.5, 4.0), 5, (4.8, 0.0, FIRE));
            puff(&mut canvas, centre, 3.5, 0.0, FLASH);
        }
        3 => billow(&mut canvas, centre, (4.0, 3.5), 3, (3.4, 0.3, FIRE)),
        _ => debris(&mut canvas, (15, 19), (9.0, 13.0), frame as f32 / 5.0, FIRE),
    }
    canvas.outlined(ramp[0])
}

/// A ring of dust that rolls out along the ground and thins away.
fn rolling_dust(size: i32, from: f32, count: i32, frame: i32) -> Canvas {
    let mut canvas = Canvas::new(size, size);
    let (out, radius, spent) = [
        (0.0, 3.4, 0.0),
        (0.45, 4.6, 0.0),
        (0.7, 4.8, 0.0),
        (0.85, 4.2, 0.35),
        (0.95, 3.4, 0.6),
        (1.0, 2.4, 0.75),
    ][frame as usize];
    let far = from + (size as f32 / 2.0 - 4.6 - from) * out;
    let centre = (size / 2, size / 2 + 2 - frame / 2);
    billow(&mut canvas, centre, (far, far * 0.55), count, (radius, spent, DUST));
    canvas.outlined(DUST[0])
}

fn dust(frame: i32) -> Canvas {
    let mut canvas = rolling_dust(28, 3.0, 7, frame);
    if frame == 0 {
        twinkle(&mut canvas, (14, 15), 8, FLASH);
        return canvas;
    }
    let mut chips = Canvas::new(28, 28);
    debris(&mut chips, (13, 13), (11.0, 12.0), 0.25 + frame as f32 * 0.15, STONE);
    canvas.paste(&chips.outlined(STONE[0]), 0, 0);
    canvas
}

fn build(frame: i32) -> Canvas {
    let mut canvas = rolling_dust(32, 6.0, 9, frame);
    if frame < 3 {
        puff(&mut canvas, (16, 15 - frame), [5.0, 6.5, 5.0][frame as usize], 0.0, DUST);
    }
    let mut splinters = Canvas::new(32, 32);
    debris(&mut splinters, (15, 14), (13.0, 13.0), 0.25 + frame as f32 * 0.15, WOOD);
    canvas.paste(&splinters.outlined(WOOD[0]), 0, 0);
    canvas
}

fn chime(frame: i32) -> Canvas {
    let mut canvas = Canvas::new(28, 28);
    let far = [4.4, 7.4, 9.9, 11.4, 12.4, 12.4][frame as usize];
    let radii = (far, far * 0.8);
    if frame < 5 {
        ring(&mut canvas, (14, 14), radii, [3.0, 3.0, 2.4, 1.6, 1.0][frame as usize], ARCANE[2]);
    }
    if frame < 4 {
        ring(&mut canvas, (14, 14), radii, 1.0, ARCANE[3]);
    }
    if (2..5).contains(&frame) {
        let inner = frame as f32 * 2.0 + 0.4;
        ring(&mut canvas, (14, 14), (inner, inner * 0.8), 1.0, MOON[2]);
    }
    twinkle(&mut canvas, (14, 14), [6, 3, 1, -1, -1, -1][frame as usize], MOON);
    for mote in 0..6 {
        let at = around((14, 14), (far - 1.0, radii.1), (mote as f32 + 0.5) / 6.0);
        twinkle(&mut canvas, at, [-1, -1, 2, 2, 2, 1][frame as usize], MOON);
    }
    canvas.outlined(faded(ARCANE[0], 170))
}

fn smoke(frame: i32) -> Canvas {
    let mut canvas = Canvas::new(18, 18);
    let (far, radius, spent) =
        [(1.0, 2.8, 0.0), (3.0, 3.8, 0.0), (4.0, 3.6, 0.2), (5.0, 2.9, 0.5), (5.5, 1.9, 0.65)]
            [frame as usize];
    billow(&mut canvas, (9, 10 - frame / 2), (far, far * 0.85), 5, (radius, spent, SMOKE));
    canvas.outlined(SMOKE[0])
}

fn heal(frame: i32) -> Canvas {
    let mut canvas = Canvas::new(18, 20);
    for (x, y, late) in [(8, 13, 0), (3, 16, 1), (14, 15, 2)] {
        let age = frame - late;
        let (at, size) = ((x, y - age * 2), if late == 0 { 4 } else { 3 });
        if (1..size).contains(&age) {
            let cross = drawn("..44.. ..44.. 44**43 44*433 ..43.. ..33..", &[LEAF]);
            canvas.paste(&cross, at.0 - 2 - late / 2, at.1 - 2);
        } else if (0..=size + 1).contains(&age) {
            twinkle(&mut canvas, at, i32::from(age <= size), [LEAF[3]; 4]);
        }
    }
    canvas.outlined(LEAF[0])
}

fn coin(frame: i32) -> Canvas {
    let face = "..443.. .43332. 4334232 4334232 4334232 .33322. ..222..";
    let turning = ".443. 44332 43432 43432 43432 33322 .222.";
    let edge = ".4. 443 4*3 4*3 443 432 .2.";
    let grid = [face, turning, edge, ".4. .4. .*. .*. .4. .3. .2.", edge, turning][frame as usize];
    let coin = framed(&drawn(grid, &[GOLD]), 9, 9);
    if frame > 3 { coin.mirrored() } else { coin }
}

fn glory(frame: i32) -> Canvas {
    let (half, foot) = [(5, 33), (10, 33), (9, 33), (7, 28), (4, 21), (0, 0)][frame as usize];
    let mut canvas = Canvas::from_fn(32, 40, |x, y| {
        let aside = (x - 16).abs();
        let top = (20 - frame * 9).max(0) + aside + x % 2 * 4;
        let bottom = foot - if frame < 3 { aside * aside / 30 } else { aside + x % 2 * 3 };
        if aside >= half || !(top..bottom).contains(&y) {
            return CLEAR;
        }
        let colour = GOLD[if aside * 3 < half { 3 } else { 2 }];
        faded(colour, (130 + (y - top) * 3 / (bottom - top) * 50 - aside * 6) as u8)
    });
    let mut sparks = Canvas::new(32, 40);
    if frame < 3 {
        let far = 8.4 + frame as f32 * 3.0;
        ring(&mut sparks, (16, 31), (far, far * 0.42), 1.6 - frame as f32 * 0.3, GOLD[3]);
    }
    for (x, y, late) in [(6, 25, 0), (25, 21, 0), (12, 19, 1), (21, 30, 1), (9, 34, 2)] {
        let reach = [-1, -1, -1, 1, 3, 2, 2, 1][(frame + 2 - late) as usize];
        twinkle(&mut sparks, (x, y - frame * 3), reach, GOLD);
    }
    canvas.paste(&sparks.outlined(faded(GOLD[1], 210)), 0, 0);
    canvas
}

fn eruption(frame: i32) -> Canvas {
    let mut canvas = Canvas::new(32, 44);
    let pool = [16, 24, 26, 26, 24, 20][frame as usize];
    canvas.oval(16 - pool / 2, 35, pool, 8, IRON[1]);
    canvas.oval(18 - pool / 2, 36, pool - 4, 5, FIRE[if frame < 5 { 1 } else { 0 }]);
    canvas.oval(21 - pool / 2, 37, pool - 10, 3, FIRE[if frame < 5 { 2 } else { 1 }]);
    let (girth, height) =
        [(3.0, 8), (4.5, 27), (5.5, 38), (4.5, 32), (3.0, 14), (0.0, 0)][frame as usize];
    match frame {
        3 => billow(&mut canvas, (16, 11), (8.0, 4.0), 6, (4.6, 0.0, SOOT)),
        4 => billow(&mut canvas, (16, 9), (10.0, 4.0), 6, (4.0, 0.4, SOOT)),
        5 => billow(&mut canvas, (16, 7), (11.0, 3.0), 6, (2.8, 0.7, SOOT)),
        _ => {}
    }
    for (aside, share, lean) in [(-6, 0.35, -8.0), (6, 0.42, 8.0), (-3, 0.8, -8.0), (3, 0.7, 8.0)] {
        flame(
            &mut canvas,
            (16 + aside, 38),
            (girth * 0.5, (height as f32 * share) as i32),
            lean * girth / 5.5,
        );
    }
    flame(&mut canvas, (16, 39), (girth, height), 0.0);
    if frame > 0 {
        debris(&mut canvas, (15, 26), (13.0, 22.0), 0.35 + frame as f32 * 0.14, FIRE);
    }
    canvas.outlined(if frame < 3 { FIRE[0] } else { INK })
}
