//! Reading a room, and working out its targets by running its reference solution.

use memoforge_machine::{Detail, End, FaultKind, Id, Note};
use quintette_sim::ContentError;
use quintette_sim::content::At;

use super::files::{DemoFile, RoomFile, StopFile};
use super::{Adventure, Bench, Case, Header, Piece, Room, Target, Wrong};
use crate::bricks::{self, Brick, Kind};
use crate::completion::Vocabulary;
use crate::judge::{self, MOST_CELLS};
use crate::listing::{self, Listing};
use crate::{Film, Take};

const MAX_CASES: usize = 6;
const MISTAKES: [&str; 5] = ["memory", "output", "leak", "compile", "constraint"];

/// For whoever edits content, where there are no messages to hand.
pub(super) fn not_c(note: &Note) -> String {
    let detail = |(name, detail): &(&str, Detail)| match detail {
        Detail::Text(text) => format!(", {name} `{text}`"),
        Detail::Number(number) => format!(", {name} {number}"),
        Detail::Line(_) => String::new(),
    };
    format!(
        "the C fails: {}{}",
        note.topic.id(),
        String::from_iter(note.details.iter().map(detail))
    )
}

fn header(text: Option<&At<String>>, path: &str) -> Result<Option<Header>, ContentError> {
    let read = |text: &At<String>| {
        Header::read(text)
            .ok_or_else(|| text.error(path, "this is not the first line of a function"))
    };
    text.map(read).transpose()
}

fn read(text: &At<String>, palette: &[Brick], path: &str) -> Result<Vec<Brick>, ContentError> {
    bricks::read(text, palette).map_err(|cause| text.error(path, cause))
}

fn is_mistake(name: &str) -> bool {
    let kind = name
        .rsplit_once('-')
        .filter(|(_, case)| case.parse::<u8>().is_ok())
        .map_or(name, |it| it.0);
    MISTAKES.contains(&kind) || FaultKind::ALL.iter().any(|it| it.1 == kind)
}

impl Adventure {
    fn palette(
        &self,
        names: &[At<String>],
        own: Option<&Header>,
        path: &str,
    ) -> Result<Vec<Brick>, ContentError> {
        let brick = |name: &At<String>| {
            let plain = Kind::PLAIN.iter().find(|it| it.1 == **name).map(|it| Brick::blank(it.0));
            let own = own.filter(|it| it.name == **name).map(Header::brick);
            let piece = || self.pieces.iter().find(|it| it.name == **name && !it.optional)?.brick();
            let unknown =
                || format!("`{}` is no brick, piece or function forged on the way here", **name);
            plain.or(own).or_else(piece).ok_or_else(|| name.error(path, unknown()))
        };
        names.iter().map(brick).collect()
    }

    /// Runs `bricks` on a case. A demonstration may end in a fault, which may be its point.
    fn target(
        &self,
        bench: &Bench,
        case: usize,
        bricks: &[Brick],
        ignore: Option<&[String]>,
    ) -> Result<Target, String> {
        let listing = Listing::new(self, bench, case, bricks);
        let program = listing.compile(true).map_err(|mistake| not_c(&mistake.note))?;
        let mut take =
            Take::new(program, listing, self.room_limits, bench.cases[case].failing_malloc);
        while !take.shoot(u64::MAX) {}
        let (mut first, last) = (take.film.machine_at(0), take.film.last());
        while bench.function.is_some()
            && first.halted_on().is_some_and(|(.., depth)| depth == 0)
            && first.effort() < last.effort()
        {
            Film::wind(&mut first);
        }
        let mut shelves = last.census(MOST_CELLS);

        shelves.retain(|it| !matches!(it.id, Id::Local { depth: 2.., .. }));

        let mut target = Target { start: first.picture(MOST_CELLS), shelves, ..Target::default() };
        let Some(ignore) = ignore else { return Ok(target) };
        match last.end() {
            Some(End::Fault(fault)) => {
                return Err(fault.notes.iter().map(not_c).collect::<Vec<_>>().join("; "));
            }
            Some(End::Exit(_)) => return Err("the program exits".to_owned()),
            None => {}
        }
        let picture = last.picture(MOST_CELLS);
        if picture.left_out > 0 || !judge::leaks(&picture, &take.listing).is_empty() {
            return Err("the first solution leaks, or makes more than 64 blocks".to_owned());
        }
        (target.goal, target.output) =
            (judge::goal(&picture, &take.listing, ignore), last.stdout().to_vec());
        Ok(target)
    }

