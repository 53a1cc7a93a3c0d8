//! A scan as a picture, painted a few rows each frame from the middle outwards.

use std::sync::Arc;

use egui::{Color32, ColorImage, Context, TextureHandle, TextureOptions};
use glam::{Vec3, Vec4, vec3};
use vigilant_rules::sonar::{GRID, Material, Scan, Status};

/// Pixels between two samples, and along each side.
const FINE: usize = 3;
const SIDE: usize = (GRID - 1) * FINE;
const ROWS_A_FRAME: usize = 4;
const CONTOUR_METRES: f32 = 5.0;

const BLUE_GREEN_YELLOW: [Vec3; 5] = [
    vec3(14.0, 36.0, 140.0),
    vec3(16.0, 104.0, 196.0),
    vec3(22.0, 164.0, 104.0),
    vec3(124.0, 200.0, 48.0),
    vec3(250.0, 226.0, 60.0),
];
/// Told apart by lightness alone.
const DARK_TO_LIGHT: [Vec3; 5] = [
    vec3(10.0, 26.0, 84.0),
    vec3(44.0, 70.0, 128.0),
    vec3(104.0, 110.0, 122.0),
    vec3(162.0, 150.0, 100.0),
    vec3(220.0, 196.0, 70.0),
];

fn ramp(share: f32, colour_blind: bool) -> Vec3 {
    let stops = if colour_blind { &DARK_TO_LIGHT } else { &BLUE_GREEN_YELLOW };
    let along = share.clamp(0.0, 0.999) * 4.0;
    stops[along as usize].lerp(stops[along as usize + 1], along - along as usize as f32)
}

fn opaque(colour: Vec3) -> Color32 {
    Color32::from_rgb(colour.x as u8, colour.y as u8, colour.z as u8)
}

/// From the lowest of a scan, at 0, to its highest.
pub fn colour_at(share: f32, colour_blind: bool) -> Color32 {
    opaque(ramp(share, colour_blind))
}

pub struct Picture {
    pub scan: Arc<Scan>,
    pub texture: TextureHandle,
    pub colour_blind: bool,
    /// The rows that are done on each side of the middle one.
    painted: usize,
}

impl Picture {
    pub fn new(ctx: &Context, scan: &Arc<Scan>, colour_blind: bool) -> Self {
        let blank = ColorImage::filled([SIDE; 2], Color32::TRANSPARENT);
        let texture = ctx.load_texture("scan", blank, TextureOptions::LINEAR);
        Self { scan: scan.clone(), texture, colour_blind, painted: 0 }
    }

    /// The metres from the sensor to each edge of the picture.
    pub fn extent(&self) -> f32 {
        self.scan.emission.figures.range - self.scan.emission.cell() / 2.0
    }

    /// Paints a little more, and at least as far as the share `revealed` of its range.
    pub fn advance(&mut self, revealed: f32) {
        let half = GRID / 2;
        let wanted =
            ((revealed * half as f32) as usize + 1).max(self.painted + ROWS_A_FRAME).min(half);
        let bands = [
            half - wanted..half - self.painted,
            half + self.painted..(half + wanted).min(GRID - 1),
        ];
        for rows in bands.into_iter().filter(|rows| !rows.is_empty()) {
            let pixels = Vec::from_iter(
                rows.clone().flat_map(|row| strip(&self.scan, row, self.colour_blind)),
            );
            let image = ColorImage::new([SIDE, rows.len() * FINE], pixels);
            self.texture.set_partial([0, rows.start * FINE], image, TextureOptions::LINEAR);
        }
        self.painted = wanted;
    }
}

