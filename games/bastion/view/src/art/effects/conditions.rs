//! Loops that show what ails a unit, and the flag that soldiers rally to.

use super::effect;
use super::shapes::{around, flame, twinkle};
use crate::art::canvas::{Canvas, Sprite};
use crate::art::icons::grid::{drawn, inked};
use crate::art::palette::{ARCANE, BLOOD, FIRE, GOLD, INK, LEAF, MOON, Ramp, STEEL, WOOD};

/// Out and back over four frames.
pub const SWAY: [i32; 4] = [0, 1, 0, -1];

pub fn sprites() -> Vec<Sprite> {
    vec![
        effect("burn", 4, burn),
        effect("root", 4, |frame| swaying(ROOT, &[LEAF, WOOD], 4, frame)),
        effect("slow", 4, slow),
        effect("stun", 6, stun),
        effect("fear", 4, fear),
        effect("sunder", 4, sunder),
        effect("mark", 4, mark),
        effect("cage", 4, |frame| swaying(CAGE, &[WOOD, LEAF], 3, frame)),
        effect("burrow", 4, burrow),
        Sprite { anchor: (1, 13), ..effect("flag", 4, flag) },
    ]
}

/// A plant whose top `rows` move from side to side.
pub fn swaying(grid: &str, ramps: &[Ramp], rows: i32, frame: i32) -> Canvas {
    let still = drawn(grid, ramps);
    inked(&Canvas::from_fn(still.width, still.height, |x, y| {
        still.get(x - if y < rows { SWAY[frame as usize] } else { 0 }, y)
    }))
}

fn burn(frame: i32) -> Canvas {
    let mut canvas = Canvas::new(11, 13);
    let sway = SWAY[frame as usize];
    flame(&mut canvas, (5, 11), (2.6, 8 + frame % 2), sway as f32 * 2.0);
    canvas.dot([3, 2, 7, 8][frame as usize], 3 - frame % 2 * 2, FIRE[2]);
    canvas.outlined(FIRE[0])
}

const ROOT: &str = "
    .44.......4..
    ..3......43..
    .43...4...3..
    .3...43...34.
    c3...3....3..
    c34..34..43c.
    .c334.3433cb.
    bcb233c22bbcb";

fn slow(frame: i32) -> Canvas {
    let ice = "
        .4.........
        .43......4.
        443..4..443
        432.443.432
        43244324432
        .322322322.";
    let mut canvas = Canvas::new(13, 12);
    canvas.paste(&drawn(ice, &[MOON]), 1, 5);
    let at = [(6, 3), (6, 4), (10, 2), (10, 3)][frame as usize];
    twinkle(&mut canvas, at, 1 - frame % 2, MOON);
    canvas.outlined(MOON[0])
}

fn stun(frame: i32) -> Canvas {
    let mut canvas = Canvas::new(17, 10);
    for star in 0..3 {
        let (x, y) = around((8, 4), (5.4, 2.0), (star as f32 + frame as f32 / 6.0) / 3.0);
        let grid = if y > 4 { "..4.. 44*43 .433. .3.2." } else { "..... ..4.. .433. ..2.." };
        canvas.paste(&drawn(grid, &[GOLD]), x - 2, y - 1);
    }
    canvas.outlined(INK)
}

fn fear(frame: i32) -> Canvas {
    let skull = drawn(".4**44. 4**4443 4##4##3 4##4##3 .44#43. .44433.", &[ARCANE]);
    let wisps = [".3.3.2. ...2...", ".3.3.2. ..2.2..", ".3.3.2. .2...2.", ".3.3.2. 2...2.."];
    let (mut canvas, top) = (Canvas::new(9, 11), 1 + frame / 2);
    canvas.paste(&skull, 1, top);
    canvas.paste(&drawn(wisps[frame as usize], &[ARCANE]), 1, top + 6);
    canvas.outlined(ARCANE[0])
}

fn sunder(frame: i32) -> Canvas {
    let (mut canvas, gap) = (Canvas::new(12, 10), [0, 0, 1, 1][frame as usize]);
    let ramps = [STEEL, if frame % 2 == 0 { BLOOD } else { FIRE }];
    canvas.paste(&drawn("444c 43c. 433c 43c. .43c ..4. ....", &ramps), 2 - gap, 1);
    canvas.paste(&drawn(".c32 c332 .c32 c322 .c2. c2.. 2...", &ramps), 6, 1 + gap);
    canvas.outlined(INK)
}

fn mark(frame: i32) -> Canvas {
    let (mut canvas, far) = (Canvas::new(13, 13), [5, 4, 3, 4][frame as usize]);
    for (right, down) in [(-1, -1), (1, -1), (-1, 1), (1, 1)] {
        let (x, y) = (6 + right * far, 6 + down * far);
        let colour = BLOOD[if down < 0 { 3 } else { 2 }];
        canvas.line((x, y), (x - right * (far / 2), y), colour);
        canvas.line((x, y), (x, y - down * (far / 2)), colour);
    }
    twinkle(&mut canvas, (6, 6), i32::from(frame == 2), BLOOD);
    canvas.outlined(BLOOD[0])
}

const CAGE: &str = "
    .......dd..dc.......
    .....d.dcddccb.d....
    ....dcb.cccbb.dcb...
    .....4443433322b....
    ...443...4....322...
    ..43.....4......32..
    .d3......4.......3d.
    dc3......3.......3cb
    .4................2.
    43................32
    4..................2
    4..................2
    43d...............32
    .4c...4......3...d2.
    .43...4......3...c2.
    ..3...43....32...2..
    .d43...3....2...32c.
    dcb333.43..32.322bcb
    ....22333333222.....";

fn burrow(frame: i32) -> Canvas {
    let mounds = [
        "............ ....4443.... ..44343332.. .4433332322. 433233222221 .2222212111.",
        ".....443.... ...4443332.. ..43433232.. .4333323222. 432333222121 .2222121111.",
    ];
    let mut canvas = Canvas::new(16, 11);
    canvas.paste(&drawn(mounds[frame as usize % 2], &[WOOD]), 2, 4);
    for (age, side) in [(frame, -1), ((frame + 2) % 4, 1)] {
        canvas.dot(8 + side * (3 + age), [3, 1, 2, 4][age as usize], WOOD[3]);
    }
    canvas.outlined(INK)
}

fn flag(frame: i32) -> Canvas {
    let mut canvas = Canvas::new(11, 15);
    for column in 0..7 {
        let ripple = if column == 0 { 0 } else { SWAY[((column / 2 + 4 - frame) % 4) as usize] };
        let (top, height) = (3 + column / 3 + ripple.min(0), 5 - column / 3 * 2);
        canvas.rect(2 + column, top, 1, height, BLOOD[if ripple < 0 { 3 } else { 2 }]);
        canvas.dot(2 + column, top + height, BLOOD[1]);
    }
    canvas.line((1, 2), (1, 13), WOOD[3]);
    canvas.dot(1, 1, GOLD[3]);
    canvas.outlined(INK)
}
