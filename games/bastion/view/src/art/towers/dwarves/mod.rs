//! Squat stone, bound with copper.

mod parts;

use super::Camp;
use super::crew::{HAMMER, PICK};
use super::masonry::Finish::*;
use super::props::{BANNER, COINS, GATE, KEG, ROCK, SKULL};
use super::site::{Art, Site};
use crate::art::canvas::rgb;
use crate::art::palette::*;
use parts::*;

pub const CAMP: Camp = Camp {
    livery: DWARVES,
    skin: SKIN,
    ground: rgb(0x7d7784),
    worker: DWARF,
    towers: [
        [("crossbow", crossbow), ("ballista", ballista), ("repeater", repeater)],
        [("stone-thrower", stone_thrower), ("quake", quake), ("magma", magma)],
        [("rune-forge", rune_forge), ("storm-anvil", storm_anvil), ("far-runes", far_runes)],
        [("mine", mine), ("gem-vault", gem_vault), ("sappers", sappers)],
    ],
};

const COPPER: Ramp = DWARVES.trim;
const BLUE: Ramp = DWARVES.cloth;
const CRAG: Ramp = ramp([0x3a3550, 0x5c5874, 0x8a849a, 0xbab2bc]);

fn keep(site: &mut Site, width: i32, height: i32) {
    site.block(0, -2, (width, height), STONE, Brick);
    if site.level > 1 {
        site.block(0, height - 3, (width, 2), BLUE, Plain);
        site.pair(2 - width / 2, height - 3, "8887 8776 7766 4332 7665");
    }
    if height > 9 {
        site.mark(0, -2, GATE);
    } else {
        site.mark(0, -2, ".43. 4##2 3##2");
    }
}

/// A crossbow seen from behind, aimed up the screen, with limbs `reach` long.
fn bow(site: &mut Site, x: i32, y: i32, reach: i32, ramp: Ramp) {
    let y = y - site.step([0, 0, 1, 0]);
    let (nose, bend) =
        (y + reach + 1, site.step([reach / 2 + 1, reach / 2 + 1, reach / 3, reach / 3 + 1]));
    site.beam((x - 1, y), (x - 1, nose), WOOD);
    site.shape(x, nose - bend - 1, (2 * reach, bend + 3), |column, row| {
        let out = (column - reach).max(reach - 1 - column);
        let top = bend + 2 - bend * out * out / ((reach - 1) * (reach - 1));
        let depth = if out < reach * 2 / 3 { 3 } else { 2 };
        (0..depth).contains(&(top - row)).then(|| ramp[(3 - (top - row)) as usize])
    });
    let nock = site.step([y + 1, y + 1, nose - bend - 1, nose - bend - 3]);
    site.thread((x - reach, nose - bend - 1), (x - 2, nock), BONE[2]);
    site.thread((x + reach - 1, nose - bend - 1), (x + 1, nock), BONE[2]);
    if !site.busy() {
        site.put(x, nose - 2, ".lk. llkj .hg. .hg. .hg. .hg.");
    }
}

fn crossbow(site: &mut Site) {
    let height = site.grade([5, 10, 14, 0]);
    if site.level == 3 {
        site.pair(-9, 15, ".43. 4432 .32.");
    }
    keep(site, site.grade([16, 20, 22, 0]), height);
    bow(
        site,
        0,
        height + site.grade([0, 2, 2, 0]),
        site.grade([7, 9, 10, 0]),
        site.grade([WOOD, COPPER, STEEL, STEEL]),
    );
    if site.level == 3 {
        site.pair(-7, 4, BANNER);
    }
    site.worker(9, -2);
}

fn ballista(site: &mut Site) {
    keep(site, 24, 10);
    site.round(0, 10, (12, 2), COPPER, Plain);
    bow(site, 0, 11, 13, COPPER);
    if !site.firing() {
        let y = site.step([12, 12, 0, 9]);
        site.put(0, y, GREAT_BOLT);
    }
    site.worker(-9, -2);
}

fn repeater(site: &mut Site) {
    keep(site, 22, 7);
    bow(site, 0, 22, 7, STEEL);
    bow(site, 0, 15, 9, STEEL);
    bow(site, 0, 7, 11, STEEL);
    site.ball(0, 4, (12, 12), COPPER);
    let chambers = [CHAMBERS, CHAMBERS_TURNED];
    site.mark(0, 6, chambers[site.beat() as usize]);
    site.worker(9, -2);
}

