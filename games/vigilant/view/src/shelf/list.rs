//! The list of saves, to load one or to make one.

use egui::{Rect, Stroke, vec2};
use quintette_shell::gui::{Button, Gui, Text, split};
use quintette_shell::saves::{Found, SaveError};
use quintette_shell::{Cx, Msg};
use vigilant_rules::campaign::Ledger;

use super::save::LONGEST_NAME;
use super::{FIRST_MANUAL, Keeper, SLOTS, Save, Shelf};
use crate::look::{self, AMBER};
use crate::sound::{effects, topside};
use crate::view::Next;
use crate::words;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Load,
    Save,
}

enum Step {
    Choosing,
    Replacing(usize),
    Naming(usize, String),
}

pub enum Choice {
    Close,
    Go(Next),
    Save(Named),
}

/// A manual slot, and what its save is to be called.
pub struct Named(usize, String);

impl Named {
    pub fn write(&self, cx: &mut Cx, keeper: &mut Keeper, ledger: &Ledger) {
        if keeper.write(&mut cx.saves, self.0, Some(&self.1), ledger) {
            cx.audio.play(&topside::STAMP);
            cx.notify(cx.text.with(Msg("vigilant-saved"), [("name", self.1.clone().into())]));
        }
    }
}

pub struct SaveList {
    shelf: Shelf,
    purpose: Purpose,
    step: Step,
    fresh: bool,
}

struct Row {
    /// Nothing for the logbook.
    slot: Option<usize>,
    title: String,
    detail: String,
    troubled: bool,
}

fn slot_name(cx: &Cx, slot: usize) -> String {
    let names = [
        Msg("vigilant-slot-before"),
        Msg("vigilant-slot-after"),
        Msg("vigilant-slot-progress"),
        Msg("vigilant-slot-aside"),
        Msg("vigilant-slot-earlier"),
    ];
    let number = (slot + 1).saturating_sub(FIRST_MANUAL);
    cx.text.with(*names.get(slot).unwrap_or(&Msg("vigilant-slot")), [("number", number.into())])
}

fn summary(cx: &Cx, save: &Save) -> String {
    let (ledger, mut date) = (&save.payload.ledger, save.created_at_utc.replace('T', " "));
    date.truncate(16);
    let [stage, difficulty] =
        [words::stage(ledger).0, words::difficulty(ledger.difficulty)[0]].map(|it| cx.text.get(it));
    format!("{stage} · {difficulty} · {} · {date} UTC", words::euros(ledger.money))
}

impl SaveList {
    pub fn new(shelf: Shelf, purpose: Purpose) -> Self {
        Self { shelf, purpose, step: Step::Choosing, fresh: true }
    }

    fn row(&self, cx: &Cx, slot: usize) -> Row {
        let (found, said) = (&self.shelf.slots[slot], |message| cx.text.get(message));
        let detail = match found {
            Found::Nothing => said(Msg("vigilant-slot-empty")),
            Found::Sound(save) => summary(cx, save),
            Found::Backup(save) => {
                format!("{} {}", said(Msg("vigilant-slot-backup")), summary(cx, save))
            }
            Found::Unusable(SaveError::Newer) => said(Msg("vigilant-slot-newer")),
            Found::Unusable(SaveError::Damaged(_)) => said(Msg("vigilant-slot-damaged")),
            Found::Unusable(SaveError::Storage(_)) => said(Msg("vigilant-slot-unreadable")),
        };
        let title = found.usable().and_then(|it| it.name.clone());
        let troubled = matches!(found, Found::Backup(_) | Found::Unusable(_));
        Row { slot: Some(slot), title: title.unwrap_or(slot_name(cx, slot)), detail, troubled }
    }

