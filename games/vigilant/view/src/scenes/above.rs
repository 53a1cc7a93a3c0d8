//! The moments above the water.

use vigilant_rules::campaign::Step;

use crate::topside::{Place, Room};

pub struct Moment {
    pub policy: &'static str,
    /// The policy plays until the expedition calls for such a step.
    pub until: fn(Step) -> bool,
    pub place: Place,
    pub page: u8,
}

pub fn moment(name: &str) -> Option<Moment> {
    let at = |place, until| Moment { policy: "best", until, place, page: 0 };
    let (company, archives, shipyard) =
        (Place::Room(Room::Company), Place::Room(Room::Archives), Place::Room(Room::Shipyard));
    Some(match name {
        "port" | "saves" => at(Place::Port, |_| true),
        "contract" => at(company, |_| true),
        "register" => at(archives, |step| step == Step::PutToSea),
        "wreck-file" => Moment { page: 1, ..at(archives, |step| step == Step::PutToSea) },
        "departure" => at(Place::Departure, |step| step == Step::PutToSea),
        "bridge" => at(Place::Bridge, |step| step == Step::Launch),
        "deck" => at(Place::Deck, |step| step == Step::EmptyBasket),
        "analysis" => at(Place::Analysis, |step| step == Step::Deliver),
        "reply" => at(company, |step| matches!(step, Step::Sell(_) | Step::Enlarge(_))),
        "counter" => at(Place::Room(Room::Counter), |step| matches!(step, Step::Sell(_))),
        "shipyard" => at(shipyard, |step| matches!(step, Step::Enlarge(_))),
        "credit" => Moment { policy: "unlucky", ..at(shipyard, |step| step == Step::Replace) },
        "epilogue" => at(Place::Epilogue, |_| false),
        _ => return None,
    })
}
