//! Weapons and shields that several units carry. Each points up, and is held at its origin.

use super::dress::Grid;

pub const SWORD: Grid = "
    .P.
    .PO
    .PO
    .PO
    .PN
    xyyx
    .@.
    .x.";

pub const SABRE: Grid = "
    .P.
    .OP
    .OP
    .OP
    .OP
    .N.
    yyx
    .@.";

pub const DAGGER: Grid = "
    P
    P
    O
    N
    @";

pub const SPEAR: Grid = "
    .P.
    .P.
    OPN
    .O.
    .s.
    .s.
    .s.
    .s.
    .s.
    .s.
    .@.
    .s.
    .r.
    .r.";

pub const LANCE: Grid = "
    ..P
    ..P
    ..O
    443
    .33
    43s
    ..s
    ..s
    ..s
    ..s
    ..s
    ..s
    ..s
    ..@
    ..r
    ..r";

pub const BOW: Grid = "
    tt..
    ..t.
    ...t
    ...s
    ...@
    ...s
    ...s
    ..s.
    sr..";

pub const AXE: Grid = "
    .s..P
    nnoPP
    .noOP
    .s.OP
    .s...
    .s...
    .@...
    .r...";

pub const ROUND_SHIELD: Grid = "
    .ttts.
    t4433s
    t4PO3r
    t3@N2r
    s3322r
    .srrr.";
