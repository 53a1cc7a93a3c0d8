//! The campaign's map: one island, with a region round each stop.

use bastion_rules::content::Scenery::{self, Ashland, Canyon, Forest, Marsh, Meadow, Snow};

use super::STOPS;
use super::horizon::{band, cloud};
use crate::art::canvas::{CLEAR, Canvas, faded, mix, noise};
use crate::art::palette::{BLOOD, BONE, GOLD, INK, LEAF, LITTLEFOLK, WHITE, WOOD};
use crate::art::terrain::brush::{edged, inked, pick, populate, sketch, stand};
use crate::art::terrain::cliffs::{butte, raised};
use crate::art::terrain::climate::{
    self, AUTUMN, DEADWOOD, DEEPWOOD, FIR, OAK, SNOW, STRAW, WILLOW,
};
use crate::art::terrain::field::{
    Field, Pixel, Point, between, distance, everywhere, pixel, rounded, swell,
};
use crate::art::terrain::landmarks::{bone_shrine, crop, ruin, volcano, windmill};
use crate::art::terrain::trees::{boulder, bush, oak, peak, pine, snag, willow};
use crate::art::terrain::{HEIGHT, WIDTH, ground, props, water};

const REGIONS: [Scenery; 6] = [Meadow, Forest, Marsh, Snow, Canyon, Ashland];
const SEA: [u32; 5] = [0x5fb8cc, 0x3d94bc, 0x2d72a6, 0x25578e, 0x1f4478];
const COAST_HEIGHT: i32 = 5;
const RIVERS: [&[Point]; 3] = [
    &[
        (244.0, 88.0),
        (222.0, 104.0),
        (252.0, 134.0),
        (232.0, 166.0),
        (250.0, 196.0),
        (244.0, 240.0),
    ],
    &[(166.0, 84.0), (160.0, 130.0), (112.0, 136.0), (130.0, 176.0), (108.0, 230.0)],
    &[(446.0, 72.0), (458.0, 96.0), (440.0, 112.0), (452.0, 124.0)],
];
const LAKES: [(Point, f32); 5] = [
    ((166.0, 82.0), 7.0),
    ((176.0, 172.0), 8.0),
    ((212.0, 180.0), 6.0),
    ((232.0, 162.0), 9.0),
    ((322.0, 172.0), 5.0),
];
const SHIP: &str = "
    ......1bb....
    ......1......
    ...wwwwww....
    ....wbwbww...
    ....wbwbww...
    ....wbwbww...
    ...wwwwww...4
    44....1....43
    .34444444443.
    ..232323222..";
const SERPENT: &str = "
    ..443.............
    4k4332............
    33.332...c.c......
    ...432..4433....c.
    ...32..43..32..43.
    ..w32w.32w.32w.32w";
const HOUSE: &str = "..dccb. .dccbbb dccbbba .44332. .4k3k2. .4k332.";

fn point((x, y): Pixel) -> Point {
    (x as f32, y as f32)
}

fn region(x: i32, y: i32) -> Scenery {
    let warp = |seed| (swell(x, y, 13, seed) - 0.5) * 24.0 + noise(x / 2, y / 2, seed) * 5.0;
    let here = (x as f32 + warp(111), y as f32 + warp(112));
    let nearest =
        STOPS.into_iter().zip(REGIONS).min_by_key(|(stop, _)| distance(here, point(*stop)) as i32);
    nearest.map_or(Meadow, |(_, scenery)| scenery)
}

/// The distance out to sea, negative inland.
fn coast() -> Field {
    let mut island = Field::far();
    STOPS.iter().for_each(|stop| island.disc(point(*stop), 45.0));
    island.stroke((84.0, 150.0), (384.0, 140.0), 52.0);
    island.stroke((130.0, 100.0), (420.0, 106.0), 34.0);
    [((22.0, 66.0), 9.0), ((160.0, 236.0), 10.0)]
        .into_iter()
        .for_each(|(at, size)| island.disc(at, size));
    Field::from_fn(|x, y| {
        island.at(x, y) + (swell(x, y, 21, 113) - 0.55) * 18.0 + (swell(x, y, 6, 114) - 0.5) * 5.0
    })
}

/// The trail from stop to stop, as points a pixel or so apart.
fn trail() -> Vec<Point> {
    let leg = |ends: &[Pixel]| {
        let (from, to) = (point(ends[0]), point(ends[1]));
        let (early, late) = ((from.0 + 44.0, from.1), (to.0 - 44.0, to.1));
        (0..100).map(move |step| {
            let share = step as f32 / 100.0;
            let middle = between(early, late, share);
            between(
                between(between(from, early, share), middle, share),
                between(middle, between(late, to, share), share),
                share,
            )
        })
    };
    STOPS.windows(2).flat_map(leg).collect()
}

fn growth(scenery: Scenery) -> (Vec<Canvas>, f32) {
    let rock = climate::of(scenery).rock;
    match scenery {
        Meadow => (
            vec![
                oak(10, OAK, 1),
                oak(11, OAK, 2),
                bush(7, OAK, 3),
                inked(&sketch(HOUSE, LITTLEFOLK.wall, BLOOD)),
            ],
            0.3,
        ),
        Forest => (
            vec![
                oak(12, DEEPWOOD, 1),
                oak(13, DEEPWOOD, 2),
                oak(12, OAK, 3),
                pine(16, FIR, false),
                pine(14, FIR, false),
                oak(13, DEEPWOOD, 5),
                oak(10, AUTUMN, 4),
            ],
            1.3,
        ),
        Marsh => (
            vec![willow(13, WILLOW, 1), snag(DEADWOOD, false), props::reeds(), props::reeds()],
            0.42,
        ),
        Snow => (vec![pine(14, FIR, true), pine(12, FIR, true), peak(22, 17, rock, SNOW)], 0.42),
        Canyon => (
            vec![butte(21, rock), butte(15, rock), props::cactus(), boulder(6, 4, rock, rock)],
            0.26,
        ),
        Ashland => {
            (vec![peak(9, 13, rock, rock), peak(15, 16, rock, rock), snag(DEADWOOD, false)], 0.36)
        }
    }
}

