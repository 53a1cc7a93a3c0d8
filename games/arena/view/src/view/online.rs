//! What the server's news does to the screens.

use arena_rules::protocol::{Denial, Lobby, Rematch, Reply, Request, Ticket};
use arena_rules::{Hash, Input, Phase, Setup, Snapshot};
use quintette_shell::{Cx, Msg};
use quintette_sim::Session;

use super::{Arena, Screen};
use crate::bout::{Bout, Driver};
use crate::line::{Heard, State};
use crate::profile::{Profile, Unfinished};
use crate::words;

impl Arena {
    pub(super) fn domain(&self) -> &str {
        self.line.server.as_ref().map_or("", |it| &it.domain)
    }

    pub(super) fn listen(&mut self, cx: &mut Cx, elapsed: [f32; 2]) {
        let Some(key) = &self.key else { return };
        let resume = self
            .profile
            .unfinished
            .as_ref()
            .filter(|it| it.server == self.domain())
            .map(|it| it.id);
        for heard in self.line.pump(cx.gui.ctx(), elapsed, key, resume) {
            match heard {
                Heard::Reply(reply) => self.hear(cx, reply),
                Heard::Greeting(reply) => {
                    self.hear(cx, reply);
                    self.catch_up();
                }
            }
        }
        let (online, in_lobby) = (
            self.line.state == State::Online,
            matches!(self.screen, Screen::Lobby | Screen::Vault),
        );
        if std::mem::replace(&mut self.watching, online && in_lobby) != self.watching {
            self.line.send(&Request::Watch { on: self.watching });
        }
        if !online {
            (self.lobby, self.rematch) = (Lobby::default(), Rematch::Gone);
        }
    }

    /// After a sign-in, brings the server and the screen to the same place.
    fn catch_up(&mut self) {
        let reloaded = !std::mem::replace(&mut self.greeted, true);
        self.watching = false;
        self.purse.greet();
        match (&mut self.screen, self.ticket.clone()) {
            (Screen::Bout(bout), _) if bout.is_online() => bout.repeat(&mut self.line),
            (Screen::Waiting(request, _), _) => self.line.send(request),
            (Screen::Title, Some(Ticket::Quick)) if reloaded => {
                self.screen = Screen::Waiting(Request::Quick, 0.0)
            }
            (Screen::Title, Some(Ticket::Table { private, .. })) if reloaded => {
                self.screen = Screen::Waiting(Request::Host { private }, 0.0);
            }
            (Screen::Title | Screen::Vault, Some(Ticket::Stake { stake })) if reloaded => {
                self.screen = Screen::Waiting(Request::Stake { stake }, 0.0)
            }
            (_, Some(_)) => self.stand_down(),
            (_, None) => {}
        }
    }

    fn hear(&mut self, cx: &mut Cx, reply: Reply) {
        match reply {
            Reply::Status { ticket, rematch } => (self.ticket, self.rematch) = (ticket, rematch),
            Reply::Lobby(lobby) => self.lobby = lobby,
            Reply::Match(snapshot) => self.hear_match(cx, snapshot),
            Reply::Void { id } => self.forget(cx, id),
            Reply::Declined { id } => {
                if self.bout().is_none_or(|it| it.seen().id != id || it.is_staked()) {
                    self.call_off(cx, id);
                }
            }
            Reply::Refused { reason } => {
                match words::denial(reason) {
                    Some(message) => cx.notify(cx.text.get(message)),
                    None if reason == Denial::InMatch => {}
                    None => return,
                }
                match self.screen {
                    Screen::Waiting(Request::Stake { .. }, _) => self.screen = Screen::Vault,
                    Screen::Waiting(..) => self.screen = Screen::Lobby,
                    _ => {}
                }
            }
            Reply::Challenge { .. } | Reply::Pong | Reply::Closing { .. } => {}
        }
    }

    fn forget(&mut self, cx: &mut Cx, id: Hash) {
        match &mut self.screen {
            Screen::Bout(bout) if bout.seen().id == id && bout.is_staked() => {
                _ = self.call_off(cx, id)
            }
            Screen::Bout(bout) if bout.seen().id == id => _ = bout.session.apply(Input::Void),
            _ => {
                self.profile =
                    cx.saves.update(|it: &mut Profile| _ = it.unfinished.take_if(|it| it.id == id));
                cx.notify(cx.text.get(Msg("arena-interrupted")));
            }
        }
    }

    fn hear_match(&mut self, cx: &mut Cx, snapshot: Box<Snapshot>) {
        let (id, staked) = (snapshot.id, snapshot.terms.is_staked());
        let over = snapshot.ending.is_some() && !staked;
        if let Screen::Bout(bout) = &mut self.screen
            && bout.seen().id == id
        {
            if over && bout.seen().phase != Phase::Over {
                self.rematch = Rematch::Possible;
            } else if staked && bout.seen().phase == Phase::Over {
                // It was called off while the server could not hear.
                self.line.send(&Request::Resign { id });
            }
            return bout.hear(snapshot);
        }
        if self.purse.ledger.get(id).is_some() {
            return;
        } else if staked && !self.wants(cx, &snapshot) {
            self.line.send(&Request::Resign { id });
            if let Screen::Waiting(..) = self.screen {
                self.screen = Screen::Lobby;
            }
            return cx.notify(cx.text.get(Msg("arena-bad-terms")));
        }
        let setup = Setup::Online { player: self.address, snapshot: snapshot.clone() };
        let Ok(session) = Session::start(&self.pace, setup, 0) else {
            return cx.notify(cx.text.get(Msg("arena-lie")));
        };
        let mut bout = Bout::new(session, Driver::Player);
        bout.heard = Some(snapshot);
        if over && self.bout().is_some_and(|it| it.seen().phase != Phase::Over) {
            // An earlier match's result is counted, and does not break in on this one.
            return bout.advance(cx, &mut self.profile, &mut self.line, [0.0; 2]);
        }
        if !over {
            let server = self.domain().to_owned();
            self.profile = cx.saves.update(|profile: &mut Profile| {
                profile.unfinished.take_if(|it| it.id != id);
                bout.secret = profile
                    .unfinished
                    .get_or_insert(Unfinished { id, server, opening: None })
                    .opening;
            });
            self.ticket = None;
        }
        (self.screen, self.sheet, self.wipe) =
            (Screen::Bout(Box::new(bout)), None, Default::default());
    }
}
