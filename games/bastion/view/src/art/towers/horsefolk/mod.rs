//! Timber and thatch, under carved horse heads.

mod parts;

use super::Camp;
use super::crew::{BOW, JAVELIN};
use super::masonry::Finish::*;
use super::props::{BANNER, CHEST, COINS, DOOR, GATE, SHIELD, SPEAR_HEAD};
use super::site::Site;
use crate::art::canvas::rgb;
use crate::art::palette::*;
use parts::*;

pub const CAMP: Camp = Camp {
    livery: HORSEFOLK,
    skin: SKIN,
    ground: rgb(0xb39a58),
    worker: RIDER,
    towers: [
        [("stables", stables), ("lancers", lancers), ("horse-archers", horse_archers)],
        [("javelins", javelins), ("harpoons", harpoons), ("fire-javelins", fire_javelins)],
        [("war-horn", war_horn), ("thunder-horn", thunder_horn), ("muster", muster)],
        [("palisade", palisade), ("stakes", stakes), ("toll-gate", toll_gate)],
    ],
};

const STRAW: Ramp = HORSEFOLK.cloth;

fn barn(site: &mut Site, (width, height): (i32, i32), roof: Ramp) -> i32 {
    let peak = site.house(0, -1, (width, height), roof, Planks);
    site.mark(0, -1, STALL);
    let (x, y) = site.step([(0, -1), (0, -2), (2, 0), (1, -1)]);
    site.put_in(x, y, HORSE_HEAD, BONE);
    peak
}

fn stables(site: &mut Site) {
    if site.level == 3 {
        site.house(0, 11, (10, 8), STRAW, Logs);
    }
    let peak = barn(site, site.grade([(14, 7), (18, 9), (22, 8), (0, 0)]), STRAW);
    site.pair(-4, site.grade([peak + 1, peak + 2, 25, 0]), CARVED_HEADS);
    if site.level > 1 {
        site.mark(0, peak - 6, "l..l k..k .kj.");
        site.put(-9, -2, HAY);
        site.put(9, -2, "h..h.. hhhhhg g..g.. hggggf f..f..");
    }
}

fn lancers(site: &mut Site) {
    for (x, height) in [(-12, 27), (-6, 31), (1, 31), (7, 27)] {
        site.flag(x, 4, height - 4);
        site.mark(x, height, SPEAR_HEAD);
    }
    let peak = barn(site, (20, 8), STEEL);
    site.put_in(0, peak - 2, HORSE_HEAD, GOLD);
    site.pair(-8, 0, "ldccb dcxcb dxxwb dcwcb .ccb. ..b..");
}

fn tent(site: &mut Site, x: i32, y: i32, width: i32, height: i32) {
    site.band(x, y, (width - 2, height), BONE, Planks);
    site.cone(x, y + height - 1, (width, width / 2 + 2), STRAW, Planks);
    site.mark(x, y, ".#. .#. ### ###");
}

fn horse_archers(site: &mut Site) {
    site.band(0, 1, (24, 9), BONE, Planks);
    site.dome(0, 9, (26, 13), BONE, Plain);
    site.band(0, 9, (26, 2), STRAW, Tiles);
    site.cone(0, 17, (14, 7), STRAW, Plain);
    site.mark_in(-1, 1, GATE, STRAW);
    for (x, y) in [(8, -3), (0, 21)] {
        site.put(x, y, TARGET);
    }
    site.put(-4, 25 + site.beat(), "dc.... .chhhh");
    if site.busy() {
        site.mark(5 + site.beat(), 1, "d... .hhh d...");
    }
    site.worker_with(-9, -2, BOW);
}

