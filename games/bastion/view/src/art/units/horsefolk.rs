//! The horsefolk: those who ride with the Alliance, the player's soldiers, and their hero.

use super::arm::{Arm, Motion::*};
use super::dress::{
    BLACK_HAIR, BROWN_HAIR, DARK_STEEL, Dress, FAIR_HAIR, Grid, RED_HAIR, SILVER_HAIR,
};
use super::figure::{Build, Figure, PLAIN, SLIM, STURDY};
use super::gear::{LANCE, ROUND_SHIELD, SABRE, SPEAR, SWORD};
use super::mount::{BARDED_HORSE, HORSE, Rider, WAR_HORSE};
use crate::art::palette::{BLOOD, BONE, HORSEFOLK, Ramp, ramp};

const YELLOW: Ramp = HORSEFOLK.cloth;
const SABLE: Ramp = ramp([0x2b2433, 0x463c52, 0x675a73, 0x94879c]);
const BAY: Dress = Dress::beast(YELLOW, ramp([0x452328, 0x74392b, 0xa85a34, 0xd4874c]), BLACK_HAIR);
const DUN: Dress = Dress::beast(BLOOD, ramp([0x6b4a38, 0xa07c52, 0xd0ad76, 0xf0d9a4]), BLACK_HAIR);
const GREY: Dress = Dress::beast(YELLOW, DARK_STEEL, SILVER_HAIR);
const BLACK: Dress = Dress::beast(YELLOW, SABLE, BONE);
const SEATED: Figure = Figure {
    dress: Dress::folk(YELLOW, FAIR_HAIR),
    build: Build { leg: 3, shoulder: (2, -2), reach: 6, ..SLIM },
    limbs: b"3crr",
    ..PLAIN
};

/// Holds the bow high, clear of the mane.
const ARCHER: Build = Build { shoulder: (2, -3), ..SEATED.build };

/// Longer above the grip than below, to clear the horse's neck.
const HORN_BOW: Grid = "
    H...
    .H..
    ..H.
    ..H.
    ...H
    ...G
    ...S
    ...@
    ...G
    ..G.
    GG..";

pub const RIDERS: [Rider; 8] =
    [RIDER, MOUNTED_ARCHER, CHARGER, MARSHAL, HERO, HORSEMAN, LANCER, HORSE_ARCHER];

const RIDER: Rider = Rider {
    beast: &HORSE,
    coat: DUN,
    figure: Figure {
        id: "rider",
        dress: Dress::folk(YELLOW, RED_HAIR),
        front: Arm(Chop, SABRE),
        cape: "
            44..3443
            .3443332
            ...22.2@",
        body: "
            h.gghhg..
            .gfghggg.
            ..fgdddd.
            ...cd#d#c
            ...2cddc.
            ..3443...
            .34332...
            .3332....
            .rsyr....",
        ..SEATED
    },
};

const MOUNTED_ARCHER: Rider = Rider {
    beast: &HORSE,
    coat: BLACK,
    figure: Figure {
        id: "mounted-archer",
        build: ARCHER,
        front: Arm(Shoot, HORN_BOW),

        body: "
            ....S....
            ...trr...
            ..tssrr..
            .GHHHGGF.
            H.fd#d#c.
            sHfcdddc.
            rs2332...
            .r3432...
            ..3332...
            ..rsyr...",
        ..SEATED
    },
};

const CHARGER: Rider = Rider {
    beast: &BARDED_HORSE,
    coat: GREY,
    figure: Figure {
        id: "charger",
        limbs: b"oooo",
        rear: Arm(
            Couch,
            "
            .P.
            .P.
            .O.
            .S.
            .S.
            .H.
            .H.
            .S.
            .S.
            .HG
            .HG
            .SR
            .SR
            .HG
            OPON
            .@.
            .r.
            .r.
            .r.
            .r.",
        ),
        body: "
            .3443...
            32.ppo..
            2.oppon.
            ..po###.
            ..oon#n.
            .ppnnnm.
            .po343n.
            ..n332..
            ..nonm..",
        ..SEATED
    },
};

