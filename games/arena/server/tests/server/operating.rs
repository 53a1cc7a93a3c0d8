use arena_rules::Verdict;
use arena_rules::protocol::{Denial, Farewell};
use sqlx::{AnyConnection, Connection};

use super::node::program;
use super::*;

const DATABASE: &str = include_str!("../fixtures/database-v1.sql");

async fn database(home: &std::path::Path) -> AnyConnection {
    sqlx::any::install_default_drivers();
    let url = format!("sqlite://{}/arena.sqlite?mode=rwc", home.display());
    let mut database = AnyConnection::connect(&url).await.unwrap();
    sqlx::raw_sql(DATABASE).execute(&mut database).await.unwrap();
    database
}

#[tokio::test]
async fn the_stored_database_still_gives_its_result() {
    let home = tempfile::tempdir().unwrap();
    let id: String = sqlx::query_scalar("SELECT id FROM matches")
        .fetch_one(&mut database(home.path()).await)
        .await
        .unwrap();
    let node = Node::start_in(home.path(), "").await;
    let mut player = Client::sign_in(&node.url(), &key(7), id.parse().ok()).await.unwrap();
    assert_eq!(ending(&mut player).await.verdict, Verdict::First);
}

#[tokio::test]
async fn what_cannot_work_is_named_and_exits_with_2() {
    let home = tempfile::tempdir().unwrap();
    sqlx::raw_sql("INSERT INTO migrations VALUES (99)")
        .execute(&mut database(home.path()).await)
        .await
        .unwrap();
    std::fs::write(home.path().join("notes.txt"), "These are not the tables that you want.")
        .unwrap();
    let node = Node::start("").await;
    let lines = [
        ("serve".to_owned(), "needs a newer server"),
        ("serve --database sqlite://notes.txt".to_owned(), "not a database"),
        ("serve --database mysql://localhost".to_owned(), "takes sqlite://FILE or postgres://"),
        ("serve --redis redis://127.0.0.1".to_owned(), "--redis needs --database"),
        ("serve --web nowhere".to_owned(), "holds no index.html"),
        (format!("serve --database sqlite://new.db --listen {}", node.address), "cannot listen on"),
        (
            format!("load --url ws://{}/elsewhere --players 2 --matches 1", node.address),
            "cannot sign in",
        ),
    ];
    for (line, cause) in lines {
        let output = program(home.path(), &line).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && said.contains(cause), "{line}: {said}");
    }
}

#[tokio::test]
async fn load_plays_exactly_its_matches_and_the_site_is_served_beside_them() {
    let home = tempfile::tempdir().unwrap();
    std::fs::create_dir(home.path().join("site")).unwrap();
    std::fs::write(home.path().join("site/index.html"), "the site").unwrap();
    let node = Node::start_in(home.path(), "--web site").await;
    let output =
        program(home.path(), &format!("load --url {} --players 31 --matches 100", node.url()))
            .output()
            .unwrap();
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!([&report["matches"], &report["errors"]], [100, 0]);
    assert!(
        report["p99_ms"].as_f64() > Some(0.0) && report["matches_per_second"].as_f64() > Some(0.0)
    );
    assert_eq!(node.metric("matches_stored_total"), 100);
    assert!(node.get("/").ends_with("the site") && node.get("/../arena.sqlite").contains(" 404 "));
}

#[tokio::test]
async fn a_server_that_is_told_to_stop_starts_no_match_and_finishes_those_under_way() {
    let mut node = Node::start("").await;
    let ((mut players, id), mut late) = (pair(&node, [1, 2]).await, node.player(3).await);
    lock(&mut players, id).await;
    let signal = format!("kill -TERM {}", node.process.0.id());
    assert!(std::process::Command::new("sh").args(["-c", &signal]).status().unwrap().success());
    while ask(&mut late, Request::Quick).await != (Reply::Refused { reason: Denial::ShuttingDown })
    {
        tokio::time::sleep(std::time::Duration::from_millis(50)).await;
    }
    reveal(&mut players[0], id, Sign::Paper).await;
    reveal(&mut players[1], id, Sign::Rock).await;
    assert_eq!(ending(&mut players[1]).await.verdict, Verdict::First);
    assert!(matches!(
        late.next().await.unwrap(),
        Reply::Closing { reason: Farewell::Restarting, .. }
    ));
    assert!(node.process.0.wait().unwrap().success());
}
