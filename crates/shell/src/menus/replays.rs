//! The latest recordings of every game, and the way to open one from a file.

use quintette_sim::{Header, Outcome};

use super::Reply;
use crate::gui::{Button, Cut, Gui, Icon, Text};
use crate::replays::clock;
use crate::{Collection, Cx, Game, Msg};

const OF_EACH_GAME: usize = 8;

struct Entry {
    game: &'static Game,
    header: Header,
    recording: Vec<u8>,
}

pub(crate) struct ReplaysMenu(Vec<Entry>);

impl ReplaysMenu {
    pub fn new(cx: &Cx, collection: &Collection) -> Self {
        let mut entries = Vec::new();
        for &game in collection.games {
            let read = |recording: Vec<u8>| {
                Some(Entry { game, header: Header::read(&recording).ok()?, recording })
            };
            entries.extend(
                cx.saves.latest_recordings(game.front.id).filter_map(read).take(OF_EACH_GAME),
            );
        }
        Self(entries)
    }

    pub fn show(&self, cx: &mut Cx) -> Reply {
        cx.gui.menu("replays", "open-replay");
        let (row, soft) = (cx.gui.row_height(), cx.gui.theme().soft_ink);
        let (body, leave) = cx.sheet(Msg("replay-shelf"), Gui::list_height(3 + self.0.len(), row));
        let mut list = cx.gui.begin_list(body);
        let label = cx.text.get(Msg("replay-open"));
        if cx.gui.button("open-replay", list.row(row), Button::new(&label).icon(Icon::Up)) {
            cx.host.ask_for_file();
        }
        if self.0.is_empty() {
            let words = cx.text.get(Msg("replay-none"));
            cx.gui.text(list.row(2.0 * row), Text::new(&words, 15.0).colour(soft));
        }
        for (nth, Entry { game, header, recording }) in self.0.iter().enumerate() {
            let (title, result) = (cx.text.get(game.front.title), &header.result);
            let (rect, about) = (
                list.row(row + 10.0),
                format!("{} · {}", result.scenario.replace('/', " · "), clock(result.ticks)),
            );
            let touched = cx.gui.area(&format!("replay-{nth}"), rect, &format!("{title}, {about}"));
            cx.gui.row_face(rect, touched.focused);
            let (mut room, accent) = (rect.shrink(3.0), game.front.theme.accent);
            cx.gui.icon(Icon::Film, room.cut_left(44.0, 4.0).center(), 1.0, accent);
            let mark = room.cut_right(40.0, 0.0).center();
            if result.outcome == Some(Outcome::Won) {
                cx.gui.icon(Icon::Check, mark, 1.0, accent);
            }
            let (upper, lower) = room.split_top_bottom_at_fraction(0.55);
            cx.gui.text(upper, Text::new(&title, 17.0).heavy().left());
            cx.gui.text(lower, Text::new(&about, 13.0).left().colour(soft));
            if touched.chosen {
                cx.opened = Some(recording.clone());
            }
        }
        cx.gui.end_list(list);
        if leave { Reply::Close } else { Reply::Stay }
    }
}
