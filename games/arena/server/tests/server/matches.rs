use arena_rules::protocol::{Denial, Farewell, Rematch, Ticket};
use arena_rules::{Foul, Reason, Verdict};

use super::*;

fn refused(reason: Denial) -> Reply {
    Reply::Refused { reason }
}

async fn table(host: &mut Client, private: bool) -> String {
    match ask(host, Request::Host { private }).await {
        Reply::Status { ticket: Some(Ticket::Table { code, .. }), .. } => code,
        other => panic!("{other:?}"),
    }
}

#[tokio::test]
async fn an_early_reveal_and_a_false_opening_are_refused_and_the_true_one_still_wins() {
    let node = Node::start("").await;
    let ([mut first, mut second], id) = pair(&node, [1, 2]).await;
    commit(&mut first, id, Sign::Paper).await;
    let showing = |sign| Request::Reveal { id, opening: opening(sign) };
    assert_eq!(ask(&mut first, showing(Sign::Paper)).await, refused(Denial::Foul(Foul::TooEarly)));
    commit(&mut second, id, Sign::Rock).await;
    assert_eq!(
        ask(&mut second, showing(Sign::Scissors)).await,
        refused(Denial::Foul(Foul::FalseOpening))
    );
    assert_eq!(
        ask(&mut node.player(3).await, Request::Resign { id }).await,
        refused(Denial::Foul(Foul::NoSuchMatch))
    );
    reveal(&mut first, id, Sign::Paper).await;
    reveal(&mut second, id, Sign::Rock).await;
    assert_eq!(ending(&mut first).await.verdict, Verdict::First);
    assert_eq!(
        ending(&mut second).await.openings,
        [Sign::Paper, Sign::Rock].map(|it| Some(opening(it)))
    );
    assert_eq!(node.metric("matches_stored_total"), 1);
}

#[tokio::test]
async fn a_copied_commitment_and_silence_in_either_phase_lose() {
    let node = Node::start("--choose-seconds 3 --reveal-seconds 3").await;
    let ([mut honest, mut copier], id) = pair(&node, [1, 2]).await;
    commit(&mut honest, id, Sign::Rock).await;
    let commitment = snapshot(&mut copier, |_| true).await.commitments[0].unwrap();
    ask(&mut copier, Request::Commit { id, commitment }).await;
    reveal(&mut honest, id, Sign::Rock).await;
    let copy = Request::Reveal { id, opening: opening(Sign::Rock) };
    assert_eq!(ask(&mut copier, copy).await, refused(Denial::Foul(Foul::FalseOpening)));

    let ([_silent, mut chooser], id) = pair(&node, [3, 4]).await;
    commit(&mut chooser, id, Sign::Rock).await;
    let (mut locked, id) = pair(&node, [5, 6]).await;
    lock(&mut locked, id).await;
    reveal(&mut locked[1], id, Sign::Rock).await;
    let ([mut nobody, _], _) = pair(&node, [7, 8]).await;
    let expected = [
        (&mut honest, Verdict::First, Reason::NoOpening),
        (&mut chooser, Verdict::Second, Reason::NoCommitment),
        (&mut locked[0], Verdict::Second, Reason::NoOpening),
        (&mut nobody, Verdict::Void, Reason::NoCommitment),
    ];
    for (client, verdict, reason) in expected {
        let ending = ending(client).await;
        assert_eq!((ending.verdict, ending.reason), (verdict, reason));
    }
}

#[tokio::test]
async fn a_double_click_or_a_second_socket_never_pairs_a_player_with_themselves() {
    let node = Node::start("").await;
    let (mut old, queued) = (
        node.player(1).await,
        Reply::Status { ticket: Some(Ticket::Quick), rematch: Rematch::Gone },
    );
    assert_eq!(
        [ask(&mut old, Request::Quick).await, ask(&mut old, Request::Quick).await],
        [queued.clone(), queued.clone()]
    );
    let mut new = Client::sign_in(&node.url(), &key(1), None).await.unwrap();
    assert_eq!(
        [new.next().await.unwrap(), ask(&mut new, Request::Quick).await],
        [queued.clone(), queued]
    );
    assert!(matches!(old.next().await.unwrap(), Reply::Closing { reason: Farewell::Replaced, .. }));
    drop(old);
    send(&mut node.player(2).await, Request::Quick).await;
    assert_eq!(
        snapshot(&mut new, |_| true).await.terms.players,
        [1, 2].map(|it| key(it).address())
    );
}

