//! A stand-in for an ordinary player: a mix of towers on good slots, upgraded in turn. It never
//! reads a wave, moves the hero or a rally point, casts a spell, sells or calls early.

use bastion_rules::{Battle, Input, Seen};
use quintette_sim::Bot;

pub struct Plain;

/// The kinds that it builds in turn: each that is not a mere earner, and between them the
/// cheapest that shoots at flyers too.
fn mix(seen: &Seen<'_>) -> Vec<u8> {
    let kinds =
        || (0..).zip(&seen.camp().towers).map(|(it, kind)| (it, &seen.realm()[kind.levels[0]]));
    let (staple, _) = kinds().filter(|it| it.1.air).min_by_key(|it| it.1.cost).unwrap();
    let mut others: Vec<_> = kinds().filter(|it| it.0 != staple && it.1.income == 0).collect();
    others.sort_by_key(|(_, arms)| !arms.attacks());
    let mut mix: Vec<u8> = others.iter().map(|it| it.0).collect();
    mix.insert(1, staple);
    mix.insert(0, staple);
    mix
}

/// The free slot that sees most of the roads and flights.
fn best_slot(seen: &Seen<'_>) -> Option<u8> {
    let map = seen.map();
    let free = (0..).zip(&map.slots).filter(|(slot, _)| seen.tower(*slot).is_none());
    let points = || map.paths.iter().flat_map(|path| path.points().iter().step_by(8));
    let best =
        free.max_by_key(|(_, slot)| points().filter(|it| it.is_within(66.0, slot.at)).count());
    best.map(|(slot, _)| slot)
}

fn wish(seen: &Seen<'_>) -> Option<(Input, u32)> {
    let count = seen.towers().count();
    let wants_more = count < 4 + usize::from(seen.wave()) / 2;
    let Some(slot) = wants_more.then(|| best_slot(seen)).flatten() else {
        let offers = seen.towers().filter_map(|(slot, _)| {
            let offers = seen.offers(slot);
            offers.get(usize::from(slot) % offers.len().max(1)).copied()
        });
        return offers.min_by_key(|it| it.level).map(|it| (it.input, it.cost));
    };
    if let Some(cost) = seen.rubble(slot) {
        return Some((Input::Clear { slot }, cost));
    }
    let mix = mix(seen);
    let offer = seen.offers(slot)[usize::from(mix[count % mix.len()])];
    Some((offer.input, offer.cost))
}

impl Bot<Battle> for Plain {
    fn decide(&mut self, seen: &Seen<'_>, inputs: &mut Vec<Input>) {
        if !seen.now().is_multiple_of(60) {
            return;
        }
        match wish(seen) {
            Some((input, cost)) if cost <= seen.gold() => inputs.push(input),
            _ if seen.wave() == 0 => inputs.push(Input::Call),
            _ => {}
        }
    }
}
