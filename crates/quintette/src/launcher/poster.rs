//! A game's card picture by itself, which is its art on the site.

use quintette_shell::{Card, Collection, Cx, Game, View};
use quintette_sim::AnySession;

/// A collection whose first screen is the picture of the first of `games`.
pub fn of(games: &'static [&'static Game]) -> Collection {
    Collection {
        open: |it, cx| Box::new(Poster((it.games[0].card)(&mut cx.saves))),
        ..super::of(games)
    }
}

struct Poster(Box<dyn Card>);

impl View for Poster {
    fn world(&mut self, cx: &mut Cx) {
        self.0.illustrate(cx, cx.gui.screen());
    }

    fn interface(&mut self, _: &mut Cx) {}

    fn session(&self) -> Option<&dyn AnySession> {
        None
    }

    fn status(&self) -> serde_json::Value {
        serde_json::json!({ "settled": true })
    }
}
