//! Short battles whose course does not depend on the balance of the built-in content.

use bastion_rules::Realm;
use bastion_rules::content::Army;
use bastion_view::GAME;
use quintette_shell::saves::Memory;
use quintette_sim::{Content, Files};
use serde_json::{Value, json};

use crate::player::Setting;

/// Where progress on edited content is kept.
pub const MODDED_SAVE: &str = "modded/bastion.json";
pub const RICH: u32 = 50_000;

/// A straw falls to any blow. Nothing stops a runner, which costs a star.
const UNITS: &str = "\
- { id: straw, army: horde, health: 1, speed: 60, bounty: 1, lives: 1 }
- { id: runner, army: horde, health: 100000, speed: 200, bounty: 1, lives: 5, tramples: true }
";

pub fn realm() -> Realm {
    Realm::load(&GAME.engine.content()).unwrap()
}

/// The Horde attacks every map with a pair of each of `waves`, or with a single runner.
pub fn content(gold: u32, waves: &[&str]) -> Files {
    let (mut files, realm) = (GAME.engine.content(), realm());
    files.insert("units.yaml", &format!("{}{UNITS}", files.get("units.yaml").unwrap()));
    let wave =
        |unit: &&str| json!([{ "unit": unit, "count": 1 + u8::from(*unit != "runner"), "gap": 2 }]);
    let siege = json!({ "gold": gold, "waves": Value::from_iter(waves.iter().map(wave)) });
    let sieges = Value::from_iter(realm.maps.iter().map(|map| (&*map.id, siege.clone())));
    for camp in realm.camps.iter().filter(|camp| camp.enemy == Army::Horde) {
        files.insert(&format!("waves/{}.yaml", camp.id), &sieges.to_string());
    }
    files
}

pub fn setting(gold: u32, waves: &[&str]) -> Setting {
    Setting::game(&GAME).playing(content(gold, waves))
}

/// The storage of someone who has won every map with `camp`.
pub fn veteran(camp: &str) -> Memory {
    let stars = Value::from_iter((1..=6).map(|map| (format!("{camp}/{map}/normal"), 1)));
    let data = json!({ "stars": stars, "endless": {}, "met": ["straw"], "guided": true, "unfinished": [] });
    let (storage, save) =
        (Memory::default(), json!({ "format": "bastion", "version": 1, "data": data }));
    storage.put(MODDED_SAVE, save.to_string().as_bytes());
    storage
}

pub fn saved(storage: &Memory, path: &str) -> Value {
    serde_json::from_slice::<Value>(&storage.get(path).unwrap()).unwrap()["data"].take()
}
