//! The Manutentionnaire: 64 units tall, facing right, with the origin between his feet.

use std::f32::consts::{PI, TAU};

use egui::{Color32, Pos2, Vec2, pos2, vec2};
use quintette_shell::art::{Pen, rgb, rgba, shade};

use super::ink::{Ink, OUTLINE, blinks};
use super::palette::{AMBER, BARK, BRICK, CHALK, CORAL, CREAM, INK, LAMP, ORANGE, TEAL};
use super::trace::bend;

/// The middle of whatever he carries.
pub const LOAD: Pos2 = pos2(0.0, -76.0);

const SKIN: Color32 = rgb(0xf6c39a);
const HAIR: Color32 = rgb(0x5a3222);
const MOUTH: Color32 = rgb(0x7c2230);
const HIP: f32 = -15.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gait {
    Stand,
    Walk,
    Carry,
    CarryStill,
    Reach,
    Think,
    Cheer,
    Stunned,
}

/// Pairs are the near side, which is on the left, and then the far side.
struct Pose {
    feet: [Pos2; 2],
    /// Each elbow's pull and its hand, measured on the upright body.
    arms: [[(f32, f32); 2]; 2],
    sink: f32,
    lean: f32,
    nod: f32,
    jump: f32,
}

fn pose(gait: Gait, time: f32) -> Pose {
    let breath = (time * 2.4).sin() * 0.45;
    let mut pose = Pose {
        feet: [pos2(-5.5, 0.0), pos2(5.0, 0.0)],
        arms: [[(-16.0, -29.0), (-14.5, -19.0)], [(16.0, -29.0), (15.5, -19.5)]],
        sink: breath,
        lean: 0.0,
        nod: 0.0,
        jump: 0.0,
    };
    let (rise, swing) = (time * 11.0).sin_cos();
    if matches!(gait, Gait::Walk | Gait::Carry) {
        let foot = |side: f32| pos2(side * (swing * 6.5 + 2.5), -4.5 * (-rise * side).max(0.0));
        (pose.feet, pose.sink) = ([foot(-1.0), foot(1.0)], 1.0 - 2.0 * rise.abs());
    }
    let wave = (time * 9.0).sin();
    match gait {
        Gait::Stand => {}
        Gait::Walk => {
            let hand = |x: f32| (x, -19.5 - 2.0 * swing.abs());
            pose.arms = [
                [(-17.0 + swing * 2.0, -28.0), hand(-14.0 + swing * 4.5)],
                [(15.0, -25.0), hand(17.5 - swing * 2.5)],
            ];
            pose.lean = 0.08;
        }
        Gait::Carry | Gait::CarryStill => {
            // The hands keep their height under the load while the body bobs between them.
            pose.sink += 1.5;
            let top = -63.5 - pose.sink;
            pose.arms = [[(-25.0, -41.0), (-14.0, top)], [(25.0, -41.0), (15.0, top)]];
        }
        Gait::Reach => {
            pose.arms = [[(-16.0, -31.0), (-19.0, -23.0)], [(20.0, -37.0), (21.0, -56.0 + breath)]];
            pose.feet = [pos2(-9.0, -4.0), pos2(4.0, 0.0)];
            (pose.sink, pose.lean, pose.nod) = (-2.5, 0.13, -0.3);
        }
        Gait::Think => {
            let scratch = (-14.5, -50.0 + wave * 1.2);
            pose.arms = [[(-26.0, -35.0), scratch], [(16.0, -29.0), (15.5, -19.5)]];
            (pose.lean, pose.nod) = (-0.03, -0.12);
        }
        Gait::Cheer => {
            let out = 22.0 + wave * 2.0;
            pose.arms = [[(-20.0, -36.0), (-out, -52.0)], [(21.0, -36.0), (out + 2.0, -52.0)]];
            pose.jump = 7.0 * (time * 4.5).sin().abs();
            pose.feet = [-7.0, 6.5].map(|x| pos2(x * (1.0 + pose.jump * 0.04), -pose.jump * 0.3));
            pose.nod = -0.14;
        }
        Gait::Stunned => {
            pose.arms = [[(-14.0, -28.0), (-17.0, -18.0)], [(14.0, -28.0), (18.0, -19.0)]];
            pose.feet = [pos2(-8.0, 0.0), pos2(7.0, 0.0)];
            (pose.sink, pose.lean) = (2.5, -0.07 + 0.08 * (time * 3.0).sin());
            pose.nod = 0.16 * (time * 3.0).cos();
        }
    }
    pose
}

