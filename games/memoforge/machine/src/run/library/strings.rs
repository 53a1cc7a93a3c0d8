//! `string.h` and `strings.h`.

use super::Entry;
use crate::note::Topic;
use crate::run::memory::Value;
use crate::run::{FaultKind, Machine, Ran};

const ANY: Value = Value { bits: u64::MAX, tag: 0, unset: 0 };
const NULL: Value = Value { bits: 0, tag: 0, unset: 0 };

pub const ALL: &[Entry] = &[
    ("S strlen(const char *)", |m, a| m.length(a[0], ANY).map(Value::plain)),
    ("S strnlen(const char *, S)", |m, a| m.length(a[0], a[1]).map(Value::plain)),
    ("char *strcpy(char *, const char *)", |m, a| m.append(a[0], 0, a[1], ANY).map(|_| a[0])),
    ("char *stpcpy(char *, const char *)", |m, a| {
        m.append(a[0], 0, a[1], ANY).map(|it| a[0].plus(it))
    }),
    ("char *strncpy(char *, const char *, S)", |m, a| {
        let length = m.length(a[1], a[2])?;
        m.copy_apart(a[0], a[1], length)?;
        m.fill(a[0].plus(length), a[2].bits - length, NULL).map(|()| a[0])
    }),
    ("char *strcat(char *, const char *)", |m, a| m.join(a[0], a[1], ANY)),
    ("char *strncat(char *, const char *, S)", |m, a| m.join(a[0], a[1], a[2])),
    ("S strlcpy(char *, const char *, S)", |m, a| m.append_within(a[0], 0, a[1], a[2])),
    ("S strlcat(char *, const char *, S)", |m, a| {
        let start = m.length(a[0], a[2])?;
        m.append_within(a[0], start, a[1], a[2])
    }),
    ("char *strdup(const char *)", |m, a| m.duplicate(a[0], ANY)),
    ("char *strndup(const char *, S)", |m, a| m.duplicate(a[0], a[1])),
    ("int strcmp(const char *, const char *)", |m, a| m.compare(a, ANY, true, |it| it)),
    ("int strncmp(const char *, const char *, S)", |m, a| m.compare(a, a[2], true, |it| it)),
    ("int strcasecmp(const char *, const char *)", |m, a| {
        m.compare(a, ANY, true, |it| it.to_ascii_lowercase())
    }),
    ("int strncasecmp(const char *, const char *, S)", |m, a| {
        m.compare(a, a[2], true, |it| it.to_ascii_lowercase())
    }),
    ("int memcmp(const void *, const void *, S)", |m, a| {
        if m.defined(a[2])? > 0 {
            a[..2].iter().try_for_each(|it| m.locate(*it, a[2].bits, false).map(drop))?;
        }
        m.compare(a, a[2], false, |it| it)
    }),
    ("char *strchr(const char *, int)", |m, a| {
        let wanted = m.int(a[1])? as u8;
        let index = m.scan(a[0], |byte| byte == wanted)?;
        Ok(if m.byte(a[0], index)? == wanted { a[0].plus(index) } else { NULL })
    }),
    ("char *strrchr(const char *, int)", |m, a| {
        let (wanted, text) = (m.int(a[1])? as u8, [m.text(a[0])?, vec![0]].concat());
        Ok(text.iter().rposition(|it| *it == wanted).map_or(NULL, |index| a[0].plus(index as u64)))
    }),
    ("void *memchr(const void *, int, S)", |m, a| {
        Ok(m.find(a[0], a[1], a[2])?.map_or(NULL, |index| a[0].plus(index)))
    }),
    ("void *memccpy(void *, const void *, int, S)", |m, a| {
        let size = m.find(a[1], a[2], a[3])?.map(|index| index + 1);
        m.copy_apart(a[0], a[1], size.unwrap_or(a[3].bits))?;
        Ok(size.map_or(NULL, |size| a[0].plus(size)))
    }),
    ("char *strstr(const char *, const char *)", |m, a| m.search(a[0], a[1], ANY)),
    ("char *strnstr(const char *, const char *, S)", |m, a| m.search(a[0], a[1], a[2])),
    ("S strspn(const char *, const char *)", |m, a| m.span(a[0], a[1], true).map(Value::plain)),
    ("S strcspn(const char *, const char *)", |m, a| m.span(a[0], a[1], false).map(Value::plain)),
    ("char *strpbrk(const char *, const char *)", |m, a| {
        let index = m.span(a[0], a[1], false)?;
        Ok(if m.byte(a[0], index)? == 0 { NULL } else { a[0].plus(index) })
    }),
    ("char *strtok(char *, const char *)", |m, a| {
        let from = if m.defined(a[0])? == 0 { m.library.token } else { a[0] };
        let start = from.plus(m.span(from, a[1], true)?);
        let end = start.plus(m.span(start, a[1], false)?);
        let cuts = m.byte(end, 0)? != 0;
        m.fill(end, cuts.into(), NULL)?;
        m.library.token = end.plus(cuts.into());
        Ok(if start.bits == end.bits { NULL } else { start })
    }),
    ("void *memcpy(void *, const void *, S)", |m, a| {
        m.copy_apart(a[0], a[1], m.defined(a[2])?).map(|()| a[0])
    }),
    ("void *memmove(void *, const void *, S)", |m, a| {
        m.copy(a[0], a[1], m.defined(a[2])?).map(|()| a[0])
    }),
    ("void *memset(void *, int, S)", |m, a| m.fill(a[0], m.defined(a[2])?, a[1]).map(|()| a[0])),
    ("void bcopy(const void *, void *, S)", |m, a| {
        m.copy(a[1], a[0], m.defined(a[2])?).map(|()| NULL)
    }),
    ("void bzero(void *, S)", |m, a| m.fill(a[0], m.defined(a[1])?, NULL).map(|()| NULL)),
];

