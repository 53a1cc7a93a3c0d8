//! What a game in pixel art asks of the shell: its own fonts and the pixel style.

use bastion_view::GAME;
use egui::Shape;
use egui::epaint::ClippedShape;
use quintette::QUINTETTE;
use quintette_shell::{Destination, Front, Game};

use crate::display::shapes;
use crate::player::{Player, Setting};

/// The shell's own, which come after the game's scenes.
fn menus() -> impl Iterator<Item = &'static str> {
    let scenes = quintette_shell::scenes(&QUINTETTE, Destination::Game(&GAME));
    scenes.into_iter().skip(GAME.front.scenes.len())
}

/// What is drawn over the veil that covers the game.
fn menu_shapes(player: &mut Player) -> Vec<ClippedShape> {
    let (mut shapes, screen) = (shapes(player, 0.01), player.window.shell.gui().screen());
    let is_veil = |it: &ClippedShape| matches!(&it.shape, Shape::Rect(it) if it.rect == screen);
    shapes.split_off(shapes.iter().rposition(is_veil).unwrap() + 1)
}

#[test]
fn a_games_fonts_replace_the_shells_while_it_is_open() {
    let fonts = |player: &Player| {
        player.window.ctx.fonts(|it| Vec::from_iter(it.definitions().font_data.keys().cloned()))
    };
    let mut player = Setting::game(&GAME).start();
    assert_eq!(fonts(&player), ["extras.ttf", "heavy.ttf", "regular.ttf"]);
    for name in ["settings", "settings-display", "language", "ja"] {
        player.choose(name);
    }
    assert_eq!(fonts(&player), ["extras.ttf", "heavy.ttf", "ja.ttf", "regular.ttf"]);
    player.choose("back");
    player.choose("games");
    assert_eq!(fonts(&player), ["extras.otf", "ja.otf", "nunito-black.ttf", "nunito-bold.ttf"]);
}

#[test]
fn fonts_that_are_not_embedded_are_fetched_from_the_games_own_folder() {
    static BARE: Game =
        Game { front: Front { fonts: Some(GAME.front.locales), ..GAME.front }, ..GAME };
    assert_eq!(Setting::game(&BARE).failure(), "fonts/bastion/regular.ttf is missing");
}

#[test]
fn pixel_text_near_its_grid_has_no_half_covered_pixel() {
    for (language, density) in [("ru", 2.0), ("zh", 2.0), ("fr", 2.625)] {
        let mut player = Setting::game(&GAME).speaking(language).showing("pause").start();
        player.window.density = density;
        player.frames(5);
        let shapes = menu_shapes(&mut player);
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
        let mut player = Setting::game(&GAME).showing(menu).with(|it| it.text_size = 150).start();
        player.window.density = density;
        player.frames(5);
        let mut corners = 0;
        for clipped in menu_shapes(&mut player) {
            match clipped.shape {
                Shape::Mesh(mesh) => {
                    for at in mesh.vertices.iter().map(|vertex| vertex.pos * density) {
                        assert!(at.distance(at.round()) < 0.01, "{menu}: {at:?} at {density}");
                        corners += 1;
                    }
                }
                Shape::Text(_) | Shape::Noop => {}
                other => panic!("{menu}: {other:?}"),
            }
        }
        assert!(corners > 100, "{menu}");
    }
}
