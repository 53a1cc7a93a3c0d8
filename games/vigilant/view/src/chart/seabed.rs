//! The chart's printed sheet: land, depths, and the water that the reefs close to the ship.

use egui::{Color32, ColorImage};
use glam::{Vec2, vec2};
use quintette_shell::art::rgb;
use quintette_shell::fx::ease;
use vigilant_rules::Sea;

use crate::look::{BLUE_INK, PRINT, RED_INK};

/// The metres to a pixel, unless that would take more pixels across than any GPU is sure to hold.
const FINEST: f32 = 1.25;
const MOST_PIXELS: f32 = 2000.0;
/// Depths are worked out once in this many pixels each way, and blended between.
const CELL: usize = 6;
const LAND: Color32 = rgb(0xe2c888);
pub const REEF: Color32 = rgb(0xb8b078);
pub const DEEP: Color32 = rgb(0x8cacc4);

/// Negative on land. Beyond the dive site, where no rule asks, the bottom shelves away westward.
pub fn depth(sea: &Sea, at: Vec2) -> f32 {
    let (chart, survey) = (&sea.expedition.chart, &sea.survey);
    let outside = ease::smooth(((at.length() - survey.limit) / 90.0 + 1.0).clamp(0.0, 1.0));
    let surveyed = || -sea.site().terrain.height(at);
    if outside == 0.0 {
        return surveyed();
    }
    let wave = |length: f32, x: f32, y: f32| {
        ((at.x * x + at.y * y) / length + 1.7 * ((at.x * y - at.y * x) / length * 0.7).sin()).sin()
    };
    let rough = 0.6 * wave(21.0, 0.8, 0.6) + 0.4 * wave(8.0, -0.3, 0.95);
    let swell = 0.65 * wave(120.0, 0.5, -0.86) + 0.35 * wave(47.0, 0.96, 0.28);
    let shore = chart.land.iter().map(|it| it.to_shore(at)).fold(1e4, f32::min) + 6.0 * rough;
    let crest = chart.reefs.iter().map(|it| it.to_crest(at)).fold(1e4, f32::min) + 6.0 * rough;
    let floor = survey.depth + 0.43 * (-at.x - survey.limit).max(0.0);
    let open = (0.2 * shore).min(floor).min(4.0 + 0.55 * crest) * (1.0 + 0.24 * swell);
    if outside == 1.0 { open } else { egui::lerp(surveyed()..=open, outside) }
}

/// A value at each corner of a grid of cells.
struct Field {
    values: Vec<f32>,
    columns: usize,
}

impl Field {
    /// The value at the left of a cell's row of pixels, how much it gains with each pixel, and the
    /// most that it gains in any direction.
    fn along(&self, column: usize, y: usize) -> (f32, f32, f32) {
        let (first, down) = (y / CELL * self.columns + column, (y % CELL) as f32 / CELL as f32);
        let [a, b, c, d] = [0, 1, self.columns, self.columns + 1].map(|it| self.values[first + it]);
        let (left, right) = (a + (c - a) * down, b + (d - b) * down);
        let slope = vec2(right - left, (c + d - a - b) / 2.0).length() / CELL as f32;
        (left, (right - left) / CELL as f32, slope.max(1e-3))
    }
}

pub fn paint(sea: &Sea, certified: f32) -> ColorImage {
    let chart = &sea.expedition.chart;
    let span = chart.north_east - chart.south_west;
    let cells = (span / FINEST.max(span.max_element() / MOST_PIXELS) / CELL as f32).ceil();
    let [columns, rows] = cells.to_array().map(|it| it as usize);
    let field = |value: &dyn Fn(Vec2) -> f32| {
        let corners =
            (0..=rows).flat_map(|y| (0..=columns).map(move |x| vec2(x as f32, (rows - y) as f32)));
        let values = corners.map(|it| value(chart.south_west + it / cells * span)).collect();
        Field { values, columns: columns + 1 }
    };
    let depths = field(&|at| depth(sea, at));
    let rooms = field(&|at| {
        chart.reefs.iter().map(|it| it.to_crest(at) - it.clearance).fold(1e4, f32::min)
    });
    let mut bands = [
        (-14.0, rgb(0xd4b470)),
        (0.0, LAND),
        (11.0, REEF),
        (40.0, rgb(0xe4ead8)),
        (80.0, rgb(0xcfe2dc)),
        (certified, rgb(0xb4d0d6)),
        (certified + 60.0, DEEP),
        (1e6, rgb(0x7898b6)),
    ];
    bands.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut pixels = Vec::with_capacity(columns * rows * CELL * CELL);
    for (y, column) in (0..rows * CELL).flat_map(|y| (0..columns).map(move |it| (y, it))) {
        let ((depth, deeper, slope), (room, roomier, steep)) =
            (depths.along(column, y), rooms.along(column, y));
        for step in 0..CELL {
            let (depth, x) = (depth + deeper * step as f32, column * CELL + step);
            let band = bands.iter().position(|it| depth < it.0).unwrap_or(bands.len() - 1);
            let mut colour = bands[band].1;
            for limit in [bands[band].0, bands[band.saturating_sub(1)].0] {
                let (ink, width, strength) =
                    if limit == 0.0 { (PRINT, 1.9, 0.9) } else { (BLUE_INK, 1.2, 0.36) };
                let cover = width - (depth - limit).abs() / slope;
                if cover > 0.0 {
                    colour = colour.lerp_to_gamma(ink, cover.min(1.0) * strength);
                }
            }
            let clear = (room + roomier * step as f32) / steep;
            if clear < 1.4 {
                let hatch =
                    if clear < 0.0 { [0.1, 0.24, 0.1].get((x + y) % 9).copied() } else { None };
                let cover = (0.7 * (1.4 - clear.abs())).clamp(hatch.unwrap_or(0.0), 0.7);
                colour = colour.lerp_to_gamma(RED_INK, cover);
            }
            pixels.push(colour);
        }
    }
    ColorImage::new([columns * CELL, rows * CELL], pixels)
}
