//! `cargo xtask pictures`: the screenshots in the docs, each a real screen drawn by `shot`.

use anyhow::Result;

use crate::packages::{self, Need};
use crate::process::{Run, build, command};

/// `<game>.png` is also that game's picture on the site.
const PICTURES: &[(&str, &str)] = &[
    ("launcher", "launcher home --size 1152x648"),
    ("arena", "arena won"),
    ("arena-lobby", "arena lobby --lang fr --size 1024x576"),
    ("arena-suspense", "arena suspense --lang ja --size 1024x576"),
    ("arena-stakes", "arena stakes --size 1024x576"),
    ("arena-pay", "arena pay --lang fr --size 1024x576"),
    ("bastion", "bastion battle"),
    ("bastion-camps", "bastion camps --lang fr"),
    ("bastion-upgrade", "bastion upgrade --lang ja --size 1688x780"),
    ("memoforge", "memoforge list-room"),
    ("memoforge-map", "memoforge strings --lang fr --size 1024x576"),
    ("memoforge-crash", "memoforge crash --size 1024x576"),
    ("rescue", "rescue in-reach"),
    ("rescue-flood", "rescue level-2 --lang fr --size 1024x576"),
    ("rescue-relief", "rescue level-3 --lang ja --size 844x390"),
    ("vigilant", "vigilant trawler"),
    ("vigilant-port", "vigilant port --size 1024x576"),
    ("vigilant-bridge", "vigilant bridge --size 1024x576"),
    ("vigilant-archives", "vigilant wreck-file --lang fr --size 1024x576"),
    ("vigilant-deck", "vigilant deck --size 1024x576"),
    ("vigilant-sonar", "vigilant sonar-enlarged --lang fr --size 1024x576"),
    ("vigilant-cutter", "vigilant cutter --size 1024x576"),
    ("vigilant-alarm", "vigilant alarm --lang fr --size 1024x576"),
];

pub fn draw() -> Result<()> {
    packages::ensure(&[Need::Build, Need::Window])?;
    let [program] = build(["quintette"])?;
    let shot = |(name, scene): &(&str, &str)| {
        command(&program, &format!("shot {scene} --out docs/images/{name}.png")).run()
    };
    PICTURES.iter().try_for_each(shot)
}