fn sea(coast: &Field) -> Canvas {
    let mut sea = Canvas::from_fn(WIDTH, HEIGHT, |x, y| {
        let out = coast.at(x, y - COAST_HEIGHT).min(coast.at(x, y));
        let foam = out < 2.2 || (5.0..6.0).contains(&out) && swell(x, y, 8, 115) > 0.45;
        mix(band(&SEA, out / 23.0, (x, y)), WHITE, if foam { 0.55 } else { 0.0 })
    });
    let wave = sketch(".11..11. 1..11..1", [faded(WHITE, 46); 4], BONE);
    for (x, y) in everywhere().filter(|&(x, y)| noise(x, y, 116) < 0.0016 && coast.at(x, y) > 14.0)
    {
        stand(&mut sea, &wave, (x, y));
    }
    stand(&mut sea, &inked(&sketch(SHIP, WOOD, BLOOD)), (52, 74));
    stand(&mut sea, &inked(&sketch(SERPENT, LEAF, GOLD)), (352, 52));
    sea
}

pub fn paint() -> Canvas {
    let (coast, trail) = (coast(), trail());
    let mut shore = Field::far();
    for river in RIVERS {
        rounded(river).windows(2).for_each(|ends| shore.stroke(ends[0], ends[1], 2.2));
    }
    LAKES.iter().for_each(|&((x, y), size)| shore.stroke((x - 4.0, y), (x + 4.0, y), size - 2.0));
    let land = Canvas::from_fn(WIDTH, HEIGHT, |x, y| {
        if coast.at(x, y) > 0.0 {
            return CLEAR;
        }
        let scenery = region(x, y);
        match shore.at(x, y) + (swell(x, y, 5, 117) - 0.5) * if y > 156 { 4.4 } else { 2.0 } {
            out @ ..0.0 => water::surface(
                if matches!(scenery, Marsh | Snow) { Forest } else { scenery },
                x,
                y,
                -out,
                0,
            ),
            ..1.1 => climate::of(scenery).bank[usize::from(shore.at(x, y + 1) > shore.at(x, y))],
            _ => ground::soil(scenery, x * 2, y * 2, 0.2),
        }
    });
    let mut map = sea(&coast);
    map.paste(&raised(&land, COAST_HEIGHT, WOOD), 0, 0);

    for (x, y) in trail.iter().copied().map(pixel) {
        map.oval(x - 2, y - 1, 5, 4, faded(STRAW[2], 16));
    }
    let mut room = Field::from_fn(|x, y| shore.at(x, y).min(-coast.at(x, y)));
    STOPS.iter().for_each(|stop| room.disc(point(*stop), 14.0));
    trail.iter().step_by(6).for_each(|at| room.disc(*at, 3.0));
    let rock = climate::of(Snow).rock;
    let sights = [
        (windmill(), (30, 134)),
        (crop(27, STRAW), (84, 184)),
        (crop(27, OAK), (52, 188)),
        (bone_shrine(), (420, 134)),
        (oak(11, OAK, 2), (22, 66)),
        (oak(26, AUTUMN, 2), (122, 62)),
        (ruin(climate::of(Marsh).rock, WILLOW), (196, 122)),
        (peak(44, 34, rock, SNOW), (278, 58)),
        (peak(36, 28, rock, SNOW), (248, 66)),
        (peak(34, 27, rock, SNOW), (304, 64)),
        (butte(38, climate::of(Canyon).rock), (388, 172)),
        (volcano(46), (434, 70)),
    ];
    for (art, (x, y)) in &sights {
        room.disc(point((*x, y - art.height / 3)), art.width as f32 * 0.42);
    }
    let growths = REGIONS.map(growth);
    let mut things: Vec<_> = sights.iter().map(|(art, at)| (art, *at)).collect();
    for at in 0..54 * 36 {
        let (x, y) = (
            at % 54 * 9 + (noise(at, 0, 118) * 6.0) as i32,
            at / 54 * 7 + (noise(at, 1, 118) * 4.0) as i32,
        );
        let (arts, density) = &growths[region(x, y) as usize];
        let art = pick(arts, noise(at, 2, 118));
        let clear = room.at(x, y).min(room.at(x, y - art.height * 2 / 3)) > art.width as f32 * 0.3;
        if clear && noise(at, 3, 118) < density * (0.5 + swell(x, y, 20, 119) * 1.3) {
            things.push((art, (x, y)));
        }
    }
    populate(&mut map, &mut things);

    let dot = edged(&sketch("44 43", BONE, BONE), mix(WOOD[0], INK, 0.5));
    let mut last = trail[0];
    for at in trail {
        if distance(last, at) > 6.5 {
            stand(&mut map, &dot, pixel((at.0, at.1 + 2.0)));
            last = at;
        }
    }
    for (at, size) in [
        ((-18, 34), (70, 13)),
        ((168, 38), (56, 10)),
        ((440, 160), (64, 13)),
        ((290, 226), (90, 15)),
    ] {
        cloud(&mut map, at, size, [0xffffff, 0xe4eefa, 0xb0c6e6]);
    }
    map
}
