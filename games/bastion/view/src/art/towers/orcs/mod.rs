//! Crooked black iron, bones and hides.

mod parts;

use super::Camp;
use super::masonry::Finish::*;
use super::props::{CHEST, COINS, ROCK, SKULL, WHEEL};
use super::site::Site;
use crate::art::canvas::rgb;
use crate::art::palette::*;
use parts::*;

pub const CAMP: Camp = Camp {
    livery: ORCS,
    skin: ORC_SKIN,
    ground: rgb(0x70524a),
    worker: ".cccb. ttsssr ts#s#r .sxsx. tccbbr .cbba. .5..5.",
    towers: [
        [("barracks", barracks), ("berserkers", berserkers), ("impalers", impalers)],
        [("catapult", catapult), ("scrap-storm", scrap_storm), ("skull-lobber", skull_lobber)],
        [("pitch-pit", pitch_pit), ("inferno", inferno), ("tar-lake", tar_lake)],
        [("drums", drums), ("doom-drums", doom_drums), ("loot-drums", loot_drums)],
    ],
};

/// Lighter than plain iron, which is lost on ash.
const SLAG: Ramp = ramp([0x2a2536, 0x474356, 0x6c6880, 0xa09cb0]);
const WITCHFIRE: Ramp = ramp([0x1c4540, 0x3fae4a, 0x9be84f, 0xeaffb0]);
const HIDE: Ramp = ramp([0x54302c, 0x86523a, 0xb67f52, 0xdcb07a]);
const TAR: Ramp = ramp([0x15111d, 0x1d1626, 0x352a4d, 0x9483c4]);

/// A doorway full of teeth, which opens to let the warriors out.
fn maw(site: &mut Site) {
    let inside = site.step([MAW, MAW_GLANCING, MAW_OPEN, MAW_CLOSING]);
    site.put(0, -2, inside);
}

fn hold(site: &mut Site, width: i32, height: i32) {
    site.band(0, -2, (width, height + 2), IRON, Plates);
    site.pair(1 - width / 2, height + 1, TUSK);
    site.cone(0, height - 1, (width + 2, width / 2 + 1), BLOOD, Thatch);
    maw(site);
}

fn barracks(site: &mut Site) {
    if site.level == 1 {
        site.put(0, 13, "x......w .x....w. ..x..w.. ...xw...");
        site.cone(0, -2, (20, 17), HIDE, Plain);
        site.mark(0, 6, "c.cc.b cc..bb .c..b.");
        maw(site);
    } else if site.level == 2 {
        site.flag(0, 16, 9);
        hold(site, 20, 7);
        site.put(0, 7, SKULL);
    } else {
        hold(site, 24, 7);
        site.band(0, 13, (12, 9), IRON, Plates);
        site.flag(0, 27, 7);
        site.spire(0, 21, (16, 9), BLOOD);
        site.mark(0, 17, "C..C B..B");
        site.put(0, 6, HORNED_SKULL);
    }
    site.lean(site.grade([7, 15, 16, 0]), site.grade([4, 4, 6, 0]));
}

fn berserkers(site: &mut Site) {
    for side in [-1, 1] {
        site.beam((-side * 4 - 1, 12), (side * 7 - 1, 29), WOOD);
    }
    site.pair(-9, 21 + i32::from(site.firing()), AXE_HEAD);
    hold(site, 22, 8);
    site.put(0, 8, HORNED_SKULL);
    site.flame(0, 19, FIRE);
}

fn impalers(site: &mut Site) {
    for (x, y) in [(-12, 22), (11, 23), (-7, 28), (6, 27), (0, 31)] {
        site.spear((x / 2, 6), (x, y - site.step([0, 0, 0, 1])));
    }
    site.put(0, 24, SKULL);
    site.mark(-8, 22 + site.beat(), "cc. bcb .b.");
    site.mark(7, 21, ".cb cb. b..");
    site.block(0, -2, (22, 13), IRON, Plates);
    site.put(0, 11, SPIKED_PARAPET);
    site.pair(-8, 0, "dccb cxxb cxwb ccbb .cb.");
    maw(site);
}

