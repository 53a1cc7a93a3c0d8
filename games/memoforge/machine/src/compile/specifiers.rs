//! The words before a declarator: its storage and its base type.

use std::collections::BTreeSet;

use lang_c::ast::{self, DeclarationSpecifier, SpecifierQualifier, TypeQualifier, TypeSpecifier};
use lang_c::span::Node;

use super::Compiler;
use super::declarators::Role;
use super::scope::Symbol;
use crate::arithmetic::Int;
use crate::note::{Checked, Line, Topic};
use crate::types::{Shape, Type};

pub use ast::StorageClassSpecifier as Storage;

impl Compiler<'_> {
    pub fn specifiers(
        &mut self,
        all: &[Node<DeclarationSpecifier>],
        line: Line,
    ) -> Checked<(Type, Option<Storage>)> {
        let (mut words, mut constant, mut storage) = (Vec::new(), false, None);
        for specifier in all {
            match &specifier.node {
                DeclarationSpecifier::TypeSpecifier(word) => words.push(&word.node),
                DeclarationSpecifier::TypeQualifier(it) => {
                    constant |= it.node == TypeQualifier::Const
                }
                DeclarationSpecifier::StorageClass(_) if storage.is_some() => {
                    return Err(Topic::BadType.at(line));
                }
                DeclarationSpecifier::StorageClass(it) => storage = Some(it.node.clone()),
                _ => {}
            }
        }
        Ok((self.base(&words, line)?.constant_if(constant), storage))
    }

    pub fn qualifiers(&mut self, all: &[Node<SpecifierQualifier>], line: Line) -> Checked<Type> {
        let (mut words, mut constant) = (Vec::new(), false);
        for specifier in all {
            match &specifier.node {
                SpecifierQualifier::TypeSpecifier(word) => words.push(&word.node),
                SpecifierQualifier::TypeQualifier(it) => {
                    constant |= it.node == TypeQualifier::Const
                }
                SpecifierQualifier::Extension(_) => {}
            }
        }
        Ok(self.base(&words, line)?.constant_if(constant))
    }

    fn base(&mut self, words: &[&TypeSpecifier], line: Line) -> Checked<Type> {
        use TypeSpecifier as Word;
        match words {
            [Word::Void] => return Ok(Type::VOID),
            [Word::Bool] => return Ok(Type::of(Int::Bool)),
            [Word::Struct(record)] => return self.record(&record.node, line),
            [Word::Enum(list)] => return self.enumeration(&list.node, line),
            [Word::TypedefName(name)] => {
                return match self.lookup(&name.node.name) {
                    Some(Symbol::Typedef(ty)) => Ok(ty),
                    _ => Err(Topic::UnknownType.of(&name.node.name).at(line)),
                };
            }
            _ => {}
        }
        let count = |word: Word| words.iter().filter(|it| ***it == word).count();
        let counts = [Word::Signed, Word::Unsigned, Word::Char, Word::Short, Word::Long, Word::Int]
            .map(count);
        let [signed, unsigned, size @ ..] = counts;
        let pair = match size {
            _ if signed + unsigned > 1 || counts.iter().sum::<usize>() != words.len().max(1) => {
                None
            }
            [1, 0, 0, 0] => {
                Some([if signed > 0 { Int::SignedChar } else { Int::Char }, Int::UnsignedChar])
            }
            [0, 1, 0, 0..=1] => Some([Int::Short, Int::UnsignedShort]),
            [0, 0, 0, 0..=1] => Some([Int::Signed, Int::Unsigned]),
            [0, 0, 1, 0..=1] => Some([Int::Long, Int::UnsignedLong]),
            [0, 0, 2, 0..=1] => Some([Int::LongLong, Int::UnsignedLongLong]),
            _ => None,
        };
        pair.map(|pair| Type::of(pair[unsigned])).ok_or_else(|| Topic::BadType.at(line))
    }

    /// The type that a tag names; for a definition, only in this very scope.
    fn tagged(
        &self,
        keyword: &str,
        tag: &str,
        defining: bool,
        line: Line,
    ) -> Checked<Option<Type>> {
        let mut scopes = self.scopes.iter().rev().take(if defining { 1 } else { usize::MAX });
        match scopes.find_map(|scope| scope.tags.get(tag)) {
            Some((other, _)) if *other != keyword => Err(Topic::Redeclared.of(tag).at(line)),
            found => Ok(found.map(|(_, ty)| *ty)),
        }
    }

    fn record(&mut self, record: &ast::StructType, line: Line) -> Checked<Type> {
        let union = record.kind.node == ast::StructKind::Union;
        let keyword = if union { "union" } else { "struct" };
        let tag = record.identifier.as_ref().map_or("", |it| &it.node.name);
        let ty = match self.tagged(keyword, tag, record.declarations.is_some(), line)? {
            Some(ty) => ty,
            None => {
                self.program.types.open_record(format!("{keyword} {tag}").trim_end().into(), union)
            }
        };
        if !tag.is_empty() {
            let declared_here = self.tagged(keyword, tag, false, line).ok().flatten() != Some(ty);
            self.scope().tags.extend(declared_here.then(|| (tag.to_owned(), (keyword, ty))));
        }
        let Some(declarations) = &record.declarations else { return Ok(ty) };
        let (mut fields, mut names) = (Vec::<(String, Type)>::new(), BTreeSet::new());
        for declaration in declarations {
            let found = match &declaration.node {
                ast::StructDeclaration::Field(field) => self.fields(field)?,
                ast::StructDeclaration::StaticAssert(it) => {
                    self.static_assert(it).map(|()| Vec::new())?
                }
            };
            for (name, ty, line) in found {
                // Only the last member may be an array of no length.
                let flexible = self.types().element(ty).is_some() && !union && !fields.is_empty();
                let before = fields.last().map(|(_, ty)| *ty);
                let mut sized = before.into_iter().chain((!flexible).then_some(ty));
                if let Some(ty) = sized.find(|ty| self.types().size(*ty).is_none()) {
                    return Err(self.types().incomplete(ty).at(line));
                }
                if !name.is_empty() && !names.insert(name.clone()) {
                    return Err(Topic::Redeclared.of(name).at(line));
                }
                fields.push((name, ty));
            }
        }
        if self.types().size(ty).is_some() {
            return Err(Topic::Redeclared.of(tag).at(line));
        }
        self.program.types.close_record(ty, fields).map_err(|note| note.at(line))?;
        Ok(ty)
    }

    fn fields(&mut self, field: &Node<ast::StructField>) -> Checked<Vec<(String, Type, Line)>> {
        let line = self.line(field.span);
        let base = self.qualifiers(&field.node.specifiers, line)?;
        let anonymous =
            self.types().record(base).is_some_and(|it| matches!(&*it.name, "struct" | "union"));
        if field.node.declarators.is_empty() && anonymous {
            return Ok(vec![(String::new(), base, line)]);
        }
        let mut fields = Vec::new();
        for member in &field.node.declarators {
            let found =
                self.declarator(base, member.node.declarator.as_ref(), Role::Other, line)?;
            if member.node.bit_width.is_some() {
                return Err(Topic::BitField.of(found.name).at(found.line));
            }
            fields.push((found.name, found.ty, found.line));
        }
        Ok(fields)
    }

    /// As in gcc, an enum with no negative value is an `unsigned int`.
    fn enumeration(&mut self, list: &ast::EnumType, line: Line) -> Checked<Type> {
        let tag = list.identifier.as_ref().map_or("", |it| &it.node.name);
        match (self.tagged("enum", tag, !list.enumerators.is_empty(), line)?, &list.enumerators[..])
        {
            (Some(ty), []) => return Ok(ty),
            (None, []) => return Err(Topic::UnknownType.of(format!("enum {tag}")).at(line)),
            (Some(_), _) => return Err(Topic::Redeclared.of(tag).at(line)),
            (None, _) => {}
        }
        let (mut next, mut least, mut most) = (0, 0, 0);
        for item in &list.enumerators {
            let (name, line) = (&item.node.identifier.node.name, self.line(item.span));
            let value =
                item.node.expression.as_ref().map_or(Ok(next), |it| self.whole_number(it))?;
            (next, least, most) = (value + 1, value.min(least), value.max(most));
            let fit =
                |int: &Int| [least, most].iter().all(|it| int.number(int.wrap(*it as u64)) == *it);
            let int = [Int::Signed, Int::Unsigned].into_iter().find(fit);
            let int =
                int.ok_or_else(|| Topic::Unsupported.of(format!("{name} = {value}")).at(line))?;
            let int = if i32::try_from(value).is_ok() { Int::Signed } else { int };
            self.bind(name, Symbol::Constant(value as u64, Type::of(int)), line)?;
        }
        let ty = Type::of(if least < 0 { Int::Signed } else { Int::Unsigned });
        self.scope().tags.extend((!tag.is_empty()).then(|| (tag.to_owned(), ("enum", ty))));
        Ok(ty)
    }

    /// Lets messages call a struct by the first name that a `typedef` gives it.
    pub fn nickname(&mut self, ty: Type, name: &str) {
        if let Shape::Record(index) = *self.types().shape(ty) {
            let old = &mut self.program.types.records[index].name;
            if matches!(old.split(' ').next(), Some("struct" | "union")) {
                name.clone_into(old);
            }
        }
    }
}
