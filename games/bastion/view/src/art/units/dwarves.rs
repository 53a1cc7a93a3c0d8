//! The dwarves who march with the Alliance, and the dwarves' hero.

use super::arm::{Arm, Motion::*};
use super::dress::{BROWN_HAIR, Dress, FAIR_HAIR, RED_HAIR, SILVER_HAIR};
use super::figure::{Build, Figure, PLAIN, SQUAT};
use super::gear::AXE;
use crate::art::palette::DWARVES;

pub const FOOT: [Figure; 5] = [SHIELD_DWARF, MINER, RUNE_BEARER, RUNE_KING, HERO];

const SHIELD_DWARF: Figure = Figure {
    id: "shield-dwarf",
    dress: Dress::folk(DWARVES.cloth, FAIR_HAIR),
    build: Build { shoulder: (5, -4), ..SQUAT },
    limbs: b"oooo",
    front: Arm(
        Guard,
        "
        .pppo.
        p4433n
        p3zy2n
        p3@x2n
        o3322n
        .o32n.
        ..on..",
    ),
    rear: Arm(Chop, AXE),
    body: "
        ....343....
        ...oppon...
        ..oppooon..
        ..yzyyyxx..
        ..onc#o#c..
        oppnhcdch..
        poonghhhgn.
        nnonfghgfn.
        .noonfgfnm.
        .rrrryfrrq.
        .onononnnm.",
    ..PLAIN
};

const MINER: Figure = Figure {
    id: "miner",
    dress: Dress::folk(DWARVES.cloth, BROWN_HAIR),
    build: Build { reach: 5, ..SQUAT },
    limbs: b"3c3s",
    front: Arm(
        Chop,
        "
        ..PPO..
        .POsON.
        P..s..N
        ...s...
        ...s...
        ...s...
        ...@...
        ...r...",
    ),
    body: "
        ...xyyx....
        ..xzyyJZZ..
        ..xyyxJZH..
        .wxxxwwJJw.
        ..fcd#d#c..
        ..fgcddTg..
        .34fghhhg..
        .343fg#gf..
        .3332fggf..
        .rrrryfrq..
        .23332221..",
    ..PLAIN
};

const RUNE_BEARER: Figure = Figure {
    id: "rune-bearer",
    dress: Dress::folk(DWARVES.cloth, SILVER_HAIR),
    build: SQUAT,
    limbs: b"3crr",
    warded: true,
    front: Arm(
        Cast,
        "
        .LLLK.
        LACAAK
        LADCAK
        LADADJ
        LADCAJ
        LADADJ
        KKJJJJ
        .@....",
    ),
    body: "
        ..33.......
        ...3443....
        ..344333...
        ..43CDCC2..
        .343hcchc..
        .332c#d#c..
        .232hcdch..
        3432ghhhg..
        33C2fghgf..
        2CDC2ghf1..
        23C222g21..
        BCBCBCBBB..",
    ..PLAIN
};

const RUNE_KING: Figure = Figure {
    id: "rune-king",
    dress: Dress::folk(DWARVES.cloth, SILVER_HAIR),
    build: Build { leg: 4, shoulder: (7, -6), reach: 7, limb: 3, hip: 4 },
    limbs: b"oyoy",
    front: Arm(
        Chop,
        "
        yz.ppo.yx
        zypppooyx
        yyonCnnxw
        yyoCDCnxw
        yxonCnnxw
        xx.nnm.ww
        ....s....
        ....y....
        ....s....
        ....s....
        ....s....
        ....@....
        ....s....
        ....r....
        ....y....",
    ),
    cape: "
        ...33....
        ..43@2222
        ..4332222
        .43322211
        .43322111
        .43221111
        433221111
        432221111
        HH#HHG#GF",
    body: "
        ......z..zz..y......
        ......zy.zy.yx......
        ......zzyDCyyx......
        ......yyyCBxxw......
        .....ghcddddcg......
        .....ghhhhdhhh......
        .....gfcd#dd#c......
        .yzzy.gccddTdc.yyx..
        yppooyghhhccchhyoon.
        zpoConfghhh#hhgnCnn.
        yoCDCnfghhhhhhgCDCm.
        xnnCnnmfghhghgfmCmm.
        .xxxxnonfhgfhgfnm...
        ...noppnfhg.hgnnm...
        ...nopCoyzynyynnm...
        ...noCDCngfngfnCm...
        ...mnnCnnfnnfnnmm...
        ...xyyyyyzDCyxxww...
        ...opon343CB22onm...
        ...nonn3433322nnm...",
    ..PLAIN
};

const HERO: Figure = Figure {
    id: "hero-dwarves",
    dress: Dress::folk(DWARVES.cloth, RED_HAIR),
    build: Build { leg: 3, shoulder: (5, -4), reach: 6, ..SQUAT },
    limbs: b"cy3y",
    front: Arm(
        Chop,
        "
        ppyppon
        poy8onn
        ony7nnm
        nnxnnmm
        ...s...
        ...s...
        ...y...
        ...s...
        ...@...
        ...s...
        ...y...",
    ),
    cape: "
        ..33
        .43@
        .432
        4322
        4321
        yyxx",
    body: "
        H...........H
        HH...opo...HG
        GHH.oppon.HGF
        .GGyppoonyGF.
        ...yzy8yyx...
        ...gchhchh...
        ...gcd#d#c...
        yzyghgcdcgyx.
        zyxfghhhhhgx.
        .34fghg#hgf..
        .343fghhgf2..
        .2332gfgg21..
        .xyyyyzxyxw..
        .2343f2f221..",
    ..PLAIN
};
