//! Reads a YAML mapping key by key, so that an error names its key and its line, and so that one
//! mapping can be laid over another.

use std::collections::BTreeMap;

use quintette_sim::ContentError;
use quintette_sim::content::At;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::laws::{Armour, DamageType};

pub type Entry = At<BTreeMap<String, At<Value>>>;

/// What a number may be, by its key, wherever that key appears.
fn limits(key: &str) -> (f64, f64) {
    match key {
        "every" | "recharge" | "respawn" | "pause" | "opening" | "vent_every" => (0.1, 3600.0),
        "patience" | "seconds" | "lasts" => (0.0, 600.0),
        "targets" | "holds" => (1.0, 40.0),
        "count" => (1.0, 12.0),
        "chain" => (0.0, 12.0),
        "health" | "lives" | "hard_health" => (1.0, 100_000.0),
        "speed" => (4.0, 200.0),
        "mud" | "ice" => (10.0, 400.0),
        "crit" | "execute" | "giant" | "dodge" | "refund" | "shield" | "interest" => (0.0, 100.0),
        "diminish" | "slowest" => (1.0, 95.0),
        "boss_resolve" | "endless_growth" => (1.0, 100.0),
        "range" | "splash" | "scatter" | "radius" | "reach" | "detects" | "pace" => (0.0, 600.0),
        _ => (0.0, 100_000.0),
    }
}

/// How many items the list under `key` may have; nothing if it takes no list. A list would
/// otherwise be read as a mapping's values in order, with no keys to find their limits by.
fn longest_list(key: &str) -> Option<usize> {
    match key {
        "effects" => Some(8),
        "hero_levels" => Some(20),
        _ => DamageType::ALL.iter().any(|it| it.id() == key).then_some(Armour::ALL.len()),
    }
}

fn check_numbers(key: &str, value: &Value) -> Result<(), String> {
    match value {
        Value::Number(number) => {
            let (low, high) = limits(key);
            let fits = number.as_f64().is_some_and(|it| (low..=high).contains(&it));
            fits.then_some(()).ok_or(format!("`{key}` must be from {low} to {high}, not {number}"))
        }
        Value::Array(items) => match longest_list(key) {
            None => Err(format!("`{key}` cannot be a list")),
            Some(most) if items.len() > most || items.iter().any(Value::is_array) => {
                Err(format!("`{key}` takes at most {most} items, none of them a list"))
            }
            Some(_) => items.iter().try_for_each(|item| check_numbers(key, item)),
        },
        Value::Object(map) => map.iter().try_for_each(|(key, value)| check_numbers(key, value)),
        _ => Ok(()),
    }
}

fn overlay(under: &mut Value, over: &Value) {
    match (under, over) {
        (Value::Object(under), Value::Object(over)) => {
            for (key, value) in over {
                overlay(under.entry(key).or_insert(Value::Null), value);
            }
        }
        (under, over) => *under = over.clone(),
    }
}

/// The keys read so far. Each further entry changes only those that it names.
#[derive(Clone, Default)]
pub struct Layers(Value);

impl Layers {
    /// Lays `entry` on top and reads the whole as a `T`, whose every field has a default.
    pub fn add<T: DeserializeOwned>(
        &mut self,
        file: &str,
        entry: &Entry,
    ) -> Result<T, ContentError> {
        for (key, value) in entry.iter() {
            check_numbers(key, value).map_err(|cause| value.error(file, cause))?;
            let alone = Value::Object(Map::from_iter([(key.clone(), (**value).clone())]));
            T::deserialize(&alone).map_err(|cause| {
                let cause = cause.to_string().replace("f32", "a number");
                let whole = ["u8", "u16", "u32"].iter();
                let cause = whole.fold(cause, |cause, it| cause.replace(it, "a whole number"));
                value.error(file, format!("`{key}`: {cause}"))
            })?;
            overlay(&mut self.0, &alone);
        }
        T::deserialize(&self.0).map_err(|_| entry.error(file, "this entry is empty"))
    }
}

pub fn read<T: DeserializeOwned>(file: &str, entry: &Entry) -> Result<T, ContentError> {
    Layers::default().add(file, entry)
}

/// Refuses an entry that lacks one of `keys`.
pub fn require(file: &str, entry: &Entry, keys: &[&str]) -> Result<(), ContentError> {
    match keys.iter().find(|key| !entry.contains_key(**key)) {
        Some(key) => Err(entry.error(file, format!("`{key}` is missing"))),
        None => Ok(()),
    }
}

/// Refuses a list with fewer than `least` or more than `most` items.
pub fn count<T>(
    file: &str,
    key: &str,
    list: &At<Vec<T>>,
    (least, most): (usize, usize),
) -> Result<(), ContentError> {
    let wanted = if least == most { least.to_string() } else { format!("{least} to {most}") };
    let fits = (least..=most).contains(&list.len());
    let refusal = || list.error(file, format!("`{key}` needs {wanted} items, not {}", list.len()));
    fits.then_some(()).ok_or_else(refusal)
}

/// Refuses a name that could not be part of a message's key, or that is among those `taken`.
pub fn check_id<'a>(id: &str, mut taken: impl Iterator<Item = &'a str>) -> Result<(), String> {
    let plain = id.bytes().all(|it| it.is_ascii_lowercase() || it.is_ascii_digit() || it == b'-');
    if !plain || !(1..=32).contains(&id.len()) {
        Err(format!("`{id}` must be 1 to 32 small letters, digits and hyphens"))
    } else if taken.any(|other| other == id) {
        Err(format!("`{id}` is used twice"))
    } else {
        Ok(())
    }
}
