//! The part of the C library that the machine has, as glibc behaves.

mod format;
mod stdio;
mod stdlib;
mod strings;

use std::collections::BTreeSet;

pub use format::check as check_format;
pub use stdio::Buffering;

use super::memory::{Arena, BASES, Value};
use super::{Machine, Ran};
use crate::arithmetic::Int;
use crate::code::Body;

/// A prototype, in which `S` stands for `size_t`, and what carries it out.
type Entry = (&'static str, fn(&mut Machine, &[Value]) -> Ran<Value>);

const TABLES: [&[Entry]; 3] = [stdio::ALL, stdlib::ALL, strings::ALL];

/// The functions that call back into the program are written in C. The sort is a merge sort, as
/// glibc's is, so equal elements keep their order.
const IN_C: [(&str, &str); 2] = [
    (
        "qsort",
        "void qsort(void *, S, S, int (*)(const void *, const void *));
        void *__memcpy(void *, const void *, S);
        void __merge(char *base, S count, S size,
                     int (*compare)(const void *, const void *), char *spare) {
            if (count < 2) return;
            S lefts = count / 2, rights = count - lefts;
            char *left = base, *right = base + lefts * size, *out = spare;
            __merge(left, lefts, size, compare, spare);
            __merge(right, rights, size, compare, spare);
            for (; lefts > 0 && rights > 0; out += size)
                if (compare(left, right) <= 0) __memcpy(out, left, size), left += size, lefts--;
                else __memcpy(out, right, size), right += size, rights--;
            __memcpy(out, left, lefts * size);
            __memcpy(base, spare, (count - rights) * size);
        }
        void __qsort(void *base, S count, S size, int (*compare)(const void *, const void *)) {
            if (count < 2 || size == 0) return;
            char spare[count * size];
            __merge(base, count, size, compare, spare);
        }",
    ),
    (
        "bsearch",
        "void *bsearch(const void *, const void *, S, S, int (*)(const void *, const void *));
        void *__bsearch(const void *key, const void *base, S count, S size,
                        int (*compare)(const void *, const void *)) {
            for (S low = 0; low < count;) {
                S middle = (low + count) / 2;
                int order = compare(key, (char *)base + middle * size);
                if (order == 0) return (char *)base + middle * size;
                if (order < 0) count = middle; else low = middle + 1;
            }
            return 0;
        }",
    ),
];

#[derive(Clone, Default)]
pub struct State {
    /// The function that is being carried out.
    pub running: Option<u32>,
    /// Where `strtok` goes on from.
    pub token: Value,
    /// What waits to be written, and how, once the program has said.
    buffer: Vec<u8>,
    buffering: Option<Buffering>,
    /// Kept only for its room.
    arguments: Vec<Value>,
    random: std::collections::VecDeque<u32>,
}

fn entries() -> impl Iterator<Item = &'static Entry> {
    TABLES.into_iter().flatten()
}

fn entry(mut index: usize) -> &'static Entry {
    for table in TABLES {
        match table.get(index) {
            Some(entry) => return entry,
            None => index -= table.len(),
        }
    }
    unreachable!("an index comes from `body`")
}

fn name(prototype: &str) -> &str {
    prototype.split('(').next().and_then(|it| it.rsplit([' ', '*']).next()).unwrap_or_default()
}

/// The library's own C reaches a function as `__name`, which a program cannot have replaced.
pub fn body(wanted: &str) -> Body {
    let names = [Some(wanted), wanted.strip_prefix("__")];
    let found = entries().enumerate().find(|(_, (it, _))| names.contains(&Some(name(it))));
    found.map_or(Body::Missing, |(index, (prototype, _))| {
        let last = !prototype.ends_with("...)") && !prototype.ends_with("(void)");
        Body::Library { index, parameters: prototype.matches(',').count() + usize::from(last) }
    })
}

/// C that declares the functions among `words`.
pub fn prelude(words: &BTreeSet<&str>) -> String {
    let prototypes =
        entries().filter(|(it, _)| words.contains(name(it))).flat_map(|(it, _)| [*it, ";"]);
    let bodies = IN_C.iter().filter(|(name, _)| words.contains(name)).map(|(_, text)| *text);
    ["#define S unsigned long\n"].into_iter().chain(prototypes).chain(bodies).collect()
}

impl Machine {
    pub(super) fn call_library(&mut self, function: u32, index: usize, count: usize) -> Ran<()> {
        let mut arguments = std::mem::take(&mut self.library.arguments);
        arguments.clear();
        arguments.extend(self.values.drain(self.values.len() - count..).rev());
        (self.library.running, self.trail.callee) = (Some(function), function);
        self.effort += 4;
        arguments.iter_mut().for_each(|it| *it = self.with_block(*it));
        let result = entry(index).1(self, &arguments)?;
        (self.library.running, self.library.arguments) = (None, arguments);
        self.values.push(result);
        Ok(())
    }

    /// Finds the block of a pointer that was made from a number, once and not for every byte.
    fn with_block(&mut self, value: Value) -> Value {
        let mut arenas = BASES.iter().zip(&self.memory.arenas);
        let is_address =
            |(base, it): (&u64, &Arena)| value.bits.wrapping_sub(*base) < it.bytes.len() as u64;
        if value.tag != 0 || !arenas.any(is_address) {
            return value;
        }
        self.charge(4 * self.memory.blocks.len());
        Value { tag: self.memory.block_of(value).map_or(0, |it| it.0), ..value }
    }

    /// An argument that is an `int`.
    fn int(&self, value: Value) -> Ran<i64> {
        Ok(self.defined(value.convert(Int::Signed))?.cast_signed())
    }

    /// The byte at `index` from `pointer`, on which the result depends.
    fn byte(&mut self, pointer: Value, index: u64) -> Ran<u8> {
        let found = self.locate(pointer.plus(index), 1, false)?;
        self.effort += u64::from(index.is_multiple_of(4));
        let value = self.load(found, Int::UnsignedChar);
        Ok(self.defined(value)? as u8)
    }

    /// A string without its terminator, or its first `most` bytes.
    fn text_within(&mut self, pointer: Value, most: u64) -> Ran<Vec<u8>> {
        let mut text = Vec::new();
        for index in 0..most {
            match self.byte(pointer, index)? {
                0 => break,
                byte => text.push(byte),
            }
        }
        Ok(text)
    }

    fn text(&mut self, pointer: Value) -> Ran<Vec<u8>> {
        self.text_within(pointer, u64::MAX)
    }

    /// Writes `text` and a terminator.
    fn put_text(&mut self, to: Value, text: &[u8]) -> Ran<()> {
        let size = text.len() as u64 + 1;
        self.fill(to, size, Value::plain(0))?;
        let (arena, at) = self.locate(to, size, true)?;
        self.memory.arenas[arena].bytes[at..][..text.len()].copy_from_slice(text);
        Ok(())
    }
}
