//! `stdlib.h`, `ctype.h` and `assert.h`.

use super::Entry;
use crate::arithmetic::{Int, Operator};
use crate::note::Topic;
use crate::run::memory::{Block, Value};
use crate::run::{End, FaultKind, Machine, Ran};

const EINVAL: u64 = 22;
const ERANGE: u64 = 34;

pub const ALL: &[Entry] = &[
    ("void *malloc(S)", |m, a| Ok(m.allocate(m.defined(a[0])?))),
    ("void *calloc(S, S)", |m, a| {
        let size = m.defined(a[0])?.saturating_mul(m.defined(a[1])?);
        let block = m.allocate(size);
        m.fill(block, if block.bits == 0 { 0 } else { size }, Value::plain(0)).map(|()| block)
    }),
    ("void *realloc(void *, S)", |m, a| m.reallocate(a[0], m.defined(a[1])?)),
    ("void *reallocarray(void *, S, S)", |m, a| {
        m.reallocate(a[0], m.defined(a[1])?.saturating_mul(m.defined(a[2])?))
    }),
    (
        "void free(void *)",
        |m, a| if m.defined(a[0])? == 0 { Ok(a[0]) } else { m.reallocate(a[0], 0) },
    ),
    ("void exit(int)", |m, a| Err(Box::new(End::Exit(m.int(a[0])? as u8)))),
    ("void abort(void)", |m, _| {
        Err(m.fault(FaultKind::Abort, Topic::Aborted.of("abort()")).into())
    }),
    ("void __assert(const char *)", |m, a| {
        let test = format!("assert({})", String::from_utf8_lossy(&m.text(a[0])?));
        Err(m.fault(FaultKind::Abort, Topic::Aborted.of(test)).into())
    }),
    ("int abs(int)", |m, a| m.absolute(a[0], Int::Signed)),
    ("long labs(long)", |m, a| m.absolute(a[0], Int::Long)),
    ("long long llabs(long long)", |m, a| m.absolute(a[0], Int::Long)),
    ("int atoi(const char *)", |m, a| m.decimal(a[0]).map(|it| it.convert(Int::Signed))),
    ("long atol(const char *)", |m, a| m.decimal(a[0])),
    ("long long atoll(const char *)", |m, a| m.decimal(a[0])),
    ("long strtol(const char *, char **, int)", |m, a| m.number(a, true)),
    ("long long strtoll(const char *, char **, int)", |m, a| m.number(a, true)),
    ("S strtoul(const char *, char **, int)", |m, a| m.number(a, false)),
    ("S long strtoull(const char *, char **, int)", |m, a| m.number(a, false)),
    ("int rand(void)", |m, _| Ok(Value::plain(m.random().into()))),
    ("void srand(unsigned)", |m, a| {
        m.seed(m.int(a[0])? as u32);
        Ok(a[0])
    }),
    // glibc answers with the class's bit in its table, not with 1.
    ("int isblank(int)", |m, a| m.class(a[0], 1, |it| matches!(it, b' ' | b'\t'))),
    ("int iscntrl(int)", |m, a| m.class(a[0], 2, u8::is_ascii_control)),
    ("int ispunct(int)", |m, a| m.class(a[0], 4, u8::is_ascii_punctuation)),
    ("int isalnum(int)", |m, a| m.class(a[0], 8, u8::is_ascii_alphanumeric)),
    ("int isupper(int)", |m, a| m.class(a[0], 0x100, u8::is_ascii_uppercase)),
    ("int islower(int)", |m, a| m.class(a[0], 0x200, u8::is_ascii_lowercase)),
    ("int isalpha(int)", |m, a| m.class(a[0], 0x400, u8::is_ascii_alphabetic)),
    ("int isdigit(int)", |m, a| m.class(a[0], 0x800, u8::is_ascii_digit)),
    ("int isxdigit(int)", |m, a| m.class(a[0], 0x1000, u8::is_ascii_hexdigit)),
    ("int isspace(int)", |m, a| m.class(a[0], 0x2000, is_space)),
    ("int isprint(int)", |m, a| m.class(a[0], 0x4000, |it| (b' '..=b'~').contains(it))),
    ("int isgraph(int)", |m, a| m.class(a[0], 0x8000, u8::is_ascii_graphic)),
    ("int isascii(int)", |m, a| m.class(a[0], 1, u8::is_ascii)),
    ("int toupper(int)", |m, a| m.change_case(a[0], u8::to_ascii_uppercase)),
    ("int tolower(int)", |m, a| m.change_case(a[0], u8::to_ascii_lowercase)),
];

