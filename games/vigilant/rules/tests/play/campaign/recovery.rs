//! Whatever a player has done, the expedition can be finished and its books are right.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

/// A game, with books that are kept from its news and the published prices alone.
struct Audit {
    trip: Trip,
    /// Money less debt.
    worth: i64,
    /// By item, for those that have left the site.
    places: BTreeMap<u8, Stowed>,
    paid: bool,
    launched: u32,
    settled: u32,
}

impl Audit {
    fn new(difficulty: Difficulty) -> Self {
        let trip = resume(shipped(), Ledger::new(shipped(), difficulty));
        Self { trip, worth: 500, places: BTreeMap::new(), paid: false, launched: 0, settled: 0 }
    }

    fn shift(&mut self, from: Stowed, to: Stowed) {
        self.places.values_mut().filter(|it| **it == from).for_each(|it| *it = to);
    }

    /// `damage` is what the hull lacked before the order.
    fn enter(&mut self, order: Order, damage: i64) {
        match order {
            Order::BuyArchives => self.worth -= 500,
            Order::Repair => self.worth -= 4 * damage,
            Order::Replace => self.worth -= [0, 500, 750][ledger(&self.trip).difficulty as usize],
            Order::Upgrade(_) => self.worth -= 750,
            Order::HandOver => {
                assert!(!self.paid && self.places.insert(0, Stowed::Delivered).is_some());
                (self.paid, self.worth) = (true, self.worth + 1000);
            }
            Order::Sell(item) => {
                assert_eq!(self.places.insert(item, Stowed::Sold), Some(Stowed::Store));
                self.worth += i64::from(shipped().mission.items[usize::from(item)].value);
            }
            Order::EmptyBasket => self.shift(Stowed::Basket, Stowed::Hold),
            Order::Unload => self.shift(Stowed::Hold, Stowed::Store),
            Order::Launch(_) => self.launched += 1,
            _ => {}
        }
    }

    fn read_news(&mut self, damage: i64) {
        for news in self.trip.take_events() {
            match news {
                News::Above(Deed::Done(order)) => self.enter(order, damage),
                News::Above(Deed::Settled) => self.settled += 1,
                News::Below(Event::Done(Task::Recover { item, .. })) => {
                    assert_eq!(self.places.insert(item, Stowed::Basket), None);
                }
                News::Below(Event::Vitals(Happened::Ended(it))) if it != Ending::Returned => {
                    // The module and the piece are on the site again.
                    self.places.retain(|item, place| *item > 1 || *place != Stowed::Basket);
                    self.shift(Stowed::Basket, Stowed::Lost);
                }
                _ => {}
            }
        }
    }

    fn check(&self) {
        let (seen, books) = (above(&self.trip), ledger(&self.trip));
        assert_eq!(i64::from(books.money) - i64::from(books.debt), self.worth);
        assert_eq!((books.dives, books.check()), (self.settled, Ok(())));
        assert_eq!(self.launched, self.settled + u32::from(seen.is_diving()));
        let id = |item: &u8| shipped().mission.items[usize::from(*item)].id.to_string();
        let places = BTreeMap::from_iter(self.places.iter().map(|(item, at)| (id(item), *at)));
        let progress = self.trip.seen().dive.map_or(&books.progress, |it| it.progress);
        assert_eq!(progress.items, places);
        assert!(seen.volume(Stowed::Hold) <= seen.rules.capacities.hold);
        assert_eq!(
            seen.step().order().map_or(Ok(()), |it| seen.may(it)),
            Ok(()),
            "{:?}",
            seen.step()
        );
    }

    fn send(&mut self, command: Command) -> bool {
        let damage = ledger(&self.trip).submarine.map_or(0.0, |it| (100.0 - it.integrity).ceil());
        let accepted = self.trip.apply(command).is_ok();
        if let (true, Command::Pilot(Input::Drop(item))) = (accepted, command) {
            assert_eq!(self.places.remove(&item), Some(Stowed::Basket));
        }
        self.read_news(damage as i64);
        self.check();
        accepted
    }

    fn tick(&mut self) {
        self.trip.tick();
        self.read_news(0);
    }

    /// Hands the game to `policy` for so many ticks or orders, whichever run out first.
    fn hand_to(&mut self, policy: &str, ticks: u32, mut orders: u32) {
        let (mut bot, mut commands) = (Vigilant::bot(policy).unwrap(), Vec::new());
        for _ in 0..ticks {
            bot.decide(&self.trip.seen(), &mut commands);
            if orders == 0 || (commands.is_empty() && !self.trip.is_running()) {
                break;
            }
            for command in commands.drain(..) {
                let is_order = matches!(command, Command::Order(_));
                assert!(self.send(command) || !is_order, "{policy} is refused {command:?}");
                orders -= u32::from(is_order);
            }
            self.tick();
        }
    }

    fn fumble(&mut self, random: &mut Random) {
        let pace = *random.pick(&[4, 30, 120]);
        for _ in 0..random.below(300) {
            let command = Vigilant::random_input(&self.trip.seen(), random);
            let before = self.trip.hash();
            assert!(self.send(command) || self.trip.hash() == before, "{command:?}");
            (0..random.below(pace)).for_each(|_| self.tick());
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 20,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        // A simpler seed is not a simpler game.
        max_shrink_iters: 0,
        ..ProptestConfig::default()
    })]

    #[test]
    fn after_any_start_best_finishes_and_no_item_or_euro_is_duplicated(seed: u64) {
        let mut random = Random::new(seed);
        let mut audit = Audit::new(*random.pick(&Difficulty::ALL));
        for _ in 0..=random.below(2) {
            let policy = *random.pick(&["idle", "best", "deep", "unlucky", "newcomer"]);
            // Ticks run out in the middle of a dive; orders on deck and in port, with cargo.
            match random.one_in(2) {
                true => audit.hand_to(policy, random.below(30_000), u32::MAX),
                false => audit.hand_to(policy, 50_000, 10 + random.below(12)),
            }
            audit.fumble(&mut random);
            if random.one_in(2) && !above(&audit.trip).is_diving() && !is_won(&audit.trip) {
                audit.trip = resume(shipped(), reloaded(&audit.trip));
            }
        }
        let dives = audit.launched;
        audit.hand_to("best", MOST_TICKS, 200);
        audit.check();
        let summary = audit.trip.summary().to_json();
        prop_assert!(is_won(&audit.trip) && audit.launched <= dives + 2, "{summary}");
    }
}
