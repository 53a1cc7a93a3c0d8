//! The checks that every game's rules must pass. Each one panics with what it found.

use serde_json::Value;

use crate::content::is_picture;
use crate::{AnyEngine, BotRun, Outcome, Random, ReplayError};

fn scenarios(engine: &dyn AnyEngine) -> Vec<String> {
    let names = engine.scenarios(&engine.content()).expect("valid content");
    assert!(!names.is_empty(), "{} has no scenario", engine.game());
    names
}

fn play(engine: &dyn AnyEngine, scenario: &str, policy: &str, seed: u64) -> BotRun {
    engine.run_bot(&engine.content(), scenario, policy, seed).expect("a listed scenario and policy")
}

/// The seed on which `best` must win: 1, or in a game of luck the first on which it does.
pub fn winning_seed(engine: &dyn AnyEngine, scenario: &str) -> u64 {
    let wins =
        |seed: &u64| play(engine, scenario, "best", *seed).summary.outcome == Some(Outcome::Won);
    (1..=20).find(|seed| !engine.is_luck() || wins(seed)).expect("one win in twenty games")
}

/// `best` wins every scenario, `idle` wins none, and all replay to the same end.
pub fn bots_finish_and_replay(engine: &dyn AnyEngine) {
    for scenario in scenarios(engine) {
        let seed = winning_seed(engine, &scenario);
        for (policy, wins) in [("best", true), ("idle", false)] {
            let run = play(engine, &scenario, policy, seed);
            let won = run.summary.outcome == Some(Outcome::Won);
            assert_eq!(won, wins, "{policy}: {:?}", run.summary);
            assert_eq!(run.summary.scenario, scenario);
            assert_eq!(run.recording, play(engine, &scenario, policy, seed).recording);
            let replayed = engine.verify(run.recording.as_bytes());
            assert_eq!(replayed.expect("a sound recording"), run.summary);
        }
    }
}

/// Random inputs break nothing, refusals change nothing, and the games replay, finished or not.
pub fn random_inputs_replay(engine: &dyn AnyEngine) {
    let player = engine.random_player(&engine.content()).expect("sound content");
    for scenario in scenarios(engine) {
        for (seed, inputs) in [(1, 3), (2, 100), (3, 2000), (u64::MAX, 2000)] {
            let run = player.play(&scenario, seed, inputs).expect("a listed scenario");
            let replayed = engine.verify(run.recording.as_bytes());
            assert_eq!(replayed.expect("a sound recording"), run.summary);
        }
    }
}

/// `bytes` with one stretch cut off, dropped, doubled or overwritten.
pub fn damage(bytes: &[u8], random: &mut Random) -> Vec<u8> {
    let at = random.below(bytes.len() as u32) as usize;
    let end = (at + 1 + random.below(12) as usize).min(bytes.len());
    let (head, cut, tail) = (&bytes[..at], &bytes[at..end], &bytes[end..]);
    match random.below(5) {
        0 => head.to_vec(),
        1 => [head, tail].concat(),
        2 => [head, cut, cut, tail].concat(),
        3 => [head, &[random.below(256) as u8], &bytes[at + 1..]].concat(),
        _ => {
            let odd = ["-", "0", "2147483647", "99999999999999999999", "[", ": "];
            [head, random.pick(&odd).as_bytes(), &bytes[at..]].concat()
        }
    }
}

/// A damaged recording is refused, or still gives the result that was played.
pub fn damaged_recordings_are_refused(engine: &dyn AnyEngine) {
    let scenario = &scenarios(engine)[0];
    let run = play(engine, scenario, "best", winning_seed(engine, scenario));
    let mut random = Random::new(5);
    let mut refused = 0;
    for _ in 0..150 {
        match engine.verify(&damage(run.recording.as_bytes(), &mut random)) {
            Ok(summary) => assert_eq!(summary, run.summary),
            Err(_) => refused += 1,
        }
    }
    assert!(refused > 50, "only {refused} damaged files were refused");

    let edited = |edit: &dyn Fn(&mut Value)| {
        let mut value: Value = serde_json::from_str(&run.recording).expect("JSON");
        edit(&mut value);
        engine.verify(value.to_string().as_bytes())
    };
    let newer = edited(&|value| value["version"] = 99.into());
    assert!(matches!(newer, Err(ReplayError::Newer)), "{newer:?}");
    let lost = edited(&|value| value["result"]["outcome"] = "lost".into());
    assert!(matches!(lost, Err(ReplayError::Mismatch { .. })), "{lost:?}");
    let bad = edited(&|value| value["checkpoints"] = serde_json::json!([[1, "0"], [2, "0"]]));
    let named = matches!(bad, Err(ReplayError::Mismatch { tick: 1, .. }));
    assert!(named, "the first bad checkpoint is not named: {bad:?}");
}

/// Damaged content is refused with its file's name, or plays without breaking anything.
pub fn damaged_content_is_refused(engine: &dyn AnyEngine) {
    let content = engine.content();
    let mut random = Random::new(6);
    let mut refused = 0;
    // Each trial loads everything, so a game with many files gets fewer for each.
    let trials = if content.iter().count() > 32 { 6 } else { 60 };
    for (path, text) in content.iter().filter(|(path, _)| !is_picture(path)) {
        for _ in 0..trials {
            let mut files = content.clone();
            let damaged = damage(text.as_bytes(), &mut random);
            files.insert(path, &String::from_utf8_lossy(&damaged));
            match engine.scenarios(&files) {
                Ok(names) => {
                    let name = random.pick(&names);
                    engine
                        .random_player(&files)
                        .expect("it loaded")
                        .play(name, 1, 20)
                        .expect("it starts");
                }
                Err(error) => {
                    assert!(files.get(&error.file).is_some(), "{error}");
                    assert!(error.line.is_some(), "no line in: {error}");
                    refused += 1;
                }
            }
        }
    }
    assert!(refused > 0, "no damaged content was refused");
}
