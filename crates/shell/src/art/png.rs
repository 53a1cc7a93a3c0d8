//! PNG files, for pictures that content may replace.

use std::io::Cursor;

use egui::{Color32, ColorImage};
use png::{BitDepth, ColorType, Decoder, DecodingError, Encoder, Transformations};

/// The longest side, which is the largest texture that WebGL 2 promises.
pub const MAX_SIDE: usize = 2048;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("this is not a PNG file")]
    NotPng,
    #[error("the picture is {0}x{1}, and each side must be from 1 to {MAX_SIDE} pixels")]
    Size(usize, usize),
    #[error("the PNG file is damaged: {0}")]
    Damaged(String),
}

impl From<DecodingError> for Error {
    fn from(error: DecodingError) -> Self {
        Self::Damaged(match error {
            DecodingError::IoError(_) => "it is cut short".to_owned(),
            other => other.to_string(),
        })
    }
}

fn check_size(size @ [width, height]: [usize; 2]) -> Result<(), Error> {
    let fits = size.iter().all(|side| (1..=MAX_SIDE).contains(side));
    fits.then_some(()).ok_or(Error::Size(width, height))
}

/// Reads any colour type and depth. Colour profiles are ignored.
pub fn decode(bytes: &[u8]) -> Result<ColorImage, Error> {
    if !bytes.starts_with(b"\x89PNG") {
        return Err(Error::NotPng);
    }
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    decoder.set_transformations(Transformations::normalize_to_color8());
    let header = decoder.read_header_info()?;
    check_size([header.width as usize, header.height as usize])?;
    let mut reader = decoder.read_info()?;
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let frame = reader.next_frame(&mut samples)?;
    let pixels = samples[..frame.buffer_size()].chunks_exact(frame.color_type.samples());
    let pixels = pixels.map(|pixel| match *pixel {
        [red, green, blue, alpha] => Color32::from_rgba_unmultiplied(red, green, blue, alpha),
        [red, green, blue] => Color32::from_rgb(red, green, blue),
        [grey, alpha] => Color32::from_rgba_unmultiplied(grey, grey, grey, alpha),
        _ => Color32::from_gray(pixel[0]),
    });
    Ok(ColorImage::new([frame.width as usize, frame.height as usize], pixels.collect()))
}

/// Writes 8-bit RGBA. Refuses a size that [`decode`] would.
pub fn encode(image: &ColorImage) -> Result<Vec<u8>, Error> {
    check_size([image.width(), image.height()])?;
    let samples = Vec::from_iter(image.pixels().iter().flat_map(Color32::to_srgba_unmultiplied));
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, image.width() as u32, image.height() as u32);
    encoder.set_color(ColorType::Rgba);
    encoder.set_depth(BitDepth::Eight);
    let written = encoder.write_header().and_then(|mut writer| {
        writer.write_image_data(&samples)?;
        writer.finish()
    });
    written.map_err(|error| Error::Damaged(error.to_string()))?;
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use quintette_sim::{Random, conformance};

    use super::*;

    fn sample() -> ColorImage {
        let glass = (0..=255).map(|alpha| Color32::from_rgba_unmultiplied(200, 90, 13, alpha));
        ColorImage::new([32, 8], glass.collect())
    }

    /// One row. With a palette, its first colour is clear and its second is red.
    fn file(width: u32, colour: ColorType, depth: BitDepth, samples: &[u8]) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut encoder = Encoder::new(&mut bytes, width, 1);
        encoder.set_color(colour);
        encoder.set_depth(depth);
        if colour == ColorType::Indexed {
            encoder.set_palette(vec![9, 9, 9, 255, 0, 0]);
            encoder.set_trns(vec![0]);
        }
        encoder.write_header().unwrap().write_image_data(samples).unwrap();
        bytes
    }

    #[test]
    fn a_picture_comes_back_as_it_was_written() {
        assert_eq!(decode(&encode(&sample()).unwrap()), Ok(sample()));
    }

    #[test]
    fn every_colour_type_that_an_editor_saves_is_read() {
        use {BitDepth::*, Color32 as C, ColorType::*};
        for (colour, depth, samples, expected) in [
            (Indexed, One, &[0b0100_0000][..], [C::TRANSPARENT, C::RED]),
            (Grayscale, Eight, &[0, 255], [C::BLACK, C::WHITE]),
            (GrayscaleAlpha, Eight, &[50, 0, 255, 255], [C::TRANSPARENT, C::WHITE]),
            (Rgb, Sixteen, &[0, 0, 0, 0, 0, 0, 255, 255, 0, 0, 0, 0], [C::BLACK, C::RED]),
        ] {
            assert_eq!(decode(&file(2, colour, depth, samples)).unwrap().pixels(), expected);
        }
    }

    #[test]
    fn a_file_that_is_too_large_cut_short_or_something_else_is_refused_with_the_cause() {
        let wide = |width| file(width, ColorType::Grayscale, BitDepth::Eight, &vec![0; width as _]);
        assert!(decode(&wide(2048)).is_ok());
        assert_eq!(decode(&wide(2049)), Err(Error::Size(2049, 1)));
        assert_eq!(encode(&ColorImage::new([0, 3], Vec::new())), Err(Error::Size(0, 3)));
        assert_eq!(decode(b"GIF89a"), Err(Error::NotPng));
        let bytes = encode(&sample()).unwrap();
        let error = decode(&bytes[..bytes.len() / 2]).unwrap_err();
        assert_eq!(error.to_string(), "the PNG file is damaged: it is cut short");
        let mut random = Random::new(4);
        let outcomes = (0..500).map(|_| decode(&conformance::damage(&bytes, &mut random)));
        assert!(outcomes.filter(Result::is_err).count() > 400);
    }
}
