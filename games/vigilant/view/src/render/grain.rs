//! The one texture: a cube of noise that repeats in every direction. Rust, rock, sand and ripples
//! are all read from it at different scales, so no model needs texture coordinates.

use vigilant_rules::site::hash;

pub const SIDE: usize = 64;

/// One octave with `cells` across, spread over the whole cube one axis at a time.
fn octave(cells: usize) -> Vec<f32> {
    let lattice = (0..cells.pow(3)).map(|index| hash(index as i32, 0, cells as u32));
    let blends = Vec::from_iter((0..SIDE).map(|at| {
        let part = (at * cells % SIDE) as f32 / SIDE as f32;
        (at * cells / SIDE, part * part * (3.0 - 2.0 * part))
    }));
    (0..3).fold(lattice.collect(), |values: Vec<f32>, _| {
        // The stretched axis comes out slowest, which brings the next one round to be fastest.
        let mut stretched = Vec::with_capacity(values.len() / cells * SIDE);
        for &(cell, blend) in &blends {
            let next = (cell + 1) % cells;
            let lines = values.chunks_exact(cells);
            stretched.extend(lines.map(|line| line[cell] + (line[next] - line[cell]) * blend));
        }
        stretched
    })
}

/// Its slope along each axis in red, green and blue, and its value in alpha.
pub fn texels() -> Vec<[u8; 4]> {
    let mut field = vec![0.0; SIDE.pow(3)];
    for (cells, weight) in [(4, 0.5), (8, 0.36), (16, 0.24), (32, 0.15)] {
        field.iter_mut().zip(octave(cells)).for_each(|(sum, value)| *sum += value * weight);
    }
    let byte = |value: f32| (127.5 + 127.5 * value) as u8;
    let texel = |index: usize| {
        let slope = |stride: usize| {
            let (axis, rest) = ((SIDE - 1) * stride, index & !((SIDE - 1) * stride));
            let at = |step: usize| field[rest | ((index + step * stride) & axis)];
            byte(2.6 * (at(1) - at(SIDE - 1)))
        };
        [slope(1), slope(SIDE), slope(SIDE * SIDE), byte(1.15 * field[index])]
    };
    (0..field.len()).map(texel).collect()
}
