//! Sign-In with Ethereum (EIP-4361). A wallet signs once, to let the guest's key answer challenges
//! in its name, so that a reconnection needs no prompt. A pass moves no funds.

use serde::{Deserialize, Serialize};

use crate::{Address, Hash, Signature, keccak, signer};

const DAY: u64 = 86_400;
const LIFE: u64 = 7 * DAY;

/// What a wallet is asked to sign.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Petition {
    pub address: Address,
    pub secure: bool,
    pub domain: String,
    pub chain: u64,
    /// A challenge of the server's, and its time in seconds since 1970 began.
    pub nonce: Hash,
    pub issued_at: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pass {
    pub petition: Petition,
    pub signature: Signature,
}

/// In EIP-55's mixed case.
fn checksummed(address: Address) -> String {
    let digits = const_hex::encode(address.0);
    let hash = const_hex::encode(keccak(&[digits.as_bytes()]).0);
    let cased =
        |(digit, by): (char, char)| if by >= '8' { digit.to_ascii_uppercase() } else { digit };
    format!("0x{}", String::from_iter(digits.chars().zip(hash.chars()).map(cased)))
}

/// As RFC 3339 writes it, up to the last second of 9999.
fn date(seconds: u64) -> String {
    let seconds = seconds.min(253_402_300_799);
    let lengths = |year: u64| {
        let leap =
            year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        [31, 28 + u64::from(leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
    };
    let (mut day, mut months) = (seconds / DAY, 1970 * 12);
    while let Some(rest) = day.checked_sub(lengths(months / 12)[(months % 12) as usize]) {
        (day, months) = (rest, months + 1);
    }
    let [hour, minute, second] = [seconds % DAY / 3600, seconds / 60 % 60, seconds % 60];
    format!(
        "{}-{:02}-{:02}T{hour:02}:{minute:02}:{second:02}Z",
        months / 12,
        months % 12 + 1,
        day + 1
    )
}

impl Petition {
    pub fn text(&self, guest: Address) -> String {
        let origin = format!("http{}://{}", if self.secure { "s" } else { "" }, self.domain);
        format!(
            "{origin} wants you to sign in with your Ethereum account:\n{}\n\n\
             Play Arena RPS Royale under this address. Signing costs nothing and moves no funds.\n\n\
             URI: {origin}/\nVersion: 1\nChain ID: {}\nNonce: {}\nIssued At: {}\nExpiration Time: {}\n\
             Resources:\n- urn:quintette:guest:{guest}",
            checksummed(self.address),
            self.chain,
            const_hex::encode(self.nonce.0),
            date(self.issued_at),
            date(self.issued_at.saturating_add(LIFE)),
        )
    }
}

impl Pass {
    /// Whether `guest` may play under the wallet's address. Nodes' clocks may differ by a minute.
    pub fn admits(&self, guest: Address, domain: &str, chain: u64, now: u64) -> bool {
        let petition = &self.petition;
        (petition.domain.as_str(), petition.chain) == (domain, chain)
            && petition.issued_at <= now + 60
            && now < petition.issued_at + LIFE
            && signer(&petition.text(guest), &self.signature) == Some(petition.address)
    }
}
