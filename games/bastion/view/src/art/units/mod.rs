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
