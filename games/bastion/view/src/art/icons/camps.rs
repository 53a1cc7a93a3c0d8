//! Each camp's emblem, its power and its hero's skill.

use super::Icon;
use crate::art::palette::{
    BLOOD, BONE, DWARVES, ELVES, FIRE, GOLD, HORSEFOLK, LEAF, LITTLEFOLK, STEEL, STONE, WOOD,
};

pub const ICONS: &[Icon] = &[
    ("camp-elves", CAMP_ELVES, &[ELVES.cloth, GOLD]),
    ("camp-dwarves", CAMP_DWARVES, &[DWARVES.cloth, STEEL, DWARVES.trim]),
    ("camp-horsefolk", CAMP_HORSEFOLK, &[HORSEFOLK.cloth, WOOD]),
    ("camp-littlefolk", CAMP_LITTLEFOLK, &[GOLD, LITTLEFOLK.cloth, BONE]),
    ("camp-orcs", CAMP_ORCS, &[BLOOD, BONE]),
    ("power-elves", POWER_ELVES, &[ELVES.cloth, STEEL, WOOD]),
    ("power-dwarves", POWER_DWARVES, &[STONE, DWARVES.cloth]),
    ("power-horsefolk", POWER_HORSEFOLK, &[BLOOD, BONE, HORSEFOLK.cloth]),
    ("power-littlefolk", POWER_LITTLEFOLK, &[STEEL, WOOD, FIRE]),
    ("power-orcs", POWER_ORCS, &[FIRE]),
    ("skill-elves", SKILL_ELVES, &[GOLD, ELVES.cloth]),
    ("skill-dwarves", SKILL_DWARVES, &[STEEL, WOOD, GOLD]),
    ("skill-horsefolk", SKILL_HORSEFOLK, &[STEEL, GOLD]),
    ("skill-littlefolk", SKILL_LITTLEFOLK, &[BONE, BLOOD, LEAF]),
    ("skill-orcs", SKILL_ORCS, &[STEEL, WOOD, BLOOD]),
];

const CAMP_ELVES: &str = "
    ....dddc......
    ..dddc......44
    .dddc....44443
    .ddc....443342
    dddc...4433432
    ddcc...4334322
    ddcc...434322.
    ddcc...34222..
    dccc...422....
    dcccb.3.......
    .ccccb......b.
    .ccccccb..cbb.
    ..bcccccccbb..
    ....bbbbbb....";

const CAMP_DWARVES: &str = "
    ..dddc........
    ..dccb........
    ..dccbDDDDDDC.
    ..dccbBBBBBBB.
    ..cbbb........
    ..............
    44444444444443
    .3333333333332
    ...2233333222.
    .....33322....
    .....43322....
    ...443333322..
    ..33222222222.";

const CAMP_HORSEFOLK: &str = "
    .....4.4c.....
    .....443ccb...
    ....44333ccb..
    ...443333dccb.
    ..443#3333ccb.
    .4433333332ccb
    44333333332ccb
    4#333223332ccb
    33332.433332cb
    .222..433332cb
    .....4333332b.
    ....44333332b.
    ...4433333322.
    ...3222222222.";

const CAMP_LITTLEFOLK: &str = "
    ....D....D....
    ...D....D.....
    ....C....C....
    ..............
    ....444433....
    ..4444333333..
    .444b33b33b32.
    4443b33b33b332
    43333333333322
    34343434343232
    .22222222222..
    .ddcdcccbccbb.
    ..dcdcccbcbb..";

const CAMP_ORCS: &str = "
    ....444443....
    ...44444333...
    ..4444433332..
    ..4#433333#2..
    ..4##3333##2..
    d.4#d#33#d#2.d
    d.4###33###2.d
    dd.333##332.dc
    dd#33333322#dc
    ddc#3#33#2#ddc
    .dcc######dcb.
    ..cc#d#d#dcb..
    ..3333333222..
    ...33322222...";

const POWER_ELVES: &str = "
    .....4.3......
    .....443......
    4.3...D.......
    443...D...4.3.
    .D....D...443.
    .D....D....D..
    .D....D....D..
    .D..dddcb..D..
    .D...dcb...D..
    ddc...c....D..
    dcb......dddcb
    .c........dcb.
    ...........c..";

const POWER_DWARVES: &str = "
    .d......d.....
    ..d..c...443..
    c..d..c.44332.
    .c......43322.
    ...4443..222..
    .44444333.....
    .44433332...d.
    4443333322...c
    4333323322....
    3333233221.43.
    .33222221.4332
    .22222211.3322
    ...1111....22.";

const POWER_HORSEFOLK: &str = "
    ....DC........
    ....CB....c.c.
    ...DDCB..bddd.
    ...DCCB.bdd#dd
    ....CB.bddd.dd
    ....CBbdddc...
    44.dd43dddc...
    3.ddd432ddddd.
    3.dddd2dddc..d
    ..ddcccccb...c
    .ddc....cb....
    dd.cb...cb....
    c...b.........";

const POWER_LITTLEFOLK: &str = "
    4.4.3.........
    4.4.3....4.4.3
    4.4.3....4.4.3
    44332....4.4.3
    .332..C..44332
    ..d..CC...332.
    ..d..CDB...d..
    ..d.BDDB...d..
    ..dc.BB...dc..
    ...c..d...c...
    ...c..c...c...
    ...c..c...c...
    ...b..b...b...";

const POWER_ORCS: &str = "
    2.....2.......
    .2..2..2......
    .32..2.32.....
    ..33....33....
    ..2442..2442..
    ...4*3...4*3..
    ...232...232..
    2...2.........
    .22..2........
    ..332.2.......
    ..23443.......
    ...34**3......
    ...24**3......
    ....2332......";

const SKILL_ELVES: &str = "
    d...c.........
    .d...c........
    c.dd..c.......
    .c.ddc...4....
    ..c.ddc.443...
    ...ccdd.443...
    ....44444*3332
    .....344*3332.
    ......333332..
    ......333332..
    .....3332.332.
    .....32.....2.";

const SKILL_DWARVES: &str = "
    ...........dc.
    ..........dcb.
    ...444...dcb..
    ..44433.dcb...
    .444333dcb....
    .4433D33b.....
    ..33D3333.....
    ...C333332....
    D...333322...D
    DD...3322...DC
    .DD...22...DC.
    ..DCD....DDC..
    DDDDD*DD*DDCCB";

const SKILL_HORSEFOLK: &str = "
    ....444433....
    ...44#33#32...
    ..4433..3332..
    ..4#3....3#2..
    ..432....432..
    ..4#2....4#2..
    ..432....432..
    ...432..432...
    d.4432..4332.d
    dd.22....22.dc
    .dd........dc.
    ..dcd....ddc..
    ddddd*dd*ddccb";

const SKILL_LITTLEFOLK: &str = "
    ..4443....DD..
    .444433..DC...
    4444333.DDCB..
    44343332dCCBb.
    .333322.dccbb.
    ..222..ddccbb.
    .......d*ccb..
    .43...ddccbb..
    .32..ddccbb...
    d..dddccbb.443
    cccccccbb..432
    .bbbbbb.....2.";

const SKILL_ORCS: &str = "
    ....DDDCC.....
    ..DD..........
    .D..4..d..3...
    D..44..d..32..
    D.4433.d.3332.
    ..44333c33332.
    ..44333c33322.
    ..4432.c.2322.
    ...43..c..22.C
    ....3..c..2..C
    .......c....C.
    .......b..CC..
    .....BBBCC....";
