//! The staked matches that the server follows, and the gas that it has spent.

use anyhow::{Context, Result};
use arena_rules::stakes::Wei;
use arena_rules::{Hash, Verdict};

use super::Store;
use crate::chain::{Case, Spent};
use crate::json;

impl Store {
    pub async fn open_cases(&mut self) -> Result<Vec<Case>> {
        let query = sqlx::query_as("SELECT id, wager FROM wagers WHERE verdict IS NULL");
        let rows: Vec<(String, String)> = query.fetch_all(&mut self.0).await?;
        // The parser's own message could quote an opening.
        let read = |(id, text): &(String, String)| {
            serde_json::from_str(text)
                .ok()
                .with_context(|| format!("the stored wager {id} is damaged"))
        };
        rows.iter().map(read).collect()
    }

    pub async fn spent(&mut self) -> Result<Spent> {
        let query = sqlx::query_as("SELECT day, wei FROM gas ORDER BY day DESC LIMIT 1");
        let Some::<(i64, String)>((day, wei)) = query.fetch_optional(&mut self.0).await? else {
            return Ok(Spent::default());
        };
        Ok(Spent { day: day as u64, wei: Wei(wei.parse().context("the table `gas` is damaged")?) })
    }

    pub(super) async fn keep_case(&mut self, case: &Case) -> Result<()> {
        sqlx::query("INSERT INTO wagers (id, wager) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET wager = excluded.wager")
            .bind(case.wager.terms.id().to_string())
            .bind(json(case))
            .execute(&mut self.0)
            .await?;
        Ok(())
    }

    pub(super) async fn retire(&mut self, id: Hash, verdict: Option<Verdict>) -> Result<()> {
        let query = match verdict {
            None => sqlx::query("DELETE FROM wagers WHERE id = $1"),
            Some(verdict) => sqlx::query("UPDATE wagers SET verdict = $1 WHERE id = $2")
                .bind(json(&verdict).replace('"', "")),
        };
        query.bind(id.to_string()).execute(&mut self.0).await?;
        Ok(())
    }

    pub(super) async fn keep_spent(&mut self, Spent { day, wei }: Spent) -> Result<()> {
        sqlx::query(
            "INSERT INTO gas VALUES ($1, $2) ON CONFLICT (day) DO UPDATE SET wei = excluded.wei",
        )
        .bind(day as i64)
        .bind(wei.0.to_string())
        .execute(&mut self.0)
        .await?;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn the_stored_database_still_gives_its_open_wager_and_its_gas() {
        let mut store = Store::connect("sqlite::memory:").await.unwrap();
        let stored = include_str!("../../tests/fixtures/database-v2.sql");
        sqlx::raw_sql(stored).execute(&mut store.0).await.unwrap();
        store.migrate().await.unwrap();
        let cases = store.open_cases().await.unwrap();
        assert!(cases.iter().any(|it| it.openings.iter().all(Option::is_some)));
        assert!(cases.iter().all(|it| stored.contains(&json(it))));
        let spent = store.spent().await.unwrap();
        assert!(stored.contains(&format!("({},'{}')", spent.day, spent.wei.0)));
    }
}
