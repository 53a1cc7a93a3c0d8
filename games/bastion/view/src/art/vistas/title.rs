//! The title's picture: the bastion at dusk, and the army that comes for it.

use super::horizon::{Range, band, cloud, glow, hills};
use crate::art::canvas::{CLEAR, Canvas, Colour, mix, noise, rgb};
use crate::art::palette::{BLOOD, FIRE, GOLD, INK, Ramp, WHITE, ramp};
use crate::art::terrain::brush::{cell, inked, pick, shade, sketch, stand, tinted};
use crate::art::terrain::field::{Pixel, distance, pixel, rounded, swell};
use crate::art::terrain::keeps::KEEPS;
use crate::art::terrain::masonry::{Finish, cone, crown, drum, flag};
use crate::art::terrain::trees::pine;
use crate::art::terrain::{HEIGHT, WIDTH};

const DUSK: [u32; 11] = [
    0x17153a, 0x1f1a48, 0x2c2056, 0x3f2762, 0x582e6b, 0x77376f, 0x9c446e, 0xc25868, 0xe27762,
    0xf59e63, 0xffc777,
];
const WALL: Ramp = ramp([0x352a55, 0x5a4470, 0xa06f80, 0xeeab8a]);
const SLATE: Ramp = ramp([0x1c1a3e, 0x2a2c5e, 0x484a8a, 0x9a78a8]);
const CRAG: Ramp = ramp([0x1b1630, 0x2b2144, 0x4a3158, 0x93566a]);
const NIGHT: Colour = rgb(0x141024);
const SUN: Pixel = (300, 152);
/// The level that the outer wall stands on.
const TERRACE: i32 = 172;

pub fn paint() -> Canvas {
    let mut picture = sky();
    Range { foot: 200, height: 50, pitch: 58, tones: [0xa85878, 0x864672, 0xc4666e], snow: None }
        .paint(&mut picture);
    Range { foot: 216, height: 42, pitch: 74, tones: [0x633868, 0x4b2d5e, 0x7d416a], snow: None }
        .paint(&mut picture);
    woods(&mut picture, 213, 8, rgb(0x3d2755));

    army(&mut picture);
    crag(&mut picture);
    bastion(&mut picture);
    foreground(&mut picture);
    picture
}

fn sky() -> Canvas {
    let mut sky = Canvas::from_fn(WIDTH, HEIGHT, |x, y| {
        let from_sun = distance((x as f32 * 0.5, y as f32), (SUN.0 as f32 * 0.5, SUN.1 as f32));
        let share = y as f32 / 235.0 + (1.0 - from_sun / 135.0).max(0.0).powi(2) * 0.45;
        let star = share < 0.36 && noise(x, y, 101) < 0.004;
        let shine = if star { *pick(&[0.125, 0.25, 0.625], noise(x, y, 102)) } else { 0.0 };
        mix(band(&DUSK, share, (x, y)), WHITE, shine)
    });
    sky.oval(SUN.0 - 22, SUN.1 - 22, 44, 44, rgb(0xffe29a));
    sky.oval(SUN.0 - 19, SUN.1 - 19, 38, 38, rgb(0xfff6cf));
    let (high, low) = ([0x553376, 0x683870, 0xa84c74], [0x6c3468, 0x542c62, 0xf7a068]);
    for (at, size, tones) in [
        ((330, 22), (120, 15), high),
        ((410, 50), (110, 18), high),
        ((-40, 92), (110, 15), low),
        ((268, 88), (96, 13), low),
        ((420, 100), (90, 14), low),
        ((232, 124), (70, 8), low),
        ((-14, 134), (84, 8), low),
    ] {
        cloud(&mut sky, at, size, tones);
    }
    let bats =
        ["k.....k kk.k.kk .kkkkk. ...k...", ".k.k. kkkkk k.k.k"].map(|it| sketch(it, CRAG, CRAG));
    for (at, place) in
        [(318, 76), (306, 109), (329, 66), (287, 115), (462, 36)].into_iter().enumerate()
    {
        stand(&mut sky, &bats[at % 2], place);
    }
    sky
}

/// A far line of firs, all in one colour.
fn woods(picture: &mut Canvas, level: i32, height: i32, colour: Colour) {
    hills(picture, level, 4.0, [colour; 2]);
    for x in (0..WIDTH).step_by(3) {
        let tall = (swell(x, 0, 30, 103) * height as f32 + noise(x, 0, 104) * 6.0) as i32;
        (0..tall).for_each(|down| {
            picture.rect(x - down / 3, level - tall + down, down / 3 * 2 + 1, 1, colour)
        });
    }
}

