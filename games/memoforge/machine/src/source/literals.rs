//! The values of numbers, characters and strings as they are written.

use super::Token;
use crate::arithmetic::Int;
use crate::note::{Checked, Topic};

/// An integer constant's value and type.
pub fn integer(text: &str) -> Option<(u64, Int)> {
    let body = text.trim_end_matches(['u', 'U', 'l', 'L']);
    let suffix = &text[body.len()..];
    let longs = suffix.strip_prefix(['u', 'U']).or(suffix.strip_suffix(['u', 'U']));
    let unsigned = longs.is_some();
    let least = match longs.unwrap_or(suffix) {
        "" => Int::Signed,
        "l" | "L" => Int::Long,
        "ll" | "LL" => Int::LongLong,
        _ => return None,
    };
    let (radix, digits) = match body.as_bytes() {
        [b'0', b'x' | b'X', ..] => (16, &body[2..]),
        [b'0', b'b' | b'B', ..] => (2, &body[2..]),
        [b'0', ..] => (8, body),
        _ => (10, body),
    };
    let value = u64::from_str_radix(digits, radix).ok()?;
    let suits = |int: &Int| {
        let allowed = if int.is_signed() { !unsigned } else { unsigned || radix != 10 };
        *int >= least && allowed && int.number(int.wrap(value)) == value.into()
    };
    Some((value, Int::ALL.into_iter().map(|(int, _)| int).find(suits)?))
}

/// The bytes between a token's quotation marks.
pub fn quoted(token: &Token) -> Checked<Vec<u8>> {
    let written = token.bytes();
    let bad = || Topic::BadLiteral.of(token.shown()).at(token.line);
    let (mut rest, mut bytes) = (&written[1..written.len() - 1], Vec::new());
    while let [first, after @ ..] = rest {
        let (radix, most, digits) = match (first, after) {
            (b'\\', [b'0'..=b'7', ..]) => (8, 3, after),
            (b'\\', [b'x', digits @ ..]) => (16, usize::MAX, digits),
            (b'\\', [b'u', digits @ ..]) => (16, 4, digits),
            (b'\\', [b'U', digits @ ..]) => (16, 8, digits),
            (b'\\', [letter, after @ ..]) => {
                let known = b"abefnrtv".iter().position(|it| it == letter);
                bytes.push(known.map_or(*letter, |index| b"\x07\x08\x1b\x0c\n\r\t\x0b"[index]));
                rest = after;
                continue;
            }
            _ => {
                bytes.push(*first);
                rest = after;
                continue;
            }
        };
        let values = digits.iter().take(most).map_while(|it| char::from(*it).to_digit(radix));
        let (count, code) = values.fold((0, 0u32), |(count, code), digit| {
            (count + 1, code.saturating_mul(radix).saturating_add(digit))
        });
        if matches!(most, 4 | 8) {
            let letter = char::from_u32(code).filter(|_| count == most).ok_or_else(bad)?;
            bytes.extend(letter.to_string().bytes());
        } else {
            bytes.push(u8::try_from(code).ok().filter(|_| count > 0).ok_or_else(bad)?);
        }
        rest = &digits[count..];
    }
    Ok(bytes)
}

/// A character constant's value, which is an `int`.
pub fn character(token: &Token) -> Checked<u64> {
    match quoted(token)?[..] {
        [byte] => Ok(Int::Char.wrap(byte.into())),
        _ => Err(Topic::BadLiteral.of(token.shown()).at(token.line)),
    }
}