    fn rows(&self, cx: &Cx) -> Vec<Row> {
        if self.purpose == Purpose::Save {
            return (FIRST_MANUAL..SLOTS.len()).map(|slot| self.row(cx, slot)).collect();
        }
        let slots = &self.shelf.slots;
        let mut filled = Vec::from_iter((0..slots.len()).filter(|it| slots[*it] != Found::Nothing));
        filled.sort_by_key(|slot| std::cmp::Reverse(slots[*slot].usable().map(|it| it.save_id)));
        let logbook = self.shelf.logbook.as_ref().map(|it| Row {
            slot: None,
            title: cx.text.get(Msg("vigilant-slot-logbook")),
            detail: cx.text.get(words::difficulty(it.difficulty)[0]),
            troubled: false,
        });
        filled.into_iter().map(|slot| self.row(cx, slot)).chain(logbook).collect()
    }

    pub fn show(&mut self, cx: &mut Cx) -> Option<Choice> {
        cx.input.take_back();
        match self.step {
            Step::Choosing => return self.list(cx),
            Step::Naming(..) => return self.name(cx),
            Step::Replacing(slot) => {
                let name = self.row(cx, slot).title;
                let question =
                    cx.text.with(Msg("vigilant-ask-overwrite"), [("name", name.clone().into())]);
                let yes = look::confirm(cx, &question, Msg("vigilant-yes-overwrite"))?;
                self.step = if yes { Step::Naming(slot, name) } else { Step::Choosing };
            }
        }
        None
    }

    fn list(&mut self, cx: &mut Cx) -> Option<Choice> {
        let (rows, scale) = (self.rows(cx), cx.gui.text_scale());
        let name = |row: &Row| row.slot.map_or("logbook", |it| &SLOTS[it]["vigilant-".len()..]);
        let free = |row: &&Row| row.slot.is_some_and(|it| self.shelf.slots[it] == Found::Nothing);
        let first = rows.iter().find(free).or(rows.first()).map_or("back", name);
        if std::mem::take(&mut self.fresh) {
            cx.gui.focus_on("saves", first);
        }
        cx.gui.menu("saves", first);
        cx.gui.veil(0.6);
        let title = if self.purpose == Purpose::Load { LOAD } else { SAVE };
        let (body, leave) =
            cx.sheet(title, Gui::list_height(rows.len().max(2), 14.0 + 48.0 * scale));
        if rows.is_empty() {
            let (heading, rest) = body.shrink(8.0).split_top_bottom_at_fraction(0.3);
            let words =
                [Msg("vigilant-no-saves"), Msg("vigilant-no-saves-yet")].map(|it| cx.text.get(it));
            cx.gui.text(heading, Text::new(&words[0], 20.0).heavy().colour(AMBER));
            cx.gui.text(rest, Text::new(&words[1], 15.0));
        }
        let (mut list, mut chosen) = (cx.gui.begin_list(body), None);
        for row in &rows {
            let ink = if row.troubled { cx.gui.signals().bad } else { cx.gui.theme().soft_ink };
            let detail = Text::new(&row.detail, 14.0).left().colour(ink);
            let height = cx.gui.measure(&detail, list.width() - 28.0).y;
            let rect = list.row(14.0 + 27.0 * scale + height);
            let touched = cx.gui.area(name(row), rect, &format!("{}: {}", row.title, row.detail));
            cx.gui.row_face(rect, touched.focused);
            let inside = rect.shrink2(vec2(14.0, 7.0));
            let (upper, lower) = inside.split_top_bottom_at_y(inside.bottom() - height);
            cx.gui.text(upper, Text::new(&row.title, 18.0).heavy().left());
            cx.gui.text(lower, detail);
            chosen = chosen.or(touched.chosen.then_some(row.slot));
        }
        cx.gui.end_list(list);
        if leave {
            return Some(Choice::Close);
        }
        let Some(slot) = chosen? else { return Some(Choice::Go(Next::Logbook)) };
        match (self.purpose, &self.shelf.slots[slot]) {
            (Purpose::Load, Found::Sound(_) | Found::Backup(_)) => {
                return Some(Choice::Go(Next::Load(slot)));
            }
            (Purpose::Save, Found::Nothing | Found::Unusable(SaveError::Damaged(_))) => {
                self.step = Step::Naming(slot, String::new())
            }
            (Purpose::Save, Found::Sound(_) | Found::Backup(_)) => {
                self.step = Step::Replacing(slot)
            }
            (_, found) => {
                cx.audio.play(&effects::REFUSED);
                if let Found::Unusable(error @ (SaveError::Damaged(_) | SaveError::Storage(_))) =
                    found
                {
                    cx.notify(
                        cx.text.with(Msg("load-failed"), [("cause", error.to_string().into())]),
                    );
                }
            }
        }
        None
    }

