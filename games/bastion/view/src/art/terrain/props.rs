//! The small things that furnish each scenery.

use super::brush::{inked, sketch};
use super::cliffs::butte;
use super::climate::{
    AUTUMN, BLOSSOM, DEADWOOD, DEEPWOOD, FIR, ICE, LAVA, OAK, SNOW, STRAW, WILLOW,
};
use super::trees::{boulder, bush, oak, peak, pine, rimmed, snag, willow};
use super::{Scenery, climate};
use crate::art::canvas::Canvas;
use crate::art::palette::{ARCANE, BLOOD, BONE, GOLD, IRON, LEAF, MOON, Ramp, WOOD};

/// Duller than the bone that units wear.
const OLD_BONE: Ramp = [DEADWOOD[1], BONE[0], BONE[1], BONE[2]];

const FLOWERS: &str = ".4.... 4w4..3 .3..343 .b...b.";
const BUDS: &str = "4...3 b.4.b ..b..";
const FERN: &str = "..4.4.. 4.3.3.4 .33233. ..222..";
const REEDS: &str = "..b.... ..a..b. b.3..a. a.3.43. 3.3.3.4 .3323.3 .23232. ..212..";
const LILY: &str = ".4d3.. 4dcd3. 3333.. .2222.";
const TOADSTOOL: &str = "..443.. .4w332. 4333w22 .22211. ..dcb.. ..dcb..";
const STUMP: &str = ".dddc. dcbbdc 3ddcc1 32.211 332211 3.21.1";
const LOG: &str = "..cd.cc...... .4cccb3333.44 433333333341k4 3222232222411 .11111111113.";
const SKULL: &str = "4......4 34....42 .344432. ..k43k.. ..4332.. ...32...";
const RIBS: &str = "
    ...44..4......
    ..43..43..4...
    .43..43..43.4.
    .3...3...3..3.
    .32..32..32.3.
    44333333332222";
const SHEEP: &str = "..44443... .4444443aa 44434433ba 3443333.aa .332322... .a.a..a...";
const HAYSTACK: &str = "
    ....43....
    ..444332..
    .44343322.
    .43333232.
    4434332221
    4333323221
    3232322121
    .22222111.";
const FENCE: &str = "4.....4.....4 3444443444443 3.....3.....3 3333323333323 2.....2.....2";
const CACTUS: &str = "
    ....43.....
    ...4332....
    ...4232....
    ...4232..43
    43.4232..42
    42.4232..42
    42.42323332
    42.4232222.
    4334232....
    .222232....
    ...4232....
    ...4232....
    ...4232....
    ...3221....";
const PRICKLY: &str = "..c..d. .43.43. .32432c 4.332.3 3343232 .32221.";
const PALM: &str = "
    ....443...443....
    ..4433334433332..
    .433..24332..232.
    43...4433232...21
    3...432aab.332..1
    ...432.bcb..32...
    ...32...cb...21..
    ...2....bb....1..
    ........cb.......
    ........bb.......
    .......cb........
    .......bb........
    .......cb........
    ......cbb........
    ......cbba.......";
const CRYSTAL: &str = "...4.... ..432... ..432..4 4.432.43 33432432 .3332321 .232221.";
const STAKE: &str = ".ddc. ddddc dkdkb .dcb. .c.b. ..3.. ..2.. ..2.. ..2.. .221.";
const GRAVE: &str = ".443. 44332 42222 43232 33232 33322";

/// What grows and lies about in one scenery.
pub struct Wilds {
    /// Crowded along the borders.
    pub groves: Vec<Canvas>,
    /// Spread over open ground.
    pub strays: Vec<Canvas>,
    pub waterside: Vec<Canvas>,
    pub afloat: Vec<Canvas>,
    /// Too low to cast a shadow.
    pub litter: Vec<Canvas>,
}

fn prop(rows: &str, main: Ramp, second: Ramp) -> Canvas {
    rimmed(&sketch(rows, main, second), main)
}

pub fn cactus() -> Canvas {
    prop(CACTUS, OAK, OAK)
}

pub fn reeds() -> Canvas {
    sketch(REEDS, LEAF, WOOD)
}

pub fn fence() -> Canvas {
    prop(FENCE, WOOD, WOOD)
}

pub fn haystack() -> Canvas {
    prop(HAYSTACK, STRAW, STRAW)
}

pub fn stake() -> Canvas {
    prop(STAKE, WOOD, OLD_BONE)
}

pub fn flowers(petal: Ramp) -> Canvas {
    sketch(FLOWERS, petal, LEAF)
}

