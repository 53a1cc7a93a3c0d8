//! Addresses, hashes and signatures, which are written as `0x` and their hexadecimal digits.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use quintette_sim::Random;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use tiny_keccak::{Hasher, Keccak};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bytes<const N: usize>(pub [u8; N]);

pub type Address = Bytes<20>;
pub type Hash = Bytes<32>;
/// `r`, `s` and `v`, as a wallet gives them.
pub type Signature = Bytes<65>;

impl<const N: usize> Bytes<N> {
    pub const ZERO: Self = Self([0; N]);

    /// For bots and tests. A player's secrets come from the operating system.
    pub fn seeded(random: &mut Random) -> Self {
        Self(std::array::from_fn(|_| random.below(256) as u8))
    }
}

pub fn keccak(parts: &[&[u8]]) -> Hash {
    let (mut hasher, mut hash) = (Keccak::v256(), Hash::ZERO);
    parts.iter().for_each(|part| hasher.update(part));
    hasher.finalize(&mut hash.0);
    hash
}

impl<const N: usize> fmt::Display for Bytes<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(const_hex::Buffer::<N, true>::new().format(&self.0))
    }
}

impl<const N: usize> fmt::Debug for Bytes<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl<const N: usize> FromStr for Bytes<N> {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let bytes = const_hex::decode_to_array(text).ok().filter(|_| text.starts_with("0x"));
        bytes.map(Self).ok_or_else(|| format!("expected `0x` and {} hexadecimal digits", 2 * N))
    }
}

impl<const N: usize> Serialize for Bytes<N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(const_hex::Buffer::<N, true>::new().format(&self.0))
    }
}

impl<'de, const N: usize> Deserialize<'de> for Bytes<N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Cow::<str>::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
