//! The screen on which a program is assembled and watched: in a room, a demonstration or the sandbox.

mod commands;
mod commentary;
mod controls;
mod drag;
mod editor;
mod layout;
mod listing;
mod palette;
mod picker;
mod playback;
mod program;
mod result;
mod rows;
mod toolbar;

use memoforge_rules::{Adventure, Place, Seen, Setup, Verdict, Workshop};
use quintette_shell::Cx;
use quintette_shell::saves::{Key, Saves};
use quintette_sim::{Loaded, Playback, Session};
use serde_json::{Value, json};

pub use commands::Command;
pub use controls::ACTIONS;

use crate::look::Speech;
use crate::pane::Pane;
use crate::progress::{Progress, SANDBOX};
use crate::stage::Stage;
use crate::view::Next;
use layout::Layout;

const MENU: &str = "desk";
/// Edits are written once the player has paused for this long.
const SAVE_AFTER: f32 = 2.0;

pub struct Desk {
    pub session: Session<Workshop>,
    /// A recording that is being watched, in place of the player's edits.
    replay: Option<Box<Playback<Workshop>>>,
    recording: Option<Key>,
    /// Which of the saved solutions is open, and the seconds since it was changed.
    draft: usize,
    unsaved: Option<f32>,
    touched: bool,
    /// The input that is shown.
    case: usize,
    stage: Stage,
    transport: playback::Transport,
    bench: program::Workbench,
    source: listing::Source,
    speech: Speech,
    /// Which of the hints that are due is shown.
    hint: usize,
    result: Option<result::Result>,
    /// The verdict of this run has been celebrated.
    celebrated: bool,
    progress: Progress,
    /// The tick at which this run began.
    began: u32,
    /// The medals held before this run.
    medals_before: [bool; 4],
}

/// The name under which a place's programs are saved. A demonstration's are not.
fn save_name(place: &Place) -> Option<&str> {
    match place {
        Place::Room(id) => Some(id),
        Place::Sandbox => Some(SANDBOX),
        Place::Demo(_) => None,
    }
}

impl Desk {
    pub fn new(session: Session<Workshop>, progress: Progress) -> Self {
        let text = progress
            .source
            .clone()
            .unwrap_or_else(|| session.seen().adventure.sandbox_source.clone());

        let bench = program::Workbench::new(session.seen().bricks.len());
        let source = listing::Source {
            text,
            cleared: None,
            chosen: false,
            typing: false,
            beside: false,
            pane: Pane::new("source"),
            followed: 0,
        };
        Self {
            session,
            replay: None,
            recording: None,
            draft: 0,
            unsaved: None,
            touched: false,
            case: 0,
            stage: Stage::default(),
            transport: playback::Transport::default(),
            bench,
            source,
            speech: Speech::default(),
            hint: 0,
            result: None,
            celebrated: false,
            began: 0,
            progress,
            medals_before: [false; 4],
        }
    }

    /// With the solution `draft`, or else the one that was open last.
    pub fn open(
        adventure: &Loaded<Adventure>,
        place: Place,
        draft: Option<usize>,
        progress: Progress,
    ) -> Option<Self> {
        let record = save_name(&place).and_then(|name| progress.rooms.get(name));
        let draft = draft.or(record.map(|it| it.draft)).unwrap_or(0);
        let bricks = record.and_then(|it| it.drafts[draft].clone());
        let session = Session::<Workshop>::start(adventure, Setup { place, bricks }, 0).ok()?;
        Some(Self { draft, ..Self::new(session, progress) })
    }

    pub fn watch(session: Session<Workshop>, playback: Playback<Workshop>) -> Self {
        Self { replay: Some(Box::new(playback)), ..Self::new(session, Progress::default()) }
    }

