//! Slender white stone and living wood.

mod parts;

use super::Camp;
use super::crew::BOW;
use super::masonry::Finish::*;
use super::props::{BANNER, DOOR};
use super::site::Site;
use crate::art::canvas::rgb;
use crate::art::palette::*;
use parts::*;

pub const CAMP: Camp = Camp {
    livery: ELVES,
    skin: SKIN,
    ground: rgb(0x4c9468),
    worker: ELF,
    towers: [
        [("archers", archers), ("volley", volley), ("farsight", farsight)],
        [("moon-shrine", moon_shrine), ("full-moon", full_moon), ("moonbeam", moonbeam)],
        [("sentinel", sentinel), ("briar", briar), ("elder-oak", elder_oak)],
        [("spellsinger", spellsinger), ("storm-song", storm_song), ("lullaby", lullaby)],
    ],
};

const MARBLE: Ramp = ELVES.wall;
const TEAL: Ramp = ELVES.cloth;
const NIGHT: Ramp = ramp([0x1c1c4a, 0x2a2f78, 0x3f4bab, 0x6f80dc]);

fn shaft(site: &mut Site, width: i32, height: i32) {
    site.round(0, -2, (width + 4, 2), MARBLE, Plain);
    site.band(0, 1, (width, height), MARBLE, Brick);
    site.mark(0, 0, DOOR);
    site.mark(-width / 2, 0, IVY);
}

fn parapet(site: &mut Site, x: i32, y: i32, width: i32) {
    site.band(x, y - 1, (width - 2, 2), TEAL, Plain);
    site.band(x, y + 1, (width, 2), MARBLE, Plain);
}

/// A balcony with an archer on it at `x`.
fn gallery(site: &mut Site, x: i32, y: i32, width: i32) {
    site.disc(0, y + 1, (width, width / 3 + 1), TEAL[0]);
    site.worker_with(x, y + 3, BOW);
    parapet(site, 0, y, width);
}

fn archers(site: &mut Site) {
    let height = site.grade([5, 11, 12, 0]);
    match site.level {
        1 => {
            site.put(0, -1, STUMP);
            site.mark(-4, -1, IVY);
        }
        2 => {
            shaft(site, 8, height);
            site.flag(-7, height + 2, 16);
        }
        _ => {
            shaft(site, 10, height);
            for x in [-8, 6] {
                site.beam((x, height + 2), (x, height + 15), MARBLE);
            }
            site.spire(0, height + 13, (20, 9), TEAL);
            site.mark(0, 32, "po po on");
            site.mark(0, 7, BANNER);
        }
    }
    gallery(site, -2, height, site.grade([12, 14, 16, 0]));
}

fn volley(site: &mut Site) {
    site.pair(-9, 0, BUTTRESS);
    shaft(site, 12, 12);
    site.band(0, 15, (8, 8), MARBLE, Brick);
    gallery(site, -2, 21, 12);
    for x in [-7, 7] {
        site.worker_with(x - 2, 12, BOW);
        parapet(site, x, 9, 12);
    }
    site.put(0, 5, CREST);
}

fn farsight(site: &mut Site) {
    shaft(site, 6, 21);
    site.mark(-3, 9, IVY);
    site.mark(0, 11, "KJ KJ JI");
    site.pair(-8, 18, WING);
    gallery(site, -4, 21, 12);
    site.rod((5, 23), (7, 26), GOLD[1]);
    site.put(9, 26, LENS);
    site.sparkle(7, 31, MOON);
}

fn moon_pool(site: &mut Site, height: i32) {
    if site.level > 1 {
        site.round(0, -3, (22, 2), MARBLE, Brick);
    }
    site.round(0, -2, (10, height + 3), MARBLE, Planks);
    let water = if site.busy() { [MOON[1], MOON[2], MOON[3], WHITE] } else { MOON };
    site.ball(0, height + 1, (14, 6), TEAL);
    site.disc(0, height + 3, (14, 5), GOLD[2]);
    site.mark_in(0, height + 4, "..222222.. 2233443322 ..333333..", water);
}

