//! The parts that the Horsefolk build with, pixel by pixel.

use crate::art::towers::site::Art;

pub const RIDER: Art = "
    dcc...
    .lkkj.
    lkkkjj
    gt#t#s
    gttts.
    .dccb.
    .ceeb.
    .e..e.";

pub const STALL: Art = "
    ..hhhggg..
    .h######g.
    h########f
    h########f
    h########f
    h########f
    h########f
    h########f";

pub const HORSE_HEAD: Art = "
    ..4.4....
    .m4443...
    mm44#43..
    m4444443.
    m44334443
    m443..332
    m433.....
    4433.....";

pub const CARVED_HEADS: Art = "
    ....x...
    ..xxxo..
    .xx#xwo.
    xxxxxwo.
    xw.xwwn.
    ...xwwn.
    ....wwv.
    .....wwv";

pub const HAY: Art = ".ddc. dcdcb cbcbb";

pub const TARGET: Art = "
    ..xxxw..
    .xOOONw.
    xOxxwwNv
    xOxONwNv
    xOxNNwNv
    wOwwwvNv
    .wNNNNv.
    .gwvvvf.
    g......f";

pub const HARPOON_HEAD: Art = "
    ...llllll
    .lllkkkkj
    l...kkkkj
    ....kkkjj
    .......jj
    .......ji
    .......j.
    ......i..";

pub const WINCH: Art = "
    dc........dc
    dcxwxwxwxwcb
    dcxwxwxwxwcb
    dcwvwvwvwvcb
    cbwvwvwvwvba
    cbvuvuvuvuba
    cb........ba";

pub const FIRE_BANNER: Art = "
    POOOOOON
    POOCOOON
    POCCOCON
    POCDCCON
    POCDDCON
    POOCCOON
    PON..OON
    PN....ON";

pub const HORN: Art = "
    .......ppo.
    .......peen
    ......xpeen
    .....xxwon.
    43.xxxwwv..
    .wxxowwv...
    ..vvnvv....";

pub const LONG_HORN: Art = "
    ..........ppo.
    .........xpeen
    .........xpeen
    ........xxp#en
    .......xxwo#en
    43....xxwwoeen
    .wxpxxpwwvvnm.
    ..vowwovvv....
    ....vvnv......";

pub const GREAT_HORN: Art = "
    ..............pppo....
    .............ppmmon...
    ............xpmeemon..
    ............xpme#emn..
    ...........xxpme##emn.
    ...........xxpme##emn.
    ...........xxpme##emn.
    ..........xxxpme##emn.
    ..........xxwwome#emn.
    .........ppxwwomeemmn.
    .........xopwwwommnn..
    ........xxxoowwvnnn...
    ........xxwwoonvvu....
    .......xxwwwwvnnu.....
    ......ppxwwwvvvu......
    .....xxopwwvvuu.......
    po..xxxwoonvu.........
    onxxxwwwvnnu..........
    .nwwwwvvvuu...........
    ...vvvuuu.............";

pub const LOG_PILE: Art = "
    ...hh...
    ..hwhg..
    ..ghgf..
    .hh..hh.
    hwhghwhg
    ghgfghgf";

pub const COIN_SIGN: Art = "
    ..ppo..
    .ppoon.
    ppompon
    popmoon
    poomonm
    .oonnm.
    ..nmm..";
