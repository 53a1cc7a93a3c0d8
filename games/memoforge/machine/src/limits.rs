//! How much a program may ask of the machine. `docs/c-machine.md` states these.

/// Of a file and its own headers together.
pub const SOURCE_BYTES: usize = 256 << 10;
/// Once macros are expanded.
pub const TOKENS: usize = 150_000;
/// The letters of one name. Names are copied at each use, so this bounds that work.
pub const NAME_BYTES: usize = 255;
pub const INCLUDE_DEPTH: usize = 16;
/// A bracket counts three, and an operator or a statement that holds another counts one. The
/// parser and the compiler recurse this deep, in a browser's stack too.
pub const NESTING: usize = 256;
/// Of pointers, arrays, functions and members inside one type, and of macros in arguments.
pub const TYPE_DEPTH: usize = 32;
/// Of one object, and of all static ones together.
pub const OBJECT_BYTES: u32 = 64 << 20;

/// The limits of one run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// Work on many bytes at once also counts, at a step for every [`BYTES_PER_STEP`].
    pub steps: u64,
    pub depth: u32,
    pub stack_bytes: u32,
    /// Beyond it `malloc` returns `NULL`. A block also takes 16 bytes of bookkeeping.
    pub heap_bytes: u32,
    pub static_bytes: u32,
    pub output_bytes: u32,
}

pub const BYTES_PER_STEP: u64 = 16;

impl Limits {
    /// For a program that nobody watches.
    pub const BATCH: Self = Self {
        steps: 100_000_000,
        depth: 200_000,
        stack_bytes: 8 << 20,
        heap_bytes: 64 << 20,
        static_bytes: OBJECT_BYTES,
        output_bytes: 16 << 20,
    };
}
