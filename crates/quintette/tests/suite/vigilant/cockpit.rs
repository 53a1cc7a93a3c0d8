//! What the instruments and the porthole show.

use egui::{Key, Pos2, Rect, Shape, TextureId, pos2};

use super::*;
use crate::command_line::Desk;
use crate::display::shapes;

/// The words on the instruments, each with its box and its size, in pixels.
fn readings(player: &Player) -> Vec<(String, Rect, f32)> {
    let zoom = player.window.ctx.zoom_factor();
    let read = |it: &Value| {
        let [left, top, right, bottom]: [f32; 4] =
            serde_json::from_value(it["bounds"].clone()).unwrap();
        let bounds = Rect::from_min_max(pos2(left, top), pos2(right, bottom)) * zoom;
        (
            it["words"].as_str().unwrap().to_owned(),
            bounds,
            it["size"].as_f64().unwrap() as f32 * zoom,
        )
    };
    dive(player)["readings"].as_array().unwrap().iter().map(read).collect()
}

fn reads(player: &Player, words: &str) -> bool {
    readings(player).iter().any(|it| it.0 == words)
}

#[test]
fn every_instrument_is_on_screen_and_in_letters_of_eleven_pixels_or_more_at_1280_by_720() {
    for (language, names) in [
        ("en", "OXYGEN BATTERY HULL DEPTH SPEED BASKET"),
        ("fr", "OXYGÈNE BATTERIE COQUE PROFONDEUR VITESSE PANIER"),
    ] {
        for scene in ["launch", "sonar-enlarged", "alarm", "flat-battery"] {
            let player = setting().speaking(language).showing(scene).start();
            assert!(names.split(' ').all(|name| reads(&player, name)), "{scene} in {language}");
            for (words, bounds, size) in readings(&player) {
                let shown =
                    Rect::from_min_size(Pos2::ZERO, player.window.size).contains_rect(bounds);
                assert!(
                    shown && size >= 11.0,
                    "{scene} in {language}: `{words}` is {size} px at {bounds:?}"
                );
            }
        }
    }
}

#[test]
fn the_read_outs_give_the_rules_own_figures() {
    let mut player = diving();
    [Key::W, Key::C].into_iter().for_each(|key| player.key(key, true));
    player.frames(300);
    let [oxygen, battery, height] =
        ["/oxygen", "/battery", "/position/1"].map(|it| number(&player, it));
    assert!(battery < 99.5 && height < -5.0);
    for words in [
        format!("{oxygen:.1} L  3.0 L/min"),
        format!("{} %", battery.ceil()),
        format!("{:.0} m", -height),
    ] {
        assert!(reads(&player, &words), "{words}");
    }
}

#[test]
fn a_collision_is_named_with_what_it_cost() {
    let mut player = diving();
    player.rate = 10.0;
    player.key(Key::C, true);
    player.until(|status| status["texts"].to_string().contains("Collision! The hull has lost"));
}

#[test]
fn each_stage_of_an_alert_is_written_and_a_loss_names_its_cause() {
    let mut player = setting().playing(edited("oxygen_litres: 48", "oxygen_litres: 4")).start();
    launch(&mut player);
    player.rate = 10.0;
    for words in
        ["ATTENTION · Oxygen", "RETURN · Oxygen", "CRITICAL · Oxygen", "The oxygen ran out"]
    {
        player.until(|status| status["texts"].to_string().contains(words));
    }
    let flat = setting().showing("flat-battery").start();
    assert!(says(&flat, "Flat battery. Hold [X] to eject") && dive(&flat)["cause"].is_null());
}

/// For each sonar picture on screen, the left one first: its texture, and its corners' places on
/// the screen and in the picture.
fn pictures(player: &mut Player) -> Vec<(TextureId, Vec<(Pos2, Pos2)>)> {
    let meshes = shapes(player, 1.0 / 60.0).into_iter().filter_map(|it| match it.shape {
        Shape::Mesh(mesh) if mesh.texture_id != TextureId::default() => {
            Some((mesh.texture_id, Vec::from_iter(mesh.vertices.iter().map(|it| (it.pos, it.uv)))))
        }
        _ => None,
    });
    meshes.collect()
}

