//! The veil at the end of a level.

use egui::{Align2, Color32, Rect, Vec2, pos2, vec2};
use quintette_shell::fx::{Burst, Particles, Speck, ease};
use quintette_shell::gui::Text;
use quintette_shell::input::{Gate, Role, Zone};
use quintette_shell::{Cx, Msg};
use quintette_sim::{Outcome, Session};
use rescue_rules::Mission;

use crate::art::people::{self, Pose};
use crate::art::{home, palette};
use crate::hud::MARGIN;
use crate::progress::Beaten;
use crate::{controls, words};

static CONFETTI: Burst = Burst {
    speck: Speck::Confetti,
    count: 46,
    colours: palette::FESTIVE,
    size: [4.0, 8.0],
    speed: [80.0, 420.0],
    seconds: [1.6, 2.8],
    gravity: 240.0,
    drag: 2.0,
};

#[derive(Default)]
pub struct ResultScreen {
    pub beaten: Beaten,
    gate: Gate,
    age: f32,
    bursts: u8,
    confetti: Particles,
}

impl ResultScreen {
    pub fn can_go_on(&self) -> bool {
        self.gate.is_open()
    }

    /// Returns whether the player goes on.
    pub fn show(&mut self, cx: &mut Cx, session: &Session<Mission>, watched: bool) -> bool {
        let (screen, won) = (cx.gui.screen(), session.outcome() == Some(Outcome::Won));
        self.age += cx.dt;
        cx.gui.veil(ease::smooth(self.age / 0.4) * 1.1);
        if won && self.bursts < 4 && self.age > 0.25 + f32::from(self.bursts) * 0.3 {
            let across = [0.06, 0.94, 0.14, 0.86][usize::from(self.bursts)];
            self.confetti.burst(&CONFETTI, screen.lerp_inside(vec2(across, 0.25)));
            self.bursts += 1;
        }
        self.confetti.advance(cx.dt);
        self.confetti.draw(&cx.gui.pen(), cx.gui.reduced_motion());

        if watched {
            self.column(cx, session, screen.shrink2(vec2(20.0, 8.0)));
            return false;
        }
        controls::watch_button(cx, screen.shrink(MARGIN).min);
        let pause =
            Align2::RIGHT_TOP.anchor_size(screen.shrink(MARGIN).right_top(), Vec2::splat(44.0));
        controls::pause_button(cx, pause);
        let button = controls::help_button(cx, self.gate.is_open(), screen.min);
        // A click or a touch anywhere goes on, too.
        let (radius, role) = (screen.size().length(), Role::Button(controls::HELP));
        cx.input.offer(Zone { centre: screen.center(), radius, role });
        let beside = button.map_or(0.0, |button| screen.right() - button.left());
        let room = if cx.gui.is_upright() {
            screen.shrink2(vec2(14.0, beside.max(96.0)))
        } else {
            screen.shrink2(vec2(beside.max(100.0), 8.0))
        };
        self.column(cx, session, room);

        let actions = controls::take(cx);
        if actions.pressed(controls::WATCH) {
            cx.watch(session.recording().to_json(), 0);
        }
        self.gate.pass(actions.pressed(controls::HELP), cx.dt)
    }