/// A throwing arm on a cart. Gives the place of the load.
fn engine(site: &mut Site) -> (i32, i32) {
    let (half, rise) = site.grade([(8, 5), (10, 8), (11, 11), (11, 10)]);
    let frame = if site.level > 2 { IRON } else { WOOD };
    let cup = site.throwing_arm((2, 2 + rise), site.grade([9, 11, 12, 10]), SLAG);
    site.trestle(3, 3, rise, if site.level > 2 { BONE } else { WOOD });
    site.block(0, 0, (2 * half, 2), frame, Plates);
    site.mark(0, -1, "dccb cccb c.b.");
    if site.level > 1 {
        site.put(half - 1, 4, "...x ...x ..xw .xwv xwv.");
    }
    for x in [3 - half, half - 4] {
        site.disc(x, -3, (7, 7), WOOD[0]);
        site.mark_in(x, -3, WHEEL, if site.level > 2 { BLOOD } else { WOOD });
    }
    cup
}

fn catapult(site: &mut Site) {
    if site.level > 1 {
        site.flag(7, 4, 9 + 5 * site.level);
        site.worker(-8, 5);
    }
    let (x, y) = engine(site);
    if !site.busy() {
        if site.level == 3 {
            site.put(x, y - 1, SPIKED_BALL);
        } else {
            site.put_in(x, y, ROCK, STONE);
        }
    }
    if site.level == 3 {
        site.put(2, 11, SKULL);
    }
}

fn scrap_storm(site: &mut Site) {
    let junk = JUNK;
    site.put(6, 5, junk);
    site.worker(-9, 5);
    let (x, y) = engine(site);
    if site.busy() {
        site.put(6, 27 + site.beat(), "l....kj. k.B..... ....po.l .kj.....");
    } else {
        site.put(x, y + 3, junk);
    }
    site.put(x, y - 3, JUNK_BUCKET);
}

fn skull_lobber(site: &mut Site) {
    for (x, y) in [(-10, 4), (-5, 4), (10, 8), (-8, 8), (8, 12), (10, 16)] {
        site.put(x, y, SKULL);
    }
    let (x, y) = engine(site);
    if !site.busy() {
        site.blaze_in(x, y + 6, WITCHFIRE);
        site.put(x, y - 1, GIANT_SKULL);
    }
}

fn pitch_pit(site: &mut Site) {
    let (y, size) = site.grade([(0, (14, 9)), (3, (16, 11)), (7, (20, 12)), (0, (0, 0))]);
    if site.level == 2 {
        site.pair(-10, -1, POT_STAND);
    } else if site.level == 3 {
        site.pair(-11, 16, TUSK);
        site.round(0, -3, (22, 6), IRON, Plates);
        site.put(0, -3, ".BBBB. B#CC#B C#DD#C");
    }
    let brim = site.pot(0, y, size, SLAG, FIRE);
    site.put(0, y - 3, FIREWOOD);
    let leap = site.step([0, 0, 2, 1]);
    if site.level == 3 {
        site.blaze(0, brim + 4 + leap);
        site.blaze(-3, brim);
        site.blaze(3, brim);
        site.mark(0, y + 1, SKULL);
    } else {
        site.blaze(0, brim + leap);
        site.blaze(0, brim);
        site.mark(0, y + 2, "c.c.b .c.b.");
    }
}

fn inferno(site: &mut Site) {
    site.round(0, -3, (22, 7), IRON, Plates);
    site.put(0, -3, "..BBBB.. .B#CC#B. BC#DD#CB BC#DD#CB");
    site.put(-8, 8, "..x. xxw. .wv. .... .x.. xxw. .wv.");
    site.band(-3, 6, (9, 12), BLOOD, Tiles);
    site.mark(0, 7, "po nn po nn po nn po nn");
    let x = site.step([-2, -2, -3, -3]);
    site.put(x, 16, DRAGON_HEAD);
    let breath = site.step([
        "....B... CCBCCB.. DDDDCCB. ..CBB...",
        "......B. CBCCBB.. DDDCCCBB ...BB...",
        BREATH,
        FADING_BREATH,
    ]);
    site.put(9, site.step([19, 19, 17, 18]), breath);
    site.worker(9, -2);
}

