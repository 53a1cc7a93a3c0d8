//! The stars and brackets round a name, which derive its type from a base type.

use lang_c::ast::{self, ArraySize, DeclaratorKind, DerivedDeclarator, PointerQualifier};
use lang_c::span::Node;

use super::Compiler;
use super::scope::{Scope, Symbol};
use super::tree::Expr;
use crate::note::{Checked, Line, Topic};
use crate::types::{Signature, Type};

/// What is being declared, which decides what its outermost array may be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// A pointer, whatever length it states.
    Parameter,
    /// Of a length that is known only as the program runs.
    Local,
    Other,
}

pub struct Declared {
    /// Empty in a cast, and for a parameter with no name.
    pub name: String,
    pub ty: Type,
    pub line: Line,
    pub parameters: Vec<Declared>,
    pub length: Option<Expr>,
}

impl Compiler<'_> {
    pub fn declarator(
        &mut self,
        base: Type,
        mut declarator: Option<&Node<ast::Declarator>>,
        role: Role,
        line: Line,
    ) -> Checked<Declared> {
        let mut found =
            Declared { name: String::new(), ty: base, line, parameters: Vec::new(), length: None };
        let mut steps = Vec::new();
        while let Some(Node { node, .. }) = declarator.take() {
            let is_star = |it: &&Node<_>| matches!(it.node, DerivedDeclarator::Pointer(_));
            steps.extend(node.derived.iter().filter(is_star));
            steps.extend(node.derived.iter().rev().filter(|it| !is_star(it)));
            match &node.kind.node {
                DeclaratorKind::Abstract => {}
                DeclaratorKind::Declarator(inner) => declarator = Some(inner),
                DeclaratorKind::Identifier(name) => {
                    (found.name, found.line) = (name.node.name.clone(), self.line(name.span));
                }
            }
        }
        for (index, step) in steps.iter().enumerate() {
            self.derive(
                &mut found,
                &step.node,
                if index + 1 == steps.len() { role } else { Role::Other },
            )?;
            self.types().check_depth(found.ty).map_err(|note| note.at(found.line))?;
        }
        if role == Role::Parameter {
            let function = self.types().signature(found.ty).map(|_| found.ty);
            if let Some(to) = self.types().element(found.ty).map(|it| it.0).or(function) {
                found.ty = self.program.types.pointer(to);
            }
        }
        Ok(found)
    }

    fn derive(
        &mut self,
        found: &mut Declared,
        step: &DerivedDeclarator,
        role: Role,
    ) -> Checked<()> {
        let line = found.line;
        let (declared, open) = match step {
            DerivedDeclarator::Pointer(qualifiers) | DerivedDeclarator::Block(qualifiers) => {
                let is_const = |it: &Node<_>| match &it.node {
                    PointerQualifier::TypeQualifier(it) => it.node == ast::TypeQualifier::Const,
                    PointerQualifier::Extension(_) => false,
                };
                found.ty = self
                    .program
                    .types
                    .pointer(found.ty)
                    .constant_if(qualifiers.iter().any(is_const));
                return Ok(());
            }
            DerivedDeclarator::Array(array) => {
                let length = self.length(found, &array.node.size, role)?;
                found.ty =
                    self.program.types.array(found.ty, length).map_err(|note| note.at(line))?;
                return Ok(());
            }
            DerivedDeclarator::KRFunction(names) => match names.first() {
                Some(name) => return Err(Topic::OldParameters.of(&name.node.name).at(line)),
                None => (&[][..], true),
            },
            DerivedDeclarator::Function(it) => {
                let parameters = &it.node.parameters[..];
                (parameters, it.node.ellipsis == ast::Ellipsis::Some || parameters.is_empty())
            }
        };
        if self.types().element(found.ty).is_some() || self.types().signature(found.ty).is_some() {
            return Err(Topic::BadType.at(line));
        }
        found.parameters = self.parameters(declared)?;
        let parameters = found.parameters.iter().map(|it| it.ty.plain()).collect();
        found.ty =
            self.program.types.function(Signature { result: found.ty.plain(), parameters, open });
        Ok(())
    }

    fn length(
        &mut self,
        found: &mut Declared,
        size: &ArraySize,
        role: Role,
    ) -> Checked<Option<u32>> {
        let (ArraySize::VariableExpression(length) | ArraySize::StaticExpression(length)) = size
        else {
            return Ok(None);
        };
        if role == Role::Parameter {
            return Ok(None);
        }
        let length = self.value(length)?;
        let int = length.ty.int().ok_or_else(|| Topic::BadSize.at(length.line))?;
        match length.constant().map(|bits| int.number(bits)) {
            Some(..0) => Err(Topic::BadSize.at(length.line)),
            Some(number) => Ok(Some(number.try_into().unwrap_or(u32::MAX))),
            None if role == Role::Local => {
                found.length = Some(length);
                Ok(None)
            }
            None => Err(Topic::VariableLength.at(length.line)),
        }
    }

    fn parameters(
        &mut self,
        declared: &[Node<ast::ParameterDeclaration>],
    ) -> Checked<Vec<Declared>> {
        let (mut parameters, mut earlier) = (Vec::new(), Scope::default());
        for parameter in declared {
            let line = self.line(parameter.span);
            let (base, _) = self.specifiers(&parameter.node.specifiers, line)?;
            // An inner length may name an earlier parameter, and is then refused as variable.
            self.scopes.push(earlier);
            let found =
                self.declarator(base, parameter.node.declarator.as_ref(), Role::Parameter, line)?;
            earlier = self.scopes.pop().unwrap_or_default();
            earlier.names.insert(found.name.clone(), Symbol::Parameter);
            match found {
                it if it.ty.is_void() && declared.len() == 1 && it.name.is_empty() => {}
                it if it.ty.is_void() || parameters.len() >= 127 => {
                    return Err(Topic::BadType.at(line));
                }
                it => parameters.push(it),
            }
        }
        Ok(parameters)
    }

    pub fn type_name(&mut self, name: &Node<ast::TypeName>) -> Checked<Type> {
        let line = self.line(name.span);
        let base = self.qualifiers(&name.node.specifiers, line)?;
        Ok(self.declarator(base, name.node.declarator.as_ref(), Role::Other, line)?.ty)
    }
}