#[tokio::test]
async fn a_player_who_comes_back_gets_the_match_as_it_stands_or_its_result() {
    let node = Node::start("").await;
    let (mut players, id) = pair(&node, [1, 2]).await;
    lock(&mut players, id).await;
    let [old, mut second] = players;
    let mut first = Client::sign_in(&node.url(), &key(1), Some(id)).await.unwrap();
    assert!(!snapshot(&mut first, |_| true).await.commitments.contains(&None));
    drop(old);
    reveal(&mut first, id, Sign::Paper).await;
    assert_eq!(ask(&mut first, Request::Quick).await, refused(Denial::InMatch));
    drop(first);
    reveal(&mut second, id, Sign::Rock).await;
    let result = ending(&mut second).await;
    assert_eq!(result.verdict, Verdict::First);
    assert_eq!(
        ending(&mut Client::sign_in(&node.url(), &key(1), Some(id)).await.unwrap()).await,
        result
    );
    let mut stranger = Client::sign_in(&node.url(), &key(3), Some(id)).await.unwrap();
    until(&mut stranger, |reply| (reply == Reply::Void { id }).then_some(())).await;
}

#[tokio::test]
async fn the_lobby_lists_public_tables_and_a_private_one_takes_its_code_and_outlives_its_hosts_socket()
 {
    let node = Node::start("").await;
    let [mut public, mut private, mut guest] =
        [node.player(1).await, node.player(2).await, node.player(3).await];
    let (secret, code) = (table(&mut private, true).await, table(&mut public, false).await);
    let Reply::Lobby(lobby) = ask(&mut guest, Request::Watch { on: true }).await else { panic!() };
    assert_eq!(
        (lobby.online, Vec::from_iter(lobby.tables.iter().map(|it| (&it.code, it.host)))),
        (3, vec![(&code, public.address)])
    );
    assert_eq!(ask(&mut public, Request::Join { code }).await, refused(Denial::OwnTable));
    assert_eq!(
        ask(&mut public, Request::Join { code: "<b>".to_owned() }).await,
        refused(Denial::NoSuchTable)
    );

    drop(private);
    until(&mut guest, |reply| matches!(reply, Reply::Lobby(it) if it.online == 2).then_some(()))
        .await;
    send(&mut guest, Request::Join { code: secret.clone() }).await;
    until(&mut guest, |reply| (reply == refused(Denial::HostAway)).then_some(())).await;
    let mut private = node.player(2).await;
    send(&mut guest, Request::Join { code: secret }).await;
    assert_eq!(snapshot(&mut private, |_| true).await.terms.players[1], guest.address);
    send(&mut node.player(4).await, Request::Quick).await;
    assert_eq!(snapshot(&mut public, |_| true).await.terms.players[1], key(4).address());
}

#[tokio::test]
async fn a_rematch_takes_both_players_and_ends_when_one_moves_on() {
    let node = Node::start("").await;
    let ([mut first, mut second], mut id) = pair(&node, [1, 2]).await;
    for accepted in [true, false] {
        send(&mut first, Request::Resign { id }).await;
        assert_eq!(
            (ending(&mut first).await.verdict, ending(&mut second).await.reason),
            (Verdict::Second, Reason::Resigned)
        );
        ask(&mut first, Request::Rematch).await;
        assert_eq!(
            second.next().await.unwrap(),
            Reply::Status { ticket: None, rematch: Rematch::Offered }
        );
        send(&mut second, if accepted { Request::Rematch } else { Request::Cancel }).await;
        if accepted {
            let next = snapshot(&mut first, |_| true).await.id;
            assert_ne!(std::mem::replace(&mut id, next), next);
        }
    }
    assert_eq!(first.next().await.unwrap(), Reply::Status { ticket: None, rematch: Rematch::Gone });
    assert_eq!(ask(&mut first, Request::Rematch).await, refused(Denial::OpponentGone));
}
