//! Which font files draw which language. `cargo xtask fonts` cuts them from their originals.

use std::borrow::Cow;
use std::sync::Arc;

use egui::{FontData, FontDefinitions, FontFamily};

use super::Language;

const REGULAR: &str = "nunito-bold.ttf";
const HEAVY: &str = "nunito-black.ttf";
/// Arrows and the names in the language picker, so that showing it fetches no whole CJK font.
const EXTRAS: &str = "extras.otf";

pub(crate) fn heavy() -> FontFamily {
    static FAMILY: std::sync::LazyLock<FontFamily> =
        std::sync::LazyLock::new(|| FontFamily::Name("heavy".into()));
    FAMILY.clone()
}

/// The files for `language`, in the order in which a glyph is looked for.
pub fn files(language: Language) -> Vec<&'static str> {
    // Japanese and Chinese share characters but shape them differently, so each has its own.
    let own = match language.code() {
        "ja" => Some("ja.otf"),
        "zh" => Some("zh.otf"),
        "ko" => Some("ko.otf"),
        _ => None,
    };
    [REGULAR, HEAVY].into_iter().chain(own).chain([EXTRAS]).collect()
}

pub(crate) fn definitions(
    faces: Vec<(&str, Cow<'static, [u8]>)>,
) -> Result<FontDefinitions, String> {
    let mut fonts = FontDefinitions::empty();
    let without = |left_out: &str| {
        faces
            .iter()
            .filter(|(name, _)| *name != left_out)
            .map(|(name, _)| (*name).to_owned())
            .collect()
    };
    fonts.families.insert(FontFamily::Proportional, without(HEAVY));
    fonts.families.insert(FontFamily::Monospace, without(HEAVY));
    fonts.families.insert(heavy(), without(REGULAR));
    for (name, bytes) in faces {
        // Some hosts answer a missing file with a page of their own.
        if !bytes.starts_with(b"OTTO") && !bytes.starts_with(&[0, 1, 0, 0]) {
            return Err(format!("{name} is not a font"));
        }
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_blob(Arc::new(bytes), 0)));
    }
    Ok(fonts)
}
