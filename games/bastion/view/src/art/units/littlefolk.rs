//! The little folk: those who march with the Alliance, the player's soldiers, and their hero.

use super::arm::{Arm, Motion::*};
use super::dress::{BROWN_HAIR, Dress, RED_HAIR, SILVER_HAIR};
use super::figure::{Build, Figure, PLAIN, SMALL, SQUAT};
use super::gear::DAGGER;
use super::mount::{PIG, Rider};
use crate::art::palette::{LITTLEFOLK, Ramp, ramp};

const PINK: Ramp = LITTLEFOLK.cloth;
const LITTLE: Figure =
    Figure { dress: Dress::folk(PINK, BROWN_HAIR), build: SMALL, limbs: b"3csc", ..PLAIN };
const PLUMP: Build = Build { shoulder: (3, -2), ..SMALL };

pub const FOOT: [Figure; 5] = [SCOUT, MILITIA, BRAWLER, NEIGHBOUR, HERO];

const SCOUT: Figure = Figure {
    id: "scout",
    dress: Dress::folk(ramp([0x3a1d3a, 0x672654, 0x993a72, 0xcf6396]), BROWN_HAIR),
    front: Arm(Slash, DAGGER),
    cape: "
        ..33
        .43@
        4322
        2.21",
    body: "
        344......
        ..34443..
        .3443333.
        .43bbbbb2
        .33cd#d#c
        .232cddc.
        ..33y22..
        ..2rrr1..",
    ..LITTLE
};

const MILITIA: Figure = Figure {
    id: "militia",
    build: Build { reach: 6, ..SMALL },
    front: Arm(
        Thrust,
        "
        P.P.P
        O.O.O
        NOOON
        ..t..
        ..s..
        ..s..
        ..s..
        ..s..
        ..s..
        ..s..
        ..s..
        ..@..
        ..r..",
    ),
    body: "
        ....OPON.
        ssN.OPONM
        ..NOONNNM
        ...gfcccg
        ...gd#d#c
        ....cddT.
        ...34432.
        ...23221.",
    ..LITTLE
};

const BRAWLER: Figure = Figure {
    id: "brawler",
    dress: Dress::folk(PINK, RED_HAIR),
    build: PLUMP,
    front: Arm(
        Chop,
        "
        .HHH.
        HHHHG
        .tsrG
        .OON.
        stsr.
        @OON.",
    ),
    body: "
        ..g.hg...
        .ghhggg..
        .gfdddd..
        .fcd#d#c.
        ..TdddSS.
        .34cc#c2.
        3433HH332
        332HHHG21
        .rrryrrq.",
    ..LITTLE
};

const NEIGHBOUR: Figure = Figure {
    id: "neighbour",
    dress: Dress::folk(PINK, SILVER_HAIR),
    build: PLUMP,
    limbs: b"3ccr",
    front: Arm(
        Chop,
        "
        .s.
        Gts
        Gts
        Gts
        Gts
        .s.
        .@.",
    ),
    body: "
        hh........
        gf3hhhg...
        .ghhgggg..
        .gf##d##..
        .fcd#d#c..
        ..TTddTT..
        ..3cc##2..
        .3443HH32.
        .3332HG21.",
    ..LITTLE
};

const HERO: Figure = Figure {
    id: "hero-littlefolk",
    build: SQUAT,
    front: Arm(
        Chop,
        "
        .LLLK.
        LJHHJK
        LHyzHK
        LJHHJK
        .KKKK.
        ..K...
        ..s...
        ..@...",
    ),
    body: "
        ..HH.HHG..
        .HHHHHHGG.
        ..GHHHGF..
        ..344332..
        ..gd#d#c..
        ..gTddTT..
        .343fgfg2.
        343HHHHH32
        33HHH3HHG2
        23HH343GG1
        .2GHHGGGF.",
    ..LITTLE
};

pub const MAYOR: Rider = Rider {
    beast: &PIG,
    coat: Dress::beast(PINK, ramp([0x8a4a55, 0xcc7f80, 0xf2ada0, 0xffd6c4]), BROWN_HAIR),
    figure: Figure {
        id: "mayor",
        dress: Dress::folk(PINK, SILVER_HAIR),
        build: Build { leg: 3, shoulder: (5, -4), ..SQUAT },
        limbs: b"3HKc",
        front: Arm(
            Chop,
            "
            ..zyz..
            .GyzyF.
            ..rrq..
            .GHGGF.
            GHGyyFF
            GGGyFFE
            GGyyFFE
            .FFFEE.
            ..@....",
        ),
        body: "
            ....KLLKJ....
            ....KLKKJ....
            ....KLKKJ....
            ....34432....
            ..KLLKKKJJJ..
            ...hcdddyd...
            ..hgd#dy#y...
            ..gcTddTyc...
            ..3chhhhhh2..
            .344cddcc322.
            34433yHHy3322
            3433HHyyHH321
            2332HHzyHG221
            .222GHHHGG21.",
        ..LITTLE
    },
};