    fn name(&mut self, cx: &mut Cx) -> Option<Choice> {
        let Step::Naming(slot, name) = &mut self.step else { return None };
        cx.gui.menu("name", "confirm");
        let mut entered =
            cx.input.type_into(name, LONGEST_NAME, |text| text.replace(char::is_control, ""));
        cx.gui.veil(0.6);
        let row = cx.gui.row_height();
        let (body, mut leave) = cx.sheet(Msg("vigilant-name-it"), 2.0 * row + 50.0);
        let body = body.shrink(8.0);
        let field = body.with_max_y(body.top() + row + 16.0);
        cx.gui.panel(field, look::SCREEN, Stroke::new(1.5, AMBER));
        let (blank, given) = (name.trim().is_empty(), name.trim().to_owned());
        let given = if blank { slot_name(cx, *slot) } else { given };
        let ink = if blank { look::DIM_PHOSPHOR.gamma_multiply(0.6) } else { look::PHOSPHOR };
        let text = Text::new(if blank { &given } else { name }, 20.0).left().colour(ink);
        let bounds = cx.gui.text(field.shrink2(vec2(14.0, 2.0)), text);
        if (cx.gui.time() * cx.gui.motion()).fract() < 0.6 {
            let x = if blank { bounds.left() - 3.0 } else { bounds.right() + 3.0 };
            cx.gui.painter().vline(x, bounds.y_range(), (2.0, AMBER));
        }
        let answers = [("cancel", Msg("menu-cancel"), &mut leave), ("confirm", SAVE, &mut entered)];
        let foot = Rect::from_x_y_ranges(body.x_range(), body.bottom() - row..=body.bottom());
        for ((widget, label, chosen), rect) in answers.into_iter().zip(split(foot, 2, 12.0)) {
            let label = cx.text.get(label);
            *chosen |= cx.gui.button(widget, rect, Button::new(&label).bright(widget == "confirm"));
        }
        let named = Named(*slot, given);
        if leave {
            self.step = Step::Choosing;
            cx.gui.focus_on("name", "confirm");
        }
        (entered && !leave).then_some(Choice::Save(named))
    }
}

pub const LOAD: Msg = Msg("vigilant-load");
pub const SAVE: Msg = Msg("vigilant-save");

impl Shelf {
    pub(crate) fn get(&self, slot: usize) -> Option<&Save> {
        self.slots.get(slot)?.usable()
    }

    /// One slot in each state, for a picture.
    pub(crate) fn sample(ledger: &Ledger) -> Self {
        use quintette_shell::saves::{Memory, Saves};
        let (mut saves, mut keeper) = (Saves::new(Box::new(Memory::default())), Keeper::new(1));
        keeper.now = std::time::Duration::from_secs(1_798_804_800);
        for slot in [0, FIRST_MANUAL, 2] {
            keeper.write(&mut saves, slot, None, ledger);
        }
        let mut shelf = Self::read(&mut saves);
        shelf.slots[0] = shelf.get(0).cloned().map_or(Found::Nothing, Found::Backup);
        shelf.slots[FIRST_MANUAL + 1] = Found::Unusable(SaveError::Damaged(String::new()));
        shelf.slots[FIRST_MANUAL + 2] = Found::Unusable(SaveError::Newer);
        shelf
    }
}