/// A platform on braced legs, `height` above the ground.
fn stilts(site: &mut Site, width: i32, height: i32) {
    let (left, right) = (1 - width / 2, width / 2 - 3);
    let shaded = [WOOD[0], WOOD[0], WOOD[1], WOOD[2]];
    site.beam((left, 0), (right, height), shaded);
    site.beam((right, 0), (left, height), shaded);
    site.beam((left - 1, -2), (left, height), WOOD);
    site.beam((right + 1, -2), (right, height), WOOD);
    site.block(0, height, (width, 2), WOOD, Planks);
}

fn javelins(site: &mut Site) {
    let (width, height) = site.grade([(14, 4), (16, 9), (18, 11), (0, 0)]);
    stilts(site, width, height);
    if site.level == 3 {
        for x in [-9, 7] {
            site.beam((x, height + 3), (x, height + 15), WOOD);
        }
        site.cone(0, height + 14, (24, 10), STRAW, Thatch);
    } else if site.level == 2 {
        site.spear((-7, height + 3), (-9, height + 12));
        site.spear((-6, height + 3), (-6, height + 14));
    }
    site.worker_with(site.grade([-1, 0, -1, 0]), height + 4, JAVELIN);
    match site.level {
        1 => site.mark(0, height, "dccccccb"),
        2 => site.pair(-4, height - 1, SHIELD),
        _ => [-7, 6, -1].into_iter().for_each(|x| site.put(x, height - 1, SHIELD)),
    }
}

fn harpoons(site: &mut Site) {
    stilts(site, 22, 9);
    site.trestle(2, 12, 7, WOOD);
    site.beam((-4, 15), (5, 24), WOOD);
    if !site.firing() {
        let back = site.step([0, 0, 0, 2]);
        site.beam((-3 - back, 18 - back), (7 - back, 28 - back), STEEL);
        site.put(7 - back, 24 - back, HARPOON_HEAD);
    }
    site.worker(-9, 13);
    site.put(0, -1, WINCH);
    site.put(-8, site.step([2, 2, 0, 3]), "lkk");
    site.thread((5, 4), (11, 12 + site.beat()), BONE[2]);
    site.thread((11, 12 + site.beat()), (site.step([7, 7, 12, 6]), 24), BONE[2]);
}

fn fire_javelins(site: &mut Site) {
    stilts(site, 24, 12);
    site.worker_with(-2, 17, JAVELIN);
    if !site.busy() {
        site.flame(2, 27 - site.beat(), FIRE);
    }
    for x in [-9, 9] {
        site.put(x, 15, "kkjjjjii .kjjjii. ...ji... ..kjii..");
        site.blaze(x, 19);
    }
    site.put(0, 5, FIRE_BANNER);
    site.brazier(0, -3, 0, FIRE);
}

fn war_horn(site: &mut Site) {
    let height = site.grade([2, 7, 12, 0]);
    if site.level > 1 {
        site.flag(-8, height, site.grade([0, 17, 19, 0]));
    }
    site.round(0, -2, (site.grade([18, 18, 20, 0]), height), WOOD, Logs);
    if site.level > 1 {
        site.band(0, height - 3, (site.grade([0, 20, 22, 0]), 2), STRAW, Thatch);
        site.mark(0, -2, DOOR);
    }
    if site.level == 3 {
        site.pair(-6, 3, BANNER);
    }
    site.beam((4, height + 1), (4, height + 6), WOOD);
    site.worker(-5, height + 1);
    let y = height + 3 + i32::from(site.firing());
    site.put(site.grade([3, 4, 4, 0]), y, if site.level == 1 { HORN } else { LONG_HORN });
    site.sound(12, y + 5, BONE);
}

fn thunder_horn(site: &mut Site) {
    site.round(0, -3, (24, 4), STONE, Brick);
    site.trestle(4, 3, 11, WOOD);
    let y = 7 + i32::from(site.firing());
    site.put(1, y, GREAT_HORN);
    site.worker(-10, 3);
    site.sound(12, 29, MOON);
    site.put(-5, 23 + site.beat(), "..LK .LK. LLLK ..LK .LK. .L..");
}

