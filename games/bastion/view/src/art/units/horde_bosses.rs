//! The Horde's three giants.

use super::arm::{Arm, Motion::*};
use super::dress::{BLACK_HAIR, Dress, RED_HAIR};
use super::figure::{Build, Figure, GIANT, PLAIN};
use super::horde::RUST;
use crate::art::palette::{BLOOD, STONE, ramp};

pub const FOOT: [Figure; 3] = [TROLL, ELDER_TROLL, WARLORD];

const TROLL: Figure = Figure {
    id: "troll",
    dress: Dress {
        cloth: RUST,
        skin: ramp([0x323a5e, 0x526589, 0x7d97b5, 0xb1c8d8]),
        hair: RED_HAIR,
        armour: STONE,
    },
    build: GIANT,
    limbs: b"cccc",
    rear: Arm(
        Throw,
        "
        ...GGGF...
        .GGHHGGFF.
        .GHHGGGFFE
        GGHGGFEFFE
        GGGGGGFEFE
        FGGFFFFFEE
        FFEFFFFEEE
        .FFEFFEEE.
        ..EEEEEE..
        .....@....",
    ),
    front: Arm(Hang, ""),
    body: "
        ...........h.g........
        .......cdd.ghgf.......
        .....cdddddfggfdc.....
        ....cdddddcbdddddc....
        ...cddddcdbdddddddc...
        ..cddddccbdccaaacaa...
        ..cdddcccbbccZ#ccZ#...
        .cdddccccbacccccdddc..
        .cddcccccbaccHccccdcH.
        .cdccccccbabcHcccbbbH.
        .ccccccccbabcG##H##Gb.
        .bcccccccbbabccccccb..
        .bccccccddcbaabbbba...
        .bbccccddddddcbbbb....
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
    rear: Arm(Hang, ""),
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
        ....STS.........t..t...
        ...SHSSR...t.s..s.s....
        .....G.hhg..s...sr.....
        ....ghhhhhgg.sghhr.....
        ...ghhhgghggfghhggg....
        ..ghhggfgffgfgfddgfc...
        ..ghgffcfccbddddddddc..
        .ggfgcddccbdccaaacaaa..
        .gfcfdccccbbccDCccDCc..
        .fcddcccccbacccccdddc..
        .cddccccccbacHccccddcH.
        .cdcccccccbabHcccbbbbH.
        .cccccccccbabG######G..
        .bccccccCcbafghhghgf...
        .bcccccCDCcbfghgggf....
        .bbcccCcDcCcbfghgf.....
        ..bbccccDdddcfggfb.....
        ..abbccCcCddccfgbb.....
        ...abbccccddccbfb......
        ...qrrssrrsCDsrrq......
        ...fghggfgfBCgfgf......
        ...fg.gf.fggf.gfe......",
    ..TROLL
};

const WARLORD: Figure = Figure {
    id: "warlord",
    dress: Dress::orc(BLOOD, BLACK_HAIR),
    build: Build { shoulder: (7, -8), reach: 6, ..GIANT },
    limbs: b"ccon",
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
