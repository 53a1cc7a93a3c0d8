use quintette_sim::{ContentError, Loaded};
use vigilant_rules::{Input, Sea};

use crate::*;

fn refusal(files: Files) -> ContentError {
    Loaded::<Sea>::new(files).err().expect("the content is refused")
}

/// Each edit is refused with `cause`, at its line of `path`.
#[track_caller]
fn assert_refused(path: &str, edits: &[(&str, &str, u64, &str)]) {
    for (from, to, line, cause) in edits {
        let error = refusal(edited(pond(), path, from, to)).to_string();
        let placed = error.starts_with(&format!("{path}:{line}: "));
        assert!(placed && error.contains(cause), "`{to}` should fail at line {line}: {error}");
    }
}

#[test]
fn ids_are_unique_and_references_resolve() {
    let edits = [
        ("id: bell", "id: stern", 15, "`stern` is used twice"),
        ("id: anchor", "id: bell", 32, "`bell` is used twice"),
        ("anchor, model: block", "anchor, model: brick", 32, "model `brick`"),
        ("1, lies: { locker: sought", "1, lies: { locker: nobody", 30, "no wreck `nobody`"),
        ("flat, topic: stern", "flat, topic: bow", 25, "no topic `bow`"),
        ("[-60, -60]", "[-600, -60]", 32, "outside"),
    ];
    assert_refused("mission.yaml", &edits);
    assert_refused("models/all.yaml", &[("paint: grey", "paint: pink", 4, "no paint `pink`")]);
    assert_refused("site.yaml", &[("model: block", "model: brick", 6, "model `brick`")]);
}

#[test]
fn the_sought_wreck_fits_the_register_each_decoy_contradicts_it_and_the_module_can_be_had() {
    let edits = [
        ("reads: flat", "reads: rou", 17, "must contradict"),
        ("reads: vigil,", "reads: vigilante,", 7, "must fit"),
        ("clues_to_cut: 2", "clues_to_cut: 3", 7, "fewer clues"),
        ("category: mission", "category: story", 29, "category `mission`"),
        ("volume: 1", "volume: 4", 29, "fit in the basket together"),
        ("volume: 6", "volume: 7", 32, "larger than the basket"),
    ];
    assert_refused("mission.yaml", &edits);
}

#[test]
fn a_number_out_of_range_is_named_with_its_own_line_however_deep_it_lies() {
    let path = "[[0, 0, 4.2]]";
    let edits = [
        (path, "[[0, 0, 4],\n      [1, 1, 4],\n      [2, 9999, 4],\n      [3, 3, 4]]", 11, "9999"),
        (path, "[[0, 0, 4],\n      [1, .nan, 4],\n      [3, 3, 4]]", 10, ""),
        (path, "[]", 9, "from 1 to 64"),
        ("width: 500,", "width: 500,\n      terraces: 13,\n     ", 10, "0 to 12, not 13"),
        ("limit: 200", "limit: 801", 2, "100 to 800"),
    ];
    assert_refused("site.yaml", &edits);
    let edits = [
        ("volume: 6", "volume: 0", 32, "1 to 24, not 0"),
        (
            "flat, at: [1.5, 2.2, -1], facing: [0, 0, -1]",
            "flat, at: [0, 0, 0], facing: [0, 0, 0]",
            25,
            "zero",
        ),
        ("[-60, -60]", "[-60,\n      1e9]", 33, "must be from"),
    ];
    assert_refused("mission.yaml", &edits);
    assert_refused("models/all.yaml", &[("[6, 3, 2]", "[6,\n        0,\n        2]", 5, "not 0")]);
    let files = set(pond(), "game.yaml", "\ncapacities:", "hold", "201");
    let line = files.get("game.yaml").unwrap().lines().position(|it| it == "  hold: 201").unwrap();
    assert_eq!(
        refusal(files).to_string(),
        format!("game.yaml:{}: this must be from 1 to 200, not 201", line + 1)
    );
}

#[test]
fn the_submarine_must_have_room_to_be_launched_and_to_float_everywhere() {
    let edits = ["[0, 30] }", "[0, 201] }"].map(|to| ("[0, 20] }", to, 6, "`launch`"));
    assert_refused("site.yaml", &edits);
    let barge = edited(pond(), "models/all.yaml", "[6, 3, 2]", "[6, 9, 9]");
    assert!(
        refusal(edited(barge, "site.yaml", "[0, 20] }", "[0, 0] }")).message.contains("`launch`")
    );
    let error = refusal(set(pond(), "game.yaml", "\npiloting:", "radius", "4")).to_string();
    assert!(error.starts_with("site.yaml:5: the submarine needs over"), "{error}");
}

#[test]
fn content_that_would_take_too_long_to_build_is_refused() {
    let path = ["[0, 0, 9]"; 64].join(", ");
    let forms =
        format!("  - {{ form: ridge, path: [{path}], width: 500, flank: 500 }}\n").repeat(4);
    assert_refused("site.yaml", &[("boulders:", &(forms + "boulders:"), 9, "256 points")]);
    let rail = "parts:\n    - { shape: { rail: [[0, 0, 0], [0, 0, 40]] }, count: 64, paint: grey }";
    assert_refused("models/all.yaml", &[("parts:", rail, 4, "m of rail")]);
}

#[test]
fn a_wreck_as_thin_as_paper_is_still_heard_and_still_stops_the_hull() {
    let sliver = "{ hull: [[0, 9, -3, 3], [1e-30, 9, -3, 3]] }, paint: grey, solid: true }
    - { shape: { hull: [[0, 0, 0, 1e-30], [5, 0, 0, 1e-30]] }, paint: grey, solid: true }
    - { shape: { box: [9, 0.01, 9] }, at: [0, 0.1, 0], paint: grey, solid: true }
    - { shape: { ball: [0.01, 0.01, 0.01] }";
    let mut game = start(edited(pond(), "models/all.yaml", "{ box: [6, 3, 2] }", sliver));
    game.apply(Input::Ping).unwrap();
    helm(&mut game, 4, 0, 0);
    run(&mut game, 900);
    near(game.seen().vehicle.position.z, 30.0 - game.seen().rules.piloting.radius, 0.05);
    assert!(game.seen().sonar.contacts().any(|it| it.wreck == Some(1) && it.centre.is_finite()));
}
