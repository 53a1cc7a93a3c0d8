//! The large pictures behind the menus: the title, the campaign's map and each camp's homeland.

mod homelands;
mod horizon;
mod realm;
mod title;

use crate::art::canvas::Sprite;

/// Where the six maps are on `vista-realm`: meadow, forest, marsh, snow, canyon, ashland.
pub const STOPS: [(i32, i32); 6] =
    [(52, 150), (124, 84), (200, 148), (276, 76), (350, 146), (426, 84)];

/// `vista-title`, `vista-realm`, and `vista-<camp>` for each camp.
fn sprite((name, picture): (&str, super::canvas::Canvas)) -> Sprite {
    Sprite::new(format!("vista-{name}"), (0, 0), vec![picture])
}

pub fn title() -> Sprite {
    sprite(("title", title::paint()))
}

pub fn sprites() -> Vec<Sprite> {
    let others = [("realm", realm::paint())].into_iter().chain(homelands::paint());
    [title()].into_iter().chain(others.map(sprite)).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_vista_is_opaque_and_fills_its_place() {
        let vistas = super::sprites();
        assert_eq!(vistas.len(), 7);
        for vista in vistas {
            let picture = &vista.frames[0];
            let wide = matches!(vista.name.as_str(), "vista-title" | "vista-realm");
            assert_eq!((picture.width, picture.height), if wide { (480, 270) } else { (84, 84) });
            assert!(picture.pixels.iter().all(|pixel| pixel[3] == 255), "{}", vista.name);
        }
    }
}
