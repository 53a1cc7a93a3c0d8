//! CPU time per frame of the launcher, and of a few scenarios of each game, watched from a
//! recording of `best`.

mod timing;

use std::process::ExitCode;

use quintette::QUINTETTE;
use quintette_shell::{Destination, Options, Start};

use timing::{REPEATS, least, percentile, times, window};

const BUDGET_MS: f64 = 1.0;
/// Its screen holds a program, a palette and two pictures of memory, all of them text.
const MEMOFORGE_BUDGET_MS: f64 = 2.0;
const MOST_SCENARIOS: usize = 3;

/// A few of `scenarios`, evenly spread, the last included.
fn watched(scenarios: &[String]) -> impl Iterator<Item = &String> {
    let count = scenarios.len().min(MOST_SCENARIOS);
    (1..=count).map(move |nth| &scenarios[nth * scenarios.len() / count - 1])
}

fn main() -> ExitCode {
    let mut cases = vec![("launcher".to_owned(), Options::default(), 1200)];
    // Vigilant's frames need a GPU, and have a benchmark of their own.
    for game in QUINTETTE.games.iter().filter(|game| game.front.id != "vigilant") {
        let content = game.engine.content();
        for scenario in watched(&game.engine.scenarios(&content).expect("valid content")) {
            let run =
                game.engine.run_bot(&content, scenario, "best", 1).expect("a listed scenario");
            let start = Start::Replay(run.recording.into_bytes());
            let options =
                Options { destination: Destination::Game(game), start, ..Options::default() };
            // Three seconds of the result screen are included.
            cases.push((format!("{} {scenario}", game.front.id), options, run.summary.ticks + 180));
        }
    }
    println!("CPU time per frame at 1920x1080, in ms");
    println!(
        "{:<28}{:>8}{:>8}{:>8}{:>14}{:>9}",
        "", "median", "p99", "budget", "p99, one run", "opening"
    );
    let mut within = true;
    for (name, options, frames) in cases {
        // The first frame opens the screen.
        let runs = Vec::from_iter((0..REPEATS).map(|_| times(&mut window(&options), 1 + frames)));
        let least = least(&runs);
        let (median, p99, single) = (
            percentile(&least[1..], 0.5),
            percentile(&least[1..], 0.99),
            percentile(&runs[0][1..], 0.99),
        );
        let budget = if name.starts_with("memoforge") { MEMOFORGE_BUDGET_MS } else { BUDGET_MS };
        let verdict = if p99 <= budget { "" } else { "  OVER" };
        println!(
            "{name:<28}{median:>8.2}{p99:>8.2}{budget:>8.2}{single:>14.2}{:>9.0}{verdict}",
            least[0]
        );
        within &= p99 <= budget;
    }
    if within { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
