//! One socket to a server, signed in.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use arena_rules::protocol::{Reply, Request, VERSION};
use arena_rules::stakes::Pass;
use arena_rules::{Address, Hash, SecretKey, sign_in_text};
use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::http::Uri;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use crate::json;

/// Longer than any deadline of a match.
const PATIENCE: Duration = Duration::from_secs(45);

pub struct Client {
    pub socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    pub address: Address,
}

impl Client {
    /// With the server's challenge.
    pub async fn dial(url: &str, address: Address) -> Result<(Self, Hash)> {
        let config = WebSocketConfig::default().read_buffer_size(2048).write_buffer_size(0);
        let dialled = timeout(PATIENCE, connect_async_with_config(url, Some(config), true)).await;
        let mut client =
            Self { socket: dialled.context("the server does not answer")??.0, address };
        match client.next().await? {
            Reply::Challenge { challenge, .. } => Ok((client, challenge)),
            other => bail!("expected a challenge, and got {other:?}"),
        }
    }

    pub async fn sign_in(url: &str, key: &SecretKey, resume: Option<Hash>) -> Result<Self> {
        Self::sign_in_with(url, key, resume, None).await
    }

    pub async fn sign_in_with(
        url: &str,
        key: &SecretKey,
        resume: Option<Hash>,
        pass: Option<Pass>,
    ) -> Result<Self> {
        let (address, pass) = (key.address(), pass.map(Box::new));
        let player = pass.as_ref().map_or(address, |it| it.petition.address);
        let (mut client, challenge) = Self::dial(url, player).await?;
        let domain = url.parse::<Uri>()?.authority().context("the URL has no host")?.to_string();
        let signature = key.sign(&sign_in_text(&domain, address, challenge));
        client
            .send(&Request::Hello { protocol: VERSION, domain, address, signature, resume, pass })
            .await?;
        Ok(client)
    }

    pub async fn send(&mut self, request: &Request) -> Result<()> {
        Ok(self.socket.send(json(request).into()).await?)
    }

    async fn read(&mut self) -> Result<Reply> {
        loop {
            let message =
                self.socket.next().await.context("the server has closed the socket")??;
            if message.is_text() {
                return Ok(serde_json::from_slice(&message.into_data())?);
            }
        }
    }

    pub async fn next(&mut self) -> Result<Reply> {
        timeout(PATIENCE, self.read()).await.context("the server has gone silent")?
    }

    /// Keeps the socket alive `until` something else is done.
    pub async fn idle<T>(&mut self, until: impl Future<Output = T>) -> Result<T> {
        let mut until = std::pin::pin!(until);
        loop {
            tokio::select! {
                biased;
                done = &mut until => return Ok(done),
                reply = self.read() => if let reply @ Reply::Closing { .. } = reply? {
                    bail!("{reply:?}");
                },
            }
        }
    }
}
