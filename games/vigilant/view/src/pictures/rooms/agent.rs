//! The company's agent, against the light, with his fingertips together.

use quintette_shell::art::{Pen, rgba};

use super::marks::Mark::{self, *};
use super::marks::{CLEAR, paint};
use super::swung;

const RIM: u32 = 0xd0ecf4;

pub fn moving(pen: Pen<'_>, time: f32) {
    let tilt = (time * 0.37).sin() * 0.03 + 0.02;
    let mut head = pen.at((490.0, 420.0)).scaled(1.08).turned(tilt);
    paint(&mut head, HEAD);
    let glint = (time * 0.6).cos().max(0.0).powi(6);
    head.faded(0.35 + 0.65 * glint).glow((-18.0, -68.0), 30.0, rgba(RIM, 110));
    head.faded(0.35 + 0.3 * glint).glow((18.0, -68.0), 26.0, rgba(RIM, 110));
    for mirror in [false, true] {
        let mut hand = pen.at((490.0, 580.0)).mirrored(mirror);
        for (finger, knuckle) in
            (0..4_u8).zip([[-38.0, -14.0], [-35.0, -9.0], [-32.0, -3.0], [-30.0, 3.0]])
        {
            let lift = (time * 2.4 - f32::from(finger) * 0.7).sin().max(0.0).powi(4);
            let size = 1.0 - f32::from(finger) * 0.11;
            swung(
                hand.at(knuckle).scaled(size),
                [0.0; 2],
                f32::from(finger) * 0.035 - lift * 0.12,
                FINGER,
            );
        }
        paint(&mut hand, HAND);
    }
}

#[rustfmt::skip]
pub const BODY: &[Mark] = &[
    Place(HALF, [490, 420, 100], CLEAR), Place(HALF, [490, 420, -100], 0x30050a10),
    Slab(0x18212a, [486, 400, 8, 28]),
    Line(0x080d14, 4, &[490, 548, 490, 654]),
    Flat(0x4a1c22, &[482, 434, 498, 434, 495, 450, 501, 510, 490, 548, 479, 510, 485, 450]),
    Flat(0x6c262a, &[482, 434, 490, 432, 490, 450, 485, 450]),
    Line(0x8cacbc, 2, &[481, 488, 497, 488]),
    Flat(0x6c8ca0, &[546, 510, 556, 498, 562, 505, 570, 499, 574, 508]),
    Oval(0xc8e0e8, [536, 466, 3, 3]),
];

#[rustfmt::skip]
const HALF: &[Mark] = &[
    Rim(RIM, [0, -2]),
    Form(0x16222f, 0x080d14, 70, &[
        1, -14, 1, -14, -27, -12, -27, -12, -42, 6, -110, 24, -110, 24, -120, 46, -127, 110,
        -146, 196, -150, 232, -130, 246, 1, 234, 1, 234,
    ]),
    Flat(0x1c2630, &[-21, -40, 1, -40, 1, 16, -22, -4]),
    Wash(0x587488, 0x283c4c, 90, &[-23, -12, 1, 14, 1, 134, -30, 8]),
    Flat(0x7c9aac, &[-23, -14, -1, 12, -14, 30, -28, 2]),
    Wash(0x223242, 0x101923, 90, &[
        -29, -6, -24, 40, 1, 128, 1, 160, -58, 56, -46, 44, -58, 36, -44, 10,
    ]),
    Line(0x60608498, 1, &[-44, 10, -58, 36, -46, 44, -58, 56, -22, 122]),
    Flick(0x04080c, 9, &[-98, 50, -90, 120, -92, 196]),
    Flick(0x9088b0c8, 7, &[-113, 30, -119, 56, -125, 110, -142, 190]),
    Flick(0x6088b0c8, 8, &[-44, 9, -80, 20, -112, 29]),
    // The forearm, up from the desk.
    Rim(0x3c586c, [-1, -2]),
    Form(0x1a2836, 0x080d14, 60, &[
        -146, 228, -128, 204, -66, 164, -66, 164, -42, 196, -42, 196, -104, 242, -134, 247,
    ]),
    Flick(0x04080c, 4, &[-122, 208, -108, 216, -104, 234]),
    Flat(0x7c9aac, &[-66, 166, -58, 160, -37, 188, -44, 194]),
    Oval(0xe0f0f4, [-48, 183, 2, 2]),
];

