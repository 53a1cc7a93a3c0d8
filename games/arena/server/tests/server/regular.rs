//! Players who keep playing whatever happens to the server, and remember all that they are told.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use anyhow::{Result, bail};
use sqlx::{AnyConnection, Connection};
use tokio::task::JoinSet;

use super::*;

#[derive(Default)]
struct Shared {
    results: AtomicUsize,
    stop: AtomicBool,
}

/// By match, its result, or nothing for a void one.
type Told = BTreeMap<Hash, Option<Snapshot>>;

pub struct Crowd {
    shared: Arc<Shared>,
    players: JoinSet<(u8, Told)>,
}

/// Until the socket is lost, or it is time to stop and no match is unfinished.
async fn visit(
    url: &str,
    number: u8,
    unfinished: &mut Option<Hash>,
    told: &mut Told,
    shared: &Shared,
) -> Result<()> {
    let (mut client, sign) = (
        Client::sign_in(url, &key(number), *unfinished).await?,
        Sign::ALL[usize::from(number) % 3],
    );
    loop {
        // Slow enough that most moments find a match in each of its phases.
        tokio::time::sleep(Duration::from_millis(20 + u64::from(number))).await;
        let stop = shared.stop.load(Relaxed);
        let reply = match tokio::time::timeout(Duration::from_secs(1), client.next()).await {
            Ok(reply) => reply?,
            Err(_) if stop && unfinished.is_none() => {
                client.send(&Request::Cancel).await?;
                continue;
            }
            Err(_) => continue,
        };
        let ended = match reply {
            Reply::Closing { .. } => bail!("closed"),
            Reply::Void { id } => Some((id, None)),
            Reply::Match(it) if it.ending.is_some() => Some((it.id, Some(*it))),
            Reply::Match(it) => {
                let (id, seat) =
                    (*unfinished.insert(it.id), it.terms.seat(client.address).unwrap());
                if it.commitments[seat].is_none() {
                    client
                        .send(&Request::Commit {
                            id,
                            commitment: opening(sign).commitment(id, client.address),
                        })
                        .await?;
                } else if it.commitments[1 - seat].is_some() {
                    client.send(&Request::Reveal { id, opening: opening(sign) }).await?;
                }
                continue;
            }
            Reply::Status { ticket: None, .. } if unfinished.is_none() && stop => {
                // A ticket may still be on its way. The hub answers in order, so the lobby comes
                // only once that has been given up or has become a match.
                client.send(&Request::Cancel).await?;
                client.send(&Request::Watch { on: true }).await?;
                continue;
            }
            Reply::Lobby(_) if unfinished.is_none() => return Ok(()),
            Reply::Status { ticket: None, .. } if unfinished.is_none() => None,
            _ => continue,
        };
        if let Some((id, result)) = ended {
            assert_eq!(*told.entry(id).or_insert(result), result, "one match has had two results");
            shared.results.fetch_add(result.is_some().into(), Relaxed);
            unfinished.take_if(|it| *it == id);
        }
        if !stop {
            client.send(&Request::Quick).await?;
        }
    }
}

impl Crowd {
    /// Each starts at one of `urls`, by its number, and tries the next when that fails.
    pub fn gather(urls: &[String]) -> Self {
        let (shared, mut players) = (Arc::<Shared>::default(), JoinSet::new());
        for number in 1..=16 {
            let (urls, shared) = (urls.to_vec(), shared.clone());
            players.spawn(async move {
                let (mut unfinished, mut told) = Default::default();
                for url in urls.iter().cycle().skip(number.into()) {
                    if visit(url, number, &mut unfinished, &mut told, &shared).await.is_ok() {
                        break;
                    }
                    tokio::time::sleep(Duration::from_millis(100)).await;
                }
                (number, told)
            });
        }
        Self { shared, players }
    }

    pub async fn plays_on(&self) {
        let wanted = self.shared.results.load(Relaxed) + 60;
        node::eventually("more results", || self.shared.results.load(Relaxed) >= wanted).await;
    }

    /// Checks that the database holds each result that was announced and no other. Returns them,
    /// with the number of times that a player was told of a void match.
    pub async fn settle(self, database: &str) -> (Vec<Snapshot>, usize) {
        self.shared.stop.store(true, Relaxed);
        let told =
            tokio::time::timeout(Duration::from_secs(90), self.players.join_all()).await.unwrap();
        sqlx::any::install_default_drivers();
        let mut database = AnyConnection::connect(database).await.unwrap();
        let rows: Vec<String> = sqlx::query_scalar("SELECT receipt FROM matches ORDER BY id")
            .fetch_all(&mut database)
            .await
            .unwrap();
        let stored =
            Vec::from_iter(rows.iter().map(|it| serde_json::from_str::<Snapshot>(it).unwrap()));
        for (number, told) in &told {
            let own = stored.iter().filter(|it| it.terms.seat(key(*number).address()).is_some());
            assert_eq!(
                Vec::from_iter(own),
                Vec::from_iter(told.values().flatten()),
                "player {number}"
            );
        }
        assert!(stored.iter().all(|it| it.check().is_ok()));
        (stored, told.iter().flat_map(|(_, told)| told.values()).filter(|it| it.is_none()).count())
    }
}