pub fn draw(pen: &Pen<'_>, gait: Gait, time: f32) {
    let pose = pose(gait, time);
    let soot = if gait == Gait::Stunned { 0.22 } else { 0.0 };
    let dye = |colour: Color32| colour.lerp_to_gamma(INK, soot);
    pen.ellipse((0.5, 0.0), (15.0 - pose.jump * 0.5, 2.8), rgba(0x04102a, 110));
    let pen = pen.at((0.0, -pose.jump));
    let body = pen.at((0.0, HIP + pose.sink)).turned(pose.lean).at((0.0, -HIP));

    sleeve(&body, 1.0, pose.arms[1], dye(shade(CREAM, -0.1)));
    glove(&body, 1.0, pose.arms[1], dye(TEAL));
    sleeve(&body, -1.0, pose.arms[0], dye(CREAM));
    for (side, colour) in [(1, rgb(0xd96f2b)), (0, ORANGE)] {
        let hip = pos2(side as f32 * 7.5 - 4.0, HIP - 2.0 + pose.sink);
        leg(&pen, hip, pose.feet[side], dye(colour));
    }
    body.solid("-10.5 -22 -10 -30 q -9 -37.5 0 -37.5 q 9 -37.5 10 -30 11 -22 z", dye(CREAM));
    body.stroke("-8.6 -32 h 8.6 ; -9.5 -28.3 h 9.5", 1.3, dye(BRICK));
    body.stroke("-3 -30 -5 -36.5 ; 6 -30 6 -36", 2.6, dye(rgb(0xb9571f)));
    let overalls = "1 -12.5 q -12 -11.5 -11 -23.5 q -5 -23.5 -5 -31 h 8 q 8 -24 11.5 -23.5 \
        q 13.5 -11.5 1 -12.5 z";
    body.solid(overalls, dye(ORANGE));
    body.edged("-1.5 -25.5 h 5.5 v -22 q 2 -18.5 -1.5 -22 z", dye(rgb(0xffab5e)), 0.8, BARK);
    body.circle((-2.8, -28.8), 1.1, LAMP);
    body.circle((5.9, -28.8), 1.1, LAMP);

    let neck = body.at((1.0, -37.0)).turned(pose.nod).at((0.0, -9.5));
    head(&neck, gait, time, &dye);
    glove(&body, -1.0, pose.arms[0], dye(TEAL));
    if gait == Gait::Stunned {
        for star in 0..3u8 {
            let angle = time * 3.5 + 0.35 + f32::from(star) * TAU / 3.0;
            let at = pos2(0.0, -19.0) + Vec2::angled(angle) * vec2(18.0, 4.5);
            neck.at(at).turned(angle).star(4, 4.6 + angle.sin(), 0.42, LAMP);
        }
    } else if gait == Gait::Think {
        let mark = body.at((23.0, -60.0 + (time * 2.0).sin())).turned(0.2);
        mark.stroke("-3 -3 q -3 -6.5 0.3 -6.5 q 5.5 -5.5 2 -1.8 q 0 -0.5 0 1.5", 1.8, CHALK);
        mark.circle((0.0, 4.8), 1.2, CHALK);
    }
}

fn leg(pen: &Pen<'_>, hip: Pos2, foot: Pos2, colour: Color32) {
    let ankle = foot + vec2(0.0, -5.0);
    pen.line(hip, ankle, 7.0 + 2.0 * OUTLINE, INK);
    pen.line(hip, ankle, 7.0, colour);
    let boot = pen.at(foot).turned(foot.y * -0.09);
    boot.solid("-4.4 -0.4 -4.2 -5.4 h 3 q 8.4 -5 8.2 -0.4 z", BARK);
    boot.path([(-3.6, -1.5), (7.4, -1.5)], 1.0, rgb(0xd9a56c));
}

fn sleeve(pen: &Pen<'_>, side: f32, [elbow, hand]: [(f32, f32); 2], colour: Color32) {
    let curve = [pos2(side * 6.5, -33.0), elbow.into(), hand.into()];
    let along = || (0..=10u8).map(|step| bend(curve, f32::from(step) / 10.0));
    pen.path(along(), 5.2 + 2.0 * OUTLINE, INK);
    pen.path(along(), 5.2, colour);
    let band = 0.65 / curve[0].distance(curve[2]);
    for t in [0.34, 0.56] {
        pen.path([bend(curve, t - band), bend(curve, t + band)], 5.0, BRICK);
    }
}

fn glove(pen: &Pen<'_>, side: f32, [elbow, hand]: [(f32, f32); 2], colour: Color32) {
    let heading = (Pos2::from(hand) - Pos2::from(elbow)).angle();
    let wrist = pen.at(hand).turned(heading + PI / 2.0).mirrored(side > 0.0);
    let mitt = "0 3.2 -3.2 3.2 q -5.4 -4.6 -0.5 -4.6 q 2.8 -4.6 3 -1.6 q 7.4 -2.4 3.2 3.2 z";
    wrist.solid(mitt, colour);
}

