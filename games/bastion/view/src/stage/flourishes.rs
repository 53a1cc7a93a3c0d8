//! Things that are only for show, and soon gone.

use bastion_rules::Point;
use egui::Color32;
use quintette_shell::fx::ease;
use quintette_shell::gui::{Gui, Text};

use super::above;
use crate::art::{Batch, Camera, Frames};
use crate::look::{CREAM, Sizes};

/// In a crowd, more than this many are not missed.
const MOST: usize = 240;
const MOST_WORDS: usize = 14;
const WORDS_SECONDS: f32 = 1.0;

#[derive(Clone, Copy)]
pub enum Flourish {
    /// A sprite played once.
    Burst(Frames),
    /// A unit's death; it falls from `height`.
    Fallen {
        sprite: Frames,
        left: bool,
        height: f32,
    },
    Ray {
        to: Point,
        colour: Color32,
        jagged: bool,
    },
    Wave {
        radius: f32,
        colour: Color32,
    },
    Toss {
        sprite: Frames,
        to: Point,
        arc: f32,
    },
}

impl Flourish {
    fn seconds(self) -> f32 {
        match self {
            Self::Burst(sprite) => sprite.count as f32 * 0.07,
            Self::Fallen { .. } => 1.6,
            Self::Ray { .. } => 0.26,
            Self::Wave { .. } | Self::Toss { .. } => 0.4,
        }
    }
}

#[derive(Default)]
pub struct Flourishes {
    /// Each with its place and the share of its life that has passed.
    shown: Vec<(Flourish, Point, f32)>,
    words: Vec<(String, Color32, Point, f32)>,
}

/// Draws a missile `share` of the way along a throw that rises by `arc`.
pub fn fly(
    batch: &mut Batch<'_>,
    (sprite, frame): (Frames, usize),
    [from, to]: [Point; 2],
    arc: f32,
    share: f32,
) {
    let place = |share: f32| above(from.mix(to, share), 4.0 * arc * share * (1.0 - share));
    batch.turned(sprite, frame, place(share), place(share + 0.02) - place(share));
}

impl Flourishes {
    pub fn add(&mut self, at: Point, flourish: Flourish) {
        if self.shown.len() < MOST {
            self.shown.push((flourish, at, 0.0));
        }
    }

    /// Words that rise from a place.
    pub fn say(&mut self, at: Point, words: String, colour: Color32) {
        let crowded = self.words.iter().any(|it| it.3 < 0.25 && it.2.is_within(10.0, at));
        if self.words.len() < MOST_WORDS && !crowded {
            self.words.push((words, colour, at, 0.0));
        }
    }

    /// Words keep to the player's time, so that they can be read at any speed.
    pub fn advance(&mut self, seconds: f32, speed: f32) {
        self.shown.iter_mut().for_each(|it| it.2 += seconds * speed / it.0.seconds());
        self.shown.retain(|it| it.2 < 1.0);
        self.words.iter_mut().for_each(|it| it.3 += seconds / WORDS_SECONDS);
        self.words.retain(|it| it.3 < 1.0);
    }

    pub fn draw_fallen(&self, batch: &mut Batch<'_>) {
        for (flourish, at, share) in &self.shown {
            let Flourish::Fallen { sprite, left, height } = *flourish else { continue };
            let frame = 7 + [0.06, 0.16, 0.6].iter().filter(|step| share > *step).count();
            let tint = Color32::WHITE.gamma_multiply(((1.0 - share) * 4.0).min(1.0));
            batch.tinted(
                sprite,
                frame,
                above(*at, height * (1.0 - share * 6.0).max(0.0)),
                left,
                tint,
            );
        }
    }

    pub fn draw(&self, batch: &mut Batch<'_>) {
        for &(flourish, at, share) in &self.shown {
            match flourish {
                Flourish::Fallen { .. } => {}
                Flourish::Burst(sprite) => {
                    batch.sprite(sprite, (share * sprite.count as f32) as usize, at)
                }
                Flourish::Toss { sprite, to, arc } => fly(batch, (sprite, 0), [at, to], arc, share),
                Flourish::Wave { radius, colour } => {
                    let colour = colour.gamma_multiply(1.0 - share);
                    batch.disc(
                        at,
                        radius * ease::out(0.2 + share * 0.8),
                        Color32::TRANSPARENT,
                        colour,
                    );
                    batch.disc(
                        at,
                        radius * ease::out(0.1 + share * 0.7),
                        Color32::TRANSPARENT,
                        colour,
                    );
                }
                Flourish::Ray { to, colour, jagged } => {
                    let heading = at.heading(to);
                    let side = Point::new(-heading.y, heading.x) * if jagged { 4.0 } else { 0.0 };
                    let flicker = if share < 0.5 { 1.0 } else { -0.7 };
                    let bends = [0.0, 1.0, -1.0, 0.6, 0.0].map(|it| side * it * flicker);
                    let place = |step: usize| at.mix(to, step as f32 / 4.0) + bends[step];
                    let wide = if share < 0.6 { 3.0 } else { 1.0 };
                    (0..4).for_each(|it| batch.line(place(it), place(it + 1), wide, colour));
                    (0..4)
                        .filter(|_| wide > 1.0)
                        .for_each(|it| batch.line(place(it), place(it + 1), 1.0, CREAM));
                }
            }
        }
    }

    pub fn write(&self, gui: &Gui, camera: Camera) {
        for (words, colour, at, share) in &self.words {
            let at = camera.to_screen(above(*at, 16.0 + 10.0 * ease::out(*share) * gui.motion()));
            let ink = colour.gamma_multiply(((1.0 - share) * 4.0).min(1.0));
            gui.caption(
                at,
                Text::new(words, Sizes::of(gui).text).heavy().fixed().shadowed().colour(ink),
            );
        }
    }
}
