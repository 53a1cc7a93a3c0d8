//! Amounts: whole wei in files and messages, and ether for people.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

const DECIMALS: usize = 18;
const ETHER: u128 = 10u128.pow(DECIMALS as u32);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Wei(#[serde(with = "quintette_sim::decimal")] pub u128);

impl Wei {
    pub const ZERO: Self = Self(0);

    /// 3 % of the pot of two such stakes, rounded down, as the contract takes it.
    pub fn fee(self) -> Self {
        Self(self.0 / 50 * 3 + self.0 % 50 * 3 / 50)
    }

    /// What the winner gains beyond their own stake.
    pub fn gain(self) -> Self {
        self.less(self.fee())
    }

    /// The pot, less the fee.
    pub fn prize(self) -> Self {
        self.plus(self.gain())
    }

    pub fn plus(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }

    pub fn less(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }

    /// Down to a millionth of an ether, for a balance that gas has left ragged.
    pub fn tidied(self) -> Self {
        Self(self.0 - self.0 % (ETHER / 1_000_000))
    }
}

/// In ether, exactly.
impl fmt::Display for Wei {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let all = format!("{}.{:0DECIMALS$}", self.0 / ETHER, self.0 % ETHER);
        f.write_str(all.trim_end_matches('0').trim_end_matches('.'))
    }
}

/// From ether, with a point or a comma. Nothing is rounded.
impl FromStr for Wei {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (whole, part) = text.trim().split_once(['.', ',']).unwrap_or((text.trim(), ""));
        let digits = format!("{whole}{part:0<DECIMALS$}");
        let sound = whole.len() + part.len() > 0
            && part.len() <= DECIMALS
            && digits.bytes().all(|it| it.is_ascii_digit());
        digits.parse().ok().filter(|_| sound).map(Self).ok_or_else(|| {
            format!("expected ether with at most {DECIMALS} decimals, such as 0.001")
        })
    }
}
