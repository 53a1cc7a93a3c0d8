//! The parts that the orcs build with, pixel by pixel.

use crate::art::towers::site::Art;

pub const MAW: Art = "
    .######.
    #x#xx#x#
    ########
    ##O##O##
    ########
    x######w
    x#x##x#w";

pub const MAW_GLANCING: Art = "
    .######.
    #x#xx#x#
    ########
    ###O##O#
    ########
    x######w
    x#x##x#w";

pub const MAW_OPEN: Art = "
    .#x##x#.
    #AAAAAA#
    #ABBBBA#
    ABCCCCBA
    ABCDDCBA
    xBCDDCBw
    xBCDDCBw";

pub const MAW_CLOSING: Art = "
    .#x##x#.
    ########
    ##AAAA##
    #ABBBBA#
    #ABCCBA#
    xABCCBAw
    xABCCBAw";

pub const TUSK: Art = "..x. .xw. xw.. xw.. xw.. xwv. .wv. .wvu";

pub const HORNED_SKULL: Art = "
    x..........w
    x..........w
    xw..xxxw..wv
    .xwxxxwwwwv.
    ...x##w##...
    ...x#Ow#O...
    ...wwwuwv...
    ....wvwv....
    ....w.w.....";

pub const AXE_HEAD: Art = "
    ...lk...
    ..lkk...
    .lkkkj..
    lkkkkjji
    lkkjjjii
    lkkjj.ii
    Okjj....
    OOkj....
    .ONj....
    ..NN....";

pub const SPIKED_PARAPET: Art = "
    8...8...8...8...7...
    87..87..87..87..76..
    876.876.876.876.765.
    dcccccccccccccccbbba";

pub const SPIKED_BALL: Art = "
    ....l....
    .l.887.k.
    ..88776..
    .8877665.
    l8776655k
    .7766555.
    ..66555..";

pub const JUNK: Art = "
    .l......hg..
    .lk..l..hg.k
    ..lk.kl.g.kj
    B.lkkjjkf.j.
    CBkj##jlpo..
    .Bjkj#jkonBA
    kjiBkjjijjAi";

pub const JUNK_BUCKET: Art = "
    llkkkkkjjjii
    .8877776655.
    .8l77l76k55.
    .dcccccbbaa.
    ..87776655..
    ..87766555..";

pub const GIANT_SKULL: Art = "
    ..xxxxxw..
    .xxxxxwwv.
    xxxxxwwwvv
    x###xw###v
    x#H#ww#H#v
    x###ww###u
    .xww##wvu.
    ..wwwwvv..
    ..x#x#w#..
    ..wvwvvu..";

pub const POT_STAND: Art = "
    x..
    xw.
    .wv
    .87
    .87
    .87
    .87
    .dc
    .cb
    .87
    .87
    .87
    .87
    .87
    .87
    876";

pub const FIREWOOD: Art = "
    ..B.C..B.C..
    .BCBDCBCBDB.
    hgCDgfhDCgff
    .gfe.gfe.fe.";

pub const DRAGON_HEAD: Art = "
    x...................
    xw..x...............
    .xw.xw..............
    ..wvdwv.............
    ..dddddddc.......dc.
    .ddccc##cdddddddc#cb
    .dcccDD#cccccccccbbb
    ddccccccbbbbbbbbbbba
    dccccbb#x#x#x#x#.x..
    dcccbb#ABBC.........
    .cccbb#ABCD.........
    .ccbbba#x#x#x#x.....
    ..cbbbbccccccbbb....
    ...bbaaaaaaaaaa.....";

pub const BREATH: Art = "
    ....BBB.
    ..BBCCCB
    CCCDDDDC
    DxxxxxDC
    CCDDDDDC
    ..BCCCCB
    ....BBB.";

pub const FADING_BREATH: Art = "
    ......B.
    ...BBCB.
    CCCCDDCB
    DDDDDCCB
    ..BCCBB.
    .....B..";

pub const TAR_DRIPS: Art = "
    43233333333233332232
    .432.3433..232..232.
    .43...43....3....32.
    .43...43....2....32.
    .32...43.........32.
    ......43.........21.
    ......43............
    ......32............
    ......32............";

pub const TAR_BUCKET: Art = "
    ..kjji..
    .k....i.
    llkkkjji
    dcccbbba
    .kkjjji.
    .kkjjii.";

pub const DRUMMER: Art = "
    ....cb....
    ..ttcbsr..
    t.ttsssr.r
    ttqqssqqrr
    .tD#ss#Dr.
    ..tssssr..
    ..xr##rx..
    .txssssxr.
    ttsrrrrrrq
    tssesserrq
    .sssferrq.
    ..ssrerq..";

pub const DOOM_SKULL: Art = "
    .xxxxxwwv.
    xxxxxwwwvv
    x###xw###v
    x#4#ww#4#v
    x###ww###u
    .xww##wvu.
    ..wwwwvv..
    ..x#x#w#..";

pub const SACK: Art = "
    .4.3.2.
    ..ee1..
    .44332.
    443p321
    43ppo21
    433o221
    .32211.";
