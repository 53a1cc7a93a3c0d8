//! `models/*.yaml`: vessels and things as lists of parts. The same parts are drawn, struck and
//! heard by the sonar.

use std::collections::BTreeMap;

use glam::{EulerRot, Quat, Vec2, Vec3, Vec4};
use quintette_sim::content::At;
use quintette_sim::{ContentError, Files};
use serde::Deserialize;

use super::numbers::{point, positive, rows, sizes, whole, within};

/// With repeats and mirror images counted.
const MOST_PARTS: usize = 1500;
const MOST_SOLIDS: usize = 40;
/// A rail is drawn stanchion by stanchion.
const MOST_RAIL_METRES: f32 = 2000.0;

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Paint {
    /// As `0xRRGGBB`.
    #[serde(deserialize_with = "whole::<_, 0, 0xffffff>")]
    pub colour: u32,
    #[serde(default, deserialize_with = "within::<_, 0, 1>")]
    pub rust: f32,
    #[serde(default, deserialize_with = "within::<_, 0, 1>")]
    pub growth: f32,
    #[serde(default, deserialize_with = "within::<_, 0, 1>")]
    pub shine: f32,
    #[serde(default, deserialize_with = "within::<_, 0, 1>")]
    pub glow: f32,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub enum Shape {
    /// Its width, height and length, round its middle.
    Box(#[serde(deserialize_with = "sizes::<_, _, 3>")] Vec3),
    /// A box whose top has another width and length: the box's three, then those two.
    Wedge(#[serde(deserialize_with = "sizes::<_, _, 5>")] [f32; 5]),
    /// Its radius and height, upright round its middle.
    Cylinder(#[serde(deserialize_with = "sizes::<_, _, 2>")] Vec2),
    /// Its three radii.
    Ball(#[serde(deserialize_with = "sizes::<_, _, 3>")] Vec3),
    /// Its radius and that of its rod, lying flat.
    Ring(#[serde(deserialize_with = "sizes::<_, _, 2>")] Vec2),
    /// A profile of radii and heights, turned about the upright.
    Lathe(#[serde(deserialize_with = "rows::<_, _, 2, 2>")] Vec<Vec2>),
    /// Sections from stern to bow: place, half beam, and the heights of keel and deck.
    Hull(#[serde(deserialize_with = "rows::<_, _, 4, 2>")] Vec<Vec4>),
    Pipe {
        #[serde(deserialize_with = "positive::<_, 10>")]
        radius: f32,
        #[serde(deserialize_with = "rows::<_, _, 3, 2>")]
        path: Vec<Vec3>,
    },
    /// A guard rail on stanchions that stand along a path.
    Rail(#[serde(deserialize_with = "rows::<_, _, 3, 2>")] Vec<Vec3>),
    /// A net that sags between four corners.
    Net(#[serde(deserialize_with = "rows::<_, _, 3, 4>")] Vec<Vec3>),
    /// Capitals and digits, centred, to be read from astern.
    Letters {
        text: String,
        #[serde(deserialize_with = "positive::<_, 10>")]
        height: f32,
    },
}

fn one() -> u32 {
    1
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    pub shape: Shape,
    pub paint: At<String>,
    /// The paint of a hull's deck, and of its plating below the height `waterline`.
    pub deck: Option<At<String>>,
    pub bottom: Option<At<String>>,
    #[serde(default, deserialize_with = "within::<_, -200, 200>")]
    pub waterline: f32,
    #[serde(default, deserialize_with = "point")]
    pub at: Vec3,
    #[serde(default, deserialize_with = "point")]
    pub turn: Vec3,
    #[serde(default = "one", deserialize_with = "whole::<_, 1, 64>")]
    pub count: u32,
    /// How far each copy is moved, and turned, from the one before.
    #[serde(default, deserialize_with = "point")]
    pub step: Vec3,
    #[serde(default, deserialize_with = "point")]
    pub spin: Vec3,
    /// It is also on the other side.
    #[serde(default)]
    pub mirror: bool,
    #[serde(default)]
    pub solid: bool,
}

/// The rotation of a heading, a pitch bow down and a roll starboard up, in degrees.
pub fn rotation(turn: Vec3) -> Quat {
    let Vec3 { x, y, z } = turn * 1f32.to_radians();
    Quat::from_euler(EulerRot::YXZ, x, y, z)
}

impl Part {
    /// The place and rotation of each copy, without their mirror images.
    pub fn copies(&self) -> impl Iterator<Item = (Vec3, Quat)> {
        (0..self.count)
            .map(|nth| nth as f32)
            .map(|nth| (self.at + self.step * nth, rotation(self.turn) * rotation(self.spin * nth)))
    }

    fn rail_metres(&self) -> f32 {
        let Shape::Rail(path) = &self.shape else { return 0.0 };
        path.windows(2).map(|pair| pair[0].distance(pair[1])).sum::<f32>() * self.number() as f32
    }

    fn number(&self) -> usize {
        self.count as usize * (1 + usize::from(self.mirror))
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Model {
    pub paints: BTreeMap<String, Paint>,
    pub parts: At<Vec<Part>>,
}

impl Model {
    fn check(&self, file: &str) -> Result<(), ContentError> {
        for part in self.parts.iter() {
            let mut paints = [&part.paint].into_iter().chain(&part.deck).chain(&part.bottom);
            if let Some(name) = paints.find(|name| !self.paints.contains_key(&***name)) {
                return Err(name.error(file, format!("this model has no paint `{}`", **name)));
            }
            let cause = match &part.shape {
                Shape::Lathe(_)
                | Shape::Ring(_)
                | Shape::Pipe { .. }
                | Shape::Rail(_)
                | Shape::Net(_)
                | Shape::Letters { .. }
                    if part.solid =>
                {
                    "only a box, wedge, cylinder, ball or hull can be `solid`"
                }
                Shape::Net(corners) if corners.len() != 4 => "a net has four corners",
                Shape::Letters { text, .. } if text.len() > 32 => "letters are 32 at most",
                Shape::Hull(sections)
                    if !sections.is_sorted_by(|aft, fore| aft.x < fore.x)
                        || sections.iter().any(|it| it.y < 0.0 || it.z >= it.w) =>
                {
                    "a hull's sections go from stern to bow, each with its deck above its keel"
                }
                _ => continue,
            };
            return Err(part.paint.error(file, cause));
        }
        let count = |solid: bool| -> usize {
            self.parts.iter().filter(|it| it.solid || !solid).map(Part::number).sum()
        };
        if count(false) > MOST_PARTS || count(true) > MOST_SOLIDS {
            let cause =
                format!("a model has at most {MOST_PARTS} parts, {MOST_SOLIDS} of them solid");
            return Err(self.parts.error(file, cause));
        }
        if self.parts.iter().map(Part::rail_metres).sum::<f32>() > MOST_RAIL_METRES {
            let cause = format!("a model has at most {MOST_RAIL_METRES} m of rail");
            return Err(self.parts.error(file, cause));
        }
        Ok(())
    }
}

pub(super) fn load(files: &Files) -> Result<BTreeMap<String, Model>, ContentError> {
    let mut models = BTreeMap::new();
    for (file, _) in
        files.iter().filter(|it| it.0.starts_with("models/") && it.0.ends_with(".yaml"))
    {
        for (name, model) in files.parse::<BTreeMap<String, Model>>(file)? {
            model.check(file)?;
            if models.contains_key(&name) {
                return Err(model.parts.error(file, format!("there are two models `{name}`")));
            }
            models.insert(name, model);
        }
    }
    Ok(models)
}
