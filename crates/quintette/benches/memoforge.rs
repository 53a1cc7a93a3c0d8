//! MemoForge's machine beside gcc plus Valgrind, and the time that rewinding takes.

use std::path::Path;
use std::process::{Command, ExitCode};
use std::time::Instant;

use memoforge_rules::{Adventure, Input, Place, Setup, Workshop};
use quintette_sim::{Files, Loaded, Random, Rules, Session};

const LONG: &str = include_str!("list_and_sort.c");
const REWOUND: &str = "#include <stdlib.h>
int main(void) {
    int *rows[60];
    for (int i = 0; i < 60; i++) rows[i] = calloc(500, sizeof(int));
    for (int i = 0; i < 25000; i++) rows[i % 60][i % 500] += i;
}";
const FRAME_MS: f64 = 1000.0 / 60.0;

/// The least seconds that `commands` take one after the other, and what the last one prints.
fn timed(folder: &Path, commands: &[&[&str]]) -> (f64, Vec<u8>) {
    let attempt = |_| {
        let (start, mut printed) = (Instant::now(), Vec::new());
        for words in commands {
            let output = Command::new(words[0])
                .args(&words[1..])
                .current_dir(folder)
                .output()
                .expect(words[0]);
            assert!(
                output.status.success(),
                "{words:?}: {}",
                String::from_utf8_lossy(&output.stderr)
            );
            printed = output.stdout;
        }
        (start.elapsed().as_secs_f64(), printed)
    };
    (0..3).map(attempt).min_by(|a, b| a.0.total_cmp(&b.0)).expect("three attempts")
}

/// The seconds of `quintette c`, and those of gcc and Valgrind.
fn race(source: &str) -> (f64, f64) {
    let folder = tempfile::tempdir().expect("a folder");
    std::fs::write(folder.path().join("a.c"), source).expect("a file");
    let (own, printed) = timed(folder.path(), &[&[env!("CARGO_BIN_EXE_quintette"), "c", "a.c"]]);
    let real: [&[&str]; 2] = [
        &["gcc", "-g", "a.c"],
        &["valgrind", "-q", "--leak-check=full", "--error-exitcode=1", "./a.out"],
    ];
    let (real, wanted) = timed(folder.path(), &real);
    assert_eq!(printed, wanted);
    (own, real)
}

/// The steps of the run, and the milliseconds of the slowest step back, its two pictures included.
fn rewinding(adventure: &Loaded<Adventure>) -> (u64, f64) {
    let mut session =
        Session::<Workshop>::start(adventure, Setup { place: Place::Sandbox, bricks: None }, 0)
            .expect("the sandbox");
    session.apply(Input::RunSource(REWOUND.to_owned())).expect("a file");
    while session.is_running() {
        session.tick();
    }
    let (film, mut random) = (&session.seen().takes[0].film, Random::new(1));
    let step_back = |position: u32| {
        let start = Instant::now();
        let mut machine = film.machine_at(position);
        let before = machine.picture(32);
        memoforge_rules::Film::wind(&mut machine);
        std::hint::black_box((before, machine.picture(32), machine.beat()));
        start.elapsed().as_secs_f64() * 1e3
    };
    let positions = (0..1000).map(|_| random.below(film.length()));
    (film.last().steps(), positions.map(|it| step_back(it).min(step_back(it))).fold(0.0, f64::max))
}

fn main() -> ExitCode {
    let adventure =
        Loaded::<Adventure>::new(Files::embedded(Workshop::CONTENT)).expect("valid content");
    let room = &adventure.rooms[adventure.room("heap/split").expect("the largest room")];
    let setup =
        Setup { place: Place::Room(room.id.clone()), bricks: Some(room.solutions[0].clone()) };
    let small = race(
        &Session::<Workshop>::start(&adventure, setup, 0).expect("its reference").seen().export(),
    );
    let (long, (steps, slowest)) = (race(LONG), rewinding(&adventure));
    let over = |within: bool| if within { "" } else { "  OVER" };
    let within = [
        small.1 / small.0 >= 20.0,
        long.0 / long.1 <= 5.0,
        steps >= 100_000 && slowest <= FRAME_MS,
    ];
    println!("MemoForge's machine beside gcc plus Valgrind");
    println!(
        "room-sized     {:.1} ms against {:.0} ms: {:.0} times sooner; budget 20{}",
        small.0 * 1e3,
        small.1 * 1e3,
        small.1 / small.0,
        over(within[0])
    );
    println!(
        "list and sort  {:.2} s against {:.2} s: {:.2} times as long; budget 5{}",
        long.0,
        long.1,
        long.0 / long.1,
        over(within[1])
    );
    println!(
        "slowest step back in {steps} steps: {slowest:.2} ms; budget {FRAME_MS:.1}{}",
        over(within[2])
    );
    if within.contains(&false) { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}
