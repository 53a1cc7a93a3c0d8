//! A run is the same whether it is watched, hurried, paused or cloned.

use memoforge_machine::{Halt, Limits, Machine, Settings};
use quintette_sim::Random;

use crate::generator;
use crate::support::{seeds, snippets, sources, start};

fn outcome(machine: &Machine) -> impl PartialEq + std::fmt::Debug {
    let counts = (machine.steps(), machine.effort(), machine.heap_bytes());
    (machine.end().cloned(), counts, machine.unfreed(), machine.stdout().to_vec())
}

/// Runs `fresh` machines in each way, looking at memory as the game does, and compares the ends.
pub fn assert_consistent(
    fresh: &dyn Fn(Settings) -> Machine,
    limits: Limits,
    seed: u64,
    label: &str,
) {
    let mut random = Random::new(seed);
    let mut hurried = fresh(Settings::new(limits));
    hurried.finish();
    for watched in [false, true] {
        let mut machine = fresh(Settings { watched, ..Settings::new(limits) });
        let (mut clone, mut halts) = (machine.clone(), 0);
        loop {
            let halt = machine.advance(random.below(40).into());
            assert_eq!(machine.beat().is_some(), halt == Halt::Beat, "{label}");
            halts += 1;
            // Looks grow rarer, so that a long run costs little more than a short one.
            if halt == Halt::Ended || random.one_in(1 + halts / 8) {
                let (picture, census) = (machine.picture(8), machine.census(8));
                let placed = |id| census.iter().any(|it| it.id == id);
                assert!(picture.shelves.iter().all(|it| placed(it.id)), "{label}");
            }
            if halt == Halt::Ended {
                break;
            } else if random.one_in(halts) {
                clone = machine.clone();
            }
        }
        clone.finish();
        assert_eq!(outcome(&machine), outcome(&hurried), "watched: {watched}, {label}");
        assert_eq!(outcome(&clone), outcome(&hurried), "watched: {watched}, cloned, {label}");
        assert_eq!(clone.picture(8), machine.picture(8), "{label}");
        assert_eq!(clone.peak_lockers(), machine.peak_lockers(), "{label}");
    }
}

#[test]
fn written_programs_end_alike_however_they_are_run() {
    let limits = Limits { steps: 150_000, depth: 2000, ..Limits::BATCH };
    let faulty = ["sanitized", "valgrind", "unseen", "leaks"].into_iter().flat_map(snippets);
    let all =
        sources("programs").into_iter().chain(faulty.map(|it| (it.source.clone(), it.source)));
    for (seed, (label, source)) in (0..).zip(all) {
        assert_consistent(&|settings| start(&source, settings), limits, seed, &label);
    }
}

#[test]
fn random_programs_end_alike_however_they_are_run() {
    for seed in seeds(20) {
        // Half of them meet the step limit, each at another kind of operation.
        let limits = Limits {
            steps: if seed % 2 == 0 { 100_000 } else { 300 + seed % 2000 },
            ..Limits::BATCH
        };
        let source = generator::program(seed);
        assert_consistent(&|it| start(&source, it), limits, seed, &format!("seed {seed}"));
    }
}
