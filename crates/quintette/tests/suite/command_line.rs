//! The program itself, run as scripts run it.

use std::fs;
use std::process::Command;

use quintette::QUINTETTE;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::sources::root;

/// An empty folder to run in, with a data folder inside it.
pub struct Desk(pub TempDir);

impl Desk {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_quintette"));
        command
            .args(line.split_whitespace())
            .current_dir(self.0.path())
            .env("QUINTETTE_HOME", "home");
        command
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .env("XDG_RUNTIME_DIR", self.0.path());
        command
    }

    #[track_caller]
    pub fn run(&self, line: &str) -> String {
        let output = self.command(line).output().unwrap();
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    pub fn json(&self, line: &str) -> Value {
        let printed = self.run(line);
        assert_eq!(printed.lines().count(), 1, "{printed}");
        serde_json::from_str(&printed).unwrap()
    }

    #[track_caller]
    pub fn refuses(&self, line: &str, cause: &str) {
        let output = self.command(line).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(2) && said.contains(cause),
            "{line}: {}: {said}",
            output.status
        );
        assert!(output.stdout.is_empty(), "{line}");
    }

    fn read(&self, path: &str) -> Vec<u8> {
        fs::read(self.0.path().join(path)).unwrap()
    }

    pub fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(path), bytes).unwrap();
    }

    fn edit(&self, path: &str, change: impl Fn(String) -> String) {
        self.write(path, change(String::from_utf8(self.read(path)).unwrap()));
    }
}

#[test]
fn bots_play_each_scenario_and_replay_prints_the_same_result() {
    let desk = Desk::new();
    assert_eq!(desk.run("scenarios rescue"), "level-1\nlevel-2\nlevel-3\n");
    for (scenario, score, ticks) in
        [("level-1", 800, 4500), ("level-2", 900, 4080), ("level-3", 1000, 3720)]
    {
        let mut best = desk.json(&format!("bot rescue {scenario} --seed 5 --record run.json"));
        assert_eq!(
            [&best["game"], &best["scenario"], &best["outcome"], &best["score"]],
            [&json!("rescue"), &json!(scenario), &json!("won"), &json!(score)]
        );
        best["verified"] = true.into();
        best["built_in_content"] = true.into();
        assert_eq!(desk.json("replay run.json"), best);
        let idle = desk.json(&format!("bot rescue {scenario} --policy idle"));
        assert_eq!(
            [&idle["outcome"], &idle["ticks"], &idle["score"]],
            [&json!("lost"), &json!(ticks), &json!(0)]
        );
    }
}

#[test]
fn unknown_names_and_missing_files_exit_2_and_name_the_cause() {
    let desk = Desk::new();
    for (line, cause) in [
        (
            "play chess",
            "unknown game `chess`; choose from: rescue, bastion, memoforge, vigilant, arena",
        ),
        ("play rescue --lang xx", "unknown language `xx`"),
        ("bot rescue level-9", "unknown scenario `level-9`"),
        ("bot rescue level-1 --policy lazy", "unknown policy `lazy`; choose from: best, idle"),
        ("bot rescue level-1 --seed many", "many"),
        ("bot rescue level-1 --record nowhere/run.json", "nowhere/run.json"),
        ("shot rescue moon --out a.png", "unknown scene `moon`"),
        ("shot launcher home --out a.png --size 0x9", "a size is like"),
        ("replay absent.json", "absent.json"),
        ("replay .", "directory"),
        ("content check rescue absent", "absent"),
        ("content check rescue .", "game.yaml: the file is missing"),
        ("content sprites rescue mod", "`rescue` has no pictures that content can replace"),
        ("saves import absent.json", "absent.json"),
    ] {
        desk.refuses(line, cause);
    }
}

#[test]
fn a_recording_that_does_not_match_names_its_first_bad_checkpoint() {
    let desk = Desk::new();
    desk.run("bot rescue level-1 --record run.json");
    let mut recording: Value = serde_json::from_slice(&desk.read("run.json")).unwrap();
    recording["seed"] = "99".into();
    desk.write("run.json", recording.to_string());
    desk.refuses("replay run.json", "run.json: it no longer matches the game at tick 300");
    desk.write("run.json", vec![b' '; 17 << 20]);
    desk.refuses("replay run.json", "larger than 16 MiB");
    desk.write("run.json", "[".repeat(100_000));
    desk.refuses("replay run.json", "recursion limit");
}

