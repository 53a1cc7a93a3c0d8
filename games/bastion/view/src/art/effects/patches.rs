//! Looping tufts, scattered over an area of ground to show what covers it.

use super::conditions::{SWAY, swaying};
use super::effect;
use super::shapes::flame;
use crate::art::canvas::{Canvas, Sprite, rgb};
use crate::art::icons::grid::drawn;
use crate::art::palette::{BONE, FIRE, GOLD, IRON, LEAF, Ramp, ramp};

const BRAMBLE: Ramp = ramp([0x3a1f33, 0x643047, 0x94495a, 0xc07670]);
const HONEY: Ramp = [GOLD[0], GOLD[1], rgb(0xeda52c), GOLD[3]];
const TAR: Ramp = ramp([0x120e1a, 0x231d30, 0x3a3150, 0x8478a6]);

const THORNS: &str = "
    ..d....d..
    ..43..43..
    d4.33432.d
    .3..32.33.
    d3.432..2.
    .BC32CB22d";

const PUDDLE: &str = "
    ..........
    .22222.22.
    2344333332
    .33333343.
    ...333....";

pub fn sprites() -> Vec<Sprite> {
    vec![
        effect("patch-fire", 4, fire),
        effect("patch-thorns", 4, |frame| swaying(THORNS, &[BRAMBLE, BONE, LEAF], 1, frame)),
        effect("patch-honey", 6, |frame| bubbling(HONEY, frame)),
        effect("patch-tar", 6, |frame| bubbling(TAR, frame)),
    ]
}

fn fire(frame: i32) -> Canvas {
    let mut flames = Canvas::new(12, 10);
    for (x, girth, height, late) in [(8, 1.3, 4, 1), (4, 1.9, 6, 0)] {
        let sway = |later: i32| SWAY[((frame + late + later) % 4) as usize];
        flame(&mut flames, (x, 7), (girth, height + sway(1)), sway(0) as f32 * 1.5);
    }
    let mut canvas = Canvas::new(12, 10);
    canvas.oval(0, 6, 12, 4, IRON[0]);
    canvas.paste(&flames.outlined(FIRE[0]), 0, 0);
    canvas
}

/// A puddle in which a bubble swells and bursts.
fn bubbling(ramp: Ramp, frame: i32) -> Canvas {
    let bubble = [
        "..... ..... ..... ..... .....",
        "..... ..... ..... ..4.. ..2..",
        "..... ..... ..4.. .432. .222.",
        "..... .443. 44332 43332 .222.",
        "4...4 ..... ..... .414. ..4..",
        "..... ..... ..... .424. .....",
    ];
    let mut canvas = Canvas::new(12, 9);
    canvas.paste(&drawn(PUDDLE, &[ramp]), 1, 3);
    canvas.paste(&drawn(bubble[frame as usize], &[ramp]), 5, 1);
    canvas.outlined(ramp[0])
}
