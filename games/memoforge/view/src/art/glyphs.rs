//! One-colour icons, about 20 units across.

use egui::Color32;
use quintette_shell::art::Pen;

use super::ink::Ink;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyph {
    Declare,
    Assign,
    Increment,
    Decrement,
    If,
    Else,
    Loop,
    Leave,
    Return,
    Call,
    Allocate,
    Free,
    Print,
    Undo,
    Redo,
    Bin,
    Copy,
    StepForward,
    StepBack,
    Stop,
    Map,
    Export,
    Code,
    Lockers,
    Hint,
    Lesson,
    Backspace,
    Cross,
    Wrench,
    Flag,
    Flask,
    Padlock,
    Target,
}

/// What is stroked, and what is filled.
fn outlines(glyph: Glyph) -> (&'static str, &'static str) {
    match glyph {
        Glyph::Declare => (
            "0 -7 h -8 v 9 h 6 v 1 ; -5 -2.5 h -1 ; -5 1 h -1 ; 6 -10 v -2 ; 2 -6 h 10",
            "o 2.5 5 1.3",
        ),
        Glyph::Assign => ("-2 -4.5 v -8 h 9 v 8 h -2 v 4.5 ; -10 0 h 1", "6 0 0 -4 0 4 z"),
        Glyph::Increment => ("-9 1 h 0 ; -4.5 -3.5 v 5.5 ; 5.5 9 v -4", "5.5 -10 10 -3 1 -3 z"),
        Glyph::Decrement => ("-9 -1 h -1 ; 5.5 -9 v 4", "5.5 10 10 3 1 3 z"),
        Glyph::If => ("0 -9.5 9.5 0 0 9.5 -9.5 0 z -3.6 0 -1 2.8 3.6 -2.6", ""),
        Glyph::Else => ("-6 -9 v 9 ; -6 -5 q -6 2 0 2 h 4", "10 2 3.5 -2.6 3.5 6.6 z"),
        Glyph::Loop => (
            "-7.5 1 q -7.5 -6 -1 -6 h 3 ; 7.5 -1 q 7.5 6 1 6 h -3",
            "8 -6 2 -10 2 -2 z -8 6 -2 10 -2 2 z",
        ),
        Glyph::Leave => {
            ("1 -4.5 v -8 h -8 v 8 h 1 v 4.5 ; -3.5 0 h 5", "10.5 0 4.5 -4.2 4.5 4.2 z")
        }
        Glyph::Return => ("8 -8 v -1 q 8 3 4 3 h -4", "-10 3 -3 -2 -3 8 z"),
        Glyph::Call => {
            ("r 1 -1 8.5 9.5 1.5 -8 -9 v 0 q -8 4 -5 4 ; -8 -7 h 5", "-0.5 4 -5.5 0.4 -5.5 7.6 z")
        }
        Glyph::Allocate => {
            ("r -8 -1 16 10 1 0 -10 v -7 ; -6 -1 0 -7 6 -1 ; -3 4 h 3 ; 0 1 v 7", "")
        }
        Glyph::Free => ("-10 -3 -7 1 v 9 h 7 v 1 10 -3 ; 0 5 v -4", "0 -10 4.4 -3.5 -4.4 -3.5 z"),
        Glyph::Print => ("-5 5 h -9 v -3 h 9 v 5 h 5 ; -5 -3 v -9 h 5 v -3 ; r -5 1.5 10 8 0", ""),
        Glyph::Undo | Glyph::Redo => ("-4 -4 h 2 q 8 -4 8 2 q 8 8 2 8 h -4", "-10 -4 -3 -9 -3 1 z"),
        Glyph::Bin => (
            "-9 -5.5 h 9 ; -3 -5.5 v -9 h 3 v -5.5 ; -6.5 -5 -5.5 9 h 5.5 6.5 -5 ; -2 -2 v 5.5 ; 2 -2 v 5.5",
            "",
        ),
        Glyph::Copy => ("r -3 -3 12 12 2 -5.5 3 h -9 v -9 h 3 v -5.5", ""),
        Glyph::StepForward | Glyph::StepBack => ("", "-8 -8 4 0 -8 8 z r 4.5 -8 3.5 16 0.8"),
        Glyph::Stop => ("", "r -7.5 -7.5 15 15 2"),
        Glyph::Map => {
            ("-9 -6 -3 -8.5 3 -6 9 -8.5 v 6 3 8.5 -3 6 -9 8.5 z -3 -8 v 6 ; 3 -6 v 8", "")
        }
        Glyph::Export => ("-1 -7 h -8 v 8 h 7 v 1 ; -2 2 6 -6", "10 -10 8.6 -2 2 -8.6 z"),
        Glyph::Code => ("-5 -5 -9.5 0 -5 5 ; 5 -5 9.5 0 5 5 ; 2 -8 -2 8", ""),
        Glyph::Lockers => (
            "r -9.5 -8.5 19 17 1 0 -8 v 8 ; -6.8 -4.5 h -2.7 ; 2.7 -4.5 h 6.8",
            "r -4.2 0 1.8 4.5 0 r 5.2 0 1.8 4.5 0",
        ),
        Glyph::Hint => (
            "-3 5 q -3 2.5 -5 0.5 q -7.5 -3 -5.4 -6.4 q 0 -12 5.4 -6.4 q 7.5 -3 5 0.5 q 3 2.5 3 5 z -2.6 8.6 h 2.6",
            "",
        ),
        Glyph::Lesson => (
            "0 -5.5 q -4 -8.5 -9 -7 v 6.5 q -4 5 0 8 q 4 5 9 6.5 v -7 q 4 -8.5 0 -5.5 z 0 -5 v 8",
            "",
        ),
        Glyph::Backspace => ("-10 0 -4 -7 h 9.5 v 7 h -4 z -1 -3 5 3 ; 5 -3 -1 3", ""),
        Glyph::Cross => ("-7 -7 7 7 ; 7 -7 -7 7", ""),
        Glyph::Wrench => (
            "-8.6 5.4 -1 -2.2 q -2.6 -10 5.4 -9 2.6 -5.6 5.6 -2.6 9 -5.4 q 10 2.6 2.2 1 -5.4 8.6 q -9.6 9.6 -8.6 5.4 z",
            "",
        ),
        Glyph::Flag => ("-7 10 v -9.5", "4.5 -3.5 9 1.5 h -7 v -8.5 h 9 z"),
        Glyph::Flask => (
            "-4.5 -9 h 4.5 ; -2.6 -9 v -3 -8 7 -7 9 h 7 8 7 2.6 -3 v -9",
            "-5.4 2.5 h 5.4 8 7 7 9 h -7 -8 7 z",
        ),
        Glyph::Padlock => {
            ("r -7 -1.5 14 10.5 2 -4.2 -2 v -4.5 q -4 -9 0 -9 q 4 -9 4.2 -4.5 v -2", "o 0 3.7 1.9")
        }
        Glyph::Target => ("o 0 0 8.8 o 0 0 4.7", "o 0 0 1.7"),
    }
}

pub fn draw(pen: &Pen<'_>, glyph: Glyph, colour: Color32) {
    let pen = pen.mirrored(matches!(glyph, Glyph::Redo | Glyph::StepBack));
    let (stroked, filled) = outlines(glyph);
    pen.stroke(stroked, 1.9, colour);
    pen.fill(filled, colour);
}
