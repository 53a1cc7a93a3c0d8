//! Hedges, trees and flowers.

use egui::{Color32, Pos2, Rect, Vec2, vec2};
use quintette_shell::art::{Drawing, rgb, shade};
use quintette_sim::Random;

use super::anywhere_in;
use super::palette::{FESTIVE, SHADOW, WOOD};

const HEDGE: Color32 = rgb(0x23704f);
const CROWNS: [Color32; 4] = [rgb(0x3aa568), rgb(0x2f9463), rgb(0x55b062), rgb(0x2b9a78)];

/// Points about `spacing` apart along the four sides of `rect`.
pub fn round_the_edge(rect: Rect, spacing: f32) -> impl Iterator<Item = Pos2> {
    let corners = [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()];
    (0..4).flat_map(move |side| {
        let (from, to) = (corners[side], corners[(side + 1) % 4]);
        let count = (from.distance(to) / spacing).ceil();
        (0..count as u32).map(move |step| from.lerp(to, step as f32 / count))
    })
}

/// Fills a lot with clipped bushes, so that its whole box reads as closed.
pub fn hedge(drawing: &mut Drawing, rect: Rect, random: &mut Random) {
    drawing.rect(rect, 8.0, shade(HEDGE, -0.62));
    drawing.rect(rect.shrink(4.0), 6.0, shade(HEDGE, -0.25));
    for inset in [19.0, 9.0] {
        for at in round_the_edge(rect.shrink(inset), 12.0) {
            let tone = shade(HEDGE, random.range(-0.08, 0.08) - (inset - 9.0) * 0.02);
            drawing.circle(at + vec2(0.0, 1.0), 7.8, shade(tone, -0.32));
            drawing.circle(at - vec2(0.4, 0.6), 6.8, tone);
            drawing.circle(at - vec2(2.0, 2.6), 2.6, shade(tone, 0.13));
        }
    }
}

pub fn garden(drawing: &mut Drawing, rect: Rect, random: &mut Random) {
    hedge(drawing, rect, random);
    let radius = (rect.size().min_elem() / 2.0 - 7.0).min(31.0);
    let inside = rect.shrink(radius + 7.0);
    let counts = (inside.size() / (radius * 1.55)).round();
    for row in 0..=counts.y as u32 {
        for column in 0..=counts.x as u32 {
            let share =
                |index: u32, count: f32| if count == 0.0 { 0.5 } else { index as f32 / count };
            let at = inside.lerp_inside(vec2(share(column, counts.x), share(row, counts.y)));
            let at = anywhere_in(Rect::from_center_size(at, Vec2::splat(8.0)), random);
            tree(drawing, at, radius * random.range(0.86, 1.0), random);
        }
    }
}

fn tree(drawing: &mut Drawing, at: Pos2, radius: f32, random: &mut Random) {
    let (crown, turn) = (*random.pick(&CROWNS), random.range(0.0, 1.0));
    drawing.circle(at + vec2(0.12, 0.2) * radius, radius, SHADOW);
    let layers = [(1.05, 0.0, -0.6), (1.0, 0.0, -0.24), (0.82, 0.13, 0.0), (0.48, 0.3, 0.16)];
    for (size, lift, light) in layers {
        let (centre, colour) = (at - vec2(0.7, 1.0) * lift * radius, shade(crown, light));
        drawing.circle(centre, radius * size * 0.7, colour);
        for lobe in 0..7 {
            let out = Vec2::angled(turn + lift * 3.0 + lobe as f32 * 0.8976) * radius * size * 0.62;
            drawing.circle(centre + out, radius * size * 0.38, colour);
        }
    }
    if random.one_in(3) {
        for _ in 0..6 {
            let blossom =
                at + Vec2::angled(random.range(0.0, 6.3)) * random.range(0.2, 0.75) * radius;
            drawing.circle(blossom, 2.2, rgb(0xffc2cf));
        }
    }
}

pub fn window_box(drawing: &mut Drawing, at: Pos2, random: &mut Random) {
    let petals = *random.pick(&FESTIVE[2..]);
    for x in [-6.0, 0.0, 6.0] {
        drawing.circle(at + vec2(x, -1.5), 3.4, CROWNS[0]);
        drawing.circle(at + vec2(x + 0.5, -3.0), 1.6, petals);
    }
    drawing.rect(
        Rect::from_center_size(at + vec2(0.0, 1.5), vec2(20.0, 4.5)),
        1.5,
        shade(WOOD, -0.2),
    );
}
