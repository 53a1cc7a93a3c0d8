//! One WebSocket: its sign-in, its limits and its heartbeat.

use std::time::Duration;

use arena_rules::protocol::{Farewell, Reply, Request, VERSION};
use arena_rules::{Address, sign_in_text, signer};
use axum::extract::ws::{Message, WebSocket};
use tokio::time::{Instant, interval_at, timeout};
use tokio_tungstenite::tungstenite;

use crate::gateway::Seat;
use crate::mail::{Deed, Down, Up};
use crate::{fresh_bytes, json, unix_seconds};

/// For signing in, and for a message to leave.
const PATIENCE: Duration = Duration::from_secs(10);
/// A socket is pinged after one of these with nothing heard, and closed after two.
const HEARTBEAT: Duration = Duration::from_secs(20);
pub const MESSAGES_A_SECOND: f32 = 30.0;
const BURST: f32 = 60.0;
/// A code counts as this many messages, so that private tables cannot be found by trying them all.
const CODE_COST: f32 = 15.0;

/// Why it ends: for a reason that the client is told, or because the client has gone.
type End = Option<(Farewell, String)>;

fn end(reason: Farewell) -> End {
    Some((reason, String::new()))
}

struct Socket {
    socket: WebSocket,
    seat: Seat,
    /// The messages that it may still send at once, as of the last.
    allowance: (f32, Instant),
}

impl Socket {
    async fn send(&mut self, message: Message) -> Result<(), End> {
        timeout(PATIENCE, self.socket.send(message)).await.ok().and_then(Result::ok).ok_or(None)
    }

    async fn reply(&mut self, reply: Reply) -> Result<(), End> {
        self.send(json(&reply).into()).await
    }

    fn spend(&mut self, cost: f32) -> Result<(), End> {
        let (now, (left, then)) = (Instant::now(), self.allowance);
        let left = (left + (now - then).as_secs_f32() * MESSAGES_A_SECOND).min(BURST) - cost;
        self.allowance = (left, now);
        if left < 0.0 { Err(end(Farewell::TooFast)) } else { Ok(()) }
    }

    /// Nothing for one of WebSocket's own pings and pongs.
    fn read(
        &mut self,
        received: Option<Result<Message, axum::Error>>,
    ) -> Result<Option<Request>, End> {
        let message =
            received.ok_or(None)?.map_err(|error| match error.into_inner().downcast_ref() {
                Some(tungstenite::Error::Capacity(_)) => end(Farewell::TooLarge),
                Some(tungstenite::Error::Utf8(_)) => end(Farewell::Malformed),
                _ => None,
            })?;
        self.seat.gateway.metrics.messages.add(1);
        self.spend(1.0)?;
        match message {
            Message::Text(text) => serde_json::from_str(&text)
                .map(Some)
                .map_err(|error| Some((Farewell::Malformed, error.to_string()))),
            Message::Binary(_) => Err(Some((Farewell::Malformed, "messages are text".to_owned()))),
            Message::Close(_) => Err(None),
            Message::Ping(_) | Message::Pong(_) => Ok(None),
        }
    }

    async fn sign_in(&mut self) -> Result<(Address, Deed), End> {
        let (challenge, time, chain) = (fresh_bytes(), unix_seconds(), self.seat.gateway.chain);
        self.reply(Reply::Challenge {
            protocol: VERSION,
            challenge,
            time,
            stakes: chain.is_some(),
        })
        .await?;
        let request = loop {
            let received = self.socket.recv().await;
            if let Some(request) = self.read(received)? {
                break request;
            }
        };
        let Request::Hello { protocol, domain, address, signature, resume, pass } = request else {
            return Err(Some((Farewell::Malformed, "the first message is `hello`".to_owned())));
        };
        let domains = &self.seat.gateway.domains;
        if protocol != VERSION {
            Err(Some((Farewell::UnknownProtocol, format!("this server speaks version {VERSION}"))))
        } else if !domains.is_empty() && !domains.iter().any(|it| it.eq_ignore_ascii_case(&domain))
        {
            Err(Some((Farewell::WrongDomain, format!("this server is {}", domains.join(" or ")))))
        } else if signer(&sign_in_text(&domain, address, challenge), &signature) != Some(address) {
            Err(end(Farewell::BadSignature))
        } else if let Some(pass) = pass {
            let admitted = chain.is_some_and(|chain| pass.admits(address, &domain, chain, time));
            let player = (pass.petition.address, Deed::Join { resume, wallet: true });
            admitted.then_some(player).ok_or(end(Farewell::BadPass))
        } else {
            Ok((address, Deed::Join { resume, wallet: false }))
        }
    }

    async fn tell_hub(&mut self, player: Address, deed: Deed) -> Result<(), End> {
        let up = Up { link: self.seat.link, player, deed };
        let sent = timeout(PATIENCE, self.seat.gateway.up.send(up)).await;
        sent.ok().and_then(Result::ok).ok_or(end(Farewell::Restarting))
    }

    async fn converse(&mut self, player: Address, join: Deed) -> Result<(), End> {
        self.tell_hub(player, join).await?;
        let (mut heartbeat, mut quiet) = (interval_at(Instant::now() + HEARTBEAT, HEARTBEAT), 0);
        loop {
            tokio::select! {
                biased;
                down = self.seat.outbox.recv() => match down.ok_or(end(Farewell::Restarting))? {
                    Down::Text(text) => self.send(text.into()).await?,
                    Down::Close(reason) => return Err(end(reason)),
                },
                received = self.socket.recv() => {
                    quiet = 0;
                    match self.read(received)? {
                        None => {}
                        Some(Request::Ping) => self.reply(Reply::Pong).await?,
                        Some(Request::Hello { .. }) => return Err(Some((Farewell::Malformed, "one `hello` is enough".to_owned()))),
                        Some(request) => {
                            if let Request::Join { .. } = request {
                                self.spend(CODE_COST - 1.0)?;
                            }
                            self.tell_hub(player, Deed::Say(request)).await?;
                        }
                    }
                }
                _ = heartbeat.tick() => {
                    quiet += 1;
                    match quiet {
                        1 => {}
                        2 => self.send(Message::Ping(Default::default())).await?,
                        _ => return Err(end(Farewell::Silent)),
                    }
                }
            }
        }
    }
}

pub async fn run(socket: WebSocket, seat: Seat) {
    let mut socket = Socket { socket, seat, allowance: (BURST, Instant::now()) };
    let ending =
        match timeout(PATIENCE, socket.sign_in()).await.unwrap_or(Err(end(Farewell::Silent))) {
            Err(ending) => ending,
            Ok((player, join)) => {
                let ending = socket.converse(player, join).await.err().flatten();
                _ = socket.tell_hub(player, Deed::Leave).await;
                ending
            }
        };
    let Some((reason, detail)) = ending else { return };
    if !matches!(reason, Farewell::Replaced | Farewell::Restarting) {
        socket.seat.gateway.metrics.expelled.add(1);
        tracing::info!(?reason, "closed a socket");
    }
    if socket.reply(Reply::Closing { reason, detail }).await.is_ok()
        && socket.send(Message::Close(None)).await.is_ok()
    {
        // Closing with bytes unread would reset the connection, and could take the farewell with it.
        let drained = async { while let Some(Ok(_)) = socket.socket.recv().await {} };
        _ = timeout(Duration::from_millis(300), drained).await;
    }
}
