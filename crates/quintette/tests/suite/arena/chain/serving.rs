//! The server and its chain.

use arena_rules::protocol::{Denial, Farewell, Reply, Request, Ticket};
use arena_rules::stakes::{Pass, Petition};
use arena_rules::{Bytes, Hash, SecretKey};
use clap::Parser;
use quintette_server::load::Client;
use quintette_server::serve::{Options, Server};

use super::*;

#[test]
fn only_wallets_queue_and_only_with_those_of_the_same_stake() {
    let world = World::usual();
    world.until(&mut [], |_| world.metric("chain_reachable") == "1");
    let (url, guest) =
        (format!("ws://{}/ws", world.address), SecretKey::new(Bytes([1; 32])).unwrap());
    let enter = async |seat: Option<usize>, signer: usize| {
        let pass = seat.map(|seat| {
            let issued_at = std::time::UNIX_EPOCH.elapsed().unwrap().as_secs();
            let (address, domain) = (world.accounts[seat], world.address.clone());
            let petition = Petition {
                address,
                secure: false,
                domain,
                chain: 31337,
                nonce: Hash::ZERO,
                issued_at,
            };
            let signature =
                SecretKey::new(world.keys[signer]).unwrap().sign(&petition.text(guest.address()));
            Pass { petition, signature }
        });
        let mut client = Client::sign_in_with(&url, &guest, None, pass).await.unwrap();
        let first = client.next().await.unwrap();
        (client, first)
    };
    let queue = async |client: &mut Client, wei: u128| {
        client.send(&Request::Stake { stake: Wei(wei) }).await.unwrap();
        client.next().await.unwrap()
    };
    tokio::runtime::Runtime::new().unwrap().block_on(async {
        assert!(matches!(enter(Some(0), 1).await.1, Reply::Closing { reason: Farewell::BadPass, .. }));
        assert_eq!(queue(&mut enter(None, 0).await.0, STAKE).await, Reply::Refused { reason: Denial::NoWallet });
        let (mut ann, mut bob) = (enter(Some(0), 0).await.0, enter(Some(1), 1).await.0);
        assert_eq!(queue(&mut ann, STAKE - 1).await, Reply::Refused { reason: Denial::BadStake });
        for (seat, wei) in [(0, STAKE), (0, STAKE), (1, STAKE + 1)] {
            let reply = queue(if seat == 0 { &mut ann } else { &mut bob }, wei).await;
            assert!(matches!(reply, Reply::Status { ticket: Some(Ticket::Stake { stake }), .. } if stake.0 == wei));
        }
        let Reply::Match(proposed) = queue(&mut bob, STAKE).await else { panic!() };
        assert_eq!((proposed.terms.players, proposed.terms.stake), ([ann.address, bob.address], Wei(STAKE)));
    });
}

