//! The generated pictures, and the PNG files that replace them.

use std::collections::{BTreeMap, BTreeSet};

use bastion_rules::Aim;
use bastion_rules::content::{Armour, Arms, DamageType, EffectKind, Weapon};
use bastion_view::GAME;
use egui::{Color32, ColorImage, ImageData, Shape};
use quintette_shell::Start;
use quintette_shell::art::png;
use quintette_shell::headless::Headless;
use quintette_sim::Files;

use super::skirmish::{self, realm};
use crate::player::Setting;
use crate::sources::{quoted_after, texts_in};

fn export(content: &Files) -> BTreeMap<String, ColorImage> {
    (GAME.art.unwrap().export)(content).into_iter().collect()
}

fn with_sprite(mut content: Files, name: &str, image: &ColorImage) -> Files {
    content.insert_bytes(&format!("sprites/{name}.png"), &png::encode(image).unwrap());
    content
}

/// The pictures of what `arms` put on the field.
fn looks(arms: &Arms) -> impl Iterator<Item = String> {
    let kind = match arms.weapon {
        Weapon::Bolt | Weapon::Lob => Some("shot"),
        Weapon::Troop if arms.troop.pace > 0.0 => Some("unit"),
        Weapon::Stampede => Some("unit"),
        Weapon::Trap | Weapon::Troop => Some("trap"),
        Weapon::None | Weapon::Beam | Weapon::Pulse => None,
    };
    let shoots = arms.weapon == Weapon::Troop && arms.troop.reach > 0.0;
    let missile = shoots.then(|| format!("shot-{}", arms.missile));
    let patch = arms.patch.as_ref().map(|patch| format!("fx-patch-{}", patch.look));
    kind.map(|kind| format!("{kind}-{}", arms.look)).into_iter().chain(missile).chain(patch)
}

#[test]
fn everything_that_the_content_or_the_view_names_has_a_sprite_of_its_own() {
    let (realm, mut names) = (realm(), BTreeSet::new());
    names.extend(realm.units.iter().map(|unit| format!("unit-{}", unit.id)));
    names.extend(realm.maps.iter().map(|map| format!("map-{}", map.id)));
    for camp in &realm.camps {
        let kinds = ["keep", "vista", "icon-camp", "icon-skill", "icon-power"];
        names.extend(kinds.map(|kind| format!("{kind}-{}", camp.id)));
        for tower in &camp.towers {
            names.extend((1..=3).map(|level| format!("tower-{}-{level}", tower.id)));
            names.extend(tower.specialisations.map(|id| format!("tower-{}", realm[id].id)));
        }
        let towers = camp.towers.iter().flat_map(|it| it.levels.iter().chain(&it.specialisations));
        names.extend(
            towers.chain(&[camp.hero, camp.skill, camp.power]).flat_map(|id| looks(&realm[*id])),
        );
    }
    names.extend(DamageType::ALL.map(|it| format!("icon-damage-{}", it.id())));
    names.extend(Armour::ALL.map(|it| format!("icon-armour-{}", it.id())));
    names.extend(Aim::ALL.map(|it| format!("icon-aim-{}", it.id())));
    let signs = EffectKind::ALL.into_iter().filter(|it| *it != EffectKind::Haste);
    names.extend(signs.map(|it| format!("fx-{}", it.id())));
    for (_, code) in texts_in("games/bastion/view/src") {
        for (call, kind) in [
            (".icon(\"", "icon"),
            (".row(\"", "icon"),
            ("(\"fx\", \"", "fx"),
            (".burst(atlas, \"", "fx"),
        ] {
            names.extend(quoted_after(&code, call).map(|id| format!("{kind}-{id}")));
        }
    }

    let (sprites, mut drawn) = (export(&GAME.engine.content()), BTreeMap::new());
    assert_eq!(Vec::from_iter(names.iter().filter(|it| !sprites.contains_key(*it))), [""; 0]);
    for name in &names {
        let pixels = sprites[name].as_raw();
        assert!(pixels.iter().any(|byte| *byte > 0), "{name} is blank");
        assert_eq!(drawn.insert(pixels, name), None, "{name} is a copy");
    }
}

