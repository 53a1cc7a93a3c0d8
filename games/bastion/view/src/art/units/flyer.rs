//! The two units with wings.

use super::dress::{BROWN_HAIR, Dress, Grid, SILVER_HAIR};
use super::figure::shaded;
use super::part::{Part, Point};
use super::pose::{Pose, animate};
use crate::art::canvas::Sprite;
use crate::art::palette::{ELVES, ramp};

pub struct Flyer {
    id: &'static str,
    dress: Dress,
    body: Grid,
    /// The near wing raised, level and lowered.
    wings: [Grid; 3],
    /// Where the near and the far wing join the body.
    roots: [Point; 2],
    /// Seen from the front, with a wing on either side, rather than in profile.
    spread: bool,
}

impl Flyer {
    pub fn sprite(&self) -> Sprite {
        animate(self.id, false, |pose| match pose {
            Pose::Walk(beat) => self.draw([0, 1, 2, 1][beat]).at((0, [0, -1, -2, -1][beat])),
            Pose::WindUp | Pose::Hit => self.draw(0).turned(-18).at((-1, -2)),
            Pose::Strike => self.draw(2).turned(27).at((3, 1)),
            Pose::Recover => self.draw(2).at((1, 0)),
            Pose::Falling => self.draw(0).turned(117).grounded(0),
            Pose::Lying => self.draw(1).upside_down().slumped(5).grounded(0),
            Pose::Idle => self.draw(1),
        })
    }

    fn draw(&self, stroke: usize) -> Part {
        let wing = self.dress.draw(self.wings[stroke]);
        let body = self.dress.draw(self.body);
        let [near, far] = self.roots;
        let whole = if self.spread {
            wing.mirrored().at(far).with(&wing.at(near)).with_edged(&body)
        } else {
            // Seen from above, level wings reach both up and down the screen.
            let other = if stroke == 1 { wing.clone().upside_down() } else { wing.clone() };
            other.tinted(shaded).at(far).with_edged(&body).with(&wing.at(near))
        };
        whole.at((0, -1))
    }
}

pub const BAT: Flyer = Flyer {
    id: "bat",
    dress: Dress::beast(
        ramp([0x7a2547, 0xc23f5c, 0xf0707a, 0xffb59c]),
        ramp([0x453a55, 0x7c6b8c, 0xb3a1bd, 0xe6d9e2]),
        SILVER_HAIR,
    ),
    roots: [(-2, -4), (2, -4)],
    spread: true,
    body: "
        h.....g
        h3...3g
        ghhhhgg
        ggYggYg
        fgggggg
        .fH##H.
        .fghgf.
        .fghgf.
        ..fgf..
        ..f.f..",
    wings: [
        "
        .hhhH.....
        h443hg....
        .33g3hg...
        ..g333g...
        .g3332g...
        ...23g2g..
        ....g22g..
        ......22g.
        .......22@",
        "
        .....H......
        ...hhhhg....
        .hh43g3ggg..
        h443g33g32g@
        h3.3g32g222.
        g...g..g.22.",
        "
        ......ggg@
        ...Hhh322.
        ...hg3g22.
        ..h4g3g2..
        ..h3g3.g..
        ..h3g.....
        ..g..g....
        ...g......",
    ],
};

pub const EAGLE: Flyer = Flyer {
    id: "eagle",
    dress: Dress::beast(ELVES.cloth, BROWN_HAIR, SILVER_HAIR),
    roots: [(2, -4), (4, -6)],
    spread: false,
    body: "
        ...............cddd...
        ..............cddd#yz.
        dd.....efffff3cdddcyyy
        cddcefffggfff3ccccb..x
        .dccbeeffffff23cb.....
        ccb...eeeeeeee........
        .........ffe..........
        ........xy.xy.........",
    wings: [
        "
        G..G........
        tG.tG.......
        .thgthh.....
        Gtgghhth....
        .fgghhhth...
        Gtfgghhth...
        ..fgghhth...
        .Gtfgghth...
        ...effghh...
        ....effgh@..",
        "
        ......efghhtt
        .....efgghht@
        ...Gtfgghhtt.
        ....fgghhtt..
        .GGtfgghtt...
        ...tgghht....
        GGt.Gtt......",
        "
        ..efghhth@
        ..efgghhth
        ..Gfgghhth
        ...fgghhth
        ..Gtfgghth
        ...tfghht.
        ..G.tght..
        ...Gt.t...
        ...G..G...",
    ],
};
