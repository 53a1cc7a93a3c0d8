//! The fortress of each camp, whole and burning.

use super::brush::{SHADOW, inked, sketch, stand, tinted};
use super::climate::{BLOSSOM, STRAW};
use super::field::{Pixel, distance};
use super::masonry::Finish::{Planks, Plaster, Stone};
use super::masonry::{block, cone, crown, drum, flag, hang, sails, window};
use super::props::stake;
use super::trees::{bush, oak};
use crate::art::canvas::{Canvas, Sprite, faded, mix};
use crate::art::palette::{
    BONE, DWARVES, ELVES, FIRE, GOLD, HORSEFOLK, INK, IRON, LEAF, LITTLEFOLK, Livery, ORCS, Ramp,
    WOOD, ramp,
};

const THRESHOLD: Pixel = (16, 48);

const POINTED_GATE: &str = "
    .....4.....
    ....434....
    ...43k32...
    ..43kkk32..
    ..4kkbkk2..
    .43kbabk32.
    .4kbcacbk2.
    .4kbcacbk2.
    .4kbcacbk2.
    .4kbdadbk2.
    .4kbcacbk2.
    .4kbcacbk2.
    .3kabaaak2.";
const SQUARE_GATE: &str = "
    ..444444443..
    .44323232332.
    443kkkkkkk322
    43kkcbkcbkk32
    43kdcbkdcbk32
    43k333k333k32
    43kccbkccbk32
    43kcc4k4cbk32
    43k333k333k32
    43kccbkccbk32
    32kbbakbbak21";
const ROUND_GATE: &str = "
    ...44443...
    ..43kkk32..
    .43kdcdk32.
    43kdcbcck32
    4kcdcbccbk2
    4kcdcbwcbk2
    4kcdcbccbk2
    43kccbcbk32
    .3kbbabbk2.";
const FANGED_GATE: &str = "
    4...........4
    43..44443..42
    .344k43k4332.
    ..3444k3332..
    .43k4k4k3k32.
    .4kk4kkk3kk2.
    .3kkkkkkkkk2.
    .4kkkaaakkk2.
    .3kkabbbakk2.
    .4kabbcbbak2.
    .3k4bcdcb3k2.
    .3k4bcdcb3k2.";
const HORSE_HEAD: &str = "
    .....4.4...
    .....443b..
    ...44443bb.
    .4444k433ba
    4k4444433ba
    443332433ba
    .32...433ba
    .....4433b.
    .....4432a.
    ......4332.
    .......4332
    .........32";
const FLAMES: [&str; 2] = [
    "...2... ...22.. ..232.. 2.2332. 2233322 2334332 2344432 .23432.",
    ".....2. ..2.... ..22... .2332.2 .233322 2334332 2344432 .24442.",
];

pub struct Keep {
    pub camp: &'static str,
    pub livery: Livery,
    build: fn(&mut Canvas, Livery, usize),
    flags: [Pixel; 2],
    /// Where it is breached and burns.
    fires: [Pixel; 3],
}

pub const KEEPS: [Keep; 5] = [
    Keep {
        camp: "elves",
        livery: ELVES,
        build: elves,
        flags: [(29, 6), (6, 18)],
        fires: [(31, 23), (41, 43), (9, 32)],
    },
    Keep {
        camp: "dwarves",
        livery: DWARVES,
        build: dwarves,
        flags: [(29, 11), (6, 22)],
        fires: [(35, 22), (40, 45), (17, 29)],
    },
    Keep {
        camp: "horsefolk",
        livery: HORSEFOLK,
        build: horsefolk,
        flags: [(39, 10), (6, 20)],
        fires: [(34, 24), (40, 46), (20, 25)],
    },
    Keep {
        camp: "littlefolk",
        livery: LITTLEFOLK,
        build: littlefolk,
        flags: [(6, 25), (19, 19)],
        fires: [(20, 25), (39, 47), (42, 33)],
    },
    Keep {
        camp: "orcs",
        livery: ORCS,
        build: orcs,
        flags: [(31, 7), (6, 25)],
        fires: [(36, 24), (40, 46), (19, 28)],
    },
];

impl Keep {
    pub fn frame(&self, frame: usize) -> Canvas {
        let mut art = Canvas::new(56, 60);
        self.flags.iter().for_each(|at| flag(&mut art, *at, self.livery.cloth, frame));
        (self.build)(&mut art, self.livery, frame);
        if frame > 1 {
            art = self.burning(&art, frame);
        }
        let mut grounded = Canvas::new(56, 60);
        grounded.oval(8, 38, 48, 22, SHADOW);
        grounded.paste(&art, 0, 0);
        grounded
    }

