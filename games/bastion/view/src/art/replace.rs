//! `sprites/<name>.png` in the content: a sprite's frames side by side, in place of the generated
//! ones or for a name that has none.

use bastion_rules::{HEIGHT, Realm, WIDTH};
use egui::{Color32, ColorImage};
use quintette_shell::art::png;
use quintette_sim::{Content, ContentError, Files};

use super::atlas::{Packed, STAND_INS, copy, kind_and_id};
use super::canvas::{Canvas, Sprite};

/// The largest frame of anything but a whole scene.
const LARGEST: i32 = 128;
const MAP_FRAMES: usize = 2;

fn name_of(path: &str) -> Option<&str> {
    path.strip_prefix("sprites/")?.strip_suffix(".png")
}

pub(super) fn has_any(content: &Files) -> bool {
    content.iter().any(|(path, _)| name_of(path).is_some())
}

/// The `count` frames in a file; each must be `exact` in size, if that is given.
fn cut(
    content: &Files,
    path: &str,
    count: usize,
    exact: Option<(i32, i32)>,
) -> Result<Vec<Canvas>, String> {
    let bytes = content.bytes(path).ok_or("this is not a PNG file")?;
    let image = png::decode(&bytes).map_err(|error| error.to_string())?;
    let size @ (width, height) = ((image.width() / count) as i32, image.height() as i32);
    if image.width() % count != 0 {
        return Err(format!("its width must divide into {count} frames"));
    }
    match exact {
        Some(it) if it != size => return Err(format!("each frame must be {}x{}", it.0, it.1)),
        None if width.max(height) > LARGEST => {
            return Err(format!("a frame may be at most {LARGEST}x{LARGEST}"));
        }
        _ => {}
    }
    let pixel = |x: i32, y: i32| image[(x as usize, y as usize)].to_srgba_unmultiplied();
    let frame = |index| Canvas::from_fn(width, height, |x, y| pixel(index * width + x, y));
    Ok((0..count as i32).map(frame).collect())
}

fn map_frames(content: &Files, path: &str) -> Result<Vec<Canvas>, String> {
    cut(content, path, MAP_FRAMES, Some((WIDTH as i32, HEIGHT as i32)))
}

pub(super) fn battlefield(content: &Files, id: &str) -> Option<Sprite> {
    let frames = map_frames(content, &format!("sprites/map-{id}.png")).ok()?;
    Some(Sprite::new(format!("map-{id}"), (0, 0), frames))
}

/// A file's sprite, modelled on the one that it replaces or else on the stand-in of its kind.
fn read(content: &Files, path: &str, name: &str, known: &[Sprite]) -> Result<Sprite, String> {
    let kind = kind_and_id(name).0;
    let stand_in = STAND_INS.iter().find(|it| it.0 == kind);
    let same = known.iter().find(|it| it.name == name);
    let model = same.or_else(|| known.iter().find(|it| Some(&kind_and_id(&it.name)) == stand_in));
    let kinds = || STAND_INS.map(|it| it.0).join(", ");
    let model = model.ok_or_else(|| format!("its name must start with one of: {}", kinds()))?;
    let old = &model.frames[0];
    let exact = (kind == "vista").then_some((old.width, old.height));
    let frames = cut(content, path, model.frames.len(), exact)?;
    // A larger picture grows upwards and to both sides.
    let (wider, taller) = (frames[0].width - old.width, frames[0].height - old.height);
    let centred = matches!(kind, "shot" | "fx" | "icon");
    let anchor =
        (model.anchor.0 + wider / 2, model.anchor.1 + taller / if centred { 2 } else { 1 });
    Ok(Sprite::new(name, anchor, frames))
}

/// Everything but the battlefields, as the content has it.
pub(super) fn sprites(content: &Files) -> Result<Vec<Sprite>, ContentError> {
    let (mut sprites, mut last) = (super::sprites(), "");
    for (path, name) in content.iter().filter_map(|(path, _)| Some((path, name_of(path)?))) {
        let refuse = |cause| ContentError::in_file(path, cause);
        if kind_and_id(name).0 == "map" {
            map_frames(content, path).map_err(refuse)?;
            continue;
        }
        let sprite = read(content, path, name, &sprites).map_err(refuse)?;
        sprites.retain(|other| other.name != name);
        sprites.push(sprite);
        last = path;
    }
    let full = || ContentError::in_file(last, "the pictures no longer fit in 2048x2048 together");
    Packed::of(&sprites).map(|_| sprites).ok_or_else(full)
}

pub fn check(content: &Files) -> Result<(), ContentError> {
    if has_any(content) { sprites(content).map(drop) } else { Ok(()) }
}

pub fn export(content: &Files) -> Vec<(String, ColorImage)> {
    let maps = Realm::load(content).map(|realm| realm.maps).unwrap_or_default();
    let fields = maps
        .iter()
        .map(|it| battlefield(content, &it.id).unwrap_or_else(|| super::battlefield(it)));
    let strip = |sprite: Sprite| {
        let [width, height] =
            [sprite.frames[0].width, sprite.frames[0].height].map(|it| it as usize);
        let whole = width * sprite.frames.len();
        let mut pixels = vec![Color32::TRANSPARENT; whole * height];
        for (index, frame) in sprite.frames.iter().enumerate() {
            copy(frame, &mut pixels, whole, [index * width, 0]);
        }
        (sprite.name, ColorImage::new([whole, height], pixels))
    };
    sprites(content).unwrap_or_default().into_iter().chain(fields).map(strip).collect()
}