/// A turntable and its engine. Gives the place of the load.
fn trebuchet(site: &mut Site, height: i32, length: i32, stone: Ramp) -> (i32, i32) {
    let width = site.grade([18, 20, 24, 24]);
    site.round(0, -3, (width, height), stone, Brick);
    if site.level > 1 {
        site.band(0, height - 4, (width, 2), if site.level == 2 { COPPER } else { BLUE }, Plates);
    }
    let rise = site.grade([6, 8, 10, 9]);
    let cup = site.throwing_arm((2, height + rise), length, BLUE);
    site.trestle(3, height - 1, rise + 1, if site.level > 1 { COPPER } else { WOOD });
    cup
}

fn stone_thrower(site: &mut Site) {
    if site.level == 3 {
        site.flag(7, 10, 19);
    }
    let (x, y) = trebuchet(site, site.grade([2, 4, 7, 0]), 6 + 2 * site.level, STONE);
    if !site.busy() {
        site.ball(x, y, (5 + site.level, 4 + site.level), STONE);
    }
    site.put_in(9, -2, ROCK, STONE);
    site.worker(-8, site.grade([0, -1, -2, 0]));
}

fn quake(site: &mut Site) {
    let (x, y) = trebuchet(site, 5, 9, STONE);
    if !site.busy() {
        site.put_in(x + 1, y - 2, BOULDER, CRAG);
    }
    site.mark(3, -3, "..#. .#K. .K#. #K.. .#K.");
    site.worker(-8, -2);
}

fn magma(site: &mut Site) {
    site.block(9, 6, (6, 13), IRON, Brick);
    site.flame(9, 21, FIRE);
    let (x, y) = trebuchet(site, 5, 10, IRON);
    if !site.busy() {
        let brim = site.pot(x, y - 3, (14, 9), COPPER, FIRE);
        site.blaze(x, brim);
        site.mark(x - 3, brim - 5, "CD BC .C .B");
    }
    site.put(0, -3, "..BBBB.. .BCCCCB. BC#DD#CB BC#DD#CB CD#DD#DC");
}

const RUNES: [Art; 3] =
    [".44. 4..4 4..4 .44. 3333", "4.4.4 4.4.4 .444. ..4.. ..3..", "..4 .4. 444 .4. 3.."];

fn rune_light(site: &Site) -> Ramp {
    let light = site.step([MOON[2], rgb(0x6ff0ff), WHITE, MOON[3]]);
    [MOON[0], MOON[1], light, light]
}

fn rune_forge(site: &mut Site) {
    let (width, height) = site.grade([(16, 10), (20, 15), (24, 19), (0, 0)]);
    if site.level == 3 {
        for x in [-9, 9] {
            site.band(x, 6, (6, 12), STONE, Brick);
            site.band(x, 17, (6, 2), COPPER, Plain);
            site.flame(x, 20, MOON);
        }
    }
    site.round(0, 2, (10, height), STONE, Brick);
    site.blaze_in(0, height + 3, MOON);
    site.band(0, height + 1, (12, 2), COPPER, Plain);
    site.dome(0, 0, (width, site.grade([9, 11, 14, 0])), BLUE, Plates);
    site.put(0, site.grade([0, 2, 3, 0]), "..4433.. .4BCCB2. 4BCDDCB2 3CDxxDC2 3CDxxDC1");
    if site.level > 1 {
        site.disc(0, height - 7, (8, 8), BLUE[0]);
        site.mark_in(0, height - 5, RUNES[0], rune_light(site));
    }
    site.put(6, -3, ANVIL);
    site.worker_with(site.grade([-8, -9, -9, 0]), -2, HAMMER);
    if site.busy() {
        site.sparkle(5, 3, FIRE);
    }
}

