//! The expedition above the water, from the main menu to the larger hold.

use egui::{Key, PointerButton};
use quintette_shell::Start;
use quintette_shell::input::PadButton;
use serde_json::json;
use vigilant_rules::progress::Stowed;

use super::*;

/// Clicks a widget, and waits for what it sets going.
fn click(player: &mut Player, name: &str) {
    player.click(player.widget(name).center());
    rest(player);
}

fn clicks(player: &mut Player, names: &str) {
    names.split(' ').for_each(|name| click(player, name));
}

fn radii(player: &Player) -> Vec<f64> {
    let echoes = ledger(player)["echoes"].take();
    echoes.as_object().unwrap().values().map(|it| it["zone"]["radius"].as_f64().unwrap()).collect()
}

fn ship(player: &Player) -> glam::Vec2 {
    serde_json::from_value(ledger(player)["ship"]["at"].take()).unwrap()
}

#[test]
fn the_whole_expedition_is_played_with_mouse_and_keyboard_and_its_recording_verifies() {
    let mut player = newcomer().start();
    player.rate = 20.0;
    clicks(&mut player, "new standard company");
    assert!(says(&player, "foundered in a gale") && !says(&player, "She was rammed"));
    clicks(&mut player, "sign next archives");
    assert!(says(&player, "Flat calm"));
    click(&mut player, "next");
    assert!(says(&player, "LR 7314, in white"));
    clicks(&mut player, "back departure");
    assert!(says(&player, "All is ready"));
    clicks(&mut player, "go anchorage-east survey");
    assert_eq!(radii(&player), [150.0, 150.0]);
    click(&mut player, "survey");
    assert!(says(&player, "B: same angle, nothing new"));
    clicks(&mut player, "anchorage-north survey");
    assert_eq!(radii(&player), [75.0, 75.0]);
    clicks(&mut player, "anchorage-south survey");
    assert_eq!(radii(&player), [150.0, 50.0, 50.0]);
    clicks(&mut player, "launching go");
    player.rate = 60.0;
    player.tap(Key::Enter);
    Pilot::new(Hands::Keyboard, &player).fly(&mut player, |_| false);

    debriefing(&mut player);
    assert!(player.sees("MODULE RECOVERED") && says(&player, "In the basket: Mapping module"));
    player.rate = 20.0;
    click(&mut player, "next");
    let left = ledger(&player)["submarine"].take();
    assert!(
        left["oxygen_litres"].as_f64() < Some(30.0) && left["battery_kwh"].as_f64() < Some(70.0)
    );
    click(&mut player, "refill");
    let refilled = ledger(&player)["submarine"].take();
    assert_eq!(
        (&refilled["oxygen_litres"], &refilled["battery_kwh"]),
        (&json!(48.0), &left["battery_kwh"])
    );
    clicks(&mut player, "recharge empty");
    assert!(player.sees("6\u{a0}/\u{a0}12"));
    click(&mut player, "analyse");
    assert!(says(&player, "It is a U-boat") && says(&player, "It has no rust"));
    player.frames(30);
    clicks(&mut player, "next home unload company");
    assert!(says(&player, "She was rammed"));
    click(&mut player, "hand-over");
    assert_eq!(ledger(&player)["money"], 1500);
    assert!(player.status()["widgets"]["hand-over"].is_null());
    clicks(&mut player, "next file");
    assert!(says(&player, "There is nothing to the west"));
    clicks(&mut player, "next counter sell-1 sell-2");
    assert_eq!(ledger(&player)["money"], 1700, "only the gyrocompass can be sold");
    clicks(&mut player, "back shipyard upgrade-0 confirm");
    assert!(says(&player, "from 12 units to 18") && says(&player, "Money: 950"));

    let hash = {
        let path = "replays/vigilant/000001-campaign_2fstandard.json";
        let recording =
            player.storage.get(path).unwrap_or_else(|| panic!("{:?}", player.storage.paths()));
        let result = vigilant_view::GAME.engine.verify(&recording).unwrap();
        assert_eq!(json!(result)["outcome"], "won");
        let mut watching = newcomer();
        watching.options.start = Start::Replay(recording);
        let mut watching = watching.start();
        watching.rate = 4.0;
        watching.until(|status| status["view"]["topside"]["place"] == "ended");
        assert!(says(&watching, "from 12 units to 18") && watching.storage.paths().is_empty());
        assert_eq!(watching.status()["view"]["hash"], result.hash);
        result.hash
    };
    assert_ne!(player.status()["view"]["hash"], hash, "play goes on in a game of its own");
    player.frames(30);
    clicks(&mut player, "next departure go");
    assert_eq!(place(&player), "bridge");
    let mut later = newcomer().on(&player.storage).start();
    later.choose("continue");
    assert!(later.sees("0\u{a0}/\u{a0}18"));
    assert!(
        Setting::launcher().speaking("en").on(&player.storage).start().sees("Expedition complete")
    );
}

