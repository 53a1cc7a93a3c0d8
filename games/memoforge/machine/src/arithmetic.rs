//! C's integers. A value is kept in 64 bits, extended as its type's sign has it.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Int {
    Bool,
    Char,
    SignedChar,
    UnsignedChar,
    Short,
    UnsignedShort,
    Signed,
    Unsigned,
    Long,
    UnsignedLong,
    LongLong,
    UnsignedLongLong,
}

impl Int {
    pub const ALL: [(Self, &str); 12] = [
        (Self::Bool, "_Bool"),
        (Self::Char, "char"),
        (Self::SignedChar, "signed char"),
        (Self::UnsignedChar, "unsigned char"),
        (Self::Short, "short"),
        (Self::UnsignedShort, "unsigned short"),
        (Self::Signed, "int"),
        (Self::Unsigned, "unsigned int"),
        (Self::Long, "long"),
        (Self::UnsignedLong, "unsigned long"),
        (Self::LongLong, "long long"),
        (Self::UnsignedLongLong, "unsigned long long"),
    ];

    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    #[inline(always)]
    pub fn size(self) -> u32 {
        [1, 1, 1, 1, 2, 2, 4, 4, 8, 8, 8, 8][self as usize]
    }

    #[inline(always)]
    pub fn is_signed(self) -> bool {
        use Int::*;
        matches!(self, Char | SignedChar | Short | Signed | Long | LongLong)
    }

    pub fn promoted(self) -> Self {
        self.max(Self::Signed)
    }

    /// The type in which an operator works on these two.
    pub fn common(self, other: Self) -> Self {
        match (self.min(other), self.max(other)) {
            (Self::UnsignedLong, Self::LongLong) => Self::UnsignedLongLong,
            (_, wider) => wider.promoted(),
        }
    }

    /// `bits` cut to this type's size, and extended again.
    #[inline(always)]
    pub fn wrap(self, bits: u64) -> u64 {
        let spare = 64 - 8 * self.size();
        if self.is_signed() {
            ((bits << spare).cast_signed() >> spare).cast_unsigned()
        } else {
            bits << spare >> spare
        }
    }

    #[inline(always)]
    pub fn convert(self, bits: u64) -> u64 {
        if self == Self::Bool { u64::from(bits != 0) } else { self.wrap(bits) }
    }

    /// The number that `bits` stand for.
    pub fn number(self, bits: u64) -> i128 {
        if self.is_signed() { bits.cast_signed().into() } else { bits.into() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    ShiftLeft,
    ShiftRight,
    And,
    Or,
    Xor,
    Less,
    Greater,
    AtMost,
    AtLeast,
    Equal,
    Unequal,
}

/// An operation that C leaves undefined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trap {
    Overflow,
    ByZero,
    Shift,
}

impl Operator {
    /// Each with its symbol and how tightly it binds.
    pub const ALL: [(Self, &str, u8); 16] = [
        (Self::Add, "+", 9),
        (Self::Subtract, "-", 9),
        (Self::Multiply, "*", 10),
        (Self::Divide, "/", 10),
        (Self::Remainder, "%", 10),
        (Self::ShiftLeft, "<<", 8),
        (Self::ShiftRight, ">>", 8),
        (Self::And, "&", 5),
        (Self::Or, "|", 3),
        (Self::Xor, "^", 4),
        (Self::Less, "<", 7),
        (Self::Greater, ">", 7),
        (Self::AtMost, "<=", 7),
        (Self::AtLeast, ">=", 7),
        (Self::Equal, "==", 6),
        (Self::Unequal, "!=", 6),
    ];

    pub fn symbol(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    pub fn compares(self) -> bool {
        self as u8 >= Self::Less as u8
    }

    pub fn shifts(self) -> bool {
        matches!(self, Self::ShiftLeft | Self::ShiftRight)
    }

    /// Works in `int`, a promoted type, which both sides have, except for a shift's count.
    #[inline(always)]
    pub fn apply(self, int: Int, left: u64, right: u64) -> Result<u64, Trap> {
        let (a, b, signed) = (left.cast_signed(), right.cast_signed(), int.is_signed());
        if self.compares() {
            // Bit 0 is for less, bit 1 for equal and bit 2 for greater.
            let accepted: u64 =
                [0b001, 0b100, 0b011, 0b110, 0b010, 0b101][self as usize - Self::Less as usize];
            let order = if signed { a.cmp(&b) } else { left.cmp(&right) };
            return Ok(accepted >> (order as i8 + 1) & 1);
        }
        macro_rules! exact {
            ($result:expr) => {
                match $result {
                    Some(it) if int.wrap(it.cast_unsigned()) == it.cast_unsigned() => {
                        it.cast_unsigned()
                    }
                    _ => return Err(Trap::Overflow),
                }
            };
        }
        Ok(match self {
            Self::Add if signed => exact!(a.checked_add(b)),
            Self::Subtract if signed => exact!(a.checked_sub(b)),
            Self::Multiply if signed => exact!(a.checked_mul(b)),
            Self::Add => int.wrap(left.wrapping_add(right)),
            Self::Subtract => int.wrap(left.wrapping_sub(right)),
            Self::Multiply => int.wrap(left.wrapping_mul(right)),
            Self::Divide | Self::Remainder if right == 0 => return Err(Trap::ByZero),
            Self::Divide if signed => exact!(a.checked_div(b)),
            Self::Remainder if signed => {
                left.wrapping_sub(exact!(a.checked_div(b)).wrapping_mul(right))
            }
            Self::Divide => left / right,
            Self::Remainder => left % right,
            Self::ShiftLeft | Self::ShiftRight if right >= u64::from(8 * int.size()) => {
                return Err(Trap::Shift);
            }
            Self::ShiftLeft if signed && a < 0 => return Err(Trap::Shift),
            Self::ShiftLeft if signed => exact!(i64::try_from(i128::from(a) << right).ok()),
            Self::ShiftLeft => int.wrap(left << right),
            Self::ShiftRight if signed => (a >> right).cast_unsigned(),
            Self::ShiftRight => left >> right,
            Self::And => left & right,
            Self::Or => left | right,
            _ => left ^ right,
        })
    }
}
