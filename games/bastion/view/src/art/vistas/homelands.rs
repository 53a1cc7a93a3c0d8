//! A portrait of each camp's homeland, with its keep and ground for its hero to stand on.

use bastion_rules::content::Scenery::{self, Ashland, Forest, Meadow, Snow};

use super::horizon::{Range, band, cloud, glow, hills};
use crate::art::canvas::{Canvas, mix, rgb};
use crate::art::palette::{FIRE, GOLD, MOON, WHITE};
use crate::art::terrain::brush::{populate, stand};
use crate::art::terrain::climate::{self, BLOSSOM, DEADWOOD, DEEPWOOD, FIR, OAK, SNOW, STRAW};
use crate::art::terrain::field::swell;
use crate::art::terrain::keeps::{KEEPS, Keep};
use crate::art::terrain::trees::{boulder, oak, peak, pine, snag};
use crate::art::terrain::{ground, props};

const SIZE: i32 = 84;
const HORIZON: i32 = 52;

struct Homeland {
    scenery: Scenery,
    sky: [u32; 4],
    /// Its centre and its radius.
    sun: (i32, i32, i32),
    clouds: [u32; 3],
    /// The height of the far range, and its tones.
    range: (i32, [u32; 3]),
    /// What stands to the left of the keep, to its right, and in the front corners.
    furniture: [Canvas; 3],
}

fn homelands() -> [Homeland; 5] {
    let (granite, basalt) = (climate::of(Snow).rock, climate::of(Ashland).rock);
    [
        Homeland {
            scenery: Forest,
            sky: [0x1d2a5c, 0x24487c, 0x2f7694, 0x62b4ac],
            sun: (15, 12, 6),
            clouds: [0x74b4c4, 0x4888a8, 0x356c94],
            range: (20, [0x2a6478, 0x22506a, 0x2f7678]),
            furniture: [oak(27, DEEPWOOD, 1), pine(40, FIR, false), props::flowers(MOON)],
        },
        Homeland {
            scenery: Snow,
            sky: [0x3a62b0, 0x5686cc, 0x80aee0, 0xb4d4ee],
            sun: (8, 7, 3),
            clouds: [0xffffff, 0xe4eefa, 0xb0c6e6],
            range: (46, [0x8492bc, 0x5c6798, 0xa3b6da]),
            furniture: [pine(27, FIR, true), pine(32, FIR, true), boulder(10, 7, granite, SNOW)],
        },
        Homeland {
            scenery: Meadow,
            sky: [0x5c7fc0, 0x9c9cc4, 0xf0b890, 0xffe09a],
            sun: (10, 36, 9),
            clouds: [0xfff3d0, 0xffd6a8, 0xd89c94],
            range: (18, [0xb890a0, 0x94789c, 0xdcae94]),
            furniture: [props::fence(), props::fence(), props::haystack()],
        },
        Homeland {
            scenery: Meadow,
            sky: [0x4c9ce0, 0x6cb8ec, 0x98d4f2, 0xccecf4],
            sun: (13, 10, 5),
            clouds: [0xffffff, 0xfff4f0, 0xd4d8f0],
            range: (12, [0x84c0a0, 0x6ca89c, 0x9cd0a8]),
            furniture: [oak(21, BLOSSOM, 1), oak(19, OAK, 2), props::flowers(GOLD)],
        },
        Homeland {
            scenery: Ashland,
            sky: [0x3c1830, 0x702230, 0xb43c2c, 0xf08438],
            sun: (20, 22, 11),
            clouds: [0x4c2438, 0x341c30, 0xa03830],
            range: (30, [0x5c2838, 0x3c1e32, 0x8c3430]),
            furniture: [snag(DEADWOOD, true), peak(17, 28, basalt, basalt), props::stake()],
        },
    ]
}

fn portrait(keep: &Keep, home: &Homeland) -> Canvas {
    let mut picture = Canvas::from_fn(SIZE, SIZE, |x, y| band(&home.sky, y as f32 / 46.0, (x, y)));
    let light = if home.scenery == Ashland { FIRE[2] } else { WHITE };
    let (x, y, radius) = home.sun;
    glow(&mut picture, (x, y), radius * 2 + 3, light);
    picture.oval(x - radius, y - radius, radius * 2 + 1, radius * 2 + 1, light);
    cloud(&mut picture, (56 - y / 2, y / 3), (40, 10), home.clouds);
    cloud(&mut picture, (-10, 28 - y * 2 / 3), (34, 8), home.clouds);
    let (height, tones) = home.range;
    let snow = (home.scenery == Snow).then_some([0xffffff, 0xb8c8e8]);
    Range { foot: HORIZON, height, pitch: 34, tones, snow }.paint(&mut picture);
    let climate = climate::of(home.scenery);
    // The horsefolk's steppe is meadow dried by the sun.
    let dried = |colour| mix(colour, STRAW[2], if keep.camp == "horsefolk" { 0.5 } else { 0.0 });
    let far = [3, 1].map(|tone| mix(dried(climate.ground[tone]), rgb(tones[2]), 0.35));
    hills(&mut picture, HORIZON, 7.0, far);
    let mut near = Canvas::from_fn(SIZE, SIZE - HORIZON, |x, y| {
        let (off, reach) =
            ((x - 31 - y * y / 90).abs(), y / 2 - 1 + (swell(x, y, 4, 121) * 3.0) as i32);
        match reach - off {
            0.. if y > 4 => climate.road[(reach - off).min(2) as usize],
            _ => dried(ground::soil(home.scenery, x * 2, y * 2, 0.3)),
        }
    });
    ground::grain(&mut near, home.scenery);
    picture.paste(&near, 0, HORIZON);
    let [left, right, front] = &home.furniture;
    populate(
        &mut picture,
        &mut [(left, (7, 58)), (right, (77, 59)), (front, (6, 76)), (front, (76, 80))],
    );
    stand(&mut picture, &keep.frame(0), (44, 68));
    picture
}

/// Each camp's name with its portrait.
pub fn paint() -> impl Iterator<Item = (&'static str, Canvas)> {
    KEEPS.iter().zip(homelands()).map(|(keep, home)| (keep.camp, portrait(keep, &home)))
}
