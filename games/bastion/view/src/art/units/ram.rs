//! The Horde's battering ram: a skull on a log, slung under a roof of hides and iron.

use super::dress::{BLACK_HAIR, Dress, Grid};
use super::pose::{Pose, animate};
use crate::art::canvas::Sprite;
use crate::art::palette::BLOOD;

const DRESS: Dress = Dress::orc(BLOOD, BLACK_HAIR);

const ROOF: Grid = "
    ....H.....H.....H.....
    ....G.....G.....G.....
    ...opoooooponooopon...
    ...ponttssponS33pon...
    ..ponttsssponSS33pon..
    ..pmntssrspmn3332pmn..
    .ponttsssspon33332pon.
    .ponsssrsrpon32322pon.
    oppooooooopoooooooopon
    nmnnnmnnnmnnnmnnnmnnnm
    .n..n...n...n...n...n.";

const FRAME: Grid = "
    srIIIIIIIIIIIIIIsr
    srIIYIYIIIIYIYIIsr
    srIIIIIIIIIIIIIIsr
    srIIIIIIIIIIIIIIsr
    tsssssssssssssssss
    rrrrrrrrrrrrrrrrrq";

const LOG: Grid = "
    ...................tts.....
    ..................tsrGHHG..
    ..................srGHHHHG.
    .ttttpttttttttttpts.GH##HHG
    tssssossss@sssssorstFG#XGH#
    .rrrrnrrrrrrrrrrnr.rFGGGGGG
    .....................FH#H#H";

/// Two positions of the spokes, an eighth of a turn apart.
const WHEELS: [Grid; 2] = [
    "
    ..opo..
    .oqtqn.
    oqqtqqn
    pttPssn
    oqqsqqm
    .nqsqm.
    ..nmm..",
    "
    ..poo..
    .ptqtn.
    ottqssn
    oqqPqqn
    otsqssm
    .nsqsm.
    ..nmm..",
];

pub fn sprite() -> Sprite {
    animate("ram", false, |pose| {
        let jolt = pose.beat() as i32 / 2;
        let [roof, frame, log] = [ROOF, FRAME, LOG].map(|grid| DRESS.draw(grid));
        let wheel = |x, y| DRESS.draw(WHEELS[pose.beat() % 2]).at((x, y));
        match pose {
            Pose::Falling => frame
                .at((-2, -3))
                .with(&log.turned(14).at((-3, -7)))
                .with_edged(&roof.turned(-18).at((-2, -11)))
                .with_edged(&wheel(-11, -2))
                .with_edged(&wheel(7, -4)),
            Pose::Lying => log
                .at((-2, -4))
                .with_edged(&roof.slumped(3).turned(-9).grounded(-5))
                .with_edged(&wheel(-13, 1).slumped(2))
                .with_edged(&wheel(4, 1).slumped(3)),
            _ => frame
                .at((-2, -4))
                .with(&log.at((pose.lunge() * 3 - 3 + pose.swing(), -7)))
                .with(&roof.at((-2, jolt - 10)))
                .with_edged(&wheel(-9, -1))
                .with_edged(&wheel(3, -1)),
        }
    })
}
