//! Flags, fires and furniture that several camps use.

use super::site::{Art, Site};
use crate::art::canvas::faded;
use crate::art::palette::*;

pub const DOOR: Art = ".33. 3##2 3##2 3##2 3##2";
pub const GATE: Art = "
    ..4332..
    .4####2.
    4######2
    3######2
    3######2
    3######1
    3######1";
pub const BANNER: Art = "dccb c43b c32b cccb c..b";
pub const BARREL: Art = "
    .hhg.
    hgggf
    kkjji
    hggfe
    hggfe
    kkjji
    .gfe.";
pub const KEG: Art = "
    .hhhg.
    hgeegf
    POOONM
    POxxNM
    POxxNM
    kkjjii
    .gffe.";
pub const COINS: Art = "...p... ..ppo.. .popon. pooonnm";
pub const CHEST: Art = ".PPpON. PPOoONN ppoponn ONNpNNM ONNnNMM";
pub const SKULL: Art = ".xxw. xxwwv x#w#v wwuwv .w.v.";
pub const WHEEL: Art = "
    ..433..
    .4.3.2.
    4..3..2
    333l221
    3..2..1
    .2.2.1.
    ..211..";
pub const SPEAR_HEAD: Art = ".l. .l. lkj .j.";
pub const SHIELD: Art = ".dcc. dcxcb cxkwb ccwbb .bba.";
pub const ROCK: Art = ".443. 43332 33221 .211.";
const STAR: Art = "..3.. ..4.. 34443 ..4.. ..3..";
const GLINT: Art = ".3. 343 .3.";
const BLAZE: Art = "
    ...2....
    ...22...
    ..232..2
    2.2332.2
    22343222
    23344332
    234x4432
    .34xx43.";
const BLAZE_BENT: Art = "
    .....2..
    2...22..
    2..232..
    22.332..
    23234322
    23444332
    2344x432
    .34xx43.";

impl Site {
    /// A pole standing at `y`, with a flag that flies to the right.
    pub fn flag(&mut self, x: i32, y: i32, height: i32) {
        self.rod((x, y), (x, y + height), WOOD[3]);
        let cloth = ["ddc.. cccdc bb.cb", "d..dc cdccb bcb.."];
        self.mark(x + 3, y + height - 3, cloth[self.beat() as usize]);
    }

    pub fn spear(&mut self, foot: (i32, i32), tip: (i32, i32)) {
        self.rod(foot, tip, WOOD[3]);
        self.mark(tip.0, tip.1, SPEAR_HEAD);
    }

    pub fn flame(&mut self, x: i32, y: i32, ramp: Ramp) {
        let tongues = [".2.. .32. 2332 3443 .44.", "..2. 2.3. 2342 3443 .44."];
        self.mark_in(x, y, tongues[self.beat() as usize], ramp);
    }

    pub fn blaze(&mut self, x: i32, y: i32) {
        self.blaze_in(x, y, FIRE);
    }

    pub fn blaze_in(&mut self, x: i32, y: i32, ramp: Ramp) {
        let tongues = [BLAZE, BLAZE_BENT];
        self.mark_in(x, y, tongues[self.beat() as usize], ramp);
    }

    pub fn brazier(&mut self, x: i32, y: i32, height: i32, ramp: Ramp) {
        self.beam((x - 1, y), (x - 1, y + height), IRON);
        self.put(x, y + height, "kkjjji .jjii.");
        self.flame(x, y + height + 2, ramp);
    }

    pub fn smoke(&mut self, x: i32, y: i32) {
        let puffs = ["..44. ..43. ..... .44.. .33..", ".444. 44433 .333. ..... ..4.."];
        self.glow(x, y, puffs[self.beat() as usize], ELVES.wall.map(|it| faded(it, 215)));
    }

    /// A star that twinkles, and flares when the tower works.
    pub fn sparkle(&mut self, x: i32, y: i32, ramp: Ramp) {
        let (art, drop) = self.step([(GLINT, 1), ("4", 0), (STAR, 2), (GLINT, 1)]);
        self.glow(x, y - drop, art, ramp);
    }

    /// Rings of sound that spread to the right while the tower works.
    pub fn sound(&mut self, x: i32, y: i32, ramp: Ramp) {
        let rings =
            self.step(["", "", "... 4.. .4. .4. .4. 4.. ...", ".4. ..4 3.4 3.4 3.4 ..4 .4."]);
        self.glow(x, y - 3, rings, ramp);
    }

    /// A throwing arm that swings about `pivot`. Gives the place of its cup.
    pub fn throwing_arm(&mut self, pivot: (i32, i32), length: i32, ramp: Ramp) -> (i32, i32) {
        let (lean, rise) = self.step([(-8, 7), (-8, 6), (2, 10), (-4, 9)]);
        let tip = (pivot.0 + lean * length / 10, pivot.1 + rise * length / 10);
        let heel = (pivot.0 - lean * 4 / 10, pivot.1 - rise * 4 / 10);
        self.beam(heel, tip, WOOD);
        self.rod((heel.0 - 1, heel.1), (tip.0 - 1, tip.1), WOOD[3]);
        self.rod(heel, tip, WOOD[2]);
        self.put_in(heel.0 + 3, heel.1 - 2, ".4443. 443332 433322 333221 .2211.", ramp);
        self.put_in(tip.0, tip.1, "4....2 433221 .2211.", ramp);
        (tip.0, tip.1 + 2)
    }

    /// Two timbers that lean together and carry an axle.
    pub fn trestle(&mut self, x: i32, y: i32, height: i32, ramp: Ramp) {
        for side in [1, -1] {
            self.beam((x - 1 + side * (height / 2), y), (x - 1, y + height), ramp);
        }
        self.put(x, y + height - 1, "43 32");
    }
}
