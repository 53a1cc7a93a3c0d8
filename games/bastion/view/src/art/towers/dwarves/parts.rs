//! The parts that the dwarves build with, pixel by pixel.

use crate::art::towers::site::Art;

pub const DWARF: Art = "
    ..lk..
    .lkkj.
    dcccbb
    st#t#s
    CCssCB
    cCCCBa
    bcCBba
    .e..e.";

pub const GREAT_BOLT: Art = "
    ...lk...
    ...lk...
    ..llkj..
    ..llkj..
    .lllkjj.
    .llkkjj.
    lllkkjji
    l..kj..i
    ...hg...
    ...hg...
    ...hg...
    ...po...
    ...hg...
    ...hg...
    ...hg...
    ...hg...
    ...hg...
    ..dhgb..
    .ddhgbb.
    .dchgcb.
    .dc..cb.
    .d....b.";

pub const CHAMBERS: Art = "
    ...lk...
    ...kj...
    ........
    lk.##.lk
    kj.##.kj
    ........
    ...lk...
    ...kj...";

pub const CHAMBERS_TURNED: Art = "
    ........
    .lk..lk.
    .kj..kj.
    ...##...
    ...##...
    .lk..lk.
    .kj..kj.
    ........";

pub const BOULDER: Art = "
    ....4444443.....
    ..444444443322..
    .4444444433K222.
    .444444433K2222.
    444444433LK22221
    3444443333K22221
    33344333KK2K2211
    3333333K3222K211
    3333KKL322222111
    333K333K22221111
    .33333322222111.
    .2333322K211111.
    ..22222221111...
    ....2221111.....";

pub const ANVIL: Art = "
    llllllllkk
    .lkkkkkjj.
    ...kkj....
    ..lkkjj...";

pub const GREAT_ANVIL: Art = "
    lllllllllllllllk..
    .lkkkkkkkkkkkkkjjj
    ..kkkkkkkkkkkjjjji
    ....jjkkkkkjjiii..
    ......kkkkjji.....
    ......kkkkjji.....
    ......kkkkjji.....
    .....lkkkkjjji....
    ...llkkkkkjjjjii..
    ...kkjjj..jjiiii..";

pub const GOLD_VEINS: Art = "
    ........po..
    ........on..
    ............
    .po.........
    pon.......po
    .n........on";

pub const PIT_WHEEL: Art = "
    ...433...
    .44.3.32.
    .4..3..2.
    4...3...2
    3333l2221
    3...2...1
    .3..2..1.
    .32.2.11.
    ...211...";

pub const PIT_WHEEL_TURNED: Art = "
    ...433...
    .44...32.
    .43...32.
    4..3.3..2
    3...l...1
    3..2.2..1
    .32...21.
    .32...11.
    ...211...";

pub const ADIT: Art = "
    hhhhhhhhhg
    gggggggggf
    .hg####hg.
    .h######g.
    .h######g.
    .h######g.
    .hg#kk#hg.
    .hgkffkhg.
    ..kggggk..";

pub const CART: Art = "dddddcb dccccba .cbbba. .k#.k#.";

pub const GREAT_GEM: Art = "
    ..4444332..
    .444433322.
    44443333221
    33334442211
    .333443211.
    ..3343211..
    ...34321...
    ....321....
    .....2.....";