fn is_space(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

impl Machine {
    /// The block always moves, so that a pointer kept to the old one is always caught.
    fn reallocate(&mut self, old: Value, size: u64) -> Ran<Value> {
        if self.defined(old)? == 0 {
            return Ok(self.allocate(size));
        }
        let (tag, block) = self.allocation(old)?;
        let new = if size == 0 { Value::plain(0) } else { self.allocate(size) };
        if new.bits != 0 {
            self.copy(new, old, size.min(block.size.into()))?;
        }
        if new.bits != 0 || size == 0 {
            self.release(tag);
        }
        Ok(new)
    }

    fn absolute(&self, value: Value, int: Int) -> Ran<Value> {
        let bits = self.defined(value.convert(int))?;
        let negated = || {
            Operator::Subtract
                .apply(int, 0, bits)
                .map_err(|trap| self.trapped(trap, Operator::Subtract, int, None, bits))
        };
        Ok(Value::plain(if bits.cast_signed() < 0 { negated()? } else { bits }))
    }

    fn class(&self, value: Value, bit: i64, holds: fn(&u8) -> bool) -> Ran<Value> {
        Ok(Value::int(if u8::try_from(self.int(value)?).is_ok_and(|it| holds(&it)) {
            bit
        } else {
            0
        }))
    }

    fn change_case(&self, value: Value, change: fn(&u8) -> u8) -> Ran<Value> {
        Ok(Value::int(match self.int(value)? {
            -1 => -1,
            letter @ -128..256 => change(&(letter as u8)).into(),
            other => other,
        }))
    }

    pub(in crate::run) fn set_errno(&mut self, code: u64) {
        let Some(index) = self.program.errno else { return };
        if let block @ Block { size: 4, .. } = self.memory.blocks[index + 1] {
            let arena = &mut self.memory.arenas[usize::from(block.arena)];
            arena.write(block.range().start, 4, Value::plain(code));
        }
    }

    fn decimal(&mut self, text: Value) -> Ran<Value> {
        self.number(&[text, Value::plain(0), Value::plain(10)], true)
    }

    fn number(&mut self, arguments: &[Value], signed: bool) -> Ran<Value> {
        let (text, end, mut at) = (arguments[0], arguments[1], 0);
        let Ok(mut base @ (0 | 2..=36)) = u32::try_from(self.int(arguments[2])?) else {
            self.set_errno(EINVAL);
            return Ok(Value::plain(0));
        };
        while is_space(&self.byte(text, at)?) {
            at += 1;
        }
        let sign = self.byte(text, at)?;
        at += u64::from(matches!(sign, b'-' | b'+'));
        let zero = self.byte(text, at)? == b'0';
        if zero
            && matches!(base, 0 | 16)
            && self.byte(text, at + 1)? | 32 == b'x'
            && self.byte(text, at + 2)?.is_ascii_hexdigit()
        {
            (base, at) = (16, at + 2);
        } else if base == 0 {
            base = if zero { 8 } else { 10 };
        }
        let (mut size, mut used) = (0i128, 0);
        while let Some(digit) = char::from(self.byte(text, at)?).to_digit(base) {
            size = (size * i128::from(base) + i128::from(digit)).min(1 << 65);
            (at, used) = (at + 1, at + 1);
        }
        if self.defined(end)? != 0 {
            let found = self.locate_scalar(end, 8, true)?;
            self.store(found, 8, text.plus(used));
        }
        let exact = if sign == b'-' { -size } else { size };
        let kept = match signed {
            true => exact.clamp(i64::MIN.into(), i64::MAX.into()),
            false if size > u64::MAX.into() => u64::MAX.into(),
            false => exact,
        };
        if kept != exact {
            self.set_errno(ERANGE);
        }
        Ok(Value::plain(kept as u64))
    }

    /// glibc's generator adds the numbers from 3 and 31 draws ago.
    fn seed(&mut self, seed: u32) {
        let next = |last: &i32| Some((16807 * i64::from(*last)).rem_euclid(i32::MAX.into()) as i32);
        let state = std::iter::successors(Some(seed.max(1).cast_signed()), next);
        self.library.random = state.take(31).map(i32::cast_unsigned).collect();
        self.library.random.rotate_left(3);
        (0..310).for_each(|_| _ = self.random());
        self.effort += 50;
    }

    fn random(&mut self) -> u32 {
        if self.library.random.is_empty() {
            self.seed(1);
        }
        let state = &mut self.library.random;
        state[0] = state[0].wrapping_add(state[28]);
        state.rotate_left(1);
        state[30] >> 1
    }
}
