//! The bathymetric sonar: one ping at a time, captured, revealed and recovered from.

mod capture;
mod contacts;
mod scan;

use std::sync::Arc;

use capture::Capture;
pub use contacts::Contact;
use glam::Vec3;
pub use scan::{Emission, GRID, Material, Sample, Samples, Scan, Status};
use serde::Serialize;

use crate::TICK;
use crate::content::SonarFigures;
use crate::site::Site;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Ready,
    Capture,
    Reveal,
    Recovery,
}

#[derive(Default, Serialize)]
pub struct Sonar {
    pings: u32,
    capture: Option<Capture>,
    current: Option<Arc<Scan>>,
    previous: Option<Arc<Scan>>,
    /// The ticks since `current` was published.
    age: u32,
}

fn ticks(seconds: f32) -> u32 {
    (seconds / TICK).round() as u32
}

impl Sonar {
    pub fn phase(&self) -> Phase {
        let since = |scan: &Scan| self.age.checked_sub(ticks(scan.emission.figures.reveal_seconds));
        match &self.current {
            _ if self.capture.is_some() => Phase::Capture,
            Some(scan) => match since(scan) {
                None => Phase::Reveal,
                Some(age) if age < ticks(scan.emission.figures.recovery_seconds) => Phase::Recovery,
                Some(_) => Phase::Ready,
            },
            None => Phase::Ready,
        }
    }

    pub fn current(&self) -> Option<&Arc<Scan>> {
        self.current.as_ref()
    }

    /// The scan before, for as long as it is fading.
    pub fn previous(&self) -> Option<&Arc<Scan>> {
        self.previous.as_ref()
    }

    /// The share of its range that the current scan shows.
    pub fn revealed(&self) -> f32 {
        let length = |scan: &Arc<Scan>| ticks(scan.emission.figures.reveal_seconds) as f32;
        self.current.as_ref().map_or(0.0, |scan| (self.age as f32 / length(scan)).min(1.0))
    }

    /// The current scan's contacts that the reveal has reached.
    pub fn contacts(&self) -> impl Iterator<Item = &Contact> {
        let revealed = self.revealed();
        self.current.iter().flat_map(move |scan| {
            let reached = revealed * scan.emission.figures.range;
            scan.contacts.iter().filter(move |contact| contact.distance() <= reached)
        })
    }

    /// Freezes all that the scan depends on. A ping while it is busy is not queued.
    pub fn emit(
        &mut self,
        figures: SonarFigures,
        origin: Vec3,
        heading: f32,
        loose: Vec<Vec3>,
    ) -> bool {
        let ready = self.phase() == Phase::Ready;
        if ready {
            self.pings += 1;
            let emission = Emission { id: self.pings, origin, heading, figures };
            self.capture = Some(Capture::new(emission, loose));
        }
        ready
    }

    /// Returns the contacts that this tick reveals.
    pub fn tick(&mut self, site: &Site) -> Vec<Contact> {
        if let Some(capture) = self.capture.take_if(|capture| capture.listen(site)) {
            self.previous = self.current.replace(Arc::new(capture.publish()));
            self.age = 0;
            return self.contacts().copied().collect();
        }
        let before = self.contacts().count();
        self.age = self.age.saturating_add(1);
        if self.phase() == Phase::Ready {
            self.previous = None;
        }
        self.contacts().skip(before).copied().collect()
    }
}
