//! Leaving a battle and taking it up again at the start of its wave.

use bastion_rules::{Aim, Event, Input, Mode, Refusal, Setup};
use serde_json::{Value, json};

use crate::world::{Game, TROOP, World, assert_near, count};

fn world() -> World {
    let shifter = "damage: 9, bounty: 7, trick: { kind: shift, every: 4 }";
    let effects = "{ kind: slow, power: 20, seconds: 9 }, { kind: burn, power: 1, seconds: 9 }";
    World::default()
        .unit(shifter)
        .unit("health: 1, bounty: 1")
        .unit("speed: 200, tramples: true")
        .wave(&["b", "c, at: 0.5", "a, count: 2, at: 1"])
        .wave(&["b, count: 2"])
        .economy("bounty: 150, wave_bonus: 20, early: 1")
        .tower(&format!("{TROOP}, income: 3, troop: {{ health: 500, pace: 50, toll: 4 }}"))
        .tower(&format!("every: 3, effects: [{effects}]"))
        .hero("troop: { health: 1, pace: 200, respawn: 30 }")
        .power("weapon: troop, every: 1, recharge: 40, troop: { count: 2, pace: 9, lasts: 9 }")
}

/// A busy battle, just as its second wave is called.
fn underway() -> Game {
    let mut game = world().fight();
    game.send(Input::Hero { at: [60, 100] }).wait(3.0);
    for input in [
        Input::Rally { slot: 0, at: [120, 100] },
        Input::Aim { slot: 1, aim: Aim::Last },
        Input::Upgrade { slot: 1 },
        Input::Upgrade { slot: 1 },
        Input::Specialise { slot: 1, branch: 1 },
        Input::Clear { slot: 4 },
    ] {
        game.send(input);
    }
    game.wait(8.0).send(Input::Power { at: [300, 100] }).wait(2.0).send(Input::Call);
    game
}

fn saved(game: &Game) -> Value {
    serde_json::from_str(&serde_json::to_string(game.seen().checkpoint().unwrap()).unwrap())
        .unwrap()
}

fn resume(world: &World, saved: &Value) -> Result<Game, Refusal> {
    let resume = Some(serde_json::from_value(saved.clone()).unwrap());
    Game::start(&world.load(), Setup { resume, ..Setup::new("camp", 1, Mode::Normal) }, 2)
}

/// What a player would notice, to the nearest whole number.
fn picture(game: &Game) -> Vec<String> {
    let seen = game.seen();
    let purse = (seen.wave(), seen.gold(), seen.lives(), seen.kills(), seen.rubble(4));
    let towers = seen.towers().map(|(slot, it)| {
        format!("{:?}", (slot, it.arms, it.aim, it.rally, it.invested, it.earned, it.reload))
    });
    let fighters =
        seen.fighters().iter().map(|it| format!("{:.0?}", (it.owner, it.at, it.health, it.down)));
    let enemies =
        seen.enemies().map(|it| format!("{:.0?}", (it.armour, it.health, it.remaining.ceil())));
    towers
        .chain(fighters)
        .chain(enemies)
        .chain([format!("{purse:?} {}", seen.power_wait())])
        .collect()
}

#[test]
fn a_battle_resumes_through_json_as_it_stood_with_its_wounded_and_its_fallen() {
    let game = underway();
    let seen = game.seen();
    assert_eq!((seen.lives(), seen.kills(), seen.enemies().count()), (19, 1, 2));
    assert_eq!((seen.hero().is_up(), seen.fighters().len()), (false, 4));
    let resumed = resume(&world(), &saved(&game)).unwrap();
    assert_eq!(picture(&resumed), picture(&game));
    assert_eq!(saved(&resumed), saved(&game));
    assert_eq!(resumed.session.summary().figures, game.session.summary().figures);
}

