//! The game's card in the launcher.

use egui::Rect;
use quintette_shell::saves::Saves;
use quintette_shell::{Card, Cx, Msg};

use crate::progress::Progress;
use crate::title::Poster;

/// The built-in rooms. The launcher does not load a game's content to count them.
const ROOMS: usize = 60;

struct ForgeCard(Poster, Progress);

pub fn new(saves: &mut Saves) -> Box<dyn Card> {
    Box::new(ForgeCard(Poster::new(), saves.load()))
}

impl Card for ForgeCard {
    fn illustrate(&mut self, cx: &mut Cx, rect: Rect) {
        self.0.draw(cx, rect);
    }

    fn progress(&self, cx: &Cx) -> (String, f32) {
        let done = self.1.solved().min(ROOMS);
        let values = [
            ("done", done.into()),
            ("total", ROOMS.into()),
            ("medals", self.1.medal_count().into()),
        ];
        (cx.text.with(Msg("memoforge-card"), values), done as f32 / ROOMS as f32)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_card_counts_the_built_in_rooms() {
        let engine = crate::GAME.engine;
        assert_eq!(engine.scenarios(&engine.content()).unwrap().len(), super::ROOMS);
    }
}
