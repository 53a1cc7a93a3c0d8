//! The ship's sonar, which hears a wreck somewhere in a circle and never at its middle.

use std::f32::consts::PI;

use glam::Vec2;
use serde::Serialize;

use super::{Campaign, Echo, Heard, SurfaceSurvey};
use crate::content::Zone;
use crate::site::hash;

/// The wreck lies between these shares of an area's radius from its middle.
const OFF_CENTRE: [f32; 2] = [0.4, 0.65];
/// The most radians by which a narrower area swings round the wreck.
const SWING: f32 = 0.35;

/// The less an area narrows, the less it can swing and stay inside the wider one.
fn swing(wider: f32, narrower: f32) -> f32 {
    ((wider - narrower) / (wider * narrower).sqrt()).clamp(0.0, SWING)
}

/// The last survey, so that guidance does not ask for it again.
#[derive(Serialize)]
pub(super) struct Sounding {
    pub at: Vec2,
    pub heard: Vec<u8>,
}

impl Campaign {
    /// The same place always gives the same result: the only chance is drawn from the place.
    pub(super) fn survey(&mut self) -> SurfaceSurvey {
        let (sonar, ledger) = (&self.sea.expedition.sonar, &mut self.ledger);
        let (at, mut heard) = (ledger.ship.at, Vec::new());
        let wrecks = self.sea.mission.wrecks.iter().zip(0..);
        for (wreck, index) in wrecks.filter(|(it, _)| it.at.distance(at) <= sonar.range) {
            let chance = |nth: u32| {
                let seed = self.sea.survey.seed.wrapping_add(2 * u32::from(index) + nth);
                hash(at.x as i32, at.y as i32, seed)
            };
            let zone = |way: Vec2, share: f32, radius: f32| Zone {
                at: wreck.at + way * share.clamp(OFF_CENTRE[0], OFF_CENTRE[1]) * radius,
                radius,
            };
            let result = match ledger.echoes.get_mut(&*wreck.id) {
                _ if ledger.progress.located.contains(&*wreck.id) => Heard::Known,
                None => {
                    let [least, most] = OFF_CENTRE;
                    let share = least + (most - least) * chance(1).abs();
                    let zone = zone(Vec2::from_angle(PI * chance(0)), share, sonar.radii[0]);
                    ledger.echoes.insert(wreck.id.to_string(), Echo { zone, fixes: vec![at] });
                    Heard::First
                }
                Some(echo) => match sonar.radii.get(echo.fixes.len()) {
                    None => Heard::Known,
                    _ if echo.fixes.iter().any(|it| it.distance(at) < sonar.baseline) => {
                        Heard::Again
                    }
                    Some(&radius) => {
                        let offset = echo.zone.at - wreck.at;
                        let way = Vec2::from_angle(swing(echo.zone.radius, radius) * chance(0))
                            .rotate(offset.normalize_or(Vec2::X));
                        echo.zone = zone(way, offset.length() / echo.zone.radius, radius);
                        echo.fixes.push(at);
                        Heard::Narrowed
                    }
                },
            };
            heard.push((index, result));
        }
        self.sounding = Some(Sounding { at, heard: heard.iter().map(|it| it.0).collect() });
        ledger.surveys = ledger.surveys.saturating_add(1);
        SurfaceSurvey { sequence: ledger.surveys, at, range: sonar.range, heard }
    }
}
