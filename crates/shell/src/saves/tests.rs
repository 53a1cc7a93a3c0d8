use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::*;
use crate::Settings;

/// Version 1 held a single `star`.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
struct Stars {
    stars: Vec<u8>,
}

impl Stored for Stars {
    const NAME: &'static str = "stars";
    const VERSION: u32 = 2;

    fn migrate(_: u32, data: Value) -> Result<Value, String> {
        Ok(json!({ "stars": [data["star"]] }))
    }

    fn check(&self) -> Result<(), String> {
        if self.stars.contains(&0) { Err("no stars".to_owned()) } else { Ok(()) }
    }

    fn absorb(&mut self, stored: Self) {
        let rare = Vec::from_iter(
            stored.stars.into_iter().filter(|it| *it > 99 && !self.stars.contains(it)),
        );
        self.stars.extend(rare);
    }
}

const FORMATS: &[Format] = &[Format::of::<Settings>(), Format::of::<Stars>()];
const FILE: &str = "saves/stars.json";
const NEWER: &[u8] = br#"{"format": "stars", "version": 3, "shape": "unknown"}"#;

fn open(memory: &Memory) -> Saves {
    Saves::new(Box::new(memory.clone()))
}

fn earn(saves: &mut Saves, star: u8) {
    saves.update(|save: &mut Stars| save.stars.push(star));
}

fn stars(saves: &mut Saves) -> Vec<u8> {
    saves.load::<Stars>().stars
}

#[test]
fn two_open_copies_do_not_erase_each_others_progress() {
    let memory = Memory::default();
    let (mut one, mut other) = (open(&memory), open(&memory));
    assert_eq!((stars(&mut one), stars(&mut other)), (vec![], vec![]));
    earn(&mut one, 1);
    earn(&mut other, 2);
    earn(&mut one, 3);
    assert_eq!(stars(&mut open(&memory)), [1, 2, 3]);
}

#[test]
fn a_write_that_comes_late_keeps_what_must_not_be_lost() {
    let memory = Memory::default();
    let (mut one, mut other) = (open(&memory), open(&memory));
    memory.set_full(true);
    earn(&mut one, 1);
    memory.set_full(false);
    earn(&mut other, 100);
    one.flush();
    assert_eq!(stars(&mut other), [1, 100]);
}

#[test]
fn a_damaged_save_falls_back_to_its_backup_with_a_notice_and_is_kept_aside() {
    let invalid = br#"{"format": "stars", "version": 2, "data": {"stars": [0]}}"#;
    for damaged in [&b"{\"format\": \"sta"[..], b"", &[0xff; 9], invalid, &[b'['; 9000]] {
        let memory = Memory::default();
        earn(&mut open(&memory), 1);
        earn(&mut open(&memory), 2);
        memory.put(FILE, damaged);

        let mut saves = open(&memory);
        assert_eq!(stars(&mut saves), [1]);
        assert_eq!(saves.take_troubles(), [Trouble::BackupUsed]);
        earn(&mut saves, 3);
        assert_eq!(memory.get("saves/stars.damaged-1.json").unwrap(), damaged);
        let mut later = open(&memory);
        assert_eq!((stars(&mut later), later.take_troubles()), (vec![1, 3], vec![]));
    }
}

#[test]
fn each_damaged_save_with_no_backup_is_kept_too() {
    let memory = Memory::default();
    for (number, damaged) in [(1, b"one"), (2, b"two")] {
        memory.put(FILE, damaged);
        let mut saves = open(&memory);
        assert_eq!((stars(&mut saves), saves.take_troubles()), (vec![], vec![Trouble::Lost]));
        assert_eq!(memory.get(&format!("saves/stars.damaged-{number}.json")).unwrap(), damaged);
    }
}

#[test]
fn a_save_from_a_newer_version_is_refused_and_left_untouched() {
    let memory = Memory::default();
    memory.put(FILE, NEWER);
    let mut saves = open(&memory);
    earn(&mut saves, 1);
    saves.flush();
    assert_eq!((stars(&mut saves), saves.take_troubles()), (vec![1], vec![Trouble::Newer]));
    assert_eq!(
        (memory.paths(), memory.get(FILE).unwrap()),
        (vec![FILE.to_owned()], NEWER.to_vec())
    );
}

