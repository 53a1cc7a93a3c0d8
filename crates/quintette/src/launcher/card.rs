//! One game's card: its picture, name, progress and the way in.

use egui::{Rect, Stroke, StrokeKind, vec2};
use quintette_shell::gui::{Button, Icon, Text};
use quintette_shell::saves::Saves;
use quintette_shell::{Card, Cx, Game, Msg, Request};

const PADDING: f32 = 12.0;

/// A wide card has its words beside its picture; a narrow one has them below.
pub fn is_wide(width: f32) -> bool {
    width > 640.0
}

/// A phone on its side has room for a whole card only if the words are small.
pub fn is_short(cx: &Cx) -> bool {
    cx.gui.screen().height() <= 500.0
}

pub struct Slot {
    game: &'static Game,
    card: Box<dyn Card>,
}

impl Slot {
    pub fn new(game: &'static Game, saves: &mut Saves) -> Self {
        Self { game, card: (game.card)(saves) }
    }

    pub fn id(&self) -> &'static str {
        self.game.front.id
    }

    pub fn tagline(&self) -> Msg {
        self.game.tagline
    }

    /// The card's ground and picture. Returns whether it has the focus, and whether it is held down.
    fn face(&mut self, cx: &mut Cx, rect: Rect, picture: Rect) -> (bool, bool) {
        let (title, theme) = (cx.text.get(self.game.front.title), cx.gui.theme());
        let touched = cx.gui.area(self.id(), rect, &title);
        let (fill, radius) = (theme.panel.to_opaque(), theme.radius + 8.0);
        cx.gui.painter().rect(rect, radius, fill, Stroke::new(1.5, theme.edge), StrokeKind::Inside);
        self.card.illustrate(cx, picture);
        // A frame in the card's colour rounds the picture's corners off.
        let frame = Stroke::new(7.5, fill);
        cx.gui.painter().rect_stroke(picture.shrink(1.0), theme.radius, frame, StrokeKind::Outside);
        if touched.focused {
            cx.gui.focus_ring(rect, radius);
        }
        if touched.chosen {
            cx.request(Request::Open(self.id()));
        }
        (touched.focused, touched.pressed)
    }

    /// A card with no tagline. Returns whether it has the focus.
    pub fn show_tile(&mut self, cx: &mut Cx, rect: Rect) -> bool {
        let (size, small) = if is_short(cx) { (17.0, 12.0) } else { (23.0, 14.0) };
        let (inside, line) = (rect.shrink(8.0), small * 1.45 * cx.gui.text_scale());
        let (picture, words) =
            inside.split_top_bottom_at_y(inside.bottom() - size * 1.5 - line - 2.0);
        let (lit, _) = self.face(cx, rect, picture);
        let (title, (progress, share)) =
            (cx.text.get(self.game.front.title), self.card.progress(cx));
        let (gui, own) = (&mut cx.gui, &self.game.front.theme);
        let radius = size * 0.8;
        let play = words.right_center() + vec2(-radius - 4.0, 2.0);
        let words = words.with_min_x(words.left() + 8.0).with_max_x(play.x - radius - 6.0);
        let (heading, status) = words.split_top_bottom_at_y(words.bottom() - line);
        gui.text(
            heading.translate(vec2(0.0, 2.0)).shrink2(vec2(0.0, 1.0)),
            Text::new(&title, size).heavy().fixed().left().colour(own.accent),
        );
        gui.text(status, Text::new(&progress, small).left().colour(gui.theme().soft_ink));
        let (disc, ink) = if lit {
            (own.accent, own.ink_on_accent)
        } else {
            (gui.theme().button, gui.theme().ink)
        };
        gui.painter().circle_filled(play, radius, disc);
        gui.icon(Icon::Play, play + vec2(1.0, 0.0), radius / 19.0, ink);
        if share > 0.0 {
            let (from, y) = (picture.left() + 12.0, picture.bottom() - 1.0);
            gui.pen().line(
                (from, y),
                (egui::lerp(from..=picture.right() - 12.0, share), y),
                4.0,
                own.accent,
            );
        }
        lit
    }

    pub fn show(&mut self, cx: &mut Cx, rect: Rect) {
        let inside = rect.shrink(PADDING);
        let (picture, words) = if is_wide(rect.width()) {
            let (picture, words) =
                inside.split_left_right_at_fraction(0.68 - 0.1 * cx.gui.text_scale());
            (
                picture,
                words.with_min_x(words.left() + 10.0).shrink2(vec2(
                    10.0,
                    (words.height() * 0.3 - 72.0 * cx.gui.text_scale()).max(0.0),
                )),
            )
        } else {
            let (fixed, growing) = if is_short(cx) { (110.0, 84.0) } else { (70.0, 190.0) };
            let height = fixed + growing * cx.gui.text_scale();
            let (picture, words) = inside.split_top_bottom_at_y(inside.bottom() - height);
            (picture, words.with_min_y(words.top() + 6.0).shrink2(vec2(4.0, 0.0)))
        };
        let (lit, pressed) = self.face(cx, rect, picture);
        self.words(cx, words, &cx.text.get(self.game.front.title), lit, pressed);
    }

    fn words(&self, cx: &mut Cx, room: Rect, title: &str, lit: bool, pressed: bool) {
        let (progress, share) = self.card.progress(cx);
        let size = if is_short(cx) {
            0.72
        } else if room.width() < 250.0 {
            0.8
        } else {
            1.0
        };
        let (gui, own) = (&mut cx.gui, &self.game.front.theme);
        let soft = gui.theme().soft_ink;
        let progress = Text::new(&progress, f32::max(15.0 * size, 12.0)).left().colour(soft);
        let (rest, button) = room.split_top_bottom_at_y(room.bottom() - gui.row_height() - 4.0);
        let (rest, bar) = rest.split_top_bottom_at_y(rest.bottom() - 24.0 * size);
        let (rest, status) =
            rest.split_top_bottom_at_y(rest.bottom() - gui.measure(&progress, rest.width()).y);
        let (heading, about) = rest.split_top_bottom_at_y(rest.top() + 54.0 * size);

        gui.text(heading, Text::new(title, 40.0 * size).heavy().fixed().left().colour(own.accent));
        let tagline = cx.text.get(self.game.tagline);
        let tagline = Text::new(&tagline, 20.0 * size).left();
        let height = gui.measure(&tagline, about.width()).y + 8.0;
        gui.text(about.with_max_y(about.bottom().min(about.top() + height)), tagline);
        gui.text(status, progress);
        let (pen, y) = (gui.pen(), bar.top() + 8.0);
        let (from, to) = (bar.left() + 4.0, bar.right() - 4.0);
        pen.line((from, y), (to, y), 8.0, gui.theme().button);
        if share > 0.0 {
            pen.line((from, y), (egui::lerp(from..=to, share), y), 8.0, own.accent);
        }
        let play = cx.text.get(Msg("launcher-play"));
        gui.button_face(
            button,
            Button::new(&play).size(21.0).icon(Icon::Play).bright(true),
            lit,
            pressed,
        );
    }
}