#[test]
fn exported_sprites_load_back_unchanged() {
    let sprites = export(&GAME.engine.content());
    let add = |content, (name, image): (&String, _)| with_sprite(content, name, image);
    let again = export(&sprites.iter().fold(GAME.engine.content(), add));
    assert_eq!(again.len(), sprites.len());
    assert_eq!(sprites.keys().find(|name| again[*name] != sprites[*name]), None);
}

/// Whether the battle scene draws a box whose middle texel is `colour`.
fn draws(content: Files, colour: Color32) -> bool {
    let setting = Setting::game(&GAME).playing(content).showing("guide");
    let mut window = Headless::new(setting.collection, setting.options, setting.rig, setting.size);
    let mut output = window.frame(0.01).unwrap();
    let mut textures = BTreeMap::new();
    for (id, deltas) in &output.textures_delta.set {
        for delta in deltas.iter().filter(|delta| delta.is_whole()) {
            let ImageData::Color(image) = &delta.image;
            textures.insert(*id, image.clone());
        }
    }
    output.textures_delta.clear();
    output.shapes.iter().any(|clipped| {
        let Shape::Mesh(mesh) = &clipped.shape else { return false };
        let image = &textures[&mesh.texture_id];
        mesh.vertices.chunks_exact(4).any(|corners| {
            let uv = corners[0].uv.lerp(corners[3].uv, 0.5);
            image[((uv.x * image.width() as f32) as usize, (uv.y * image.height() as f32) as usize)]
                == colour
        })
    })
}

#[test]
fn a_replaced_picture_is_drawn_where_it_belongs() {
    let (sprites, colour) = (export(&GAME.engine.content()), Color32::from_rgb(255, 1, 254));
    for (name, shown) in [
        ("keep-elves", true),
        ("unit-hero-elves", true),
        ("map-meadow", true),
        ("keep-orcs", false),
    ] {
        let image = ColorImage::filled(sprites[name].resolution(), colour);
        assert_eq!(
            draws(with_sprite(GAME.engine.content(), name, &image), colour),
            shown,
            "{name}"
        );
    }
}

#[test]
fn a_bad_picture_is_refused_by_name() {
    let grunt = export(&GAME.engine.content())["unit-grunt"].resolution();
    for (name, size, cause) in [
        ("unit-grunt", [grunt[0] + 1, grunt[1]], "its width must divide into"),
        ("unit-grunt", [grunt[0], 129], "a frame may be at most 128x128"),
        ("map-meadow", [480, 270], "each frame must be 480x270"),
        ("dragon", [8, 8], "its name must start with one of"),
    ] {
        let content =
            with_sprite(GAME.engine.content(), name, &ColorImage::filled(size, Color32::RED));
        let failure = Setting::game(&GAME).playing(content).failure();
        assert!(failure.starts_with(&format!("sprites/{name}.png: {cause}")), "{failure}");
    }
}

#[test]
fn a_file_that_is_no_picture_is_refused_in_content_and_in_a_recording() {
    let mut content = skirmish::content(0, &["straw"]);
    content.insert_bytes("sprites/unit-grunt.png", b"words");
    let recording = GAME.engine.run_bot(&content, "elves/1/normal", "best", 1).unwrap().recording;
    assert!(GAME.engine.verify(recording.as_bytes()).is_ok(), "rules never look at pictures");
    let mut replay = Setting::game(&GAME);
    replay.options.start = Start::Replay(recording.into());
    for setting in [Setting::game(&GAME).playing(content), replay] {
        assert_eq!(setting.failure(), "sprites/unit-grunt.png: this is not a PNG file");
    }
}
