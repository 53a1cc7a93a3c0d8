//! A player who presses anything, at any moment, above the water.

use egui::Key;
use quintette_sim::Random;
use vigilant_rules::campaign::Berth;
use vigilant_rules::progress::Stowed;

use super::*;

/// They lead out of the expedition.
const AVOIDED: [&str; 7] =
    ["games", "quit", "settings", "language", "title", "vigilant-main-menu", "vigilant-load"];

fn fidget(player: &mut Player, random: &mut Random) {
    let status = player.status();
    let widgets = status["widgets"].as_object().unwrap().keys().map(String::as_str);
    let names =
        Vec::from_iter(widgets.filter(|it| !AVOIDED.contains(it) && !it.starts_with("row-")));
    let key = *random.pick(&[Key::Tab, Key::ArrowLeft, Key::Escape, Key::Q, Key::F, Key::A]);
    match random.below(6) {
        _ if place(player) == "below" && player.menu().is_null() => hold(player, Key::X, 35),
        0 => hold(player, key, random.below(4)),
        1 | 2 if status["focus"].as_str().is_some_and(|it| names.contains(&it)) => {
            player.tap(Key::Enter)
        }
        _ if names.is_empty() => player.frames(3),
        _ => {
            let rect = player.widget(random.pick::<&str>(&names));
            player.click(rect.center());
        }
    }
}

#[test]
fn no_order_of_presses_strands_the_focus_or_leaves_a_step_unsaved() {
    let mut visited = std::collections::BTreeSet::new();
    for seed in 0..6 {
        let found = |ledger: &mut Ledger| {
            let items = ["module", "bell"].map(|id| (id.to_owned(), Stowed::Basket));
            ledger.progress.items.extend(items.into_iter().take(seed as usize % 3));
            if seed % 2 == 0 {
                ledger.ship.berth = Berth::Port;
            }
        };
        let (mut player, mut random) = (moored(found).start(), Random::new(seed));
        player.choose("continue");
        player.rate = 10.0;
        for press in 0..300 {
            fidget(&mut player, &mut random);
            visited.insert(place(&player));
            if press % 5 == 0 {
                player.frames(3);
                let status = player.status();
                let lost =
                    status["focus"].as_str().is_some_and(|it| status["widgets"][it].is_null());
                let moving =
                    status["view"]["settled"] != true || status["view"]["topside"]["busy"] == true;
                assert!(!lost || moving, "seed {seed}, press {press}: {status:#}");
            }
        }
        player.window.shell.suspend();
        let mut later = newcomer().on(&player.storage).start();
        later.choose("continue");
        for field in
            ["money", "debt", "contract", "data", "archives", "upgrades", "dives", "echoes"]
        {
            assert_eq!(ledger(&later)[field], ledger(&player)[field], "seed {seed}: {field}");
        }
    }
    assert!(visited.len() >= 12, "{visited:?}");
}
