//! Slender white stone and living wood.

use super::Camp;
use super::crew::BOW;
use super::masonry::Finish::*;
use super::props::{BANNER, DOOR};
use super::site::{Art, Site};
use crate::art::canvas::rgb;
use crate::art::palette::*;

pub const CAMP: Camp = Camp {
    livery: ELVES,
    skin: SKIN,
    ground: rgb(0x4c9468),
    worker: "..dc.. .dccb. dpppob pt#t#s osttsn .dccb. .cocb. .e..e.",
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
const IVY: Art = "..HG .GF. ..F. HGF. .FG. ..FH .GF. HFE.";

fn shaft(site: &mut Site, width: i32, height: i32) {
    site.round(0, -2, (width + 4, 2), MARBLE, Plain);
    site.band(0, 1, (width, height), MARBLE, Brick);
    site.mark(0, 0, DOOR);
    site.mark(-width / 2, 0, IVY);
}

/// A balcony with an archer at each of `posts`.
fn gallery(site: &mut Site, y: i32, width: i32, posts: &[(i32, i32)]) {
    site.round(0, y, (width, 1), WOOD, Plain);
    for (x, lift) in posts {
        site.worker_with(*x, y + 3 + lift, BOW);
    }
    site.band(0, y, (width, 3), TEAL, Planks);
    site.band(0, y - 1, (width, 1), GOLD, Plain);
}

fn archers(site: &mut Site) {
    let height = site.grade([6, 11, 13, 0]);
    match site.level {
        1 => {
            site.put(
                0,
                -1,
                "..hggffe.. ..hgfgfe.. ..hgfgfe.. ..hggffe.. .hhgfgffe. hggfe.ffee hg.....fe.",
            );
            site.mark(-4, -1, IVY);
        }
        2 => {
            shaft(site, 8, height);
            site.flag(-7, height + 2, 15);
        }
        _ => {
            shaft(site, 10, height);
            for x in [-8, 6] {
                site.beam((x, height + 2), (x, height + 13), MARBLE);
            }
            site.spire(0, height + 12, (20, 10), TEAL);
            site.mark(0, 32, "po po on");
            site.mark(0, 7, BANNER);
        }
    }
    gallery(site, height, site.grade([12, 14, 16, 0]), &[(-1, 0)]);
}

fn volley(site: &mut Site) {
    site.pair(
        -9,
        0,
        "8876.. .8876. ..887. ...87. ...87. ...87. ..887. ..876. .8876. .8766. 88766.",
    );
    shaft(site, 12, 12);
    site.flag(-6, 20, 13);
    site.round(0, 16, (12, 5), MARBLE, Brick);
    site.worker_with(-1, 22, BOW);
    gallery(site, 11, 26, &[(-8, 1), (5, 1)]);
    site.put(0, 7, "p..pp..o pp.po.oo .pppooo. ..pKJn.. ...on... ...on...");
}

fn farsight(site: &mut Site) {
    shaft(site, 6, 21);
    site.mark(-3, 9, IVY);
    site.mark(0, 11, "KJ KJ JI");
    site.pair(-8, 18, "p....... pp...... opp..... popp.... .oopp... .nnoopp. ...nnoop .....nno");
    gallery(site, 21, 12, &[(-3, 0)]);
    site.rod((5, 23), (7, 26), GOLD[1]);
    site.put(8, 26, "..ppo.. .pLLKo. pLLKKJn pLKKJJn oKKJJJn .oJJJn. ..nnm..");
    site.sparkle(7, 31, MOON);
}

const CRESCENT: Art =
    "...LLK.. .LLLK... .LLK.... LLLK.... LLKK.... LLKK...K .LKKK.KJ .KKKKKJ. ...JJJ..";
const GREAT_CRESCENT: Art = "....LLLK.... ..LLLLK..... .LLLLK...... .LLLK....... LLLLK....... LLLKK....... LLLKK......K LLKKKK....KJ .LKKKKK..KKJ .KKKKKKKKKJ. ..KKKKKJJJ.. ....JJJJ....";
const TUSK: Art = "...p ..po ..8. .87. .87. 876. 876. 876. dcb. 876. 876. 876. .876 .876 8876 pon.";

fn moon_pool(site: &mut Site, height: i32) {
    if site.level > 1 {
        site.round(0, -3, (22, 2), MARBLE, Brick);
    }
    site.round(0, 0, (8, height + 1), MARBLE, Planks);
    let water = if site.busy() { MOON } else { [MOON[1], MOON[1], MOON[2], MOON[3]] };
    site.pot(0, height + 1, (14, 6), MARBLE, water);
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
    site.mark_in(1, y + 3, "......22... .....2223.. ......23... 22......... 23......... .........2. ...222..... ..22223.... ..22233.... ...233..22. ........23.", pale);
    site.sparkle(-11, 30, MOON);
    site.sparkle(11, 22, MOON);
}

fn moonbeam(site: &mut Site) {
    site.round(0, -3, (20, 2), MARBLE, Brick);
    site.spire(0, 0, (16, 22), MARBLE);
    site.mark(0, 2, ".K. KLK .K. .J.");
    site.pair(-6, 11, "..p...... .po...... po....... po....... pK....... KL....... po....... po....... po....... .po...... .ppo..... ..poo.... ...pooo.. .....oonn .......nn");
    let y = 16 + site.beat();
    let crystal = if site.firing() { [MOON[2], MOON[2], MOON[3], WHITE] } else { MOON };
    site.put_in(0, y, "...43... ...432.. ..4432.. ..44322. .444322. .4443221 44443221 43333211 33442211 .3343211 .334221. ..34221. ..3321.. ...321.. ...32... ...21...", crystal);
    site.sparkle(-1, y + 14, MOON);
}

const SAPLING: Art = ".433321. .433321. .#p3#p1. .433321. .43##21. .433321. 44323221 43.32.21";
const TRUNK: Art = "..43323221.. ..43333221.. ..41133111.. ..4#p33#p1.. ..43343221.. ..43342221.. ..43333221.. ..43####21.. ..43233221.. .4432332211. 443213321221 43...32...21";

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
        site.put(
            0,
            -2,
            "...hggfggffe... ..hhgfgggfffe.. .hggfehggfeffe. hgfe..hgfe..ffe hf.....gf....fe",
        );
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
    site.pair(-8, 19, "....w..... .....F.w.. w....FF... .FF...F... ..FG..FF.. ...FG..F.. wFFFFG.... ....FF.... .w........ ..FF......");
    site.put_in(0, 0, TRUNK, bark);
    crown(site, 12, 20, thicket);
    site.mark(0, 26, "...w.. w..F.. .F.F.w .FFFF.");
    let y = site.step([-2, -2, 1, -1]);
    site.pair(-9, y, "..GG.w.. .G..G... wG...... .GF..... ..GFw... .w.GF... ...GF... ..GF.w.. wGF.GGF. .GFGF.GF ..FF...F");
    for (x, y) in [(-7, 15), (-2, 22), (6, 18), (0, 14), (7, -1)] {
        site.put(x, y, ".PO. PNPO OPNN .NN.");
    }
}

