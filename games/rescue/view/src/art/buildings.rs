//! Houses, shops, the hospital and tents: blue-grey walls, red gables and pale blue windows.

use egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};
use quintette_shell::art::{Drawing, rgb, rgba, shade};
use quintette_sim::Random;
use rescue_rules::content::{Kind, Scenery};

use super::palette::{CREAM, FOAM, GLASS, INK, ROOF, SHADOW, WATER, WOOD};
use super::{between, greenery};

const WALLS: [Color32; 4] = [rgb(0x7d95b2), rgb(0x6b84a3), rgb(0x8ea3bb), rgb(0x748fa6)];
const ROOFS: [Color32; 4] = [ROOF, rgb(0xc93f3c), rgb(0xe25a42), rgb(0xcf4a4a)];
const DOORS: [Color32; 4] = [WOOD, rgb(0x2f6b7c), rgb(0x8c3b45), rgb(0x39507c)];
const AWNINGS: [Color32; 4] = [rgb(0x2fa88c), rgb(0xf08a3c), rgb(0x3f84d6), rgb(0xb466c4)];

pub fn shadow(drawing: &mut Drawing, rect: Rect) {
    drawing.haze(rect.translate(vec2(7.0, 7.0)), 6.0, 7.0, rgba(0x030d14, 130));
}

pub fn draw(drawing: &mut Drawing, kind: Kind, rect: Rect, scenery: Scenery, random: &mut Random) {
    match kind {
        Kind::Garden | Kind::Danger => greenery::garden(drawing, rect, random),
        Kind::Hospital => hospital(drawing, rect),
        Kind::Tents => {
            yard(drawing, rect);
            // A strip too narrow for a tent holds the camp's supplies.
            let narrow = rect.size().min_elem() < 70.0;
            let size =
                if narrow { Vec2::splat(rect.size().min_elem() - 10.0) } else { vec2(92.0, 98.0) };
            let pitch = if narrow { supplies } else { tent };
            plots(rect.shrink(5.0), size).for_each(|plot| pitch(drawing, plot.shrink(3.0), random));
        }
        Kind::Houses | Kind::Shops => {
            greenery::hedge(drawing, rect, random);
            for plot in plots(rect, vec2(rect.height().min(96.0), 128.0)) {
                let front = house(drawing, plot, random);
                if kind == Kind::Shops {
                    shop_front(drawing, front, random);
                } else {
                    house_front(drawing, front, random);
                }
            }
        }
    }
    if scenery == Scenery::Flood {
        high_water(drawing, rect, kind != Kind::Garden, random);
    }
}

/// `rect` cut into equal plots of about `size`, the back row first.
fn plots(rect: Rect, size: Vec2) -> impl Iterator<Item = Rect> {
    let counts = (rect.size() / size).round().max(Vec2::splat(1.0));
    let size = rect.size() / counts;
    let cells = (0..counts.y as u32).flat_map(move |row| {
        (0..counts.x as u32).map(move |column| vec2(column as f32, row as f32))
    });
    cells.map(move |cell| Rect::from_min_size(rect.min + cell * size, size))
}

/// A pitched roof whose gable faces the viewer, its eaves at the height `eaves`.
fn roof(drawing: &mut Drawing, plot: Rect, eaves: f32, rise: f32, colour: Color32) {
    let (middle, depth) = (plot.center().x, eaves - rise - plot.top());
    let (ridge, back) = (pos2(middle, eaves - rise), vec2(0.0, -depth));
    let (left, right) = (pos2(plot.left(), eaves), pos2(plot.right(), eaves));
    drawing.line(
        [left, left + back, ridge + back, right + back, right, left],
        3.0,
        shade(colour, -0.7),
    );
    for (corner, light) in [(left, 0.1), (right, -0.24)] {
        drawing.polygon([corner, ridge, ridge + back, corner + back], shade(colour, light));
        for course in 1..5 {
            let from = corner.lerp(ridge, course as f32 / 5.0);
            drawing.line([from, from + back], 1.2, shade(shade(colour, light), -0.17));
        }
    }
    drawing.line([ridge, ridge + back], 3.0, shade(colour, 0.32));
    drawing.polygon([left, ridge, right], shade(colour, -0.06));
    drawing.line([left + vec2(1.0, -1.0), ridge, right + vec2(-1.0, -1.0)], 3.0, CREAM);
}

