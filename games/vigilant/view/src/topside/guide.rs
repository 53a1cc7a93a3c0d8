//! What the expedition calls for next, in words and as the widget that leads to it.

use glam::Vec2;
use quintette_shell::{Cx, Msg};
use vigilant_rules::campaign::{Contract, Need, Overview, Step};

use super::{Place, Room, rooms};
use crate::words;

/// The anchorage to make for. The beaconed routes start from the first, so it is kept for last.
pub fn anchorage<'a>(seen: &Overview<'a>, step: Step) -> Option<&'a str> {
    let (all, wrecks, here) = (seen.anchorages(), seen.wrecks(), seen.ledger.ship.at);
    let (&(start, at_start), surveys) = (all.first()?, seen.scenery().expedition.sonar.radii.len());
    let fixes =
        wrecks.iter().map(|it| if it.at.is_some() { surveys } else { seen.fixes(it).len() });
    let most = fixes.max().unwrap_or(0);
    match step {
        Step::Launch => (!seen.scenery().survey.routes.start_near(here)).then_some(start),
        Step::Approach if most >= surveys => Some(start),
        Step::Approach | Step::Move => {
            let last = most + 1 >= surveys && seen.would_narrow(at_start);
            let cost = |(id, at): &(&str, Vec2)| {
                (!seen.would_narrow(*at), (*id == start) != last, at.distance(here) as u32)
            };
            let others =
                all.iter().filter(|(id, _)| seen.ledger.ship.anchorage.as_deref() != Some(id));
            others.min_by_key(|it| cost(it)).map(|(id, _)| *id)
        }
        _ => None,
    }
}

/// Where `step` is taken, and with which widget.
fn goal(seen: &Overview<'_>, step: Step, page: u8) -> (Place, String) {
    if let Some(id) = anchorage(seen, step) {
        return (Place::Bridge, format!("anchorage-{id}"));
    }
    let shipyard = Place::Room(Room::Shipyard);
    let (place, widget) = match step {
        Step::Sign | Step::HandOver | Step::FileReport => (Place::Room(Room::Company), ""),
        Step::ReadRegister => (Place::Room(Room::Archives), "next"),
        Step::Replace | Step::Repair if page == rooms::SHIP => (shipyard, "tab-0"),
        Step::Replace => (shipyard, "replace"),
        Step::Repair => (shipyard, "repair"),
        Step::Enlarge(_) if page != rooms::SHIP => (shipyard, "tab-1"),
        Step::Enlarge(index) => return (shipyard, format!("upgrade-{index}")),
        Step::Sell(index) => return (Place::Room(Room::Counter), format!("sell-{index}")),
        Step::Unload => (Place::Port, "unload"),
        Step::Refill => (Place::Deck, "refill"),
        Step::Recharge => (Place::Deck, "recharge"),
        Step::EmptyBasket => (Place::Deck, "empty"),
        Step::Analyse => (Place::Deck, "analyse"),
        Step::Deliver | Step::Retreat(_) => (Place::Bridge, "home"),
        Step::Approach | Step::Move | Step::Survey | Step::Narrow => (Place::Bridge, "survey"),
        Step::PutToSea | Step::Free if seen.ledger.is_in_port() => (Place::Port, "departure"),
        Step::PutToSea | Step::Launch | Step::Free => (Place::Bridge, "launching"),
    };
    (place, widget.to_owned())
}

pub fn widget(seen: &Overview<'_>, step: Step, place: Place, page: u8) -> String {
    let (goal, widget) = goal(seen, step, page);
    match place {
        Place::Departure | Place::Launching => "go",
        Place::Debrief | Place::Analysis | Place::Epilogue | Place::Room(Room::Archives) => "next",
        Place::Room(Room::Company) => rooms::company_business(seen, page).0,
        _ if place == goal => return widget,
        Place::Port | Place::Bridge => goal.name(),
        Place::Deck => "next",
        _ => "back",
    }
    .to_owned()
}

pub fn advice(cx: &Cx, seen: &Overview<'_>, step: Step, place: Place) -> String {
    let (anchorage, expedition) = (anchorage(seen, step), &seen.scenery().expedition);
    let message = match step {
        Step::Sign => Msg("vigilant-guide-sign"),
        Step::ReadRegister => Msg("vigilant-guide-register"),
        Step::PutToSea => Msg("vigilant-guide-put-to-sea"),
        Step::Approach | Step::Survey | Step::Move | Step::Narrow | Step::Launch
            if place == Place::Deck =>
        {
            Msg("vigilant-guide-ready")
        }
        Step::Approach if seen.wrecks().is_empty() => Msg("vigilant-guide-approach"),
        Step::Approach => Msg("vigilant-guide-return"),
        Step::Survey => Msg("vigilant-guide-survey"),
        Step::Move if seen.wrecks().is_empty() => Msg("vigilant-guide-silence"),
        Step::Move => Msg("vigilant-guide-move"),
        Step::Narrow => Msg("vigilant-guide-narrow"),
        Step::Launch if anchorage.is_some() => Msg("vigilant-guide-beacons"),
        Step::Launch => Msg("vigilant-guide-launch"),
        Step::Refill => Msg("vigilant-guide-refill"),
        Step::Recharge => Msg("vigilant-guide-recharge"),
        Step::EmptyBasket => Msg("vigilant-guide-empty"),
        Step::Analyse => Msg("vigilant-guide-analyse"),
        Step::Deliver if seen.ledger.contract >= Contract::Paid => Msg("vigilant-guide-business"),
        Step::Deliver => Msg("vigilant-guide-deliver"),
        Step::Retreat(Need::Contract) => Msg("vigilant-guide-no-contract"),
        Step::Retreat(Need::Submarine) => Msg("vigilant-guide-no-submarine"),
        Step::Retreat(Need::Hull) => Msg("vigilant-guide-bad-hull"),
        Step::Retreat(Need::Room) => Msg("vigilant-guide-no-room"),
        Step::Replace => Msg("vigilant-guide-replace"),
        Step::Repair => Msg("vigilant-guide-repair"),
        Step::Unload => Msg("vigilant-guide-unload"),
        Step::HandOver => Msg("vigilant-guide-hand-over"),
        Step::FileReport => Msg("vigilant-guide-report"),
        Step::Sell(_) => Msg("vigilant-guide-sell"),
        Step::Enlarge(_) => Msg("vigilant-guide-enlarge"),
        Step::Free => Msg("vigilant-guide-free"),
    };
    let values = [
        ("anchorage", words::of(&cx.text, "anchorage", anchorage.unwrap_or_default()).into()),
        ("range", (expedition.sonar.range as u32).into()),
        ("baseline", (expedition.sonar.baseline as u32).into()),
        ("fee", words::euros(expedition.prices.contract).into()),
    ];
    cx.text.with(message, values)
}
