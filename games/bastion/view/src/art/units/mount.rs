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
            _ => [(-1, 0), (2, 0)],
        };
        let root = if fore { self.span } else { -self.span };
        let leg = |(reach, lift): Point, offset: i32| {
            let foot = (root + reach, -1 - lift.min(self.leg - 1));
            let knee = (root + (reach + offset) / 2, (belly + foot.1) / 2);
            let [skin, hoof] = self.limbs.map(|letter| coat.shades(letter));
            Part::limb((root + offset, belly - 1), knee, self.thickness + 1, skin)
                .with(&Part::limb(knee, (foot.0, foot.1 - 1), self.thickness, skin))
                .with(&Part::line(
                    (foot.0 - self.thickness / 2, foot.1),
                    (foot.0 + 1, foot.1),
                    hoof[1],
                ))
        };
        leg(far, 1).tinted(shaded).with(&leg(near, 0))
    }

    /// The beast, and the place of its saddle.
    fn draw(&self, coat: &Dress, pose: Pose) -> (Part, Point) {
        let bounce = if let Pose::Walk(beat) = pose { [-1, 0, 1, 0][beat] } else { 0 };
        let belly = bounce - self.leg - 1;
        let toss = pose.lunge().signum() + i32::from(pose == Pose::Walk(1));
        let body = coat.draw(self.body).bent(|row| if row < self.saddle.1 { toss } else { 0 });
        let legs = self.pair(coat, pose, false, belly).with(&self.pair(coat, pose, true, belly));
        (legs.with(&body.at((0, belly))), (self.saddle.0, self.saddle.1 + belly))
    }
}

impl Rider {
    pub fn sprite(&self) -> Sprite {
        animate(self.figure.id, self.figure.warded, |pose| {
            let (beast, saddle) = self.beast.draw(&self.coat, pose);
            match pose {
                Pose::Falling => {
                    let thrown = self.astride(pose, Part::empty()).turned(-45);
                    let rearing = beast.turned(-27).grounded(0);
                    rearing.with_edged(&thrown.at((saddle.0 - 7, saddle.1)))
                }
                Pose::Lying => {
                    let beast = beast.upside_down().slumped(3).grounded(3);
                    beast.with_edged(&self.figure.fallen().at((-6, 1)))
                }
                _ => {
                    let beast = beast.at((-saddle.0, -saddle.1));
                    self.astride(pose, beast).at((saddle.0 + pose.lunge(), saddle.1))
                }
            }
        })
    }

    fn astride(&self, pose: Pose, beast: Part) -> Part {
        let Figure { dress, limbs, build, .. } = &self.figure;
        let stirrup = (1, build.leg - 1);
        let leg = Part::limb((0, 1), stirrup, 2, dress.shades(limbs[2]));
        let boot = Part::line((0, build.leg), (2, build.leg), dress.colour(limbs[3]));
        self.figure.above(pose, beast.with(&leg).with(&boot))
    }
}

pub const HORSE: Beast = Beast {
    leg: 4,
    thickness: 1,
    span: 5,
    limbs: b"gJ",
    saddle: (-1, -4),
    body: "
        ................g....
        ..............bchg...
        .............bchhgg..
        .............bhg#ggg.
        ............bchgggggf
        ............bhggf.fff
        .cc.ghh34433hgggf....
        cbbghhg23332ggggf....
        cb.gggg23332ggggf....
        b..fggf12221fggf.....
        ....ffffffffffff.....",
};

pub const BARDED_HORSE: Beast = Beast {
    limbs: b"gO",
    body: "
        ................o..p.
        ..............nopop..
        .............nopppo..
        .............mpo#opo.
        ............nopnnooon
        ............mpoon.fff
        .cc.opp34433pooon....
        cbboppo23332oppon....
        cb.nnnn23332nooon....
        b..3443yyyyy34432....
        ...2.32.232.23.22....",
    ..HORSE
};

pub const WAR_HORSE: Beast = Beast {
    leg: 5,
    thickness: 2,
    span: 7,
    limbs: b"gG",
    saddle: (-2, -7),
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
    saddle: (-1, -4),
    body: "
        ..............h.g.....
        .............fhgg.....
        h...........fghhhg....
        gh.........fgggSgghhg#
        fgh.ghhhrsfghgggggggg.
        .fgghhggrrfgggf#H#H#..
        ...gggggqrgfghhfggg...
        ...fggfffffgfhh.......
        ....ffeeeeefff........",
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
        ..fggggggggfrfgggfgSTggHfggg
        ..fgggggggggrggggfggggeHeff.
        ...ffgggggffrfggffffggfff...
        .....ffffffeqefffffff.......",
};
