//! The Shipyard: a shed open to the slip, a hull in frame and a crane.

use egui::{Pos2, Vec2, pos2, vec2};

use super::paint::Mark::{self, *};
use super::paint::{Brush, LAMP, ink, mix, span};

const IRON: u32 = 0x1c2030;
const OAK: u32 = 0x4a2a1c;
const WELD: Pos2 = pos2(1276.0, 506.0);

const SHED: &[Mark] = &[
    // Crane.
    Repeat(2, [14, 0], &[Line(IRON, 2.6, &[1348, 548, 1348, 344])]),
    Repeat(9, [0, 22], &[Line(IRON, 1.4, &[1348, 346, 1362, 357, 1348, 368])]),
    Repeat(2, [0, 9], &[Line(IRON, 2.0, &[1252, 326, 1392, 326])]),
    Repeat(10, [14, 0], &[Line(IRON, 1.2, &[1252, 335, 1259, 326, 1266, 335])]),
    Line(IRON, 1.3, &[1266, 326, 1355, 300, 1390, 326]),
    Shape(IRON, &[1349, 336, 1355, 298, 1361, 336]),
    Block(IRON, [1374, 334, 1392, 348]),
    Round(0x8a4a2c, 2.0, [1332, 336, 1358, 356]),
    Block(LAMP, [1335, 340, 1344, 348]),
    Line(IRON, 1.2, &[1308, 335, 1308, 346, 1300, 353, 1316, 353, 1308, 346]),
    Block(0x6a3428, [1292, 353, 1324, 357]),
    // Corrugated front.
    Shape(0x7c3c30, &[1122, 548, 1122, 412, 1160, 374, 1232, 352, 1304, 374, 1342, 412, 1342, 548]),
    Repeat(36, [6, 0], &[Block(0x40180c14, [1125, 412, 1127, 548])]),
    Repeat(24, [6, 0], &[Block(0x40180c14, [1161, 374, 1163, 412])]),
    Block(0x50607878, [1124, 470, 1146, 506]),
    Block(0x40c08040, [1318, 432, 1341, 462]),
    Stains(0x50281414, 30, [1122, 412, 1342, 490]),
    Fade(0x01101020, 0x80101020, [1122, 470, 1342, 548]),
    Line(0x50100810, 12.0, &[1128, 414, 1162, 381, 1232, 359, 1302, 381, 1336, 414]),
    Line(0x222a3e, 7.0, &[1116, 416, 1159, 372, 1232, 350, 1305, 372, 1348, 416]),
    Line(0xe0a078, 1.4, &[1232, 346, 1307, 369, 1351, 414]),
    Window(0xf0a84c, [8, 2], [1196, 380, 1268, 398]),
    // Inside.
    Fade(0x3c2420, 0xe89c48, [1148, 418, 1316, 548]),
    Repeat(4, [42, 0], &[Line(0x80241414, 2.0, &[1148, 420, 1169, 438, 1190, 420])]),
    Line(0x80241414, 2.0, &[1148, 438, 1316, 438]),
    Repeat(
        3,
        [54, 0],
        &[
            Shape(0x28ffe0a0, &[1174, 446, 1182, 446, 1206, 546, 1150, 546]),
            Glow(0xc0ffd080, [1178, 447, 24]),
            Shape(IRON, &[1171, 446, 1178, 438, 1185, 446]),
            Block(0xfff2c8, [1174, 446, 1182, 448]),
        ],
    ),
    Dabs(0x20d09060, 16.0, [1166, 378, 1300, 412]),
    Block(0xb09878, [1142, 412, 1322, 419]),
    Repeat(2, [169, 0], &[Block(0x2c2024, [1145, 419, 1150, 548])]),
];

const STAGING: &[Mark] = &[
    Line(OAK, 5.0, &[1160, 474, 1168, 530, 1270, 534, 1292, 516, 1302, 486, 1306, 456]),
    Rope(OAK, 3.5, [1160, 476, 1304, 464, 9]),
    Shape(0x9c4428, &[1166, 512, 1230, 514, 1230, 505, 1294, 500, 1288, 518, 1270, 533, 1168, 530]),
    Rope(0x70281414, 1.0, [1167, 520, 1288, 514, 5]),
    Repeat(4, [30, 0], &[Block(0x241818, [1174, 533, 1186, 548])]),
    Line(IRON, 2.0, &[1256, 548, 1256, 524, 1310, 524, 1310, 548, 1256, 524]),
    Disc(IRON, [1288, 499, 4]),
    Shape(IRON, &[1279, 506, 1292, 502, 1295, 524, 1285, 524]),
    // The slip runs down through the quay wall.
    Shape(0x0c121a, &[1142, 548, 1322, 548, 1322, 606, 1142, 606]),
    Shape(0x4c4a48, &[1150, 548, 1314, 548, 1334, 614, 1130, 614]),
    Repeat(7, [0, 9], &[Block(0x50181418, [1150, 553, 1314, 556])]),
    Haze(0x80f0a050, 18.0, [1166, 540, 1298, 574]),
    Line(0x1c1c22, 4.0, &[1204, 548, 1190, 613]),
    Line(0x1c1c22, 4.0, &[1260, 548, 1274, 613]),
    Line(0xb88c60, 1.0, &[1205, 548, 1193, 604]),
    Line(0xb88c60, 1.0, &[1259, 548, 1271, 604]),
    Shape(0x9014281f, &[1135, 596, 1329, 596, 1334, 614, 1130, 614]),
];

pub fn paint(brush: Brush<'_>) {
    brush.paint(SHED);
    for rib in (0..12).map(|rib| rib as f32) {
        let (x, top) = (1168.0 + rib * 11.0, 477.0 - (rib - 4.0).powi(2) * 0.24);
        let frame =
            [pos2(x + 3.0, top), pos2(x + 3.0, 500.0), pos2(x, 516.0), pos2(x - 8.0, 528.0)];
        brush.line(&frame, 3.6, ink(OAK));
    }
    brush.paint(STAGING);
}

/// Bursts of welding, which swell and fade rather than strobe.
pub fn weld(brush: Brush<'_>, time: f32) {
    let burst = ((time * 1.1 + 1.0).sin() * 3.0).clamp(0.0, 1.0);
    let bright = burst * (0.85 + 0.15 * (time * 17.0).sin());
    brush.glow(WELD, 64.0, ink(0x9090ccff).gamma_multiply(bright));
    brush.glow(WELD, 12.0, ink(0xffffff).gamma_multiply(bright));
    for spark in (0..12).map(|spark| spark as f32) {
        let age = (time * 1.5 + spark * 0.37).fract();
        let at =
            WELD + Vec2::angled(spark * 2.4) * vec2(30.0, 14.0) * age + Vec2::Y * 32.0 * age * age;
        let colour = mix(0xffffff, 0x40ff9030, age).gamma_multiply(burst);
        brush.block(span(at.x, at.y, 1.6, 2.4), colour);
    }
}
