//! The pictures that are dear to paint, kept for as long as they may be wanted again.

use egui::{Color32, Pos2, Rect, TextureHandle, TextureOptions, pos2};
use quintette_shell::art::{Pen, Picture};
use quintette_shell::gui::Gui;

use crate::chart::Chart;
use crate::pictures::rooms::Room;
use crate::pictures::{AREA, deck, harbour, papers, rooms};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scene {
    Harbour,
    Room(Room),
    Deck { in_port: bool },
}

#[derive(Default)]
pub struct Gallery {
    pub chart: Chart,
    /// The harbour, from which every room is reached, and the last other scene.
    scenes: [Option<(Scene, Picture)>; 2],
    plan: Option<(String, Picture)>,
    scan: Option<TextureHandle>,
}

impl Scene {
    /// Where its origin is on `screen`, and the points to each of its units. An upright screen has
    /// it near the top.
    pub fn placing(self, screen: Rect) -> (Pos2, f32) {
        if screen.height() > screen.width() {
            let (left, width, top) = if let Self::Room(_) = self {
                (90.0, 680.0, 60.0)
            } else {
                (200.0, 1200.0, -190.0)
            };
            let scale = screen.width() / width;
            return (screen.min - egui::vec2(left, top) * scale, scale);
        }
        let cover = (screen.size() / AREA.size()).max_elem();
        let scale = cover.min(screen.width() / 1200.0).min(screen.height() / 640.0);
        (screen.center() - AREA.size() * scale / 2.0, scale)
    }

    pub fn pen(self, gui: &Gui) -> Pen<'_> {
        let (origin, scale) = self.placing(gui.screen());
        Pen::new(gui.painter(), origin, scale)
    }

    /// A part of it, on screen.
    pub fn part(self, gui: &Gui, part: Rect) -> Rect {
        let pen = self.pen(gui);
        Rect::from_min_max(pen.to_screen(part.min), pen.to_screen(part.max))
    }
}

impl Gallery {
    /// Draws what stands still in `scene`, and returns a pen for what moves.
    pub fn hang<'a>(&mut self, gui: &'a Gui, scene: Scene) -> Pen<'a> {
        let kept = &mut self.scenes[usize::from(scene != Scene::Harbour)];
        kept.take_if(|(other, _)| *other != scene);
        let (_, picture) = kept.get_or_insert_with(|| {
            let drawing = match scene {
                Scene::Harbour => harbour::still(),
                Scene::Room(room) => rooms::still(room),
                Scene::Deck { in_port } => deck::still(in_port),
            };
            (scene, Picture::new(drawing, AREA))
        });
        let (origin, scale) = scene.placing(gui.screen());
        gui.painter().rect_filled(gui.screen(), 0.0, gui.theme().backdrop);
        picture.draw(gui.painter(), origin, scale);
        scene.pen(gui)
    }

    /// A ship's plan, as large as `room` allows.
    pub fn plan(&mut self, gui: &Gui, model: &str, room: Rect) {
        self.plan.take_if(|(other, _)| other != model);
        let drawn = || (model.to_owned(), Picture::new(papers::plan(model), papers::PLAN));
        let scale = (room.size() / papers::PLAN.size()).min_elem().max(0.01);
        let origin = room.center() - papers::PLAN.size() * scale / 2.0;
        self.plan.get_or_insert_with(drawn).1.draw(gui.painter(), origin, scale);
    }

    pub fn scan(&mut self, gui: &Gui, rect: Rect) {
        let texture = self.scan.get_or_insert_with(|| {
            gui.ctx().load_texture("side-scan", papers::side_scan(), TextureOptions::LINEAR)
        });
        let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        gui.painter().image(texture.id(), rect, whole, Color32::WHITE);
    }
}
