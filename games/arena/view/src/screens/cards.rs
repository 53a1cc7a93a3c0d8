//! The interface of a match under way: the three cards, and what is being waited for.

use arena_rules::{Phase, Sign};
use egui::{Key, Rect, vec2};
use quintette_shell::fx::ease;
use quintette_shell::gui::{Cut, Icon, Text, split};
use quintette_shell::input::{Action, Binding, Device};
use quintette_shell::{Cx, Msg, Request};

use super::{Ask, Sheet, lobby, plates};
use crate::art::hands::Hands;
use crate::art::neon::Neon;
use crate::bout::{Bout, ENTRANCE};
use crate::line::State;
use crate::look::{self, GOLD, SOFT, VIOLET, narrowed};
use crate::words;

const fn action(id: &'static str, label: Msg, key: Key) -> Action {
    Action { id, label, defaults: [Some(Binding::Key(key)), None, None], extra: None }
}

/// In the order of [`Sign::ALL`].
pub const ACTIONS: &[Action] = &[
    action("rock", Msg("arena-rock"), Key::Num1),
    action("paper", Msg("arena-paper"), Key::Num2),
    action("scissors", Msg("arena-scissors"), Key::Num3),
];

/// Returns whether it is chosen.
fn card(cx: &mut Cx, hands: &mut Hands, bout: &Bout, nth: usize, rect: Rect) -> bool {
    let (sign, open) = (Sign::ALL[nth], bout.seen().phase == Phase::Choosing);
    let (name, colour, picked) = (
        cx.text.get(words::sign(sign)),
        look::of_sign(sign),
        bout.secret.is_some_and(|it| it.sign == sign),
    );
    cx.gui.set_opacity(if open || picked { 1.0 } else { 0.3 });
    let (chosen, lit) =
        if open { look::tile(cx, ACTIONS[nth].id, rect, &name, colour) } else { (false, picked) };
    if !open {
        look::pane(&cx.gui, rect, colour, picked.into());
    }
    let mut inside = rect.shrink(5.0);
    cx.gui.text(inside.cut_bottom(28.0, 0.0), Text::new(&name, 19.0).heavy().fixed());
    let (neon, sway) =
        (Neon::on(&cx.gui), f32::from(lit) * cx.gui.motion() * (4.0 * cx.gui.time()).sin());
    let size = inside.size().min_elem().max(1.0) / 215.0 * if lit { 1.08 } else { 0.92 };
    hands.draw(neon.at(inside.center().to_vec2()).turned(0.07 * sway).scaled(size), sign);
    if picked {
        neon.at(rect.right_top().to_vec2() + vec2(-19.0, 20.0)).lock(GOLD);
    }
    if let Some(key) = cx.input.slots(nth)[0]
        .filter(|_| open && !matches!(cx.input.device(), Device::Touch | Device::Gamepad))
    {
        let key = cx.input.letters().label(key, &cx.text);
        cx.gui.caption(
            rect.min + vec2(17.0, 18.0),
            Text::new(&key, 14.0).heavy().fixed().colour(SOFT),
        );
    }
    cx.gui.set_opacity(1.0);
    chosen
}

pub fn show(cx: &mut Cx, bout: &Bout, hands: &mut Hands, line: State) -> Option<Ask> {
    let (seen, actions, mut ask) = (bout.seen(), cx.input.take(), None);
    let (online, choosing) = (bout.is_online(), seen.phase == Phase::Choosing);
    let (staked, unpaid) =
        (bout.is_staked(), matches!(seen.phase, Phase::Choosing | Phase::Waiting | Phase::Joining));
    cx.gui.menu(
        if choosing { "choosing" } else { "locked" },
        if choosing { "paper" } else { "leave" },
    );
    let (between, mut rest, upright) = (
        plates::show(cx, &seen, [staked && !unpaid; 2]),
        cx.gui.screen().shrink(12.0),
        cx.gui.is_upright(),
    );
    if matches!(seen.phase, Phase::Choosing | Phase::Waiting) {
        let height = (0.27 * rest.height()).min(rest.width() * 0.42);
        let below =
            (height + 20.0) * cx.gui.motion() * (1.0 - ease::out((bout.age / ENTRANCE).min(1.0)));
        let row = narrowed(rest.cut_bottom(height, 4.0), (3.0 * height + 60.0).max(440.0))
            .translate(vec2(0.0, below));
        for (nth, rect) in split(row, 3, 14.0).enumerate() {
            let chosen = card(cx, hands, bout, nth, rect) || actions.pressed(nth);
            if chosen && choosing && bout.is_played() && bout.age > ENTRANCE {
                ask = Some(Ask::Choose(Sign::ALL[nth]));
            }
        }
    }
    let prompt = match seen.phase {
        _ if staked && !unpaid => Msg("arena-both-locked"),
        _ if online && matches!(line, State::Dismissed(_)) => lobby::state(line),
        _ if online && line != State::Online => Msg("arena-reconnecting"),
        Phase::Choosing => Msg("arena-choose"),
        _ if online && bout.secret.is_none() => Msg("arena-no-secret"),
        Phase::Waiting => Msg("arena-waiting-lock"),
        Phase::Suspense => Msg("arena-both-locked"),
        _ => Msg("arena-waiting-reveal"),
    };
    let prompt = cx.text.with(prompt, [("seconds", seen.left_ms.div_ceil(1000).into())]);
    let prompt =
        if staked { format!("{} · {prompt}", words::ether(cx, seen.stake)) } else { prompt };
    let room = rest.cut_bottom(if upright { 120.0 } else { 40.0 }, 0.0);
    cx.gui.text(
        room,
        Text::new(&prompt, if look::is_short(&cx.gui) { 18.0 } else { 22.0 })
            .heavy()
            .fixed()
            .shadowed(),
    );

    if bout.is_replay() || (online && staked && !unpaid) {
        return None;
    }
    let (corner, label) = (
        Rect::from_center_size(between.center_top() + vec2(0.0, 22.0), vec2(44.0, 44.0)),
        match online {
            true if staked => Msg("arena-call-off"),
            true => Msg("arena-resign"),
            false => Msg("pause-title"),
        },
    );
    let (label, named) = (cx.text.get(label), online && between.width() > 220.0);
    let mut corner = corner.expand2(vec2(if named { 68.0 } else { 0.0 }, 0.0));
    let leaving = look::tile(cx, "leave", corner, &label, VIOLET).0;
    let icon = if online { Icon::Power } else { Icon::Pause };
    cx.gui.icon(icon, corner.cut_left(44.0, -4.0).center(), 0.9, SOFT);
    if named {
        cx.gui.text(
            corner.with_max_x(corner.right() - 8.0),
            Text::new(&label, 15.0).tight().fixed().colour(SOFT),
        );
    }
    if online && (leaving || cx.gui.back()) {
        ask = Some(if staked { Ask::Resign } else { Ask::Sheet(Some(Sheet::Resign)) });
    } else if leaving {
        cx.request(Request::Pause);
    }
    ask
}
