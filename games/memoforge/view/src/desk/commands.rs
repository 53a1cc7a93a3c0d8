//! What the player asks of the desk, by whatever device.

use memoforge_rules::bricks::{Edit, Kind, span};
use memoforge_rules::completion::next_slot;
use memoforge_rules::{Input, Place};
use quintette_shell::input::{Typed, Typing};
use quintette_shell::{Cx, Msg, Request};

use super::picker::{Picker, Reply};
use super::{Desk, MENU};
use crate::sounds;
use crate::stage::Stage;
use crate::view::Next;

#[derive(Clone, Debug)]
pub enum Command {
    Send(Input),
    /// Adds the palette's brick of this name at the cursor.
    Add(String),
    /// A brick and one of its slots.
    Open(usize, usize),
    /// So many bytes into the open slot.
    Caret(usize),
    Type(Typed),
    /// What the open slot is to hold, and whether that finishes it.
    Pick(String, bool),
    Select(usize),
    Cursor(usize),
    /// Moves the selected brick up or down by the least that is possible.
    Nudge(isize),
    /// Leaves the open slot, the selection or the editor.
    Close,
    Run,
    Step(i32),
    Seek(u32),
    Speed,
    Case(usize),
    ShowSource,
    ChooseSource(bool),
    TypeSource,
    ClearSource,
    SourceChanged,
    Export,
    Hint,
    Improve,
    Watch,
    Pause,
    Go(Next),
}

impl Desk {
    /// Returns whether the rules took it.
    pub(super) fn send(&mut self, input: Input) -> bool {
        let edits = !matches!(input, Input::Run | Input::RunSource(_) | Input::Stop);
        if self.replay.is_some() || self.session.apply(input).is_err() {
            return false;
        }
        (self.stage, self.transport.playing, self.celebrated) = (Stage::default(), false, false);
        self.touched = true;
        if edits {
            self.unsaved = Some(0.0);
        }
        true
    }

    /// Puts what has been typed into its slot.
    pub(super) fn commit(&mut self) {
        if let Some(Picker { at, slot, text, .. }) = &self.bench.picker {
            self.send(Input::Edit(Edit::Fill {
                at: *at as u32,
                slot: *slot as u32,
                text: text.clone(),
            }));
        }
    }

    fn close_picker(&mut self, cx: &mut Cx) {
        self.commit();
        if let Some(Picker { at, slot, .. }) = self.bench.picker.take() {
            cx.gui.focus_on(MENU, &format!("slot-{at}-{slot}"));
        }
    }

    fn open_slot(&mut self, cx: &mut Cx, at: usize, slot: usize) {
        let Some(text) = self
            .seen()
            .bricks
            .get(at)
            .and_then(|it| it.slots.get(slot))
            .filter(|_| self.replay.is_none())
            .cloned()
        else {
            return;
        };
        (self.bench.picker, self.bench.selected, self.bench.reveal) =
            (Some(Picker::new(at, slot, text)), None, Some(at));
        cx.gui.focus_on(MENU, "pick-0");
        cx.input.listen(Typing::Line);
    }

    /// Opens the brick's next empty slot. With none left, focus goes back to the palette.
    fn open_next(&mut self, cx: &mut Cx, at: usize, after: Option<usize>) {
        let seen = self.seen();
        let Some(brick) = seen.bricks.get(at) else { return };
        let is_bare =
            brick.kind == Kind::Return && seen.bench.function.as_ref().is_none_or(|it| !it.returns);
        let index = seen.bench.palette.iter().position(|it| it.name() == brick.name()).unwrap_or(0);
        match next_slot(brick, after).filter(|_| !is_bare) {
            Some(slot) => self.open_slot(cx, at, slot),
            None if at + 1 == self.bench.cursor => {
                cx.gui.focus_on(MENU, &format!("palette-{index}"))
            }
            None => {}
        }
    }

    fn reply(&mut self, cx: &mut Cx, reply: Reply) {
        cx.audio.play(&sounds::KEY);
        match (reply, &self.bench.picker) {
            (Reply::Done, Some(Picker { at, slot, .. })) => {
                let (at, slot) = (*at, *slot);
                self.close_picker(cx);
                self.open_next(cx, at, Some(slot));
            }
            (Reply::Highlight(index), _) => cx.gui.focus_on(MENU, &format!("pick-{index}")),
            _ => {}
        }
    }

    fn edit(&mut self, cx: &mut Cx, input: Input) {
        let lines = |desk: &Self, at: u32| span(desk.seen().bricks, at as usize);
        let moved = if let Input::Edit(Edit::Move { from, .. }) = input {
            self.seen().bricks.get(from as usize).map(|_| lines(self, from))
        } else {
            None
        };
        if !self.send(input.clone()) {
            return cx.audio.play(&sounds::REFUSE);
        }
        let (count, was_selected) =
            (self.seen().bricks.len(), self.bench.selected.take().is_some());
        cx.audio.play(if matches!(input, Input::Edit(Edit::Remove { .. }) | Input::Reset) {
            &sounds::REMOVE
        } else {
            &sounds::DROP
        });
        let landed = match (&input, moved) {
            (Input::Edit(Edit::Insert { at, .. }), _) => Some(*at as usize),
            (Input::Edit(Edit::Copy { at }), _) => Some(lines(self, *at).end),
            (Input::Edit(Edit::Move { to, .. }), Some(lines)) => {
                Some(*to as usize - if *to as usize > lines.start { lines.len() } else { 0 })
            }
            _ => None,
        };
        (self.bench.reveal, self.bench.selected) = (landed, landed.filter(|_| was_selected));
        self.bench.cursor = match &input {
            Input::Edit(Edit::Remove { at }) => *at as usize,
            Input::Edit(Edit::Fill { .. }) => self.bench.cursor,
            _ => landed.map_or(count, |at| at + 1),
        };
        match input {
            Input::Edit(Edit::Insert { at, .. }) => self.open_next(cx, at as usize, None),
            Input::Edit(Edit::Remove { at }) => {
                cx.gui.focus_on(MENU, &format!("brick-{}", at.saturating_sub(1)))
            }
            _ => {}
        }
    }

