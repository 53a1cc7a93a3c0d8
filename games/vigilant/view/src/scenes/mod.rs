//! Fixed moments for `shot`, each reached by playing the real game.

mod above;
mod below;

use quintette_shell::Cx;
use quintette_sim::{Loaded, Rules, Session};
use vigilant_rules::campaign::Ledger;
use vigilant_rules::content::Difficulty;
use vigilant_rules::{Known, News, Sea, Vigilant};

use crate::cockpit::ENDING_SECONDS;
use crate::dossier::Page;
use crate::expedition::{Driver, Expedition, resume};
use crate::play::Play;
use crate::shelf::Shelf;
use crate::shelf::list::{Purpose, SaveList};
use crate::title::{Step, Title};
use crate::view::{Question, Screen};

pub const NAMES: &[&str] = &[
    "launch",
    "title",
    "difficulty",
    "orders",
    "pass",
    "lagoon",
    "sonar",
    "sonar-enlarged",
    "trawler",
    "survey-ship",
    "coaster",
    "clue",
    "dossier",
    "chart",
    "cutter",
    "arm",
    "basket",
    "rift",
    "alarm",
    "flat-battery",
    "eject",
    "ship",
    "abandon",
    "aboard",
    "lost",
    "port",
    "contract",
    "register",
    "wreck-file",
    "departure",
    "bridge",
    "deck",
    "analysis",
    "reply",
    "counter",
    "shipyard",
    "credit",
    "epilogue",
    "saves",
];

/// Edited content may keep a policy from ever getting there.
const MOST_TURNS: u32 = 400_000;

type Game = Session<Vigilant>;

/// Lets `policy` play until `stop` holds or the game ends.
fn run(mut session: Game, policy: &str, stop: &dyn Fn(&Known<'_>) -> bool) -> Game {
    let (mut bot, mut inputs) = (Vigilant::bot(policy), Vec::new());
    for _ in 0..MOST_TURNS {
        if session.outcome().is_some() || stop(&session.seen()) {
            break;
        }
        session.take_events();
        bot.iter_mut().for_each(|bot| bot.decide(&session.seen(), &mut inputs));
        inputs.drain(..).for_each(|input| _ = session.apply(input));
        session.tick();
    }
    session
}

fn above(
    name: &str,
    moment: above::Moment,
    sea: &Loaded<Sea>,
    cx: &mut Cx,
) -> Result<Play, String> {
    let start = resume(sea, Ledger::new(sea, Difficulty::Standard))?;
    let stop = |known: &Known<'_>| {
        known
            .campaign
            .as_ref()
            .is_some_and(|it| !it.voyage.is_under_way() && (moment.until)(it.step()))
    };
    let ledger =
        run(start, moment.policy, &stop).seen().ledger().cloned().ok_or("there is no campaign")?;
    let saves = (name == "saves").then(|| SaveList::new(Shelf::sample(&ledger), Purpose::Load));
    let mut play = Play::new(Expedition::new(resume(sea, ledger)?, Driver::Still));
    play.saves = saves;
    play.topside.arrive(moment.place);
    play.topside.turn(cx, moment.page);
    Ok(play)
}

fn below(name: &str, sea: &Loaded<Sea>, cx: &mut Cx) -> Result<Play, String> {
    let mut session = below::play(name, sea)?;
    let news = session.take_events();
    let mut play = Play::new(Expedition::new(session, Driver::Still));
    let known = play.expedition.known();
    if let (Some(run), Some(seen)) = (&mut play.run, &known.dive) {
        for news in news {
            if let News::Below(event) = news {
                run.overlay.react(&event);
            }
        }
        if seen.ticks > 0 {
            run.overlay.advice.skip_lessons();
        }
        run.cockpit.enlarged = name == "sonar-enlarged";
        run.cockpit.after = if seen.is_over() { ENDING_SECONDS } else { 0.0 };
    }
    let page = match name {
        "orders" => Some(Page::Orders),
        "dossier" => Some(Page::at_hand(&known)),
        "chart" => Some(Page::Chart),
        "basket" => Some(Page::Basket),
        _ => None,
    };
    page.into_iter().for_each(|page| play.dossier.open(cx, page));
    Ok(play)
}

pub fn build(
    name: &str,
    sea: &Loaded<Sea>,
    cx: &mut Cx,
) -> Result<(Screen, Option<Question>), String> {
    if let "title" | "difficulty" = name {
        let mut title = Title::new(Shelf::default());
        title.step = if name == "title" { Step::Menu } else { Step::Choosing };
        return Ok((Screen::Title(title), None));
    }
    let play = match above::moment(name) {
        Some(moment) => above(name, moment, sea, cx)?,
        None => below(name, sea, cx)?,
    };
    Ok((Screen::Play(Box::new(play)), (name == "abandon").then_some(Question::Abandon)))
}
