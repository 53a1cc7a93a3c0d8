use egui::epaint::ClippedShape;
use egui::{Rect, Shape, Vec2, pos2, vec2};
use quintette::QUINTETTE;
use quintette_shell::Destination;
use quintette_shell::lang::Language;

use crate::player::{PHONE, Player, Setting};

pub const SIZES: [Vec2; 4] = [PHONE, vec2(1366.0, 768.0), vec2(2560.0, 1080.0), vec2(390.0, 844.0)];

/// The screens that have words of their own in `language`.
fn screens_in(language: &str) -> impl Iterator<Item = (String, Setting)> {
    screens().filter(move |(_, setting)| match setting.options.destination {
        Destination::Game(game) => game.front.languages.iter().any(|it| it.code() == language),
        Destination::Launcher => true,
    })
}

/// Every screen that has words on it.
fn screens() -> impl Iterator<Item = (String, Setting)> {
    let places = QUINTETTE.games.iter().map(|game| (game.front.id, Destination::Game(game)));
    places.chain([("launcher", Destination::Launcher)]).flat_map(|(id, place)| {
        let scenes = quintette_shell::scenes(&QUINTETTE, place)
            .into_iter()
            .filter(|scene| !scene.starts_with("map"));
        scenes.map(move |scene| {
            let mut setting = Setting::launcher().showing(scene);
            setting.options.destination = place;
            (format!("{id} {scene}"), setting)
        })
    })
}

pub fn resize(player: &mut Player, size: Vec2) {
    player.window.size = size;
    // Short frames, so that the city is not baked again for each size.
    (0..5).for_each(|_| player.window.step(0.001));
}

pub fn faults(player: &Player) -> Vec<String> {
    let gui = player.window.shell.gui();
    let mut faults = Vec::new();
    for (index, text) in gui.placed().iter().enumerate() {
        let mut fault = |what: &str| faults.push(format!("`{}` {what}", text.words));
        let inside = gui.screen().x_range().contains(text.bounds.left())
            && gui.screen().x_range().contains(text.bounds.right());
        if !text.fits || !inside || !(text.scrolls || gui.screen().contains_rect(text.bounds)) {
            fault("is cut off");
        }
        if text.share < 0.6 || text.size < 11.0 {
            fault(&format!("has shrunk to {} points", text.size));
        }
        let ink = |bounds: Rect, size: f32| bounds.shrink2(vec2(0.5, size * 0.17));
        for other in gui.placed()[..index].iter().filter(|other| other.scrolls == text.scrolls) {
            if ink(text.bounds, text.size).intersects(ink(other.bounds, other.size)) {
                fault(&format!("overlaps `{}`", other.words));
            }
        }
    }
    let (status, window) =
        (player.status(), Rect::from_min_size(pos2(0.0, 0.0), player.window.size).expand(1.0));
    for name in status["widgets"].as_object().unwrap().keys() {
        let rect = player.widget(name);
        let scrolls = status["scrolling"].as_array().unwrap().iter().any(|it| it == name);
        if rect.size().min_elem() < 37.0 || !(window.contains_rect(rect) || scrolls) {
            faults.push(format!("`{name}` cannot be touched at {rect:?}"));
        }
    }
    faults
}

