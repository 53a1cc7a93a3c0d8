//! The adventure: its regions, their rooms, and the C that they share.

mod files;
mod pieces;
mod rooms;

use memoforge_machine::{Limits, Picture, Shelf};
use quintette_sim::content::At;
use quintette_sim::{Content, ContentError, Files};
use serde::Deserialize;

pub use pieces::{Header, Piece};

use crate::Measures;
use crate::bricks::{self, Brick};
use crate::completion::Vocabulary;
use crate::travel::{LOTS, Travel};
use files::{GameFile, LimitsFile, RegionFile, RoomFile, StopFile};

const GAME: &str = "game.yaml";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Scenery {
    Stack,
    Strings,
    Heap,
    Lists,
}

#[derive(Debug)]
pub struct Region {
    pub id: String,
    pub scenery: Scenery,
    pub travel: Travel,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Constraints {
    pub instructions: Option<u32>,
    pub no_variable: bool,
    pub no_loop: bool,
    /// Tokens that no slot may hold.
    pub without: Vec<String>,
}

/// One input.
#[derive(Clone, Debug, Default)]
pub struct Case {
    /// Declarations in `main`, and then the statements that call the room's function.
    pub given: String,
    pub call: String,
    pub failing_malloc: Option<u32>,
}

/// What a case starts from, and what the reference solution makes of it.
#[derive(Clone, Debug, Default)]
pub struct Target {
    /// Just before the first brick, so with the parameters filled.
    pub start: Picture,
    /// Only the variables that are compared, and what they lead to.
    pub goal: Picture,
    pub output: Vec<u8>,
    /// All that the reference makes, recursion aside, so that room can be left for it.
    pub shelves: Vec<Shelf>,
}

/// Where bricks are assembled: a room, a demonstration or the sandbox.
#[derive(Clone, Debug, Default)]
pub struct Bench {
    /// With none, the bricks stand in `main`, after the given variables.
    pub function: Option<Header>,
    pub cases: Vec<Case>,
    pub targets: Vec<Target>,
    pub palette: Vec<Brick>,
    /// The bricks that it opens with.
    pub start: Vec<Brick>,
    pub constraints: Option<Constraints>,
    pub vocabulary: Vocabulary,
}

/// A plausible solution that fails, and the name of its mistake, for which there is a hint.
#[derive(Clone, Debug)]
pub struct Wrong {
    pub mistake: String,
    pub bricks: Vec<Brick>,
}

#[derive(Debug)]
pub struct Room {
    /// `<region>/<room>`.
    pub id: String,
    pub region: usize,
    pub lot: usize,
    /// The room that has to be solved first, which for a region's first is in the one before.
    pub after: Option<usize>,
    /// It is off the path that mends its region.
    pub branch: bool,
    pub repair: bool,
    /// Words for a room that the messages do not know.
    pub title: Option<String>,
    pub goal: Option<String>,
    pub hint: Option<String>,
    pub bench: Bench,
    pub demo: Option<Bench>,
    /// Variables that are not compared.
    pub ignore: Vec<String>,
    /// The given heap blocks must be relinked, not have their contents moved.
    pub same_blocks: bool,
    pub medals: Measures,
    /// The first is the reference.
    pub solutions: Vec<Vec<Brick>>,
    pub wrong: Vec<Wrong>,
    /// Its function is a brick from here on.
    pub forges: bool,
}

#[derive(Debug)]
pub struct Adventure {
    pub regions: Vec<Region>,
    pub rooms: Vec<Room>,
    /// In an order in which C can read them.
    pub pieces: Vec<Piece>,
    pub sandbox: Bench,
    pub sandbox_source: String,
    pub failures_before_hint: u32,
    pub room_limits: Limits,
    pub sandbox_limits: Limits,
}

fn limits(file: &LimitsFile) -> Result<Limits, ContentError> {
    let number =
        |value: &At<i32>, key, most| value.within(GAME, key, 1..=most).map(i32::cast_unsigned);
    let bytes = number(&file.memory_kib, "memory_kib", 1024)? << 10;
    Ok(Limits {
        steps: number(&file.steps, "steps", 2_000_000)?.into(),
        depth: number(&file.depth, "depth", 10_000)?,
        stack_bytes: bytes,
        heap_bytes: bytes,
        static_bytes: bytes,
        output_bytes: number(&file.output_kib, "output_kib", 256)? << 10,
    })
}

fn read_named<T: serde::de::DeserializeOwned>(
    files: &Files,
    path: &str,
    id: &At<String>,
    listed_in: &str,
) -> Result<T, ContentError> {
    if files.get(path).is_none() {
        return Err(id.error(listed_in, format!("there is no file `{path}`")));
    }
    files.parse(path)
}

impl Content for Adventure {
    fn load(files: &Files) -> Result<Self, ContentError> {
        let game: GameFile = files.parse(GAME)?;
        if !(1..=8).contains(&game.regions.len()) {
            return Err(game.regions.error(GAME, "there must be from 1 to 8 regions"));
        }
        let mut adventure = Self {
            regions: Vec::new(),
            rooms: Vec::new(),
            pieces: game.pieces.iter().map(|it| Piece::read(it, GAME)).collect::<Result<_, _>>()?,
            sandbox: Bench::default(),
            sandbox_source: game.sandbox.source,
            failures_before_hint: game.failures_before_hint.within(
                GAME,
                "failures_before_hint",
                0..=99,
            )? as u32,
            room_limits: limits(&game.room_limits)?,
            sandbox_limits: limits(&game.sandbox_limits)?,
        };
        adventure.check_pieces(&game.pieces, GAME)?;
        // Every file is read before any C runs, which takes longer.
        let mut regions = Vec::new();
        for id in game.regions.iter() {
            let path = format!("regions/{}.yaml", **id);
            let region: RegionFile = read_named(files, &path, id, GAME)?;
            let room = |stop: &StopFile| {
                let file = format!("rooms/{}/{}.yaml", **id, *stop.id);
                read_named::<RoomFile>(files, &file, &stop.id, &path).map(|room| (file, room))
            };
            let rooms = region.rooms.iter().map(room).collect::<Result<Vec<_>, _>>()?;
            regions.push(((**id).clone(), path, region, rooms));
        }
        for (id, path, region, rooms) in regions {
            if rooms.is_empty() {
                return Err(region.rooms.error(&path, "a region needs a room"));
            }
            adventure.regions.push(Region { id, scenery: region.scenery, travel: region.travel });
            for (stop, (file, room)) in region.rooms.iter().zip(rooms) {
                let (lot, after) = adventure.place(stop, &path)?;
                adventure.add_room(room, &file, stop, lot, after)?;
            }
        }
        let palette = Vec::from_iter(adventure.every_brick());
        let start = &game.sandbox.bricks;
        let start = bricks::read(start, &palette).map_err(|cause| start.error(GAME, cause))?;
        let all = adventure.rooms.iter().flat_map(|room| &room.solutions);
        let vocabulary = Vocabulary::everything(all, &game.sandbox.operands);
        let (cases, targets) = (vec![Case::default()], vec![Target::default()]);
        adventure.sandbox =
            Bench { cases, targets, palette, start, vocabulary, ..Bench::default() };
        Ok(adventure)
    }
}

impl Adventure {
    /// The name of a room of the newest region.
    fn full_id(&self, id: &str) -> String {
        format!("{}/{id}", self.regions.last().map_or("", |it| &it.id))
    }