fn torch(picture: &mut Canvas, (x, y): Pixel, radius: i32) {
    glow(picture, (x, y), radius, FIRE[1]);
    picture.rect(x, y - 1, 1, 2, FIRE[2]);
    picture.dot(x, y, FIRE[3]);
}

fn army(picture: &mut Canvas) {
    let dark = [NIGHT; 4];
    let soldiers =
        ["...1 ...1 .1.1 1111 111. 1.1.", ".11. 1111 1111 1.1.", "1... 1.1. 1111 .111 .1.1"]
            .map(|it| sketch(it, dark, dark));
    let standard = sketch("1bbba 1bcb. 1baa. 1 1 1 1 1 1", dark, BLOOD);
    let siege_tower = sketch(
        "1.1.1.1..1 1111111.1. 11111111.. .11c11. .11111. .1.1.1. \
         .11.11. .1.1.1. 1111111 1111111 1111111 11...11",
        dark,
        FIRE,
    );
    let firelight = [0x3d2755, 0x5a2c56, 0x7c3450, 0x9c4248, 0x7c3450, 0x5a2c56];
    let valley = Canvas::from_fn(WIDTH, 32, |x, y| {
        band(&firelight, (y as f32 + swell(x, y, 24, 100) * 8.0 - 5.0) / 30.0, (x, y))
    });
    picture.paste(&valley, 0, 215);
    for rank in 0..4 {
        for x in (0..330).step_by(5) {
            let y = 220 + rank * 6 + (swell(x, rank * 4, 40, 105) * 6.0) as i32;
            let (x, chance) = (x + rank, noise(x, rank, 106));
            // Gaps part the ranks into companies.
            if (x + rank * 9) % 62 > 46 {
                continue;
            }
            let soldier = &soldiers[(chance * 30.0) as usize % 3];
            let haze = 0.75 - rank as f32 * 0.25;
            stand(picture, &tinted(soldier, |it, _| mix(it, rgb(0x3d2755), haze)), (x, y));
            match chance {
                ..0.3 => torch(picture, (x, y - 6), 3 + rank),
                ..0.36 => stand(picture, &standard, (x, y - 2)),
                ..0.39 => stand(picture, &siege_tower, (x, y)),
                _ => {}
            }
        }
    }
}

fn crag(picture: &mut Canvas) {
    let flank = |y: i32| {
        322 - (y - TERRACE).pow(2) / 150 - (y - TERRACE) / 11 * 3
            + (swell(0, y, 6, 107) * 10.0) as i32
    };
    let rock = Canvas::from_fn(WIDTH, 246 - TERRACE + 4, |x, row| {
        let y = row + TERRACE - 4;
        if x < flank(y) {
            return CLEAR;
        }
        let facet = |x: i32, y: i32| cell(x * 2 + y / 2, y, 22, 108).0;
        let own = facet(x, y);
        let edge = if facet(x - 1, y - 1) != own {
            0.24
        } else if facet(x + 2, y + 1) != own {
            -0.22
        } else {
            0.0
        };
        let sunward = (1.0 - (x - flank(y)) as f32 / 70.0).max(0.0) * 0.36;
        shade(CRAG, 0.3 + own * 0.26 + edge + sunward - row as f32 * 0.005)
    });
    picture.paste(&rock, 0, TERRACE - 4);
    let path = rounded(&[
        (398.0, 173.0),
        (426.0, 180.0),
        (446.0, 193.0),
        (386.0, 196.0),
        (332.0, 212.0),
        (384.0, 218.0),
        (424.0, 232.0),
        (366.0, 235.0),
        (326.0, 247.0),
    ]);
    for (down, colour) in
        [(5, NIGHT), (4, NIGHT), (3, WALL[0]), (2, WALL[1]), (1, WALL[1]), (0, WALL[2])]
    {
        for leg in path.windows(2) {
            let [from, to] = [leg[0], leg[1]].map(|(x, y)| pixel((x, y + down as f32)));
            picture.line(from, to, colour);
        }
    }
    for (x, y) in path.into_iter().skip(12).step_by(7).map(pixel) {
        picture.rect(x, y - 4, 1, 4, NIGHT);
        torch(picture, (x, y - 5), 9);
    }
}

