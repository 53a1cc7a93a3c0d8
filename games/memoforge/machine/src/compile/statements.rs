//! Blocks, choices and loops.

use lang_c::ast::{self, BlockItem, Expression, ForInitializer, Statement};
use lang_c::span::Node;

use super::Compiler;
use super::jumps::Exit;
use super::scope::Scope;
use super::tree::{Expr, Kind};
use crate::code::{Deed, Op};
use crate::note::{Checked, Line, Topic};
use crate::types::Type;

impl Compiler<'_> {
    pub fn items(&mut self, items: &[Node<BlockItem>]) -> Checked<()> {
        items.iter().try_for_each(|item| match &item.node {
            BlockItem::Declaration(it) => self.declaration(it),
            BlockItem::StaticAssert(it) => self.static_assert(it),
            BlockItem::Statement(it) => self.statement(it),
        })
    }

    /// Compiles `inside` in a scope of its own, whose variables end on the line `end`.
    fn block(&mut self, end: Line, inside: impl FnOnce(&mut Self) -> Checked<()>) -> Checked<()> {
        let (first, latest) = (self.program.variables.len() as u32, self.pen.latest);
        self.scopes.push(Scope::default());
        self.function.jumps.open_block(first);
        inside(self)?;
        self.emit_leave(first, end);
        self.function.jumps.close_block();
        self.scopes.pop();
        self.pen.latest = latest;
        Ok(())
    }

    pub fn statement(&mut self, statement: &Node<Statement>) -> Checked<()> {
        let (line, end) = (self.line(statement.span), self.parsed.last_line(statement.span));
        match &statement.node {
            Statement::Compound(items) => self.block(end, |this| this.items(items)),
            Statement::Expression(None) => Ok(()),
            Statement::Expression(Some(expression)) => self.effect(expression),
            Statement::If(it) => self.choice(&it.node),
            Statement::While(it) => {
                self.repeat(Some(&it.node.expression), None, &it.node.statement, line)
            }
            Statement::DoWhile(it) => self.repeat_after(&it.node),
            Statement::For(it) => self.block(end, |this| this.count(&it.node, line)),
            Statement::Switch(it) => self.switch(&it.node, line),
            Statement::Labeled(it) => {
                self.label(&it.node.label.node, line)?;
                self.statement(&it.node.statement)
            }
            Statement::Goto(label) => {
                self.go_to(&label.node.name, line);
                Ok(())
            }
            Statement::Continue => self.leave(Exit::Continue, line),
            Statement::Break => self.leave(Exit::Break, line),
            Statement::Return(value) => self.give_back(value.as_deref(), line),
            Statement::Asm(_) => Err(Topic::Unsupported.of("asm").at(line)),
        }
    }

    fn effect(&mut self, expression: &Node<Expression>) -> Checked<()> {
        // With no such type, `t_list *next;` reads as a product.
        if let Expression::BinaryOperator(product) = &expression.node
            && product.node.operator.node == ast::BinaryOperator::Multiply
            && let Expression::Identifier(name) = &product.node.lhs.node
            && self.lookup(&name.node.name).is_none()
        {
            return Err(Topic::UnknownType.of(&name.node.name).at(self.line(name.span)));
        }
        let value = self.value(expression)?;
        self.emit_effect(&value);
        Ok(())
    }

    fn choice(&mut self, choice: &ast::IfStatement) -> Checked<()> {
        let test = self.test(&choice.condition)?;
        let mut pending = self.emit_test(&test, false);
        self.statement(&choice.then_statement)?;
        if let Some(otherwise) = &choice.else_statement {
            let over = self.emit(Op::Jump(0), test.line);
            self.land(&std::mem::replace(&mut pending, vec![over]));
            self.statement(otherwise)?;
        }
        self.land(&pending);
        Ok(())
    }

    fn count(&mut self, count: &ast::ForStatement, line: Line) -> Checked<()> {
        match &count.initializer.node {
            ForInitializer::Empty => {}
            ForInitializer::Expression(it) => self.effect(it)?,
            ForInitializer::Declaration(it) => self.declaration(it)?,
            ForInitializer::StaticAssert(it) => self.static_assert(it)?,
        }
        self.repeat(count.condition.as_deref(), count.step.as_deref(), &count.statement, line)
    }

    fn repeat(
        &mut self,
        test: Option<&Node<Expression>>,
        step: Option<&Node<Expression>>,
        body: &Node<Statement>,
        line: Line,
    ) -> Checked<()> {
        let top = self.here();
        let always = Expr { kind: Kind::Constant(1), ty: Type::INT, line };
        let test = test.map_or(Ok(always), |it| self.test(it))?;
        let done = self.emit_test(&test, false);
        let exits = self.breakable(body, None)?;
        self.land(&exits.continues);
        step.map_or(Ok(()), |it| self.effect(it))?;
        self.emit(Op::Jump(top), line);
        self.land(&[done, exits.breaks].concat());
        Ok(())
    }

    fn repeat_after(&mut self, repeat: &ast::DoWhileStatement) -> Checked<()> {
        let top = self.here();
        let exits = self.breakable(&repeat.statement, None)?;
        self.land(&exits.continues);
        let test = self.test(&repeat.expression)?;
        let again = self.emit_test(&test, true);
        self.aim(&again, top);
        self.land(&exits.breaks);
        Ok(())
    }

    fn give_back(&mut self, value: Option<&Node<Expression>>, line: Line) -> Checked<()> {
        let result = self.function.result.unwrap_or(Type::VOID);
        match value.map(|it| self.value(it)).transpose()? {
            Some(value) if !result.is_void() => {
                let value = self.assigned(value, result)?;
                self.emit_value(&value, false);
                if self.types().record(result).is_some() {
                    self.emit(Op::Pack(self.sized(result, line)?), line);
                }
            }
            value => {
                if !result.is_void() || value.as_ref().is_some_and(|it| !it.ty.is_void()) {
                    let topic = if result.is_void() { Topic::NoResult } else { Topic::NeedsResult };
                    self.warn(topic.of(&self.function.name), line);
                }
                value.inspect(|it| self.emit_effect(it));
                self.emit(
                    if self.function.name == "main" { Op::Constant(0) } else { Op::Nothing },
                    line,
                );
            }
        }
        self.step(Deed::Return, result, line);
        self.emit(Op::Return, line);
        Ok(())
    }
}
