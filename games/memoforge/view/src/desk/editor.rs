//! Many lines of editable text. egui does the editing; the caller lays the text out.

use std::sync::Arc;

use egui::{Frame, Galley, Id, Rect, TextBuffer, TextEdit, Ui, UiBuilder};
use quintette_shell::gui::Gui;

use crate::pane::Pane;

/// Edits `text` from the corner of `room` down, inside `pane`. While `typing` it has the
/// keyboard, which `Input::listen` must then pass on. A click starts that.
/// Returns the text as it was laid out.
pub fn show(
    gui: &mut Gui,
    pane: &mut Pane,
    room: Rect,
    text: &mut String,
    typing: &mut bool,
    lay_out: &dyn Fn(&str, f32) -> Arc<Galley>,
) -> Arc<Galley> {
    let Some(mut ui) = gui.child(UiBuilder::new().id_salt("editor").max_rect(room)) else {
        return lay_out(text, room.width());
    };
    let id = Id::unique("editor");
    ui.set_clip_rect(pane.viewport());
    let visuals = ui.visuals_mut();
    visuals.selection.bg_fill = gui.theme().button;
    visuals.selection.stroke.color = gui.theme().ink;
    visuals.text_cursor.stroke.color = gui.theme().accent;
    ui.memory_mut(|memory| match *typing {
        true if !memory.has_focus(id) => memory.request_focus(id),
        true => {}
        false => memory.surrender_focus(id),
    });
    let before = TextEdit::load_state(ui.ctx(), id).and_then(|state| state.cursor.char_range());
    let mut layouter = |_: &Ui, text: &dyn TextBuffer, width| lay_out(text.as_str(), width);
    let editor = TextEdit::multiline(text).id(id).code_editor().frame(Frame::NONE).margin(0.0);
    let output = editor
        .desired_width(room.width())
        .min_size(room.size())
        .layouter(&mut layouter)
        .show(&mut ui);
    let response = &output.response.response;
    *typing |= response.is_pointer_button_down_on() || response.clicked();
    gui.lend_keyboard(*typing);
    if let Some(range) = output.cursor_range.filter(|it| Some(*it) != before) {
        pane.reveal(
            output.galley.pos_from_cursor(range.primary).translate(output.galley_pos.to_vec2()),
        );
    }
    output.galley
}
