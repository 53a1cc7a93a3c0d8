//! The socket to the server: signing in, noticing that it has died, and dialling again.

use arena_rules::protocol::{Farewell, Reply, Request, VERSION};
use arena_rules::stakes::Pass;
use arena_rules::{Hash, SecretKey, sign_in_text};
use ewebsock::{WsEvent, WsMessage, WsReceiver, WsSender};

use crate::server::Server;

/// After this many seconds with nothing heard it asks for a sign of life, and then gives up.
const ASK_AFTER: f32 = 3.0;
const GIVE_UP_AFTER: f32 = 5.0;
const LONGEST_WAIT: f32 = 15.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    NoServer,
    Dialling,
    Online,
    /// It goes on trying.
    Unreachable,
    /// It tries again only when asked.
    Dismissed(Farewell),
}

pub struct Line {
    pub server: Option<Server>,
    pub state: State,
    /// To play under a wallet's address.
    pub pass: Option<Pass>,
    /// Of a server that has stakes: its last challenge, and its clock in seconds.
    challenge: Option<(Hash, f64)>,
    socket: Option<(WsSender, WsReceiver)>,
    /// The seconds since anything was heard, or since an answer was asked for.
    quiet: f32,
    asked: bool,
    /// The seconds until the next try, and the tries that have failed.
    wait: f32,
    failures: u32,
}

pub enum Heard {
    /// The first state that follows a sign-in.
    Greeting(Reply),
    Reply(Reply),
}

impl Line {
    pub fn to(server: Option<Server>) -> Self {
        let state = if server.is_some() { State::Dialling } else { State::NoServer };
        Self {
            server,
            state,
            pass: None,
            challenge: None,
            socket: None,
            quiet: 0.0,
            asked: false,
            wait: 0.0,
            failures: 0,
        }
    }

    pub fn has_stakes(&self) -> bool {
        self.challenge.is_some()
    }

    /// The nonce and the time for a wallet's sign-in.
    pub fn challenge(&self) -> Option<(Hash, u64)> {
        self.challenge.map(|(nonce, time)| (nonce, time as u64))
    }

    /// Dropped while there is no server to hear it. What matters is sent again after a greeting.
    pub fn send(&mut self, request: &Request) {
        if self.state == State::Online {
            self.write(request);
        }
    }

    fn write(&mut self, request: &Request) {
        if let (Some((sender, _)), Ok(text)) = (&mut self.socket, serde_json::to_string(request)) {
            sender.send(WsMessage::Text(text));
        }
    }

    /// A match has deadlines, so it is tried for sooner. `spread` keeps players from all coming at once.
    fn hang_up(&mut self, urgent: bool, spread: f32) {
        (self.socket, self.state, self.failures) = (None, State::Unreachable, self.failures + 1);
        let longest = if urgent { 1.0 } else { LONGEST_WAIT };
        self.wait = (0.25 * (1 << self.failures.min(6)) as f32).min(longest) * (0.5 + spread);
    }

    /// `seconds` have passed in the game, and `real` on the clock.
    pub fn pump(
        &mut self,
        ctx: &egui::Context,
        [seconds, real]: [f32; 2],
        key: &SecretKey,
        resume: Option<Hash>,
    ) -> Vec<Heard> {
        let (mut heard, mut dead) = (Vec::new(), false);
        let Some(server) =
            self.server.clone().filter(|_| !matches!(self.state, State::Dismissed(_)))
        else {
            return heard;
        };
        (self.wait, self.quiet) = (self.wait - seconds, self.quiet + real);
        self.challenge.iter_mut().for_each(|(_, time)| *time += f64::from(real));
        if self.socket.is_none() {
            if self.wait > 0.0 {
                return heard;
            }
            let (options, ctx) = (
                ewebsock::Options { max_incoming_frame_size: 1 << 16, ..Default::default() },
                ctx.clone(),
            );
            self.socket = ewebsock::connect_with_wakeup(server.socket(), options, move || {
                ctx.request_repaint()
            })
            .ok();
            (self.quiet, self.asked, dead) = (0.0, true, self.socket.is_none());
        }
        while let Some(event) = self.socket.as_ref().and_then(|(_, receiver)| receiver.try_recv()) {
            let WsEvent::Message(WsMessage::Text(text)) = event else {
                dead |= matches!(event, WsEvent::Error(_) | WsEvent::Closed);
                continue;
            };
            // A later server may say things that mean nothing here.
            let Ok(reply) = serde_json::from_str(&text) else { continue };
            match reply {
                Reply::Challenge { challenge, time, stakes, .. } => {
                    self.challenge = stakes.then_some((challenge, time as f64));
                    let (domain, address) = (server.domain.clone(), key.address());
                    let signature = key.sign(&sign_in_text(&domain, address, challenge));
                    self.write(&Request::Hello {
                        protocol: VERSION,
                        domain,
                        address,
                        signature,
                        resume,
                        pass: self.pass.clone().map(Box::new),
                    });
                }
                Reply::Closing {
                    reason: Farewell::Restarting | Farewell::Silent | Farewell::TooFast,
                    ..
                } => dead = true,
                Reply::Closing { reason, .. } => {
                    (self.socket, self.state) = (None, State::Dismissed(reason));
                    return heard;
                }
                Reply::Status { .. } | Reply::Match(_) if self.state != State::Online => {
                    (self.state, self.failures) = (State::Online, 0);
                    heard.push(Heard::Greeting(reply));
                }
                reply => heard.push(Heard::Reply(reply)),
            }
            (self.quiet, self.asked) = (0.0, self.state != State::Online);
        }
        if dead || (self.asked && self.quiet > GIVE_UP_AFTER) {
            self.hang_up(resume.is_some(), f32::from(key.address().0[0]) / 255.0);
        } else if !self.asked && self.quiet > ASK_AFTER * if resume.is_some() { 1.0 } else { 5.0 } {
            self.write(&Request::Ping);
            (self.quiet, self.asked) = (0.0, true);
        }
        heard
    }
}
