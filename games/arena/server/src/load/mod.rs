//! `load`: many players who queue, commit and reveal with no suspense, and check every result.

mod client;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use arena_rules::protocol::{Reply, Request};
use arena_rules::{Opening, Reason, SecretKey, Sign, Snapshot};
pub use client::Client;
use futures_util::{StreamExt, TryStreamExt, stream};
use serde::Serialize;
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until};

use crate::fresh_bytes;
use crate::socket::MESSAGES_A_SECOND;

/// The sockets that are being opened at any moment.
const DIALLING: usize = 64;

#[derive(clap::Parser)]
pub struct Options {
    /// Such as ws://127.0.0.1:8790/ws
    #[arg(long)]
    url: String,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(2..=1_000_000))]
    players: u32,
    #[arg(long, value_name = "M")]
    matches: u32,
    /// Start this many matches a second, instead of as many as can be
    #[arg(long, value_name = "R", value_parser = clap::value_parser!(u32).range(1..))]
    rate: Option<u32>,
    /// Then keep every socket open for this long
    #[arg(long, value_name = "SECONDS", default_value_t = 0, value_parser = clap::value_parser!(u64).range(..=30))]
    hold: u64,
}

#[derive(Serialize)]
pub struct Report {
    pub matches: u64,
    /// The players who gave up, on a refusal, a silence or a result that does not check.
    pub errors: u64,
    pub matches_per_second: f64,
    /// From a request to its answer. That of a reveal is the stored result.
    pub p99_ms: f64,
}

struct Run {
    start: Instant,
    rate: Option<u32>,
    /// Two for each match.
    tickets: u64,
    taken: AtomicU64,
    results: AtomicU64,
    replies: Mutex<Vec<Duration>>,
}

/// Sends `request`, and returns the first snapshot that is `enough`, with the time of the answer.
async fn exchange(
    client: &mut Client,
    request: Request,
    answers: impl Fn(&Snapshot) -> bool,
    enough: impl Fn(&Snapshot) -> bool,
) -> Result<(Snapshot, Duration)> {
    let (sent, mut took) = (Instant::now(), None);
    client.send(&request).await?;
    loop {
        match client.next().await? {
            Reply::Match(snapshot) if answers(&snapshot) => {
                let took = *took.get_or_insert(sent.elapsed());
                if enough(&snapshot) || snapshot.ending.is_some() {
                    return Ok((*snapshot, took));
                }
            }
            Reply::Status { ticket: Some(_), .. } => took = took.or(Some(sent.elapsed())),
            reply @ (Reply::Refused { .. } | Reply::Closing { .. }) => bail!("{reply:?}"),
            _ => {}
        }
    }
}

async fn play_match(client: &mut Client) -> Result<[Duration; 3]> {
    let (Snapshot { id, terms, .. }, queued) =
        exchange(client, Request::Quick, |_| true, |_| true).await?;
    let (nonce, seat) =
        (fresh_bytes(), terms.seat(client.address).context("a match of other players")?);
    let opening = Opening { sign: Sign::ALL[usize::from(nonce.0[0]) % 3], nonce };
    let commit = Request::Commit { id, commitment: opening.commitment(id, client.address) };
    let (_, committed) = exchange(
        client,
        commit,
        |it| it.commitments[seat].is_some(),
        |it| !it.commitments.contains(&None),
    )
    .await?;
    let (result, revealed) =
        exchange(client, Request::Reveal { id, opening }, |it| it.ending.is_some(), |_| true)
            .await?;
    result.check()?;
    result
        .ending
        .filter(|it| it.reason == Reason::Signs)
        .context("a match was not decided by its signs")?;
    Ok([queued, committed, revealed])
}

async fn play(client: &mut Client, run: &Run) -> Result<()> {
    // Three messages a match, within the server's limit.
    let (least, mut next) = (Duration::from_secs_f32(3.1 / MESSAGES_A_SECOND), run.start);
    loop {
        client.idle(sleep_until(next)).await?;
        let ticket = run.taken.fetch_add(1, Relaxed);
        if ticket >= run.tickets {
            return Ok(());
        }
        if let Some(rate) = run.rate {
            client
                .idle(sleep_until(
                    run.start + Duration::from_secs_f64(ticket as f64 / 2.0 / f64::from(rate)),
                ))
                .await?;
        }
        next = Instant::now() + least;
        let replies = play_match(client).await?;
        run.results.fetch_add(1, Relaxed);
        run.replies
            .lock()
            .map(|mut all| all.extend(replies))
            .ok()
            .context("another player has panicked")?;
    }
}

pub async fn run(options: Options) -> Result<Report> {
    let ((begin, begun), (finish, finished)) =
        (watch::channel(None::<Arc<Run>>), watch::channel(false));
    let (played, mut outcomes) = tokio::sync::mpsc::unbounded_channel();
    let dial = async |_| {
        let mut client =
            Client::sign_in(&options.url, &SecretKey::new(fresh_bytes()).context("no key")?, None)
                .await?;
        match client.next().await? {
            Reply::Status { .. } => Ok(client),
            other => bail!("{other:?}"),
        }
    };
    let (mut clients, mut players) =
        (stream::iter(0..options.players).map(dial).buffer_unordered(DIALLING), JoinSet::new());
    while let Some(mut client) = clients
        .try_next()
        .await
        .with_context(|| format!("player {} cannot sign in", players.len() + 1))?
    {
        let (mut begun, mut finished, played) = (begun.clone(), finished.clone(), played.clone());
        players.spawn(async move {
            let playing = async {
                let run = client
                    .idle(async { begun.wait_for(Option::is_some).await.ok()?.clone() })
                    .await?;
                play(&mut client, &*run.context("the run was called off")?).await
            };
            _ = played.send(playing.await);
            _ = client.idle(finished.changed()).await;
        });
    }
    let (taken, results, replies) = Default::default();
    let run = Arc::new(Run {
        start: Instant::now(),
        rate: options.rate,
        tickets: 2 * u64::from(options.matches),
        taken,
        results,
        replies,
    });
    begin.send_replace(Some(run.clone()));
    let mut errors = 0;
    for _ in 0..options.players {
        if let Some(Err(error)) = outcomes.recv().await {
            errors += 1;
            if errors == 1 {
                eprintln!("quintette-server: a player gave up: {error:#}");
            }
        }
    }
    let (matches, seconds) = (run.results.load(Relaxed) / 2, run.start.elapsed().as_secs_f64());
    sleep(Duration::from_secs(options.hold)).await;
    finish.send_replace(true);
    let mut replies = run.replies.lock().map(|all| all.clone()).unwrap_or_default();
    replies.sort();
    let p99 = replies
        .get((replies.len() * 99).div_ceil(100).saturating_sub(1))
        .map_or(0.0, Duration::as_secs_f64);
    Ok(Report {
        matches,
        errors,
        matches_per_second: (matches as f64 / seconds * 10.0).round() / 10.0,
        p99_ms: (p99 * 1e5).round() / 100.0,
    })
}
