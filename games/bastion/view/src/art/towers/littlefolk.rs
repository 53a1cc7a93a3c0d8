//! Cream cottages and gardens, not to be trusted.

use super::Camp;
use super::crew::{HAMMER, SLING};
use super::masonry::Finish::*;
use super::props::{BARREL, ROCK};
use super::site::{Art, Site};
use crate::art::canvas::rgb;
use crate::art::palette::*;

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
const COTTAGE_DOOR: Art = ".cb. dcbb dcba dcpa dcba";
const WINDOW: Art = "pfp fff ofo";
const FLOWER: Art = ".4. 4p3 .3.";
const FLOWER_BED: Art = "d.x.d GHGGF .GFF.";

/// A cottage whose roof is a toadstool's cap. Gives the height to stand at.
fn toadstool(site: &mut Site, width: i32, height: i32, cap: Ramp) -> i32 {
    site.band(0, -2, (width - 8, height + 2), CREAM, Plain);
    site.mark(0, -2, COTTAGE_DOOR);
    if height > 9 {
        site.mark(-1, 5, WINDOW);
    }
    site.dome(0, height - 1, (width, width / 3 + 1), cap, Plain);
    site.mark(0, height + 1, ".xx.......... .xw.......xw. .....xx...ww. .....xw......");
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
    site.put(2, top, "hg..........hg dc..........dc hg..........hg hgf........hgf .hgf......hgf. .hgf......hgf. ..hgf....hgf.. ...hggffggf... ....hgggff.... .....hgff..... .....dccb..... .....hgff..... .....hgff.....");
    let y = top + site.step([7, 6, 15, 11]);
    for x in [-4, 7] {
        site.thread((x, top + 11), (2, y + 1), PINK[3]);
    }
    site.ball(2, y, (4, 4), STEEL);
    site.worker(-8, top - 1);
    site.put(9, -2, "..lk.. .lkkj. lkkjji kkjjii .jjii. ..g... ..g... ..f...");
    site.sparkle(8, 5, GOLD);
}

fn hot_peppers(site: &mut Site) {
    let top = toadstool(site, 26, 12, FIRE);
    site.put(5, top - 1, "....GH... ....G.... ..HGGGF.. .PPGOFON. .PxOOONN. .PxOOONN. .PPOOONM. ..POOONM. ..POONNM. ..POONM.. .POONM... POONM.... ONM......");
    site.worker_with(-7, top - 1, SLING);
    site.flame(9, top + 10, FIRE);
    for x in [-10, 9] {
        for y in [8, 4, 0] {
            site.put(x + (y / 4 + site.beat()) % 2, y, ".G. PON PON .N.");
        }
    }
}

pub const OPEN_JAWS: Art =
    "..l.l..l.l.. .lkkkkkkkkj. lk........ji k...hhgg...i kl.l.gf.l.li .kkkkjjjjji. ..jjjiiiii..";
pub const SHUT_JAWS: Art = "....lkkj.... ...lk#lji... ..lk.l#.ji.. ..lk.#l.ji.. ..kj.l#.ji.. ...kj#lji... kkkkjjjjjiii .jjii..iiii.";
const SPADE: Art = ".lkj. lkkji lkkji lkkji ..h.. ..h.. ..h.. ..h.. ..g.. ..g.. ..g..";
pub const EARTH: Ramp = ramp([0x3c2626, 0x5f3d2e, 0x86593b, 0xab7d50]);

/// A plank hut under a roof that slopes one way.
fn shed(site: &mut Site, x: i32, width: i32, height: i32) {
    site.block(x, 1, (width, height - 1), WOOD, Planks);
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
    let (width, height) = site.grade([(12, 8), (16, 11), (18, 14), (0, 0)]);
    if site.level > 1 {
        site.put(0, height + 5, if site.level == 3 { "..lk......kj.. .lkl......lji. lkk........jji lkll......llji lk..........ji lkll......llji lkk........jji .lkll....llji. ..kkj....jji.. ...kkjpojjii.. .....jonii...." } else { SHUT_JAWS });
    }
    shed(site, 0, width, height);
    if site.level == 3 {
        site.mark(4, 7, WINDOW);
    }
    site.put(5, -3, if site.firing() { SHUT_JAWS } else { OPEN_JAWS });
    site.worker_with(-8, -2, HAMMER);
}

