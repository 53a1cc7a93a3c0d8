//! The game's card in the launcher: two hands about to meet.

use arena_rules::Sign;
use egui::{Rect, vec2};
use quintette_shell::saves::Saves;
use quintette_shell::{Card, Cx, Msg};

use crate::art::hands::Hands;
use crate::art::neon::Neon;
use crate::art::{sparks, stage};
use crate::look::GOLD;
use crate::profile::Profile;

/// The streak that fills the card's bar.
const FULL_STREAK: f32 = 5.0;

struct ArenaCard {
    profile: Profile,
    hands: Hands,
}

pub fn new(saves: &mut Saves) -> Box<dyn Card> {
    Box::new(ArenaCard { profile: saves.load(), hands: Hands::default() })
}

impl Card for ArenaCard {
    fn illustrate(&mut self, cx: &mut Cx, rect: Rect) {
        let (painter, time) =
            (cx.gui.painter().with_clip_rect(rect), cx.gui.time() * cx.gui.motion());
        let neon =
            Neon::new(&painter, rect.center(), (rect.height() / 460.0).min(rect.width() / 620.0));
        stage::paint(neon, rect, time, 0.0);
        sparks::star(neon, 90.0 + 10.0 * (3.0 * time).sin(), GOLD);
        for (sign, side) in [(Sign::Rock, -1.0), (Sign::Scissors, 1.0)] {
            let at = vec2(side * (150.0 + 8.0 * (3.0 * time).sin()), 0.0);
            self.hands.draw(neon.at(at).mirrored(side > 0.0).turned(1.35).scaled(1.35), sign);
        }
    }

    fn progress(&self, cx: &Cx) -> (String, f32) {
        let [online, solo] = [self.profile.online, self.profile.against_ai];
        if self.profile.history.is_empty() {
            return (cx.text.get(Msg("arena-no-matches")), 0.0);
        }
        let best = online.best_streak.max(solo.best_streak);
        let values =
            [("wins", online.wins.saturating_add(solo.wins).into()), ("best", best.into())];
        (cx.text.with(Msg("arena-card"), values), (best as f32 / FULL_STREAK).min(1.0))
    }
}
