//! C's types, with the sizes and alignments of gcc on 64-bit Linux.

use std::collections::BTreeMap;

use crate::arithmetic::Int;
use crate::limits::{OBJECT_BYTES, TYPE_DEPTH};
use crate::note::{MAX_QUOTE, Note, Topic};

/// Equal types have equal indices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Type {
    index: u32,
    pub constant: bool,
}

impl Type {
    pub const VOID: Self = Self { index: 0, constant: false };
    pub const INT: Self = Self::of(Int::Signed);
    pub const LONG: Self = Self::of(Int::Long);
    pub const SIZE: Self = Self::of(Int::UnsignedLong);
    pub const CHAR: Self = Self::of(Int::Char);

    pub const fn of(int: Int) -> Self {
        Self { index: 1 + int as u32, constant: false }
    }

    pub fn plain(self) -> Self {
        Self { constant: false, ..self }
    }

    pub fn constant_if(self, constant: bool) -> Self {
        Self { constant: self.constant || constant, ..self }
    }

    pub fn is_void(self) -> bool {
        self.index == 0
    }

    pub fn int(self) -> Option<Int> {
        Int::ALL.get((self.index as usize).wrapping_sub(1)).map(|(int, _)| *int)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    Void,
    Int(Int),
    Pointer(Type),
    /// With no length it is incomplete, or a local whose length is known as it runs.
    Array(Type, Option<u32>),
    Record(usize),
    Function(Signature),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Signature {
    pub result: Type,
    pub parameters: Vec<Type>,
    /// It takes any further arguments: it ends in `...`, or was declared with `()`.
    pub open: bool,
}

#[derive(Clone, Debug)]
pub struct Member {
    /// Empty for an anonymous struct or union.
    pub name: String,
    pub ty: Type,
    pub offset: u32,
}

#[derive(Clone, Debug)]
pub struct Record {
    pub name: String,
    pub union: bool,
    pub members: Vec<Member>,
    /// For each name, the member that has it, or the anonymous one that holds it.
    indices: BTreeMap<String, usize>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Measures {
    size: Option<u32>,
    alignment: u32,
    depth: usize,
    /// The scalars in it, which is how many lockers it is drawn as.
    lockers: u32,
    /// A member or an element is `const`, at any depth.
    sealed: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Types {
    all: Vec<(Shape, Measures)>,
    known: BTreeMap<Shape, u32>,
    pub records: Vec<Record>,
}

fn too_large() -> Note {
    Topic::TooLarge.note().number("limit", OBJECT_BYTES >> 10)
}

impl Types {
    pub fn new() -> Self {
        let mut types = Self::default();
        types.add(Shape::Void, Measures::default());
        for (int, _) in Int::ALL {
            let size = int.size();
            let measures =
                Measures { size: Some(size), alignment: size, lockers: 1, ..Measures::default() };
            types.add(Shape::Int(int), measures);
        }
        types
    }

    fn add(&mut self, shape: Shape, measures: Measures) -> Type {
        let index = *self.known.entry(shape.clone()).or_insert_with(|| {
            self.all.push((shape, measures));
            self.all.len() as u32 - 1
        });
        Type { index, constant: false }
    }

    fn measures(&self, ty: Type) -> Measures {
        self.all[ty.index as usize].1
    }

    pub fn shape(&self, ty: Type) -> &Shape {
        &self.all[ty.index as usize].0
    }

    /// Nothing for an incomplete type or a function.
    pub fn size(&self, ty: Type) -> Option<u32> {
        self.measures(ty).size
    }

    pub fn alignment(&self, ty: Type) -> u32 {
        self.measures(ty).alignment.max(1)
    }

    pub fn lockers(&self, ty: Type) -> u32 {
        self.measures(ty).lockers
    }

    pub fn holds_constant(&self, ty: Type) -> bool {
        ty.constant || self.measures(ty).sealed
    }

    pub fn check_depth(&self, ty: Type) -> Result<Type, Note> {
        let fits = self.measures(ty).depth <= TYPE_DEPTH;
        if fits { Ok(ty) } else { Err(Topic::TooDeep.note()) }
    }

    pub fn pointer(&mut self, to: Type) -> Type {
        // Nothing follows a pointer into a struct's members, so their depth does not add up.
        let depth = if self.record(to).is_some() { 1 } else { self.measures(to).depth + 1 };
        self.add(
            Shape::Pointer(to),
            Measures { size: Some(8), alignment: 8, depth, lockers: 1, sealed: false },
        )
    }

    pub fn array(&mut self, element: Type, length: Option<u32>) -> Result<Type, Note> {
        let one = self.measures(element);
        let each = one.size.ok_or_else(|| self.incomplete(element))?;
        let size = length.map(|length| each.saturating_mul(length));
        if size > Some(OBJECT_BYTES) || length > Some(OBJECT_BYTES) {
            return Err(too_large());
        }
        let lockers = one.lockers.saturating_mul(length.unwrap_or(0));
        let sealed = self.holds_constant(element);
        let measures = Measures { size, lockers, depth: one.depth + 1, sealed, ..one };
        Ok(self.add(Shape::Array(element, length), measures))
    }

    pub fn function(&mut self, signature: Signature) -> Type {
        let parts = signature.parameters.iter().chain([&signature.result]);
        let depth = parts.map(|ty| self.measures(*ty).depth + 1).max().unwrap_or(0);
        self.add(Shape::Function(signature), Measures { depth, ..Measures::default() })
    }

    /// A struct or union with no members yet.
    pub fn open_record(&mut self, name: String, union: bool) -> Type {
        self.records.push(Record { name, union, members: Vec::new(), indices: BTreeMap::new() });
        self.add(Shape::Record(self.records.len() - 1), Measures::default())
    }

    pub fn close_record(&mut self, ty: Type, fields: Vec<(String, Type)>) -> Result<(), Note> {
        let Shape::Record(index) = *self.shape(ty) else { return Ok(()) };
        let union = self.records[index].union;
        let (mut whole, mut end, mut members) = (Measures::default(), 0u32, Vec::new());
        let mut indices = BTreeMap::new();
        for (name, ty) in fields {
            let inner = self.record(ty).filter(|_| name.is_empty()).map(|it| it.indices.keys());
            for name in inner.into_iter().flatten().chain([&name]).filter(|it| !it.is_empty()) {
                if indices.insert(name.clone(), members.len()).is_some() {
                    return Err(Topic::Redeclared.of(name));
                }
            }
            let part = self.measures(ty);
            let offset = if union { 0 } else { end.next_multiple_of(self.alignment(ty)) };
            end = end.max(offset + part.size.unwrap_or(0));
            if end > OBJECT_BYTES {
                return Err(too_large());
            }
            whole.alignment = whole.alignment.max(part.alignment);
            whole.sealed |= self.holds_constant(ty);
            whole.depth = whole.depth.max(part.depth + 1);
            whole.lockers =
                if union { whole.lockers.max(part.lockers) } else { whole.lockers + part.lockers };
            members.push(Member { name, ty, offset });
        }
        whole.size = Some(end.next_multiple_of(whole.alignment.max(1)));
        self.all[ty.index as usize].1 = whole;
        (self.records[index].members, self.records[index].indices) = (members, indices);
        self.check_depth(ty).map(drop)
    }

    pub fn pointee(&self, ty: Type) -> Option<Type> {
        if let Shape::Pointer(to) = self.shape(ty) { Some(*to) } else { None }
    }

    pub fn element(&self, ty: Type) -> Option<(Type, Option<u32>)> {
        let Shape::Array(element, length) = self.shape(ty) else { return None };
        Some((element.constant_if(ty.constant), *length))
    }

    pub fn record(&self, ty: Type) -> Option<&Record> {
        if let Shape::Record(index) = self.shape(ty) { Some(&self.records[*index]) } else { None }
    }

    pub fn signature(&self, ty: Type) -> Option<&Signature> {
        if let Shape::Function(signature) = self.shape(ty) { Some(signature) } else { None }
    }

    /// The integer type that holds an integer's or a pointer's bits.
    pub fn scalar(&self, ty: Type) -> Option<Int> {
        ty.int().or(self.pointee(ty).map(|_| Int::UnsignedLong))
    }

    /// The indices that lead to the member `name`, through any anonymous members.
    pub fn path_to(&self, ty: Type, name: &str) -> Option<Vec<usize>> {
        let record = self.record(ty)?;
        let index = *record.indices.get(name)?;
        let member = &record.members[index];
        let rest = if member.name.is_empty() { self.path_to(member.ty, name)? } else { Vec::new() };
        Some([index].into_iter().chain(rest).collect())
    }

    /// Whether two declarations may name one thing. `()` agrees with any parameters.
    pub fn agree(&self, one: Type, other: Type) -> bool {
        match (self.shape(one), self.shape(other)) {
            _ if one.index == other.index => true,
            (Shape::Pointer(a), Shape::Pointer(b)) => {
                a.constant == b.constant && self.agree(*a, *b)
            }
            (Shape::Array(a, m), Shape::Array(b, n)) => {
                (m == n || m.is_none() || n.is_none()) && self.agree(*a, *b)
            }
            (Shape::Function(a), Shape::Function(b)) => {
                let unsaid = |it: &Signature| it.open && it.parameters.is_empty();
                // Pointers to functions are not compared again, which keeps this linear.
                let calls = |ty| self.pointee(ty).is_some_and(|to| self.signature(to).is_some());
                let same = |(a, b): (&Type, &Type)| a == b || (calls(*a) && calls(*b));
                let alike = a.parameters.len() == b.parameters.len()
                    && a.parameters.iter().zip(&b.parameters).all(same);
                self.agree(a.result, b.result) && (unsaid(a) || unsaid(b) || alike)
            }
            _ => false,
        }
    }

    pub fn incomplete(&self, ty: Type) -> Note {
        Topic::Incomplete.note().text("type", self.name(ty))
    }

    pub fn name(&self, ty: Type) -> String {
        self.around(ty, String::new())
    }

    /// `inner` declared as a `ty`.
    fn around(&self, ty: Type, inner: String) -> String {
        let bracketed =
            || if inner.starts_with('*') { format!("({inner})") } else { inner.clone() };
        let base = match self.shape(ty) {
            Shape::Void => "void",
            Shape::Int(int) => int.name(),
            Shape::Record(index) => &self.records[*index].name,
            Shape::Pointer(to) => {
                let star = if ty.constant { "*const " } else { "*" };
                return self.around(*to, format!("{star}{inner}"));
            }
            Shape::Array(element, length) => {
                let length = length.map(|it| it.to_string()).unwrap_or_default();
                return self.around(*element, format!("{}[{length}]", bracketed()));
            }
            Shape::Function(signature) => {
                let mut inner = bracketed() + "(";
                for (index, ty) in signature.parameters.iter().enumerate() {
                    // A sentence quotes no more, and a whole name can be exponentially long.
                    if inner.len() > MAX_QUOTE {
                        break;
                    }
                    inner += if index > 0 { ", " } else { "" };
                    inner += &match self.measures(*ty).depth {
                        0..=3 => self.name(*ty),
                        _ => "…".to_owned(),
                    };
                }
                inner += ")";
                return self.around(signature.result, inner);
            }
        };
        format!("{}{base} {inner}", if ty.constant { "const " } else { "" }).trim_end().to_owned()
    }
}
