//! The rank and file of the Horde, in rust and soot.

use super::arm::{Arm, Motion::*};
use super::dress::{BLACK_HAIR, Dress, RED_HAIR, SILVER_HAIR};
use super::figure::{Build, Figure, PLAIN, SLIM, SMALL, STURDY};
use super::gear::{AXE, DAGGER, SABRE};
use super::mount::{Rider, WOLF};
use crate::art::palette::{ARCANE, Ramp, ramp};

pub const RUST: Ramp = ramp([0x451c22, 0x7a2c25, 0xaf4629, 0xd9733c]);
const SOOT: Ramp = ramp([0x26233a, 0x3f405e, 0x60678a, 0x939fbd]);
const WOLF_COAT: Ramp = ramp([0x35344a, 0x5c5e75, 0x8d92a6, 0xc8ccd6]);
const ORC: Dress = Dress::orc(RUST, BLACK_HAIR);
const GOBLIN_DRESS: Dress = Dress { skin: ramp([0x35602f, 0x66a038, 0xa8dc55, 0xe0f79a]), ..ORC };

pub const FOOT: [Figure; 5] = [GRUNT, GOBLIN, IRON_ORC, SHAMAN, STALKER];

const GRUNT: Figure = Figure {
    id: "grunt",
    dress: ORC,
    limbs: b"cccs",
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
        ..gh......
        .g.fcddc..
        d.cdddddc.
        bccb#cb#c.
        .bccccccdc
        ..bcH##Hc.
        .3abbcccb.
        3433aaa2..
        .333ss32..
        .qrrrGrq..
        .3432322..",
    ..PLAIN
};

const GOBLIN: Figure = Figure {
    id: "goblin",
    dress: GOBLIN_DRESS,
    build: Build { shoulder: (2, -1), ..SMALL },
    limbs: b"cccc",
    front: Arm(Slash, DAGGER),
    body: "
        .....2332....
        ddc.234332.cc
        .cTcdddddccb.
        ..bcc#cc#c...
        ...bcccccddc.
        ....b#H#b....
        ....3432.....
        ....2322.....",
    ..PLAIN
};

const IRON_ORC: Figure = Figure {
    id: "iron-orc",
    dress: ORC,
    build: Build { shoulder: (4, -4), reach: 3, ..STURDY },
    limbs: b"onon",
    front: Arm(
        Guard,
        "
        .p.p.o
        .ppppo
        .p433n
        .pH3Hn
        .p3G2n
        @o322n
        .oooon
        .onnnm
        ..onm.",
    ),
    rear: Arm(Chop, AXE),
    body: "
        .....p.....
        ....ppon...
        ...pppoon..
        ...ppooonn.
        ...po#Y#Y..
        .p.onmcccb.
        ppponmHbbH.
        poonmoonn..
        nnnmpppon..
        .mnnooonn..
        ..333y332..
        ..ponponn..",
    ..PLAIN
};

const SHAMAN: Figure = Figure {
    id: "shaman",
    dress: Dress::orc(ARCANE, RED_HAIR),
    build: Build { leg: 2, shoulder: (3, -3), reach: 6, ..STURDY },
    limbs: b"3ccc",
    warded: true,
    front: Arm(
        Cast,
        "
        .CDC.
        .DHD.
        .CDC.
        G.s.G
        .GsG.
        ..s..
        ..s..
        ..s..
        ..s..
        ..@..
        ..s..
        ..r..
        ..r..",
    ),
    body: "
        .g..h..g..
        .ggghggf..
        ..fGHHHG..
        cfGHHHHHG.
        .bG##H##G.
        .eG#DH#DF.
        .22GH#HG..
        232GFHFG..
        1232bbb2..
        .22C2221..
        .2CDC221..
        122C22211.",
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
        build: Build { shoulder: (3, -2), reach: 7, ..SMALL },
        front: Arm(Chop, SABRE),
        body: "
            .....opn.....
            ddc.opoon.cc.
            .cTcnnnnmcb..
            ..bcc#cc#c...
            ...bcccccddc.
            ....b#H#b....
            ....3432.....
            ....2322.....",
        ..GOBLIN
    },
};
