//! The formats of `printf`.

use crate::arithmetic::Int;
use crate::note::{Note, Topic};
use crate::run::memory::Value;
use crate::run::{FaultKind, Machine, Ran};

/// What stands between a `%` and its letter.
struct Conversion<'a> {
    written: String,
    flags: &'a [u8],
    width: &'a [u8],
    precision: Option<&'a [u8]>,
    int: Int,
    letter: u8,
}

fn take<'a>(rest: &mut &'a [u8], set: &[u8]) -> &'a [u8] {
    rest.split_off(..rest.iter().take_while(|it| set.contains(it)).count()).unwrap_or_default()
}

/// Reads a conversion from just after its `%`.
fn conversion<'a>(rest: &mut &'a [u8]) -> Result<Conversion<'a>, Note> {
    let whole = *rest;
    let (flags, width) = (take(rest, b"-+ #0"), take(rest, b"0123456789*"));
    let precision = (take(rest, b".").len() == 1).then(|| take(rest, b"0123456789*"));
    let (length, letter) = (take(rest, b"hlzjtL"), rest.split_off_first().copied().unwrap_or(0));
    let written = format!("%{}", String::from_utf8_lossy(&whole[..whole.len() - rest.len()]));
    let signed = matches!(letter, b'd' | b'i');
    if [Some(width), precision].iter().flatten().any(|it| it.len() > 1 && it.contains(&b'*')) {
        return Err(Topic::Unsupported.of(written));
    }
    let [signed_int, unsigned_int] = match (length, letter) {
        (_, b'f' | b'F' | b'e' | b'E' | b'g' | b'G' | b'a' | b'A') => {
            return Err(Topic::FloatingPoint.of(written));
        }
        (b"", b'c' | b's' | b'%') => [Int::Signed; 2],
        (b"", b'p') => [Int::UnsignedLong; 2],
        (b"", _) if b"diuoxX".contains(&letter) => [Int::Signed, Int::Unsigned],
        (b"hh", _) if b"diuoxX".contains(&letter) => [Int::SignedChar, Int::UnsignedChar],
        (b"h", _) if b"diuoxX".contains(&letter) => [Int::Short, Int::UnsignedShort],
        (b"l" | b"ll" | b"z" | b"j" | b"t", _) if b"diuoxX".contains(&letter) => {
            [Int::Long, Int::UnsignedLong]
        }
        _ => return Err(Topic::Unsupported.of(written.trim_end_matches(['\0', '\n']))),
    };
    Ok(Conversion {
        written,
        flags,
        width,
        precision,
        int: if signed { signed_int } else { unsigned_int },
        letter,
    })
}

/// Refuses a format that the machine could not print.
pub fn check(format: &[u8]) -> Result<(), Note> {
    let mut rest = format.split(|byte| *byte == 0).next().unwrap_or_default();
    while let Some(byte) = rest.split_off_first() {
        if *byte == b'%' {
            conversion(&mut rest)?;
        }
    }
    Ok(())
}

impl Conversion<'_> {
    /// A number's sign or prefix, and its digits.
    fn digits(&self, bits: u64, precision: Option<usize>) -> (&'static str, Vec<u8>) {
        let (number, has) = (self.int.number(bits), |flag| self.flags.contains(&flag));
        let size = number.unsigned_abs();
        let mut digits = match self.letter {
            _ if size == 0 && precision == Some(0) => String::new(),
            b'o' => format!("{size:o}"),
            b'x' | b'p' => format!("{size:x}"),
            b'X' => format!("{size:X}"),
            _ => size.to_string(),
        };
        digits.insert_str(0, &"0".repeat(precision.unwrap_or(0).saturating_sub(digits.len())));
        let prefix = match self.letter {
            b'd' | b'i' if number < 0 => "-",
            b'd' | b'i' if has(b'+') => "+",
            b'd' | b'i' if has(b' ') => " ",
            b'p' if has(b'+') => "+0x",
            b'p' if has(b' ') => " 0x",
            b'p' => "0x",
            b'o' if has(b'#') && !digits.starts_with('0') => "0",
            b'x' if has(b'#') && size > 0 => "0x",
            b'X' if has(b'#') && size > 0 => "0X",
            _ => "",
        };
        (prefix, digits.into())
    }
}

impl Machine {
    /// The text of a format and what follows it.
    ///
    /// glibc prints a null string as `(null)`. But gcc turns a call whose format is `bare` into one
    /// of `puts`, `fputs` or `strcpy`, and those crash.
    pub(super) fn format(&mut self, arguments: &[Value], bare: &[u8]) -> Ran<Vec<u8>> {
        let (format, mut arguments) = (self.text(arguments[0])?, &arguments[1..]);
        let (mut rest, mut text) = (&format[..], Vec::new());
        while let Some(byte) = rest.split_off_first() {
            if *byte != b'%' {
                text.push(*byte);
                continue;
            }
            let conversion =
                conversion(&mut rest).map_err(|note| self.fault(FaultKind::BadFormat, note))?;
            text.extend(self.convert(&conversion, &mut arguments, format != bare)?);
            self.check_output(text.len())?;
        }
        self.effort += 16 + text.len() as u64 / 4;
        Ok(text)
    }

    fn convert(
        &mut self,
        it: &Conversion<'_>,
        arguments: &mut &[Value],
        forgiving: bool,
    ) -> Ran<Vec<u8>> {
        if it.letter == b'%' {
            return Ok(vec![b'%']);
        }
        let mut next = |this: &Self| -> Ran<Value> {
            let missing =
                || this.fault(FaultKind::BadFormat, Topic::BadFormat.of(&it.written)).into();
            arguments.split_off_first().copied().ok_or_else(missing)
        };
        let mut amount = |written: &[u8]| match written {
            b"*" => self.int(next(self)?),
            _ => Ok(written
                .iter()
                .fold(0, |sum: i64, it| (sum * 10 + i64::from(it & 15)).min(i32::MAX.into()))),
        };
        let (width, precision) = (amount(it.width)?, it.precision.map(&mut amount).transpose()?);
        let (precision, value) = (precision.and_then(|it| usize::try_from(it).ok()), next(self)?);
        let numeric = !matches!((it.letter, value.bits), (b'c' | b's', _) | (b'p', 0));
        self.check_output(
            (width.unsigned_abs() as usize).max(precision.filter(|_| numeric).unwrap_or(0)),
        )?;
        let (prefix, body) = match it.letter {
            b'c' => ("", vec![self.int(value)? as u8]),
            b's' if forgiving && self.defined(value)? == 0 => {
                ("", if precision.is_some_and(|it| it < 6) { Vec::new() } else { b"(null)".into() })
            }
            b's' => ("", self.text_within(value, precision.map_or(u64::MAX, |it| it as u64))?),
            b'p' if self.defined(value)? == 0 => ("", b"(nil)".to_vec()),
            _ => it.digits(self.defined(value.convert(it.int))?, precision),
        };
        let (prefix, gap) = (
            prefix.as_bytes(),
            (width.unsigned_abs() as usize).saturating_sub(prefix.len() + body.len()),
        );
        Ok(if width < 0 || it.flags.contains(&b'-') {
            [prefix, &body, &vec![b' '; gap]].concat()
        } else if numeric && precision.is_none() && it.flags.contains(&b'0') {
            [prefix, &vec![b'0'; gap], &body].concat()
        } else {
            [&vec![b' '; gap], prefix, &body].concat()
        })
    }
}