#[test]
fn one_gamepad_button_follows_the_guidance_from_the_main_menu_to_the_end() {
    let mut player = newcomer().start();
    let press = |player: &mut Player| player.press(PadButton::South);
    follow(&mut player, press, |it| place(it) == "below");
    assert_eq!(
        (ledger(&player)["surveys"].take(), ledger(&player)["ship"]["anchorage"].take()),
        (json!(3), json!("south"))
    );
    press(&mut player);
    Pilot::new(Hands::Gamepad, &player).fly(&mut player, |_| false);
    debriefing(&mut player);
    // A purchase is never confirmed by the button that asked for it.
    follow(&mut player, press, |it| it.menu() == "confirm");
    player.press(PadButton::Right);
    follow(&mut player, press, |it| place(it) == "epilogue");
    assert_eq!(ledger(&player)["complete"], true);
}

#[test]
fn the_ship_is_steered_by_keys_or_sent_by_a_click_and_a_dive_is_refused_off_the_bank() {
    let mut player = newcomer().start();
    player.rate = 20.0;
    clicks(&mut player, "new standard departure");
    assert!(says(&player, "You have signed no contract") && player.sees("Cast off anyway"));
    click(&mut player, "go");
    assert!(player.status()["widgets"]["anchorage-south"].is_null());
    let (from, focus) = (ship(&player), player.status()["focus"].take());
    hold(&mut player, Key::A, 25);
    rest(&mut player);
    let stopped = ship(&player);
    assert!(stopped.x < from.x - 60.0 && player.status()["focus"] == focus, "{from} to {stopped}");
    player.frames(20);
    assert_eq!(ship(&player), stopped);
    click(&mut player, "launching");
    assert!(player.notice().starts_with("Too far from the bank") && place(&player) == "bridge");
    player.tap(Key::F);
    rest(&mut player);
    assert!(says(&player, "No echo within 400 m"));

    let beside = player.widget("zoom").center() - vec2(300.0, 330.0);
    [true, false].into_iter().for_each(|down| player.mouse(beside, PointerButton::Primary, down));
    rest(&mut player);
    assert!(ship(&player).y > stopped.y + 300.0, "{}", ship(&player));
    click(&mut player, "home");
    assert_eq!(place(&player), "port");
}

#[test]
fn the_archive_pack_asks_first_and_adds_the_decoys_plans() {
    let mut player = newcomer().start();
    player.rate = 20.0;
    clicks(&mut player, "new standard archives tab-3");
    assert!(says(&player, "in the archive pack") && !says(&player, "LR 7052"));
    clicks(&mut player, "buy cancel");
    assert_eq!(ledger(&player)["money"], 500);
    clicks(&mut player, "buy confirm tab-3");
    assert!(says(&player, "LR 7052") && player.status()["widgets"]["buy"].is_null());
    assert_eq!(ledger(&player)["money"], 0);
    clicks(&mut player, "dossier file-2");
    assert!(says(&player, "File 2. Coaster") && says(&player, "Riveted plates"));
}

#[test]
fn the_summary_before_a_dive_warns_of_what_is_short_and_fills_nothing() {
    let short =
        |ledger: &mut Ledger| ledger.submarine.iter_mut().for_each(|it| it.oxygen_litres = 12.0);
    let mut player = moored(short).start();
    ["continue", "launching"].into_iter().for_each(|name| player.choose(name));
    assert!(says(&player, "The oxygen is not full") && !says(&player, "The battery is not full"));
    assert!(player.sees("25 %") && player.sees("Dive anyway"));
    player.choose("go");
    assert_eq!(number(&player, "/oxygen"), 12.0);
}

#[test]
fn a_lost_submarine_is_replaced_in_port_on_credit_that_the_player_is_asked_about() {
    let mut player = moored(|ledger| ledger.money = 120).start();
    launch(&mut player);
    hold(&mut player, Key::X, 185);
    debriefing(&mut player);
    player.rate = 20.0;
    clicks(&mut player, "next launching");
    assert_eq!((player.notice(), place(&player)), ("No submarine".to_owned(), "bridge".to_owned()));
    clicks(&mut player, "home shipyard replace");
    assert!(says(&player, "lends you the 380"));
    click(&mut player, "confirm");
    assert!(says(&player, "Debt: 380") && player.sees("In service"));
}

#[test]
fn off_the_guided_path_every_screen_keeps_its_focus_and_its_advice_up_to_date() {
    let mut player =
        moored(|ledger| _ = ledger.progress.items.insert("module".to_owned(), Stowed::Basket))
            .start();
    player.rate = 10.0;
    ["continue", "home", "deck", "empty"].into_iter().for_each(|name| player.choose(name));
    assert!(
        ledger(&player)["ship"]["berth"] == "under-way" && says(&player, "Analyse them on board")
    );
    player.choose("next");
    rest(&mut player);
    for name in
        "company hand-over next file next counter back shipyard tab-1 upgrade-0 confirm".split(' ')
    {
        player.choose(name);
        player.widget(player.status()["focus"].as_str().unwrap());
    }
    assert!(place(&player) == "deck" && player.sees("0\u{a0}/\u{a0}18"));
    player.choose("analyse");
    follow(&mut player, |it| it.tap(Key::Enter), |it| place(it) == "epilogue");
}
