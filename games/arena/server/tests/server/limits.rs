use arena_rules::protocol::Farewell;
use arena_rules::sign_in_text;
use futures_util::SinkExt;
use tokio_tungstenite::tungstenite::Message;

use super::*;

async fn farewell(client: &mut Client) -> Farewell {
    until(
        client,
        |reply| if let Reply::Closing { reason, .. } = reply { Some(reason) } else { None },
    )
    .await
}

#[tokio::test]
async fn a_malformed_oversized_or_flooding_socket_is_told_why_and_closed_while_a_match_goes_on() {
    let node = Node::start("").await;
    let (mut players, id) = pair(&node, [1, 2]).await;
    let guess = r#"{"type":"join","code":"000000"}"#;
    let bad: [(Message, usize, Farewell); 7] = [
        ("{".into(), 1, Farewell::Malformed),
        (r#"{"type":"commit","id":"0x12","commitment":7}"#.into(), 1, Farewell::Malformed),
        ("[".repeat(1000).into(), 1, Farewell::Malformed),
        (vec![0u8; 4].into(), 1, Farewell::Malformed),
        (" ".repeat(1025).into(), 1, Farewell::TooLarge),
        (r#"{"type":"ping"}"#.into(), 400, Farewell::TooFast),
        (guess.into(), 12, Farewell::TooFast),
    ];
    for (message, count, reason) in bad {
        let mut client = node.player(3).await;
        for _ in 0..count {
            client.socket.feed(message.clone()).await.unwrap();
        }
        client.socket.flush().await.unwrap();
        assert_eq!(farewell(&mut client).await, reason, "{message}");
        assert!(client.next().await.is_err());
    }
    assert_eq!(node.metric("connections_expelled_total"), 7);
    lock(&mut players, id).await;
}

#[tokio::test]
async fn a_sign_in_needs_the_addresss_key_this_challenge_this_domain_and_this_version() {
    let node = Node::start("--domain arena.example").await;
    let cases = [
        (1, true, "arena.example", 1, None),
        (2, true, "arena.example", 1, Some(Farewell::BadSignature)),
        (1, false, "arena.example", 1, Some(Farewell::BadSignature)),
        (1, true, "other.example", 1, Some(Farewell::WrongDomain)),
        (1, true, "arena.example", 2, Some(Farewell::UnknownProtocol)),
    ];
    for (signer, fresh, domain, protocol, expected) in cases {
        let address = key(1).address();
        let (mut client, challenge) = Client::dial(&node.url(), address).await.unwrap();
        let signature = key(signer).sign(&sign_in_text(
            domain,
            address,
            if fresh { challenge } else { Hash::ZERO },
        ));
        let reply = ask(
            &mut client,
            Request::Hello {
                protocol,
                domain: domain.to_owned(),
                address,
                signature,
                resume: None,
                pass: None,
            },
        )
        .await;
        assert_eq!(
            if let Reply::Closing { reason, .. } = reply { Some(reason) } else { None },
            expected
        );
    }
    let (mut nameless, _) = Client::dial(&node.url(), Bytes::ZERO).await.unwrap();
    send(&mut nameless, Request::Quick).await;
    assert_eq!(farewell(&mut nameless).await, Farewell::Malformed);
}

#[tokio::test]
async fn a_full_server_refuses_a_socket_until_one_that_never_signs_in_is_closed() {
    let node = Node::start("--max-connections 1").await;
    let (mut silent, _) = Client::dial(&node.url(), Bytes::ZERO).await.unwrap();
    assert!(
        Client::dial(&node.url(), Bytes::ZERO).await.err().unwrap().to_string().contains("503")
    );
    assert_eq!(farewell(&mut silent).await, Farewell::Silent);
    node::eventually("room", || node.metric("connections") == 0).await;
    assert_eq!(ask(&mut node.player(1).await, Request::Ping).await, Reply::Pong);
}