    fn column(&self, cx: &mut Cx, session: &Session<Mission>, room: Rect) {
        let (gui, text, seen) = (&mut cx.gui, &cx.text, session.seen());
        let (signals, soft, won) =
            (gui.signals(), gui.theme().soft_ink, session.outcome() == Some(Outcome::Won));
        let (title, colour, remark, prompt) = match session.outcome() {
            Some(Outcome::Won) => {
                let title = text.with(Msg("rescue-won"), [("level", seen.level.into())]);
                (title, signals.good, text.get(Msg("rescue-proud")), Msg("rescue-next-prompt"))
            }
            Some(_) => {
                let remark = if seen.everyone_rescued {
                    Msg("rescue-not-home")
                } else {
                    Msg("rescue-too-late")
                };
                (
                    text.get(Msg("rescue-lost")),
                    signals.bad,
                    text.get(remark),
                    Msg("rescue-retry-prompt"),
                )
            }
            None => (
                text.get(Msg("rescue-replay-over")),
                Color32::WHITE,
                String::new(),
                Msg("rescue-retry-prompt"),
            ),
        };
        let prompt = text.get(prompt);
        let score = words::score(text, seen.score);
        let time = text
            .with(Msg("rescue-time-taken"), [("time", words::time(text, session.ticks()).into())]);
        let bonus =
            text.with(Msg("rescue-home-points"), [("points", seen.city.home.points.into())]);
        let time = format!("{bonus} · {time}");
        let records = [
            (self.beaten.run, Msg("rescue-new-best-run")),
            (self.beaten.time, Msg("rescue-new-best-time")),
        ];
        let records =
            Vec::from_iter(records.iter().filter(|it| it.0).map(|it| text.get(it.1))).join("  ");

        let outlook = match seen.next {
            Some(next) if next.score < seen.score => Some(Msg("rescue-from-zero")),
            Some(_) if won && seen.city.ends_a_loop(seen.level) => Some(Msg("rescue-whole-city")),
            _ => None,
        };
        let outlook = outlook.map(|message| text.get(message));

        let appear = |delay: f32| ease::smooth((self.age - delay) / 0.25);
        let mut lines = vec![
            (
                Text::new(&title, if room.height() > 450.0 { 54.0 } else { 40.0 })
                    .heavy()
                    .fixed()
                    .shadowed()
                    .colour(colour),
                appear(0.1),
            ),
            (Text::new(&remark, 18.0), appear(0.25)),
            (Text::new(&score, 30.0).heavy().shadowed().colour(palette::YELLOW), appear(0.4)),
        ];
        lines.extend(won.then_some((Text::new(&time, 16.0).colour(soft), appear(0.5))));
        lines.extend(
            (!records.is_empty())
                .then_some((Text::new(&records, 16.0).heavy().colour(signals.good), appear(0.6))),
        );
        lines.extend(outlook.as_deref().map(|it| (Text::new(it, 16.0), appear(0.7))));

        let prompt = Text::new(&prompt, 17.0).heavy().colour(palette::INK);
        let pill = gui.measure(&prompt, room.width() - 36.0) + vec2(36.0, 16.0);
        let room = room.with_max_y(room.bottom() - pill.y - 10.0);
        let mut heights: Vec<f32> =
            lines.iter().map(|(line, _)| gui.measure(line, room.width()).y + 6.0).collect();
        let words = heights.iter().sum::<f32>();
        heights.iter_mut().for_each(|height| *height *= (room.height() / words).min(1.0));
        let picture = Some((room.height() - words - 14.0).min(190.0))
            .filter(|spare| *spare > 70.0)
            .unwrap_or(0.0);
        let mut top = room.center().y - (words + picture).min(room.height()) / 2.0;
        if picture > 0.0 && session.outcome().is_some() {
            let grown =
                if gui.reduced_motion() { 1.0 } else { ease::overshoot(self.age / 0.45).max(0.01) };
            let pen = gui
                .pen()
                .at(pos2(room.center().x, top + picture * 0.6))
                .scaled(picture / 88.0 * grown);
            portrait(&pen.faded(appear(0.0)), won, colour, self.age * gui.motion());
        }
        top += picture;
        for ((line, opacity), height) in lines.into_iter().zip(heights) {
            if opacity > 0.0 {
                gui.set_opacity(opacity);
                gui.text(Rect::from_x_y_ranges(room.x_range(), top..=top + height), line);
            }
            top += height;
        }
        gui.set_opacity(1.0);
        if self.gate.is_open() {
            let pill = Align2::CENTER_TOP.anchor_size(pos2(room.center().x, top + 10.0), pill);
            gui.panel(pill, palette::YELLOW, egui::Stroke::NONE);
            gui.text(pill.shrink2(vec2(18.0, 6.0)), prompt);
        }
    }
}

/// PAPA among his family, or alone beside a stopped clock.
fn portrait(pen: &quintette_shell::art::Pen<'_>, won: bool, light: Color32, time: f32) {
    pen.glow((0.0, -8.0), 100.0, light.gamma_multiply(0.3));
    if won {
        home::reunion(pen, time);
        return;
    }
    let clock = pen.at((26.0, -10.0));
    clock.rounded((0.0, -30.0), (6.0, 4.0), 2.0, light);
    clock.circle((0.0, 0.0), 27.0, light);
    clock.circle((0.0, 0.0), 22.0, Color32::WHITE);
    for hour in 0..12 {
        clock.turned(hour as f32 * std::f32::consts::TAU / 12.0).line(
            (17.0, 0.0),
            (19.0, 0.0),
            1.4,
            palette::INK,
        );
    }
    clock.line((0.0, 0.0), (0.0, -14.0), 3.0, palette::INK);
    clock.circle((0.0, 0.0), 3.2, light);
    people::draw(&pen.at((-24.0, 2.0)), &people::PAPA, &Pose { cheer: -1.0, time, ..Pose::STILL });
}
