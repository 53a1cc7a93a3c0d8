//! What the machine has to say, as a topic and its details. It holds no words of any language.

/// A line of one of a program's files; file 0 is the main one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Line {
    pub file: u16,
    pub number: u32,
}

macro_rules! topics {
    ($($name:ident $id:literal)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Topic { $($name),* }

        impl Topic {
            pub const ALL: &[Self] = &[$(Self::$name),*];

            pub fn id(self) -> &'static str {
                match self { $(Self::$name => $id),* }
            }
        }
    };
}

topics! {
    // Text.
    SourceTooLarge "source-too-large"
    TooManyTokens "too-many-tokens"
    TooDeep "too-deep"
    StrayCharacter "stray-character"
    Unclosed "unclosed"
    BadLiteral "bad-literal"
    BadDirective "bad-directive"
    ErrorDirective "error-directive"
    NoHeader "no-header"
    MacroArguments "macro-arguments"
    Expected "expected"
    Unexpected "unexpected"
    UnexpectedEnd "unexpected-end"
    UnknownType "unknown-type"
    Unsupported "unsupported"
    FloatingPoint "floating-point"
    BitField "bit-field"
    VariableArguments "variable-arguments"
    VariableLength "variable-length"
    OldParameters "old-parameters"
    // Meaning.
    Undeclared "undeclared"
    Redeclared "redeclared"
    Conflicting "conflicting"
    Undefined "undefined"
    NoMain "no-main"
    BadType "bad-type"
    Incomplete "incomplete"
    BadSize "bad-size"
    TooLarge "too-large"
    NotConstant "not-constant"
    NotALocker "not-a-locker"
    NoAddress "no-address"
    AssignArray "assign-array"
    AssignConstant "assign-constant"
    NotAPointer "not-a-pointer"
    NotAFunction "not-a-function"
    NeedsArrow "needs-arrow"
    NeedsDot "needs-dot"
    NoMember "no-member"
    BadOperand "bad-operand"
    BadOperands "bad-operands"
    Mismatch "mismatch"
    NoValue "no-value"
    ArgumentCount "argument-count"
    BadInitialiser "bad-initialiser"
    Misplaced "misplaced"
    AssertionFalse "assertion-false"
    // What gcc 12 only warns of.
    NumberAsPointer "number-as-pointer"
    PointerAsNumber "pointer-as-number"
    PointerBesideNumber "pointer-beside-number"
    OtherPointer "other-pointer"
    DropsConst "drops-const"
    CalledEarly "called-early"
    NeedsResult "needs-result"
    NoResult "no-result"
    TooManyValues "too-many-values"
    // Faults.
    Null "null"
    WildPointer "wild-pointer"
    AfterFree "after-free"
    DeadLocal "dead-local"
    Outside "outside"
    BadIndex "bad-index"
    Misaligned "misaligned"
    ReadOnly "read-only"
    DoubleFree "double-free"
    FreeNotHeap "free-not-heap"
    FreeInside "free-inside"
    UnsetValue "unset-value"
    UnsetPointer "unset-pointer"
    Overflow "overflow"
    ByZero "by-zero"
    BadShift "bad-shift"
    BadLength "bad-length"
    BadCall "bad-call"
    BadFormat "bad-format"
    Overlap "overlap"
    StackFull "stack-full"
    TooManySteps "too-many-steps"
    TooMuchOutput "too-much-output"
    Aborted "aborted"
    // The sentences that go with a fault or a leak.
    Inside "inside"
    HeapFull "heap-full"
    UnsetByte "unset-byte"
    NothingReturned "nothing-returned"
    IsHeap "is-heap"
    IsFreed "is-freed"
    IsVariable "is-variable"
    IsEnded "is-ended"
    IsLiteral "is-literal"
    IsSystem "is-system"
    Lost "lost"
    NeverFreed "never-freed"
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Detail {
    /// Code or a name, which no language translates.
    Text(String),
    Number(i64),
    Line(Line),
}

/// One sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub topic: Topic,
    pub details: Vec<(&'static str, Detail)>,
}

/// Longer code is cut short in a sentence.
pub(crate) const MAX_QUOTE: usize = 80;

impl Note {
    pub(crate) fn text(mut self, name: &'static str, text: impl AsRef<str>) -> Self {
        let mut letters = text.as_ref().chars();
        let mut quote: String = letters.by_ref().take(MAX_QUOTE).collect();
        quote.extend(letters.next().map(|_| '…'));
        self.details.push((name, Detail::Text(quote)));
        self
    }

    pub(crate) fn number(mut self, name: &'static str, number: impl TryInto<i64>) -> Self {
        self.details.push((name, Detail::Number(number.try_into().unwrap_or(i64::MAX))));
        self
    }

    pub(crate) fn line(mut self, name: &'static str, line: Line) -> Self {
        self.details.push((name, Detail::Line(line)));
        self
    }

    pub(crate) fn at(self, line: Line) -> Box<Mistake> {
        Box::new(Mistake { line, file: String::new(), note: self })
    }
}

impl Topic {
    pub(crate) fn note(self) -> Note {
        Note { topic: self, details: Vec::new() }
    }

    /// A note whose first detail is `$name`.
    pub(crate) fn of(self, name: impl AsRef<str>) -> Note {
        self.note().text("name", name)
    }

    pub(crate) fn at(self, line: Line) -> Box<Mistake> {
        self.note().at(line)
    }
}

/// Why a source does not compile, or a warning about one that does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The name of the line's file.
    pub file: String,
    pub line: Line,
    pub note: Note,
}

pub(crate) type Checked<T> = Result<T, Box<Mistake>>;
