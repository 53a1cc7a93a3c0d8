//! Random play. The long runs are left to `cargo xtask soak`.

use std::collections::BTreeSet;

use egui::{Event, Key, PointerButton, TouchPhase, pos2};
use quintette::QUINTETTE;
use quintette_shell::input::{PadButton, PadEvent};
use quintette_sim::Random;

use crate::player::{Player, Setting};

/// Returns the menus that were met.
fn monkey(player: &mut Player, random: &mut Random, events: u32) -> BTreeSet<String> {
    use Key::*;
    let keys = [
        ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Tab, Enter, Enter, Space, Escape, P, W,
        Backspace, F11, Q, R, F, E, N, Num1,
    ];
    let buttons =
        [PadButton::South, PadButton::East, PadButton::Start, PadButton::Down, PadButton::Right];
    let mut menus = BTreeSet::new();
    player.rate = 20.0;
    for _ in 0..events {
        let (at, down) =
            (pos2(random.range(-20.0, 860.0), random.range(-20.0, 410.0)), random.one_in(2));
        match random.below(40) {
            0..=17 => player.key(*random.pick(&keys), down),
            18..=23 => player.pad(PadEvent::Button(*random.pick(&buttons), down)),
            24..=29 => player.click(at),
            30..=32 => player.mouse(
                at,
                *random.pick(&[PointerButton::Primary, PointerButton::Secondary]),
                down,
            ),
            33..=38 => player.finger(
                random.below(3).into(),
                *random.pick(&[TouchPhase::Start, TouchPhase::Move, TouchPhase::End]),
                at,
            ),
            _ => player.window.events.push(Event::WindowFocused(down)),
        }
        player.frames(1);
        player.window.closing = false;
        menus.insert(player.menu().to_string());
    }
    menus
}

/// Goes back to the launcher by whatever way out each screen offers.
#[track_caller]
fn leave(player: &mut Player) {
    player.window.events.push(Event::WindowFocused(false));
    for _ in 0..60 {
        player.frames(20);
        let status = player.status();
        if status["menu"] == "launcher" {
            return;
        }
        let ways = ["games", "replay-close", "confirm", "leave", "title", "next"];
        match ways.into_iter().find(|it| status["widgets"][it].is_array()) {
            Some(name) => player.choose(name),
            None => player.tap(Key::Escape),
        }
    }
    panic!("a dead end: {:#}", player.status());
}

/// Runs `work` for each hundredth of a soak, and compares the memory that the halves need.
fn steadily(name: &str, mut work: impl FnMut(u64)) {
    let resident = || {
        let status = std::fs::read_to_string("/proc/self/status").unwrap();
        let line = status.lines().find_map(|it| it.strip_prefix("VmRSS:")).unwrap();
        line.split_whitespace().next().unwrap().parse::<u32>().unwrap() / 1024
    };
    let mut peaks = [0, 0];
    for round in 0..100 {
        work(round);
        peaks[round as usize / 50] = resident().max(peaks[round as usize / 50]);
    }
    println!("{name}: {} MB, then {} MB", peaks[0], peaks[1]);
    assert!(peaks[1] <= peaks[0] + 48, "{name} grows");
}

#[test]
fn random_presses_clicks_and_touches_break_nothing_and_lead_to_no_dead_end() {
    let mut player = Setting::launcher().start();
    let menus = monkey(&mut player, &mut Random::new(11), 4000);
    assert!(menus.len() >= 7, "only {menus:?} were reached");
    leave(&mut player);
}

#[test]
#[ignore = "a soak"]
fn a_million_random_inputs_in_each_game() {
    for engine in QUINTETTE.games.iter().map(|it| it.engine) {
        let (content, mut sent, mut seed) = (engine.content(), 0, 0);
        let scenarios = engine.scenarios(&content).unwrap();
        let player = engine.random_player(&content).unwrap();
        steadily(engine.game(), |round| {
            while sent < (round + 1) * 10_000 {
                seed += 1;
                let scenario = &scenarios[seed as usize % scenarios.len()];
                let run = player.play(scenario, seed, 10_000).unwrap();
                sent += u64::from(run.inputs);
                if seed % 20 == 0 {
                    assert_eq!(engine.verify(run.recording.as_bytes()).unwrap(), run.summary);
                }
            }
        });
    }
}

#[test]
#[ignore = "a soak"]
fn ten_thousand_random_interface_events_in_each_game() {
    for game in QUINTETTE.games {
        let (mut player, mut random) = (Setting::game(game).start(), Random::new(12));
        let mut menus = BTreeSet::new();
        steadily(game.front.id, |round| {
            // Only what happens inside the game counts.
            let mut left = 100;
            while left > 0 {
                if player.status()["place"] == game.front.id {
                    menus.extend(monkey(&mut player, &mut random, 1));
                    left -= 1;
                } else {
                    leave(&mut player);
                    player.choose(game.front.id);
                }
            }
            if round % 10 == 9 {
                leave(&mut player);
            }
        });
        println!("{}: {} menus", game.front.id, menus.len());
    }
}
