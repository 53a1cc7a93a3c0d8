//! A player is an Ethereum address, and proves it as a wallet would, with an EIP-191 signature.

use k256::ecdsa::{self, RecoveryId, SigningKey, VerifyingKey};

use crate::bytes::keccak;
use crate::{Address, Bytes, Hash, Signature};

#[derive(Clone)]
pub struct SecretKey(SigningKey);

fn address_of(key: &VerifyingKey) -> Address {
    let hash = keccak(&[&key.to_sec1_point(false).as_bytes()[1..]]);
    Bytes(std::array::from_fn(|nth| hash.0[12 + nth]))
}

fn digest(text: &str) -> Hash {
    keccak(&[format!("\x19Ethereum Signed Message:\n{}{text}", text.len()).as_bytes()])
}

impl SecretKey {
    /// Nothing for the few numbers that are no key.
    pub fn new(bytes: Hash) -> Option<Self> {
        SigningKey::from_slice(&bytes.0).ok().map(Self)
    }

    pub fn address(&self) -> Address {
        address_of(self.0.verifying_key())
    }

    pub fn sign(&self, text: &str) -> Signature {
        self.sign_hash(digest(text))
    }

    pub fn sign_hash(&self, hash: Hash) -> Signature {
        let ((signature, recovery), mut bytes) =
            (self.0.sign_prehash_recoverable(&hash.0), Signature::ZERO);
        bytes.0[..64].copy_from_slice(&signature.to_bytes());
        bytes.0[64] = 27 + recovery.to_byte();
        bytes
    }
}

/// Whose key has signed `text`.
pub fn signer(text: &str, signature: &Signature) -> Option<Address> {
    // Some hardware wallets end a signature in 0 or 1 instead of 27 or 28.
    let recovery =
        RecoveryId::from_byte(signature.0[64].checked_sub(27).unwrap_or(signature.0[64]))?;
    let signature = ecdsa::Signature::from_slice(&signature.0[..64]).ok()?;
    VerifyingKey::recover_from_prehash(&digest(text).0, &signature, recovery)
        .ok()
        .as_ref()
        .map(address_of)
}

/// It names the server that the player means to reach, which can then tell one passed on by another.
pub fn sign_in_text(domain: &str, address: Address, challenge: Hash) -> String {
    format!("Sign in to Arena RPS Royale at {domain}\nAddress: {address}\nChallenge: {challenge}")
}
