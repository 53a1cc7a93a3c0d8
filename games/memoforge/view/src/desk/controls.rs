//! Keys and gamepad buttons.

use egui::Key;
use memoforge_rules::Input;
use memoforge_rules::bricks::Edit;
use quintette_shell::input::{Action, Binding, PadButton, Typed};
use quintette_shell::{Cx, Msg};

use super::{Command, Desk};

const fn action(id: &'static str, label: Msg, key: Key, button: PadButton) -> Action {
    Action {
        id,
        label,
        defaults: [Some(Binding::Key(key)), None, Some(Binding::Pad(button))],
        extra: None,
    }
}

pub const ACTIONS: &[Action] = &[
    action("run", Msg("memoforge-run"), Key::R, PadButton::North),
    action("back", Msg("memoforge-step-back"), Key::B, PadButton::LeftBumper),
    action("forward", Msg("memoforge-step-forward"), Key::N, PadButton::RightBumper),
    action("speed", Msg("memoforge-speed"), Key::F, PadButton::RightTrigger),
    action("undo", Msg("memoforge-undo"), Key::U, PadButton::LeftTrigger),
    action("remove", Msg("memoforge-remove"), Key::Delete, PadButton::West),
];

impl Desk {
    pub(super) fn read_controls(&mut self, cx: &mut Cx, commands: &mut Vec<Command>) {
        let actions = cx.input.take();
        let aimed = self.bench.selected.or(self.bench.focused).filter(|_| !self.source.chosen);
        let orders = [
            Some(Command::Run),
            Some(Command::Step(-1)),
            Some(Command::Step(1)),
            Some(Command::Speed),
            Some(Command::Send(Input::Undo)),
            aimed.map(|at| Command::Send(Input::Edit(Edit::Remove { at: at as u32 }))),
        ];
        commands.extend(
            orders
                .into_iter()
                .enumerate()
                .filter(|(action, _)| actions.pressed(*action))
                .filter_map(|it| it.1),
        );
        for typed in cx.input.typed() {
            commands.push(match typed {
                Typed::Shortcut(Key::Z, false) => Command::Send(Input::Undo),
                Typed::Shortcut(Key::Z, true) | Typed::Shortcut(Key::Y, _) => {
                    Command::Send(Input::Redo)
                }
                Typed::Shortcut(..) => continue,
                other => Command::Type(other.clone()),
            });
        }
        let is_open =
            self.bench.picker.is_some() || self.bench.selected.is_some() || self.source.typing;
        if is_open && cx.input.take_back() {
            commands.push(Command::Close);
        }
    }
}
