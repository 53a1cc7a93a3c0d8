//! Which font files draw which language. `cargo xtask fonts` cuts them from their originals.

use std::borrow::Cow;
use std::sync::Arc;

use egui::{FontData, FontDefinitions, FontFamily};

use super::Language;

/// The names of the files in a folder of fonts.
#[derive(Clone, Copy)]
pub struct Names {
    regular: &'static str,
    heavy: &'static str,
    /// Japanese and Chinese share characters but shape them differently, so each has its own.
    cjk: [(&'static str, &'static str); 3],
    /// Arrows and the names in the language picker, so that showing it fetches no whole CJK font.
    extras: &'static str,
}

pub const SHELL: Names = Names {
    regular: "nunito-bold.ttf",
    heavy: "nunito-black.ttf",
    cjk: [("ja", "ja.otf"), ("zh", "zh.otf"), ("ko", "ko.otf")],
    extras: "extras.otf",
};

/// In a game's own folder.
pub const OWN: Names = Names {
    regular: "regular.ttf",
    heavy: "heavy.ttf",
    cjk: [("ja", "ja.ttf"), ("zh", "zh.ttf"), ("ko", "ko.ttf")],
    extras: "extras.ttf",
};

/// For a game that asks for it, in the folder of its other fonts.
pub const CODE: &str = "code.ttf";

pub fn heavy() -> FontFamily {
    static FAMILY: std::sync::LazyLock<FontFamily> =
        std::sync::LazyLock::new(|| FontFamily::Name("heavy".into()));
    FAMILY.clone()
}

impl Names {
    /// The files for `language`, in the order in which a glyph is looked for.
    pub fn files(self, language: Language) -> Vec<&'static str> {
        let own = self.cjk.iter().find(|(code, _)| *code == language.code()).map(|it| it.1);
        [self.regular, self.heavy].into_iter().chain(own).chain([self.extras]).collect()
    }

    /// With `pixel`, each glyph starts on a whole pixel of the screen.
    pub(crate) fn definitions(
        self,
        faces: Vec<(&str, Cow<'static, [u8]>)>,
        pixel: bool,
    ) -> Result<FontDefinitions, String> {
        let mut fonts = FontDefinitions::empty();
        let without = |left_out: &str| -> Vec<String> {
            faces
                .iter()
                .filter(|(name, _)| ![left_out, CODE].contains(name))
                .map(|(name, _)| (*name).to_owned())
                .collect()
        };
        fonts.families.insert(FontFamily::Proportional, without(self.heavy));
        let code = faces.iter().filter(|(name, _)| *name == CODE).map(|_| CODE.to_owned());
        fonts.families.insert(FontFamily::Monospace, code.chain(without(self.heavy)).collect());
        fonts.families.insert(heavy(), without(self.regular));
        for (name, bytes) in faces {
            // Some hosts answer a missing file with a page of their own.
            if !bytes.starts_with(b"OTTO") && !bytes.starts_with(&[0, 1, 0, 0]) {
                return Err(format!("{name} is not a font"));
            }
            let mut face = FontData::from_blob(Arc::new(bytes), 0);
            face.tweak.subpixel_binning = pixel.then_some(false);
            fonts.font_data.insert(name.to_owned(), Arc::new(face));
        }
        Ok(fonts)
    }
}
