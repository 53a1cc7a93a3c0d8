//! The Manutentionnaire on the map.

use egui::{Pos2, vec2};

/// In units of the map a second; a long way is run, and takes no longer than this.
const PACE: f32 = 230.0;
const LONGEST: f32 = 1.2;

/// Where he stands by a lot.
pub fn beside(lot: Pos2) -> Pos2 {
    lot + vec2(-56.0, 2.0)
}

#[derive(Default)]
pub struct Walker {
    at: Pos2,
    /// Last first.
    ahead: Vec<Pos2>,
    speed: f32,
    rested: f32,
}

impl Walker {
    pub fn at(at: Pos2) -> Self {
        Self { at, ..Self::default() }
    }

    pub fn set_off(&mut self, route: impl IntoIterator<Item = Pos2>) {
        self.ahead = route.into_iter().collect();
        let (length, _) = self
            .ahead
            .iter()
            .fold((0.0, self.at), |(sum, from), to| (sum + from.distance(*to), *to));
        self.ahead.reverse();
        (self.speed, self.rested) = (PACE.max(length / LONGEST), 0.0);
    }

    /// Returns whether he is still on his way.
    pub fn advance(&mut self, dt: f32) -> bool {
        let mut reach = self.speed * dt;
        while let Some(next) = self.ahead.pop_if(|next| self.at.distance(*next) <= reach) {
            (reach, self.at) = (reach - self.at.distance(next), next);
        }
        match self.ahead.last() {
            Some(next) => self.at += (*next - self.at).normalized() * reach,
            None => self.rested += dt,
        }
        !self.ahead.is_empty()
    }

    pub fn position(&self) -> Pos2 {
        self.at
    }

    /// Whether he walks to the left, if he walks.
    pub fn heading(&self) -> Option<bool> {
        self.ahead.last().map(|next| next.x < self.at.x)
    }

    /// The seconds since he arrived.
    pub fn rested(&self) -> f32 {
        self.rested
    }
}