fn moon_shrine(site: &mut Site) {
    let height = site.grade([0, 2, 6, 0]);
    moon_pool(site, height);
    for x in [-9, 9] {
        if site.level == 2 {
            site.band(x, 1, (4, 9), MARBLE, Plain);
            site.spire(x, 10, (6, 6), TEAL);
        } else if site.level == 3 {
            site.band(x, 0, (4, 7), MARBLE, Brick);
        }
    }
    if site.level == 3 {
        site.pair(-10, 7, TUSK);
    }
    let y = height + 8 + site.level + site.step([0, 1, 2, 1]);
    site.put(0, y, if site.level == 3 { GREAT_CRESCENT } else { CRESCENT });
    site.sparkle(3, y + 5 + site.level, MOON);
}

fn full_moon(site: &mut Site) {
    moon_pool(site, 3);
    site.pair(-10, 0, TUSK);
    let y = 15 + site.beat();
    let pale = ramp([0x5b7be0, 0x9cc8f7, 0xdcf2ff, 0xffffff]);
    site.ball(
        0,
        y,
        (18, 18),
        if site.firing() { [pale[1], pale[2], WHITE, pale[3]] } else { pale },
    );
    site.mark_in(1, y + 3, CRATERS, pale);
    site.sparkle(-11, 30, MOON);
    site.sparkle(11, 22, MOON);
}

fn moonbeam(site: &mut Site) {
    site.round(0, -3, (20, 2), MARBLE, Brick);
    site.spire(0, 0, (16, 22), MARBLE);
    site.mark(0, 2, ".K. KLK .K. .J.");
    site.pair(-6, 11, PRONG);
    let y = 16 + site.beat();
    let crystal = if site.firing() { [MOON[2], MOON[2], MOON[3], WHITE] } else { MOON };
    site.put_in(0, y, CRYSTAL, crystal);
    site.sparkle(-1, y + 14, MOON);
}

fn limbs(site: &mut Site, reach: i32, y: i32, bark: Ramp) {
    let lift = site.step([1, 2, 6, -2]);
    for side in [-1, 1] {
        let hand = side * reach - 1;
        site.beam((side * 3 - 1, y), (hand, y + lift), bark);
        site.put_in(hand + 1, y + lift, "4.4. 4.32 .32.", bark);
    }
}

/// Five clumps of leaves, which sway.
fn crown(site: &mut Site, y: i32, width: i32, leaves: Ramp) {
    let (clump, sway) = (width / 2, site.step([0, 1, -1, 1]));
    site.bush(sway, y + clump / 2, (clump + 4, clump), leaves);
    for side in [1, -1] {
        site.bush(side * (clump / 2), y, (clump + 1, clump - 1), leaves);
    }
    site.bush(sway, y + 1, (clump, clump - 3), leaves);
}

fn sentinel(site: &mut Site) {
    limbs(site, site.grade([6, 9, 10, 0]), site.grade([2, 4, 6, 0]), WOOD);
    if site.level == 3 {
        site.put(0, -2, ROOTS);
    }
    let foot = site.grade([-1, -1, 2, 0]);
    site.put_in(0, foot, if site.level == 1 { SAPLING } else { TRUNK }, WOOD);
    crown(site, site.grade([7, 11, 14, 0]), site.grade([14, 20, 24, 0]), LEAF);
    if site.level == 3 {
        for (x, y) in [(-8, 19), (-2, 27), (7, 21), (1, 18)] {
            site.mark(x, y, ".d. dxc .c.");
        }
    }
}

