//! Two ways to draw. A [`Pen`] draws what moves, afresh each frame. A [`Drawing`] holds what stays
//! still, and a [`Picture`] bakes it at the screen's own resolution, so its detail costs no frame
//! time.

mod drawing;
mod pen;
mod picture;
pub mod png;

use egui::Color32;

pub use drawing::Drawing;
pub use pen::Pen;
pub use picture::Picture;

/// A colour from `0xRRGGBB`.
pub const fn rgb(hex: u32) -> Color32 {
    rgba(hex, 255)
}

pub const fn rgba(hex: u32, alpha: u8) -> Color32 {
    Color32::from_rgba_unmultiplied_const((hex >> 16) as u8, (hex >> 8) as u8, hex as u8, alpha)
}

/// `colour` taken towards white by a positive `amount`, or towards a cool black by a negative one.
pub fn shade(colour: Color32, amount: f32) -> Color32 {
    let toward = if amount > 0.0 { Color32::WHITE } else { rgb(0x0a0f1e) };
    colour.lerp_to_gamma(toward.gamma_multiply_u8(colour.a()), amount.abs())
}