#[test]
fn a_resumed_battle_ends_as_the_saved_one_would_have() {
    let mut game = underway();
    let mut resumed = resume(&world(), &saved(&game)).unwrap();
    let lengths = [&mut game, &mut resumed].map(|it| it.until(|it| it.session.outcome().is_some()));
    assert_near(lengths[0], lengths[1], 1.0);
    assert_eq!(resumed.session.summary().figures, game.session.summary().figures);
    assert_eq!(count!(resumed, Event::Met { .. }), 0);
}

#[test]
fn the_checkpoint_stays_at_the_start_of_the_latest_wave() {
    assert_eq!(world().start().seen().checkpoint(), None);
    let mut game = underway();
    let before = saved(&game);
    assert_eq!(saved(game.send(Input::Sell { slot: 1 }).wait(5.0)), before);
}

#[test]
fn a_checkpoint_survives_rebalancing() {
    let old = World::against("").wave(&["a"]).tower("damage: 250").power("recharge: 90");
    let mut game = old.fight();
    game.wait(1.0).send(Input::Power { at: [400, 9] }).send(Input::Call);
    let longer = "roads: [[[400, 260], [400, 100]], [[-30, 100], [400, 100]]]";
    let new = World::default().unit("id: z").unit("id: a, health: 400").wave(&["a"]).wave(&["z"]);
    let new = new.tower("cost: 900").laws("lives: 5").map(longer);
    let mut resumed = resume(&new, &saved(&game)).unwrap();
    assert_eq!((resumed.enemy(0).health, resumed.seen().lives()), (300.0, 5));
    assert_near(resumed.enemy(0).remaining, game.enemy(0).remaining, 1.0);
    assert_near(resumed.seen().power_wait(), 10.0, 0.01);
    assert_eq!(resumed.send(Input::Sell { slot: 0 }).seen().gold(), 970);
}

#[test]
fn a_checkpoint_that_does_not_fit_is_refused_with_the_reason() {
    let sound = saved(&underway());
    for (place, value, reason) in [
        ("/wave", json!(3), "no wave 3"),
        ("/lives", json!(0), "no lives"),
        ("/towers/0/tower", json!("gone"), "no tower `gone`"),
        ("/towers/1/specialisation", json!("gone"), "no such level"),
        ("/towers/0/slot", json!(5), "slot"),
        ("/survivors/0/unit", json!("gone"), "no unit `gone`"),
        ("/survivors/0/path", json!(2), "lost its way"),
        ("/survivors/0/wave", json!(0), "lost its way"),
        ("/survivors", json!(vec![&sound["survivors"][0]; 2001]), "more than the map can"),
    ] {
        let mut saved = sound.clone();
        *saved.pointer_mut(place).unwrap() = value;
        let refusal = resume(&world(), &saved).err().expect(place).to_string();
        assert!(refusal.contains(reason), "{place}: {refusal}");
    }
}

/// The place of each number in `value`.
fn numbers(value: &Value, place: String) -> Vec<String> {
    let inside = |key: &dyn std::fmt::Display, item| numbers(item, format!("{place}/{key}"));
    match value {
        Value::Array(items) => {
            items.iter().zip(0..).flat_map(|(it, key)| inside(&key, it)).collect()
        }
        Value::Object(keys) => keys.iter().flat_map(|(key, it)| inside(key, it)).collect(),
        Value::Number(_) => vec![place],
        _ => Vec::new(),
    }
}

#[test]
fn whatever_number_a_checkpoint_holds_it_is_refused_or_plays_to_an_end() {
    let (content, sound) = (world().load(), saved(&underway()));
    let mut played = 0;
    for place in numbers(&sound, String::new()) {
        for odd in
            [json!(0), json!(255), json!(65_535), json!(u32::MAX), json!(-1e300), json!(1e300)]
        {
            let mut saved = sound.clone();
            *saved.pointer_mut(&place).unwrap() = odd;
            let setup = json!({ "camp": "camp", "map": 1, "mode": "normal", "resume": saved });
            let Ok(setup) = serde_json::from_value(setup) else { continue };
            let Ok(mut game) = Game::start(&content, setup, 1) else { continue };
            game.finish();
            played += 1;
        }
    }
    assert!(played > 200, "only {played} were played");
}
