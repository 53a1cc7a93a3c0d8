//! When attackers come, and what beating them pays.

use serde::Serialize;

use super::{Battle, CROWD, Event, Field, Mode, Refusal, TICK, run_down, ticks};
use crate::content::{UnitId, Wave};

/// How many of the map's last waves the endless mode repeats.
const REPEATED: usize = 4;
/// Where even the endless mode ends.
const LAST_WAVE: u16 = 200;

#[derive(Serialize)]
struct Arrival {
    tick: u32,
    unit: UnitId,
    path: u8,
}

#[derive(Serialize)]
pub(super) struct Schedule {
    pub started: u16,
    /// Ticks until the next wave, counted once all of the last one have come.
    pub countdown: Option<u32>,
    /// Those of the latest wave that have yet to come, the next one last.
    arrivals: Vec<Arrival>,
    /// The waves whose bonus is still to be paid.
    pub unpaid: Vec<u16>,
}

impl Schedule {
    pub fn new(opening: u32) -> Self {
        Self { started: 0, countdown: Some(opening), arrivals: Vec::new(), unpaid: Vec::new() }
    }
}

impl Field {
    /// The groups of the wave that comes after `index` others.
    pub(super) fn wave(&self, index: u16) -> &Wave {
        let (waves, index) = (&self.siege().waves, usize::from(index));
        let repeated = &waves[waves.len().saturating_sub(REPEATED)..];
        waves.get(index).unwrap_or_else(|| &repeated[(index - waves.len()) % repeated.len()])
    }
}

impl Battle {
    pub(super) fn wave_count(&self) -> u16 {
        if self.mode == Mode::Endless { LAST_WAVE } else { self.field.siege().waves.len() as u16 }
    }

    pub(super) fn has_more_waves(&self) -> bool {
        self.schedule.started < self.wave_count()
    }

    pub(super) fn is_under_attack(&self) -> bool {
        !self.enemies.is_empty() || !self.schedule.arrivals.is_empty()
    }

    /// What the health of each attacker in the wave numbered `wave` is multiplied by.
    pub(super) fn toughness(&self, wave: u16) -> f32 {
        let (laws, siege) = (&self.field.realm.laws, self.field.siege());
        match self.mode {
            Mode::Normal => 1.0,
            Mode::Hard => siege.hard_health.unwrap_or(laws.hard_health) / 100.0,
            Mode::Endless => (siege.waves.len() as u16..wave)
                .fold(1.0, |it: f32, _| (it * (1.0 + laws.endless_growth / 100.0)).min(1e6)),
        }
    }

    /// The gold for calling the next wave now; nothing when it cannot be called.
    pub(super) fn call_bonus(&self) -> Option<u32> {
        let left = self.schedule.countdown? as f32 * TICK;
        let early = if self.schedule.started == 0 { 0.0 } else { left };
        Some((early * self.field.camp().economy.early).ceil() as u32)
    }

    pub(super) fn call(&mut self, field: &Field) -> Result<(), Refusal> {
        let bonus = self.call_bonus().ok_or(Refusal::NoWave)?;
        self.earn(bonus);
        self.start_wave(field, bonus);
        Ok(())
    }

    pub(super) fn start_wave(&mut self, field: &Field, bonus: u32) {
        self.checkpoint = Some(self.take_checkpoint(field));
        let schedule = &mut self.schedule;
        for group in field.wave(schedule.started) {
            let paths = group.paths.clone().cycle();
            schedule.arrivals.extend((0..group.count).zip(paths).map(|(place, path)| Arrival {
                tick: self.now + ticks(group.at + group.gap * f32::from(place)),
                unit: group.unit,
                path: path as u8,
            }));
        }
        schedule.arrivals.sort_by_key(|arrival| std::cmp::Reverse(arrival.tick));
        schedule.started += 1;
        schedule.countdown = None;
        schedule.unpaid.push(schedule.started);
        self.events.push(Event::WaveStarted { number: schedule.started, bonus });
    }

    pub(super) fn bring_waves(&mut self, field: &Field) {
        if self.schedule.countdown.as_mut().is_some_and(run_down) {
            self.start_wave(field, 0);
        }
        while self.enemies.len() < CROWD
            && let Some(next) = self.schedule.arrivals.pop_if(|it| it.tick <= self.now)
        {
            self.spawn(field, next.unit, (next.path, 0.0), self.schedule.started);
            if self.schedule.arrivals.is_empty() && self.has_more_waves() {
                self.schedule.countdown = Some(ticks(field.realm.laws.pause));
            }
        }
    }

    /// Strikes a beaten wave off the unpaid ones, and says whether there was one.
    fn take_beaten_wave(&mut self) -> bool {
        let Schedule { started, arrivals, unpaid, .. } = &self.schedule;
        let is_beaten = |wave: &u16| {
            (wave < started || arrivals.is_empty())
                && self.enemies.iter().all(|it| it.wave != *wave)
        };
        let beaten = unpaid.iter().position(is_beaten);
        beaten.map(|place| self.schedule.unpaid.remove(place)).is_some()
    }

    pub(super) fn pay_for_waves(&mut self, field: &Field) {
        while self.lives > 0 && self.take_beaten_wave() {
            self.pay_for_wave(field);
        }
    }

    fn pay_for_wave(&mut self, field: &Field) {
        let economy = &field.camp().economy;
        let towers = self.towers.iter().flatten().map(|tower| field.realm[tower.arms].interest);
        let pays = |rate: u32| (self.gold.saturating_mul(rate) / 100).min(economy.interest_cap);
        let interest = towers.chain([economy.interest]).map(pays).sum();
        self.earn(economy.wave_bonus + interest);
        self.events.push(Event::WaveBeaten { bonus: economy.wave_bonus, interest });
    }
}
