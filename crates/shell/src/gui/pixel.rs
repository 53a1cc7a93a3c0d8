//! The widgets of a pixel theme, as 16-bit frames lit from above.

use egui::{Color32, Pos2, Rect, Stroke, Vec2, lerp, pos2, vec2};

use super::Gui;
use super::blocks::Blocks;
use crate::art::shade;

/// A block's side in points, which makes a layout about 270 blocks high.
const BLOCK: f32 = 2.3;
const TICK: &[&str] = &["....#", "...##", "#.##.", "###..", ".#..."];

/// `colour` in shadow. Red fades least, which keeps gold from turning olive.
fn shadow(colour: Color32) -> Color32 {
    colour * Color32::from_rgb(184, 142, 156)
}

/// The top, sides and bottom of something of `colour` that stands out.
fn raised(colour: Color32) -> [Color32; 3] {
    [shade(colour, 0.38), shade(colour, 0.08), shadow(colour)]
}

impl Gui {
    fn blocks<T>(&self, draw: impl FnOnce(&mut Blocks<'_>) -> T) -> T {
        Blocks::paint(&self.painter, BLOCK, draw)
    }

    fn outline(&self) -> Color32 {
        shade(self.theme.backdrop, -0.4)
    }

    fn plate(&self, blocks: &mut Blocks<'_>, rect: Rect, bevel: [Color32; 3], fill: Color32) {
        let inside = blocks.frame(rect, self.outline(), bevel);
        blocks.fill(inside, fill);
    }

    /// A hollow for a knob to run in.
    fn groove(&self, blocks: &mut Blocks<'_>, rect: Rect, fill: Color32) {
        self.plate(blocks, rect, [shadow(fill), fill, shade(fill, 0.08)], fill);
    }

    pub(super) fn pixel_panel(&self, rect: Rect, fill: Color32, edge: Stroke) {
        let rim = if edge.is_empty() { fill } else { fill.blend(edge.color) };
        self.blocks(|blocks| self.plate(blocks, rect, raised(rim), fill));
    }

    /// A panel with a second line inside its rim, and a clasp in each corner.
    pub(super) fn pixel_window(&self, rect: Rect) {
        let theme = self.theme;
        self.blocks(|blocks| {
            let inside = blocks.frame(rect, self.outline(), raised(theme.panel.blend(theme.edge)));
            blocks.edges(inside, 0.0, [shade(theme.panel, -0.55); 3]);
            blocks.fill(blocks.inset(inside, 1.0), theme.panel);
            // A read-out of one line has no room for clasps.
            if rect.size().min_elem() < 28.0 * blocks.unit {
                return;
            }
            for (offset, size, colour) in [
                (vec2(2.0, 1.0), vec2(5.0, 1.0), theme.accent),
                (vec2(1.0, 2.0), vec2(1.0, 5.0), theme.accent),
                (vec2(2.0, 2.0), vec2(3.0, 1.0), shadow(theme.accent)),
                (vec2(2.0, 3.0), vec2(1.0, 2.0), shadow(theme.accent)),
                (vec2(2.0, 2.0), vec2(1.0, 1.0), shade(theme.accent, 0.6)),
            ] {
                blocks.corners(rect, offset, size, colour);
            }
        });
    }

    /// Returns its face, which sinks into its lower edge when pressed.
    pub(super) fn pixel_button(&self, rect: Rect, fill: Color32, pressed: bool) -> Rect {
        self.blocks(|blocks| {
            let (rect, unit, bevel) = (blocks.snap(rect), blocks.unit, raised(fill));
            let sunk = f32::from(pressed) * unit;
            let inside = blocks.frame(rect.with_min_y(rect.top() + sunk), self.outline(), bevel);
            let lip = inside.bottom() - unit + sunk;
            let (top, lower) = inside.with_max_y(lip).split_top_bottom_at_y(lip - unit);
            blocks.fill(top, fill);
            blocks.fill(lower, fill.lerp_to_gamma(bevel[2], 0.3));
            blocks.fill(inside.with_min_y(lip), bevel[2]);
            blocks.fill(Rect::from_min_size(inside.min, Vec2::splat(unit)), bevel[0]);
            rect.with_max_y(rect.bottom() - unit).translate(vec2(0.0, sunk))
        })
    }

    /// Returns the centre of its face.
    pub(super) fn pixel_stepper(&self, centre: Pos2, radius: f32) -> Pos2 {
        let rect = self.blocks(|blocks| {
            // An odd number of blocks, like the icon on it.
            let side = (radius / blocks.unit).ceil() * 2.0 + 1.0;
            let rect = blocks.around(centre, Vec2::splat(side));
            self.plate(blocks, rect, raised(self.theme.button), self.theme.button);
            rect
        });
        rect.center()
    }

    pub(super) fn pixel_row(&self, rect: Rect, fill: Color32) {
        self.blocks(|blocks| {
            let inside = blocks.frame(rect, fill, [fill; 3]);
            blocks.fill(inside, fill);
        });
    }

    pub(super) fn pixel_focus_ring(&self, rect: Rect) {
        self.blocks(|blocks| {
            let (ring, ink) = (blocks.inset(rect, -1.0), self.theme.ink);
            blocks.edges(ring, 3.0, [ink; 3]);
            // Heavier at the corners, where it also fills the notches of the frame inside.
            for (offset, size) in [
                (vec2(1.0, -1.0), vec2(5.0, 1.0)),
                (vec2(-1.0, 1.0), vec2(1.0, 5.0)),
                (vec2(0.0, 0.0), vec2(3.0, 2.0)),
                (vec2(0.0, 2.0), vec2(2.0, 1.0)),
            ] {
                blocks.corners(ring, offset, size, ink);
            }
        });
    }

    pub(super) fn pixel_switch(&self, centre: Pos2, slid: f32, on: bool) {
        let theme = self.theme;
        self.blocks(|blocks| {
            let track = blocks.around(centre, vec2(25.0, 11.0));
            self.groove(blocks, track, theme.backdrop.lerp_to_gamma(theme.accent, slid));
            let along = lerp(-6.0..=6.0, slid) * blocks.unit;
            let knob = blocks.around(track.center() + vec2(along, 0.0), Vec2::splat(13.0));
            let fill = if on { theme.ink } else { shade(theme.soft_ink, -0.2) };
            self.plate(blocks, knob, raised(fill), fill);
            if on {
                blocks.stamp(TICK, knob.center(), theme.ink_on_accent);
            }
        });
    }

    pub(super) fn pixel_slider(&self, [start, end]: [Pos2; 2], knob: Pos2) {
        let theme = self.theme;
        self.blocks(|blocks| {
            let ends = [start, end].map(|it| blocks.around(it, Vec2::splat(7.0)));
            let rail = ends[0].union(ends[1]);
            self.groove(blocks, rail, theme.backdrop);
            let filled = rail.with_max_x(knob.x + 2.0 * blocks.unit);
            self.plate(blocks, filled, raised(theme.accent), theme.accent);
            self.plate(blocks, blocks.around(knob, vec2(7.0, 13.0)), raised(theme.ink), theme.ink);
        });
    }

    /// The thumb starts at the height `from` and is `length` long.
    pub(super) fn pixel_scroll_bar(&self, track: Rect, from: f32, length: f32) {
        let theme = self.theme;
        self.blocks(|blocks| {
            let across = blocks.around(pos2(track.center().x, from), Vec2::splat(6.0)).x_range();
            self.groove(blocks, Rect::from_x_y_ranges(across, track.y_range()), theme.backdrop);
            let thumb = Rect::from_x_y_ranges(across, from..=from + length.max(4.0 * blocks.unit));
            self.plate(blocks, thumb, raised(theme.accent), theme.accent);
        });
    }

    pub(super) fn pixel_icon(&self, rows: &[&str], centre: Pos2, scale: f32, colour: Color32) {
        // Smaller blocks than the frame's would look out of place on it.
        let side = BLOCK * scale.max(1.0);
        Blocks::paint(&self.painter, side, |blocks| blocks.stamp(rows, centre, colour));
    }
}
