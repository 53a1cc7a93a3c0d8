use arena_rules::Reason;

use super::regular::Crowd;
use super::services::{Postgres, free_port, redis};
use super::*;

#[tokio::test(flavor = "multi_thread")]
async fn after_each_of_five_kills_no_announced_result_is_missing_and_unfinished_matches_are_void() {
    let (home, listen) =
        (tempfile::tempdir().unwrap(), format!("--listen 127.0.0.1:{}", free_port()));
    let mut node = Node::start_in(home.path(), &listen).await;
    let crowd = Crowd::gather(&[node.url()]);
    for _ in 0..5 {
        crowd.plays_on().await;
        drop(node);
        node = Node::start_in(home.path(), &listen).await;
    }
    let (stored, void) =
        crowd.settle(&format!("sqlite://{}/arena.sqlite", home.path().display())).await;
    assert!(stored.len() >= 150 && void > 0, "{} stored and {void} void", stored.len());
}

#[tokio::test(flavor = "multi_thread")]
async fn two_nodes_lose_and_double_no_result_as_redis_restarts_one_is_killed_and_postgres_crashes()
{
    let (postgres, port) = (Postgres::start(), free_port());
    let mut broker = redis(port).await;
    let options = format!("--database {} --redis redis://127.0.0.1:{port}", postgres.url);
    let [leader, other] = [Node::start(&options).await, Node::start(&options).await];
    assert_eq!([leader.metric("leader"), other.metric("leader")], [1, 0]);

    // One match across the nodes is left between its commitments and its openings.
    let mut across = [leader.player(101).await, other.player(102).await];
    ask(&mut across[0], Request::Quick).await;
    send(&mut across[1], Request::Quick).await;
    let id = snapshot(&mut across[0], |_| true).await.id;
    lock(&mut across, id).await;
    let crowd = Crowd::gather(&[leader.url(), other.url()]);
    crowd.plays_on().await;
    assert!(leader.metric("connections") > 4 && other.metric("connections") > 4);

    drop(broker);
    node::eventually("an outage", || other.get("/healthz").contains(" 503 ")).await;
    broker = redis(port).await;
    crowd.plays_on().await;
    node::eventually("health", || {
        [&leader, &other].iter().all(|it| it.get("/healthz").contains(" 200 "))
    })
    .await;
    let mut across = [other.player(101).await, leader.player(102).await];
    reveal(&mut across[0], id, Sign::Paper).await;
    reveal(&mut across[1], id, Sign::Rock).await;
    assert_eq!(ending(&mut across[0]).await.reason, Reason::Signs);

    drop(leader);
    node::eventually("a new leader", || other.metric("leader") == 1).await;
    crowd.plays_on().await;
    postgres.restart();
    crowd.plays_on().await;
    let (stored, void) = crowd.settle(&postgres.url).await;
    assert!(stored.len() >= 120 && void > 0, "{} stored and {void} void", stored.len());
    drop(broker);
}
