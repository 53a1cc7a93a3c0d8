//! `game.yaml`: how long things take. That file explains each figure.

use quintette_sim::content::At;
use quintette_sim::{Content, ContentError, Files};
use serde::Deserialize;

use crate::Limits;

const FILE: &str = "game.yaml";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Seconds {
    choose: At<f32>,
    reveal: At<f32>,
    suspense: At<f32>,
    ai_delay: [At<f32>; 2],
    offer_ai: At<f32>,
}

#[derive(Clone, Copy, Debug)]
pub struct Pace {
    pub limits: Limits,
    pub suspense_ms: u32,
    pub ai_delay_ms: [u32; 2],
    pub offer_ai_ms: u32,
}

impl Content for Pace {
    fn load(files: &Files) -> Result<Self, ContentError> {
        let Seconds { choose, reveal, suspense, ai_delay, offer_ai } = files.parse(FILE)?;
        let within = |seconds: &At<f32>, least: f32, most: f32| {
            let ms =
                (least..=most).contains(&**seconds).then_some((**seconds * 1000.0).round() as u32);
            ms.ok_or_else(|| {
                seconds.error(FILE, format!("this must be from {least} to {most} seconds"))
            })
        };
        let suspense_ms = within(&suspense, 0.0, 10.0)?;
        let limits = Limits {
            choose_ms: within(&choose, 2.0, 600.0)?,
            reveal_ms: within(&reveal, *suspense + 2.0, 600.0)?,
        };
        let in_time = choose.min(*reveal) - 1.0;
        let ai_delay_ms =
            [within(&ai_delay[0], 0.0, in_time)?, within(&ai_delay[1], *ai_delay[0], in_time)?];
        Ok(Self { limits, suspense_ms, ai_delay_ms, offer_ai_ms: within(&offer_ai, 0.0, 600.0)? })
    }
}
