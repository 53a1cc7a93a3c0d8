//! CPU time per frame: the shell's update and egui's tessellation, without the GPU.

use std::time::Instant;

use quintette::QUINTETTE;
use quintette_shell::Options;
use quintette_shell::headless::{Headless, Rig};

pub const REPEATS: usize = 3;

pub fn window(options: &Options) -> Headless {
    Headless::new(&QUINTETTE, options.clone(), Rig::default(), egui::vec2(1920.0, 1080.0))
}

/// The milliseconds of each of the next `frames`, at 60 frames a second.
pub fn times(window: &mut Headless, frames: u32) -> Vec<f64> {
    let timed = (0..frames).map(|_| {
        let start = Instant::now();
        let mut output = window.frame(1.0 / 60.0).expect("the window is not hidden");
        let meshes =
            window.ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point);
        std::hint::black_box(meshes);
        output.textures_delta.clear();
        start.elapsed().as_secs_f64() * 1e3
    });
    timed.collect()
}

/// Each frame's least time over `runs`, which takes out what other processes cost it.
pub fn least(runs: &[Vec<f64>]) -> Vec<f64> {
    let least = |frame: usize| runs.iter().map(|run| run[frame]).fold(f64::MAX, f64::min);
    (0..runs[0].len()).map(least).collect()
}

pub fn percentile(times: &[f64], share: f64) -> f64 {
    let mut sorted = times.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[((sorted.len() - 1) as f64 * share).ceil() as usize]
}
