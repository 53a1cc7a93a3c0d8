//! Every tower at every level, and what towers leave on the road.

mod crew;
mod dwarves;
mod elves;
mod horsefolk;
mod littlefolk;
mod masonry;
mod orcs;
mod props;
mod road;
mod site;

use crate::art::canvas::{Canvas, Colour, Sprite};
use crate::art::palette::{Livery, Ramp};
use site::{ANCHOR, Art, Site};

/// A name, and how to draw what bears it.
type Plan = (&'static str, fn(&mut Site));

struct Camp {
    livery: Livery,
    skin: Ramp,
    ground: Colour,
    worker: Art,
    /// For each tower: its three levels, then its two specialisations.
    towers: [[Plan; 3]; 4],
}

const CAMPS: [&Camp; 5] =
    [&elves::CAMP, &dwarves::CAMP, &horsefolk::CAMP, &littlefolk::CAMP, &orcs::CAMP];

/// A tower has two frames at rest, then release and recoil. A trap is whole, then sprung.
pub fn sprites() -> Vec<Sprite> {
    let mut all = Vec::new();
    for camp in CAMPS {
        for [(id, levels), specialisations @ ..] in camp.towers {
            all.extend(
                (1..=3).map(|level| tower(format!("tower-{id}-{level}"), camp, level, levels)),
            );
            all.extend(
                specialisations.map(|(id, draw)| tower(format!("tower-{id}"), camp, 4, draw)),
            );
        }
    }
    for (camp, (id, draw)) in road::TRAPS {
        let frames = (0..2).map(|frame| Site::draw(camp, 1, frame, draw));
        all.push(cropped(format!("trap-{id}"), frames.collect()));
    }
    all
}

fn tower(name: String, camp: &'static Camp, level: i32, draw: fn(&mut Site)) -> Sprite {
    let ground = site::ground(camp.ground, level);
    let frames = (0..4).map(|frame| {
        let mut picture = ground.clone();
        picture.paste(&Site::draw(camp, level, frame, draw), 0, 0);
        picture
    });
    cropped(name, frames.collect())
}

/// Without the sky that no frame uses, since the build menu shows a tower's top rows.
fn cropped(name: String, mut frames: Vec<Canvas>) -> Sprite {
    let sky = |frame: &Canvas| {
        frame.pixels.iter().take_while(|it| it[3] == 0).count() as i32 / frame.width
    };
    let top = frames.iter().map(sky).min().unwrap_or(0);
    for frame in &mut frames {
        frame.pixels.drain(..(top * frame.width) as usize);
        frame.height -= top;
    }
    Sprite::new(name, (ANCHOR.0, ANCHOR.1 - top), frames)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn named(prefix: &str) -> Vec<Sprite> {
        sprites().into_iter().filter(|it| it.name.starts_with(prefix)).collect()
    }

    #[test]
    fn a_hundred_towers_each_have_their_own_name_and_look() {
        let towers = named("tower-");
        assert_eq!(towers.len(), 100);
        for (at, one) in towers.iter().enumerate() {
            for other in &towers[..at] {
                assert!(one.name != other.name && one.frames[0] != other.frames[0], "{}", one.name);
            }
        }
    }

    #[test]
    fn every_tower_moves_at_rest_and_at_work() {
        for Sprite { name, frames, .. } in named("tower-") {
            assert_eq!(frames.len(), 4, "{name}");
            for (one, other) in [(0, 1), (0, 2), (2, 3)] {
                assert!(frames[one] != frames[other], "{name}: frames {one} and {other}");
            }
        }
    }

    #[test]
    fn every_sprite_fits_its_plot_in_frames_of_one_size() {
        for Sprite { name, anchor, frames } in sprites() {
            let size = (frames[0].width, frames[0].height);
            assert!(size.0 <= 28 && size.1 <= 40 && anchor.1 == size.1 - 5, "{name}");
            assert!(frames.iter().all(|it| (it.width, it.height) == size), "{name}");
        }
    }

    #[test]
    fn a_sprung_trap_looks_unlike_a_whole_one() {
        let traps = named("trap-");
        assert_eq!(traps.len(), 7);
        assert!(traps.iter().all(|it| it.frames.len() == 2 && it.frames[0] != it.frames[1]));
    }
}
