//! The orcs on the player's side, in red, and their hero.

use super::arm::{Arm, Motion::*};
use super::dress::{BLACK_HAIR, Dress, RED_HAIR, SILVER_HAIR};
use super::figure::{Build, Figure, PLAIN, SLIM, STURDY};
use super::gear::{AXE, SPEAR};
use crate::art::palette::ORCS;

pub const FOOT: [Figure; 4] = [GUARD, BERSERKER, IMPALER, HERO];

const GUARD: Figure = Figure {
    id: "orc-guard",
    dress: Dress::orc(ORCS.cloth, BLACK_HAIR),
    build: Build { shoulder: (4, -3), ..STURDY },
    limbs: b"ccKK",
    front: Arm(
        Guard,
        "
        .oppo.
        o4433n
        p3HH2n
        o3@G2m
        n3222m
        .nnmm.",
    ),
    rear: Arm(Chop, AXE),
    body: "
        ...3443...
        ..23opon..
        d.opooonn.
        bcnc#cc#c.
        .bnccccccc
        ..bcH##Hc.
        op3bbcccb.
        n343322...
        .3333221..
        .JKKGKJI..
        .2343221..",
    ..PLAIN
};

const BERSERKER: Figure = Figure {
    id: "berserker",
    dress: Dress::orc(ORCS.cloth, SILVER_HAIR),
    build: Build { reach: 6, ..STURDY },
    limbs: b"cc3K",
    front: Arm(Chop, AXE),
    rear: Arm(Chop, AXE),
    body: "
        .h.h.h....
        ..ghhhg...
        d.cdghdc..
        bc33H33H..
        .bccccccc.
        ..bcH##H..
        .aabbccb..
        cdddaaac..
        .bcd3d3b..
        .JKKHKJI..
        .3432322..",
    ..PLAIN
};

const IMPALER: Figure = Figure {
    id: "impaler",
    dress: Dress::orc(ORCS.cloth, BLACK_HAIR),
    build: Build { shoulder: (3, -2), ..SLIM },
    limbs: b"cc3K",
    front: Arm(Throw, SPEAR),
    cape: "
        ..P..
        P.O..
        O.s..
        s..s.
        .s.s.
        .s.s.
        ..s.s
        ..rs@
        ...rr",
    body: "
        ...3443...
        .3344332..
        3.2c#cc#..
        .cbccccccd
        ..bcH##Hc.
        ..3bbccb..
        .343sc2...
        .233cs2...
        .JKKGKJ...
        ..3432....",
    ..PLAIN
};

const HERO: Figure = Figure {
    id: "hero-orcs",
    dress: Dress::orc(ORCS.cloth, RED_HAIR),
    build: Build { leg: 4, limb: 2, hip: 2, shoulder: (6, -4), reach: 6 },
    limbs: b"ccKo",
    front: Arm(
        Chop,
        "
        .P.y.P.
        PO.s.OP
        POnynOP
        POnxnOO
        PO.s.NO
        .O.s.N.
        ...s...
        ...3...
        ...@...
        ...s...
        ...y...",
    ),
    cape: "
        ..33
        .43@
        .432
        4322
        3321
        2.21",
    body: "
        ...3.44.4....
        .3.344333....
        ..343322dc...
        3333cddHddc..
        .32dcb#Hb#c..
        332bcccHcccc.
        .H2ybcH###Hc.
        .GHoabbcccb..
        oppoonaaaa3c.
        yyyxx3443332.
        ..2343y3322..
        ..1233332211.
        ..JKKyHHyJI..
        ..3432GG221..",
    ..PLAIN
};