fn elder_oak(site: &mut Site) {
    site.put_in(0, -3, "....443323332221.... ....433333333221.... ....4HGG333GGF21.... ....43##133##121.... ....43p#343p#221.... ....433334322221.... ....433344322221.... ....432332212221.... ....43HG####GF21.... ....43HG####GF21.... ....432HGGGGF221.... ...4432HGFGGF2211... ...43323GFGF32221... ..4433213GF3212221.. .443321.3322.122221. 44321...4321...12211 421......32......211", WOOD);
    site.band(0, 14, (12, 4), WOOD, Planks);
    crown(site, 16, 25, ramp([0x6b2f24, 0xb5622a, 0xe5a336, 0xffe27a]));
    let y = site.step([5, 6, 10, 3]);
    site.pair(-10, y, "h..h.. h.hg.g hghg.g .hggf. .hgf.. .hgf.. .hggff ..gffe");
}

const SINGER: Art =
    "..ppo.. .ppooo. .p#t#o. .pttso. pp8876n o.dcb.n ..dcb.. .8dcb6. .8dcb6. 88dcb66";
const HARP: Art = "pp...po poo.pon p.oon.n p.w.w.n o.w.w.n o.w.wn. o.w.n.. o.wn... oon.... onnm...";
const NOTE: Art = ".44 .4. .4. 44. 33.";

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
        site.pair(
            -9,
            16,
            "d....... dc...... dcc..d.. .dcb.dc. .dccbdcb d.dcbdcb dccdcbcb .dccbbb. ..cbba..",
        );
        alcove(site, 4, (22, 23), TEAL);
        site.put(0, 25, "..p.. .ppo. ppKon pKLJn .oJn. ..n..");
    }
    recital(site, site.grade([2, 2, 5, 0]), MARBLE, TEAL);
}

fn storm_song(site: &mut Site) {
    let cloud = if site.firing() { MARBLE } else { STONE };
    for (x, y, size) in
        [(2, 26, (12, 9)), (-5, 25, (10, 8)), (8, 23, (10, 7)), (-8, 22, (10, 6)), (0, 22, (13, 7))]
    {
        site.ball(x, y - site.beat() * (x & 1), size, cloud);
    }
    recital(site, 3, MARBLE, MOON);
    let bolt = "..pp .pp. ppo. pppp ..po .po. .p.. p...";
    site.put(site.step([-9, -9, -10, 10]), site.step([16, 15, 9, 8]), bolt);
    site.put(site.step([3, 3, 10, -2]), site.step([18, 19, 17, 18]), bolt);
}

fn lullaby(site: &mut Site) {
    alcove(site, 3, (20, 22), NIGHT);
    site.spire(0, 20, (26, 11), NIGHT);
    site.put(0, 29, ".ppo. po... po... poo.n .onn.");
    recital(site, 3, NIGHT, ARCANE);
    for x in [-11, 10] {
        site.put(x + site.step([0, 0, 1, -1]), 16, "..n.. .ppo. .pon. poonn ..m..");
    }
    site.sparkle(-3, 23, GOLD);
    site.glow(2, 17, "..4... ...... .....4 ...... ...... ...... 4.....", GOLD);
}