    fn nudge(&mut self, cx: &mut Cx, way: isize) {
        let (seen, Some(from)) = (self.seen(), self.bench.selected) else { return };
        let lines = span(seen.bricks, from);
        let gaps =
            std::iter::successors(Some(if way < 0 { lines.start } else { lines.end }), |it| {
                it.checked_add_signed(way)
            });
        let mut moves = gaps
            .take_while(|to| *to <= seen.bricks.len())
            .map(|to| Edit::Move { from: from as u32, to: to as u32 });
        match moves.find(|it| it.applied(seen.bricks, &[]).is_some()) {
            Some(edit) => self.edit(cx, Input::Edit(edit)),
            None => cx.audio.play(&sounds::REFUSE),
        }
    }

    fn export(&mut self, cx: &mut Cx) {
        let seen = self.seen();
        let name = seen.room.map_or("sandbox".to_owned(), |it| {
            it.id.replace(|it: char| !it.is_ascii_alphanumeric(), "-")
        });
        let text = if self.source.chosen { self.source.text.clone() } else { seen.export() };
        cx.offer_file(&name, "c", Ok(text.into()));
    }

    pub fn obey(&mut self, command: Command, cx: &mut Cx) -> Option<Next> {
        if !matches!(command, Command::Type(_) | Command::Pick(..) | Command::Caret(_)) {
            self.close_picker(cx);
        }
        self.source.typing &= matches!(command, Command::SourceChanged);
        match command {
            Command::Send(Input::Stop) => drop(self.send(Input::Stop)),
            Command::Send(_) if self.source.chosen => {}
            Command::Send(input) => self.edit(cx, input),
            Command::Add(brick) => {
                let (seen, cursor) = (self.seen(), self.bench.cursor);
                // An `else` goes to the nearest place that can have one.
                let later = (cursor..=seen.bricks.len()).chain((0..cursor).rev());
                let mut inserts =
                    later.map(|at| Edit::Insert { at: at as u32, brick: brick.clone() });
                let fitting =
                    inserts.find(|it| it.applied(seen.bricks, &seen.bench.palette).is_some());
                if fitting.is_none() {
                    let message = if brick == "else" {
                        Msg("memoforge-else-needs-if")
                    } else {
                        Msg("memoforge-program-full")
                    };
                    cx.notify(cx.text.get(message));
                }
                self.edit(
                    cx,
                    Input::Edit(fitting.unwrap_or(Edit::Insert { at: cursor as u32, brick })),
                );
            }
            Command::Open(at, slot) => self.open_slot(cx, at, slot),
            Command::Caret(at) => {
                let picker = self.bench.picker.as_mut()?;
                picker.caret = picker.text.floor_char_boundary(at);
            }
            Command::Type(typed) => {
                let reply = self.bench.picker.as_mut()?.type_in(&typed, &self.session.seen());
                self.reply(cx, reply);
            }
            Command::Pick(text, done) => {
                self.bench.picker.as_mut()?.set(text);
                self.reply(cx, if done { Reply::Done } else { Reply::Stay });
            }
            Command::Select(at)
                if self.replay.is_none()
                    && self.bench.selected != Some(at)
                    && at < self.seen().bricks.len() =>
            {
                (self.bench.selected, self.bench.cursor) = (Some(at), at + 1);
                cx.gui.focus_on(MENU, "up");
                cx.audio.play(&sounds::PICK);
            }
            Command::Select(_) | Command::Close => {
                self.bench
                    .selected
                    .take()
                    .inspect(|at| cx.gui.focus_on(MENU, &format!("brick-{at}")));
            }
            Command::Cursor(at) => (self.bench.selected, self.bench.cursor) = (None, at),
            Command::Nudge(way) => self.nudge(cx, way),
            Command::Run => self.toggle_run(cx),
            Command::Step(by) => self.step(cx, by),
            Command::Seek(position) => self.seek(position),
            Command::Speed => {
                self.transport.next_speed(*self.session.seen().place == Place::Sandbox)
            }
            Command::Case(case) => self.show_case(case),
            Command::ShowSource => self.source.beside ^= true,
            Command::ChooseSource(chosen) => {
                self.send(Input::Stop);
                (self.source.chosen, self.source.beside, self.bench.selected) =
                    (chosen, false, None);
            }
            Command::ClearSource | Command::SourceChanged => {
                let source = &mut self.source;
                match (command, source.cleared.take_if(|_| source.text.is_empty())) {
                    (Command::ClearSource, Some(before)) => source.text = before,
                    (Command::ClearSource, None) => {
                        (source.cleared, source.typing) =
                            (Some(std::mem::take(&mut source.text)), true)
                    }
                    _ => {}
                }
                self.send(Input::Stop);
                self.unsaved = Some(0.0);
            }
            Command::TypeSource => self.source.typing = true,
            Command::Export => self.export(cx),
            Command::Hint => {
                self.send(Input::Stop);
                self.hint += 1;
                cx.audio.play(&sounds::HINT);
            }
            Command::Watch => cx.watch(self.session.recording().to_json(), self.began),
            Command::Improve => self.result = None,
            Command::Pause => cx.request(Request::Pause),
            Command::Go(next) => return Some(next),
        }
        None
    }
}