const MARSHAL: Rider = Rider {
    beast: &WAR_HORSE,
    coat: Dress::beast(YELLOW, SABLE, SILVER_HAIR),
    figure: Figure {
        id: "marshal",
        build: Build { leg: 5, shoulder: (4, -4), reach: 5, ..STURDY },
        limbs: b"oyoN",
        front: Arm(
            Chop,
            "
            .P..
            .PO.
            .PO.
            .PO.
            .PO.
            .PO.
            .PO.
            .PN.
            yzyx
            .@..
            .y..",
        ),
        cape: "
            ..........z
            4444433333s
            .443SSS332s
            ..43SRSS32s
            .433S33322s
            3332222222s
            ..........s
            ..........s
            .........Ss
            ........SSs
            .......SSR@
            ......STSRR
            .....STSRRQ
            ....SSSRRQQ",
        body: "
            ...STTS....
            ..SSRSSS...
            ..R..zy....
            ....zzyyx..
            ...zyyyyxx.
            ...yxd#y#..
            ...yxcddd..
            .yzyxhhhhx.
            yzyyxgcghyx
            .xxoppofnx.
            ..nop3oon..
            ..no343nm..
            ..xyyzyxw..",
        ..SEATED
    },
};

const HERO: Rider = Rider {
    beast: &HORSE,
    coat: Dress::beast(YELLOW, SILVER_HAIR, FAIR_HAIR),
    figure: Figure {
        id: "hero-horsefolk",
        dress: Dress::folk(YELLOW, RED_HAIR),
        limbs: b"od3s",
        front: Arm(Thrust, LANCE),
        cape: "
            .....443
            ..44433@
            44333222
            .HH2HG..",
        body: "
            ..H......
            ..HH.zy..
            ...Hzzyy.
            ..gyyySx.
            .ghgdddg.
            ghfcd#d#c
            gf.fcddd.
            f.opp4o..
            ..oop3o..
            ...o432..
            ...xyyx..",
        ..SEATED
    },
};

const HORSEMAN: Rider = Rider {
    beast: &HORSE,
    coat: BAY,
    figure: Figure {
        id: "horseman",
        front: Arm(Chop, SWORD),
        body: "
            ...p...
            ..ppo..
            .oppon.
            .3443y.
            .gd#d#c
            .gcddc.
            .3443..
            .3432..
            .3332..
            .rryr..",
        ..SEATED
    },
};

const LANCER: Rider = Rider {
    beast: &HORSE,
    coat: GREY,
    figure: Figure {
        id: "lancer",
        limbs: b"ocoN",
        front: Arm(Thrust, LANCE),
        rear: Arm(
            Guard,
            "
            pppon
            pSHRn
            oS@Rn
            .oRn.
            ..n..",
        ),
        body: "
            .HHH...
            HG.y...
            G.ppo..
            .oppon.
            .on#o#.
            .nncdc.
            .3443..
            .3432..
            .3332..
            .rryr..",
        ..SEATED
    },
};

const HORSE_ARCHER: Rider = Rider {
    beast: &HORSE,
    coat: Dress { skin: FAIR_HAIR, ..BAY },
    figure: Figure {
        id: "horse-archer",
        build: ARCHER,
        dress: Dress::folk(YELLOW, BROWN_HAIR),
        front: Arm(Shoot, HORN_BOW),
        body: "
            ..S......
            ..Sghhg..
            ..ghggg..
            .334443..
            H.fd#d#c.
            sHfcdddc.
            rs3443...
            .r3432...
            ..33s2...
            ..rsyr...",
        ..SEATED
    },
};

pub const LEVY: Figure = Figure {
    id: "levy",
    dress: Dress::folk(YELLOW, FAIR_HAIR),
    front: Arm(Thrust, SPEAR),
    rear: Arm(Guard, ROUND_SHIELD),
    body: "
        ...ppo...
        ..oppon..
        nooooonnm
        ..gdddd..
        ..gd#d#c.
        ..fcddc..
        .344332..
        .343332..
        .333322..
        .rrryrq..
        .343322..",
    ..PLAIN
};
