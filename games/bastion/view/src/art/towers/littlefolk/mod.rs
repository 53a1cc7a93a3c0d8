//! Cream cottages and gardens, not to be trusted.

pub mod parts;

use super::Camp;
use super::crew::{HAMMER, SLING};
use super::masonry::Finish::*;
use super::props::{BARREL, ROCK};
use super::site::Site;
use crate::art::canvas::rgb;
use crate::art::palette::*;
use parts::*;

pub const CAMP: Camp = Camp {
    livery: LITTLEFOLK,
    skin: SKIN,
    ground: rgb(0x7dba52),
    worker: ".hggf. hgggff gt#t#s .Ptts. .dccb. .cccb. .t..s.",
    towers: [
        [("slingers", slingers), ("ricochet", ricochet), ("hot-peppers", hot_peppers)],
        [("traps", traps), ("pitfall", pitfall), ("honey-pot", honey_pot)],
        [("inn", inn), ("brawlers", brawlers), ("feast-hall", feast_hall)],
        [("garden", garden), ("nightshade", nightshade), ("beehives", beehives)],
    ],
};

const CREAM: Ramp = LITTLEFOLK.wall;
const PINK: Ramp = LITTLEFOLK.cloth;

/// A cottage whose roof is a toadstool's cap. Gives the height to stand at.
fn toadstool(site: &mut Site, width: i32, height: i32, cap: Ramp) -> i32 {
    site.band(0, -2, (width - 8, height + 2), CREAM, Plain);
    site.mark(0, -2, COTTAGE_DOOR);
    if height > 9 {
        site.mark(-1, 5, WINDOW);
    }
    site.dome(0, height - 1, (width, width / 3 + 1), cap, Plain);
    site.mark(0, height + 1, SPOTS);
    site.put(4 - width / 2, -2, FLOWER_BED);
    height + width / 3 - 2
}

fn slingers(site: &mut Site) {
    let (width, height) = site.grade([(16, 4), (20, 8), (24, 12), (0, 0)]);
    if site.level == 3 {
        site.flag(-1, 18, 14);
    }
    let top = toadstool(site, width, height, PINK);
    if site.level == 3 {
        site.worker_with(-7, top - 1, SLING);
    }
    site.worker_with(site.grade([-1, -1, 4, 0]), top, SLING);
    if site.level > 1 {
        site.put_in(8, -2, ROCK, STONE);
    }
}

fn ricochet(site: &mut Site) {
    let top = toadstool(site, 24, 8, PINK);
    site.put(2, top, FORKED_STICK);
    let y = top + site.step([7, 6, 15, 11]);
    for x in [-4, 7] {
        site.thread((x, top + 11), (2, y + 1), PINK[3]);
    }
    site.ball(2, y, (4, 4), STEEL);
    site.worker(-8, top - 1);
    site.put(9, -2, FRYING_PAN);
    site.sparkle(8, 5, GOLD);
}

fn hot_peppers(site: &mut Site) {
    let top = toadstool(site, 26, 12, FIRE);
    site.put(5, top - 1, GREAT_PEPPER);
    site.worker_with(-7, top - 1, SLING);
    site.flame(9, top + 10, FIRE);
    for x in [-10, 9] {
        for y in [8, 4, 0] {
            site.put(x + (y / 4 + site.beat()) % 2, y, ".G. PON PON .N.");
        }
    }
}

pub const EARTH: Ramp = ramp([0x3c2626, 0x5f3d2e, 0x86593b, 0xab7d50]);

/// A plank hut under a roof that slopes one way.
fn shed(site: &mut Site, x: i32, width: i32, height: i32) {
    site.block(x, 1, (width, height - 1), CREAM, Planks);
    site.shape(x, height - 1, (width + 4, 10), |x, y| {
        let up = y - (width + 3 - x) / 4;
        (0..5).contains(&up).then(|| {
            PINK[if up == 0 {
                1
            } else if x % 3 == 0 {
                3
            } else {
                2
            }]
        })
    });
    site.put(x - 2, 1, ".ee. e##e e##e e##e e##e");
}

