//! Expressions with their types known and every conversion spelt out.

use crate::arithmetic::Operator;
use crate::note::Line;
use crate::types::Type;

/// The value of a struct or union is its address.
#[derive(Clone, Debug)]
pub struct Expr {
    pub kind: Kind,
    pub ty: Type,
    pub line: Line,
}

#[derive(Clone, Debug)]
pub enum Kind {
    /// The two kinds of place: part of a variable in the frame, and what a pointer points to.
    Local {
        variable: u32,
        offset: u32,
    },
    Pointed(Box<Expr>),
    Constant(u64),
    /// Addresses.
    Static(u32),
    Function(u32),
    Variable(u32),
    Load(Box<Expr>),
    /// An address, so many bytes on.
    Shift(Box<Expr>, u32),
    Convert(Box<Expr>),
    Binary(Operator, Box<[Expr; 2]>),
    Negate(Box<Expr>),
    Not(Box<Expr>),
    /// A pointer and an index. An array inside another object has its own `bound`.
    Offset {
        sides: Box<[Expr; 2]>,
        scale: i64,
        bound: Option<(u32, bool)>,
    },
    /// Of two pointers to things of this size.
    Difference(Box<[Expr; 2]>, u32),
    /// `||` if the flag is set, else `&&`. Only ever a test.
    Logical(bool, Box<[Expr; 2]>),
    Choose(Box<[Expr; 3]>),
    Assign(Box<[Expr; 2]>),
    /// A place and a value, which has the type to work in. A pointer moves by `scale` bytes a unit.
    Update {
        sides: Box<[Expr; 2]>,
        operator: Operator,
        work: Type,
        old: bool,
        scale: Option<u32>,
    },
    /// A struct result is kept in the variable `result`.
    Call {
        callee: Box<Expr>,
        arguments: Vec<Expr>,
        result: Option<u32>,
    },
    Comma(Vec<Expr>),
    /// The address of a compound literal, once it is filled.
    Literal(u32, Vec<Init>),
    /// Of a variable-length array.
    SizeOf(u32),
}

/// The first value of part of an object. An array's is a string literal's address.
#[derive(Clone, Debug)]
pub struct Init {
    pub offset: u32,
    pub size: u32,
    pub value: Expr,
}

impl Expr {
    pub fn constant(&self) -> Option<u64> {
        if let Kind::Constant(bits) = self.kind { Some(bits) } else { None }
    }

    pub fn is_place(&self) -> bool {
        matches!(self.kind, Kind::Local { .. } | Kind::Pointed(_))
    }

    /// An expression on the same line that holds this one.
    pub fn inside(self, ty: Type, kind: impl FnOnce(Box<Self>) -> Kind) -> Self {
        Self { line: self.line, ty, kind: kind(Box::new(self)) }
    }

    pub fn shifted(self, offset: u32, ty: Type) -> Self {
        let kind = match self.kind {
            Kind::Constant(bits) => Kind::Constant(bits.wrapping_add(offset.into())),
            _ => return self.inside(ty, |base| Kind::Shift(base, offset)),
        };
        Self { kind, ty, line: self.line }
    }

    pub fn unconverted(&self) -> &Self {
        if let Kind::Convert(inner) = &self.kind { inner.unconverted() } else { self }
    }
}
