//! The menus' icons, each about 20 units across and centred on the pen.

use std::f32::consts::{PI, TAU};

use egui::{Color32, Pos2, Vec2};

use super::Gui;
use crate::art::Pen;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Play,
    Pause,
    Left,
    Up,
    Down,
    Gear,
    Globe,
    Power,
    Games,
    Check,
    Restart,
    Plus,
    Minus,
    Save,
    Film,
}

impl Gui {
    /// Draws `icon` in the theme's style, `scale` times its usual size.
    pub fn icon(&self, icon: Icon, centre: Pos2, scale: f32, colour: Color32) {
        if self.theme.pixel {
            self.pixel_icon(icon.cells(), centre, scale, colour);
        } else {
            icon.draw(self.pen().at(centre).scaled(scale), colour);
        }
    }
}

impl Icon {
    pub fn draw(self, pen: Pen<'_>, colour: Color32) {
        let line = |from: (f32, f32), to: (f32, f32)| pen.line(from, to, 3.0, colour);
        match self {
            Self::Play => pen.polygon([(-6.0, -9.0), (9.0, 0.0), (-6.0, 9.0)], colour),
            Self::Pause => {
                [-4.5, 4.5].into_iter().for_each(|x| pen.rounded((x, 0.0), (2.5, 8.0), 1.5, colour))
            }
            Self::Left => {
                line((3.0, -7.5), (-4.5, 0.0));
                line((3.0, 7.5), (-4.5, 0.0));
            }
            Self::Up => Self::Left.draw(pen.turned(PI / 2.0), colour),
            Self::Down => Self::Left.draw(pen.turned(-PI / 2.0), colour),
            Self::Gear => {
                pen.ring(Pos2::ZERO, 5.4, 4.0, colour);
                for tooth in 0..8 {
                    pen.turned(TAU * tooth as f32 / 8.0).rounded(
                        (8.0, 0.0),
                        (2.0, 2.0),
                        0.8,
                        colour,
                    );
                }
            }
            Self::Globe => {
                pen.ring(Pos2::ZERO, 9.0, 1.9, colour);
                let meridian = (0..=20)
                    .map(|step| Vec2::angled(TAU * step as f32 / 20.0) * Vec2::new(4.0, 9.0));
                pen.path(meridian.map(Vec2::to_pos2), 1.6, colour);
                pen.line((-8.5, 0.0), (8.5, 0.0), 1.6, colour);
            }
            Self::Power => {
                pen.arc((0.0, 1.0), 8.0, [-0.9, PI + 1.8], 2.6, colour);
                line((0.0, -8.5), (0.0, -1.0));
            }
            Self::Games => {
                for corner in [(-4.8, -4.8), (4.8, -4.8), (-4.8, 4.8), (4.8, 4.8)] {
                    pen.rounded(corner, (3.8, 3.8), 1.4, colour);
                }
            }
            Self::Check => {
                line((-7.0, 0.5), (-2.5, 5.5));
                line((-2.5, 5.5), (7.0, -5.5));
            }
            Self::Restart => {
                pen.arc((0.0, 0.5), 7.5, [-0.2, 5.2], 2.8, colour);
                pen.polygon([(1.5, -11.5), (8.5, -5.0), (-0.5, -2.0)], colour);
            }
            Self::Plus => {
                Self::Minus.draw(pen, colour);
                line((0.0, -6.0), (0.0, 6.0));
            }
            Self::Minus => line((-6.0, 0.0), (6.0, 0.0)),
            Self::Save => {
                line((0.0, -9.0), (0.0, 0.0));
                pen.polygon([(-6.5, -2.5), (6.5, -2.5), (0.0, 4.5)], colour);
                line((-8.0, 8.5), (8.0, 8.5));
            }
            Self::Film => {
                let frame = [(-10.0, -7.5), (10.0, -7.5), (10.0, 7.5), (-10.0, 7.5), (-10.0, -7.5)];
                frame.windows(2).for_each(|side| pen.line(side[0], side[1], 2.2, colour));
                Self::Play.draw(pen.scaled(0.45), colour);
            }
        }
    }

    /// Its rows in the pixel style.
    #[rustfmt::skip]
    fn cells(self) -> &'static [&'static str] {
        match self {
            Self::Play => &[
                "##....",
                "###...",
                "####..",
                "#####.",
                "######",
                "#####.",
                "####..",
                "###...",
                "##....",
            ],
            Self::Pause => &[
                "###.###",
                "###.###",
                "###.###",
                "###.###",
                "###.###",
                "###.###",
                "###.###",
            ],
            Self::Left => &[
                "...##",
                "..###",
                ".###.",
                "###..",
                ".###.",
                "..###",
                "...##",
            ],
            Self::Up => &[
                "...#...",
                "..###..",
                ".#####.",
                "###.###",
                "##...##",
            ],
            Self::Down => &[
                "##...##",
                "###.###",
                ".#####.",
                "..###..",
                "...#...",
            ],
            Self::Gear => &[
                "....##....",
                ".##.##.##.",
                ".########.",
                "..##..##..",
                "###....###",
                "###....###",
                "..##..##..",
                ".########.",
                ".##.##.##.",
                "....##....",
            ],
            Self::Globe => &[
                "..#####..",
                ".#.#.#.#.",
                "#.#...#.#",
                "#########",
                "#.#...#.#",
                "#########",
                "#.#...#.#",
                ".#.#.#.#.",
                "..#####..",
            ],
            Self::Power => &[
                "....#....",
                ".#..#..#.",
                "##..#..##",
                "#...#...#",
                "#...#...#",
                "#.......#",
                "##.....##",
                ".##...##.",
                "..#####..",
            ],
            Self::Games => &[
                "####.####",
                "####.####",
                "####.####",
                "####.####",
                ".........",
                "####.####",
                "####.####",
                "####.####",
                "####.####",
            ],
            Self::Check => &[
                ".......##",
                "......###",
                "##...###.",
                "###.###..",
                ".#####...",
                "..###....",
                "...#.....",
            ],
            Self::Restart => &[
                "..####..#",
                ".########",
                "##....###",
                "##...####",
                "##.......",
                "##.......",
                "##.....##",
                ".#######.",
                "..#####..",
            ],
            Self::Plus => &[
                "..###..",
                "..###..",
                "#######",
                "#######",
                "#######",
                "..###..",
                "..###..",
            ],
            Self::Save => &[
                "...###...",
                "...###...",
                ".#######.",
                "..#####..",
                "...###...",
                "....#....",
                ".........",
                "#########",
            ],
            Self::Film => &[
                "###########",
                "#.........#",
                "#...#.....#",
                "#...##....#",
                "#...###...#",
                "#...##....#",
                "#...#.....#",
                "#.........#",
                "###########",
            ],
            Self::Minus => &[
                "#######",
                "#######",
                "#######",
            ],
        }
    }
}
