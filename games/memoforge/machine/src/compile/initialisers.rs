//! First values, flattened into the scalars, structs and strings that they set.

use std::collections::BTreeMap;

use lang_c::ast::{Designator, Expression, Initializer, InitializerListItem};
use lang_c::span::Node;

use super::Compiler;
use super::tree::{Expr, Init, Kind};
use crate::limits::OBJECT_BYTES;
use crate::note::{Checked, Line, Mistake, Topic};
use crate::types::Type;

/// An array, struct or union that is being filled.
#[derive(Clone, Copy)]
struct Cursor {
    ty: Type,
    offset: u32,
    next: u32,
}

/// What has been set so far, by its offset and its turn.
#[derive(Default)]
struct Parts {
    all: BTreeMap<(u32, usize), Init>,
    turns: usize,
}

impl Parts {
    fn push(&mut self, part: Init) {
        self.all.insert((part.offset, self.turns), part);
        self.turns += 1;
    }

    /// An array, struct or union that is given a second value keeps nothing of its first.
    fn forget(&mut self, offset: u32, size: u32) {
        self.all.extract_if((offset, 0)..(offset + size, 0), |_, _| true).for_each(drop);
    }

    fn in_turn(self) -> Vec<Init> {
        let mut all = Vec::from_iter(self.all);
        all.sort_by_key(|((_, turn), _)| *turn);
        all.into_iter().map(|(_, part)| part).collect()
    }
}