impl Machine {
    fn length(&mut self, text: Value, most: Value) -> Ran<u64> {
        Ok(self.text_within(text, self.defined(most)?)?.len() as u64)
    }

    /// The index of the terminator, or of the first byte that `stops` before it.
    fn scan(&mut self, text: Value, stops: impl Fn(u8) -> bool) -> Ran<u64> {
        let mut index = 0;
        while self.byte(text, index).map(|byte| byte != 0 && !stops(byte))? {
            index += 1;
        }
        Ok(index)
    }

    /// The index of the byte `wanted` among the first `most`.
    fn find(&mut self, bytes: Value, wanted: Value, most: Value) -> Ran<Option<u64>> {
        for index in 0..self.defined(most)? {
            if self.byte(bytes, index)? == self.int(wanted)? as u8 {
                return Ok(Some(index));
            }
        }
        Ok(None)
    }

    fn search(&mut self, within: Value, wanted: Value, most: Value) -> Ran<Value> {
        // Only `str` has a search that takes linear time.
        let [text, wanted] = [self.text_within(within, self.defined(most)?)?, self.text(wanted)?]
            .map(|it| String::from_iter(it.into_iter().map(char::from)));
        Ok(text.find(&wanted).map_or(NULL, |at| within.plus(text[..at].chars().count() as u64)))
    }

    fn span(&mut self, text: Value, set: Value, inside: bool) -> Ran<u64> {
        let mut members = [false; 256];
        self.text(set)?.into_iter().for_each(|byte| members[usize::from(byte)] = true);
        self.scan(text, |byte| members[usize::from(byte)] != inside)
    }

    fn copy_apart(&mut self, to: Value, from: Value, size: u64) -> Ran<()> {
        if size > 0 && (1..size).contains(&to.bits.abs_diff(from.bits)) {
            self.locate(from, size, false)?;
            self.locate(to, size, true)?;
            return Err(self.fault(FaultKind::Overlap, Topic::Overlap.note()).into());
        }
        self.copy(to, from, size)
    }

    /// Copies at most `most` bytes of a string to `start` bytes into `to`, and ends it there.
    fn append(&mut self, to: Value, start: u64, from: Value, most: Value) -> Ran<u64> {
        let (to, length) = (to.plus(start), self.length(from, most)?);
        self.locate(to, length + 1, true)?;
        if to.bits == from.bits {
            return Err(self.fault(FaultKind::Overlap, Topic::Overlap.note()).into());
        }
        self.copy_apart(to, from, length + u64::from(length < most.bits))?;
        self.fill(to.plus(length), 1, NULL).map(|()| length)
    }

    fn join(&mut self, to: Value, from: Value, most: Value) -> Ran<Value> {
        let start = self.length(to, ANY)?;
        self.append(to, start, from, most).map(|_| to)
    }

    fn append_within(&mut self, to: Value, start: u64, from: Value, size: Value) -> Ran<Value> {
        if start < self.defined(size)? {
            self.append(to, start, from, Value::plain(size.bits - start - 1))?;
        }
        Ok(Value::plain(start + self.length(from, ANY)?))
    }

    fn duplicate(&mut self, from: Value, most: Value) -> Ran<Value> {
        let text = self.text_within(from, self.defined(most)?)?;
        let copy = self.allocate(text.len() as u64 + 1);
        if copy.bits != 0 {
            self.put_text(copy, &text)?;
            self.shape(copy, crate::types::Type::CHAR);
        }
        Ok(copy)
    }

    fn compare(
        &mut self,
        sides: &[Value],
        most: Value,
        texts: bool,
        fold: fn(u8) -> u8,
    ) -> Ran<Value> {
        for index in 0..self.defined(most)? {
            let (a, b) = (fold(self.byte(sides[0], index)?), fold(self.byte(sides[1], index)?));
            if a != b || (texts && a == 0) {
                return Ok(Value::int(i64::from(a) - i64::from(b)));
            }
        }
        Ok(NULL)
    }
}
