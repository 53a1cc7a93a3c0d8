//! CPU time per frame: the shell's update and egui's tessellation, without the GPU.
//!
//! Each game's scenarios are watched from a recording of `best`, at 60 frames a second. A run is
//! repeated and each frame keeps its least time, which takes out what other processes cost it.

use std::process::ExitCode;
use std::time::Instant;

use quintette::QUINTETTE;
use quintette_shell::headless::{Headless, Rig};
use quintette_shell::{Destination, Options, Start};

const BUDGET_MS: f64 = 1.0;
const REPEATS: usize = 3;

/// The milliseconds of the frame that opens the screen, then of each of `frames` more.
fn times(options: &Options, frames: u32) -> Vec<f64> {
    let mut window =
        Headless::new(&QUINTETTE, options.clone(), Rig::default(), egui::vec2(1920.0, 1080.0));
    let timed = (0..=frames).map(|_| {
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

fn percentile(times: &[f64], share: f64) -> f64 {
    let mut sorted = times.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[((sorted.len() - 1) as f64 * share).ceil() as usize]
}

fn main() -> ExitCode {
    let mut cases = vec![("launcher".to_owned(), Options::default(), 1200)];
    for game in QUINTETTE.games {
        let content = game.engine.content();
        for scenario in game.engine.scenarios(&content).expect("valid content") {
            let run =
                game.engine.run_bot(&content, &scenario, "best", 1).expect("a listed scenario");
            let start = Start::Replay(run.recording.into_bytes());
            let options =
                Options { destination: Destination::Game(game), start, ..Options::default() };
            // Three seconds of the result screen are included.
            cases.push((format!("{} {scenario}", game.front.id), options, run.summary.ticks + 180));
        }
    }
    println!("CPU time per frame at 1920x1080, in ms");
    println!(
        "{:<18}{:>8}{:>8}{:>8}{:>14}{:>9}",
        "", "median", "p99", "budget", "p99, one run", "opening"
    );
    let mut within = true;
    for (name, options, frames) in cases {
        let runs = Vec::from_iter((0..REPEATS).map(|_| times(&options, frames)));
        let least = Vec::from_iter(
            (0..runs[0].len())
                .map(|frame| runs.iter().map(|run| run[frame]).fold(f64::MAX, f64::min)),
        );
        let (median, p99, single) = (
            percentile(&least[1..], 0.5),
            percentile(&least[1..], 0.99),
            percentile(&runs[0][1..], 0.99),
        );
        let verdict = if p99 <= BUDGET_MS { "" } else { "  OVER" };
        println!(
            "{name:<18}{median:>8.2}{p99:>8.2}{BUDGET_MS:>8.2}{single:>14.2}{:>9.0}{verdict}",
            least[0]
        );
        within &= p99 <= BUDGET_MS;
    }
    if within { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
