//! The three hands. Each is baked once, with a blurred copy of itself that is added as its glow.

use std::collections::BTreeMap;

use arena_rules::Sign;
use egui::{Color32, ColorImage, Mesh, Rect, TextureHandle, TextureOptions, pos2, vec2};
use quintette_shell::art::{Drawing, rgb};

use super::neon::Neon;
use crate::look::{self, NIGHT};

/// A hand points up, within this many units of its origin; its glow reaches further.
const HALF: f32 = 112.0;
const GLOW_HALF: f32 = 176.0;
const OUTLINE: f32 = 4.5;

/// A rounded line, and its width.
type Limb = (&'static [(f32, f32)], f32);

const PALM: [Limb; 4] = [
    (&[(-22.0, 12.0), (-20.0, 38.0)], 52.0),
    (&[(22.0, 14.0), (18.0, 38.0)], 52.0),
    (&[(-20.0, 6.0), (20.0, 8.0)], 44.0),
    (&[(0.0, 40.0), (0.0, 66.0)], 56.0),
];

/// What grows out of the palm, and then what is folded over it, from back to front.
fn limbs(sign: Sign) -> [&'static [Limb]; 2] {
    match sign {
        Sign::Rock => [
            &[(&[(-26.0, -6.0), (26.0, -2.0)], 52.0)],
            &[
                (&[(40.0, -28.0), (38.0, 4.0)], 24.0),
                (&[(15.0, -39.0), (14.0, 6.0)], 26.0),
                (&[(-12.0, -44.0), (-12.0, 2.0)], 27.0),
                (&[(-39.0, -38.0), (-38.0, -2.0)], 26.0),
                (&[(-40.0, 38.0), (-48.0, 17.0), (-24.0, 15.0), (-4.0, 20.0)], 26.0),
            ],
        ],
        Sign::Paper => [
            &[
                (&[(-34.0, 0.0), (-45.0, -74.0)], 23.0),
                (&[(-10.0, -4.0), (-13.0, -90.0)], 23.0),
                (&[(14.0, -2.0), (20.0, -81.0)], 22.0),
                (&[(36.0, 8.0), (51.0, -55.0)], 20.0),
                (&[(-28.0, 44.0), (-58.0, 27.0), (-77.0, -3.0)], 25.0),
            ],
            &[],
        ],
        Sign::Scissors => [
            &[(&[(-32.0, 2.0), (-56.0, -80.0)], 24.0), (&[(-9.0, -2.0), (9.0, -89.0)], 24.0)],
            &[
                (&[(40.0, -10.0), (36.0, 20.0)], 22.0),
                (&[(17.0, -17.0), (14.0, 18.0)], 24.0),
                (&[(-38.0, 44.0), (-42.0, 24.0), (-20.0, 19.0), (0.0, 24.0)], 25.0),
            ],
        ],
    }
}

fn drawing(sign: Sign, colour: Color32) -> Drawing {
    let (mut drawing, [spread, folded]) = (Drawing::default(), limbs(sign));
    let tone = |share: f32| NIGHT.lerp_to_gamma(colour, share);
    let hot = colour.lerp_to_gamma(Color32::WHITE, 0.8);
    // Limbs that are drawn together melt into one shape, darkest at its edge.
    let mut flesh = |limbs: &[Limb], lit: f32| {
        let rim = [(2.0 * OUTLINE, colour), (1.3 * OUTLINE, hot), (0.5 * OUTLINE, colour)];
        let inside = (0..7).map(|step| (-1.0 - 2.8 * step as f32, tone(0.14 + lit * step as f32)));
        for (wider, colour) in rim.into_iter().chain(inside) {
            limbs.iter().filter(|(_, width)| width + wider > 0.0).for_each(|(path, width)| {
                drawing.line(path.iter().copied(), width + wider - 3.0, colour)
            });
        }
    };
    flesh(&[&PALM, spread].concat(), 0.04);
    folded.iter().for_each(|limb| flesh(&[*limb], 0.07));
    if sign == Sign::Paper {
        drawing.line([(-30.0, 16.0), (-16.0, 24.0), (-9.0, 38.0), (-10.0, 50.0)], 2.6, colour);
        drawing.line([(-12.0, 8.0), (8.0, 13.0), (30.0, 11.0)], 2.6, colour);
        for (x, y, lean) in
            [(-40.0, -42.0, -0.9), (-11.7, -50.0, -0.2), (17.3, -45.0, 0.5), (44.5, -28.0, 1.3)]
        {
            drawing.line([(x - 5.0, y - lean), (x + 5.0, y + lean)], 2.2, colour);
        }
    }
    let cuff = Rect::from_center_size(pos2(0.0, 86.0), vec2(74.0, 28.0));
    drawing.rect(cuff, 8.0, rgb(0x140a34));
    drawing.outline(cuff, 8.0, OUTLINE, colour);
    drawing.outline(cuff, 8.0, OUTLINE * 0.4, hot);
    [-20.0, 0.0, 20.0].into_iter().for_each(|x| drawing.circle((x, 86.0), 4.0, hot));
    drawing
}

/// Three passes of a box each way come close to a Gaussian.
fn blurred(image: &ColorImage, reach: usize) -> ColorImage {
    let side = image.resolution()[0];
    let mut cover = Vec::from_iter(image.pixels().iter().map(|it| f32::from(it.a())));
    for _ in 0..6 {
        let mean = |nth: usize| {
            let (row, x) = (&cover[nth % side * side..][..side], nth / side);
            row[x.saturating_sub(reach)..side.min(x + reach + 1)].iter().sum::<f32>()
                / (2 * reach + 1) as f32
        };
        cover = (0..side * side).map(mean).collect();
    }
    ColorImage::new(
        [side; 2],
        cover.into_iter().map(|it| Color32::from_white_alpha(it as u8)).collect(),
    )
}

/// By sign, colour and side in pixels, where 0 is the glow.
#[derive(Default)]
pub struct Hands(BTreeMap<(Sign, [u8; 4], u16), TextureHandle>);

impl Hands {
    pub fn draw(&mut self, neon: Neon<'_>, sign: Sign) {
        self.draw_in(neon, sign, look::of_sign(sign));
    }

    /// In no sign's colour, so that it is not taken for rock.
    pub fn draw_fist(&mut self, neon: Neon<'_>) {
        self.draw_in(neon, Sign::Rock, look::GOLD);
    }

    fn draw_in(&mut self, neon: Neon<'_>, sign: Sign, colour: Color32) {
        let pixels = 2.0 * HALF * neon.pen.scale() * neon.painter.pixels_per_point();
        let side = [64, 128, 256, 512]
            .into_iter()
            .find(|it| f32::from(*it) * 1.1 >= pixels)
            .unwrap_or(1024);
        let layers = [
            (0, GLOW_HALF, neon.light(colour, 1.0)),
            (side, HALF, Color32::WHITE.gamma_multiply(neon.power)),
        ];
        for (side, half, tint) in layers {
            let texture = self.0.entry((sign, colour.to_array(), side)).or_insert_with(|| {
                let bake = |side: u16| {
                    drawing(sign, colour).bake(
                        pos2(-half, -half),
                        f32::from(side) / (2.0 * half),
                        [side; 2],
                    )
                };
                let image = if side == 0 { blurred(&bake(88), 4) } else { bake(side) };
                neon.painter.ctx().load_texture("hand", image, TextureOptions::LINEAR)
            });
            let mut mesh = Mesh::with_texture(texture.id());
            mesh.add_rect_with_uv(
                Rect::from_min_max(pos2(-half, -half), pos2(half, half)),
                Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
                tint,
            );
            mesh.vertices.iter_mut().for_each(|it| it.pos = neon.pen.to_screen(it.pos));
            neon.painter.add(mesh);
        }
    }
}
