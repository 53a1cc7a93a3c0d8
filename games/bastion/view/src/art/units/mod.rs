//! Everyone who walks, rides or flies: drawn bodies, set in motion by jointed limbs.

mod arm;
mod dress;
mod dwarves;
mod elves;
mod figure;
mod flyer;
mod gear;
mod horde;
mod horde_bosses;
mod horsefolk;
mod littlefolk;
mod mount;
mod orcs;
mod part;
mod pose;
mod ram;

use crate::art::canvas::Sprite;

/// One sprite named `unit-<id>` for each unit, facing right and anchored at its feet, or under its
/// body if it flies. Frames 0 to 3 walk, 4 to 6 attack, 7 to 10 die, and 11 stands still.
pub fn sprites() -> Vec<Sprite> {
    let on_foot: [&[figure::Figure]; 7] = [
        &horde::FOOT,
        &horde_bosses::FOOT,
        &elves::FOOT,
        &dwarves::FOOT,
        &littlefolk::FOOT,
        &orcs::FOOT,
        &[horsefolk::LEVY],
    ];
    let riders = horsefolk::RIDERS.iter().chain([&horde::WARG_RIDER, &littlefolk::MAYOR]);
    let mut sprites: Vec<Sprite> = on_foot.into_iter().flatten().map(|it| it.sprite()).collect();
    sprites.extend(riders.map(|it| it.sprite()));
    sprites.extend([flyer::BAT.sprite(), flyer::EAGLE.sprite(), ram::sprite()]);
    sprites
}

#[cfg(test)]
mod tests {
    use super::sprites;
    use std::collections::BTreeSet;

    #[test]
    fn each_unit_has_a_name_of_its_own_and_twelve_frames_of_one_size() {
        let sprites = sprites();
        assert_eq!(sprites.iter().map(|it| &it.name).collect::<BTreeSet<_>>().len(), 40);
        for sprite in &sprites {
            let sizes: Vec<_> = sprite.frames.iter().map(|it| (it.width, it.height)).collect();
            assert_eq!(sizes, [sizes[0]; 12], "{}", sprite.name);
        }
    }

    #[test]
    fn each_frame_of_a_walk_an_attack_or_a_death_differs_from_the_one_before() {
        for sprite in sprites() {
            for (at, pair) in sprite.frames.windows(2).enumerate() {
                assert!(pair[0] != pair[1], "{} stands still after frame {at}", sprite.name);
            }
        }
    }

    #[test]
    fn a_unit_at_rest_touches_the_row_of_its_anchor() {
        for sprite in sprites() {
            let idle = &sprite.frames[11];
            let touches = (0..idle.width).any(|x| idle.get(x, sprite.anchor.1)[3] == 255);
            assert!(touches, "{} floats", sprite.name);
        }
    }
}
