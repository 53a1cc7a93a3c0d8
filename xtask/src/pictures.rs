//! `cargo xtask pictures`: the screenshots of the docs and the site, each a real screen drawn by `shot`.

use anyhow::Result;

use crate::packages::{self, Need};
use crate::process::{Run, build, command};

const ICONS: &str = "web/pages/icons";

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

/// The screens on each game's page of the site: its thumbnail, and its three features.
const PAGES: &[(&str, &str, [&str; 3])] = &[
    ("arena", "won", ["locked", "suspense", "lobby"]),
    ("bastion", "battle", ["camps", "specialise", "boss"]),
    ("memoforge", "list-room", ["list-room", "crash", "strings"]),
    ("rescue", "level-2", ["in-reach", "level-3", "opening"]),
    ("vigilant", "trawler", ["port", "trawler", "cutter"]),
];

pub fn draw() -> Result<()> {
    packages::ensure(&[Need::Build, Need::Window, Need::Pictures])?;
    let [program] = build(["quintette"])?;
    for (name, scene) in PICTURES {
        command(&program, &format!("shot {scene} --out docs/images/{name}.png")).run()?;
    }
    let scratch = tempfile::tempdir()?;
    let png = scratch.path().join("shot.png");
    let shot = |scene: String, options: &str, file: String| {
        command(&program, &format!("shot {scene} --out")).arg(&png).run()?;
        command("convert", "").arg(&png).args(options.split(' ')).args(["-strip", &file]).run()
    };
    for (game, thumbnail, scenes) in PAGES {
        let look = format!("games/{game}/view/page/look");
        shot(format!("{game} poster"), "-quality 86", format!("{look}/art.webp"))?;
        shot(
            format!("{game} {thumbnail}"),
            "-resize 800x450 -quality 82",
            format!("{look}/thumbnail.jpg"),
        )?;
        for (number, scene) in (1..).zip(scenes) {
            shot(format!("{game} {scene}"), "-quality 80", format!("{look}/{number}.webp"))?;
        }
    }
    shot("launcher home --size 1200x630".to_owned(), "-quality 82", format!("{ICONS}/share.jpg"))?;
    // The margin is what a phone may cut off to fit the icon to its own shape.
    [192, 512].into_iter().try_for_each(|size| {
        let inner = size * 7 / 10;
        let options = format!(
            "-resize {inner}x{inner} -gravity center -extent {size}x{size} -depth 8 -strip"
        );
        command(
            "convert",
            &format!(
                "-background #1d1940 -density 600 web/src/icon.svg {options} {ICONS}/{size}.png"
            ),
        )
        .run()
    })
}