fn pitfall(site: &mut Site) {
    site.put(-1, 20, SPADE);
    site.put(9, 15, SPADE);
    site.cone(2, 3, (22, 21), EARTH, Plain);
    for (x, y) in [(1, 15), (6, 9)] {
        site.mark_in(x, y, "43 32", STONE);
    }
    shed(site, -6, 10, 11);
    site.disc(3, -3, (18, 8), EARTH[3]);
    site.disc(3, -2, (14, 5), EARTH[0]);
    site.worker(2, -1);
    site.band(3, -3, (18, 2), EARTH, Plain);
    site.put(8, site.step([1, 0, 5, 3]), "...lk ..lkj .h.j. h....");
    if site.busy() {
        site.put_in(10, 11 + 2 * site.beat(), "4.3 .32", EARTH);
    }
}

fn bee(site: &mut Site, x: i32, y: i32) {
    let (right, up) = site.step([(0, 0), (1, 1), (-1, 2), (1, -1)]);
    site.put(x + right, y + up, ["xx. p#p", ".xx p#p"][site.beat() as usize]);
}

fn honey_pot(site: &mut Site) {
    let brim = site.pot(0, -2, (24, 23), PINK, GOLD);
    site.beam((2, brim + 2), (7 + site.step([0, 1, -2, 2]), brim + 13), WOOD);
    site.mark(0, brim - 8, "ppo..........oon .po.ppoo..ooonn. .po..poo...on... .po..po....on... .on..po....nn... .....po......... .....on.........");
    site.put(2, 2, ".888887. 88p88o76 8ppoooo6 88pooo76 888on776 .777766.");
    site.worker(-9, -2);
    bee(site, -8, 25);
    bee(site, -1, 29);
}

const TANKARD: Art = "xxxw.. xwxww. poon.o poon.n poonn. onnm..";

fn tavern(site: &mut Site, x: i32, width: i32, height: i32) -> i32 {
    site.block(x + width / 2 - 3, height, (4, 9), STONE, Brick);
    site.smoke(x + width / 2 - 3, height + 13);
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
    for (x, y) in [(-5, 0), (5, 0), (0, 3), (0, -3)] {
        site.ball(x, y + site.beat() * x.signum(), (9, 7), ELVES.wall);
    }
    site.worker(site.step([-8, -7, -9, -7]), 4);
    site.put(site.step([8, 9, 10, 8]), 5, "...tt ..tts .dcs. dc...");
    site.sparkle(1, 4, FIRE);
}

fn feast_hall(site: &mut Site) {
    site.band(0, -2, (22, 12), CREAM, Plain);
    site.put(0, -2, COTTAGE_DOOR);
    site.pair(-7, 1, "pfp ofo dGd");
    site.band(0, 7, (24, 3), PINK, Planks);
    site.band(0, 11, (24, 3), STEEL, Planks);
    let crust = ramp([0x8a4b26, 0xc47a35, 0xe8ab58, 0xffdc94]);
    site.dome(0, 14, (24, 11 + i32::from(site.firing())), crust, Plain);
    site.band(0, 13, (26, 2), crust, Planks);
    site.mark(0, 17, "..NO...NO...N. .NO....NO...NN .NM....NM....M");
    site.put(0, 24, "...G .PO. POON .NN.");
    site.smoke(-7, 25);
    site.smoke(7, 26);
}

/// Two eyes and a blowpipe that peep out of the leaves.
fn lurker(site: &mut Site, x: i32, y: i32) {
    let eyes = site.step([
        "####### #x##x## #x##x## .#####.",
        "####### ##x##x# ##x##x# .#####.",
        "####### ####### #xx#xx# .#####.",
        "####### #x##x## #x##x## .#####.",
    ]);
    site.mark(x, y, eyes);
    site.put(x + site.step([4, 4, 6, 5]), y - 1, "hhhhhhw gggfggv");
    if site.firing() {
        site.sparkle(x + 11, y, BONE);
    }
}

fn pickets(site: &mut Site) {
    site.pair(-7, -2, "x........ x..x..... wwwx..x.. w..wwwxww ...w..w.. ......w..");
}

fn garden(site: &mut Site) {
    if site.level == 3 {
        site.put(0, 23, "....HG. HG.HG#p GGHGGF. .GGGFF. ..FFE..");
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
    lurker(site, 0, height / 2 - 1);
}

fn nightshade(site: &mut Site) {
    let leaves = ramp([0x1c2238, 0x25404c, 0x35665a, 0x5a9470]);
    for (x, y) in [(-8, 17), (8, 19), (0, 24)] {
        let y = y + (site.beat() + x / 8) % 2;
        site.beam((x / 2, 8), (x - 1, y), leaves);
        site.put_in(
            x,
            y,
            "4...4...3 44.443.32 .4444332. 443pHp322 .33HpH21. ..33221.. ...221...",
            ARCANE,
        );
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
    for (x, y) in [(-10, 21), (9, 25), (-4, 30), (10, 16)] {
        bee(site, x, y);
    }
}
