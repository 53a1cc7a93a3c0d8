//! Output. As in glibc, `printf` and its kin go through a buffer, which `write` overtakes.

use super::Entry;
use crate::note::Topic;
use crate::run::memory::Value;
use crate::run::{FaultKind, Machine, Ran};

/// A stream is its file descriptor.
const STDOUT: Value = Value { bits: 1, tag: 0, unset: 0 };

/// glibc's, for a pipe or a file.
const BUFFER_BYTES: usize = 4096;

/// When what `printf` has written reaches standard output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Buffering {
    Off,
    /// As on a terminal.
    Lines,
    /// As into a pipe or a file.
    Full,
}

pub const ALL: &[Entry] = &[
    ("long write(int, const void *, S)", |m, a| {
        let size = m.defined(a[2])?;
        if size > 0 {
            m.locate(a[1], size, false)?;
        }
        let bytes = (0..size).map(|index| m.byte(a[1], index)).collect::<Ran<Vec<_>>>()?;
        m.write(a[0], &bytes)
    }),
    ("int putchar(int)", |m, a| m.send_byte(STDOUT, a[0])),
    ("int putc(int, void *)", |m, a| m.send_byte(a[1], a[0])),
    ("int fputc(int, void *)", |m, a| m.send_byte(a[1], a[0])),
    ("int puts(const char *)", |m, a| {
        m.text(a[0]).and_then(|text| m.send(STDOUT, &[text, vec![b'\n']].concat()))
    }),
    ("int fputs(const char *, void *)", |m, a| {
        m.text(a[0]).and_then(|text| m.send(a[1], &text)).map(|_| STDOUT)
    }),
    ("S fwrite(const void *, S, S, void *)", |m, a| {
        let size = m.defined(a[1])?.saturating_mul(m.defined(a[2])?);
        let bytes = (0..size).map(|index| m.byte(a[0], index)).collect::<Ran<Vec<_>>>()?;
        m.send(a[3], &bytes).map(|_| if size == 0 { Value::plain(0) } else { a[2] })
    }),
    ("int fflush(void *)", |m, a| {
        if m.defined(a[0])? <= STDOUT.bits {
            m.flush();
        }
        Ok(Value::plain(0))
    }),
    ("void setbuf(void *, char *)", |m, a| {
        m.set_buffering(a[0], if m.defined(a[1])? == 0 { Buffering::Off } else { Buffering::Full })
    }),
    ("int setvbuf(void *, char *, int, S)", |m, a| match m.int(a[2])? {
        0 => m.set_buffering(a[0], Buffering::Full),
        1 => m.set_buffering(a[0], Buffering::Lines),
        2 => m.set_buffering(a[0], Buffering::Off),
        _ => Ok(Value::int(-1)),
    }),
    ("int printf(const char *, ...)", |m, a| {
        m.format(a, b"%s\n").and_then(|text| m.send(STDOUT, &text))
    }),
    ("int fprintf(void *, const char *, ...)", |m, a| {
        m.format(&a[1..], b"%s").and_then(|text| m.send(a[0], &text))
    }),
    ("int dprintf(int, const char *, ...)", |m, a| {
        m.format(&a[1..], b"").and_then(|text| m.write(a[0], &text))
    }),
    ("int sprintf(char *, const char *, ...)", |m, a| m.print_into(a[0], u64::MAX, &a[1..])),
    ("int snprintf(char *, S, const char *, ...)", |m, a| {
        m.print_into(a[0], m.defined(a[1])?, &a[2..])
    }),
];

impl Machine {
    pub(super) fn check_output(&self, more: usize) -> Ran<()> {
        let limit = self.settings.limits.output_bytes;
        if (self.stdout.len() + self.stderr.len()).saturating_add(more) > limit as usize {
            return Err(self
                .fault(
                    FaultKind::StepLimit,
                    Topic::TooMuchOutput.note().number("limit", limit >> 10),
                )
                .into());
        }
        Ok(())
    }

    pub(in crate::run) fn flush(&mut self) {
        self.stdout.append(&mut self.library.buffer);
    }

    fn set_buffering(&mut self, stream: Value, buffering: Buffering) -> Ran<Value> {
        if self.defined(stream)? == STDOUT.bits {
            self.flush();
            self.library.buffering = Some(buffering);
        }
        Ok(Value::plain(0))
    }

    fn send(&mut self, stream: Value, bytes: &[u8]) -> Ran<Value> {
        let buffering = self.library.buffering.unwrap_or(self.settings.buffering);
        if buffering == Buffering::Off || self.defined(stream)? != STDOUT.bits {
            return self.write(stream, bytes);
        }
        self.check_output(self.library.buffer.len() + bytes.len())?;
        let buffer = &mut self.library.buffer;
        let lines =
            bytes.iter().rposition(|it| *it == b'\n').filter(|_| buffering == Buffering::Lines);
        let lines = lines.map_or(0, |last| buffer.len() + last + 1);
        buffer.extend(bytes);
        let blocks = buffer.len().saturating_sub(1) / BUFFER_BYTES * BUFFER_BYTES;
        self.stdout.extend(buffer.drain(..lines.max(blocks)));
        Ok(Value::plain(bytes.len() as u64))
    }

    /// Returns the number of bytes, or -1 for a descriptor that is not open.
    fn write(&mut self, stream: Value, bytes: &[u8]) -> Ran<Value> {
        self.check_output(bytes.len())?;
        match self.int(stream)? {
            1 => self.stdout.extend(bytes),
            2 => self.stderr.extend(bytes),
            _ => return Ok(Value::int(-1)),
        }
        Ok(Value::plain(bytes.len() as u64))
    }

    fn send_byte(&mut self, stream: Value, value: Value) -> Ran<Value> {
        let byte = self.int(value)? as u8;
        self.send(stream, &[byte]).map(|_| Value::plain(byte.into()))
    }

    fn print_into(&mut self, to: Value, size: u64, arguments: &[Value]) -> Ran<Value> {
        let text = self.format(arguments, if size == u64::MAX { b"%s" } else { b"" })?;
        if size > 0 {
            self.put_text(to, &text[..(size - 1).min(text.len() as u64) as usize])?;
        }
        Ok(Value::plain(text.len() as u64))
    }
}