#[test]
fn an_older_save_is_migrated() {
    let memory = Memory::default();
    memory.put(FILE, br#"{"format": "stars", "version": 1, "data": {"star": 3}}"#);
    assert_eq!(stars(&mut open(&memory)), [3]);
}

#[test]
fn full_storage_gives_one_notice_and_play_goes_on_until_there_is_room() {
    let memory = Memory::default();
    let mut saves = open(&memory);
    earn(&mut saves, 1);
    memory.set_full(true);
    earn(&mut saves, 2);
    earn(&mut saves, 3);
    assert_eq!(
        (stars(&mut saves), saves.take_troubles()),
        (vec![1, 2, 3], vec![Trouble::CannotStore])
    );
    assert_eq!(stars(&mut open(&memory)), [1]);
    memory.set_full(false);
    saves.flush();
    assert_eq!(stars(&mut open(&memory)), [1, 2, 3]);
}

#[test]
fn modded_progress_is_kept_apart_and_settings_are_not() {
    let memory = Memory::default();
    let mut modded = open(&memory);
    modded.set_modded(true);
    earn(&mut modded, 1);
    modded.update(|settings: &mut Settings| settings.text_size = 120);
    assert!(stars(&mut open(&memory)).is_empty());
    assert_eq!(open(&memory).load::<Settings>().text_size, 120);
}

#[test]
fn a_name_is_text_and_never_a_path() {
    let key = Key::new(&["saves", "../../etc/Pass wd", "", "..", "c:\\é"]);
    assert_eq!(key.as_str(), "saves/_2e_2e_2f_2e_2e_2fetc_2f_50ass_20wd/_/_2e_2e/c_3a_5c_c3_a9");
}

#[test]
fn an_import_brings_everything_and_keeps_what_it_replaced() {
    let (from, to) = (Memory::default(), Memory::default());
    earn(&mut open(&from), 1);
    open(&from).update(|settings: &mut Settings| settings.music_volume = 10);
    earn(&mut open(&to), 9);

    let mut saves = open(&to);
    saves.import(FORMATS, &open(&from).export(FORMATS).unwrap()).unwrap();
    assert_eq!((stars(&mut saves), saves.load::<Settings>().music_volume), (vec![1], 10));
    saves.import(FORMATS, &to.get("before-import.json").unwrap()).unwrap();
    assert_eq!(stars(&mut saves), [9]);
}

#[test]
fn an_import_with_one_bad_part_changes_nothing() {
    let from = Memory::default();
    earn(&mut open(&from), 1);
    open(&from).update(|settings: &mut Settings| settings.music_volume = 10);
    let good: Value = serde_json::from_slice(&open(&from).export(FORMATS).unwrap()).unwrap();
    for (pointer, value, expected) in [
        (
            "/data/stars/data/stars",
            json!([0]),
            "its `stars` save cannot be used: it is damaged: no stars",
        ),
        (
            "/data/stars/version",
            json!(3),
            "its `stars` save cannot be used: it was made by a newer",
        ),
        ("/data", json!({ "moon": {} }), "it holds a `moon` save"),
        ("/version", json!(2), "it was made by a newer"),
        ("/format", json!("stars"), "it is damaged: its `format` is not"),
    ] {
        let (to, mut bad) = (Memory::default(), good.clone());
        *bad.pointer_mut(pointer).unwrap() = value;
        let error = open(&to).import(FORMATS, bad.to_string().as_bytes()).unwrap_err();
        assert!(error.to_string().starts_with(expected), "{error}");
        assert!(to.paths().is_empty());
    }
    let to = Memory::default();
    to.put(FILE, NEWER);
    let error = open(&to).import(FORMATS, good.to_string().as_bytes());
    assert_eq!(error, Err(ImportError::InTheWay("stars", SaveError::Newer)));
    assert_eq!(to.paths(), [FILE]);
}

#[test]
fn the_oldest_recordings_make_room_and_a_run_stays_one_file() {
    let memory = Memory::default();
    memory.put("replays/game/mine.json", b"{}");
    let (saves, bytes) = (open(&memory), vec![b' '; 100 << 10]);
    for _ in 0..4 {
        let mut place = None;
        saves.shelve("game", "a/b", &bytes, &mut place).unwrap();
        saves.shelve("game", "a/b", &bytes, &mut place).unwrap();
    }
    let names = ["000003-a_2fb.json", "000004-a_2fb.json", "mine.json"];
    assert_eq!(memory.paths(), names.map(|name| format!("replays/game/{name}")));
}

#[test]
fn a_slot_shows_what_it_holds_and_looking_changes_nothing() {
    let (memory, file) = (Memory::default(), "saves/second.json");
    let (mut saves, with) = (open(&memory), |star| Stars { stars: vec![star] });
    assert_eq!(saves.inspect::<Stars>("second"), Found::Nothing);
    assert!(saves.put("second", &with(1)) && saves.put("second", &with(2)));
    assert_eq!(saves.inspect("second"), Found::Sound(with(2)));
    memory.put(file, b"{");
    assert_eq!(saves.inspect("second"), Found::Backup(with(1)));
    memory.put("saves/second.backup.json", b"");
    assert!(matches!(saves.inspect::<Stars>("second"), Found::Unusable(SaveError::Damaged(_))));
    assert_eq!((memory.get(file), saves.take_troubles()), (Some(b"{".to_vec()), vec![]));
    memory.put(file, NEWER);
    assert_eq!(saves.inspect::<Stars>("second"), Found::Unusable(SaveError::Newer));
    assert!(!saves.put("second", &with(3)) && memory.get(file).as_deref() == Some(NEWER));
}

#[test]
fn a_slot_takes_nothing_that_it_could_not_give_back() {
    let (mut saves, sound) = (open(&Memory::default()), Stars { stars: vec![1] });
    assert!(saves.put("second", &sound) && !saves.put("second", &Stars { stars: vec![0] }));
    assert_eq!(saves.take_troubles(), [Trouble::CannotStore]);
    assert_eq!(saves.inspect("second"), Found::Sound(sound));
}
