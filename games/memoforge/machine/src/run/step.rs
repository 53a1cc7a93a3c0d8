//! The loop that carries out operations.

use super::memory::{UNRETURNED, Value};
use super::{End, FaultKind, Halt, Machine, Ran};
use crate::arithmetic::{Int, Operator};
use crate::code::{Deed, Op, Toll};
use crate::note::Topic;

impl Machine {
    #[inline(always)]
    pub(super) fn pop(&mut self) -> Value {
        self.values.pop().unwrap_or_default()
    }

    #[inline(always)]
    fn top(&self) -> Value {
        self.values.last().copied().unwrap_or_default()
    }

    /// The bits of a value that the program's course is about to depend on.
    #[inline(always)]
    pub(super) fn defined(&self, value: Value) -> Ran<u64> {
        if value.unset == 0 { Ok(value.bits) } else { Err(self.unset(value, Topic::UnsetValue)) }
    }

    #[inline(always)]
    fn combine(&self, operator: Operator, int: Int, left: Value, right: Value) -> Ran<Value> {
        if left.unset | right.unset != 0 {
            return self.combine_unset(operator, int, left, right);
        }
        match operator.apply(int, left.bits, right.bits) {
            Ok(bits) => Ok(Value::plain(bits)),
            Err(trap) => Err(self.trapped(trap, operator, int, Some(left.bits), right.bits)),
        }
    }

    /// Working with an undefined value is no fault yet: the result is undefined in its turn.
    #[cold]
    fn combine_unset(&self, operator: Operator, int: Int, left: Value, right: Value) -> Ran<Value> {
        if matches!(operator, Operator::Divide | Operator::Remainder) && self.defined(right)? == 0 {
            return self.combine(operator, int, Value::plain(1), right);
        }
        // The bytes of one side that settle the result, whatever the other holds.
        let settled = |value: Value, byte: u8| {
            let bytes = value.bits.to_le_bytes().into_iter().enumerate();
            bytes.map(|(index, it)| u8::from(it == byte) << index).sum::<u8>() & !value.unset
        };
        let either = left.unset | right.unset;
        let carries = matches!(operator, Operator::Add | Operator::Subtract | Operator::Multiply);
        let unset =
            match (operator, right.unset == 0 && right.bits < 64 && right.bits.is_multiple_of(8)) {
                (Operator::And, _) => either & !settled(left, 0) & !settled(right, 0),
                (Operator::Or, _) => either & !settled(left, 0xff) & !settled(right, 0xff),
                (Operator::Xor, _) => either,
                (Operator::ShiftLeft, true) => left.unset << (right.bits / 8),
                (Operator::ShiftRight, true) if int.is_signed() => {
                    (left.unset.cast_signed() >> (right.bits / 8)).cast_unsigned()
                }
                (Operator::ShiftRight, true) => left.unset >> (right.bits / 8),
                // A carry reaches only the bytes above it.
                _ if carries => either | either.wrapping_neg(),
                _ if operator.compares() => 1,
                _ => 0xff,
            };
        let work = if carries || operator == Operator::ShiftLeft { Int::UnsignedLong } else { int };
        let bits = operator.apply(work, left.bits, right.bits).unwrap_or(0);
        let tag = if unset == 0 {
            0
        } else if left.unset != 0 {
            left.tag
        } else {
            right.tag
        };
        Ok(Value { bits, tag, unset }.convert(int))
    }

    #[inline(always)]
    fn moved(pointer: Value, by: Value, scale: i64) -> Value {
        if by.unset != 0 && pointer.unset == 0 {
            return Value { unset: 0xff, ..by };
        }
        pointer.plus(by.bits.wrapping_mul(scale.cast_unsigned()))
    }

    fn check_bound(&self, index: Value, length: u32, may_equal: bool) -> Ran<()> {
        if index.unset != 0 || index.bits < u64::from(length) + u64::from(may_equal) {
            return Ok(());
        }
        let note = Topic::BadIndex
            .note()
            .number("index", index.bits.cast_signed())
            .number("length", length);
        let (fault, array) =
            (self.fault(FaultKind::OutOfBounds, note), self.values[self.values.len() - 2]);
        Err(match self.memory.block_of(array).filter(|_| array.unset == 0) {
            Some((tag, block)) => {
                fault.about(self, tag, array.bits.wrapping_sub(block.address).cast_signed())
            }
            None => fault,
        }
        .into())
    }

    fn exit(&self, status: Value) -> Box<End> {
        match self.defined(status) {
            Ok(bits) => Box::new(End::Exit(bits as u8)),
            Err(mut end) => {
                if let End::Fault(fault) = &mut *end {
                    fault.line = self.trail.returned;
                }
                end
            }
        }
    }