pub fn of(scenery: Scenery) -> Wilds {
    let rock = climate::of(scenery).rock;
    let rocks =
        |cap| [(7, 5), (10, 7), (15, 11)].map(|(wide, tall)| boulder(wide, tall, rock, cap));
    let grown = |grow: fn(i32, Ramp, u32) -> Canvas, leaf| {
        [19, 22, 25, 27].map(|it| grow(it, leaf, it as u32))
    };
    let pines = |snowy| [22, 27, 32].map(|height| pine(height, FIR, snowy));
    let lilies = || vec![sketch(LILY, LEAF, BLOSSOM), sketch(".433. 333.. .222.", LEAF, LEAF)];
    let pebble = sketch(".43. 4332 .11.", rock, rock);
    let bone = sketch("4...4 .333. 3...2", BONE, BONE);
    let (groves, stones, others, waterside, afloat, litter): (_, _, Vec<_>, _, _, _) = match scenery
    {
        Scenery::Meadow => (
            [
                &grown(oak, OAK)[..],
                &grown(oak, OAK),
                &grown(oak, OAK),
                &[oak(21, BLOSSOM, 1), oak(22, AUTUMN, 2)],
            ]
            .concat(),
            rocks(rock),
            vec![
                bush(11, OAK, 1),
                bush(14, OAK, 2),
                oak(19, OAK, 7),
                oak(17, OAK, 4),
                fence(),
                inked(&sketch(SHEEP, BONE, IRON)),
                haystack(),
            ],
            vec![reeds(), reeds(), boulder(6, 4, rock, rock)],
            lilies(),
            vec![
                flowers(GOLD),
                flowers(BLOSSOM),
                sketch(BUDS, BONE, LEAF),
                sketch(BUDS, MOON, LEAF),
            ],
        ),
        Scenery::Forest => (
            [
                &grown(oak, DEEPWOOD)[..],
                &grown(oak, DEEPWOOD),
                &pines(false),
                &[oak(24, OAK, 3), oak(21, AUTUMN, 5)],
            ]
            .concat(),
            rocks(OAK),
            vec![
                bush(13, OAK, 1),
                oak(20, OAK, 2),
                pine(22, FIR, false),
                prop(TOADSTOOL, BLOOD, BONE),
                prop(TOADSTOOL, MOON, BONE),
                prop(STUMP, WOOD, STRAW),
                prop(LOG, WOOD, OAK),
            ],
            vec![reeds(), boulder(7, 5, rock, OAK)],
            lilies(),
            vec![
                sketch(FERN, OAK, OAK),
                sketch(FERN, OAK, OAK),
                sketch(BUDS, MOON, LEAF),
                sketch(".43. 3332 .dc.", AUTUMN, BONE),
            ],
        ),
        Scenery::Marsh => (
            [&grown(willow, WILLOW)[..], &[snag(DEADWOOD, true), bush(15, WILLOW, 3)]].concat(),
            rocks(WILLOW),
            vec![
                snag(DEADWOOD, true),
                snag(DEADWOOD, false),
                bush(12, WILLOW, 1),
                prop(TOADSTOOL, ARCANE, BONE),
                prop(LOG, DEADWOOD, WILLOW),
                prop(GRAVE, rock, rock),
                reeds(),
            ],
            vec![reeds(), sketch(REEDS, STRAW, WOOD).mirrored(), sketch(REEDS, WILLOW, WOOD)],
            lilies(),
            vec![
                sketch(FERN, WILLOW, WILLOW),
                sketch(REEDS, WILLOW, WOOD),
                sketch("..1111.. 11223211 .233332. ..2222..", climate::of(scenery).water, rock),
            ],
        ),
        Scenery::Snow => (
            pines(true).to_vec(),
            rocks(SNOW),
            vec![
                pine(17, FIR, true),
                pine(22, FIR, true),
                snag(DEADWOOD, false),
                prop(CRYSTAL, ICE, ICE),
                prop(STUMP, WOOD, SNOW),
            ],
            vec![boulder(7, 5, rock, SNOW), sketch(REEDS, STRAW, WOOD)],
            vec![],
            vec![
                sketch("2.2.. .22.2 ..1.1", DEADWOOD, rock),
                pebble,
                sketch("11.... ...11. 11.... ...11.", SNOW, SNOW),
            ],
        ),
        Scenery::Canyon => (
            vec![
                cactus(),
                butte(31, rock),
                butte(20, rock),
                boulder(13, 9, rock, rock),
                bush(10, WILLOW, 2),
            ],
            rocks(rock),
            vec![
                cactus(),
                cactus(),
                prop(PRICKLY, OAK, BLOSSOM),
                prop(SKULL, OLD_BONE, BONE),
                prop(RIBS, OLD_BONE, BONE),
                prop(PRICKLY, WILLOW, GOLD),
                bush(9, STRAW, 1),
            ],
            vec![prop(PALM, LEAF, WOOD), bush(9, LEAF, 1), reeds()],
            vec![],
            vec![sketch(FERN, STRAW, STRAW), pebble.clone(), pebble, bone],
        ),
        Scenery::Ashland => (
            vec![
                peak(15, 24, rock, rock),
                peak(11, 16, rock, rock),
                peak(21, 28, rock, rock),
                snag(DEADWOOD, true),
            ],
            rocks(rock),
            vec![
                snag(DEADWOOD, true),
                snag(DEADWOOD, false),
                stake(),
                prop(RIBS, OLD_BONE, BONE),
                peak(7, 9, rock, rock),
                boulder(9, 6, rock, rock),
                prop(CRYSTAL, LAVA, LAVA),
                peak(9, 13, rock, rock),
            ],
            vec![boulder(7, 5, rock, rock)],
            vec![],
            vec![
                pebble.clone(),
                pebble,
                sketch("2.. ..1", LAVA, LAVA),
                sketch("2...2 .222. 1...1", BONE, BONE),
            ],
        ),
    };
    Wilds { groves, strays: [&stones[..], &others].concat(), waterside, afloat, litter }
}
