//! The player who never reads a wave: one cheap tower everywhere, upgraded.

use quintette_sim::Bot;

use super::THOUGHT;
use crate::{Battle, Input, Seen};

pub struct Naive;

impl Bot<Battle> for Naive {
    fn decide(&mut self, seen: &Seen<'_>, inputs: &mut Vec<Input>) {
        if !seen.now().is_multiple_of(THOUGHT) {
            return;
        }
        let offers = (0..seen.map().slots.len() as u8).flat_map(|slot| seen.offers(slot));
        let armed = offers.filter(|offer| offer.level > 1 || seen.realm()[offer.arms].attacks());
        match armed.min_by_key(|offer| (offer.level, offer.cost)) {
            Some(offer) if offer.cost <= seen.gold() => inputs.push(offer.input),
            _ if seen.wave() == 0 => inputs.push(Input::Call),
            _ => {}
        }
    }
}