impl Compiler<'_> {
    /// The parts, and the type with the length that an array with none takes from them.
    pub fn initialiser(
        &mut self,
        ty: Type,
        first: &Node<Initializer>,
    ) -> Checked<(Type, Vec<Init>)> {
        let line = self.line(first.span);
        match &first.node {
            Initializer::List(items) => self.braces(ty, items, line),
            Initializer::Expression(value) => {
                let (mut parts, value) = (Parts::default(), self.expression(value)?);
                let length = self.whole(ty, 0, value, &mut parts)?;
                Ok((self.completed(ty, length, line)?, parts.in_turn()))
            }
        }
    }

    pub fn braces(
        &mut self,
        ty: Type,
        items: &[Node<InitializerListItem>],
        line: Line,
    ) -> Checked<(Type, Vec<Init>)> {
        if self.types().element(ty).is_none() {
            self.sized(ty, line)?;
        }
        let mut parts = Parts::default();
        let length = self.list(ty, 0, items, &mut parts)?;
        Ok((self.completed(ty, length, line)?, parts.in_turn()))
    }

    fn completed(&mut self, ty: Type, length: u32, line: Line) -> Checked<Type> {
        match self.types().element(ty) {
            Some((element, None)) => {
                self.program.types.array(element, Some(length)).map_err(|note| note.at(line))
            }
            _ => self.sized(ty, line).map(|_| ty),
        }
    }

    fn bad_initialiser(&self, ty: Type, line: Line) -> Box<Mistake> {
        Topic::BadInitialiser.note().text("type", self.types().name(ty)).at(line)
    }

    /// The string literal that `value` is, if `ty` is an array that one can fill.
    fn text_for(&self, ty: Type, value: &Expr) -> Option<u32> {
        self.types().element(ty)?.0.int().filter(|int| int.size() == 1)?;
        let Kind::Pointed(address) = &value.kind else { return None };
        let Kind::Static(index) = address.kind else { return None };
        let is_literal = self.program.statics[index as usize].text.is_some();
        (is_literal && self.types().element(value.ty).is_some()).then_some(index)
    }

    /// Sets an object from one expression. Returns a string's length.
    fn whole(&mut self, ty: Type, offset: u32, value: Expr, parts: &mut Parts) -> Checked<u32> {
        let line = value.line;
        let (size, value) = if let Some(index) = self.text_for(ty, &value) {
            let length = self.sized(value.ty, line)?;
            let size = self.types().size(ty).map_or(length, |room| room.min(length));
            if size + 1 < length {
                self.warn(Topic::TooManyValues.note().text("type", self.types().name(ty)), line);
            }
            self.program.statics[index as usize].shown = false;
            parts.forget(offset, self.types().size(ty).unwrap_or(0));
            (size, Expr { kind: Kind::Static(index), ty, line })
        } else if self.types().element(ty).is_some() {
            return Err(self.bad_initialiser(ty, line));
        } else {
            let value = self.load(value)?;
            (self.sized(ty, line)?, self.assigned(value, ty)?)
        };
        parts.push(Init { offset, size, value });
        Ok(size)
    }

    /// The type and offset of the part that `cursor` is on, unless it has passed them all.
    fn part(&self, cursor: Cursor) -> Option<(Type, u32)> {
        if let Some((element, length)) = self.types().element(cursor.ty) {
            let offset = self.types().size(element)?.checked_mul(cursor.next)?;
            let inside = cursor.next < length.unwrap_or(OBJECT_BYTES) && offset <= OBJECT_BYTES;
            return inside.then(|| (element, cursor.offset + offset));
        }
        let Some(record) = self.types().record(cursor.ty) else {
            return (cursor.next == 0).then_some((cursor.ty, cursor.offset));
        };
        let member = record.members.get(cursor.next as usize)?;
        self.types().size(member.ty).map(|_| (member.ty, cursor.offset + member.offset))
    }

    /// Takes the part that the innermost cursor is on, and moves past it.
    fn advance(&self, cursors: &mut [Cursor]) -> Option<(Type, u32)> {
        let cursor = cursors.last_mut()?;
        let part = self.part(*cursor)?;
        let is_union = self.types().record(cursor.ty).is_some_and(|it| it.union);
        cursor.next = if is_union { u32::MAX } else { cursor.next + 1 };
        Some(part)
    }

    /// Leaves `cursors` on the part that `designators` name.
    fn designate(
        &mut self,
        cursors: &mut Vec<Cursor>,
        designators: &[Node<Designator>],
    ) -> Checked<(Type, u32)> {
        let mut part = (cursors[0].ty, cursors[0].offset);
        cursors.clear();
        for designator in designators {
            let (ty, line) = (part.0, self.line(designator.span));
            let path = match &designator.node {
                Designator::Member(name) => self.path_to(ty, &name.node.name, line)?,
                Designator::Index(index) if self.types().element(ty).is_some() => {
                    vec![usize::try_from(self.whole_number(index)?).unwrap_or(usize::MAX)]
                }
                Designator::Index(_) => return Err(self.bad_initialiser(ty, line)),
                Designator::Range(_) => return Err(Topic::Unsupported.of("[… ... …]").at(line)),
            };
            for index in path {
                cursors.push(Cursor {
                    ty: part.0,
                    offset: part.1,
                    next: index.try_into().unwrap_or(u32::MAX),
                });
                part = self.advance(cursors).ok_or_else(|| self.bad_initialiser(ty, line))?;
            }
        }
        Ok(part)
    }

    /// Fills an object from the inside of its braces. Returns how many elements that reaches.
    fn list(
        &mut self,
        ty: Type,
        offset: u32,
        items: &[Node<InitializerListItem>],
        parts: &mut Parts,
    ) -> Checked<u32> {
        if let [only] = items
            && let Initializer::Expression(text) = &only.node.initializer.node
            && matches!(text.node, Expression::StringLiteral(_))
            && self
                .types()
                .element(ty)
                .is_some_and(|(it, _)| it.int().is_some_and(|it| it.size() == 1))
        {
            let text = self.expression(text)?;
            return self.whole(ty, offset, text, parts);
        }
        let (mut cursors, mut length) = (vec![Cursor { ty, offset, next: 0 }], 0);
        for item in items {
            let line = self.line(item.span);
            let next = if item.node.designation.is_empty() {
                while cursors.len() > 1 && self.part(cursors[cursors.len() - 1]).is_none() {
                    cursors.pop();
                }
                self.advance(&mut cursors)
            } else {
                Some(self.designate(&mut cursors, &item.node.designation)?)
            };
            let Some(mut part) = next else {
                // gcc makes room for the values of a last member of no length.
                let last = self.types().record(ty).and_then(|it| it.members.last());
                if last.is_some_and(|it| self.types().size(it.ty).is_none()) {
                    return Err(self.bad_initialiser(ty, line));
                }
                self.warn(Topic::TooManyValues.note().text("type", self.types().name(ty)), line);
                continue;
            };
            length = length.max(cursors[0].next);
            match &item.node.initializer.node {
                Initializer::List(inner) => {
                    parts.forget(part.1, self.sized(part.0, line)?);
                    self.list(part.0, part.1, inner, parts)?;
                }
                Initializer::Expression(value) => {
                    // With its braces left out, an inner object takes values one by one.
                    let value = self.expression(value)?;
                    while self.types().scalar(part.0).is_none()
                        && self.text_for(part.0, &value).is_none()
                        && (self.types().record(part.0).is_none()
                            || part.0.plain() != value.ty.plain())
                    {
                        cursors.push(Cursor { ty: part.0, offset: part.1, next: 0 });
                        part = self
                            .advance(&mut cursors)
                            .ok_or_else(|| self.bad_initialiser(ty, line))?;
                    }
                    self.whole(part.0, part.1, value, parts)?;
                }
            }
        }
        Ok(length)
    }
}
