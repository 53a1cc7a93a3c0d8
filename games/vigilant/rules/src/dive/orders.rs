//! What goes into a dive and what comes out: setups, inputs, events, refusals and the report.

use glam::{Quat, Vec2, Vec3};
use serde::{Deserialize, Serialize};

use crate::progress::Progress;
use crate::resolve::Sources;
use crate::site::Task;
use crate::sonar::Contact;
use crate::vehicle::Helm;
use crate::vitals::{Ending, Happened, Supplies};

/// Where the ship lies.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mooring {
    pub at: Vec2,
    /// In radians.
    pub heading: f32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Launch {
    pub sources: Sources,
    pub progress: Progress,
    /// With nothing, a full submarine at the site's own mooring.
    pub supplies: Option<Supplies>,
    pub mooring: Option<Mooring>,
}

/// Where the head is turned, in whole degrees to starboard and up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gaze(pub i8, pub i8);

impl Gaze {
    /// As seen from aboard.
    pub fn direction(self) -> Vec3 {
        let [yaw, pitch] = [self.0, self.1].map(|degrees| f32::from(degrees).to_radians());
        Quat::from_rotation_y(yaw) * Quat::from_rotation_x(-pitch) * Vec3::Z
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Input {
    Helm(Helm),
    /// Aims, and never steers.
    Look(Gaze),
    Ping,
    /// Starts on what is aimed at, with the stabiliser.
    Work,
    Release,
    /// Names the wreck of an echo area, or none.
    Suspect(Option<u8>),
    /// Lets an item, by its place in the mission's list, fall out of the basket.
    Drop(u8),
    /// Pulls or lets go of the ejection handle.
    Eject(bool),
    /// Ejects at once, from a menu that has asked first.
    Abandon,
    Winch,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Vitals(Happened),
    /// The hull has met something, at this speed.
    Struck(f32),
    Pinged,
    Heard(Contact),
    Located(u8),
    Noticed(Task),
    Engaged(Task),
    Released,
    Done(Task),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the dive is over")]
    Over,
    #[error("a value is out of range")]
    OutOfRange,
    #[error("the battery is flat")]
    NoPower,
    #[error("the sonar is busy")]
    SonarBusy,
    #[error("nothing is aimed at")]
    NothingThere,
    #[error("it is hidden from here")]
    Hidden,
    #[error("it is too far")]
    TooFar,
    #[error("the submarine is too fast")]
    TooFast,
    #[error("too few of this wreck's clues have been examined")]
    TooFewFacts,
    #[error("this is not the suspected wreck")]
    NotSuspected,
    #[error("the basket has no room for it")]
    BasketFull,
    #[error("work is under way")]
    Working,
    #[error("no work is under way")]
    NotWorking,
    #[error("that wreck has not been located")]
    NotLocated,
    #[error("that is not salvage in the basket")]
    CannotDrop,
    #[error("the submarine is not at the surface")]
    TooDeep,
}

/// What a dive left. Nothing has been refilled or moved to the hold.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub ending: Ending,
    pub seconds: f32,
    pub deepest: f32,
    pub metres: f32,
    pub supplies: Supplies,
    pub progress: Progress,
    /// The items that went down with the basket, by their places in the mission's list.
    pub lost: Vec<u8>,
}
