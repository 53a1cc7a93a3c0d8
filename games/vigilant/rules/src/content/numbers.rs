//! Numbers that are checked as they are read, so that an error has their line.

use glam::{Vec2, Vec3};
use serde::de::{Error, Visitor};
use serde::{Deserialize, Deserializer};

/// No length or place in a site or a model is further from its origin.
const FURTHEST: i32 = 2000;

struct Between(f64, f64);

impl Visitor<'_> for Between {
    type Value = f32;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "a number from {} to {}", self.0, self.1)
    }

    fn visit_f64<E: Error>(self, value: f64) -> Result<f32, E> {
        let Self(low, high) = self;
        let refusal = || E::custom(format!("this must be from {low} to {high}, not {value}"));
        (low..=high).contains(&value).then_some(value as f32).ok_or_else(refusal)
    }
}

pub(super) fn within<'de, D: Deserializer<'de>, const LOW: i32, const HIGH: i32>(
    deserializer: D,
) -> Result<f32, D::Error> {
    deserializer.deserialize_f64(Between(LOW.into(), HIGH.into()))
}

/// For a figure that the rules divide by.
pub(super) fn positive<'de, D: Deserializer<'de>, const HIGH: i32>(
    deserializer: D,
) -> Result<f32, D::Error> {
    deserializer.deserialize_f64(Between(0.01, HIGH.into()))
}

pub(super) fn whole<'de, D: Deserializer<'de>, const LOW: u32, const HIGH: u32>(
    deserializer: D,
) -> Result<u32, D::Error> {
    let value = u32::deserialize(deserializer)?;
    let refusal = || Error::custom(format!("this must be from {LOW} to {HIGH}, not {value}"));
    (LOW..=HIGH).contains(&value).then_some(value).ok_or_else(refusal)
}

#[derive(Deserialize)]
#[serde(transparent)]
struct Metres(#[serde(deserialize_with = "within::<_, { -FURTHEST }, FURTHEST>")] f32);

#[derive(Deserialize)]
#[serde(transparent)]
struct Size(#[serde(deserialize_with = "positive::<_, 200>")] f32);

pub(super) fn flat<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec2, D::Error> {
    Ok(<[Metres; 2]>::deserialize(deserializer)?.map(|it| it.0).into())
}

pub(super) fn point<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec3, D::Error> {
    Ok(<[Metres; 3]>::deserialize(deserializer)?.map(|it| it.0).into())
}

pub(super) fn direction<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec3, D::Error> {
    point(deserializer)?.try_normalize().ok_or_else(|| Error::custom("a direction cannot be zero"))
}

pub(super) fn sizes<'de, D: Deserializer<'de>, T: From<[f32; N]>, const N: usize>(
    deserializer: D,
) -> Result<T, D::Error>
where
    [Size; N]: Deserialize<'de>,
{
    Ok(<[Size; N]>::deserialize(deserializer)?.map(|it| it.0).into())
}

/// From `LEAST` to 64 rows of `N` numbers.
pub(super) fn rows<
    'de,
    D: Deserializer<'de>,
    T: From<[f32; N]>,
    const N: usize,
    const LEAST: usize,
>(
    deserializer: D,
) -> Result<Vec<T>, D::Error>
where
    [Metres; N]: Deserialize<'de>,
{
    let rows = Vec::<[Metres; N]>::deserialize(deserializer)?;
    if !(LEAST..=64).contains(&rows.len()) {
        return Err(Error::custom(format!("this list needs from {LEAST} to 64 entries")));
    }
    Ok(rows.into_iter().map(|row| row.map(|it| it.0).into()).collect())
}
