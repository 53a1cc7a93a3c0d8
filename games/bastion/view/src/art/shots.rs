//! What towers and units throw. Everything points right.

use crate::art::canvas::{Canvas, Sprite, mix};
use crate::art::icons::grid::{drawn, inked};
use crate::art::palette::{
    ARCANE, BLOOD, BONE, DWARVES, ELVES, FIRE, GOLD, IRON, LEAF, LITTLEFOLK, MOON, Ramp, STEEL,
    STONE, WHITE, WOOD,
};

/// How the second frame differs from the first.
#[derive(Clone, Copy)]
enum Motion {
    /// The head catches the light.
    Glint,
    /// It turns over, top to bottom.
    Roll,
    /// It turns a quarter of the way round, and so must be square.
    Spin,
    Redrawn(&'static str),
}

use Motion::{Glint, Redrawn, Roll, Spin};

const SHOTS: &[(&str, &[Ramp], Motion, &str)] = &[
    ("arrow", &[WOOD, STEEL, ELVES.cloth], Glint, ARROW),
    ("bolt", &[STEEL, STEEL, DWARVES.cloth], Glint, BOLT),
    ("ballista", &[WOOD, STEEL, DWARVES.cloth], Glint, BALLISTA),
    ("moon", &[MOON], Redrawn(CRESCENT_AFTER), CRESCENT),
    ("note", &[ARCANE], Redrawn(NOTE_AFTER), NOTE),
    ("leaf", &[LEAF], Roll, BLADE),
    ("stone", &[STONE], Spin, ROCK),
    ("magma", &[FIRE, IRON], Roll, MAGMA),
    ("javelin", &[WOOD, STEEL, GOLD], Glint, JAVELIN),
    ("fire-javelin", &[WOOD, FIRE], Roll, FIRE_JAVELIN),
    ("harpoon", &[STEEL, STEEL, BONE], Glint, HARPOON),
    ("pebble", &[BONE], Spin, PEBBLE),
    ("pepper", &[BLOOD, LEAF], Roll, PEPPER),
    ("dart", &[WOOD, LEAF, LITTLEFOLK.cloth], Glint, DART),
    ("bee", &[GOLD, MOON], Redrawn(BEE_AFTER), BEE),
    ("scrap", &[STEEL, DWARVES.trim], Spin, SCRAP),
    ("skull", &[BONE, LEAF], Redrawn(SKULL_AFTER), SKULL),
    ("pitch", &[IRON, FIRE], Roll, PITCH),
    ("spear", &[WOOD, STONE, BLOOD], Glint, SPEAR),
    ("boulder", &[STONE], Spin, BOULDER),
    ("star", &[GOLD, MOON], Redrawn(STAR_AFTER), STAR),
];

pub fn sprites() -> Vec<Sprite> {
    let sprite = |&(name, ramps, motion, grid): &(&str, &[Ramp], Motion, &str)| {
        let first = drawn(grid, ramps);
        let (width, height) = (first.width, first.height);
        let second = match motion {
            Glint => Canvas::from_fn(width, height, |x, y| match first.get(x, y) {
                head @ [.., 255] if x >= width - 3 => mix(head, WHITE, 0.5),
                shaft => shaft,
            }),
            Roll => Canvas::from_fn(width, height, |x, y| first.get(x, height - 1 - y)),
            Spin => Canvas::from_fn(width, height, |x, y| first.get(y, width - 1 - x)),
            Redrawn(grid) => drawn(grid, ramps),
        };
        let anchor = (width / 2 + 1, height / 2 + 1);
        Sprite::new(format!("shot-{name}"), anchor, vec![inked(&first), inked(&second)])
    };
    SHOTS.iter().map(sprite).collect()
}

const ARROW: &str = "
    DC.....d.
    .D44444cd
    CB.....b.";

const BOLT: &str = "
    D...dd.
    C333ccd
    B...bb.";

const BALLISTA: &str = "
    DD......d...
    .DC44444ddc.
    .CC33332ccbd
    CB......bb..
    ........b...";

const CRESCENT: &str = "
    ...233..
    .....34.
    2....344
    .2.3334*
    3....344
    .....34.
    ...233..";

const CRESCENT_AFTER: &str = "
    ...344..
    .2...4*.
    ..3..4**
    3..234**
    ..2..4**
    .....4*.
    ...344..";

const NOTE: &str = "
    ...4..
    ...444
    ...433
    ...4..
    .444..
    4433..
    .32...";

const NOTE_AFTER: &str = "
    ...44.
    ...443
    ...4.3
    ...4..
    .444..
    4*43..
    .33...";

const BLADE: &str = "
    ...444..
    ..44444.
    22233334
    ..33222.
    ...22...";

const ROCK: &str = "
    .443.
    44332
    43332
    33221
    .221.";

const MAGMA: &str = "
    ..2..2332.
    2..2234cb3
    .22334*4b4
    1.2234c443
    ..1223cb3.
    .....222..";

const JAVELIN: &str = "
    ......C.dd..
    4444444Dccdd
    .....CB.bb..";

const FIRE_JAVELIN: &str = "
    ....b.bbc...
    ......bcddc.
    4444444cd**d
    .....bbcddc.
    ........bb..";

const HARPOON: &str = "
    .......dd...
    .D......dd..
    D.D33333ccdd
    ........cb..
    .......bb...";

const PEBBLE: &str = "
    .4.
    443
    .32";

const PEPPER: &str = "
    3.......
    33.443.d
    .33333cc
    ..2222c.";

const DART: &str = "
    DC....
    .D44dd
    CB....";

const BEE: &str = "
    ..d*...
    ..cd...
    .4#4#44
    33#3#3#
    .2#2#2.";

const BEE_AFTER: &str = "
    .......
    dd*....
    .4#4#44
    33#3#3#
    .2#2#2.";

const SCRAP: &str = "
    ..4...
    .443c.
    443cbb
    .3#32.
    .c322.
    .b..2.";

const SKULL: &str = "
    ..c.4443.
    dc.444443
    .cd4#44#3
    c.c4#44#2
    ..d.3432.
    ....4#3#.";

const SKULL_AFTER: &str = "
    .d..4443.
    ..c444443
    dc.4#44#3
    .cd4d44d2
    c...3432.
    ....4#3#.";

const PITCH: &str = "
    ..b.bccc.
    b.bcd343c
    .bcd3422d
    ..bcd221c
    .b..bccb.";

const SPEAR: &str = "
    ......C.ddc.
    3343343Cdccd
    .....CB.bbb.";

const BOULDER: &str = "
    ..44433..
    .4444333.
    444433232
    443332332
    433333322
    332333222
    333232221
    .2222211.
    ..21111..";

const STAR: &str = "
    .......4...
    .c....443..
    ..dcc44*332
    dc.dd4***3.
    ..dcc.4*3..
    .c...43.32.
    .....3...2.";

const STAR_AFTER: &str = "
    .......4...
    c..d..4*4..
    .cd.44***43
    c.dcc4***3.
    .d.cc.4*4..
    ..c..44.43.
    .....3...3.";
