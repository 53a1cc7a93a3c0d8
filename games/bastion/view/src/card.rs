//! The game's card in the launcher: the Horde on the march to the bastion.

use egui::Rect;
use quintette_shell::saves::Saves;
use quintette_shell::{Card, Cx, Msg};

use crate::art::Atlas;
use crate::progress::Progress;
use crate::screens::title;

/// Three for each built-in scenario. The launcher does not load a game's content to count them.
const STARS: u32 = 180;

struct BastionCard {
    stars: u32,
    atlas: Option<Atlas>,
}

pub fn new(saves: &mut Saves) -> Box<dyn Card> {
    Box::new(BastionCard { stars: saves.load::<Progress>().total_stars(None), atlas: None })
}

impl Card for BastionCard {
    fn illustrate(&mut self, cx: &mut Cx, rect: Rect) {
        let atlas = self.atlas.get_or_insert_with(|| Atlas::for_card(cx.gui.ctx()));
        title::scenery(&cx.gui, atlas, rect);
    }

    fn progress(&self, cx: &Cx) -> (String, f32) {
        let values = [("stars", self.stars.into()), ("total", STARS.into())];
        let words = match self.stars {
            0 => cx.text.get(Msg("bastion-card-new")),
            _ => cx.text.with(Msg("bastion-card-progress"), values),
        };
        (words, (self.stars as f32 / STARS as f32).min(1.0))
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_card_counts_the_stars_of_the_built_in_scenarios() {
        let engine = crate::GAME.engine;
        assert_eq!(3 * engine.scenarios(&engine.content()).unwrap().len(), super::STARS as usize);
    }
}
