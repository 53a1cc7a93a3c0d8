//! The parts that the elves build with, pixel by pixel.

use crate::art::towers::site::Art;

pub const ELF: Art = "
    d.....
    cddc..
    dcccbb
    cttttb
    ct#t#s
    bttts.
    dcccb.
    cbonb.
    .e..e.";

pub const IVY: Art = "..HG .GF. ..F. HGF. .FG. ..FH .GF. HFE.";

pub const STUMP: Art = "
    ..hggffe..
    ..hgfgfe..
    ..hgfgfe..
    ..hggffe..
    .hhgfgffe.
    hggfe.ffee
    hg.....fe.";

pub const BUTTRESS: Art = "
    8876..
    .8876.
    ..887.
    ...87.
    ...87.
    ...87.
    ..887.
    ..876.
    .8876.
    .8766.
    88766.";

pub const CREST: Art = "
    p..pp..o
    pp.po.oo
    .pppooo.
    ..pKJn..
    ...on...
    ...on...";

pub const WING: Art = "
    p.......
    pp......
    opp.....
    popp....
    .oopp...
    .nnoopp.
    ...nnoop
    .....nno";

pub const LENS: Art = "
    ..ppo..
    .pLLKo.
    pLLKKJn
    pLKKJJn
    oKKJJJn
    .oJJJn.
    ..nnm..";

pub const TUSK: Art = "
    ...p
    ..po
    ..8.
    .87.
    .87.
    876.
    876.
    876.
    dcb.
    876.
    876.
    876.
    .876
    .876
    8876
    pon.";

pub const GREAT_CRESCENT: Art = "
    ....LLLK....
    ..LLLLK.....
    .LLLLK......
    .LLLK.......
    LLLLK.......
    LLLKK.......
    LLLKK......K
    LLKKKK....KJ
    .LKKKKK..KKJ
    .KKKKKKKKKJ.
    ..KKKKKJJJ..
    ....JJJJ....";

pub const CRESCENT: Art = "
    ...LLK..
    .LLLK...
    .LLK....
    LLLK....
    LLKK....
    LLKK...K
    .LKKK.KJ
    .KKKKKJ.
    ...JJJ..";

pub const CRATERS: Art = "
    ......22...
    .....2223..
    ......23...
    22.........
    23.........
    .........2.
    ...222.....
    ..22223....
    ..22233....
    ...233..22.
    ........23.";

pub const PRONG: Art = "
    ..p......
    .po......
    po.......
    po.......
    pK.......
    KL.......
    po.......
    po.......
    po.......
    .po......
    .ppo.....
    ..poo....
    ...pooo..
    .....oonn
    .......nn";

pub const CRYSTAL: Art = "
    ...43...
    ...432..
    ..4432..
    ..44322.
    .444322.
    .4443221
    44443221
    43333211
    33442211
    .3343211
    .334221.
    ..34221.
    ..3321..
    ...321..
    ...32...
    ...21...";

pub const ROOTS: Art = "
    ...hggfggffe...
    ..hhgfgggfffe..
    .hggfehggfeffe.
    hgfe..hgfe..ffe
    hf.....gf....fe";

pub const SAPLING: Art = "
    .433321.
    .433321.
    .#p3#p1.
    .433321.
    .43##21.
    .433321.
    44323221
    43.32.21";

pub const TRUNK: Art = "
    ..43323221..
    ..43333221..
    ..41133111..
    ..4#p33#p1..
    ..43343221..
    ..43342221..
    ..43333221..
    ..43####21..
    ..43233221..
    .4432332211.
    443213321221
    43...32...21";

pub const THORNS: Art = "
    ....w.....
    .....F.w..
    w....FF...
    .FF...F...
    ..FG..FF..
    ...FG..F..
    wFFFFG....
    ....FF....
    .w........
    ..FF......";

pub const BRAMBLE: Art = "
    ..GG.w..
    .G..G...
    wG......
    .GF.....
    ..GFw...
    .w.GF...
    ...GF...
    ..GF.w..
    wGF.GGF.
    .GFGF.GF
    ..FF...F";

pub const ELDER_TRUNK: Art = "
    ....443323332221....
    ....433333333221....
    ....4HGG333GGF21....
    ....43##133##121....
    ....43p#343p#221....
    ....433334322221....
    ....433344322221....
    ....432332212221....
    ....43HG####GF21....
    ....43HG####GF21....
    ....432HGGGGF221....
    ...4432HGFGGF2211...
    ...43323GFGF32221...
    ..4433213GF3212221..
    .443321.3322.122221.
    44321...4321...12211
    421......32......211";

pub const GRASPING_HAND: Art = "
    h..h..
    h.hg.g
    hghg.g
    .hggf.
    .hgf..
    .hgf..
    .hggff
    ..gffe";

pub const HARP: Art = "
    pp...po
    poo.pon
    p.oon.n
    p.w.w.n
    o.w.w.n
    o.w.wn.
    o.w.n..
    o.wn...
    oon....
    onnm...";

pub const SINGER: Art = "
    ..ppo..
    .ppooo.
    .p#t#o.
    .pttso.
    pp8876n
    o.dcb.n
    ..dcb..
    .8dcb6.
    .8dcb6.
    88dcb66";

pub const NOTE: Art = ".44 .4. .4. 44. 33.";

pub const FROND: Art = "
    d.......
    dc......
    dcc..d..
    .dcb.dc.
    .dccbdcb
    d.dcbdcb
    dccdcbcb
    .dccbbb.
    ..cbba..";
