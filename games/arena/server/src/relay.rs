//! Mail between the gateways and the hub, over Redis's publish and subscribe. Redis keeps nothing.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use futures_util::{Stream, StreamExt};
use redis::aio::MultiplexedConnection;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tokio::sync::mpsc;
use tokio::time::{Instant, interval, sleep, timeout};

use crate::gateway::Gateway;
use crate::leader::{QUEUE, RETRY};
use crate::mail::{Down, Link, News, Node, Up};
use crate::{fresh_number, json};

const TO_HUB: &str = "arena:1:hub";
const TO_ALL: &str = "arena:1:all";
const BEAT: Duration = Duration::from_millis(500);
/// With nothing heard for this long, the other side is taken for dead.
const SILENCE: Duration = Duration::from_secs(3);
const BATCH: usize = 256;

fn to_node(node: Node) -> String {
    format!("arena:1:node:{node}")
}

/// An empty one shows that the node is alive.
#[derive(Serialize, Deserialize)]
struct Upward {
    node: Node,
    mail: Vec<Up>,
}

#[derive(Serialize, Deserialize)]
enum Downward {
    /// The number changes whenever the hub may have lost mail.
    Beat(u64),
    Mail(Vec<(u64, Down)>),
    /// The hub has taken this node for dead.
    Forgotten,
}

struct Line<S> {
    out: MultiplexedConnection,
    messages: S,
}

async fn dial(
    client: &redis::Client,
    channels: &[String],
) -> Result<Line<impl Stream<Item = redis::Msg> + Unpin + use<>>> {
    let dialling = async {
        let mut listener = client.get_async_pubsub().await?;
        listener.subscribe(channels).await?;
        let config = redis::AsyncConnectionConfig::new().set_response_timeout(Some(SILENCE));
        let out = client.get_multiplexed_async_connection_with_config(&config).await?;
        anyhow::Ok(Line { out, messages: Box::pin(listener.into_on_message()) })
    };
    timeout(SILENCE, dialling).await.context("Redis does not answer")?
}

impl<S: Stream<Item = redis::Msg> + Unpin> Line<S> {
    async fn publish(&mut self, channel: &str, text: String) -> Result<()> {
        Ok(redis::cmd("PUBLISH").arg(channel).arg(text).exec_async(&mut self.out).await?)
    }

    async fn next<T: DeserializeOwned>(&mut self) -> Result<T> {
        let message = self.messages.next().await.context("Redis has closed the connection")?;
        Ok(serde_json::from_slice(message.get_payload_bytes())?)
    }
}

/// For as long as the server runs.
pub async fn for_gateway(client: redis::Client, gateway: Arc<Gateway>, mut up: mpsc::Receiver<Up>) {
    loop {
        let Err(error) = attend(&client, &gateway, &mut up).await;
        gateway.reset(None);
        tracing::warn!(cause = format!("{error:#}"), "lost the hub");
        sleep(RETRY).await;
    }
}

async fn attend(
    client: &redis::Client,
    gateway: &Gateway,
    up: &mut mpsc::Receiver<Up>,
) -> Result<std::convert::Infallible> {
    let node = fresh_number();
    let mut line = dial(client, &[TO_ALL.to_owned(), to_node(node)]).await?;
    let (mut beats, mut heard, mut term, mut mail) =
        (interval(BEAT), Instant::now(), None, Vec::new());
    loop {
        tokio::select! {
            downward = line.next() => {
                heard = Instant::now();
                match downward? {
                    Downward::Beat(now) => match term.replace(now) {
                        None => gateway.reset(Some(node)),
                        Some(before) => ensure!(before == now, "the hub has started again"),
                    },
                    Downward::Mail(all) => all.into_iter().for_each(|(serial, down)| gateway.deliver(serial, down)),
                    Downward::Forgotten => bail!("the hub has taken this node for dead"),
                }
                continue;
            }
            _ = up.recv_many(&mut mail, BATCH) => mail.retain(|it| it.link.node == node),
            _ = beats.tick() => ensure!(heard.elapsed() < SILENCE, "no hub is heard"),
        }
        line.publish(TO_HUB, json(&Upward { node, mail: std::mem::take(&mut mail) })).await?;
    }
}

/// Takes the hub's mail without ever making it wait.
pub struct Post {
    queue: mpsc::Sender<(Link, Down)>,
    overflowed: Arc<AtomicBool>,
}

pub struct Outbox(mpsc::Receiver<(Link, Down)>, Arc<AtomicBool>);

impl Post {
    pub fn new() -> (Self, Outbox) {
        let ((queue, outbox), overflowed) = (mpsc::channel(QUEUE), Arc::<AtomicBool>::default());
        (Self { queue, overflowed: overflowed.clone() }, Outbox(outbox, overflowed))
    }

    pub fn send(&self, link: Link, down: Down) {
        if self.queue.try_send((link, down)).is_err() {
            self.overflowed.store(true, Relaxed);
        }
    }
}

/// For as long as this node has the hub.
pub async fn for_hub(client: redis::Client, news: mpsc::Sender<News>, mut outbox: Outbox) {
    while news.send(News::Reachable(false)).await.is_ok() {
        let Err(error) = dispatch(&client, &news, &mut outbox).await;
        tracing::warn!(cause = format!("{error:#}"), "lost Redis");
        _ = news.send(News::Reachable(false)).await;
        sleep(RETRY).await;
    }
}

async fn dispatch(
    client: &redis::Client,
    news: &mpsc::Sender<News>,
    Outbox(outbox, overflowed): &mut Outbox,
) -> Result<std::convert::Infallible> {
    let mut line = dial(client, &[TO_HUB.to_owned()]).await?;
    let (term, mut beats, mut nodes, mut mail) =
        (fresh_number(), interval(BEAT), HashMap::new(), Vec::new());
    let tell = async |it: News| news.send(it).await.ok().context("the hub has stopped");
    tell(News::Reachable(true)).await?;
    loop {
        tokio::select! {
            upward = line.next() => {
                let Upward { node, mail } = upward?;
                nodes.insert(node, Instant::now());
                for up in mail {
                    tell(News::Player(up)).await?;
                }
            }
            _ = outbox.recv_many(&mut mail, BATCH) => {
                let mut sacks = HashMap::<Node, Vec<_>>::new();
                mail.drain(..).for_each(|(link, down)| sacks.entry(link.node).or_default().push((link.serial, down)));
                for (node, sack) in sacks {
                    line.publish(&to_node(node), json(&Downward::Mail(sack))).await?;
                }
            }
            _ = beats.tick() => {
                ensure!(!overflowed.swap(false, Relaxed), "Redis has fallen too far behind");
                line.publish(TO_ALL, json(&Downward::Beat(term))).await?;
                for (node, _) in Vec::from_iter(nodes.extract_if(|_, heard| heard.elapsed() > SILENCE)) {
                    line.publish(&to_node(node), json(&Downward::Forgotten)).await?;
                    tell(News::NodeLost(node)).await?;
                }
            }
        }
    }
}
