//! Arrows at the edge of the screen that lead to whoever is out of sight, and then home.

use egui::{Color32, Pos2, Rect, Vec2};
use quintette_shell::gui::Gui;
use rescue_rules::Seen;

use crate::art::{home, palette, people, place};
use crate::camera::Camera;

const CLEARANCE: f32 = 27.0;

/// `taken` is the room that panels and buttons already use.
pub fn draw(gui: &Gui, seen: &Seen<'_>, camera: Camera, mut taken: Vec<Rect>) {
    let goals = seen
        .waiting()
        .map(|(_, victim)| victim.at)
        .chain(seen.everyone_rescued.then_some(seen.city.home.at));
    let (screen, papa) = (gui.screen(), camera.to_screen(place(seen.papa)));
    let covers = taken.len();
    let goals: Vec<Pos2> = goals.map(|goal| camera.to_screen(place(goal))).collect();
    // No pointer stands on someone who can be seen.
    taken.extend(goals.iter().map(|goal| Rect::from_center_size(*goal, Vec2::splat(44.0))));
    for goal in goals {
        let hidden = !screen.shrink(8.0).contains(goal)
            || taken[..covers].iter().any(|it| it.expand(6.0).contains(goal));
        if !hidden || goal.distance(papa) < 120.0 {
            continue;
        }
        let at = along(papa, goal, screen.shrink(CLEARANCE + 5.0), &taken);
        taken.push(Rect::from_center_size(at, Vec2::splat(20.0)));
        let (way, nearness) =
            ((goal - at).normalized(), 1.0 - (goal.distance(at) / 1100.0).min(1.0));
        let bob = 2.5 * (gui.time() * 5.0).sin() * gui.motion();
        let pen = gui.pen().at(at + way * bob).scaled(0.82 + 0.25 * nearness);
        let colour = if seen.everyone_rescued { gui.signals().good } else { palette::YELLOW };
        for (grow, colour) in [(3.0, palette::INK), (0.0, colour)] {
            let tip = [(8.0, -12.0 - grow), (27.0 + grow * 1.6, 0.0), (8.0, 12.0 + grow)];
            pen.turned(way.angle()).polygon(tip, colour);
            pen.circle(Pos2::ZERO, 15.0 + grow, colour);
        }
        pen.ring(Pos2::ZERO, 13.5, 1.5, Color32::from_white_alpha(150));
        if seen.everyone_rescued {
            home::emblem(&pen.scaled(0.9), palette::INK);
        } else {
            people::exclamation(&pen.scaled(0.8));
        }
    }
}

/// The last point on the way from `from` to `to` that is `inside` and clear of all that is `taken`.
fn along(from: Pos2, to: Pos2, inside: Rect, taken: &[Rect]) -> Pos2 {
    let (from, length) = (inside.clamp(from), from.distance(to));
    let points = (0..=length as u32).rev().map(|distance| from.lerp(to, distance as f32 / length));
    let mut clear = points.filter(|at| inside.contains(*at));
    clear.find(|at| !taken.iter().any(|rect| rect.expand(CLEARANCE).contains(*at))).unwrap_or(from)
}

#[cfg(test)]
mod tests {
    use egui::pos2;

    use super::*;

    #[test]
    fn a_pointer_stands_on_the_way_to_its_goal_at_the_edge_or_short_of_a_panel() {
        let inside = Rect::from_min_max(Pos2::ZERO, pos2(800.0, 400.0));
        let (papa, goal) = (pos2(400.0, 200.0), pos2(1400.0, 200.0));
        assert!(along(papa, goal, inside, &[]).distance(pos2(800.0, 200.0)) < 1.5);
        let panel = Rect::from_min_max(pos2(700.0, 100.0), pos2(800.0, 300.0));
        assert!(along(papa, goal, inside, &[panel]).distance(pos2(700.0 - CLEARANCE, 200.0)) < 1.5);
    }
}
