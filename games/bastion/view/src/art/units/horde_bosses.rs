//! The Horde's three giants.

use super::arm::{Arm, BARE, Motion::*};
use super::dress::{BLACK_HAIR, Dress, RED_HAIR};
use super::figure::{Build, Figure, GIANT, PLAIN};
use super::horde::RUST;
use crate::art::palette::{BLOOD, ramp};

pub const FOOT: [Figure; 3] = [TROLL, ELDER_TROLL, WARLORD];

const TROLL: Figure = Figure {
    id: "troll",
    dress: Dress {
        cloth: RUST,
        skin: ramp([0x323a5e, 0x526589, 0x7d97b5, 0xb1c8d8]),
        hair: RED_HAIR,
        armour: ramp([0x4d3f45, 0x7d6c66, 0xaa9885, 0xd6c7aa]),
    },
    build: GIANT,
    limbs: b"cccc",
    rear: Arm(
        Throw,
        "
        ...oppo...
        .oppppoon.
        .pppooonnm
        oppoonmnnm
        oooooonmnm
        noonnnnnmm
        nnmnnnnmmm
        .nnmnnmmm.
        ..mmmmmm..
        .....@....",
    ),
    body: "
        ............h.g.......
        .......cdd..ghgf......
        .....cdddddafggfdc....
        ....cdddddcadddddddc..
        ...cddddcdacddddddddc.
        ..cddddccadcc###cc##..
        ..cdddcccabccbZ#cbZ#..
        .cdddccccbacccccdddcc.
        .cddcccccbaccccbcddcc.
        .cdccccccbabcHccbbbbHc
        .ccccccccbabcH######Hc
        .bcccccccbbabcccccccb.
        .bccccccddcbaabbbbba..
        .bbccccddddddcaaaa....
        ..bbcccdddddddccb.....
        ..abbcccddddbdccb.....
        ...abbccccddddcbb.....
        ...qrrssssGHsrrqq.....
        ...234433rFG33221.....
        ...23.32.2332.21......",
    ..PLAIN
};

const ELDER_TROLL: Figure = Figure {
    id: "elder-troll",
    dress: Dress {
        skin: ramp([0x3f3640, 0x6d5f60, 0x9e8f83, 0xcdc1a8]),
        hair: ramp([0x2c5540, 0x56893c, 0x8fbf45, 0xd0e878]),
        ..TROLL.dress
    },
    warded: true,
    build: Build { shoulder: (9, -8), ..GIANT },
    rear: BARE,
    front: Arm(
        Chop,
        "
        ..ttts..
        .tsttsr.
        .tssrrq.
        gtsrsrq.
        hgsCsrqs
        .tCDCrsr
        .tsCrrq.
        ..ssrq..
        ..tsrq..
        ..tsrq..
        ...srq..
        ...sr...
        ...sr...
        ...@r...
        ...sr...
        ...rq...",
    ),
    body: "
        ...SSTS................
        ..SHSSHR...............
        ....GF.hhg.............
        ....ghhhhhgg.ghhhg.....
        ...ghhhgghggfghhgggf...
        ..ghhggfgffgagfddgfdc..
        ..ghgffcfccadddddddddc.
        .ggfgcddccadcc###cc##..
        .gfcfdccccabccbDCcbDC..
        .fcddcccccbacccccdddcc.
        .cddccccccbaccccbcddcc.
        .cdcccccccbabcHccbbbbHc
        .cccccccccbabcH######Hc
        .bcccccBcBcbafghhghhgf.
        .bcccccCBCcbbafghggff..
        .bbccccBDBcddbafghgf...
        ..bbccccDcddddbafgf....
        ..abbccBCBddddcbaf.....
        ...abbccccddccbbb......
        ...qrrssrrsCDsrrq......
        ...fghggfgfBCgfgf......
        ...fg.gf.fggf.gfe......",
    ..TROLL
};

const WARLORD: Figure = Figure {
    id: "warlord",
    dress: Dress::orc(BLOOD, BLACK_HAIR),
    build: Build { shoulder: (7, -8), reach: 6, ..GIANT },
    limbs: b"ocon",
    front: Arm(
        Chop,
        "
        ..p....P.
        ..o...oPP
        .nonnooOP
        pnooonoOP
        .nonSnoOP
        ..r.mnoOP
        ..s..nOP.
        ..s...O..
        ..s......
        ..s......
        ..s......
        ..@......
        ..s......
        ..r......
        ..o......",
    ),
    cape: "
        ........H.
        rsssssssGs
        3443333.s.
        34GHHG2.s.
        33H#H#2.s.
        33GHHG2.s.
        333G.G2.s.
        2333322.s.
        23.32.2.s.
        2..2..1.r.
        ........r.
        ........r.
        ........r.
        ........r.
        ........r.
        ........@.",
    body: "
        ....H............H..
        ...HG............GH.
        ...HG....oppo....GG.
        ...GHG..oppoon..GGF.
        ....FGGyppooonyGGF..
        ......Fxpoooonx.....
        ..H....nnnnonnn..H..
        ..GH...nm#Yon#Y..G..
        .opppo.nmccncccopon.
        opppoonmbHccccHmoon.
        ppoooonmbH####Hmnnn.
        yyyyyxxnmbccccbnmxx.
        .mmmnoppommbbmonm...
        ...mnpppooGHGonnm...
        ...mnoooon#G#nnnm...
        ...mmnnnnnFGFnnmm...
        ...qrrrrryzyxrrqq...
        ...oponm3xyxw2onm...
        ...nonnm343322nnm...
        ...mnm..23322..mm...",
    ..PLAIN
};
