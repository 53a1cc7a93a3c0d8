//! The value of an `#if`, whose macros have been expanded.

use super::{Kind, Token, literals};
use crate::arithmetic::{Int, Operator};

const MAX_DEPTH: usize = 64;

type Number = (u64, Int);

/// Nothing if it is malformed or divides by zero.
pub fn holds(tokens: &[Token]) -> Option<bool> {
    let mut reader = Reader(tokens);
    let (value, _) = reader.expression(0, 0, true)?;
    reader.0.is_empty().then_some(value != 0)
}

struct Reader<'a>(&'a [Token]);

fn truth(holds: bool) -> Number {
    (holds.into(), Int::Long)
}

impl Reader<'_> {
    fn take(&mut self, text: &str) -> Option<()> {
        self.0 = self.0.split_first().filter(|(first, _)| first.is(text))?.1;
        Some(())
    }

    /// Reads operators that bind at least as tightly as `least`. Only a `live` part can trap.
    fn expression(&mut self, least: u8, depth: usize, live: bool) -> Option<Number> {
        let mut left = self.operand(depth + 1, live)?;
        loop {
            let holds = left.0 != 0;
            if least == 0 && self.take("?").is_some() {
                let yes = self.expression(0, depth + 1, live && holds)?;
                self.take(":")?;
                let no = self.expression(0, depth + 1, live && !holds)?;
                left = (if holds { yes.0 } else { no.0 }, yes.1.common(no.1));
            } else if least <= 1 && self.take("||").is_some() {
                left = truth(holds | (self.expression(2, depth + 1, live && !holds)?.0 != 0));
            } else if least <= 2 && self.take("&&").is_some() {
                left = truth(holds & (self.expression(3, depth + 1, live && holds)?.0 != 0));
            } else {
                let mut known = Operator::ALL.into_iter();
                let next =
                    known.find(|(_, sign, binds)| *binds >= least && self.take(sign).is_some());
                let Some((operator, _, binds)) = next else { return Some(left) };
                let right = self.expression(binds + 1, depth + 1, live)?;
                let int = if operator.shifts() { left.1 } else { left.1.common(right.1) };
                let value = operator.apply(int, left.0, right.0).ok().or((!live).then_some(0))?;
                left = (value, if operator.compares() { Int::Long } else { int });
            }
        }
    }

    fn operand(&mut self, depth: usize, live: bool) -> Option<Number> {
        let token = self.0.split_off_first().filter(|_| depth < MAX_DEPTH)?;
        match (token.kind, &*token.text) {
            (Kind::Word, _) => Some(truth(false)),
            (Kind::Number, text) => literals::integer(text).map(|(value, _)| {
                let unsigned = text.contains(['u', 'U']) || value.cast_signed() < 0;
                (value, if unsigned { Int::UnsignedLong } else { Int::Long })
            }),
            (Kind::Quoted, _) => Some((literals::character(token).ok()?, Int::Long)),
            (_, "(") => self.expression(0, depth, live).filter(|_| self.take(")").is_some()),
            (_, "+") => self.operand(depth + 1, live),
            (_, "-") => self.operand(depth + 1, live).map(|(it, int)| (it.wrapping_neg(), int)),
            (_, "~") => self.operand(depth + 1, live).map(|(it, int)| (!it, int)),
            (_, "!") => self.operand(depth + 1, live).map(|(it, _)| truth(it == 0)),
            _ => None,
        }
    }
}
