//! The plot that a tower is built on, free, buried or taken.

use super::brush::{SHADOW, inked, sketch, stand};
use super::trees::boulder;
use crate::art::canvas::{Canvas, Sprite};
use crate::art::palette::{GOLD, Ramp, STONE, WOOD, ramp};

const EARTH: Ramp = ramp([0x6b452f, 0x9a6a40, 0xbd8f56, 0xdab574]);
const KERB: Ramp = ramp([0x5f586b, 0x968f98, 0xcfc9bf, 0xfff8e7]);

const PLOT: &str = "
    ........443.4443........
    .....44233324332443.....
    ...442332aaaaaaa23343...
    ..4332aaabbbbbbbaa2332..
    .422aabbbccccccbbbba243.
    443aabbccccddccccccba332
    332abccccddddddccbccb222
    222bccbccddddddcccccb443
    443bcccccccddccccccc4332
    3332cccccccccccbccc42221
    12244ccccbcccccc44423321
    .143324443c4443423321 ";
const FOOT: &str = "..1222333223332212211.. .....112221222111....";

fn plot() -> Canvas {
    let mut ring = Canvas::new(24, 14);
    ring.oval(0, 0, 24, 14, KERB[1]);
    ring.paste(&sketch(&[PLOT, FOOT].concat(), KERB, EARTH), 0, 0);
    let mut plot = Canvas::new(30, 26);
    plot.oval(3, 7, 27, 16, SHADOW);
    plot.paste(&inked(&ring), 2, 5);
    plot
}

pub fn sprites() -> Vec<Sprite> {
    let (mut free, mut buried) = (plot(), plot());
    let sign = "ddddddc dc3kkcb dcckccb cbbbbbb ...2... ...2... ...1...";
    stand(&mut free, &inked(&sketch(sign, WOOD, GOLD)), (22, 10));
    for (width, height, at) in [
        (10, 8, (20, 13)),
        (13, 11, (12, 14)),
        (8, 6, (6, 18)),
        (9, 7, (23, 19)),
        (11, 7, (14, 21)),
    ] {
        stand(&mut buried, &boulder(width, height, STONE, STONE), at);
    }
    vec![
        Sprite::new("slot", (15, 13), vec![free]),
        Sprite::new("slot-built", (15, 13), vec![plot()]),
        Sprite::new("slot-rubble", (15, 13), vec![buried]),
    ]
}