#[test]
fn both_sonar_views_show_one_picture_that_grows_while_the_last_one_fades() {
    let mut player = diving();
    player.tap(Key::R);
    player.tap(Key::F);
    let width = |player: &mut Player| {
        Rect::from_points(&Vec::from_iter(pictures(player)[1].1.iter().map(|it| it.0))).width()
    };
    player.frames(50);
    let early = width(&mut player);
    player.until(|status| status["view"]["dive"]["sonar"] == "ready");
    assert!(width(&mut player) > 3.0 * early);
    let textures =
        |player: &mut Player| Vec::from_iter(pictures(player).into_iter().map(|it| it.0));
    let first = textures(&mut player);
    assert_eq!(first, [first[0]; 2]);

    player.tap(Key::F);
    player.frames(50);
    let second = textures(&mut player)[1];
    assert_ne!(second, first[0]);
    assert_eq!(textures(&mut player), [first[0], second, first[0], second]);
    player.until(|status| status["view"]["dive"]["sonar"] == "ready");
    assert_eq!(textures(&mut player), [second; 2]);
}

#[test]
fn a_wreck_to_starboard_is_drawn_to_starboard_at_every_heading() {
    let mut player = diving();
    Pilot::new(Hands::Keyboard, &player).fly(&mut player, |seen| {
        seen.wrecks()[0]
            .place()
            .distance(glam::Vec2::new(seen.vehicle.position.x, seen.vehicle.position.z))
            < 66.0
    });
    player.rate = 20.0;
    player.frames(200);
    player.tap(Key::R);
    let wreck = glam::Vec2::new(-118.0, -72.0);
    for _ in 0..9 {
        // The scan is made at one heading, and read at that one and the next.
        player.tap(Key::F);
        player.frames(70);
        let [x, z, pinged] =
            ["/position/0", "/position/2", "/heading"].map(|it| number(&player, it) as f32);
        let aboard = |heading: f32| {
            glam::Vec2::from_angle(heading.to_radians()).rotate(wreck - glam::Vec2::new(x, z))
        };
        for turning in [0, 27] {
            hold(&mut player, Key::D, turning);
            player.frames(50);
            let (_, corners) = pictures(&mut player).pop().unwrap();
            // Where the picture has the wreck, and from three corners, where the screen has that.
            let [a, b, c] = [0, 1, 2].map(|nth| corners[nth * corners.len() / 3]);
            let basis = |pick: fn((Pos2, Pos2)) -> Pos2| {
                glam::Mat2::from_cols_array_2d(&[b, c].map(|it| (pick(it) - pick(a)).into()))
            };
            let in_picture = aboard(pinged) / 238.5 + 0.5 - glam::Vec2::new(a.1.x, a.1.y);
            let shown = basis(|it| it.0) * basis(|it| it.1).inverse() * in_picture
                + glam::Vec2::new(a.0.x, a.0.y);
            let middle = Rect::from_points(&Vec::from_iter(corners.iter().map(|it| it.0))).center();
            let (drawn, truly) = (
                glam::Vec2::new(shown.x - middle.x, middle.y - shown.y),
                aboard(number(&player, "/heading") as f32),
            );
            assert!(drawn.angle_to(truly).abs() < 0.08, "{truly} is drawn at {drawn}");
            let zoom = player.window.ctx.zoom_factor();
            let tagged = |it: &(String, Rect, f32)| {
                it.0 == "A" && it.1.center().distance(pos2(shown.x, shown.y) * zoom) < 55.0
            };
            assert!(readings(&player).iter().any(tagged), "its letter is beside it");
        }
    }
}

#[test]
fn an_alarm_reddens_the_cabin_and_the_water_darkens_with_depth() {
    let desk = Desk::new();
    // The mean colour of the wall at the upper right, and of the top of the porthole.
    let [launch, deep, alarm] = ["launch", "sonar", "alarm"].map(|scene| {
        assert!(
            desk.command(&format!("shot vigilant {scene} --out a.png --size 640x360"))
                .status()
                .unwrap()
                .success()
        );
        let image = image::open(desk.0.path().join("a.png")).unwrap().into_rgb8();
        [(395, 30), (305, 70)].map(|(x, y)| {
            let pixels =
                (0..900).map(|nth| image.get_pixel(x + nth % 30, y + nth / 30).0.map(f32::from));
            pixels.map(glam::Vec3::from).sum::<glam::Vec3>() / 900.0
        })
    });
    assert!(alarm[0].x > 1.6 * alarm[0].y && deep[0].x < 1.2 * deep[0].y, "{alarm:?} and {deep:?}");
    assert!(launch[1].z > 100.0 && deep[1].z < 0.5 * launch[1].z, "{launch:?} and {deep:?}");
}
