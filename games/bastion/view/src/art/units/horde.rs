//! The rank and file of the Horde, in rust and soot.

use super::arm::{Arm, Motion::*};
use super::dress::{BLACK_HAIR, Dress, RED_HAIR, SILVER_HAIR};
use super::figure::{Build, Figure, PLAIN, SLIM, SMALL, SQUAT, STURDY};
use super::gear::{AXE, DAGGER};
use super::mount::{Rider, WOLF};
use crate::art::palette::{ARCANE, Ramp, ramp};

pub const RUST: Ramp = ramp([0x451c22, 0x7a2c25, 0xaf4629, 0xd9733c]);
const SOOT: Ramp = ramp([0x201d30, 0x34344d, 0x4f5470, 0x7a84a0]);
const WOLF_COAT: Ramp = ramp([0x35344a, 0x5c5e75, 0x8d92a6, 0xc8ccd6]);
const ORC: Dress = Dress::orc(RUST, BLACK_HAIR);
const GOBLIN_DRESS: Dress = Dress { skin: ramp([0x55602a, 0x96a02f, 0xd0d648, 0xf4f493]), ..ORC };

pub const FOOT: [Figure; 5] = [GRUNT, GOBLIN, IRON_ORC, SHAMAN, STALKER];

const GRUNT: Figure = Figure {
    id: "grunt",
    dress: ORC,
    limbs: b"ccsr",
    front: Arm(
        Chop,
        "
        nooP
        n#oP
        nooP
        nooP
        nnoO
        r...
        @...
        r...",
    ),
    body: "
        ..gf......
        .f.ecddc..
        d.cdddddc.
        bccc#cc#c.
        .bbccccccc
        ..bcH##Hc.
        tsrbbcccb.
        srcdsbbb..
        .bccbsrb..
        .qrrrGrq..
        .233232r..",
    ..PLAIN
};

const GOBLIN: Figure = Figure {
    id: "goblin",
    dress: GOBLIN_DRESS,
    build: Build { shoulder: (2, -1), ..SMALL },
    limbs: b"cccc",
    front: Arm(Slash, DAGGER),
    body: "
        dd.........dc
        .cd.cdddc.dc.
        .bTcdddddcb..
        ..bcc#cc#c...
        ...bcccccdd..
        ....b#H#b....
        ....3432.....
        ....2322.....",
    ..PLAIN
};

const IRON_ORC: Figure = Figure {
    id: "iron-orc",
    dress: ORC,
    build: Build { leg: 3, ..SQUAT },
    limbs: b"onon",
    front: Arm(
        Guard,
        "
        p.p.o
        pppoo
        pnnnm
        pn3nm
        p343m
        on3nm
        on@nm
        on2nm
        onnnm
        .omm.",
    ),
    rear: Arm(Chop, AXE),
    body: "
        .....p.....
        ....opon...
        ...oppoon..
        ...poooonn.
        ...on#Y#Y..
        .p.nnmcccb.
        opponmHbbH.
        poonmoonn..
        nnnmoppon..
        .mnnooonn..
        ..rrryrrq..
        ..onmonmn..",
    ..PLAIN
};

const SHAMAN: Figure = Figure {
    id: "shaman",
    dress: Dress::orc(ARCANE, RED_HAIR),
    build: Build { leg: 2, shoulder: (3, -4), ..STURDY },
    limbs: b"cccc",
    warded: true,
    front: Arm(
        Cast,
        "
        G.D.G
        GCDCG
        .GBG.
        ..s..
        ..sS.
        ..s.S
        ..s..
        ..s..
        ..@..
        ..s..
        ..r..
        ..r..",
    ),
    body: "
        g..h..g..
        fg.g.gf..
        .ffGHHG..
        cfGHHHHG.
        .bG#DH#D.
        .eFGHH#G.
        .22FH#H..
        232GbbG..
        1232GH2..
        .22C221..
        .2CDC21..
        122C2211.",
    ..PLAIN
};

const STALKER: Figure = Figure {
    id: "stalker",
    dress: Dress::orc(SOOT, BLACK_HAIR),
    build: Build { leg: 3, ..SLIM },
    limbs: b"3c3K",
    front: Arm(Slash, DAGGER),
    rear: Arm(Slash, DAGGER),
    cape: "
        SS..RSS
        .RSSR.@",
    body: "
        ..344.....
        ...34443..
        ...344333.
        ..2343###3
        ..233#Y#Y.
        .343RSSSS.
        34332RSR..
        2332s21...
        1222rs1...
        12.221....",
    ..PLAIN
};

pub const WARG_RIDER: Rider = Rider {
    beast: &WOLF,
    coat: Dress::beast(RUST, WOLF_COAT, SILVER_HAIR),
    figure: Figure {
        id: "warg-rider",
        limbs: b"cccb",
        front: PLAIN.front,
        rear: Arm(
            Chop,
            "
            P..
            OP.
            .OP
            .OP
            .N.
            .@.",
        ),
        body: "
            ....343....
            dd.34332.dc
            .cdc2222cb.
            ..bc#cc#c..
            ...bccccdd.
            ....b#Hb...
            ...3432....
            ...2322....",
        ..GOBLIN
    },
};