fn storm_anvil(site: &mut Site) {
    for x in [-11, 11] {
        site.beam((x - 1, 4), (x - 1, 27), COPPER);
        for y in [18, 21, 24] {
            site.put(x, y, "4432");
        }
        site.ball(x, 27, (4, 4), MOON);
    }
    keep(site, 24, 8);
    site.put(0, 8, GREAT_ANVIL);
    site.mark_in(0, 11, RUNES[2], BLUE.map(|_| BLUE[1]));
    let jag = site.step([2, -2, 3, -3]);
    let path = [(-9, 29), (-5, 29 + jag), (-2, 29 - jag), (2, 29 + jag), (5, 29 - jag), (8, 29)];
    for ends in path.windows(2) {
        site.thread((ends[0].0, ends[0].1 - 1), (ends[1].0, ends[1].1 - 1), MOON[1]);
        site.thread(ends[0], ends[1], MOON[3]);
    }
    site.put(site.beat(), site.step([20, 20, 18, 18]), "..LK .LK. LLLK ..LK .LK. .L..");
}

fn far_runes(site: &mut Site) {
    site.block(0, -2, (20, 3), STONE, Brick);
    site.block(0, 2, (14, 2), COPPER, Plates);
    site.block(0, 5, (10, 21), BLUE, Plain);
    site.cone(0, 26, (10, 9), COPPER, Plain);
    let light = rune_light(site);
    for (y, rune) in [7, 13, 19].into_iter().zip(RUNES) {
        site.mark_in(0, y, rune, light);
    }
    let turn = site.step([0, 1, 3, 2]);
    for ((x, y), rune) in [(-9, 23 - turn), (-10, 11 + turn), (9, 18 + turn)].into_iter().zip(RUNES)
    {
        site.put_in(x, y, rune, light);
    }
}

fn crag(site: &mut Site, width: i32, height: i32) {
    site.cone(3, 1, (width - 8, height), CRAG, Plain);
    site.cone(-width / 4, 0, (width / 2, height * 3 / 4), CRAG, Plain);
    site.dome(0, -1, (width, height * 2 / 3 + 1), CRAG, Plain);
    site.mark(0, height / 2, GOLD_VEINS);
}

fn headframe(site: &mut Site, x: i32, y: i32) {
    site.trestle(x, y - 3, 12, WOOD);
    let spokes = [PIT_WHEEL, PIT_WHEEL_TURNED];
    site.put(x, y + 6, spokes[site.beat() as usize]);
}

fn mine(site: &mut Site) {
    if site.level > 1 {
        headframe(site, -4, site.grade([0, 10, 15, 0]));
    }
    if site.level == 3 {
        site.flag(6, 14, 14);
    }
    crag(site, site.grade([20, 24, 26, 0]), site.grade([15, 18, 22, 0]));
    site.put(0, -1, ADIT);
    if site.level == 3 {
        site.put(0, 8, "....dddccb.... ..ddccpoccbb.. dddcccpnccbbba");
    }
    site.put(8, 1 + i32::from(site.firing()), COINS);
    site.put(8, -2, CART);
    site.sparkle(8, 5, GOLD);
    if site.level > 1 {
        site.worker_with(-9, -2, PICK);
    }
}

fn gem_vault(site: &mut Site) {
    let gem = "..4.. .443. 44322 44322 43321 .321.";
    site.put_in(-8, 16, gem, BLOOD);
    site.put_in(8, 16, gem, LEAF);
    site.block(0, -2, (24, 16), STONE, Brick);
    site.dome(0, 14, (14, 7), BLUE, Tiles);
    site.put_in(0, 21, GREAT_GEM, ARCANE);
    site.ball(0, -1, (14, 14), GOLD);
    site.ball(0, 1, (10, 10), STEEL);
    let handle =
        ["..ii.. ..ii.. iipoii iionii ..ii.. ..ii..", "i....i .i..i. ..po.. ..on.. .i..i. i....i"];
    site.mark(0, 3, handle[usize::from(site.firing())]);
    site.pair(-9, -3, COINS);
    site.sparkle(-3, 28, ARCANE);
}

fn sappers(site: &mut Site) {
    crag(site, 26, 20);
    site.put(-4, -1, ADIT);
    site.round(0, 12, (14, 11), BLOOD, Planks);
    for y in [13, 21] {
        site.band(0, y, (14, 1), STEEL, Plain);
    }
    site.mark(0, 15, SKULL);
    site.mark(1, 25, "..ww .w.. w... w... #...");
    site.sparkle(3, 30, FIRE);
    for (x, y) in [(7, 4), (4, -2), (10, -2)] {
        site.put(x, y, KEG);
    }
    site.worker_with(-9, -2, PICK);
}
