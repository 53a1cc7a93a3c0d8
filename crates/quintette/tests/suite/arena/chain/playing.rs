//! The client and its wallet.

use egui::Event;
use quintette_shell::saves::{Memory, Saves};

use super::*;

#[test]
fn a_typed_stake_is_shown_before_it_is_paid_and_winnings_pay_for_the_next() {
    let world = World::usual();
    let [mut ann, mut bob] = [0, 1].map(|seat| world.signed_in(seat));
    ann.choose("amount");
    ann.window.events.push(Event::Text("0,0009".to_owned()));
    ann.tap(Key::Enter);
    assert!(ann.notice().contains("at least 0.001 ETH"));
    (0..3).for_each(|_| ann.tap(Key::Backspace));
    ann.window.events.push(Event::Text("02".to_owned()));
    ann.tap(Key::Enter);
    bob.choose("more");
    lock(&world, &mut ann, &mut bob, "go");
    assert!(["0.002 ETH", "0.00012 ETH", "+0.00188 ETH"].iter().all(|it| ann.sees(it)));

    ann.choose("pay");
    world.wait(&mut [&mut ann], stage("alone"));
    assert!(says(&ann, "come back within 24 hours"));
    bob.choose("pay");
    world.wait(&mut [&mut ann, &mut bob], phase("over"));
    assert!(
        ann.sees("+0.00188 ETH")
            && says(&ann, "To withdraw: 0.00388 ETH")
            && says(&ann, "Transaction 0x")
    );
    assert!(bob.sees("–0.002 ETH") && bob.sees("DEFEAT"));
    assert_eq!([ann.prompts(), bob.prompts()], [[SEND]; 2]);

    lock(&world, &mut ann, &mut bob, "again");
    ann.choose("pay");
    world.wait(&mut [&mut ann], credit(2 * PRIZE - 2 * STAKE));
    assert!(
        ann.wallet
            .asked
            .take()
            .iter()
            .any(|(method, it)| method == SEND && it[0]["value"] == "0x0")
    );
}

#[test]
fn each_failure_of_a_wallet_is_named_and_can_be_got_over() {
    let world = World::usual();
    let (mut ann, mut bob) = (world.newcomer(0), world.signed_in(1));
    assert_eq!(ann.wallet.asked.take(), []);
    ann.wallet.chain.set(1);
    for (method, error, name, words) in [
        ("eth_requestAccounts", json!({ "code": -32002 }), "busy", "already asking"),
        ("wallet_switchEthereumChain", json!({ "code": 4001 }), "refused", "You declined"),
    ] {
        ann.wallet.fail(method, error);
        ann.choose("go");
        world.wait(&mut [&mut ann], trouble(name));
        assert!(says(&ann, words));
    }
    ann.wallet.fail("wallet_switchEthereumChain", json!({ "code": 4902 }));
    world.sign_in(&mut ann);
    assert!(ann.prompts().contains(&"wallet_addEthereumChain".to_owned()));

    lock(&world, &mut ann, &mut bob, "go");
    let fund =
        |wei: u128| world.call("anvil_setBalance", json!([world.accounts[0], format!("{wei:#x}")]));
    fund(STAKE + 1);
    ann.choose("pay");
    world.wait(&mut [&mut ann], trouble("poor"));
    fund(1000 * STAKE);
    ann.storage.set_full(true);
    ann.choose("pay");
    world.wait(&mut [&mut ann], trouble("no-storage"));
    assert!(ann.prompts().is_empty());
    ann.storage.set_full(false);
    ann.wallet.fail(SEND, json!({ "code": 4001 }));
    ann.choose("pay");
    world.wait(&mut [&mut ann], trouble("refused"));
    assert!(ann.sees("Pay the stake"));

    ann.choose("leave");
    world.wait(&mut [&mut ann, &mut bob], phase("over"));
    assert!(bob.sees("Nothing was staked") && says(&bob, "called off"));
}

#[test]
fn nothing_is_paid_from_another_account_and_nothing_believed_from_another_chain() {
    let world = World::usual();
    let [mut ann, mut bob] = locked(&world);
    ann.wallet.account.set(world.accounts[2]);
    world.until(&mut [&mut ann], |all| says(all[0], "Choose that account"));
    ann.choose("pay");
    assert!(ann.prompts().is_empty());
    ann.wallet.account.set(world.accounts[0]);
    ann.choose("pay");
    world.wait(&mut [&mut ann], stage("alone"));

    ann.wallet.chain.set(1);
    bob.choose("pay");
    world.until(&mut [&mut ann, &mut bob], |all| all[1].stake()["handed"] == true);
    world.linger(&mut [&mut ann, &mut bob], 40);
    assert!(ann.stake()["handed"] == false && says(&ann, "on another network"));
    ann.wallet.account.set(world.accounts[2]);
    ann.choose("connect");
    world.wait(&mut [&mut ann, &mut bob], phase("over"));
    ann.wallet.account.set(world.accounts[0]);
    world.wait(&mut [&mut ann], credit(PRIZE));
}

