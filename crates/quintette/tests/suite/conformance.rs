//! What holds for every game. The browser tests add that wasm gives the same hashes.

use quintette::QUINTETTE;
use quintette_shell::art::png;
use quintette_shell::saves::{Memory, SaveError, Saves};
use quintette_sim::{
    AnyEngine, BotRun, ContentError, Files, Header, Outcome, Random, ReplayError, RunError,
    Summary, conformance,
};
use serde_json::Value;

use crate::nim;
use crate::sources::{names_in, read};

const FIXTURES: &str = "crates/quintette/tests/fixtures";

fn engines() -> impl Iterator<Item = &'static dyn AnyEngine> {
    QUINTETTE.games.iter().copied().chain([&nim::GAME]).map(|game| game.engine)
}

pub fn fixture(name: &str) -> Vec<u8> {
    read(&format!("{FIXTURES}/{name}")).into_bytes()
}

fn json(bytes: &[u8]) -> Value {
    serde_json::from_slice(bytes).unwrap()
}

/// A game with at most nine of its scenarios, evenly spread, for checks that play each many times.
struct Sampled(&'static dyn AnyEngine);

impl AnyEngine for Sampled {
    fn game(&self) -> &'static str {
        self.0.game()
    }

    fn is_luck(&self) -> bool {
        self.0.is_luck()
    }

    fn content(&self) -> Files {
        self.0.content()
    }

    fn scenarios(&self, content: &Files) -> Result<Vec<String>, ContentError> {
        let all = self.0.scenarios(content)?;
        Ok(all.iter().step_by(all.len().div_ceil(9)).cloned().collect())
    }

    fn run_bot(
        &self,
        files: &Files,
        name: &str,
        policy: &str,
        seed: u64,
    ) -> Result<BotRun, RunError> {
        self.0.run_bot(files, name, policy, seed)
    }

    fn random_player(
        &self,
        files: &Files,
    ) -> Result<Box<dyn quintette_sim::RandomPlayer>, ContentError> {
        self.0.random_player(files)
    }

    fn verify(&self, recording: &[u8]) -> Result<Summary, ReplayError> {
        self.0.verify(recording)
    }
}

#[test]
fn best_wins_every_scenario_and_idle_none() {
    for (engine, content) in engines().map(|engine| (engine, engine.content())) {
        for scenario in engine.scenarios(&content).unwrap() {
            let seed = conformance::winning_seed(engine, &scenario);
            for (policy, wins) in [("best", true), ("idle", false)] {
                let result = engine.run_bot(&content, &scenario, policy, seed).unwrap().summary;
                assert_eq!(result.outcome == Some(Outcome::Won), wins, "{policy}: {result:?}");
            }
        }
    }
}

#[test]
fn bots_finish_and_their_games_replay() {
    engines().for_each(|engine| conformance::bots_finish_and_replay(&Sampled(engine)));
}

#[test]
fn random_inputs_break_nothing_and_replay() {
    engines().for_each(|engine| conformance::random_inputs_replay(&Sampled(engine)));
}

#[test]
fn damaged_recordings_are_refused() {
    engines().for_each(conformance::damaged_recordings_are_refused);
}

#[test]
fn damaged_content_is_refused() {
    engines().for_each(conformance::damaged_content_is_refused);
}

#[test]
fn a_games_exported_pictures_pass_its_own_check() {
    for (game, art) in QUINTETTE.games.iter().filter_map(|it| Some((it, it.art?))) {
        let mut content = game.engine.content();
        assert_eq!((art.check)(&content), Ok(()));
        for (name, image) in (art.export)(&content) {
            content.insert_bytes(&format!("sprites/{name}.png"), &png::encode(&image).unwrap());
        }
        assert_eq!((art.check)(&content), Ok(()));
        game.engine.scenarios(&content).unwrap();
    }
}

#[test]
fn every_version_of_every_save_opens_and_the_current_one_comes_back_whole() {
    for format in QUINTETTE.formats() {
        for version in 1..=format.version {
            let stored = fixture(&format!("{}-v{version}.json", format.kind));
            let rewritten = json(&(format.rewrite)(&stored).unwrap());
            assert_eq!(rewritten["version"], format.version);
            assert!(
                version < format.version || rewritten == json(&stored),
                "{}: {rewritten:#}",
                format.name
            );
        }
    }
}

#[test]
fn damaged_saves_are_refused_or_come_back_as_sound_ones() {
    let (mut random, mut formats) = (Random::new(8), QUINTETTE.formats());
    formats.dedup_by_key(|format| format.kind);
    for format in formats {
        let stored = fixture(&format!("{}-v{}.json", format.kind, format.version));
        let outcomes = Vec::from_iter(
            (0..500).map(|_| (format.rewrite)(&conformance::damage(&stored, &mut random))),
        );
        assert!(
            outcomes.iter().filter(|it| matches!(it, Err(SaveError::Damaged(_)))).count() > 250
        );
        for sound in outcomes.into_iter().flatten() {
            assert_eq!((format.rewrite)(&sound), Ok(sound));
        }
    }
}

#[test]
fn a_stored_export_is_imported_and_exported_again_whole() {
    let (mut saves, stored) =
        (Saves::new(Box::new(Memory::default())), fixture("quintette-saves-v1.json"));
    saves.import(&QUINTETTE.formats(), &stored).unwrap();
    assert_eq!(json(&saves.export(&QUINTETTE.formats()).unwrap()), json(&stored));
}

#[test]
fn every_games_stored_recordings_still_play_or_blame_a_corrected_rule() {
    for game in QUINTETTE.games {
        let names = Vec::from_iter(
            names_in(FIXTURES)
                .into_iter()
                .filter(|it| it.starts_with(&format!("replay-{}-", game.front.id))),
        );
        assert!(!names.is_empty(), "{} has no stored recording", game.front.id);
        for stored in names.iter().map(|name| fixture(name)) {
            let result = match game.engine.verify(&stored) {
                Ok(result) => result,
                Err(ReplayError::OlderRules { result, .. }) => *result,
                Err(error) => panic!("{error}; if a rule has changed, raise `REVISION`"),
            };
            assert_eq!(result.hash, Header::read(&stored).unwrap().result.hash);
        }
    }
}
