//! The elves who march with the Alliance, and the elves' hero.

use super::arm::{Arm, Motion::*};
use super::dress::{BLACK_HAIR, Dress, FAIR_HAIR, Grid, SILVER_HAIR};
use super::figure::{Build, Figure, PLAIN, SLIM};
use super::gear::BOW;
use crate::art::palette::ELVES;

pub const FOOT: [Figure; 4] = [ARCHER, BLADE_DANCER, QUEEN, HERO];

const ARCHER: Figure = Figure {
    id: "elf-archer",
    dress: Dress::folk(ELVES.cloth, FAIR_HAIR),
    build: Build { reach: 6, ..SLIM },
    limbs: b"3cst",
    front: Arm(Shoot, BOW),
    body: "
        ..SS.33...
        ...S34433.
        .d.2333222
        H.dffgggg.
        sHgcd#d#c.
        rsgfcddc..
        .rf2332...
        ..343s2...
        ..2rsy1...
        ..34332...",
    ..PLAIN
};

const MOON_BLADE: Grid = "
    ..D
    .PD
    .PC
    .PC
    .PC
    .y.
    .@.";

const BLADE_DANCER: Figure = Figure {
    id: "blade-dancer",
    dress: Dress::folk(ELVES.cloth, BLACK_HAIR),
    build: Build { shoulder: (3, -2), ..SLIM },
    limbs: b"3d3H",
    warded: true,
    front: Arm(Chop, MOON_BLADE),
    rear: Arm(Slash, MOON_BLADE),
    body: "
        .ghg......
        gf.Cghhg..
        f..ghgggg.
        f.dfgCDC..
        ...cd#d#c.
        ....cddc..
        ...3443...
        ...c332...
        ...BCDB...
        ..343C32..",
    ..PLAIN
};

const QUEEN: Figure = Figure {
    id: "elf-queen",
    dress: Dress::folk(ELVES.cloth, FAIR_HAIR),
    build: Build { leg: 1, limb: 2, hip: 2, shoulder: (3, -13), reach: 7 },
    limbs: b"Hdyy",
    warded: true,
    front: Arm(
        Cast,
        "
        ..887..
        .87....
        87..D..
        87.DHC.
        87..C..
        .876..6
        ..7666.
        ...y...
        ...P...
        ...P...
        ...O...
        ...y...
        ...O...
        ...@...
        ...O...
        ...O...
        ...O...
        ...O...
        ...O...
        ...O...
        ...O...
        ...O...
        ...N...
        ...y...",
    ),
    cape: "
        .......CB
        ......CB@
        .....CCBB
        .....CBBA
        ....CCBBA
        ....CBBAA
        ...CCBBAA
        ...CBBABA
        ..CCBBABA
        ..CDBABBA
        .CDHDABAA
        .CBDBABAA
        CCBBABBAA
        DDCDCCDCC",
    body: "
        ....z..z..z....
        ....y.zDy.y....
        ....yzyCyyx....
        ....ghhhhgg....
        .d.ghhgdddg....
        ..dghgdfdfd....
        ...dcgd#d#d....
        ...ghfcdddd....
        ..ghgf.cTc.....
        ..ghgyzddyx....
        ..ggf4yDy32....
        ..gf.44C332....
        ...f.34332.....
        .....yzyyx.....
        .....4HH32.....
        ....44HH332....
        ....43HHG32....
        ...443HCG322...
        ...433CDC322...
        ..4433HCGG322..
        ..4333HHGG322..
        .44323HHGG3221.
        .4332HHHGGG221.
        yzyyxCDCCCBxyxx",
    ..PLAIN
};

const HERO: Figure = Figure {
    id: "hero-elves",
    dress: Dress::folk(ELVES.cloth, SILVER_HAIR),
    build: Build { leg: 5, shoulder: (3, -3), ..SLIM },
    limbs: b"4dsy",
    front: Arm(
        Shoot,
        "
        z...
        .z..
        ..z.
        ..zy
        ...y
        ...y
        ...@
        ...y
        ...y
        ..yx
        ..y.
        .y..
        x...",
    ),
    cape: "
        ....33
        ...43@
        ..4332
        ..4322
        .43321
        .43221
        433221
        yyyxx.",
    body: "
        ....ghhg..
        ...ghhhhg.
        d.gfxyy7y.
        .dgffcccf.
        .gccd#d#c.
        ghfed5d5c.
        hgf.cddd..
        gfyz22x...
        f.3443y2..
        ..34332...
        ..xyzyx...
        ..343322..",
    ..PLAIN
};