    pub fn sprite(&self) -> Sprite {
        let frames = (0..4).map(|frame| self.frame(frame)).collect();
        Sprite::new(format!("keep-{}", self.camp), THRESHOLD, frames)
    }

    fn burning(&self, whole: &Canvas, frame: usize) -> Canvas {
        let mut art = tinted(whole, |colour, (x, y)| {
            let from = |fire: Pixel| distance((x as f32, y as f32), (fire.0 as f32, fire.1 as f32));
            let near = self.fires.map(from).into_iter().fold(f32::MAX, f32::min);
            let soot = if near < 7.0 + ((x + y) % 2) as f32 { 0.45 } else { 0.16 };
            faded(mix(colour, INK, soot), colour[3])
        });
        let breach = sketch(
            "k..kkkk... .kkkkkkk.k kkk1111kk. .kk1221kkk \
             ..kkkkkk.. ..k.kk.k.. .k...k..k. .....k....",
            FIRE,
            FIRE,
        );
        for (at, (x, y)) in self.fires.into_iter().enumerate() {
            let beat = (frame + at) % 2;
            stand(&mut art, &breach, (x, y + 5));
            for (puff, size) in [(0, 4), (1, 6)] {
                let rise = 12 + puff * 5 + beat as i32 * 2;
                art.oval(x - 1 + puff * 2, y - rise, size, size - 1, faded(IRON[2], 200));
            }
            stand(&mut art, &sketch(FLAMES[beat], FIRE, FIRE), (x, y + 1));
        }
        art
    }
}

/// A round tower with a window, under a roof of the given height and flare.
fn turret(
    art: &mut Canvas,
    (x, y): Pixel,
    (width, height): Pixel,
    livery: Livery,
    roof: (i32, f32),
) {
    stand(art, &drum(width, height, livery.wall, Plaster), (x, y));
    stand(art, &cone(width + 2, roof.0, livery.cloth, roof.1), (x, y - height + 3));
    window(art, (x - 1, y - height + 5));
}

fn elves(art: &mut Canvas, livery: Livery, _: usize) {
    stand(art, &oak(21, LEAF, 3), (42, 33));
    block((28, 54), 22, 20, 11).walls(art, livery.wall, Plaster, 1);
    turret(art, (19, 34), (5, 15), livery, (10, 1.3));
    turret(art, (29, 39), (9, 22), livery, (15, 1.3));
    window(art, (28, 29));
    turret(art, (6, 45), (5, 18), livery, (11, 1.3));
    turret(art, (46, 48), (7, 16), livery, (11, 1.3));
    hang(art, &sketch(POINTED_GATE, GOLD, livery.cloth), THRESHOLD);
    let vine = "..cd.... .dcb.c.. ..b3dcb. ...32b.. cd.2.... bc32..d. ..32.cb. ..3322.. .32.221.";
    stand(art, &inked(&sketch(vine, WOOD, LEAF)), (38, 53));
    turret(art, (27, 56), (5, 14), livery, (9, 1.3));
    stand(art, &bush(8, BLOSSOM, 1), (48, 53));
}

fn dwarves(art: &mut Canvas, livery: Livery, _: usize) {
    let Livery { wall, trim, cloth } = livery;
    block((28, 54), 22, 21, 13).walls(art, wall, Stone, 2);
    stand(art, &drum(5, 16, trim, Stone), (42, 29));
    stand(art, &inked(&sketch(".dccb. 443322 332211", wall, FIRE)), (42, 15));
    stand(art, &drum(21, 17, wall, Stone), (29, 38));
    stand(art, &drum(23, 6, cloth, Plaster), (29, 27));
    stand(art, &cone(21, 12, trim, 0.33), (29, 24));
    [(22, 29), (28, 30), (34, 29)].into_iter().for_each(|at| window(art, at));
    hang(art, &sketch(SQUARE_GATE, trim, cloth), THRESHOLD);
    for (x, y, width) in [(6, 45, 7), (47, 48, 11), (30, 57, 11)] {
        let height = if width < 9 { 18 } else { 14 };
        stand(art, &drum(width, height, wall, Stone), (x, y));
        stand(art, &crown(width + 2, wall), (x, y - height + 4));
        stand(art, &sketch("ccc 332 3d2 332 3.2", cloth, trim), (x, y - height + 9));
    }
}