#[test]
fn a_server_whose_chain_is_not_the_one_described_does_not_start() {
    let (world, runtime) = (World::usual(), tokio::runtime::Runtime::new().unwrap());
    for (key, value, cause) in [
        ("chain", json!(1), "leads to chain 31337"),
        ("contract", json!(world.accounts[0]), "there is no escrow"),
        ("minimum_stake", json!("1"), "below the contract's own"),
        ("confirmations", json!(0), "`confirmations` is from"),
    ] {
        let mut pin = world.pin.clone();
        pin[key] = value;
        std::fs::write(world.home.path().join("stakes"), pin.to_string()).unwrap();
        let line = ["serve", "--listen=127.0.0.1:0", "--database=sqlite::memory:"];
        let options =
            Options::parse_from(line.into_iter().chain(world.options.iter().map(String::as_str)));
        let error = runtime.block_on(Server::bind(options)).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_match_is_settled_once_through_an_outage_a_restart_and_a_reorganisation() {
    let mut world = World::usual();
    let [mut ann, mut bob] = locked(&world);
    world.cable.set_cut(true);
    [&mut ann, &mut bob].into_iter().for_each(|it| it.choose("pay"));
    world.wait(&mut [&mut ann, &mut bob], |view| view["bout"]["phase"] == "opened");
    world.linger(&mut [], 25);
    assert_eq!((world.metric("chain_reachable"), world.relayed()), ("0".to_owned(), 0));

    // The players run no frame, so the new server has only its database to go by.
    world.restart();
    world.mining.set(false);
    world.call("evm_setAutomine", json!([false]));
    world.cable.set_cut(false);
    world.until(&mut [], |_| {
        world.number("eth_getTransactionCount", json!([world.accounts[8], "pending"])) == 1
    });
    world.restart();
    world.linger(&mut [], 40);
    world.call("evm_mine", json!([]));
    assert_eq!(world.relayed(), 1);

    world.mining.set(true);
    world.wait(&mut [&mut ann], |view| view["stakes"]["ended"].is_object());
    world.cable.set_cut(true);
    let settlement = ann.status()["view"]["stakes"]["ended"]["transaction"].take();
    let block = world.call("eth_getTransactionReceipt", json!([settlement]))["blockNumber"].take();
    let block = u128::from_str_radix(&block.as_str().unwrap()[2..], 16).unwrap();
    world.call("anvil_reorg", json!([world.number("eth_blockNumber", json!([])) - block + 1, []]));
    world.pass(60);
    world.wait(&mut [&mut ann], |view| view["stakes"]["ended"].is_null());
    world.cable.set_cut(false);
    world.wait(&mut [&mut ann], credit(PRIZE));
    world.call("anvil_mine", json!([70]));
    world.until(&mut [], |_| world.metric("wagers_open") == "0");
    assert_eq!(world.relayed(), 1);
}

#[test]
fn a_lone_opening_is_relayed_and_wins_after_a_day_while_its_player_is_in_the_lobby() {
    let world = World::new(15, "1");
    let [mut ann, bob] = paid(&world);
    drop(bob);
    ["leave", "back"].into_iter().for_each(|name| ann.choose(name));
    world.wait(&mut [&mut ann], stage("shown"));
    assert!(says(&ann, "Time left: 23:5"));
    world.pass(86_401);
    world.wait(&mut [&mut ann], |view| view["stakes"]["ended"].is_object());
    assert!(ann.notice().ends_with("+0.00094 ETH") && saved(&ann)["online"]["wins"] == 1);
    assert_eq!((ann.prompts(), world.relayed()), (vec![SEND.to_owned()], 2));
}

#[test]
fn a_budget_that_is_spent_stays_spent_after_a_restart_and_players_finish_by_themselves() {
    let mut world = World::new(15, "1");
    let [mut ann, mut bob] = locked(&world);
    // At this base fee a settlement is charged about 0.7 ETH, which leaves no room for another.
    let finish = |world: &World, ann: &mut Gambler, bob: &mut Gambler| {
        [&mut *ann, bob].into_iter().for_each(|it| it.choose("pay"));
        world.until(&mut [ann, bob], |all| {
            world.call(
                "anvil_setNextBlockBaseFeePerGas",
                json!([format!("{:#x}", 4_000_000_000_000u64)]),
            );
            all.iter().all(|it| phase("over")(&it.status()["view"]))
        });
    };
    finish(&world, &mut ann, &mut bob);
    assert_eq!(world.relayed(), 1);
    world.restart();
    world.linger(&mut [&mut ann, &mut bob], 10);
    world.wait(&mut [&mut ann, &mut bob], |view| {
        view["line"] == "Online" && world.metric("chain_reachable") == "1"
    });
    lock(&world, &mut ann, &mut bob, "again");
    finish(&world, &mut ann, &mut bob);
    assert_eq!((world.relayed(), ann.prompts().len()), (1, 2));
    world.wait(&mut [&mut ann], credit(2 * PRIZE - STAKE));
}