    /// Runs until a watched beat, or until the effort reaches `until`.
    pub(super) fn execute(&mut self, until: u64) -> Ran<Halt> {
        let program = self.program.clone();
        self.trail.on = self.settings.watched;
        loop {
            if !self.trail.on {
                self.dash(&program, until);
            }
            let at = self.next;
            self.next += 1;
            let (deed, toll, value) = match program.code[at] {
                Op::Beat(deed, toll) => (deed, toll, self.top()),
                Op::Done(deed, toll) => {
                    let value = self.pop();
                    if deed == Deed::Resume {
                        self.drop_pointer(value.tag);
                    }
                    (deed, toll, value)
                }
                Op::Branch { when, to, toll } => {
                    let value = self.pop();
                    if (self.defined(value)? != 0) == when {
                        self.next = to as usize;
                    }
                    (Deed::Test, toll, value)
                }
                Op::Call { function, arguments, toll } => {
                    let pointer = if function.is_none() { self.pop() } else { Value::default() };
                    let function = function.map_or_else(|| self.function_at(pointer), Ok)?;
                    self.steps += u64::from(toll == Toll::Step);
                    self.call(&program, function, arguments.into())?;
                    (Deed::Enter, Toll::Hidden, pointer)
                }
                op => {
                    self.operate(op, &program.switches)?;
                    continue;
                }
            };
            self.steps += u64::from(toll == Toll::Step);
            self.effort += 1;
            if self.effort > self.settings.limits.steps {
                // The line is that of the operation before `next`, so it must not have jumped.
                match program.code[at] {
                    Op::Call { .. } if self.next != at + 1 => self.next += 1,
                    _ => self.next = at + 1,
                }
                let note = Topic::TooManySteps.note().number("limit", self.settings.limits.steps);
                return Err(self.fault(FaultKind::StepLimit, note).into());
            }
            if self.trail.on && toll != Toll::Hidden {
                self.note_beat(at, deed, value);
                return Ok(Halt::Beat);
            }
            if self.effort > until {
                return Ok(Halt::Busy);
            }
        }
    }

    #[inline(always)]
    fn operate(&mut self, op: Op, switches: &[crate::code::Switch]) -> Ran<()> {
        let result = match op {
            Op::Constant(bits) => Value::plain(bits),
            Op::Local(variable) => self.address_of(variable),
            Op::Static(index) => Value {
                bits: self.memory.blocks[index as usize + 1].address,
                tag: index + 1,
                unset: 0,
            },
            Op::Load(spot, int) => {
                let found = self.spot(spot, int.size(), false)?;
                self.load(found, int)
            }
            Op::LoadMember(offset, int) => {
                let pointer = self.pop().plus(offset.into());
                let found = self.locate_scalar(pointer, int.size(), false)?;
                self.load(found, int)
            }
            Op::Store(spot, int) => {
                let found = self.spot(spot, int.size(), true)?;
                self.store(found, int.size(), self.top());
                return Ok(());
            }
            Op::Update { spot, int, operator, work, old, pointer } => {
                let found = self.spot(spot, int.size(), true)?;
                let (before, by) = (self.load(found, int), self.pop());
                let after = if pointer {
                    Self::moved(before, by, if operator == Operator::Add { 1 } else { -1 })
                } else {
                    self.combine(operator, work, before.convert(work), by)?.convert(int)
                };
                self.store(found, int.size(), after);
                if old { before } else { after }
            }
            Op::Convert(int) => self.pop().convert(int),
            Op::Binary(operator, int) => {
                let (right, left) = (self.pop(), self.pop());
                self.combine(operator, int, left, right)?
            }
            Op::BinaryWith(operator, int, bits) => {
                let left = self.pop();
                self.combine(operator, int, left, Value::plain(bits))?
            }
            Op::Offset(scale) => {
                let (index, pointer) = (self.pop(), self.pop());
                Self::moved(pointer, index, scale)
            }
            Op::Shift(bytes) => self.pop().plus(bytes.into()),
            Op::Jump(to) => {
                self.next = to as usize;
                return Ok(());
            }
            _ => return self.operate_rarely(op, switches),
        };
        self.values.push(result);
        Ok(())
    }

    #[inline(never)]
    fn operate_rarely(&mut self, op: Op, switches: &[crate::code::Switch]) -> Ran<()> {
        match op {
            Op::Nothing => self.values.push(Value { bits: 0, tag: UNRETURNED, unset: 0xff }),
            Op::Pop => drop(self.pop()),
            Op::Swap => {
                let both = [self.pop(), self.pop()];
                self.values.extend(both);
            }
            Op::Copy(size) => {
                let (to, from) = (self.pop(), self.pop());
                self.copy(to, from, size.into())?;
                self.values.push(to);
            }
            Op::Zero(size) => {
                let to = self.pop();
                self.fill(to, size.into(), Value::plain(0))?;
            }
            Op::Negate(int) => {
                let value = self.pop();
                if let (0, Err(trap)) = (value.unset, Operator::Subtract.apply(int, 0, value.bits))
                {
                    return Err(self.trapped(trap, Operator::Subtract, int, None, value.bits));
                }
                self.values.push(self.combine(Operator::Subtract, int, Value::plain(0), value)?);
            }
            Op::Bound(length, may_equal) => self.check_bound(self.top(), length, may_equal)?,
            Op::Shape(element) => self.shape(self.top(), element),
            Op::Switch(index) => {
                let value = self.pop();
                self.next = switches[index as usize].target(self.defined(value)?);
            }
            Op::Return => self.give_back(),
            Op::Pack(size) => self.pack(self.top(), size)?,
            Op::Unpack(variable) => self.unpack(variable),
            Op::Clear(variable) => self.clear(variable),
            Op::Reserve(variable) => {
                let length = self.pop();
                self.reserve(variable, length)?;
            }
            Op::SizeOf(variable) => {
                let tag = self.address_of(variable).tag;
                self.values.push(Value::plain(self.memory.blocks[tag as usize].size.into()));
            }
            Op::Leave(first, end) => self.leave(first, end),
            Op::Begin => self.begin(),
            Op::Exit => return Err(self.exit(self.top())),
            _ => unreachable!("the common operations are carried out before these"),
        }
        Ok(())
    }
}
