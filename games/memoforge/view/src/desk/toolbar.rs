//! The header, and the keys over the program and over the stage.

use egui::{Align2, Rect, vec2};
use memoforge_rules::bricks::Edit;
use memoforge_rules::{Input, Place, Verdict};
use quintette_shell::gui::{Cut, Icon, Text};
use quintette_shell::{Cx, Msg};

use super::{Command, Desk};
use crate::art::glyphs::{self, Glyph};
use crate::art::palette::*;
use crate::look::{self, Emblem, GAP, Light, is_roomy, key_side, tool};
use crate::progress::DRAFTS;
use crate::view::Next;
use crate::{code, words};

/// A row of keys that gathers what is chosen.
struct Keys<'a> {
    cx: &'a mut Cx,
    commands: &'a mut Vec<Command>,
}

impl Keys<'_> {
    fn tool(
        &mut self,
        name: &str,
        rect: Rect,
        emblem: impl Into<Emblem>,
        label: Msg,
        light: Light,
        command: Command,
    ) {
        self.commands.extend(tool(self.cx, name, rect, emblem, label, light).then_some(command));
    }

    /// One of several, marked with a letter or a digit.
    fn tab(
        &mut self,
        name: &str,
        rect: Rect,
        mark: &str,
        label: String,
        current: bool,
        command: Command,
    ) {
        let (chosen, ink) = look::key(&mut self.cx.gui, name, rect, &label, Light::on(current));
        code::write(self.cx.gui.painter(), rect.center(), Align2::CENTER_CENTER, mark, 16.0, ink);
        look::tip(&self.cx.gui, rect, label);
        self.commands.extend((chosen && !current).then_some(command));
    }
}

impl Desk {
    pub(super) fn header(&self, cx: &mut Cx, mut rect: Rect, commands: &mut Vec<Command>) {
        let (seen, key, roomy) = (self.seen(), key_side(&cx.gui) + 4.0, is_roomy(&cx.gui));
        let (title, goal) = match (seen.place, seen.room) {
            (Place::Room(_), Some(room)) => {
                (words::title(&cx.text, room), words::goal(&cx.text, room))
            }
            (_, Some(_)) => {
                (cx.text.get(Msg("memoforge-demo")), cx.text.get(Msg("memoforge-demo-goal")))
            }
            _ => {
                (cx.text.get(Msg("memoforge-sandbox")), cx.text.get(Msg("memoforge-sandbox-goal")))
            }
        };
        cx.gui.plain_panel(rect);
        rect = rect.shrink2(vec2(2.0, 1.0));
        let upright = rect.width() < 600.0;
        let mut bar = if upright { rect.cut_top(key, GAP) } else { rect };
        let square = |strip: Rect| {
            Rect::from_center_size(strip.center(), vec2(strip.width(), key.min(strip.height())))
        };
        bar = bar.shrink2(vec2(if roomy { 6.0 } else { 0.0 }, 0.0));
        let mut keys = Keys { cx, commands };
        if self.result.is_none() {
            keys.tool(
                "map",
                square(bar.cut_left(key, GAP)),
                Glyph::Map,
                Msg("memoforge-map"),
                Light::Plain,
                Command::Go(Next::Map),
            );
            keys.tool(
                "menu",
                square(bar.cut_right(key, GAP)),
                Icon::Gear,
                Msg("memoforge-menu"),
                Light::Plain,
                Command::Pause,
            );
        }
        match seen.place {
            _ if self.replay.is_some() || self.result.is_some() => {}
            Place::Demo(id) => {
                let (next, light) =
                    (Next::Desk(Place::Room(id.clone()), None), Light::on(self.touched));
                keys.tool(
                    "enter",
                    square(bar.cut_right(150.0, GAP)),
                    Icon::Check,
                    Msg("memoforge-to-room"),
                    light,
                    Command::Go(next),
                );
            }
            Place::Room(id) => {
                if seen.room.is_some_and(|it| it.demo.is_some()) {
                    let next = Command::Go(Next::Desk(Place::Demo(id.clone()), None));
                    keys.tool(
                        "lesson",
                        square(bar.cut_right(key, GAP)),
                        Glyph::Lesson,
                        Msg("memoforge-demo"),
                        Light::Plain,
                        next,
                    );
                }
                if seen.hint.is_some() {
                    keys.tool(
                        "hint",
                        square(bar.cut_right(key, GAP)),
                        Glyph::Hint,
                        Msg("memoforge-hint"),
                        Light::Bright,
                        Command::Hint,
                    );
                }
            }
            Place::Sandbox => {}
        }
        let title = Text::new(&title, if roomy { 19.0 } else { 14.0 })
            .heavy()
            .fixed()
            .tight()
            .left()
            .colour(AMBER);
        let width = cx.gui.measure(&title, if roomy { 170.0 } else { 110.0 }).x;
        cx.gui.text(if upright { bar } else { bar.cut_left(width + GAP, GAP) }, title);
        let room = if upright { rect.shrink2(vec2(GAP, 0.0)) } else { bar };
        cx.gui.text(
            room,
            Text::new(&goal, if roomy { 15.5 } else { 13.0 }).left().with_code(POINTER),
        );
    }