fn wall(drawing: &mut Drawing, wall: Rect, colour: Color32) {
    drawing.rect(wall.expand(1.5), 2.5, shade(colour, -0.72));
    drawing.rect(wall, 1.5, colour);
    for y in (wall.top() as i32 + 9..wall.bottom() as i32).step_by(9).map(|y| y as f32) {
        drawing.line([(wall.left() + 1.0, y), (wall.right() - 1.0, y)], 0.8, shade(colour, -0.09));
    }
    drawing.rect(wall.with_min_x(wall.right() - 5.0), 0.0, shade(colour, -0.14));
    drawing.rect(wall.with_min_y(wall.bottom() - 6.0), 1.5, shade(colour, -0.3));
    drawing.rect(wall.with_max_y(wall.top() + 7.0), 0.0, shade(colour, -0.32));
}

/// Draws a house but for its ground floor, and returns the front wall.
fn house(drawing: &mut Drawing, plot: Rect, random: &mut Random) -> Rect {
    let plot = plot.shrink(1.5);
    let eaves = plot.bottom() - (plot.height() * random.range(0.38, 0.47)).min(62.0);
    let front = between(plot.left() + 3.0, eaves, plot.right() - 3.0, plot.bottom());
    let (rise, colour) =
        ((plot.width() * 0.33).min((eaves - plot.top()) * 0.55), *random.pick(&ROOFS));
    wall(drawing, front, *random.pick(&WALLS));
    roof(drawing, plot, eaves, rise, colour);
    if rise > 20.0 {
        let attic = pos2(plot.center().x, eaves - rise * 0.38);
        drawing.circle(attic, 6.5, CREAM);
        drawing.circle(attic, 4.6, GLASS);
        drawing.line([attic - vec2(0.0, 5.0), attic + vec2(0.0, 5.0)], 1.0, CREAM);
    }
    if eaves - rise - plot.top() > 26.0 && !random.one_in(3) {
        let foot = pos2(
            plot.center().x + plot.width() * *random.pick(&[-0.27, 0.25]),
            plot.top() + rise * 0.5 + 22.0,
        );
        let stack = Rect::from_min_max(foot - vec2(5.5, 15.0), foot + vec2(5.5, 0.0));
        drawing.rect(stack.translate(vec2(3.5, 2.5)), 1.0, SHADOW);
        drawing.rect(stack, 1.0, WALLS[1]);
        drawing.rect(
            stack.with_max_y(stack.top() + 7.0).expand2(vec2(1.2, 0.0)),
            1.5,
            shade(WALLS[2], 0.35),
        );
        drawing.rect(stack.with_max_y(stack.top() + 7.0).shrink(2.0), 1.0, INK);
    }
    front
}

fn window(drawing: &mut Drawing, pane: Rect) {
    drawing.rect(pane.expand(1.8).translate(vec2(0.0, 1.5)), 2.0, SHADOW);
    drawing.rect(pane.expand(1.8), 2.0, CREAM);
    drawing.rect(pane, 1.0, shade(GLASS, -0.1));
    drawing.polygon([pane.left_top(), pane.right_top(), pane.left_bottom()], GLASS);
    drawing.line([pane.center_top(), pane.center_bottom()], 1.1, rgb(0x7d9cb8));
    drawing.line([pane.left_center(), pane.right_center()], 1.1, rgb(0x7d9cb8));
}

fn door(drawing: &mut Drawing, foot: Pos2, height: f32, colour: Color32) {
    let leaf = Rect::from_min_max(foot - vec2(8.0, height), foot + vec2(8.0, 0.0));
    drawing.rect(leaf.expand2(vec2(1.8, 0.0)).with_min_y(leaf.top() - 1.8), 3.0, CREAM);
    drawing.rect(leaf, 2.0, colour);
    drawing.rect(leaf.shrink(3.5).with_max_y(leaf.top() + height * 0.4), 1.5, GLASS);
    drawing.circle(foot + vec2(4.5, -height * 0.42), 1.2, CREAM);
}

fn house_front(drawing: &mut Drawing, front: Rect, random: &mut Random) {
    let bays = (front.width() / 28.0).max(1.0) as u32;
    let (entrance, tall) = (random.below(bays), (front.height() - 26.0).clamp(6.0, 20.0));
    for bay in 0..bays {
        let x = front.left() + front.width() * (bay as f32 + 0.5) / bays as f32;
        if bay == entrance {
            door(
                drawing,
                pos2(x, front.bottom()),
                (front.height() - 10.0).clamp(6.0, 32.0),
                *random.pick(&DOORS),
            );
            continue;
        }
        let pane = Rect::from_center_size(pos2(x, front.center().y - 1.0), vec2(15.0, tall));
        window(drawing, pane);
        if random.one_in(2) {
            greenery::window_box(drawing, pane.center_bottom() + vec2(0.0, 3.0), random);
        }
    }
}

