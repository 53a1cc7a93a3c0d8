//! Sprites packed into one texture.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use bastion_rules::content::Map;
use egui::{Color32, ColorImage, Context, Rect, TextureHandle, TextureOptions, Vec2, pos2, vec2};
use quintette_shell::art::png::MAX_SIDE;
use quintette_sim::Files;

use super::canvas::{Canvas, Sprite};
use super::replace;

/// For each kind of sprite, the one that stands in for a name that has no picture.
pub(super) const STAND_INS: [(&str, &str); 10] = [
    ("unit", "grunt"),
    ("tower", "archers-1"),
    ("trap", "jaws"),
    ("shot", "pebble"),
    ("fx", "hit"),
    ("icon", "star"),
    ("slot", ""),
    ("keep", "elves"),
    ("vista", "elves"),
    ("map", ""),
];

/// `unit-iron-orc` is the `unit` called `iron-orc`.
pub(super) fn kind_and_id(name: &str) -> (&str, &str) {
    name.split_once('-').unwrap_or((name, ""))
}

/// Where a sprite is in its atlas. Its frames stand side by side, a pixel apart.
#[derive(Clone, Copy, Debug, Default)]
pub struct Frames {
    corner: Vec2,
    pub size: Vec2,
    pub anchor: Vec2,
    pub count: usize,
    /// The part of its frame at rest that is not clear.
    pub body: [Vec2; 2],
    /// The frame that shows it at rest.
    pub rest: usize,
    /// It is fitted into a room as if it were at least this large.
    pub(super) least: Vec2,
}

impl Frames {
    /// The top left corner of a frame. The frames repeat.
    pub(super) fn corner(&self, frame: usize) -> Vec2 {
        self.corner + vec2((self.size.x + 1.0) * (frame % self.count.max(1)) as f32, 0.0)
    }

    /// How far its top is above its anchor.
    pub fn height(&self) -> f32 {
        self.anchor.y - self.body[0].y
    }

    /// To be shown at the same scale as others of up to this size.
    pub fn among(self, width: f32, height: f32) -> Self {
        Self { least: vec2(width, height), ..self }
    }

    /// With its body cut to the top `rows`, for a button.
    pub fn top(mut self, rows: f32) -> Self {
        self.body[1].y = self.body[1].y.min(self.body[0].y + rows);
        self
    }
}

fn body(canvas: &Canvas) -> [Vec2; 2] {
    let mut bounds = Rect::NOTHING;
    for (at, _) in (0..).zip(&canvas.pixels).filter(|(_, pixel)| pixel[3] > 128) {
        let corner = pos2((at % canvas.width) as f32, (at / canvas.width) as f32);
        bounds |= Rect::from_min_size(corner, Vec2::splat(1.0));
    }
    let bounds =
        if bounds.is_positive() { bounds } else { Rect::from_x_y_ranges(0.0..=1.0, 0.0..=1.0) };
    [bounds.min.to_vec2(), bounds.max.to_vec2()]
}

pub(super) struct Packed {
    image: Arc<ColorImage>,
    frames: HashMap<String, HashMap<String, Frames>>,
}

/// Copies `canvas` into `image`, with its top left corner at `left`, `top`.
pub(super) fn copy(canvas: &Canvas, image: &mut [Color32], width: usize, [left, top]: [usize; 2]) {
    for (row, pixels) in canvas.pixels.chunks(canvas.width.max(1) as usize).enumerate() {
        for (to, &[r, g, b, a]) in image[(top + row) * width + left..].iter_mut().zip(pixels) {
            *to = Color32::from_rgba_unmultiplied(r, g, b, a);
        }
    }
}

