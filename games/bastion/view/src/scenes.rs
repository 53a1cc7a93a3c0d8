//! Fixed moments for `shot`, each reached by playing the real game.

use bastion_rules::{Battle, Input, Mode, Seen, Setup};
use quintette_shell::Cx;
use quintette_sim::{Rules, Session};

use crate::fight::{Aiming, Cards, Doing, Driver, Errand, Fight, Ring};
use crate::progress::Progress;
use crate::screens::book::Book;
use crate::screens::campaign::Campaign;
use crate::screens::camps::Camps;
use crate::view::{Kit, Screen};

pub const NAMES: &[&str] = &[
    "battle",
    "title",
    "title-continue",
    "camps",
    "campaign",
    "guide",
    "build",
    "upgrade",
    "specialise",
    "sell",
    "aim",
    "card",
    "boss",
    "victory",
    "defeat",
    "book-towers",
    "book-enemies",
    "book-rules",
    "map-1",
    "map-2",
    "map-3",
    "map-4",
    "map-5",
    "map-6",
];

/// The ticks at the end of a scene that are shown as well as played, so that it has their sparks.
const SHOWN: u32 = 45;

/// Lets `policy` play until `stop` holds or the battle is about to end.
fn play(
    (kit, cx): (&mut Kit, &mut Cx),
    (camp, map): (&str, u8),
    policy: &str,
    stop: impl Fn(Seen<'_>) -> bool,
) -> Result<Fight, String> {
    let setup = Setup::new(camp, map, Mode::Normal);
    let session =
        Session::<Battle>::start(&kit.realm, setup.clone(), 1).map_err(|it| it.to_string())?;
    let mut fight = Fight::new(cx, kit, session, setup, Driver::Still);
    let (mut bot, mut inputs) = (Battle::bot(policy).ok_or("no such policy")?, Vec::new());
    while fight.session.is_running() && !stop(fight.session.seen()) {
        bot.decide(&fight.session.seen(), &mut inputs);
        // A bot may be refused like any player.
        inputs.drain(..).for_each(|input| drop(fight.session.apply(input)));
        fight.session.tick();
        fight.session.take_events();
    }
    for _ in 0..SHOWN {
        fight.tick(cx, kit);
        fight.stage.advance(1.0 / 60.0, 1.0);
    }
    Ok(fight)
}

/// The thick of a wave: it has all come, or a crowd of it has.
fn thick_of(wave: u16) -> impl Fn(Seen<'_>) -> bool {
    move |seen| seen.wave() >= wave && (seen.countdown().is_some() || seen.enemies().count() >= 16)
}

/// A campaign with two maps won and the third begun.
fn campaign_under_way(kit: &mut Kit, cx: &mut Cx) -> Result<(), String> {
    for map in 1..=3 {
        let fight = play((kit, cx), ("elves", map), "best", |seen| map == 3 && seen.wave() == 4)?;
        let note = if map == 3 { Progress::note_wave } else { Progress::note_result };
        note(&mut kit.progress, &fight.setup, fight.session.seen());
    }
    Ok(())
}

/// Opens the menu of the first slot that `wanted` accepts, with the focus on `widget`.
fn ring(mut fight: Fight, cx: &mut Cx, widget: &str, wanted: impl Fn(Input) -> bool) -> Fight {
    let seen = fight.session.seen();
    let mut slots = 0..seen.map().slots.len() as u8;
    let slot = slots.find(|slot| seen.offers(*slot).iter().any(|it| wanted(it.input))).unwrap_or(0);
    let armed = (widget == "sell").then(|| widget.to_owned());
    fight.doing = Doing::Ring(Ring { armed, ..Ring::open(cx, seen, slot) });
    cx.gui.focus_on("ring", widget);
    fight
}

fn fight(name: &str, kit: &mut Kit, cx: &mut Cx) -> Result<Fight, String> {
    kit.progress.guided = name != "guide";
    let can_specialise = |seen: Seen<'_>| seen.towers().any(|(_, tower)| tower.level == 3);
    let is_upgrade = |input| matches!(input, Input::Upgrade { .. });
    let boss_is_in =
        |seen: Seen<'_>| seen.enemies().any(|it| seen.realm()[it.unit].boss && it.along > 190.0);
    let mut fight = match name {
        "guide" | "build" => play((kit, cx), ("elves", 1), "idle", |_| true),
        "battle" => play((kit, cx), ("elves", 2), "best", thick_of(9)),
        "upgrade" | "sell" => play((kit, cx), ("dwarves", 1), "best", thick_of(3)),
        "specialise" => play((kit, cx), ("orcs", 3), "best", can_specialise),
        "aim" | "card" => play((kit, cx), ("littlefolk", 3), "best", thick_of(4)),
        "boss" => play((kit, cx), ("horsefolk", 4), "best", boss_is_in),
        "victory" => play((kit, cx), ("elves", 1), "best", |_| false),
        "defeat" => play((kit, cx), ("orcs", 4), "naive", |_| false),
        _ => {
            let map: u8 = name
                .strip_prefix("map-")
                .and_then(|it| it.parse().ok())
                .ok_or(format!("there is no scene `{name}`"))?;
            let camp = kit.realm.camps[usize::from(map.saturating_sub(1)) % kit.realm.camps.len()]
                .id
                .clone();
            play((kit, cx), (&camp, map), "best", thick_of(8 + u16::from(map)))
        }
    }?;
    let seen = fight.session.seen();
    Ok(match name {
        "build" => ring(fight, cx, "build-1", |_| true),
        "upgrade" | "sell" => ring(fight, cx, name, is_upgrade),
        "specialise" => ring(fight, cx, "branch-1", |it| matches!(it, Input::Specialise { .. })),
        "aim" => {
            fight.doing = Doing::Aiming(Aiming::new(Errand::Power, seen));
            fight
        }
        "card" => {
            fight.doing =
                Doing::Cards(Cards::unasked(seen.realm().unit_named("shaman").ok_or("no shaman")?));
            fight
        }
        _ => fight,
    })
}

pub fn build(name: &str, kit: &mut Kit, cx: &mut Cx) -> Result<(Screen, Option<Book>), String> {
    kit.progress = Progress::default();
    if let "title-continue" | "camps" | "campaign" = name {
        campaign_under_way(kit, cx)?;
    }
    let (camps, mut book) = (kit.realm.camps.len(), None);
    let screen = match name {
        "title" | "title-continue" => Screen::Title,
        "camps" => Screen::Camps(Camps::default()),
        "campaign" => Screen::Campaign(Campaign::new(cx, kit, "elves", None)),
        "book-towers" | "book-enemies" | "book-rules" => {
            let opened = book.insert(Book::new(cx, kit, None));
            opened.tab = [("book-enemies", camps), ("book-rules", camps + 2)]
                .iter()
                .find(|it| it.0 == name)
                .map_or(0, |it| it.1);
            Screen::Title
        }
        _ => Screen::Fight(Box::new(fight(name, kit, cx)?)),
    };
    Ok((screen, book))
}