/// A straight wall under battlements.
fn rampart(picture: &mut Canvas, (x, foot): Pixel, width: i32, height: i32) {
    let wall = Canvas::from_fn(width, height, |x, y| match y {
        ..3 if x % 6 > 3 => CLEAR,
        0 => WALL[3],
        1..6 => WALL[2],
        6 | 7 if y == 7 || x % 3 != 0 => WALL[0],
        _ => mix(Finish::Stone.colour(WALL, 2, x, y), WALL[1], 0.3 + (x * 4 / width) as f32 * 0.18),
    });
    stand(picture, &inked(&wall), (x, foot));
}

fn lit_window(picture: &mut Canvas, (x, y): Pixel) {
    glow(picture, (x, y - 2), 6, FIRE[2]);
    stand(picture, &sketch(".k. k4k 443 433 332", GOLD, GOLD), (x, y));
}

fn tower(picture: &mut Canvas, (x, foot): Pixel, (width, height): Pixel, roof: i32) {
    let top = foot - height;
    stand(picture, &drum(width, height, WALL, Finish::Stone), (x, foot));
    stand(picture, &crown(width + 4, WALL), (x, top + 6));
    if roof > 0 {
        flag(picture, (x, top - roof), GOLD, x as usize % 2);
        stand(picture, &cone(width + 4, roof, SLATE, 1.2), (x, top + 2));
    } else {
        glow(picture, (x, top - 6), 13, FIRE[2]);
        stand(
            picture,
            &sketch("...2. .2... .22.. .232. 23332 23443 .343.", FIRE, FIRE),
            (x, top - 2),
        );
    }
    (top + 15..foot - 8).step_by(17).for_each(|y| lit_window(picture, (x - 1, y)));
}

fn banner(picture: &mut Canvas, (x, y): Pixel, cloth: Ramp) {
    let rows = "ccccccccc .4333332. .4333332. .433d332. .43ddd32. \
     .4ddcdd2. .43ddd32. .433d332. .4333332. \
        .4333322. .4333322. .4333222. .4332322. .4332322. .433.322. .43...22. .3.....2.";
    stand(picture, &inked(&sketch(rows, cloth, GOLD)), (x, y));
}

fn bastion(picture: &mut Canvas) {
    tower(picture, (424, 120), (13, 54), 22);
    tower(picture, (378, 120), (11, 42), 19);
    tower(picture, (400, 112), (21, 62), 32);
    rampart(picture, (400, 130), 58, 34);
    [382, 394, 406, 418].into_iter().for_each(|x| lit_window(picture, (x, 113)));
    tower(picture, (446, 150), (15, 46), 22);
    tower(picture, (358, 150), (15, 40), 21);
    rampart(picture, (402, 150), 76, 30);
    rampart(picture, (406, TERRACE), 130, 27);
    tower(picture, (342, TERRACE + 4), (17, 40), 0);
    tower(picture, (468, TERRACE + 4), (19, 44), 0);
    rampart(picture, (400, TERRACE + 1), 28, 28);
    for (at, keep) in (0..).zip(&KEEPS) {
        banner(picture, (374 + at * 14, 144), keep.livery.cloth);
    }
    for x in [384, 416] {
        stand(picture, &drum(7, 22, WALL, Finish::Stone), (x, 174));
        stand(picture, &cone(9, 8, SLATE, 1.0), (x, 155));
        torch(picture, (x, 163), 8);
    }
    glow(picture, (400, 166), 19, FIRE[2]);
    let gate = Canvas::from_fn(13, 16, |x, y| match (x - 6).pow(2) + (6 - y).max(0).pow(2) {
        41.. => CLEAR,
        _ if y < 9 && (x % 3 == 0 || y % 3 == 1) => INK,
        _ => FIRE[1 + (y / 6) as usize],
    });
    stand(picture, &inked(&gate), (400, TERRACE + 1));
}

fn foreground(picture: &mut Canvas) {
    hills(picture, 245, 3.0, [NIGHT; 2]);
    for (x, height) in [(6, 62), (24, 42), (40, 26), (474, 54), (456, 34), (440, 22)] {
        let fir = pine(height, [NIGHT, NIGHT, CRAG[0], CRAG[1]], false);
        stand(picture, &tinted(&fir, |it, _| mix(it, NIGHT, 0.3)), (x, 248));
    }
    let road = Canvas::from_fn(WIDTH, 17, |x, y| {
        let worn = y == 0 || swell(x, y * 9, 16, 109) > 0.74;
        mix(rgb(0x352a47), rgb(0x4b3a56), if worn { 0.7 } else { 0.0 })
    });
    picture.paste(&road, 0, 246);
    for x in 0..WIDTH {
        picture.rect(x, 264 - (noise(x, 0, 110) * 3.0) as i32, 1, 3, NIGHT);
    }
}
