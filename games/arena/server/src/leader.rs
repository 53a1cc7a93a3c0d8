//! Runs the hub on this node for as long as it holds the database.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use arena_rules::Limits;
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, MissedTickBehavior, interval, sleep};

use crate::chain::{self, Chain};
use crate::gateway::Gateway;
use crate::hub::{Hub, Stakes};
use crate::mail::{Down, Link, News, Up};
use crate::store::{Done, Store};
use crate::{fresh_number, json, relay};

pub const RETRY: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);
/// After an outage, deadlines wait this long for players to come back.
const GRACE: Duration = Duration::from_secs(5);
/// How long a server that is stopping waits for its matches to end.
const DRAIN: Duration = Duration::from_secs(25);
/// The messages that may wait for the hub, and for Redis.
pub const QUEUE: usize = 1 << 16;

pub enum Wiring {
    /// To this node's gateway, with what that sends up.
    Direct(mpsc::Receiver<Up>),
    Redis(redis::Client),
}

pub struct Leader {
    pub database: String,
    pub limits: Limits,
    pub chain: Option<Chain>,
    pub gateway: Arc<Gateway>,
    pub wiring: Wiring,
    pub stopping: watch::Receiver<bool>,
}

impl Leader {
    /// Until the server stops. Matches that a failure of the database cuts short are void.
    pub async fn run(mut self) {
        while !*self.stopping.borrow() {
            let ended = self.term().await;
            self.gateway.metrics.leader.set(0);
            let metrics = &self.gateway.metrics;
            [&metrics.live, &metrics.chain, &metrics.wagers].iter().for_each(|it| it.set(0));
            if let Err(error) = ended {
                if let Wiring::Direct(_) = self.wiring {
                    self.gateway.reset(None);
                }
                tracing::error!(cause = format!("{error:#}"), "lost the database");
                sleep(RETRY).await;
            }
        }
    }

    async fn term(&mut self) -> Result<()> {
        let mut store = Store::connect(&self.database).await?;
        while !store.try_to_lead().await? {
            if *self.stopping.borrow() {
                return Ok(());
            }
            sleep(RETRY).await;
        }
        store.migrate().await?;
        let stakes = match &self.chain {
            Some(chain) => Stakes::new(chain.bank.clone(), store.open_cases().await?),
            None => Stakes::default(),
        };
        tracing::info!("leading");
        self.gateway.metrics.leader.set(1);
        let (gateway, stopping, chain) = (&self.gateway, &self.stopping, self.chain.clone());
        let hub = Hub::new(self.limits, stakes);
        let (news, inbox) = mpsc::channel(QUEUE);
        match &mut self.wiring {
            Wiring::Direct(up) => {
                let node = fresh_number();
                gateway.reset(Some(node));
                let forward = async {
                    while let Some(up) = up.recv().await {
                        if up.link.node == node && news.send(News::Player(up)).await.is_err() {
                            break;
                        }
                    }
                };
                let deliver = |link: Link, down| gateway.deliver(link.serial, down);
                tokio::select! {
                    ended = preside(hub, store, chain, inbox, deliver, gateway, stopping) => ended,
                    () = forward => Ok(()),
                }
            }
            Wiring::Redis(client) => {
                let (post, outbox) = relay::Post::new();
                let relay = tokio::spawn(relay::for_hub(client.clone(), news, outbox));
                let ended = preside(
                    hub,
                    store,
                    chain,
                    inbox,
                    |link, down| post.send(link, down),
                    gateway,
                    stopping,
                )
                .await;
                // The last results are still on their way.
                sleep(TICK).await;
                relay.abort();
                ended
            }
        }
    }
}

async fn preside(
    mut hub: Hub,
    mut store: Store,
    chain: Option<Chain>,
    mut inbox: mpsc::Receiver<News>,
    deliver: impl Fn(Link, Down),
    gateway: &Gateway,
    stopping: &watch::Receiver<bool>,
) -> Result<()> {
    let ((jobs, queued), (finished, mut done)) = (mpsc::unbounded_channel(), mpsc::channel(16));
    let ((report, mut reports), spent) = (mpsc::unbounded_channel(), store.spent().await?);
    let teller = chain.map(|chain| chain::follow(chain, spent, report));
    let mut working = std::pin::pin!(store.work(queued, finished));
    let (mut ticks, mut batch, mut give_up) = (interval(TICK), Vec::new(), None);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    // The clock runs from this moment on, or is stopped.
    let (mut elapsed, mut running) = (Duration::ZERO, Some(Instant::now()));
    loop {
        let mut ticked = false;
        tokio::select! {
            ended = &mut working => return ended,
            Some(all) = done.recv() => all.into_iter().for_each(|it| match it {
                Done::Kept(id) => {
                    gateway.metrics.stored.add(1);
                    hub.stored(id);
                }
                Done::Case => hub.stakes.unstored -= 1,
                Done::Found(link, reply) => hub.mail.push((link, Down::Text(json(&reply)))),
            }),
            Some(report) = reports.recv() => hub.hear_chain(report),
            _ = inbox.recv_many(&mut batch, 256) => {}
            _ = ticks.tick() => ticked = true,
        }
        let now = Instant::now();
        if let Some(since) = running.as_mut().filter(|since| **since < now) {
            elapsed += now - std::mem::replace(since, now);
        }
        (hub.now, hub.draining) = (elapsed.as_millis() as u64, *stopping.borrow());
        for news in batch.drain(..) {
            match news {
                News::Player(up) => hub.hear(up),
                News::NodeLost(node) => hub.lose(Some(node)),
                News::Reachable(true) => running = running.or(Some(now + GRACE)),
                News::Reachable(false) => {
                    running = None;
                    hub.lose(None);
                }
            }
        }
        if ticked {
            hub.tick();
            gateway.metrics.live.set(hub.live());
            gateway.metrics.chain.set(hub.stakes.reachable.into());
            gateway.metrics.wagers.set(hub.stakes.cases.len());
            if let Some((teller, cases)) = teller.as_ref().zip(hub.stakes.take_changes()) {
                teller.send(cases).ok().context("the chain's follower has stopped")?;
            }
        }
        hub.jobs.drain(..).for_each(|job| _ = jobs.send(job));
        hub.mail.drain(..).for_each(|(link, down)| deliver(link, down));
        let idle = hub.live() == 0 && hub.stakes.unstored == 0;
        if hub.draining && (idle || *give_up.get_or_insert(now + DRAIN) < now) {
            tracing::info!(voided = hub.live(), "stopped leading");
            return Ok(());
        }
    }
}
