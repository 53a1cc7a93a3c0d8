//! The small figures who work the towers. All face right.

use super::site::{Art, Site};

/// What a worker holds in each of the four frames, drawn just to the right of the body.
pub type Tool = [Art; 4];

const DRAWN_BOW: Art = ".o... ..o.. ...o. thhpl ...o. ..n.. .n...";
pub const BOW: Tool = [
    ".o... .wo.. .w.o. .wto. .w.o. .wn.. .n...",
    ".o... .wo.. .w.o. .wto. .w.o. .wn.. .n...",
    "..o.. ..wo. ..wo. cctpx ..wo. ..wn. ..n..",
    DRAWN_BOW,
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
pub const JAVELIN: Tool = [
    "..l.. .lkj. ..h.. ..h.. ..h.. ..h.. .th.. ..h.. ..g.. ..g..",
    "..l.. .lkj. ..h.. ..h.. ..h.. ..h.. .th.. ..h.. ..g.. ..g..",
    "....l ...h. ..h.. ..... .ct.. ..... .....",
    "..... .t... .....",
];
pub const SLING: Tool = [
    "..lk. ..kj. ..w.. .w... .t... ..... .....",
    "...lk .wwkj .t... ..... .....",
    "....l ..... ...w. ..w.. .t... ..... .....",
    ".t... ..w.. ..w..",
];

impl Site {
    /// One of the camp's folk, who bobs at rest and hops at work. Gives the height of the feet.
    pub fn worker(&mut self, x: i32, y: i32) -> i32 {
        let y = y + self.step([0, -1, 1, 0]);
        self.put(x, y, self.camp.worker);
        y
    }

    pub fn worker_with(&mut self, x: i32, y: i32, tool: Tool) {
        let y = self.worker(x, y);
        self.put(x + 4, y + 1, self.step(tool));
    }
}