fn horsefolk(art: &mut Canvas, livery: Livery, _: usize) {
    let Livery { wall, trim, cloth } = livery;
    block((28, 54), 24, 24, 7).walls(art, wall, Planks, 2);
    block((31, 44), 18, 16, 12).walls(art, wall, Planks, 0).roof(art, cloth, wall[1]);
    window(art, (21, 24));
    let head = inked(&sketch(HORSE_HEAD, [wall[1], wall[2], wall[3], trim[3]], wall));
    stand(art, &head, (15, 21));
    stand(art, &head.mirrored(), (27, 20));
    block((28, 54), 24, 1, 8).walls(art, wall, Planks, 2);
    block((28, 54), 1, 24, 8).walls(art, wall, Planks, 2);
    hang(art, &sketch(SQUARE_GATE, cloth, wall), THRESHOLD);
    for (x, y, height) in [(6, 45, 19), (28, 57, 13)] {
        stand(art, &drum(7, height, wall, Planks), (x, y));
        stand(art, &cone(9, 9, STRAW, 1.0), (x, y - height + 3));
        window(art, (x - 1, y - height + 5));
    }
    for at in [(37, 49), (45, 45)] {
        stand(art, &inked(&sketch(".43. 4dc2 3cb2 .22.", cloth, trim)), at);
    }
}

fn littlefolk(art: &mut Canvas, livery: Livery, frame: usize) {
    let Livery { wall, trim, cloth } = livery;
    block((28, 54), 24, 24, 6).walls(art, wall, Stone, 0);
    stand(art, &drum(11, 26, wall, Plaster), (37, 38));
    window(art, (35, 25));
    stand(art, &cone(13, 10, cloth, 0.6), (37, 14));
    sails(art, (36, 13), 12, frame);
    block((21, 39), 10, 7, 9).walls(art, wall, Plaster, 0).roof(art, cloth, wall[2]);
    window(art, (16, 25));
    stand(art, &bush(11, trim, 2), (29, 42));
    block((42, 47), 8, 6, 9).walls(art, wall, Plaster, 0).roof(art, STRAW, wall[2]);
    window(art, (37, 35));
    block((28, 54), 24, 1, 8).walls(art, wall, Stone, 0);
    block((28, 54), 1, 24, 6).walls(art, wall, Stone, 0);
    hang(art, &inked(&sketch(ROUND_GATE, cloth, trim)), (16, 49));
    turret(art, (6, 45), (7, 14), livery, (8, 0.6));
    turret(art, (27, 57), (7, 12), livery, (8, 0.6));
    stand(art, &bush(8, trim, 1), (39, 54));
    stand(art, &bush(7, BLOSSOM, 4), (46, 51));
}

fn orcs(art: &mut Canvas, livery: Livery, _: usize) {
    // Lighter than plain iron, to stand out on ash.
    const PLATE: Ramp = ramp([0x2b2636, 0x4a4557, 0x6e697c, 0x9d98a5]);
    let spikes = "d.......d d...d...d dc..d..cb .c.dcb.b. .4433322. 433332221 3.32.21.1";
    let spikes = inked(&sketch(spikes, livery.cloth, BONE));
    let tusk = inked(&sketch("4.... 4.... 43... 432.. .4332 ..322", BONE, BONE));
    block((28, 54), 22, 22, 12).walls(art, PLATE, Planks, 3);
    let tower = drum(13, 24, PLATE, Stone);
    let crooked = Canvas::from_fn(19, tower.height, |x, y| tower.get(x - 3 + y / 8, y));
    stand(art, &crooked, (30, 40));
    stand(art, &tusk, (22, 15));
    stand(art, &tusk.mirrored(), (40, 15));
    stand(art, &cone(17, 13, livery.cloth, 1.3), (31, 19));
    stand(art, &sketch("kk...kk 43k.k34 .32k23.", FIRE, FIRE), (30, 24));
    stand(
        art,
        &sketch("k4k4k4k k21112k .k3k3k.", [FIRE[0], FIRE[1], BONE[2], BONE[3]], BONE),
        (29, 29),
    );
    for (x, y, height) in [(6, 45, 17), (46, 48, 18), (29, 57, 13)] {
        stand(art, &drum(7, height, PLATE, Planks), (x, y));
        stand(art, &if x < 20 { spikes.mirrored() } else { spikes.clone() }, (x, y - height + 5));
        art.rect(x - 2, y - height + 7, 3, 1, FIRE[2]);
    }
    hang(art, &inked(&sketch(FANGED_GATE, BONE, FIRE)), (16, 49));
    stand(art, &stake(), (38, 55));
    stand(art, &tusk.mirrored(), (47, 53));
}