fn shop_front(drawing: &mut Drawing, front: Rect, random: &mut Random) {
    let (colour, hem) = (*random.pick(&AWNINGS), front.top() + front.height() * 0.36);
    let display = between(
        front.left() + 7.0,
        hem,
        (front.right() - 32.0).max(front.left() + 9.0),
        front.bottom() - 8.0,
    );
    window(drawing, display);
    for x in (display.left() as i32 + 5..display.right() as i32 - 3).step_by(8) {
        drawing.circle((x as f32, display.bottom() - 3.5), 3.0, *random.pick(&AWNINGS));
    }
    door(
        drawing,
        pos2(front.right() - 17.0, front.bottom()),
        front.bottom() - hem,
        *random.pick(&DOORS),
    );
    drawing.rect(between(front.left(), hem, front.right(), hem + 7.0), 0.0, SHADOW);
    let stripes = (front.width() / 22.0) as u32 * 2 + 1;
    let width = (front.width() + 2.0) / stripes as f32;
    for stripe in 0..stripes {
        let (left, colour) = (
            front.left() - 1.0 + width * stripe as f32,
            if stripe % 2 == 0 { colour } else { CREAM },
        );
        drawing.circle((left + width / 2.0, hem - 1.0), width / 2.0, shade(colour, -0.14));
        drawing.rect(between(left, front.top() + 4.0, left + width + 0.2, hem - 1.0), 0.0, colour);
    }
}

fn cross(drawing: &mut Drawing, at: Pos2, radius: f32) {
    // Green, like a pharmacy's: the red cross is a protected emblem.
    drawing.circle(at, radius, Color32::WHITE);
    for arm in [vec2(1.35, 0.45), vec2(0.45, 1.35)] {
        drawing.rect(Rect::from_center_size(at, arm * radius), 0.8, rgb(0x1fa463));
    }
}

fn hospital(drawing: &mut Drawing, rect: Rect) {
    let rect = rect.shrink(1.5);
    let (deck, front) = rect.split_top_bottom_at_fraction(0.45);
    drawing.rect(deck.expand(1.5), 3.0, shade(WALLS[1], -0.72));
    drawing.rect(deck, 2.0, shade(WALLS[2], 0.3));
    drawing.rect(deck.shrink(5.0), 2.0, shade(WALLS[1], -0.22));
    for side in [0.14, 0.86] {
        let vent = Rect::from_center_size(
            deck.lerp_inside(vec2(side, 0.48)),
            deck.size() * vec2(0.13, 0.42),
        );
        drawing.rect(vent.translate(vec2(3.0, 3.0)), 2.0, SHADOW);
        drawing.rect(vent, 2.0, WALLS[2]);
        drawing.circle(vent.center(), vent.size().min_elem() * 0.36, shade(WALLS[1], -0.45));
        drawing.circle(vent.center(), 2.5, WALLS[2]);
    }
    wall(drawing, front, WALLS[2]);
    let porch = Rect::from_center_size(rect.center(), rect.size() * vec2(0.46, 1.0));
    for pane in plots(front.shrink2(vec2(6.0, 7.0)), vec2(27.0, 30.0)) {
        if (pane.center().x - rect.center().x).abs() > 30.0 || pane.bottom() < front.bottom() - 20.0
        {
            window(drawing, Rect::from_center_size(pane.center(), pane.size() * vec2(0.58, 0.52)));
        }
    }
    for side in [-9.0, 9.0] {
        door(drawing, front.center_bottom() + vec2(side, 0.0), front.height() * 0.42, DOORS[1]);
    }
    let rise = (porch.width() * 0.36).min(deck.height() * 0.7);
    roof(drawing, porch, front.top() + 2.0, rise, ROOF);
    cross(drawing, pos2(rect.center().x, front.top() - rise * 0.34), rise * 0.28);
}

/// The fenced ground on which tents stand.
fn yard(drawing: &mut Drawing, rect: Rect) {
    drawing.rect(rect, 5.0, shade(WOOD, -0.6));
    drawing.rect(rect.shrink(1.5), 4.0, rgb(0x7a6c52));
    drawing.outline(rect.shrink(3.5), 3.0, 3.0, shade(WOOD, 0.12));
    for post in greenery::round_the_edge(rect.shrink(3.5), 22.0) {
        drawing.circle(post + vec2(0.5, 1.2), 3.2, shade(WOOD, -0.5));
        drawing.circle(post, 2.8, shade(WOOD, 0.3));
    }
}