impl Packed {
    /// Nothing if the sprites do not fit in the largest texture.
    pub fn of(sprites: &[Sprite]) -> Option<Self> {
        let mut sprites = Vec::from_iter(sprites);
        sprites.sort_by_key(|sprite| -sprite.frames[0].height);
        let (mut pixels, mut frames) = (Vec::new(), HashMap::<_, HashMap<_, _>>::new());
        // The first rows hold the white texel that plain shapes are drawn with.
        let (mut left, mut top, mut bottom) = (MAX_SIDE, 0, 3);
        for sprite in sprites {
            let [width, height] =
                [sprite.frames[0].width, sprite.frames[0].height].map(|it| it as usize);
            let count = sprite.frames.len();
            if left + (width + 1) * count > MAX_SIDE {
                (left, top, bottom) = (1, bottom, bottom + height + 1);
                if bottom > MAX_SIDE || (width + 1) * count >= MAX_SIDE {
                    return None;
                }
                pixels.resize(MAX_SIDE * bottom, Color32::TRANSPARENT);
            }
            for (index, canvas) in sprite.frames.iter().enumerate() {
                copy(canvas, &mut pixels, MAX_SIDE, [left + (width + 1) * index, top]);
            }
            let (kind, id) = kind_and_id(&sprite.name);
            let rest = if kind == "unit" { count - 1 } else { 0 };
            let found = Frames {
                corner: vec2(left as f32, top as f32),
                size: vec2(width as f32, height as f32),
                anchor: vec2(sprite.anchor.0 as f32, sprite.anchor.1 as f32),
                count,
                body: body(&sprite.frames[rest]),
                rest,
                least: Vec2::ZERO,
            };
            frames.entry(kind.to_owned()).or_default().insert(id.to_owned(), found);
            left += (width + 1) * count;
        }
        pixels.get_mut(..2 * MAX_SIDE)?.fill(Color32::WHITE);
        Some(Self { image: Arc::new(ColorImage::new([MAX_SIDE, bottom], pixels)), frames })
    }
}

pub struct Atlas {
    packed: Arc<Packed>,
    pub(super) texture: TextureHandle,
}

impl Atlas {
    fn upload(ctx: &Context, packed: Arc<Packed>) -> Self {
        let texture = ctx.load_texture("sprites", packed.image.clone(), TextureOptions::NEAREST);
        Self { packed, texture }
    }

    fn pack(sprites: &[Sprite]) -> Arc<Packed> {
        Arc::new(Packed::of(sprites).expect("checked with the content"))
    }

    /// Every sprite, with those that `content` replaces or adds.
    pub fn new(ctx: &Context, content: &Files) -> Self {
        static BUILT_IN: OnceLock<Arc<Packed>> = OnceLock::new();
        let replaced = replace::has_any(content).then(|| replace::sprites(content).ok()).flatten();
        let built_in = || BUILT_IN.get_or_init(|| Self::pack(&super::sprites())).clone();
        Self::upload(ctx, replaced.map_or_else(built_in, |sprites| Self::pack(&sprites)))
    }

    /// Only what the launcher's card shows.
    pub fn for_card(ctx: &Context) -> Self {
        static CARD: OnceLock<Arc<Packed>> = OnceLock::new();
        let sprites = || [vec![super::vistas::title()], super::units::sprites()].concat();
        Self::upload(ctx, CARD.get_or_init(|| Self::pack(&sprites())).clone())
    }

    /// The ground of one map, as the `map` of its id.
    pub fn of_map(ctx: &Context, content: &Files, map: &Map) -> Self {
        let sprite =
            replace::battlefield(content, &map.id).unwrap_or_else(|| super::battlefield(map));
        Self::upload(ctx, Self::pack(&[sprite]))
    }

    pub fn find(&self, kind: &str, id: &str) -> Option<Frames> {
        self.packed.frames.get(kind)?.get(id).copied()
    }

    pub fn get(&self, kind: &str, id: &str) -> Frames {
        let stand_in = || self.find(kind, STAND_INS.iter().find(|it| it.0 == kind)?.1);
        self.find(kind, id).or_else(stand_in).unwrap_or_default()
    }

    pub fn icon(&self, id: &str) -> Frames {
        self.get("icon", id)
    }
}
