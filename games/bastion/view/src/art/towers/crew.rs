//! The small figures who work the towers. All face right.

use super::site::{Art, Site};

/// What a worker holds in each of the four frames, drawn just to the right of the body.
pub type Tool = [Art; 4];

const BOUNCE: [i32; 4] = [0, -1, 1, 0];
const NOCKED: Art = "
    ..pp...
    ....p..
    ....po.
    cthhhgl
    ....po.
    ....o..
    ..no...";
pub const BOW: Tool = [
    NOCKED,
    NOCKED,
    "....p.. ....p.. ....po. ccctto. ....po. ....o.. ....o..",
    "...p... ....p.. ....po. .cctto. ....po. ....o.. ...o...",
];
pub const HAMMER: Tool = [
    ".lkj. .kji. ..g.. ..g.. .tg.. ..... .....",
    "..lkj ..kji ..g.. .tg.. ..... .....",
    "...lk tggkj ...ji",
    ".lkj. .kji. ..g.. .tg.. .c... ..... ..... .....",
];
pub const PICK: Tool = [
    ".lkk. l.g.j ..g.. ..g.. .tg.. ..... .....",
    ".lkk. l.g.j ..g.. .tg.. ..... .....",
    "...l. ....k tgggk ....j ...j.",
    ".lkk. l.g.j ..g.. .tg.. .c... ..... ..... .....",
];
const RAISED_JAVELIN: Art = "
    ..l..
    .lkj.
    ..h..
    ..h..
    ..h..
    ..h..
    .th..
    ..h..
    ..g..
    ..g..";
pub const JAVELIN: Tool = [
    RAISED_JAVELIN,
    RAISED_JAVELIN,
    "....l ...h. ..h.. ..... .ct.. ..... .....",
    "..... .t... .....",
];
pub const SLING: Tool = [
    "..lk. ..kj. ..h.. ..h.. .h... .t... ..... .....",
    "...lk .wwkj .t... ..... .....",
    "....l ..... ...w. ..w.. .t... ..... .....",
    ".t... ..w.. ..w..",
];

impl Site {
    /// One of the camp's folk, who bobs at rest and hops at work.
    pub fn worker(&mut self, x: i32, y: i32) {
        self.put(x, y + self.step(BOUNCE), self.camp.worker);
    }

    pub fn worker_with(&mut self, x: i32, y: i32, tool: Tool) {
        self.put(x + 4, y + 1 + self.step(BOUNCE), self.step(tool));
        self.worker(x, y);
    }
}