    pub(super) fn toolbar(&self, cx: &mut Cx, mut rect: Rect, commands: &mut Vec<Command>) {
        let (seen, key) = (self.seen(), key_side(&cx.gui));
        let mut keys = Keys { cx, commands };
        if let Some(at) = self.bench.selected {
            let (width, at) = ((rect.width() + GAP) / 5.0 - GAP, at as u32);
            let edit = |edit| Command::Send(Input::Edit(edit));
            keys.tool(
                "up",
                rect.cut_left(width, GAP),
                Icon::Up,
                Msg("memoforge-up"),
                Light::Plain,
                Command::Nudge(-1),
            );
            keys.tool(
                "down",
                rect.cut_left(width, GAP),
                Icon::Down,
                Msg("memoforge-down"),
                Light::Plain,
                Command::Nudge(1),
            );
            keys.tool(
                "copy",
                rect.cut_left(width, GAP),
                Glyph::Copy,
                Msg("memoforge-copy"),
                Light::Plain,
                edit(Edit::Copy { at }),
            );
            keys.tool(
                "remove",
                rect.cut_left(width, GAP),
                Glyph::Bin,
                Msg("memoforge-remove"),
                Light::Plain,
                edit(Edit::Remove { at }),
            );
            return keys.tool(
                "done",
                rect,
                Icon::Check,
                Msg("memoforge-done"),
                Light::Bright,
                Command::Close,
            );
        }
        if self.source.chosen {
            let width = (rect.width() - GAP) / 2.0;
            keys.tool(
                "type",
                rect.cut_left(width, GAP),
                Glyph::Code,
                Msg("memoforge-type"),
                Light::on(self.source.typing),
                Command::TypeSource,
            );
            let can_restore = self.source.text.is_empty() && self.source.cleared.is_some();
            let (glyph, label) = if can_restore {
                (Glyph::Undo, Msg("memoforge-undo"))
            } else {
                (Glyph::Bin, Msg("memoforge-clear"))
            };
            return keys.tool("clear", rect, glyph, label, Light::Plain, Command::ClearSource);
        }
        keys.tool(
            "undo",
            rect.cut_left(key, GAP),
            Glyph::Undo,
            Msg("memoforge-undo"),
            Light::usable(seen.can_undo),
            Command::Send(Input::Undo),
        );
        keys.tool(
            "redo",
            rect.cut_left(key, GAP),
            Glyph::Redo,
            Msg("memoforge-redo"),
            Light::usable(seen.can_redo),
            Command::Send(Input::Redo),
        );
        let changed = Light::usable(seen.bricks != seen.bench.start);
        keys.tool(
            "reset",
            rect.cut_left(key, GAP),
            Icon::Restart,
            Msg("memoforge-reset"),
            changed,
            Command::Send(Input::Reset),
        );
        if !matches!(seen.place, Place::Demo(_)) && self.replay.is_none() {
            rect.cut_left(GAP, GAP);
            let mut tabs = rect.cut_left(DRAFTS as f32 * (key + GAP) - GAP, GAP);
            for (draft, mark) in ["A", "B", "C"].into_iter().enumerate() {
                let label = keys.cx.text.with(Msg("memoforge-draft"), [("name", mark.into())]);
                let open = Command::Go(Next::Desk(seen.place.clone(), Some(draft)));
                keys.tab(
                    &format!("draft-{draft}"),
                    tabs.cut_left(key, GAP),
                    mark,
                    label,
                    draft == self.draft,
                    open,
                );
            }
        }
        if let Some(costs) = seen.costs {
            let count = cx
                .text
                .with(Msg("memoforge-instructions"), [("count", costs.iter().sum::<u32>().into())]);
            cx.gui.text(rect, Text::new(&count, 13.0).fixed().tight().colour(LINE));
            look::tip(&cx.gui, rect, cx.text.get(Msg("memoforge-about-medals")));
        }
    }

