//! The parts that the Little Folk build with, pixel by pixel.

use crate::art::towers::site::Art;

pub const COTTAGE_DOOR: Art = ".cb. dcbb dcba dcpa dcba";

pub const WINDOW: Art = "pfp fff ofo";

pub const SPOTS: Art = "
    .xx..........
    .xw.......xw.
    .....xx...ww.
    .....xw......";

pub const FLOWER: Art = ".4. 4p3 .3.";

pub const FLOWER_BED: Art = "d.x.d GHGGF .GFF.";

pub const FORKED_STICK: Art = "
    hg..........hg
    dc..........dc
    hg..........hg
    hgf........hgf
    .hgf......hgf.
    .hgf......hgf.
    ..hgf....hgf..
    ...hggffggf...
    ....hgggff....
    .....hgff.....
    .....dccb.....
    .....hgff.....
    .....hgff.....";

pub const FRYING_PAN: Art = "
    ..lk..
    .lkkj.
    lkkjji
    kkjjii
    .jjii.
    ..g...
    ..g...
    ..f...";

pub const GREAT_PEPPER: Art = "
    ....GH...
    ....G....
    ..HGGGF..
    .PPGOFON.
    .PxOOONN.
    .PxOOONN.
    .PPOOONM.
    ..POOONM.
    ..POONNM.
    ..POONM..
    .POONM...
    POONM....
    ONM......";

pub const GREAT_JAWS: Art = "
    ..lk......kj..
    .lkl......lji.
    lkk........jji
    lkll......llji
    lk..........ji
    lkll......llji
    lkk........jji
    .lkll....llji.
    ..kkj....jji..
    ...kkjpojjii..
    .....jonii....";

pub const SMALL_JAWS: Art = "
    .lk....kj.
    lkll..llji
    lk......ji
    lkll..llji
    .kkj..jji.
    ..kjpoji..";

pub const SHUT_JAWS: Art = "
    ....lkkj....
    ...lk#kji...
    ..lkkl#jji..
    ..lkk#kjji..
    ..kkjl#jii..
    ...kj#jii...
    llkkkjjjjjii
    .kjji..jiii.";

pub const OPEN_JAWS: Art = "
    ..l.l..l.l..
    .lkkkkkkkkj.
    lk........ji
    k...hhgg...i
    kl.l.gf.l.li
    .kkkkjjjjji.
    ..jjjiiiii..";

pub const CLODS: Art = "
    ..44......
    .......11.
    44...lk...
    .....kj...
    ..22....11";

pub const SPADE: Art = "
    hhhhg
    h...g
    .hhg.
    ..h..
    ..h..
    ..h..
    ..g..
    llkkj
    lkkjj
    lkkjj
    lkkji
    .kji.";

pub const HONEY_DRIPS: Art = "
    ppo..........oon
    .po.ppoo..ooonn.
    .po..poo...on...
    .po..po....on...
    .on..po....nn...
    .....po.........
    .....on.........";

pub const HONEY_LABEL: Art = "
    .888887.
    88p88o76
    8ppoooo6
    88pooo76
    888on776
    .777766.";

pub const TANKARD: Art = "
    xxxw..
    xwxww.
    poon.o
    poon.n
    poonn.
    onnm..";

pub const LIT_DOORWAY: Art = "
    ..####..
    .#CCCC#.
    #CDDDDC#
    #CDDDDC#
    #CDDDDC#
    #CDDDDC#
    #CDDDDC#
    #CDDDDC#";

pub const BRAWLER: Art = "
    .hggf...
    hgggff..
    gt#t#s..
    .Ptts.tt
    .dcccdts
    .cccb...
    .t..s...";

pub const PICKETS: Art = "
    x........
    x..x.....
    wwwx..x..
    w..wwwxww
    ...w..w..
    ......w..";

pub const TOPIARY_HEN: Art = "
    ......dc..
    H....HHG..
    HH...H#Gpo
    HGH..HGF..
    .GGHHGGF..
    .GGGGGFF..
    ..FGGFE...
    ....f.....";

pub const POISON_BLOOM: Art = "
    4...4...3
    44.443.32
    .4444332.
    443pHp322
    .33HpH21.
    ..33221..
    ...221...";
