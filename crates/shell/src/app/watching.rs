//! A frame of a replay, and the ways into and out of one.

use super::{Journey, Shell};
use crate::replays::{BAR_HEIGHT, Show, Theatre, Wish};
use crate::{Cx, Destination, Start, View};

/// Draws `view` at the replay's pace, over the bar. While it is `covered`, a menu is over both.
pub(super) fn frame(
    cx: &mut Cx,
    theatre: &mut Theatre,
    view: &mut dyn View,
    covered: bool,
) -> Option<Wish> {
    let (window, dt, inert) = (cx.gui.screen(), cx.dt, !view.winds_itself());
    let (screen, bar) = window
        .split_top_bottom_at_y(window.bottom() - if theatre.has_bar { BAR_HEIGHT } else { 0.0 });
    cx.gui.set_screen(screen.with_max_y(screen.bottom().max(screen.top() + 380.0)));
    (cx.dt, cx.haste) = (dt * theatre.speed(), theatre.speed().max(1.0) as u32);
    cx.paused |= theatre.speed() == 0.0;
    cx.gui.focus.inert = inert;
    view.world(cx);
    if !covered {
        view.interface(cx);
    }
    if inert {
        cx.gui.focus.widgets.clear();
        cx.input.begin_frame();
        cx.input.discard();
    }
    (cx.dt, cx.haste, cx.gui.focus.inert) = (dt, 1, false);
    cx.gui.set_screen(window);
    let at = view.session().map(|it| it.position()).filter(|_| inert);
    (theatre.has_bar && !covered).then(|| theatre.bar(cx, bar, at))?
}

impl Shell {
    /// The view that holds the player's own game: the one under a replay, or else the one on screen.
    pub(super) fn played(&mut self) -> Option<&mut Box<dyn View>> {
        match &mut self.theatre {
            Some(theatre) => theatre.under.as_mut().map(|it| &mut it.0),
            None => self.view.as_mut(),
        }
    }

    pub(super) fn position(&self) -> u32 {
        self.view.as_ref().and_then(|view| view.session()).map_or(0, |it| it.position())
    }

    pub(super) fn grant(&mut self, wish: Option<Wish>) {
        if let (Some((recording, from)), Destination::Game(game)) =
            (self.cx.watching.take(), self.place)
        {
            let show = Show { game, bytes: recording.into_bytes(), from, outside: false };
            self.travel.start(Journey::Watch(show));
        }
        match (wish, &self.theatre) {
            (Some(Wish::Close), _) => self.end_replay(),
            (Some(Wish::Seek(to)), Some(Theatre { show, content, .. })) => {
                let (game, content, start) =
                    (show.game, content.clone(), Start::Replay(show.bytes.clone()));
                match self.open_game(game, content, start, to) {
                    Ok(view) => self.view = Some(view),
                    Err(cause) => self.fail(cause),
                }
            }
            _ => {}
        }
    }

    pub(super) fn end_replay(&mut self) {
        self.theatre.iter().for_each(|it| self.travel.start(Journey::Return(it.back)));
    }

    /// An online game is served from under a replay, and takes the screen back when it needs it.
    pub(super) fn tend_screen_under_replay(&mut self) {
        if let Some((view, _)) = self.theatre.as_mut().and_then(|it| it.under.as_mut()) {
            view.unseen(&mut self.cx);
            if view.is_live() {
                self.end_replay();
            }
        }
    }
}
