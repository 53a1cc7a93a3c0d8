//! The shapes of the YAML files.

use quintette_sim::content::At;
use serde::Deserialize;

use super::{Constraints, Scenery};
use crate::Measures;
use crate::travel::Travel;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GameFile {
    pub regions: At<Vec<At<String>>>,
    pub failures_before_hint: At<i32>,
    pub room_limits: LimitsFile,
    pub sandbox_limits: LimitsFile,
    pub pieces: Vec<PieceFile>,
    pub sandbox: SandboxFile,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LimitsFile {
    pub steps: At<i32>,
    pub depth: At<i32>,
    pub memory_kib: At<i32>,
    pub output_kib: At<i32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PieceFile {
    pub name: At<String>,
    pub c: At<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SandboxFile {
    pub operands: Vec<String>,
    pub bricks: At<String>,
    pub source: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RegionFile {
    pub scenery: Scenery,
    pub travel: Travel,
    pub rooms: At<Vec<StopFile>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StopFile {
    pub id: At<String>,
    pub lot: At<i32>,
    pub branch: Option<At<String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RoomFile {
    pub title: Option<String>,
    pub goal: Option<String>,
    pub hint: Option<String>,
    pub function: Option<At<String>>,
    pub call: Option<String>,
    pub cases: At<Vec<CaseFile>>,
    pub palette: Vec<At<String>>,
    #[serde(default)]
    pub operands: Vec<String>,
    #[serde(default)]
    pub ignore: Vec<String>,
    #[serde(default)]
    pub same_blocks: bool,
    pub constraints: Option<Constraints>,
    pub medals: Measures,
    pub scaffold: Option<At<String>>,
    pub solutions: At<Vec<At<String>>>,
    #[serde(default)]
    pub wrong: Vec<WrongFile>,
    pub demo: Option<DemoFile>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CaseFile {
    pub given: At<String>,
    pub call: Option<String>,
    pub failing_malloc: Option<u32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WrongFile {
    pub mistake: At<String>,
    pub bricks: At<String>,
    #[serde(default)]
    pub repair: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DemoFile {
    pub function: Option<At<String>>,
    #[serde(default)]
    pub given: String,
    pub call: Option<String>,
    pub bricks: At<String>,
}
