//! The balance of the built-in content, shown by bots that fight whole battles.

mod campaign;
mod duels;
mod plain;
mod waves;

use std::sync::{Arc, LazyLock};

use bastion_rules::{Battle, Mode, Realm, Setup};
use quintette_sim::{Bot, Content, Files, Rules, TICKS_PER_SECOND};

/// The command line plays the first by default.
const SEEDS: std::ops::RangeInclusive<u64> = 0..=4;

static REALM: LazyLock<Arc<Realm>> =
    LazyLock::new(|| Realm::load(&Files::embedded(Battle::CONTENT)).unwrap().into());

/// Every camp's battles on `maps`.
fn setups(maps: std::ops::RangeInclusive<u8>, mode: Mode) -> Vec<Setup> {
    let camps = REALM.camps.iter();
    camps.flat_map(|camp| maps.clone().map(move |map| Setup::new(&camp.id, map, mode))).collect()
}

fn finish(battle: &mut Battle, bot: &mut dyn Bot<Battle>) {
    let (mut inputs, mut events) = (Vec::new(), Vec::new());
    while battle.outcome().is_none() {
        assert!(battle.seen().now() < 3600 * TICKS_PER_SECOND, "the battle never ends");
        bot.decide(&battle.seen(), &mut inputs);
        for input in inputs.drain(..) {
            // A bot may be refused like any player.
            battle.apply(&input, &mut events).ok();
        }
        battle.tick(&mut events);
        events.clear();
    }
}