#[test]
fn terms_for_a_contract_that_the_site_does_not_name_are_refused() {
    let world = World::usual();
    let (mut bob, mut pin) = (world.signed_in(1), world.pin.clone());
    let code = world.call("eth_getCode", json!([pin["contract"], "latest"]));
    pin["contract"] = json!(format!("0x{}", "55".repeat(20)));
    world.call("anvil_setCode", json!([pin["contract"], code]));
    let mut ann = Gambler::new(&world, 0, &Memory::default(), Some(&pin));
    world.wait(&mut [&mut ann], |view| view["line"] == "Online");
    ["enter", "stakes"].into_iter().for_each(|name| ann.choose(name));
    world.sign_in(&mut ann);
    [&mut ann, &mut bob].into_iter().for_each(|it| it.choose("go"));
    world.until(&mut [&mut ann, &mut bob], |all| all[1].sees("Nothing was staked"));
    assert!(ann.notice().contains("did not ask for") && bout(&ann).is_null());
}

#[test]
fn exported_secrets_win_a_match_on_another_site_with_the_server_gone() {
    let mut world = World::new(3, "1");
    let [mut ann, bob] = paid(&world);
    world.server = None;
    drop(bob);
    for name in ["leave", "export", "back", "back", "games"] {
        ann.choose(name);
    }
    assert!(ann.sees("Leave anyway"));
    let (file, storage) = (ann.outside.0.borrow_mut().file.take().unwrap(), Memory::default());
    drop(ann);

    let (mut saves, formats) =
        (Saves::new(Box::new(storage.clone())), quintette::QUINTETTE.formats());
    saves.import(&formats, &file).unwrap();
    let empty = json!({ "format": "arena-stakes", "version": 1, "data": { "stakes": [] } });
    let older =
        json!({ "format": "quintette-saves", "version": 1, "data": { "arena-stakes": empty } });
    saves.import(&formats, older.to_string().as_bytes()).unwrap();

    let mut ann = Gambler::new(&world, 0, &storage, None);
    world.wait(&mut [&mut ann], stage("shown"));
    assert!(says(&ann, "Time left: 23:5") && says(&ann, "you may leave"));
    world.pass(86_401);
    world.wait(&mut [&mut ann], stage("overdue"));
    ann.choose("claim");
    world.wait(&mut [&mut ann], phase("over"));
    assert!(ann.sees("VICTORY") && says(&ann, "did not reveal in time"));
    ann.choose("withdraw");
    world.wait(&mut [&mut ann], credit(0));
    assert_eq!(
        world.number("eth_getBalance", json!([world.pin["contract"], "latest"])),
        2 * STAKE - PRIZE
    );
}

#[test]
fn a_stake_that_is_undone_after_its_sign_is_known_is_not_paid_again() {
    let world = World::usual();
    let [mut ann, mut bob] = locked(&world);
    bob.choose("pay");
    let before = world.call("evm_snapshot", json!([]));
    ann.choose("pay");
    world.until(&mut [&mut ann], |all| all[0].stake()["handed"] == true);
    world.call("evm_revert", json!([before]));
    world.wait(&mut [&mut ann], stage("unpaid"));
    assert!(!ann.sees("Pay the stake") && says(&ann, "undone"));
    world.pass(600);
    world.wait(&mut [&mut ann, &mut bob], phase("over"));
    assert!(ann.sees("Nothing was staked") && bob.sees("0.001 ETH refunded"));
}

#[test]
fn the_desktop_sends_its_player_to_the_browser() {
    let (world, mut setting) = (World::usual(), setting());
    setting.options.server = Some(world.address.clone());
    let mut player = setting.start();
    super::super::online::wait(&mut [&mut player], |view| view["line"] == "Online");
    player.choose("enter");
    player.focus("stakes");
    player.key(Key::Enter, true);
    let mut output = player.window.frame(0.02).unwrap();
    output.textures_delta.clear();
    let link = egui::OpenUrl::new_tab(format!("http://{}/arena/play/?stakes", world.address));
    assert_eq!(output.platform_output.commands, [egui::OutputCommand::OpenUrl(link)]);
}

#[test]
fn a_paid_secret_outlives_cleared_storage_and_a_failed_reveal_is_tried_again() {
    let mut world = World::new(3, "1");
    let [mut ann, mut bob] = locked(&world);
    ann.wallet.fail("eth_estimateGas", json!({ "code": -32002 }));
    ann.choose("pay");
    world.wait(&mut [&mut ann], trouble("silent"));
    assert_eq!(ann.stake()["asked"], false);

    [&mut ann, &mut bob].into_iter().for_each(|it| it.choose("pay"));
    world.server = None;
    let empty = json!({ "format": "arena-stakes", "version": 1, "data": { "stakes": [] } });
    ann.storage.put("saves/arena-stakes.json", empty.to_string().as_bytes());
    ann.wallet.fail(SEND, json!({ "code": -32603, "message": "the node is away" }));
    world.until(&mut [&mut ann], |all| says(all[0], "the node is away"));
    assert_eq!(ann.stake()["handed"], true);
    world.wait(&mut [&mut ann], stage("shown"));
}

#[test]
fn a_stake_from_a_file_is_followed_and_never_paid() {
    let world = World::usual();
    let [ann, _bob] = locked(&world);
    let (storage, formats) = (Memory::default(), quintette::QUINTETTE.formats());
    let file = Saves::new(Box::new(ann.storage.clone())).export(&formats).unwrap();
    assert!(ann.sees("Pay the stake"));
    drop(ann);
    Saves::new(Box::new(storage.clone())).import(&formats, &file).unwrap();
    let mut ann = Gambler::new(&world, 0, &storage, Some(&world.pin));
    world.wait(&mut [&mut ann], stage("unpaid"));
    assert!(!ann.sees("Pay the stake"));
}