fn briar(site: &mut Site) {
    let bark = ramp([0x33203a, 0x57344a, 0x80505a, 0xab7a72]);
    let thicket = ramp([0x142c34, 0x1c4540, 0x2b7043, 0x4fa046]);
    site.pair(-8, 19, THORNS);
    site.put_in(0, 0, TRUNK, bark);
    crown(site, 12, 20, thicket);
    site.mark(0, 26, "...w.. w..F.. .F.F.w .FFFF.");
    let y = site.step([-2, -2, 1, -1]);
    site.pair(-9, y, BRAMBLE);
    for (x, y) in [(-7, 15), (-2, 22), (6, 18), (0, 14), (7, -1)] {
        site.put(x, y, ".PO. PNPO OPNN .NN.");
    }
}

fn elder_oak(site: &mut Site) {
    site.put_in(0, -3, ELDER_TRUNK, WOOD);
    site.band(0, 14, (12, 4), WOOD, Planks);
    crown(site, 16, 24, ramp([0x6b2f24, 0xb5622a, 0xe5a336, 0xffe27a]));
    let y = site.step([5, 6, 10, 3]);
    site.pair(-10, y, GRASPING_HAND);
}

fn recital(site: &mut Site, height: i32, stone: Ramp, tune: Ramp) {
    if site.level > 1 {
        site.round(0, -3, (22, 2), stone, Brick);
    }
    site.round(0, site.grade([-2, 0, 0, 0]), (18, height), stone, Planks);
    let floor = height + site.grade([0, 2, 2, 2]);
    site.put(4, floor, HARP);
    site.put(-4, floor + site.step([0, 0, 1, 0]), SINGER);
    site.mark(site.step([-1, 0, 1, 0]), floor + 5, "8t");
    site.glow(9, floor + site.step([9, 10, 8, 11]), NOTE, tune);
    if site.busy() {
        site.glow(-10, floor + 8 + 2 * site.beat(), NOTE, tune);
    }
}

/// A pointed arch of marble, hung with `cloth`.
fn alcove(site: &mut Site, y: i32, (width, height): (i32, i32), cloth: Ramp) {
    site.dome(0, y, (width, height), MARBLE, Plain);
    site.dome(0, y, (width - 4, height - 2), [cloth[1], cloth[1], cloth[0], cloth[0]], Plain);
}

fn spellsinger(site: &mut Site) {
    if site.level == 2 {
        alcove(site, 3, (20, 19), TEAL);
    } else if site.level == 3 {
        site.pair(-9, 16, FROND);
        alcove(site, 4, (22, 23), TEAL);
        site.put(0, 25, "..p.. .ppo. ppKon pKLJn .oJn. ..n..");
    }
    recital(site, site.grade([2, 2, 5, 0]), MARBLE, TEAL);
}

fn storm_song(site: &mut Site) {
    let cloud = if site.firing() { MARBLE } else { ramp([0x2b2b4d, 0x45487a, 0x6a71a3, 0x9ca6cf]) };
    for (x, y, size) in
        [(2, 26, (12, 8)), (-5, 25, (10, 8)), (7, 23, (11, 7)), (-8, 22, (10, 6)), (0, 22, (13, 7))]
    {
        site.ball(x, y - site.beat() * (x & 1), size, cloud);
    }
    recital(site, 3, MARBLE, MOON);
    let bolt = "..pp .pp. ppo. pppp ..po .po. .p.. p...";
    site.put(site.step([-9, -9, -10, 11]), site.step([16, 15, 12, 11]), bolt);
    site.put(site.step([3, 3, 10, -2]), site.step([18, 19, 17, 18]), bolt);
}

fn lullaby(site: &mut Site) {
    alcove(site, 3, (20, 22), NIGHT);
    site.spire(0, 20, (26, 11), NIGHT);
    site.put(0, 29, ".ppo. po... po... poo.n .onn.");
    recital(site, 3, NIGHT, ARCANE);
    for x in [-10, 9] {
        site.put(x + site.step([0, 0, 1, -1]), 16, "..n.. .ppo. .pon. poonn ..m..");
    }
    site.sparkle(-3, 23, GOLD);
    site.glow(2, 17, "..4... ...... .....4 ...... ...... ...... 4.....", GOLD);
}
