//! The envelope round every save: its name, its version and its data.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

pub const MAX_SAVE_BYTES: usize = 4 << 20;

/// A kind of save. It has a type of its own, apart from live state, so rebalancing keeps it valid.
pub trait Stored: Serialize + DeserializeOwned {
    const NAME: &'static str;
    /// Raised with every change of shape, along with a step in [`Stored::migrate`] and a fixture.
    const VERSION: u32;
    /// Progress made on edited content is kept apart; settings are not.
    const IS_PROGRESS: bool = true;

    /// Turns the data of version `from` into that of the next version.
    fn migrate(from: u32, _data: Value) -> Result<Value, String> {
        Err(format!("there never was a version {from}"))
    }

    /// For data that state a version of their own, and one that is not known.
    fn is_newer(_data: &Value) -> bool {
        false
    }

    /// Refuses values that the types allow and the game does not.
    fn check(&self) -> Result<(), String>;

    /// What importing this save leaves.
    fn import(self, _present: Option<Self>) -> Self {
        self
    }

    /// Takes in whatever another open copy has stored, and must not lose, while this was unwritten.
    fn absorb(&mut self, _stored: Self) {}
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error("it was made by a newer version of Quintette")]
    Newer,
    #[error("the storage refuses: {0}")]
    Storage(String),
}

/// Of a save, and the one that storage holds.
type Merge = fn(&[u8], Option<&[u8]>) -> Result<Vec<u8>, SaveError>;

/// A [`Stored`] with its type hidden.
#[derive(Clone, Copy)]
pub struct Format {
    /// Of its file, and in its envelope. They differ for a slot.
    pub name: &'static str,
    pub kind: &'static str,
    pub version: u32,
    /// Reads a save of any known version and writes it as the current one.
    pub rewrite: fn(&[u8]) -> Result<Vec<u8>, SaveError>,
    /// [`Stored::import`] and [`Stored::absorb`].
    pub(super) import: Merge,
    pub(super) absorb: Merge,
}

impl Format {
    pub const fn of<T: Stored>() -> Self {
        Self {
            name: T::NAME,
            kind: T::NAME,
            version: T::VERSION,
            rewrite: |bytes| Ok(encode(&decode::<T>(bytes)?)),
            import: |bytes, present| {
                Ok(encode(&decode::<T>(bytes)?.import(present.map(decode).transpose()?)))
            },
            absorb: |bytes, stored| {
                let mut value = decode::<T>(bytes)?;
                stored.map(decode).transpose()?.into_iter().for_each(|it| value.absorb(it));
                Ok(encode(&value))
            },
        }
    }

    pub const fn in_slot(self, name: &'static str) -> Self {
        Self { name, ..self }
    }
}

#[derive(Serialize, Deserialize)]
struct Envelope<Data> {
    format: String,
    version: u32,
    data: Data,
}

pub(super) fn parse(bytes: &[u8]) -> Result<Value, SaveError> {
    if bytes.len() > MAX_SAVE_BYTES {
        return Err(SaveError::Damaged(format!("it is larger than {} MiB", MAX_SAVE_BYTES >> 20)));
    }
    serde_json::from_slice(quintette_sim::without_bom(bytes)).map_err(damaged)
}

fn damaged(error: impl ToString) -> SaveError {
    SaveError::Damaged(error.to_string())
}

/// The version and data of an envelope named `name`, if it is no newer than `current`.
pub(super) fn open(bytes: &[u8], name: &str, current: u32) -> Result<(u32, Value), SaveError> {
    let value = parse(bytes)?;
    if value["format"] != name {
        return Err(damaged(format!("its `format` is not `{name}`")));
    }
    if value["version"].as_u64() > Some(current.into()) {
        return Err(SaveError::Newer);
    }
    let envelope: Envelope<Value> = serde_json::from_value(value).map_err(damaged)?;
    Ok((envelope.version, envelope.data))
}

pub(super) fn seal(name: &str, version: u32, data: &impl Serialize) -> Vec<u8> {
    let envelope = Envelope { format: name.to_owned(), version, data };
    let mut bytes = serde_json::to_vec_pretty(&envelope).expect("a save holds only plain data");
    bytes.push(b'\n');
    bytes
}

pub(super) fn encode<T: Stored>(value: &T) -> Vec<u8> {
    seal(T::NAME, T::VERSION, value)
}

pub(super) fn decode<T: Stored>(bytes: &[u8]) -> Result<T, SaveError> {
    let (version, mut data) = open(bytes, T::NAME, T::VERSION)?;
    if T::is_newer(&data) {
        return Err(SaveError::Newer);
    }
    for from in version..T::VERSION {
        data = T::migrate(from, data).map_err(damaged)?;
    }
    let value: T = serde_json::from_value(data).map_err(damaged)?;
    value.check().map_err(damaged)?;
    Ok(value)
}
