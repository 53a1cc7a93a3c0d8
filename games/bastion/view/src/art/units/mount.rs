//! Beasts on four legs, and how a figure rides one.

use super::dress::{Dress, Grid};
use super::figure::{Figure, shaded};
use super::part::{Part, Point};
use super::pose::{Pose, animate};
use crate::art::canvas::Sprite;

#[derive(Clone, Copy)]
pub struct Beast {
    leg: i32,
    thickness: i32,
    /// From the middle of the body to either pair of legs.
    span: i32,
    /// The letters of the legs and the feet.
    limbs: &'static [u8; 2],
    saddle: Point,
    body: Grid,
}

pub struct Rider {
    pub beast: &'static Beast,
    pub coat: Dress,
    pub figure: Figure,
}

impl Beast {
    /// Two legs under the shoulders, or two under the haunches.
    fn pair(&self, coat: &Dress, pose: Pose, fore: bool, belly: i32) -> Part {
        // A gallop: stretched out, landing, gathered, pushing off. Each is a foot's reach and lift.
        const FORE: [Point; 4] = [(4, 2), (1, 0), (-2, 0), (1, 2)];
        const HIND: [Point; 4] = [(-4, 1), (-1, 2), (2, 0), (-1, 0)];
        let steps = if fore { FORE } else { HIND };
        let [near, far] = match pose {
            Pose::Walk(beat) => [steps[beat], (steps[beat].0 / 2 + 2, steps[(beat + 3) % 4].1 / 2)],
            Pose::WindUp | Pose::Hit | Pose::Falling if fore => [(2, 2), (4, 3)],
            Pose::Strike => [(steps[0].0 / 2, 0), (1, 0)],
            _ => [(-1, 0), (1 + self.thickness, 0)],
        };
        let root = if fore { self.span } else { -self.span };
        let leg = |(reach, lift): Point, offset: i32| {
            let foot = (root + reach, -1 - lift.min(self.leg - 1));
            let knee = (root + (reach + offset) / 2, (belly + foot.1) / 2);
            let [skin, hoof] = self.limbs.map(|letter| coat.shades(letter));
            let toe = (foot.0 + self.thickness / 2, foot.1);
            Part::limb((root + offset, belly - 1), knee, 2, skin)
                .with(&Part::limb(knee, (foot.0, foot.1 - 1), self.thickness, skin))
                .with(&Part::line((foot.0 - self.thickness / 2, foot.1), toe, hoof[1]))
        };
        leg(far, 1).tinted(shaded).with(&leg(near, 0))
    }

    fn legs(&self, coat: &Dress, pose: Pose, belly: i32) -> Part {
        self.pair(coat, pose, false, belly).with(&self.pair(coat, pose, true, belly))
    }

    /// The beast, and the place of its saddle.
    fn draw(&self, coat: &Dress, pose: Pose) -> (Part, Point) {
        let bounce = if let Pose::Walk(beat) = pose { [-1, 0, 1, 0][beat] } else { 0 };
        let belly = bounce - self.leg - 1;
        let toss = pose.lunge().signum() + i32::from(pose == Pose::Walk(1));
        let body = coat.draw(self.body).bent(|row| if row < self.saddle.1 { toss } else { 0 });
        let legs = self.legs(coat, pose, belly);
        (legs.with(&body.at((0, belly))), (self.saddle.0, self.saddle.1 + belly))
    }

    /// On its back, with its neck stretched along the ground.
    fn fallen(&self, coat: &Dress) -> Part {
        let body = coat.draw(self.body);
        let droop = |x: i32| (x - self.span + 1).clamp(0, self.leg);
        let level = Part::from_fn((body.left, body.top), (body.right(), self.leg), |x, y| {
            body.get(x, y - droop(x))
        });
        let legs = self.legs(coat, Pose::Lying, -self.leg - 1);
        legs.with(&level.at((0, -self.leg - 1))).upside_down().grounded(0).at((0, 1))
    }
}