    /// The lot of the newest region's next room, and the room that it comes after.
    fn place(&self, stop: &StopFile, path: &str) -> Result<(usize, Option<usize>), ContentError> {
        let (lot, region) =
            (stop.lot.within(path, "lot", 0..=LOTS as i32 - 1)? as usize, self.regions.len() - 1);
        if self.room(&self.full_id(&stop.id)).is_some() {
            return Err(stop.id.error(path, format!("there are two rooms `{}`", *stop.id)));
        }
        if self.rooms_of(region).any(|(_, room)| room.lot == lot) {
            return Err(stop.lot.error(path, format!("lot {lot} is taken")));
        }
        let after = match &stop.branch {
            None => self.rooms.iter().rposition(|room| !room.branch),
            Some(id) => {
                let found = self.rooms_of(region).find(|(_, room)| room.id == self.full_id(id));
                let missing =
                    || id.error(path, format!("no room `{}` comes earlier in this region", **id));
                Some(found.ok_or_else(missing)?.0)
            }
        };
        let from = after.map(|it| &self.rooms[it]).filter(|it| it.region == region);
        if from.is_some_and(|from| !self.regions[region].travel.reaches(from.lot, lot)) {
            return Err(stop.lot.error(
                path,
                "a room must be from 2 lots behind to 3 ahead of the one that leads to it",
            ));
        }
        Ok((lot, after))
    }

    pub fn room(&self, id: &str) -> Option<usize> {
        self.rooms.iter().position(|room| room.id == id)
    }

    /// Each with its index in [`Adventure::rooms`].
    pub fn rooms_of(&self, region: usize) -> impl Iterator<Item = (usize, &Room)> {
        self.rooms.iter().enumerate().filter(move |(_, room)| room.region == region)
    }
}
