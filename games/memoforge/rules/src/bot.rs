//! Players made of code, who enter stored programs edit by edit.

use quintette_sim::{Bot, Random};

use crate::bricks::{Brick, Edit, Kind};
use crate::{Input, Room, Seen, Workshop, completion};

/// Enters the program that it picks, if any, and runs whatever then stands on the bench, once.
struct Typist {
    pick: fn(&Room) -> Option<&Vec<Brick>>,
    done: bool,
}

pub fn named(policy: &str) -> Option<Box<dyn Bot<Workshop>>> {
    let pick: fn(&Room) -> Option<&Vec<Brick>> = match policy {
        "best" => |room| room.solutions.first(),
        "wrong" => |room| room.wrong.first().map(|it| &it.bricks),
        "idle" => |_| None,
        _ => return None,
    };
    Some(Box::new(Typist { pick, done: false }))
}

/// The edits that clear `present` away and put `wanted` in its place.
fn edits(present: &[Brick], wanted: &[Brick]) -> Vec<Edit> {
    let depths = crate::bricks::depths(present).unwrap_or_default();
    let outermost = present
        .iter()
        .zip(depths)
        .filter(|(it, depth)| *depth == 0 && !matches!(it.kind, Kind::Else | Kind::End));
    let mut edits = Vec::from_iter(outermost.map(|_| Edit::Remove { at: 0 }));
    for (at, brick) in (0..).zip(wanted).filter(|(_, it)| it.kind != Kind::End) {
        edits.push(Edit::Insert { at, brick: brick.name().to_owned() });
        let filled = (0..).zip(&brick.slots).filter(|(_, text)| !text.is_empty());
        edits.extend(filled.map(|(slot, text)| Edit::Fill { at, slot, text: text.clone() }));
    }
    edits
}

impl Bot<Workshop> for Typist {
    fn decide(&mut self, seen: &Seen<'_>, inputs: &mut Vec<Input>) {
        if !std::mem::replace(&mut self.done, true) {
            let wanted = seen.room.and_then(self.pick);
            inputs
                .extend(wanted.into_iter().flat_map(|it| edits(seen.bricks, it)).map(Input::Edit));
            inputs.push(Input::Run);
        }
    }
}

pub fn random_input(seen: &Seen<'_>, random: &mut Random) -> Input {
    let [at, to] = [0; 2].map(|_| random.below(seen.bricks.len() as u32 + 2));
    let palette = &seen.bench.palette;
    Input::Edit(match random.below(100) {
        0..20 if !palette.is_empty() => {
            Edit::Insert { at, brick: random.pick(palette).name().to_owned() }
        }
        20..28 => Edit::Remove { at },
        28..31 => Edit::Copy { at },
        31..42 => Edit::Move { from: at, to },
        42..48 => return Input::Undo,
        48..52 => return Input::Redo,
        52 => {
            return random
                .pick(&[Input::Reset, Input::Stop, Input::RunSource("int main".to_owned())])
                .clone();
        }
        53 => return Input::Run,
        _ => {
            let mut words = completion::operands(seen.bench, seen.bricks, at as usize);
            words.extend(
                ["1", "-7", "int", "NULL", "+", "*", "<", "(", "]", ";", "\"", "é"]
                    .map(str::to_owned),
            );
            let text =
                (0..=random.below(3) / 2 * 2).map(|_| random.pick(&words).as_str()).collect();
            Edit::Fill { at, slot: random.below(3), text }
        }
    })
}