#[test]
fn exported_content_can_be_edited_checked_and_played() {
    let desk = Desk::new();
    desk.run("content export rescue mod");
    desk.run("content check rescue mod");
    let built_in = desk.json("bot rescue level-1");
    desk.edit("mod/game.yaml", |text| {
        format!("\u{feff}{}", text.replace('\n', "  \r\n").trim_end())
    });
    let level = String::from_utf8(desk.read("mod/levels/streets.yaml")).unwrap();
    desk.write(
        "mod/levels/streets.yaml",
        Vec::from_iter(format!("\u{feff}{level}").encode_utf16().flat_map(u16::to_le_bytes)),
    );
    assert_eq!(desk.json("bot rescue level-1 --content mod"), built_in);

    desk.edit("mod/game.yaml", |text| text.replace("points: 100", "points: 7"));
    assert_eq!(desk.json("bot rescue level-1 --content mod --record run.json")["score"], 521);
    desk.refuses("content export rescue mod", "mod/game.yaml: it exists and differs");
    desk.edit("mod/levels/flood.yaml", |text| text.replace("seconds", "secondes"));
    for line in [
        "content check rescue mod",
        "bot rescue level-1 --content mod",
        "play rescue --content mod",
    ] {
        desk.refuses(line, "mod/levels/flood.yaml:3: unknown field `secondes`");
    }
    assert_eq!(desk.json("replay run.json")["score"], 521, "a recording holds its own content");
    desk.write("mod/levels/flood.yaml", b"scenery: flood\nname: Inond\xe9");
    desk.refuses("content check rescue mod", "flood.yaml:2: this is not UTF-8");
    desk.write("mod/levels/flood.yaml", vec![b'#'; 300 << 10]);
    desk.refuses("content check rescue mod", "larger than 256 KiB");
}

#[test]
fn exported_sprites_are_checked_with_their_content_and_a_bad_one_is_named() {
    let desk = Desk::new();
    desk.run("content export bastion mod");
    desk.run("content sprites bastion mod");
    desk.run("content check bastion mod");
    desk.write("mod/sprites/map-meadow.png", desk.read("mod/sprites/unit-grunt.png"));
    desk.refuses("content check bastion mod", "mod/sprites/map-meadow.png: ");
}

#[test]
fn saves_are_imported_into_the_data_folder_and_exported_again() {
    let desk = Desk::new();
    let stored =
        fs::read(root().join("crates/quintette/tests/fixtures/quintette-saves-v1.json")).unwrap();
    desk.write("in.json", &stored);
    desk.run("saves import in.json");
    let save = desk.read("home/saves/rescue.json");
    desk.write("bad.json", &stored[..stored.len() / 2]);
    desk.refuses("saves import bad.json", "bad.json: it is damaged");
    assert_eq!(desk.read("home/saves/rescue.json"), save);
    desk.run("saves export out.json");
    let json = |bytes: &[u8]| serde_json::from_slice::<Value>(bytes).unwrap();
    assert_eq!(json(&desk.read("out.json")), json(&stored));
}

#[test]
fn every_scene_is_drawn_with_no_display_and_differs_from_the_others() {
    let desk = Desk::new();
    let mut pictures = std::collections::BTreeSet::new();
    for game in desk.run("games").lines().chain(["launcher"]) {
        for scene in desk.run(&format!("scenes {game}")).lines() {
            desk.run(&format!("shot {game} {scene} --out a.png --size 640x300"));
            let image = image::load_from_memory(&desk.read("a.png")).unwrap().into_rgb8();
            let colours =
                std::collections::BTreeSet::from_iter(image.pixels().map(|pixel| pixel.0));
            let is_pixel_art = QUINTETTE.game(game).is_some_and(|it| it.front.theme.pixel);
            let least = if is_pixel_art { 50 } else { 300 };
            assert!(image.dimensions() == (640, 300) && colours.len() > least, "{game} {scene}");
            assert!(pictures.insert(image.into_raw()), "{game} {scene}");
        }
    }
}

#[test]
fn a_shot_is_the_same_each_time_and_follows_its_language_and_size() {
    let desk = Desk::new();
    let shot = |options: &str| {
        desk.run(&format!("shot rescue success --out a.png {options}"));
        desk.read("a.png")
    };
    assert!(
        shot("--lang fr") == shot("--lang fr_CA.UTF-8") && shot("--lang fr") != shot("--lang ja")
    );
    for (width, height) in [(1, 1), (1366, 768), (2561, 1), (333, 777)] {
        let image = image::load_from_memory(&shot(&format!("--size {width}x{height}"))).unwrap();
        assert_eq!((image.width(), image.height()), (width, height));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_says_so_in_the_players_language() {
    Desk::new().refuses("--lang fr", "fenêtre");
}
