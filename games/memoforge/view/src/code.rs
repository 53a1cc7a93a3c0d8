//! C on screen: its font and its colours.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Align2, Color32, FontId, Galley, Painter, Pos2, TextFormat};
use memoforge_machine::words;
use quintette_shell::art::rgb;

use crate::art::palette::*;

/// A character's width, as a share of the font's size.
pub const ADVANCE: f32 = 0.6;

const KEYWORDS: [&str; 29] = [
    "if", "else", "while", "for", "do", "switch", "case", "default", "break", "continue", "return",
    "goto", "sizeof", "typedef", "struct", "union", "enum", "static", "const", "void", "char",
    "short", "int", "long", "signed", "unsigned", "size_t", "include", "define",
];

/// Half-point sizes keep the glyph atlas small.
pub fn font(size: f32) -> FontId {
    FontId::monospace(((size * 2.0).floor() / 2.0).max(1.0))
}

pub fn width(text: &str, size: f32) -> f32 {
    text.chars().count() as f32 * size * ADVANCE
}

/// The largest size, up to `size`, at which `text` fits `room`.
pub fn fitting(text: &str, size: f32, room: f32) -> f32 {
    size.min(room / width(text, 1.0).max(0.1))
}

pub fn write(painter: &Painter, at: Pos2, anchor: Align2, text: &str, size: f32, colour: Color32) {
    if !text.is_empty() {
        painter.text(at, anchor, text, font(size), colour);
    }
}

pub fn coloured(painter: &Painter, source: &str, size: f32, width: f32) -> Arc<Galley> {
    let mut job = LayoutJob::default();
    job.wrap.max_width = width;
    let (remark, mut commented) = (LINE.gamma_multiply(0.7), false);
    for line in source.split_inclusive('\n') {
        let mut done = 0;
        while done < line.len() {
            let rest = &line[done..];
            let (length, colour) = match words(rest).next() {
                _ if commented => {
                    commented = !rest.contains("*/");
                    (rest.find("*/").map_or(rest.len(), |at| at + 2), remark)
                }
                None | Some((_, "//")) => (rest.len(), remark),
                Some((at, word)) => {
                    commented = word == "/*";
                    let colour = match word.as_bytes()[0] {
                        _ if commented => remark,
                        _ if KEYWORDS.contains(&word) || word == "#" => AMBER,
                        b'0'..=b'9' | b'"' | b'\'' => MINT,
                        b'*' | b'&' => POINTER,
                        _ if word == "->" || word == "NULL" => POINTER,
                        _ => rgb(0xdcebff),
                    };
                    (at + word.len(), colour)
                }
            };
            job.append(&rest[..length], 0.0, TextFormat::simple(font(size), colour));
            done += length;
        }
    }
    if source.is_empty() {
        job.append("", 0.0, TextFormat::simple(font(size), CHALK));
    }
    painter.layout_job(job)
}
