//! What a game in pixel art asks of the shell: its own fonts, the pixel style, and pictures in
//! content. The sample is the tiny game, dressed up.

use egui::{Color32, ColorImage, Key, Shape, vec2};
use quintette_shell::art::png;
use quintette_shell::gui::Theme;
use quintette_shell::headless::Headless;
use quintette_shell::input::{Nav, PadButton};
use quintette_shell::lang::Language;
use quintette_shell::{Art, Collection, Cx, Destination, Front, Game, Start, View};
use quintette_sim::{ContentError, embed};
use serde_json::{Value, json};

use crate::display::{SIZES, faults, resize, shapes};
use crate::nim;
use crate::player::{Player, Setting};

const STICK: &str = "sprites/stick.png";

pub static GAME: Game = Game {
    front: Front {
        fonts: Some(embed!("$CARGO_MANIFEST_DIR/../../games/bastion/view/fonts")),
        theme: Theme { pixel: true, ..nim::GAME.front.theme },
        ..nim::GAME.front
    },
    open: |_, _| Ok(Box::new(Listener(Vec::new()))),
    art: Some(Art {
        export: |_| vec![("stick".to_owned(), ColorImage::new([1, 4], vec![Color32::BROWN; 4]))],
        check: |files| {
            let decoded = files.bytes(STICK).map(|bytes| png::decode(&bytes)).transpose();
            decoded.map(drop).map_err(|error| ContentError::in_file(STICK, error.to_string()))
        },
    }),
    ..nim::GAME
};

static ALONE: Collection = quintette::launcher::of(&[&GAME]);

/// Keeps the menu moves that it hears.
struct Listener(Vec<Nav>);

impl View for Listener {
    fn world(&mut self, _: &mut Cx) {}

    fn interface(&mut self, cx: &mut Cx) {
        self.0.extend(cx.input.nav());
    }

    fn in_play(&self) -> bool {
        true
    }

    fn status(&self) -> Value {
        json!({ "settled": true, "heard": format!("{:?}", self.0) })
    }
}

fn sample() -> Setting {
    Setting { collection: &ALONE, ..Setting::game(&GAME) }
}

fn menus() -> impl Iterator<Item = &'static str> {
    quintette_shell::scenes(&ALONE, Destination::Game(&GAME)).into_iter().skip(1)
}

#[test]
fn a_games_fonts_replace_the_shells_while_it_is_open() {
    let fonts = |player: &Player| {
        player.window.ctx.fonts(|it| Vec::from_iter(it.definitions().font_data.keys().cloned()))
    };
    let mut player = sample().start();
    assert_eq!(fonts(&player), ["extras.ttf", "heavy.ttf", "regular.ttf"]);
    player.tap(Key::Escape);
    for name in ["settings", "settings-display", "language", "ja"] {
        player.choose(name);
    }
    assert_eq!(fonts(&player), ["extras.ttf", "heavy.ttf", "ja.ttf", "regular.ttf"]);
    player.choose("back");
    player.choose("games");
    assert_eq!(fonts(&player), ["extras.otf", "ja.otf", "nunito-black.ttf", "nunito-bold.ttf"]);
}

/// Why the first screen never shows.
fn failure(Setting { collection, options, rig, size }: Setting) -> String {
    let mut window = Headless::new(collection, options, rig, size);
    window.step(0.01);
    window.shell.readiness().unwrap_err().to_owned()
}

#[test]
fn fonts_that_are_not_embedded_are_fetched_from_the_games_own_folder() {
    static BARE: Game =
        Game { front: Front { fonts: Some(GAME.front.locales), ..GAME.front }, ..GAME };
    assert_eq!(failure(Setting::game(&BARE)), "fonts/nim/regular.ttf is missing");
}

#[test]
fn pixel_text_near_its_grid_has_no_half_covered_pixel() {
    for (language, density) in [("ru", 2.0), ("zh", 2.0), ("fr", 2.625)] {
        let mut player = sample().speaking(language).showing("pause").start();
        player.window.density = density;
        player.frames(5);
        let shapes = shapes(&mut player, 0.01);
        let atlas = player.window.ctx.fonts(|fonts| fonts.image());
        let mut inked = 0;
        for clipped in shapes {
            let Shape::Text(text) = clipped.shape else { continue };
            for uv in text.galley.rows.iter().flat_map(|row| &row.glyphs).map(|it| it.uv_rect) {
                for (x, y) in
                    (uv.min[0]..uv.max[0]).flat_map(|x| (uv.min[1]..uv.max[1]).map(move |y| (x, y)))
                {
                    let cover = atlas[(usize::from(x), usize::from(y))].a();
                    assert!(!(3..253).contains(&cover), "`{}` at {density}", text.galley.text());
                    inked += usize::from(cover > 0);
                }
            }
        }
        assert!(inked > 1000, "{language}");
    }
}

#[test]
fn pixel_widgets_have_no_curve_and_lie_on_whole_pixels() {
    for (menu, density) in menus().flat_map(|menu| [(menu, 1.0), (menu, 1.3), (menu, 3.0)]) {
        let mut player = sample().showing(menu).with(|it| it.text_size = 150).start();
        player.window.density = density;
        player.frames(5);
        let mut corners = 0;
        for clipped in shapes(&mut player, 0.01) {
            match clipped.shape {
                Shape::Mesh(mesh) => {
                    for at in mesh.vertices.iter().map(|vertex| vertex.pos * density) {
                        assert!(at.distance(at.round()) < 0.01, "{menu}: {at:?} at {density}");
                        corners += 1;
                    }
                }
                Shape::Rect(veil) => assert_eq!(veil.rect, player.window.shell.gui().screen()),
                Shape::Text(_) | Shape::Noop => {}
                other => panic!("{menu}: {other:?}"),
            }
        }
        assert!(corners > 100, "{menu}");
    }
}

#[test]
fn the_shells_menus_fit_in_the_pixel_fonts_at_the_largest_size() {
    let mut found = Vec::new();
    for (code, menu) in Language::ALL.iter().flat_map(|it| menus().map(|menu| (it.code(), menu))) {
        let mut player =
            sample().speaking(code).showing(menu).with(|it| it.text_size = 150).start();
        for size in SIZES {
            resize(&mut player, size);
            found.extend(faults(&player).iter().map(|it| format!("{code} {menu} {size:?}: {it}")));
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn a_view_hears_each_menu_move_once_from_keys_and_gamepads() {
    let mut player = sample().start();
    player.tap(Key::ArrowLeft);
    player.press(PadButton::South);
    let heard = [Nav::Toward(vec2(-1.0, 0.0)), Nav::Confirm];
    assert_eq!(player.status()["view"]["heard"], format!("{heard:?}"));
}

#[test]
fn a_game_is_not_opened_with_a_picture_that_its_check_refuses() {
    let mut content = GAME.engine.content();
    content.insert_bytes(STICK, b"words");
    let recording = GAME.engine.run_bot(&content, "pile", "best", 1).unwrap().recording;
    assert!(GAME.engine.verify(recording.as_bytes()).is_ok(), "rules never look at pictures");
    for (content, start) in [(Some(content), Start::Menu), (None, Start::Replay(recording.into()))]
    {
        let mut setting = sample();
        (setting.options.content, setting.options.start) = (content, start);
        assert_eq!(failure(setting), "sprites/stick.png: this is not a PNG file");
    }
}