fn assert_text_fits(languages: &[&str], text_size: u8) {
    let mut found = Vec::new();
    for language in languages {
        for (screen, setting) in screens_in(language) {
            let mut player = setting.speaking(language).with(|it| it.text_size = text_size).start();
            player.rate = 10.0;
            player.frames(8);
            // A cockpit's words are on its instruments, which have a test of their own.
            let instruments =
                player.status()["view"]["dive"]["readings"].as_array().map_or(0, Vec::len);
            assert!(player.texts().len() + instruments > 2, "{screen} shows nothing");
            for size in SIZES {
                resize(&mut player, size);
                found.extend(
                    faults(&player)
                        .iter()
                        .map(|fault| format!("{language} {screen} {size:?}: {fault}")),
                );
            }
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn no_text_is_cut_off_or_overlaps_in_the_first_seven_languages_at_the_largest_size() {
    assert_text_fits(&Vec::from_iter(Language::ALL[..7].iter().map(|it| it.code())), 150);
}

#[test]
fn no_text_is_cut_off_or_overlaps_in_the_other_languages_at_the_largest_size() {
    assert_text_fits(&Vec::from_iter(Language::ALL[7..].iter().map(|it| it.code())), 150);
}

#[test]
fn no_text_is_cut_off_or_overlaps_in_german_french_or_russian_at_the_normal_size() {
    assert_text_fits(&["de", "fr", "ru"], 100);
}

fn is_of_game_without_russian(text: &str) -> bool {
    let mut games =
        QUINTETTE.games.iter().filter(|it| it.front.languages.iter().all(|it| it.code() != "ru"));
    let words = text.trim_start_matches(char::is_numeric);
    games.any(|it| {
        crate::sources::read(&format!("games/{0}/view/locales/en/{0}.ftl", it.front.id))
            .contains(words)
    })
}

#[test]
fn every_word_on_screen_is_a_message() {
    let names = Vec::from_iter(Language::ALL.iter().map(|it| it.name()).chain([
        "Quintette",
        "Select",
        "Enter",
        "THE",
        "ARENA",
        "Arena",
        "RPS",
        "ROYALE",
        "Royale",
        "ETH",
        "MetaMask",
        "Anvil",
    ]));
    let english = Setting::launcher().speaking("en").start().texts();
    for (screen, setting) in screens_in("ru") {
        let mut texts = setting.speaking("ru").start().texts();
        // The card of a game that has no Russian is in English.
        texts.retain(|text| {
            !(screen == "launcher home"
                && english.contains(text)
                && is_of_game_without_russian(text))
        });
        for text in texts {
            let foreign = |word: &&str| {
                let lettered = word.chars().filter(char::is_ascii_alphabetic).count() > 2;
                lettered && !names.contains(word) && !word.starts_with("0x")
            };
            assert_eq!(text.split(' ').find(foreign), None, "{screen} in Russian");
        }
    }
}

#[test]
fn japanese_and_chinese_wrap() {
    for language in ["ja", "zh"] {
        let player = Setting::rescue().speaking(language).with(|it| it.text_size = 150).start();
        let wrapped = |text: &&quintette_shell::gui::Placed| {
            !text.words.contains(' ') && text.bounds.height() > 2.0 * text.size
        };
        assert!(player.window.shell.gui().placed().iter().any(|text| wrapped(&text)), "{language}");
    }
}

pub fn shapes(player: &mut Player, seconds: f64) -> Vec<ClippedShape> {
    let mut output = player.window.frame(seconds).unwrap();
    output.textures_delta.clear();
    output.shapes
}

#[test]
fn the_city_has_one_texel_for_each_pixel_at_every_density() {
    let mut player = Setting::rescue().showing("level-1").start();
    for density in [1.0, 1.5, 3.0] {
        player.window.density = density;
        player.frames(20);
        let mut tiles = 0;
        for clipped in shapes(&mut player, 0.01) {
            if let Shape::Mesh(mesh) = clipped.shape
                && mesh.texture_id != egui::TextureId::default()
            {
                let [width, height] = player
                    .window
                    .ctx
                    .tex_manager()
                    .read()
                    .meta(mesh.texture_id)
                    .unwrap()
                    .resolution;
                let pixels = mesh.calc_bounds() * density;
                assert!(
                    (pixels.size() - vec2(width as f32, height as f32)).length() < 0.01,
                    "{pixels:?} at {density}"
                );
                assert!(pixels.min.distance(pixels.min.round()) < 0.01, "{pixels:?} at {density}");
                tiles += 1;
            }
        }
        assert!(tiles >= 2);
    }
}

#[test]
fn a_window_of_any_size_is_drawn_without_a_panic() {
    for (screen, setting) in screens() {
        let mut player = setting.start();
        for size in [
            (1.0, 1.0),
            (900.0, 1.0),
            (1.0, 900.0),
            (0.0, 0.0),
            (7680.0, 4320.0),
            (9000.0, 40.0),
            (200.0, 200.0),
        ] {
            resize(&mut player, size.into());
            let shapes = shapes(&mut player, 0.001);
            let broken = shapes.iter().find(|it| it.shape.visual_bounding_rect().any_nan());
            assert_eq!(broken, None, "{screen} at {size:?}");
            player.window.ctx.tessellate(shapes, player.window.ctx.pixels_per_point());
        }
    }
}

#[test]
fn reduced_motion_removes_shake_flashes_and_idle_movement() {
    for reduced in [false, true] {
        let start = |setting: Setting| setting.with(|it| it.reduced_motion = reduced).start();
        for setting in [
            Setting::rescue().showing("hurry"),
            Setting::rescue().showing("level-2"),
            Setting::launcher(),
            Setting::game(&bastion_view::GAME).showing("map-1"),
            Setting::game(&memoforge_view::GAME).showing("stack"),
            Setting::game(&arena_view::GAME).showing("lobby"),
        ] {
            let mut player = start(setting);
            player.frames(240);
            let (one, next) = (shapes(&mut player, 0.1), shapes(&mut player, 0.25));
            let moved = one.iter().zip(&next).find(|(one, next)| one != next);
            assert_eq!(moved.is_none(), reduced, "{moved:?}");
        }
        let mut player = start(Setting::rescue().showing("failure"));
        let before = player.level()["papa_on_screen"].take();
        player.frames(60);
        assert_eq!(player.level()["papa_on_screen"] == before, reduced, "the shake of a failure");
    }
}

#[test]
fn the_colour_blind_palette_replaces_the_red_and_the_green_of_the_time_bar() {
    let theme = rescue_view::GAME.front.theme;
    for (colour_blind, signals) in [(false, theme.signals), (true, theme.colour_blind)] {
        for (scene, colour) in [("level-1", signals.good), ("hurry", signals.bad)] {
            let mut player =
                Setting::rescue().showing(scene).with(|it| it.colour_blind = colour_blind).start();
            let is_bar = |it: &ClippedShape| matches!(&it.shape, Shape::Path(path) if path.fill == colour && path.visual_bounding_rect().top() < 60.0);
            assert!(
                shapes(&mut player, 0.01).iter().any(is_bar),
                "{scene}, colour-blind: {colour_blind}"
            );
        }
    }
}
