//! Export and import of saves.

use crate::gui::{Button, Icon, List, Text};
use crate::saves::{ImportError, SaveError};
use crate::{Collection, Cx, Msg, Request};

pub(super) fn show(cx: &mut Cx, list: &mut List, collection: &Collection) {
    let row = cx.gui.row_height();
    if cx.gui.button("export", list.row(row), Button::new(&cx.text.get(Msg("saves-export")))) {
        let bytes = cx.saves.export(&collection.formats()).map_err(|error| error.to_string());
        cx.offer_file("quintette-saves", "json", bytes);
    }
    if cx.gui.button("import", list.row(row), Button::new(&cx.text.get(Msg("saves-import")))) {
        cx.host.ask_for_file();
    }
    let about = cx.text.get(Msg("saves-about"));
    let about = Text::new(&about, 15.0).colour(cx.gui.theme().soft_ink);
    let room = list.row(cx.gui.measure(&about, list.width()).y + 8.0);
    cx.gui.text(room, about);
    let label = cx.text.get(Msg("replay-shelf"));
    if cx.gui.button("replays", list.row(row), Button::new(&label).icon(Icon::Film)) {
        cx.request(Request::Replays);
    }
}

/// Imports a file that the player has picked or dropped. Returns whether the saves changed.
pub(crate) fn import(cx: &mut Cx, collection: &Collection, file: Result<Vec<u8>, String>) -> bool {
    let outcome = file.map(|bytes| cx.saves.import(&collection.formats(), &bytes));
    let message = match &outcome {
        Ok(Ok(())) => Msg("saves-imported"),
        Err(_) => Msg("saves-import-unreadable"),
        Ok(Err(ImportError::Unknown(_))) => Msg("saves-import-newer"),
        Ok(Err(
            ImportError::File(error)
            | ImportError::Save(_, error)
            | ImportError::InTheWay(_, error),
        )) => match error {
            SaveError::Damaged(_) => Msg("saves-import-damaged"),
            SaveError::Newer => Msg("saves-import-newer"),
            SaveError::Storage(_) => Msg("save-cannot-store"),
        },
    };
    cx.notify(cx.text.get(message));
    matches!(outcome, Ok(Ok(())))
}
