//! The real program, over real sockets on loopback.

mod crashes;
mod limits;
mod matches;
mod node;
mod operating;
mod regular;
mod services;

use arena_rules::protocol::{Reply, Request};
use arena_rules::{Bytes, Ending, Hash, Opening, SecretKey, Sign, Snapshot};
use node::Node;
use quintette_server::load::Client;

fn key(number: u8) -> SecretKey {
    SecretKey::new(Bytes([number; 32])).unwrap()
}

fn opening(sign: Sign) -> Opening {
    Opening { sign, nonce: Bytes([sign as u8; 32]) }
}

async fn send(client: &mut Client, request: Request) {
    client.send(&request).await.unwrap();
}

async fn ask(client: &mut Client, request: Request) -> Reply {
    send(client, request).await;
    client.next().await.unwrap()
}

/// Skips replies until `wanted` takes one.
async fn until<T>(client: &mut Client, wanted: impl Fn(Reply) -> Option<T>) -> T {
    loop {
        if let Some(found) = wanted(client.next().await.unwrap()) {
            return found;
        }
    }
}

async fn snapshot(client: &mut Client, wanted: impl Fn(&Snapshot) -> bool) -> Snapshot {
    until(
        client,
        |reply| if let Reply::Match(it) = reply { Some(*it).filter(&wanted) } else { None },
    )
    .await
}

async fn ending(client: &mut Client) -> Ending {
    let result = snapshot(client, |it| it.ending.is_some()).await;
    result.check().unwrap();
    result.ending.unwrap()
}

/// Two players through the queue, in the order of their seats.
async fn pair(node: &Node, numbers: [u8; 2]) -> ([Client; 2], Hash) {
    let mut players = [node.player(numbers[0]).await, node.player(numbers[1]).await];
    ask(&mut players[0], Request::Quick).await;
    send(&mut players[1], Request::Quick).await;
    let id = snapshot(&mut players[0], |_| true).await.id;
    assert_eq!(snapshot(&mut players[1], |_| true).await.id, id);
    (players, id)
}

async fn commit(client: &mut Client, id: Hash, sign: Sign) {
    let commitment = opening(sign).commitment(id, client.address);
    send(client, Request::Commit { id, commitment }).await;
    snapshot(client, |it| it.commitments.contains(&Some(commitment))).await;
}

/// The first commits to paper, and the second to rock.
async fn lock([first, second]: &mut [Client; 2], id: Hash) {
    commit(first, id, Sign::Paper).await;
    commit(second, id, Sign::Rock).await;
    snapshot(first, |it| !it.commitments.contains(&None)).await;
}

async fn reveal(client: &mut Client, id: Hash, sign: Sign) {
    send(client, Request::Reveal { id, opening: opening(sign) }).await;
}