fn muster(site: &mut Site) {
    site.beam((-1, 2), (-1, 33), WOOD);
    site.put(0, 31, "phhhhhhhhhhhhhhggo");
    site.shape(0, 16, (16, 15), |x, y| {
        let shade = if x == 0 {
            3
        } else if x % 15 == 0 || y == 14 {
            1
        } else {
            2
        };
        (y >= 3 - (x - 8).max(7 - x) / 2).then_some(STRAW[shade])
    });
    site.mark(site.step([-6, -4, 3, 5]), 19, "d d d d d d d d d d");
    site.put_in(0, 22, HORSE_HEAD, BONE);
    tent(site, -7, 1, 12, 5);
    tent(site, 7, 1, 12, 5);
    site.worker(-1, -2);
    site.put(5, 1, "...po ..xpe xxwoe .vv..");
    site.sound(10, 4, BONE);
}

/// A row of sharpened logs, whose heights are counted from the left.
pub fn fence(site: &mut Site, y: i32, logs: i32, height: impl Fn(i32) -> i32) {
    for log in 0..logs {
        let height = height(log);
        site.shape(log * 4 + 2 - logs * 2, y, (4, height), |x, y| match height - y {
            1 => (x == 1).then_some(BONE[3]),
            2 | 3 => (x < 3).then(|| [BONE[3], BONE[2], WOOD[3]][x as usize]),
            _ if y == 3 => Some(STRAW[3 - x as usize]),
            _ => Some(WOOD[3 - x as usize]),
        });
    }
}

fn carpenter(site: &mut Site) {
    site.put(6, -3, LOG_PILE);
    site.worker(-6, -2);
    site.put(site.step([2, 3, 5, 1]), 2, "ccllllllkk.. c.lkkkkkkkkj bbk.k.j.j.j.");
}

fn palisade(site: &mut Site) {
    if site.level == 3 {
        site.band(-4, 8, (10, 15), WOOD, Logs);
        site.mark(-4, 19, "#### ####");
        site.cone(-4, 22, (16, 10), STRAW, Thatch);
    }
    if site.level > 1 {
        site.flag(6, 6, 13 + site.level * 3);
    }
    let height = site.grade([14, 16, 15, 0]);
    fence(site, 2, site.grade([4, 6, 6, 0]), |log| height - log % 2 * 2);
    carpenter(site);
}

/// Iron-tipped stakes that fan out from a log.
pub fn spikes(site: &mut Site, y: i32, tips: &[(i32, i32)]) {
    for &(x, height) in tips {
        site.beam((x / 3 - 1, y), (x - 1, y + height), WOOD);
        site.put(
            x,
            y + height,
            ["l.. lk. lkj .kj", ".l. .lk lkj lkj", "..l .lk lkj kj."][(x.signum() + 1) as usize],
        );
    }
}

fn stakes(site: &mut Site) {
    spikes(site, 8, &[(-11, 13), (11, 13), (-6, 19), (6, 19), (0, 22)]);
    fence(site, 1, 6, |log| 13 - log % 2 * 2);
    site.put(-1, 14, SHIELD);
    carpenter(site);
}

fn toll_gate(site: &mut Site) {
    let peak = site.house(-4, 0, (14, 14), STRAW, Planks);
    site.put(-4, peak + 4, COIN_SIGN);
    site.disc(-4, 3, (10, 11), WOOD[0]);
    site.worker(-4, 4);
    site.block(-4, -1, (14, 3), WOOD, Planks);
    let lean = site.step([4, 4, 1, 3]);
    site.shape(9, 4, (8, 22), |x, y| {
        let side = x - 1 - y * lean / 21;
        let paint = if y / 3 % 2 == 0 { BONE } else { BLOOD };
        (0..3).contains(&side).then(|| paint[3 - side as usize])
    });
    site.put(7, 2, COINS);
    site.put(7, -2, CHEST);
    site.sparkle(-6, peak + 9, GOLD);
}
