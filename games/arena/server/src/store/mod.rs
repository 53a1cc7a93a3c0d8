//! The results, in SQLite or PostgreSQL, over one connection.

mod wagers;

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use arena_rules::protocol::Reply;
use arena_rules::{Address, Hash, Snapshot, Verdict};
use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tokio::sync::mpsc;
use tokio::time::timeout;

use crate::chain::{Case, Spent};
use crate::mail::Link;
use crate::{json, unix_seconds};

/// Each takes the database from one version to the next. None is ever edited.
const MIGRATIONS: &[&str] = &[
    "CREATE TABLE matches (id TEXT PRIMARY KEY, first_player TEXT NOT NULL, \
    second_player TEXT NOT NULL, finished_at BIGINT NOT NULL, receipt TEXT NOT NULL)",
    "CREATE TABLE wagers (id TEXT PRIMARY KEY, wager TEXT NOT NULL, verdict TEXT); \
    CREATE TABLE gas (day BIGINT PRIMARY KEY, wei TEXT NOT NULL)",
];
/// The results in one statement, and so in one flush to disk.
const BATCH: usize = 128;
/// PostgreSQL ends a session that is idle for ten seconds, which frees the lock of a frozen node.
const PULSE: Duration = Duration::from_secs(1);
const PATIENCE: Duration = Duration::from_secs(8);

pub enum Job {
    Keep(Box<Snapshot>),
    Find { link: Link, player: Address, id: Hash },
    Case(Box<Case>),
    Retire(Hash, Option<Verdict>),
    Spent(Spent),
}

pub enum Done {
    Kept(Hash),
    Case,
    Found(Link, Reply),
}

pub struct Store(AnyConnection);

pub fn is_postgres(url: &str) -> bool {
    url.starts_with("postgres://") || url.starts_with("postgresql://")
}

impl Store {
    pub async fn connect(url: &str) -> Result<Self> {
        sqlx::any::install_default_drivers();
        let connection = timeout(PATIENCE, AnyConnection::connect(url)).await;
        let mut store = Self(
            connection
                .context("the database does not answer")?
                .context("the database cannot be opened")?,
        );
        let settings = match is_postgres(url) {
            true => "SET idle_session_timeout = '10s'; SET synchronous_commit = on",
            // Results wait for a checkpoint, so those are kept short.
            false => {
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA wal_autocheckpoint = 100"
            }
        };
        sqlx::raw_sql(settings)
            .execute(&mut store.0)
            .await
            .context("the database cannot be used")?;
        Ok(store)
    }

    /// Whether this node may have the hub. The lock belongs to the connection that stores the
    /// results, so a node that has lost it can store, and therefore announce, nothing more.
    pub async fn try_to_lead(&mut self) -> Result<bool> {
        if self.0.backend_name() != "PostgreSQL" {
            return Ok(true);
        }
        let lock =
            sqlx::query_scalar("SELECT pg_try_advisory_lock(280284950113)").fetch_one(&mut self.0);
        Ok(timeout(PATIENCE, lock).await??)
    }

    pub async fn migrate(&mut self) -> Result<()> {
        let mut change = self.0.begin().await?;
        sqlx::raw_sql("CREATE TABLE IF NOT EXISTS migrations (version BIGINT PRIMARY KEY)")
            .execute(&mut *change)
            .await?;
        let version: i64 = sqlx::query_scalar("SELECT COALESCE(MAX(version), 0) FROM migrations")
            .fetch_one(&mut *change)
            .await?;
        ensure!(
            version <= MIGRATIONS.len() as i64,
            "the database is of version {version}, which needs a newer server; it has been left as it is"
        );
        for (migration, number) in
            MIGRATIONS.iter().zip(1i64..).filter(|(_, number)| *number > version)
        {
            sqlx::raw_sql(*migration).execute(&mut *change).await?;
            sqlx::query("INSERT INTO migrations VALUES ($1)")
                .bind(number)
                .execute(&mut *change)
                .await?;
        }
        Ok(change.commit().await?)
    }

    async fn keep(&mut self, results: &[&Snapshot]) -> Result<()> {
        let row = |nth: usize| {
            format!(
                "(${}, ${}, ${}, ${}, ${})",
                5 * nth + 1,
                5 * nth + 2,
                5 * nth + 3,
                5 * nth + 4,
                5 * nth + 5
            )
        };
        let rows = Vec::from_iter((0..results.len()).map(row)).join(", ");
        let mut insert = sqlx::query(AssertSqlSafe(format!("INSERT INTO matches VALUES {rows}")));
        for result in results {
            let [first, second] = result.terms.players.map(|it| it.to_string());
            insert = insert
                .bind(result.id.to_string())
                .bind(first)
                .bind(second)
                .bind(unix_seconds() as i64)
                .bind(json(result));
        }
        insert.execute(&mut self.0).await?;
        Ok(())
    }

    async fn find(&mut self, player: Address, id: Hash) -> Result<Reply> {
        let query =
            sqlx::query_scalar("SELECT receipt FROM matches WHERE id = $1").bind(id.to_string());
        let receipt: Option<String> = query.fetch_optional(&mut self.0).await?;
        let found = receipt.and_then(|text| serde_json::from_str::<Box<Snapshot>>(&text).ok());
        Ok(found
            .filter(|it| it.terms.seat(player).is_some())
            .map_or(Reply::Void { id }, Reply::Match))
    }

    async fn run(&mut self, jobs: &[Job]) -> Result<Vec<Done>> {
        let results =
            Vec::from_iter(jobs.iter().filter_map(|job| {
                if let Job::Keep(result) = job { Some(&**result) } else { None }
            }));
        if jobs.is_empty() {
            sqlx::raw_sql("SELECT 1").execute(&mut self.0).await?;
        } else if !results.is_empty() {
            self.keep(&results).await?;
        }
        let mut done = Vec::from_iter(results.iter().map(|it| Done::Kept(it.id)));
        for job in jobs {
            match *job {
                Job::Keep(_) => {}
                Job::Find { link, player, id } => {
                    done.push(Done::Found(link, self.find(player, id).await?))
                }
                Job::Case(ref case) => {
                    self.keep_case(case).await?;
                    done.push(Done::Case);
                }
                Job::Retire(id, verdict) => self.retire(id, verdict).await?,
                Job::Spent(spent) => self.keep_spent(spent).await?,
            }
        }
        Ok(done)
    }

    /// Until the database fails. There are never more `jobs` than matches and sockets.
    pub async fn work(
        mut self,
        mut jobs: mpsc::UnboundedReceiver<Job>,
        done: mpsc::Sender<Vec<Done>>,
    ) -> Result<()> {
        let mut batch = Vec::new();
        while timeout(PULSE, jobs.recv_many(&mut batch, BATCH)).await != Ok(0) {
            let finished = timeout(PATIENCE, self.run(&batch))
                .await
                .context("the database does not answer")??;
            batch.clear();
            if done.send(finished).await.is_err() {
                break;
            }
        }
        Ok(())
    }
}