    /// The inputs, or the sandbox's two ways to write; and the C text.
    pub(super) fn tabs(&self, cx: &mut Cx, mut rect: Rect, commands: &mut Vec<Command>) {
        let (seen, key) = (self.seen(), key_side(&cx.gui));
        let wide = if rect.width() > 500.0 { 112.0 } else { key };
        let mut keys = Keys { cx, commands };
        if !self.source.chosen {
            keys.tool(
                "source",
                rect.cut_right(wide, GAP),
                Glyph::Code,
                Msg("memoforge-c-text"),
                Light::on(self.source.beside),
                Command::ShowSource,
            );
        }
        if self.source.chosen || self.source.beside {
            keys.tool(
                "export",
                rect.cut_right(wide, GAP),
                Glyph::Export,
                Msg("memoforge-export"),
                Light::Plain,
                Command::Export,
            );
        }
        if *seen.place == Place::Sandbox {
            let modes = [
                ("bricks", Glyph::Assign, Msg("memoforge-bricks"), false),
                ("file", Glyph::Flask, Msg("memoforge-own-c"), true),
            ];
            for (name, glyph, label, chosen) in modes {
                keys.tool(
                    name,
                    rect.cut_left(128.0, GAP),
                    glyph,
                    label,
                    Light::on(self.source.chosen == chosen),
                    Command::ChooseSource(chosen),
                );
            }
        }
        if !matches!(seen.place, Place::Room(_)) {
            return;
        }
        let (count, label) = (seen.bench.cases.len(), keys.cx.text.get(Msg("memoforge-inputs")));
        if rect.width() - count as f32 * (key + GAP) > 58.0 {
            keys.cx.gui.text(
                rect.cut_left(56.0, GAP),
                Text::new(&label, 13.5).fixed().heavy().right().colour(LINE),
            );
        }
        for case in 0..count {
            let (tab, number) = (rect.cut_left(key, GAP), case + 1);
            let label = keys.cx.text.with(Msg("memoforge-input"), [("number", number.into())]);
            keys.tab(
                &format!("input-{number}"),
                tab,
                &number.to_string(),
                label,
                case == self.case,
                Command::Case(case),
            );
            // The verdict is not given away before the run that is being watched has ended.
            let known = self.stage.finale.is_some()
                || (case != self.case && matches!(seen.verdict, Some(Verdict::Failed { .. })));
            if let Some(take) = seen.takes.get(case).filter(|_| known) {
                let (pen, signals) = (
                    keys.cx.gui.pen().at(tab.right_top() + vec2(-4.0, 5.0)),
                    keys.cx.gui.signals(),
                );
                pen.circle(
                    egui::Pos2::ZERO,
                    8.0,
                    if take.failure.is_some() { signals.bad } else { signals.good },
                );
                if take.failure.is_some() {
                    glyphs::draw(&pen.scaled(0.5), Glyph::Cross, INK)
                } else {
                    Icon::Check.draw(pen.scaled(0.55), INK)
                }
            }
        }
    }
}