fn head(pen: &Pen<'_>, gait: Gait, time: f32, dye: &dyn Fn(Color32) -> Color32) {
    pen.solid("-6 0 -8 7.5 q -14 6 -13.5 2 -15.5 0.5 -12 -6 z", HAIR);
    pen.solid("-10.5 -9 q -12.5 11.5 1.5 11.5 q 14 11.5 11.5 -10 z", SKIN);
    pen.fill("-10 -7 -4.5 -7.5 q -4 -1 -6.3 2.5 -10 0 z", HAIR);
    pen.disc((-9.0, 2.2), 2.2, SKIN);
    if gait == Gait::Stunned {
        pen.fill("e 4 -1.5 7.6 5.6 e -3 6.4 3.6 2.2 e -4.6 5 2 2", INK.gamma_multiply(0.5));
    } else {
        pen.ellipse((-2.6, 4.8), (2.5, 1.7), CORAL.gamma_multiply(0.55));
    }
    face(pen, gait, time);
    pen.edged("5.2 1.4 q 10.2 0.6 10 3.6 q 9.4 5.6 5.6 5", rgb(0xf0a27c), 0.9, INK);

    let askew = if gait == Gait::Stunned { -0.2 } else { 0.0 };
    let cap = pen.at((-10.0, -5.0)).turned(askew).at((10.0, 3.8));
    cap.solid("-1 -7.8 q -8 -7 -12.3 -3.6 q -15 -16.6 -1 -16.6 q 11 -16.6 12 -7.6 z", dye(AMBER));
    cap.solid("11 -10.4 q 17 -10.8 19.5 -7 q 12 -5.8 2 -7.8 q 5 -10.2 11 -10.4 z", dye(BRICK));
    cap.stroke("-9.5 -10 q -9 -13.8 -4.5 -14.6", 1.3, dye(CREAM));
    cap.at((3.6, -13.0)).star(4, 2.9, 0.4, BRICK);
}

fn face(pen: &Pen<'_>, gait: Gait, time: f32) {
    let (gaze, brows) = match gait {
        Gait::Think => (vec2(0.6, -1.0), "-1.8 -4.6 3 -4.4 ; 6 -5.4 10 -6"),
        Gait::Reach => (vec2(0.9, -0.8), "-1.6 -4.8 3 -5.6 ; 6.2 -5.6 10 -5"),
        _ => (vec2(0.7, 0.1), "-1.8 -4.5 q 0.4 -6.4 3 -5.4 ; 6.3 -5.5 q 8.4 -6.4 10 -4.8"),
    };
    if gait == Gait::Stunned {
        pen.fill("o 0.8 -1 3.3 o 8 -1 2.7", CREAM);
        pen.stroke("o 0.8 -1 1.7 o 8.2 -1.4 0.7", 0.9, INK);
    } else if gait == Gait::Cheer {
        pen.stroke("-1.4 0 q 1 -4.4 3.4 0 ; 6 -0.4 q 8 -4.4 10 -0.4", 1.3, INK);
    } else if blinks(time, 3.7) {
        pen.stroke("-1.4 -0.6 q 1 1.2 3.4 -0.6 ; 6 -0.8 q 8 0.8 10 -0.8", 1.2, INK);
    } else {
        for (x, half) in [(1.0, 2.7), (8.0, 2.3)] {
            pen.ellipse((x, -0.9), (half, 3.1), Color32::WHITE);
            pen.ellipse(pos2(x, -0.9) + gaze, (1.55, 2.1), INK);
        }
    }
    if !matches!(gait, Gait::Stunned | Gait::Cheer) {
        pen.stroke(brows, 1.3, HAIR);
    }
    match gait {
        Gait::Cheer => {
            let laugh = "-0.6 5.4 q 4 6.8 8 5.8 q 7 10.2 3.6 10.2 q 0 10 -0.6 5.4 z";
            pen.edged(laugh, MOUTH, 0.9, INK);
            pen.ellipse((3.4, 8.9), (2.1, 1.0), CORAL);
        }
        Gait::Carry | Gait::CarryStill => {
            pen.edged("-0.2 5.6 q 4 7.2 7.6 6.4 q 3.2 12.6 -0.2 5.6 z", CHALK, 0.9, INK);
        }
        Gait::Reach => pen.ellipse((4.0, 7.9), (1.6, 1.7), MOUTH),
        Gait::Think => pen.stroke("1.4 8.2 q 4 7 6.6 7.8", 1.1, INK),
        Gait::Stunned => pen.stroke("0.4 8 q 2 6 3.6 7.8 q 5.4 9.4 7.4 7.2", 1.1, INK),
        Gait::Stand | Gait::Walk => pen.stroke("0 6.2 q 3.4 9.8 7.2 7.3", 1.1, INK),
    }
}