impl Rider {
    pub fn sprite(&self) -> Sprite {
        animate(self.figure.id, self.figure.warded, |pose| {
            let (beast, saddle) = self.beast.draw(&self.coat, pose);
            match pose {
                Pose::Falling => {
                    let thrown = self.astride(pose).turned(-45).at((saddle.0 - 7, saddle.1));
                    beast.turned(-27).grounded(0).with_edged(&thrown)
                }
                Pose::Lying => {
                    let beast = self.beast.fallen(&self.coat).at((3, 0));
                    beast.with_edged(&self.figure.fallen().at((-9, 2)))
                }
                Pose::WindUp | Pose::Strike | Pose::Recover => {
                    beast.with(&self.astride(pose).at(saddle)).at((pose.lunge(), 0))
                }
                _ => {
                    // Carried weapons pass on the far side of the head, which they would otherwise hide.
                    let (from, to) =
                        ((self.beast.span + 1, beast.top), (beast.right(), saddle.1 + 2));
                    let head = Part::from_fn(from, to, |x, y| beast.get(x, y));
                    beast.with(&self.astride(pose).at(saddle)).with(&head)
                }
            }
        })
    }

    fn astride(&self, pose: Pose) -> Part {
        let Figure { dress, limbs, build, .. } = &self.figure;
        let leg = Part::limb((0, 1), (1, build.leg - 1), 2, dress.shades(limbs[2]));
        let boot = Part::line((0, build.leg), (2, build.leg), dress.colour(limbs[3]));
        self.figure.above(pose, &leg.with(&boot))
    }
}

pub const HORSE: Beast = Beast {
    leg: 4,
    thickness: 1,
    span: 5,
    limbs: b"gG",
    saddle: (-2, -6),
    body: "
        .................g....
        ...............bchg...
        ..............bchhgg..
        ..............bhg#ggg.
        .............bchggfggg
        .cc.gh12221hbchggf.fff
        cbbghh23332hhhgggf....
        cb.ggg23332ggggggf....
        b..fgg1yyy1ffgggf.....
        ....ffffffffffff......",
};

pub const BARDED_HORSE: Beast = Beast {
    limbs: b"gO",
    body: "
        .................o..p.
        ...............nopop..
        ..............nopppo..
        ..............mpo#opo.
        .............nopnnooon
        .cc.opp23332mppoon.fff
        cbboppo23332opppon....
        cb.nnnn23332nnnnnn....
        b..344333333334432....
        ...2.32.232.23.22.....",
    ..HORSE
};

pub const WAR_HORSE: Beast = Beast {
    leg: 5,
    thickness: 2,
    span: 7,
    limbs: b"gG",
    saddle: (-2, -8),
    body: "
        .....................ST......
        ....................RS.g.....
        ....................bcypo....
        ...................bcyppoo...
        ...................bcpo#poo..
        ..................bchyoooppo.
        ..................bcggynnoooo
        .................bchggf..fgff
        ......opppo.....ryppooy...ff.
        .cc..opppoorsssrrypooon......
        cdcbyyyyyyy34443yyyyyyyx.....
        cb.b3444332344432344432......
        cb..34RS4323333223RS332......
        cb..34SR3322333223SR332......
        b...3333332122212333322......
        ....yy.yyxx.xxx.yyy.xxx......",
};

pub const WOLF: Beast = Beast {
    leg: 3,
    thickness: 1,
    span: 4,
    limbs: b"gh",
    saddle: (-2, -6),
    body: "
        ...............h.g.....
        ..............fhgg.....
        h............fghhhg....
        gh..........fgggYgghhg#
        fgh.ghhrssrfghgggggggg.
        .fgghhggrrgfgggf#H#H#..
        ...gggggqrggfghhfggg...
        ...fggffffffgfhh.......
        ....ffeeeeeefff........",
};

pub const PIG: Beast = Beast {
    leg: 3,
    thickness: 2,
    span: 6,
    limbs: b"gr",
    saddle: (-2, -10),
    body: "
        ...................hg.......
        .....ghhhy34443yhhfhgg......
        .g.ghhhhhy34433yhhfggfhg....
        g.ghhhhggy33333yghgffhhhg...
        .gghhggggy33332ygggggg#hgg..
        ..ghgggggxy222yxgggggg#gghhh
        ..gggggggfxyyyxfggggggggfhe#
        ..fggggggggfrfgggfgggggHfggg
        ..fgggggggggrggggfggggeHeff.
        ...ffgggggffrfggffffggfff...
        .....ffffffeqefffffff.......",
};