    fn demo(&self, file: &DemoFile, room: &Bench, path: &str) -> Result<Bench, ContentError> {
        let function = header(file.function.as_ref(), path)?;
        let mut palette =
            Vec::from_iter(function.iter().map(Header::brick).chain(self.every_brick()));
        let start = read(&file.bricks, &palette, path)?;
        let offered =
            |brick: &Brick| start.iter().chain(&room.palette).any(|it| it.name() == brick.name());
        palette.retain(offered);
        let mut vocabulary = room.vocabulary.clone();
        vocabulary.learn(&start);
        let case = Case {
            given: file.given.clone(),
            call: file.call.clone().unwrap_or_default(),
            failing_malloc: None,
        };
        let mut demo =
            Bench { function, cases: vec![case], palette, start, vocabulary, ..Bench::default() };
        let target = self
            .target(&demo, 0, &demo.start, None)
            .map_err(|cause| file.bricks.error(path, cause))?;
        demo.targets.push(target);
        Ok(demo)
    }

    pub(super) fn add_room(
        &mut self,
        file: RoomFile,
        path: &str,
        stop: &StopFile,
        lot: usize,
        after: Option<usize>,
    ) -> Result<(), ContentError> {
        let function = header(file.function.as_ref(), path)?;
        let palette = self.palette(&file.palette, function.as_ref(), path)?;
        let solutions = file
            .solutions
            .iter()
            .map(|it| read(it, &palette, path))
            .collect::<Result<Vec<_>, _>>()?;
        let reference = solutions
            .first()
            .ok_or_else(|| file.solutions.error(path, "a room needs a solution"))?;
        if !(1..=MAX_CASES).contains(&file.cases.len()) {
            return Err(file.cases.error(path, format!("a room has from 1 to {MAX_CASES} cases")));
        }
        let mut start =
            file.scaffold.as_ref().map_or(Ok(Vec::new()), |it| read(it, &palette, path))?;
        let mut wrong = Vec::new();
        for entry in &file.wrong {
            if !is_mistake(&entry.mistake) {
                let known = MISTAKES.join(", ");
                return Err(entry
                    .mistake
                    .error(path, format!("a mistake is a kind of fault or one of: {known}")));
            }
            let bricks = read(&entry.bricks, &palette, path)?;
            if entry.repair {
                start.clone_from(&bricks);
            }
            wrong.push(Wrong { mistake: (*entry.mistake).clone(), bricks });
        }
        let case = |case: &super::files::CaseFile| Case {
            given: (*case.given).clone(),
            call: case.call.as_ref().or(file.call.as_ref()).cloned().unwrap_or_default(),
            failing_malloc: case.failing_malloc,
        };
        let cases = file.cases.iter().map(case).collect();
        let known = after.map(|it| &self.rooms[it].bench.vocabulary);
        let vocabulary = Vocabulary::new(known, solutions.iter().chain([&start]), &file.operands);
        let mut bench = Bench {
            function,
            cases,
            palette,
            start,
            constraints: file.constraints,
            vocabulary,
            targets: Vec::new(),
        };
        for (index, case) in file.cases.iter().enumerate() {
            let target = self.target(&bench, index, reference, Some(&file.ignore));
            bench.targets.push(target.map_err(|cause| case.given.error(path, cause))?);
        }
        let demo = file.demo.map(|it| self.demo(&it, &bench, path)).transpose()?;
        demo.iter().for_each(|it| bench.vocabulary.share_signs(&it.vocabulary));
        let (branch, repair) = (stop.branch.is_some(), file.wrong.iter().any(|it| it.repair));
        let own = bench.function.as_ref().map(|it| &it.name);
        self.pieces.retain(|it| branch || !it.optional || Some(&it.name) != own);
        let is_new = |it: &&Header| self.pieces.iter().all(|piece| piece.name != it.name);
        let forged = bench.function.as_ref().filter(is_new).map(|header| Piece {
            name: header.name.clone(),
            text: listing::function(header, reference),
            header: Some(header.clone()),
            optional: branch,
        });
        let RoomFile { title, goal, hint, ignore, same_blocks, medals, .. } = file;
        self.rooms.push(Room {
            id: self.full_id(&stop.id),
            region: self.regions.len() - 1,
            forges: forged.is_some(),
            lot,
            after,
            branch,
            repair,
            title,
            goal,
            hint,
            bench,
            demo,
            ignore,
            same_blocks,
            medals,
            solutions,
            wrong,
        });
        self.pieces.extend(forged);
        Ok(())
    }
}
