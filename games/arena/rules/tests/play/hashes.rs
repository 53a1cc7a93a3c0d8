//! The expected values are those of Python's `eth-abi` and `eth-account`.

use arena_rules::{SecretKey, sign_in_text, signer};

use super::*;

#[test]
fn ids_and_commitments_are_those_of_soliditys_abi_encode() {
    let id = referee().id();
    assert_eq!(
        id.to_string(),
        "0xedbc871cd8790daa041066840152272d2ec4792ac423cbf0d143ba01b83b4100"
    );
    let expected = [
        "0x1101f5fc445c3f51b5f2c07b2e87c5ae6ce301fdbd5093b2fe11db9cb39ce2f7",
        "0xe654a8833307ee9cf2e4bff2fbf1be6e9529e6d301c744ba21c454046c59f29d",
        "0xd88fd05243f9331abe35d3de74d5a314f87491efd78baf0a90257cca5098ac6f",
    ];
    assert_eq!(Sign::ALL.map(|sign| opening(sign).commitment(id, ANN).to_string()), expected);
}

#[test]
fn a_guest_signs_in_as_a_wallet_would_and_the_signature_serves_for_nothing_else() {
    let key = SecretKey::new(Bytes([7; 32])).unwrap();
    assert_eq!("0x4a62316623ad457F02cDC5D997deD67a383EC569".parse(), Ok(key.address()));
    let text = |domain: &str| sign_in_text(domain, key.address(), Bytes([8; 32]));
    let signature = key.sign(&text("arena.example"));
    assert_eq!(
        signature.to_string(),
        "0x1be78fa6b8e098a5e333ae663a75d03980e020dd0300d9c2ff12fd44baf02cf40c570217e9955f08375be416f695ceaa322215322db0a0ad86247a281405bb981c"
    );
    assert_eq!(signer(&text("arena.example"), &signature), Some(key.address()));
    assert_ne!(signer(&text("other.example"), &signature), Some(key.address()));
    assert!(signer("", &Bytes::ZERO).is_none() && SecretKey::new(Bytes::ZERO).is_none());
}