#[rustfmt::skip]
const HAND: &[Mark] = &[
    Rim(0x748c9c, [-1, -1]),
    Form(0x44525e, 0x28323c, 40, &[-57, 2, -48, -12, -38, -19, -28, -6, -22, 12, -38, 26]),
    Round(0x36424e, &[-34, 12, -16, 6, -1, 2, -1, 10, -16, 17, -34, 24]),
];

#[rustfmt::skip]
const FINGER: &[Mark] = &[
    Rim(0x748c9c, [-1, -1]),
    Round(0x3c4854, &[-5, -2, 12, -24, 33, -44, 37, -38, 19, -18, 4, 6]),
];

#[rustfmt::skip]
const SKULL: Mark = Round(0x1a232e, &[
    -36, -80, -30, -108, 0, -119, 30, -108, 36, -80, 34, -50, 27, -26, 12, -9, -12, -9, -27, -26,
    -34, -50,
]);

#[rustfmt::skip]
const HEAD: &[Mark] = &[
    Rim(RIM, [-2, 0]), Oval(0x3c3238, [-36, -61, 5, 13]),
    Rim(RIM, [2, 0]), Oval(0x30282e, [36, -61, 5, 13]),
    Rim(RIM, [2, -1]), SKULL,
    Rim(RIM, [-2, -1]), SKULL,
    // What little the wall throws back: brow, cheek, nose and chin.
    Flat(0x2e3c4a, &[-31, -94, -6, -98, -2, -80, -32, -78]),
    Flat(0x222e3a, &[-6, -98, 22, -96, 26, -80, -2, -80]),
    Flat(0x3a4a58, &[-33, -57, -11, -55, -16, -45, -26, -38]),
    Flat(0x283542, &[-26, -38, -16, -45, -19, -28, -12, -11, -25, -27]),
    Flat(0x222e3a, &[31, -56, 12, -55, 24, -42]),
    Flat(0x44566a, &[-2, -70, 1, -70, 1, -41, -8, -43]),
    Flat(0x0e151d, &[-9, -42, 1, -41, 9, -43, 2, -36]),
    Flat(0x26323e, &[-9, -21, 2, -22, 4, -13, -4, -10, -11, -12]),
    Line(0x090e14, 2, &[-12, -28, -4, -28, 7, -29, 13, -31]),
    // Hair, oiled flat from a parting.
    Rim(RIM, [-1, -2]),
    Round(0x090e15, &[
        -18, -104, -32, -92, -36, -70, -36, -70, -39, -92, -32, -114, -16, -122, -16, -122,
    ]),
    Rim(RIM, [1, -2]),
    Round(0x090e15, &[
        24, -119, 37, -104, 39, -88, 36, -70, 36, -70, 28, -94, 6, -99, -19, -103, -19, -103,
        -18, -122, 2, -126,
    ]),
    Curve(0x34485c, 2, &[-14, -116, 4, -118, 24, -110]),
    // Spectacles, blank with light.
    Line(0x070b10, 3, &[-37, -73, 37, -73]),
    Flat(0x070b10, &[-33, -77, -3, -76, -5, -59, -30, -58]),
    Flat(0x070b10, &[33, -77, 3, -76, 5, -59, 30, -58]),
    Wash(0xf0fcff, 0x8cc0d8, 60, &[-30, -74, -6, -73, -7, -61, -28, -61]),
    Wash(0xc0e4f0, 0x5088a8, 60, &[30, -74, 6, -73, 7, -61, 28, -61]),
    Flat(0xf0fcff, &[16, -73, 22, -73, 15, -61, 9, -61]),
];