    pub fn seen(&self) -> Seen<'_> {
        self.session.seen()
    }

    pub fn is_watched(&self) -> bool {
        self.replay.is_some()
    }

    pub fn speed(&mut self) -> &mut usize {
        &mut self.transport.speed
    }

    /// Focus is otherwise remembered from the desk before.
    pub fn take_focus(&self, cx: &mut Cx) {
        cx.gui.focus_on(MENU, self.first_focus());
        cx.gui.focus_on(result::MENU, "continue");
    }

    fn store(&mut self, saves: &mut Saves) {
        let seen = self.session.seen();
        let Some(name) = save_name(seen.place)
            .filter(|_| self.unsaved.take().is_some() && self.replay.is_none())
        else {
            return;
        };
        self.progress = saves.update(|progress: &mut Progress| {
            let record = progress.record(name);
            (record.drafts[self.draft], record.draft) = (Some(seen.bricks.to_vec()), self.draft);
            if name == SANDBOX && self.source.text != seen.adventure.sandbox_source {
                progress.source = Some(self.source.text.clone());
            }
        });
    }

    /// Writes whatever is not yet written, a half-filled slot included.
    pub fn suspend(&mut self, saves: &mut Saves) {
        self.commit();
        self.store(saves);
        if std::mem::take(&mut self.touched) && self.replay.is_none() {
            saves.record(&self.session, &mut self.recording);
        }
    }

    pub fn advance(&mut self, cx: &mut Cx) {
        self.unsaved.iter_mut().for_each(|age| *age += cx.dt);
        if self.unsaved > Some(SAVE_AFTER) {
            self.store(&mut cx.saves);
        }
        self.run_rules(cx);
        self.play(cx);
    }

    pub fn show(&mut self, cx: &mut Cx) -> Option<Next> {
        let mut commands = Vec::new();
        let (mood, words) = self.commentary(cx);
        let layout = Layout::new(cx, self, &words);
        match &mut self.result {
            Some(result) => {
                result.show(cx, layout.column, &self.session.seen(), &mut commands);
                // Undo or Run, pressed over the medals, must not wait for the bench.
                cx.input.discard();
                self.header(cx, layout.header, &mut commands);
            }
            None => {
                cx.gui.menu(MENU, self.first_focus());
                self.read_controls(cx, &mut commands);
                self.header(cx, layout.header, &mut commands);
                self.workbench(cx, &layout, &mut commands);
                layout.speech.inspect(|rect| self.speech.show(&mut cx.gui, *rect, mood, &words));
            }
        }
        if !layout.picker_covers_stage {
            self.right_side(cx, &layout, &mut commands);
        }
        if let Some(rect) = layout.picker {
            self.bench.show_picker(cx, rect, &self.session.seen(), &mut commands);
        }
        if self.result.is_none() && self.replay.is_none() && !self.source.chosen {
            self.bench.drag(cx, &self.session.seen(), &mut commands);
        }
        commands.into_iter().fold(None, |next, command| self.obey(command, cx).or(next))
    }

    fn first_focus(&self) -> &'static str {
        match (&self.bench.picker, self.seen().bricks.is_empty() && !self.source.chosen) {
            (Some(_), _) => "confirm",
            (_, true) => "palette-0",
            _ => "run",
        }
    }

    fn workbench(&mut self, cx: &mut Cx, layout: &Layout, commands: &mut Vec<Command>) {
        let line = self.marked_line();
        if self.source.chosen {
            let changed = self.source.edit(
                cx,
                layout.palette.union(layout.program),
                line,
                self.stage.reel.is_some(),
            );
            commands.extend(changed.then_some(Command::SourceChanged));
        } else {
            let seen = self.session.seen();
            let listing = seen.takes.get(self.case).map(|it| &it.listing);
            let marked = line.and_then(|(line, bad)| Some((listing?.brick_at(line)?, bad)));
            let marked = marked.or(seen.objection.and_then(|it| it.brick()).map(|at| (at, true)));
            self.bench.show_palette(cx, layout.palette, &seen, commands);
            self.bench.show_program(cx, layout.program, &seen, marked, commands);
        }
        self.toolbar(cx, layout.toolbar, commands);
    }

    fn right_side(&mut self, cx: &mut Cx, layout: &Layout, commands: &mut Vec<Command>) {
        if self.result.is_none() {
            self.tabs(cx, layout.tabs, commands);
            self.transport_bar(cx, layout.transport, commands);
        }
        let (line, seen) = (self.marked_line(), self.session.seen());
        if self.source.beside && self.result.is_none() {
            return self.source.show(cx, layout.stage, &seen.listing(self.case), line);
        }
        let prints = seen.bench.targets.iter().any(|it| !it.output.is_empty())
            || seen.takes.iter().any(|it| !it.film.last().stdout().is_empty());
        let output = match seen.place {
            _ if !prints => 0.0,
            Place::Sandbox => 60.0,
            _ => 24.0,
        };
        let (target, has_goal) =
            (&seen.bench.targets[self.case], matches!(seen.place, Place::Room(_)));
        self.stage.draw(cx, layout.stage, target, has_goal, seen.takes.get(self.case), output);
    }

    pub fn status(&self) -> Value {
        let seen = self.seen();
        json!({
            "place": seen.place,
            "bricks": Value::from_iter(seen.bricks.iter().map(|it| it.line())),
            "draft": self.draft,
            "case": self.case,
            "slot": self.bench.picker.as_ref().map(|it| &it.text),
            "chips": self.bench.picker.as_ref().map(|it| it.chips(&seen)),
            "running": seen.running,
            "position": self.stage.position(),
            "length": seen.takes.get(self.case).map(|it| it.film.length()),
            "playing": self.transport.playing,
            "ended": self.stage.finale.is_some(),
            "passed": matches!(seen.verdict, Some(Verdict::Passed { .. })),
            "lockers": self.stage.places(),
            "source": self.source.chosen.then_some(&self.source.text),
        })
    }
}