fn tar_lake(site: &mut Site) {
    site.disc(0, -3, (26, 9), TAR[2]);
    site.mark_in(0, -2, "44...............4.. ...444.......44.....", TAR);
    site.beam((-11, 8), (-10, 29), WOOD);
    site.beam((-11, 28), (3, 30), WOOD);
    site.round(0, 1, (22, 10), HIDE, Planks);
    site.band(0, 3, (22, 2), BLOOD, Plates);
    site.ball(0, 12, (20, 6), TAR);
    site.mark_in(0, 3, TAR_DRIPS, TAR);
    site.put(3, 22, TAR_BUCKET);
    let pour = site.step([
        "43 43 32 32 .. ..",
        "43 32 .. .. 43 32",
        "443 432 432 432 432 432 432 432",
        "43 43 .. 43 43 43 32 32",
    ]);
    site.put_in(3, site.step([16, 16, 14, 14]), pour, TAR);
    site.ball(-4, 14, (4 + site.beat(), 3 + site.beat()), TAR);
    site.put(6, 13, ".xxw. x#w#v");
}

fn drum(site: &mut Site, x: i32, y: i32, (width, height): (i32, i32), shell: Ramp) {
    site.round(x, y, (width, height), shell, Plain);
    for lace in (2 - width / 2..width / 2 - 3).step_by(4) {
        site.rod((x + lace, y + height - 1), (x + lace + 2, y + 1), BONE[2]);
        site.rod((x + lace + 4, y + height - 1), (x + lace + 2, y + 1), BONE[1]);
    }
    let skin = if site.firing() { [WHITE; 4] } else { [BONE[1], BONE[2], BONE[2], BONE[3]] };
    site.ball(x, y + height, (width, width / 3 + 1), skin);
}

/// A brute who stands behind the drums, with a bone in each fist.
fn drummer(site: &mut Site, y: i32) {
    site.put(0, y - i32::from(site.firing()), DRUMMER);
    let (raised, struck) = ("xx.. xw.. .w.. .ts. .tsr ..sr", "..ts .tsr .ws. xw.. wv..");
    let (lift, arm) = site.step([(4, raised), (3, raised), (-1, struck), (6, raised)]);
    site.pair(-7, y + lift + 1, arm);
    site.sound(11, y + 1, BONE);
}

fn drums(site: &mut Site) {
    let floor = site.grade([-2, 0, 4, 0]);
    if site.level > 1 {
        site.round(0, -3, (24, floor + 2), IRON, Plates);
        site.pair(-11, floor + 5, TUSK);
    }
    if site.level == 3 {
        site.beam((-1, 18), (-1, 26), WOOD);
        site.put(0, 26, HORNED_SKULL);
    }
    let size = site.grade([(12, 5), (16, 6), (16, 6), (0, 0)]);
    drummer(site, floor + size.1 + site.grade([2, 4, 4, 0]));
    drum(site, 0, floor, size, BLOOD);
    if site.level == 3 {
        drum(site, -9, -2, (8, 4), BLOOD);
        drum(site, 9, -2, (8, 4), BLOOD);
    }
}

fn doom_drums(site: &mut Site) {
    for x in [-10, 10] {
        site.brazier(x, 6, 20, ARCANE);
    }
    drummer(site, 13);
    site.put(0, 22 - i32::from(site.firing()), HORNED_SKULL);
    drum(site, 0, -3, (22, 11), ARCANE);
    site.put_in(0, -2, DOOM_SKULL, ARCANE);
}

fn loot_drums(site: &mut Site) {
    for x in [-8, 8] {
        site.ball(x, 4, (10, 11), HIDE);
        site.put(x + x / 8, 14, COINS);
    }
    drummer(site, 12);
    site.put(0, 22 - i32::from(site.firing()), "p..pp..o pp.po.oo ppppooon pOpKoOon");
    drum(site, 0, 0, (16, 8), BLOOD);
    for y in [0, 6] {
        site.band(0, y, (16, 2), GOLD, Plain);
    }
    site.put_in(-9, -2, SACK, HIDE);
    site.put(9, -2, CHEST);
    site.put(1, -3, COINS);
    site.sparkle(-5, 27, GOLD);
}