fn traps(site: &mut Site) {
    let (width, height) = site.grade([(14, 10), (16, 12), (18, 14), (0, 0)]);
    if site.level > 1 {
        site.put(0, height + 5, if site.level == 3 { GREAT_JAWS } else { SMALL_JAWS });
    }
    shed(site, 0, width, height);
    if site.level == 3 {
        site.mark(4, 7, WINDOW);
    }
    site.put(5, -3, if site.firing() { SHUT_JAWS } else { OPEN_JAWS });
    site.worker_with(-8, -2, HAMMER);
}

fn pitfall(site: &mut Site) {
    shed(site, -5, 12, 17);
    site.dome(5, 4, (16, 15), EARTH, Plain);
    site.mark_in(5, 9, CLODS, EARTH);
    site.put(3, 17, SPADE);
    site.put(9, 12, SPADE);
    site.disc(0, -3, (22, 9), EARTH[3]);
    site.disc(0, -2, (18, 7), INK);
    site.mark(3, -1, "x...x... w.x.w.x. v.w.v.w.");
    site.worker(-5, 0);
    site.band(0, -3, (22, 2), EARTH, Plain);
    if site.busy() {
        site.put_in(-1 + 2 * site.beat(), 8 + 2 * site.beat(), "443 .32", EARTH);
    }
}

fn bee(site: &mut Site, x: i32, y: i32) {
    let (right, up) = site.step([(0, 0), (1, 1), (-1, 2), (1, -1)]);
    site.put(x + right, y + up, [".LL. omo# nmn.", "LL.. omo# nmn."][site.beat() as usize]);
}

fn honey_pot(site: &mut Site) {
    let brim = site.pot(0, -2, (24, 23), PINK, GOLD);
    site.beam((2, brim + 2), (7 + site.step([0, 1, -2, 2]), brim + 13), WOOD);
    site.mark(0, brim - 8, HONEY_DRIPS);
    site.put(2, 2, HONEY_LABEL);
    site.worker(-9, -2);
    bee(site, -8, 25);
    bee(site, -1, 29);
}

fn tavern(site: &mut Site, x: i32, width: i32, height: i32) -> i32 {
    site.block(x + width / 2 - 3, height - 2, (5, 9), STONE, Brick);
    site.smoke(x + width / 2 - 3, height + 10);
    let peak = site.house(x, -1, (width, height), PINK, Plain);
    site.put(x, -1, COTTAGE_DOOR);
    if width > 14 {
        site.mark(x - 6, 1, WINDOW);
        site.mark(x + 5, 1, WINDOW);
        site.rod((x - width / 2, 6), (x + width / 2 - 1, 6), WOOD[1]);
    }
    peak
}

fn inn(site: &mut Site) {
    let (width, height) = site.grade([(12, 6), (18, 9), (22, 13), (0, 0)]);
    let peak = tavern(site, site.grade([-2, 0, 0, 0]), width, height);
    let (x, y) = site.grade([(8, 0), (0, 8), (0, peak - 9), (0, 0)]);
    site.put(x, y + site.step([0, 0, 2, 1]), TANKARD);
    if site.level > 1 {
        site.put(10, -3, BARREL);
    }
    if site.level == 3 {
        site.pair(-7, 7, "pfp ofo dGd");
        site.flag(-1, peak + 5, 7);
        site.worker(-9, -3);
    }
    if site.busy() {
        site.sparkle(x + 2, y + 8, GOLD);
    }
}

fn brawlers(site: &mut Site) {
    let peak = tavern(site, site.step([0, 0, 1, -1]), 20, 11);
    site.mark(-5, peak - 4, "..#.. .###h h###. .h#..");
    let stools = ["hhhhg ggfff g.g.f g...f", "gggh .fhh ggfh .fgh gggh"];
    site.put(-8, peak + site.step([5, 6, 9, 7]), stools[site.beat() as usize]);
    site.put(0, peak + site.step([9, 8, 6, 10]), TANKARD);
    site.put(0, -1, LIT_DOORWAY);
    let lunge = site.step([0, 1, 2, 1]);
    site.pair(lunge - 8, -2, BRAWLER);
    site.sparkle(0, 6, FIRE);
}