/// The pixels between one row of samples and the next.
fn strip(scan: &Scan, row: usize, colour_blind: bool) -> Vec<Color32> {
    let ([low, high], light) = (scan.scale.unwrap_or([0.0, 1.0]), vec3(-0.45, 0.75, 0.48));
    // Elevation, light, how much is metal, and how much was heard.
    let [near, far] = [row, row + 1].map(|row| {
        Vec::from_iter((0..GRID).map(|column| {
            let sample = scan.sample_at(row, column);
            let heard = f32::from(sample.status == Status::Heard);
            let metal = f32::from(sample.material == Material::Metal);
            Vec4::new(
                sample.position.y,
                0.42 + 0.66 * sample.normal.dot(light).max(0.0),
                metal,
                1.0,
            ) * heard
        }))
    });
    let mut pixels = Vec::with_capacity(SIDE * FINE);
    for y in 0..FINE {
        let line = Vec::from_iter(
            near.iter()
                .zip(&far)
                .map(|(near, far)| near.lerp(*far, (y as f32 + 0.5) / FINE as f32)),
        );
        for (column, pair) in line.windows(2).enumerate() {
            let rise = (pair[1].x - pair[0].x).abs() + (far[column].x - near[column].x).abs();
            // The edge of what was heard is no slope.
            let rise = rise * f32::from(pair[0].w.min(pair[1].w) > 0.99);
            pixels.extend((0..FINE).map(|x| {
                let Vec4 { x: elevation, y: lit, z: metal, w: heard } =
                    pair[0].lerp(pair[1], (x as f32 + 0.5) / FINE as f32);
                if heard < 0.5 {
                    return Color32::TRANSPARENT;
                }
                let (elevation, metal) = (elevation / heard, metal / heard);
                let steps = (elevation + scan.emission.origin.y).abs() / CONTOUR_METRES;
                let from_line = (steps - (steps + 0.5) as u32 as f32).abs() * CONTOUR_METRES;
                // Level ground has no contours, however near it lies to one.
                let contour = (1.0 - from_line * FINE as f32 / (0.8 * rise + 1e-3)).max(0.0)
                    * (rise * 3.0 - 0.4).clamp(0.0, 1.0);
                let share = (elevation - low) / (high - low);
                opaque(match metal {
                    0.45.. => Vec3::splat(225.0 + 60.0 * share).min(Vec3::splat(255.0)),
                    0.08.. => vec3(4.0, 10.0, 14.0),
                    _ => ramp(share, colour_blind) * (lit / heard) * (1.0 - 0.4 * contour),
                })
            }));
        }
    }
    pixels
}

#[cfg(test)]
mod tests {
    use quintette_sim::{Content, Files, Rules};
    use vigilant_rules::sonar::Sonar;
    use vigilant_rules::{Dive, Sea};

    use super::*;

    fn painted(sea: &Sea, origin: Vec3, heading: f32, colour_blind: bool) -> Vec<Color32> {
        let mut sonar = Sonar::default();
        sonar.emit(sea.figures.sonar, origin, heading, Vec::new());
        while sonar.current().is_none() {
            sonar.tick(sea.site());
        }
        (0..GRID - 1).flat_map(|row| strip(sonar.current().unwrap(), row, colour_blind)).collect()
    }

    #[test]
    fn a_wreck_to_starboard_is_white_on_the_right_of_the_picture_at_every_heading() {
        let sea = Sea::load(&Files::embedded(Dive::CONTENT)).unwrap();
        for heading in (0..12).map(|nth| nth as f32 * 0.53) {
            let offset = glam::Quat::from_rotation_y(heading) * vec3(-40.0, 12.0, -20.0);
            let pixels = painted(&sea, sea.site().wrecks[1].translation + offset, heading, false);
            let white = |it: &Color32| it.r().min(it.g()).min(it.b()) > 200;
            // Two pixels to a metre, with rows from astern.
            let at = |x: i32, z: i32| ((238 + 2 * z) * SIDE as i32 + 238 + 2 * x) as usize;
            assert!(white(&pixels[at(40, 20)]), "at {heading}");
            assert!(
                ![at(-40, 20), at(40, -20)].iter().any(|at| white(&pixels[*at])),
                "at {heading}"
            );
        }
    }

    #[test]
    fn a_flat_seabed_is_painted_in_one_colour() {
        let mut files = Files::embedded(Dive::CONTENT);
        let site = files.get("site.yaml").unwrap();
        let site = &site[..site.find("landforms:").unwrap()];
        files.insert(
            "site.yaml",
            &(site.replace("roughness: 2.2", "roughness: 0.05") + "landforms: []\nboulders: []"),
        );
        let pixels = painted(&Sea::load(&files).unwrap(), vec3(200.0, -58.0, -200.0), 1.0, false);
        let heard = Vec::from_iter(pixels.iter().filter(|it| it.is_opaque()));
        let differs = |it: &&Color32| (0..3).any(|nth| it[nth].abs_diff(heard[0][nth]) > 14);
        assert!(heard.len() > SIDE * SIDE / 2 && !heard.iter().any(differs));
    }

    #[test]
    fn higher_is_lighter_in_both_palettes_and_the_usual_one_goes_from_blue_by_green_to_yellow() {
        for colour_blind in [false, true] {
            let lightness =
                |nth: u8| ramp(f32::from(nth) / 20.0, colour_blind).dot(vec3(0.2, 0.7, 0.1));
            assert!((0..=20).map(lightness).is_sorted());
        }
        let [low, middle, high] = [0.0, 0.5, 1.0].map(|share| ramp(share, false));
        assert_eq!([low.max_position(), middle.max_position(), high.min_position()], [2, 1, 2]);
    }
}