fn tent(drawing: &mut Drawing, plot: Rect, random: &mut Random) {
    let canvas = shade(*random.pick(&WALLS), 0.25);
    let eaves = plot.bottom() - (plot.height() * 0.24).min(22.0);
    let (rise, middle) = ((plot.width() * 0.42).min((eaves - plot.top()) * 0.55), plot.center().x);
    let front = between(plot.left() + 2.0, eaves - 1.0, plot.right() - 2.0, plot.bottom());
    drawing.rect(front.expand(1.3), 2.0, shade(canvas, -0.72));
    roof(drawing, plot, eaves, rise, *random.pick(&ROOFS));
    drawing.polygon(
        [
            front.left_bottom(),
            front.left_top(),
            pos2(middle, eaves - rise + 3.0),
            front.right_top(),
            front.right_bottom(),
        ],
        canvas,
    );
    let (peak, half) = (pos2(middle, eaves - rise * 0.12), plot.width() * 0.17);
    drawing.polygon(
        [
            peak,
            pos2(middle + half * 1.4, front.bottom()),
            pos2(middle - half * 1.4, front.bottom()),
        ],
        shade(canvas, 0.45),
    );
    drawing.polygon(
        [peak, pos2(middle + half, front.bottom()), pos2(middle - half, front.bottom())],
        rgb(0x222c40),
    );
    cross(drawing, pos2(middle, eaves - rise * 0.46), (rise * 0.24).min(7.5));
    for side in [-0.35, 0.35].into_iter().filter(|_| front.height() > 15.0 && plot.width() > 66.0) {
        window(
            drawing,
            Rect::from_center_size(
                front.center() + vec2(plot.width() * side, -1.0),
                vec2(9.0, 8.0),
            ),
        );
    }
}

fn supplies(drawing: &mut Drawing, plot: Rect, random: &mut Random) {
    let colour = *random.pick(&[shade(WOOD, 0.2), WOOD, WALLS[2]]);
    let chest = plot.shrink(random.range(0.0, 3.0));
    let (lid, front) = chest.split_top_bottom_at_fraction(0.38);
    drawing.rect(chest.translate(vec2(3.0, 2.0)), 3.0, SHADOW);
    drawing.rect(chest.expand(1.3), 3.5, shade(colour, -0.72));
    drawing.rect(chest, 2.5, colour);
    drawing.rect(lid, 2.5, shade(colour, 0.28));
    drawing.outline(front.shrink(3.0), 1.0, 1.6, shade(colour, -0.28));
    if colour == WALLS[2] {
        cross(drawing, front.center(), front.height() * 0.33);
    } else {
        let brace = front.shrink(3.0);
        drawing.line([brace.left_top(), brace.right_bottom()], 1.6, shade(colour, -0.28));
        drawing.line([brace.left_bottom(), brace.right_top()], 1.6, shade(colour, -0.28));
    }
}

/// The flood up a building's front, and the sandbags against it.
fn high_water(drawing: &mut Drawing, rect: Rect, sandbags: bool, random: &mut Random) {
    let steps = 0..=(rect.width() / 2.0) as u32;
    let line: Vec<_> = steps
        .map(|step| rect.left() + step as f32 * 2.0)
        .map(|x| pos2(x, rect.bottom() - 10.0 + 1.8 * (x * 0.22).sin()))
        .collect();
    let foot = [rect.right_bottom() + vec2(0.0, 2.0), rect.left_bottom() + vec2(0.0, 2.0)];
    drawing.polygon(line.iter().copied().chain(foot), shade(WATER, 0.12).gamma_multiply(0.82));
    drawing.line(line, 1.8, FOAM.gamma_multiply(0.85));
    if !sandbags || rect.width() < 80.0 {
        return;
    }
    let left = random.range(rect.left() + 12.0, rect.right() - 58.0);
    for (x, y) in
        [(0.0, 0.0), (15.0, 0.0), (30.0, 0.0), (45.0, 0.0), (7.5, -6.5), (22.5, -6.5), (37.5, -6.5)]
    {
        let bag = Rect::from_center_size(pos2(left + x, rect.bottom() - 4.0 + y), vec2(16.0, 8.5));
        drawing.rect(bag.expand(0.9), 4.5, rgb(0x5c4a2c));
        drawing.rect(bag, 4.0, shade(rgb(0xd5bb84), random.range(-0.12, 0.1)));
    }
}