fn feast_hall(site: &mut Site) {
    site.band(0, -2, (20, 12), CREAM, Plain);
    site.put(0, -2, COTTAGE_DOOR);
    site.pair(-6, 1, "pfp ofo dGd");
    site.band(0, 7, (22, 2), PINK, Planks);
    site.band(0, 9, (24, 4), STEEL, Planks);
    let crust = ramp([0x8a4b26, 0xc47a35, 0xe8ab58, 0xffdc94]);
    site.bush(0, 12, (26, 14), crust);
    let filling = if site.firing() { FIRE } else { BLOOD };
    site.shape(0, 15, (20, 10), |x, y| {
        let inside = (2 * x - 19).pow(2) + 4 * (2 * y - 9).pow(2) <= 400;
        let lattice = (x + 2 * y) % 7 < 2 || (x + 20 - 2 * y) % 7 < 2;
        let shade = usize::from(x - y < 9);
        inside.then_some(if lattice { crust[2 + shade] } else { filling[1 + shade] })
    });
    site.put(0, 22, "...x.. ..xxw. .xxwxw xwxxwv");
    site.smoke(-7, 26);
    site.smoke(7, 27);
}

/// Two eyes and a blowpipe that peep out of the leaves.
fn lurker(site: &mut Site, x: i32, y: i32) {
    let open = ".######. #xx##xx# #x###x## .######.";
    let (aside, narrowed) =
        (".######. #xx##xx# ##x###x# .######.", ".######. ######## #xx##xx# .######.");
    site.mark(x, y, site.step([open, aside, narrowed, open]));
    site.put(x + site.step([4, 4, 6, 5]), y - 2, "ppcppppcx");
    if site.firing() {
        site.sparkle(x + 11, y - 2, BONE);
    }
}

fn pickets(site: &mut Site) {
    site.pair(-7, -2, PICKETS);
}

fn garden(site: &mut Site) {
    if site.level == 3 {
        site.put(0, 23, TOPIARY_HEN);
        site.bush(0, 14, (13, 10), LEAF);
    }
    let (width, height) = site.grade([(16, 14), (18, 18), (20, 16), (0, 0)]);
    site.bush(0, 0, (width, height), LEAF);
    if site.level > 1 {
        site.bush(-8, 0, (10, 9), LEAF);
        site.bush(8, 0, (10, 8), LEAF);
        pickets(site);
    }
    let blooms = [(-4, height - 4), (-6, 2), (4, height - 3), (-9, 6), (8, 4), (-3, 19), (3, 17)];
    for (x, y) in blooms.into_iter().take(site.grade([2, 5, 7, 0])) {
        site.mark_in(x, y, FLOWER, PINK);
    }
    if site.level < 3 {
        site.put(
            -1,
            height - 2 + i32::from(site.firing()),
            "...dccb... ...dccb... ...xwwv... ddddcccbbb",
        );
    }
    lurker(site, 0, height / 2 - 1);
}

fn nightshade(site: &mut Site) {
    let leaves = ramp([0x1c2238, 0x25404c, 0x35665a, 0x5a9470]);
    for (x, y) in [(-8, 17), (8, 19), (0, 24)] {
        let y = y + (site.beat() + x / 8) % 2;
        site.beam((x / 2, 8), (x - 1, y), leaves);
        site.put_in(x, y, POISON_BLOOM, ARCANE);
    }
    site.bush(0, -2, (24, 17), leaves);
    for (x, y) in [(-8, 4), (-4, 10), (7, 0), (-3, -1), (6, 10)] {
        site.put_in(x, y, "43 32", ARCANE);
    }
    lurker(site, 0, 5);
    site.sparkle(-9, 28, LEAF);
}

fn beehives(site: &mut Site) {
    site.bush(0, 0, (22, 15), LEAF);
    for (x, y, size) in [(0, 13, (14, 15)), (-8, -1, (10, 10)), (8, -2, (10, 9))] {
        site.dome(x, y, size, GOLD, Logs);
        site.mark(x, y + 1, ".##. ####");
    }
    lurker(site, 0, 8);
    for (x, y) in [(-10, 21), (9, 26), (-4, 29), (10, 17)] {
        bee(site, x, y);
    }
}
