use quintette_sim::{Files, Loaded};
use rescue_rules::City;

use crate::{edited, files, tiny};

fn refusal(files: Files) -> String {
    Loaded::<City>::new(files).err().expect("the content is refused").to_string()
}

/// A victim in the south-west corner, behind walls with a door of the given width.
fn walled_in(door: i32) -> Files {
    let north = "{kind: houses, rect: [0, 900, 100, 60]}";
    let east = format!("{{kind: danger, rect: [{}, 900, 60, 300]}}", 100 + door);
    tiny(0, "{name: Zoé, at: [50, 1000]}", &format!("{north}, {east}"))
}

#[test]
fn a_victim_must_be_reachable_at_papas_real_size() {
    assert!(Loaded::<City>::new(walled_in(30)).is_ok());
    assert_eq!(
        refusal(walled_in(29)),
        "levels/streets.yaml:5: PAPA cannot get from his start to Zoé"
    );
}

#[test]
fn the_home_must_be_reachable() {
    let files = tiny(0, "{name: A, at: [400, 900]}", "{kind: houses, rect: [120, 575, 120, 120]}");
    assert!(refusal(files).ends_with("PAPA cannot get from his start to the home"));
}

#[test]
fn lanes_keep_clear_of_the_start_the_victims_and_the_walls() {
    let start = edited(files(), "game.yaml", "[260, 620]", "[1000, 600]");
    assert_eq!(refusal(start), "game.yaml:11: PAPA starts in a lane");
    let victim = tiny(0, "{name: Zoé, at: [880, 100]}", "");
    assert_eq!(refusal(victim), "levels/streets.yaml:5: Zoé stands in a lane");
    let wall = tiny(0, "{name: A, at: [400, 900]}", "{kind: shops, rect: [920, 100, 50, 50]}");
    assert_eq!(refusal(wall), "levels/streets.yaml:6: this obstacle stands on a road or its verge");
}

#[test]
fn mistakes_are_named_with_their_file_and_line() {
    for (path, from, to, expected) in [
        ("game.yaml", "flood,", "floods,", "game.yaml:4: level `floods` has no file"),
        ("game.yaml", "speed: 250", "speed: 0", "game.yaml:14: `speed` must be from 50 to 600"),
        ("game.yaml", "speed: 250", "speed: fast", "game.yaml:14: a whole number is needed"),
        ("levels/flood.yaml", "cars:", "carts:", "levels/flood.yaml:4: unknown field `carts`"),
        (
            "levels/flood.yaml",
            "[560, 260]",
            "[5600, 260]",
            "levels/flood.yaml:8: [5600, 260] is outside",
        ),
        (
            "levels/flood.yaml",
            "[560, 260]",
            "[60, 60]",
            "levels/flood.yaml:8: Yanis stands in an obstacle",
        ),
        (
            "levels/flood.yaml",
            "[0, 40, 200,",
            "[0, 40, 2147483647,",
            "levels/flood.yaml:17: this obstacle goes over",
        ),
    ] {
        let message = refusal(edited(files(), path, from, to));
        assert!(message.starts_with(expected), "{message}");
    }
}
