//! A surface survey as it is shown: a ring goes out from the ship, and each area answers as it passes.

use std::collections::BTreeMap;

use egui::Pos2;
use quintette_shell::{Cx, Msg};
use vigilant_rules::WreckRecord;
use vigilant_rules::campaign::{Heard, Overview, SurfaceSurvey};
use vigilant_rules::content::Zone;

use crate::chart::{Plotter, marks};
use crate::look::{BLUE_INK, FAINT_PRINT};
use crate::sound::topside;
use crate::words;

const SECONDS: f32 = 1.5;
/// The result stays until the ship moves, or for this long.
const RESULT_SECONDS: f32 = 14.0;

pub struct Sweep {
    /// The last survey, and its age.
    survey: Option<(SurfaceSurvey, f32)>,
    /// By wreck, its area on the way to what the ledger says.
    areas: BTreeMap<u8, Zone>,
}

fn area(wreck: &WreckRecord<'_>) -> Zone {
    Zone { at: wreck.area, radius: wreck.radius }
}

impl Sweep {
    pub fn new(wrecks: &[WreckRecord<'_>]) -> Self {
        Self { survey: None, areas: wrecks.iter().map(|it| (it.index, area(it))).collect() }
    }

    pub fn start(&mut self, cx: &mut Cx, survey: &SurfaceSurvey) {
        self.survey = Some((survey.clone(), 0.0));
        cx.audio.play(&topside::SURVEY);
    }

    pub fn put_away(&mut self) {
        self.survey = None;
    }

    pub fn is_listening(&self) -> bool {
        self.survey.as_ref().is_some_and(|(_, age)| *age < SECONDS)
    }

    pub fn advance(&mut self, cx: &mut Cx, seen: &Overview<'_>) {
        for wreck in seen.wrecks() {
            if let Some((survey, age)) = &self.survey {
                let due = (wreck.area.distance(survey.at) / survey.range).min(0.95) * SECONDS;
                let heard = survey.heard.iter().any(|(index, _)| *index == wreck.index);
                if heard && (*age..age + cx.dt).contains(&due) {
                    cx.audio.play_with(&topside::ECHO, 0.9, 0.9 + 0.12 * f32::from(wreck.index));
                }
                if *age < due {
                    continue;
                }
            }
            let shown =
                self.areas.entry(wreck.index).or_insert(Zone { radius: 0.0, ..area(&wreck) });
            let share = if cx.gui.reduced_motion() { 1.0 } else { 1.0 - (-5.0 * cx.dt).exp() };
            shown.at = shown.at.lerp(wreck.area, share);
            shown.radius = egui::lerp(shown.radius..=wreck.radius, share);
        }
        self.survey.take_if(|(_, age)| {
            *age += cx.dt;
            *age > if seen.voyage.is_under_way() { SECONDS + 2.0 } else { RESULT_SECONDS }
        });
    }

    /// The areas, the places that they were surveyed from, and the sonar's reach.
    pub fn draw(&self, plotter: &Plotter<'_>, seen: &Overview<'_>) {
        let (sonar, here, scale) =
            (&seen.scenery().expedition.sonar, seen.ledger.ship.at, plotter.frame.scale);
        plotter.pen(here).ring(Pos2::ZERO, sonar.range * scale, 1.0, BLUE_INK.gamma_multiply(0.35));
        let mut wrecks = seen.wrecks();
        let open = wrecks.iter().filter(|it| it.at.is_none()).map(|it| seen.fixes(it));
        let mut fixes = Vec::from_iter(open.filter(|it| it.len() < sonar.radii.len()).flatten());
        fixes.sort_by_key(|at| (at.x as i32, at.y as i32));
        fixes.dedup();
        for fix in fixes {
            let pen = plotter.pen(*fix);
            pen.circle(Pos2::ZERO, 2.5, FAINT_PRINT);
            if fix.distance(here) < sonar.baseline && !self.is_listening() {
                marks::dashes(pen, sonar.baseline * scale, 1.0, FAINT_PRINT);
                let outward =
                    (*fix - seen.scenery().expedition.chart.search.at).normalize_or(glam::Vec2::Y);
                let edge = plotter
                    .frame
                    .place(*fix + outward.rotate(glam::Vec2::from_angle(1.2)) * sonar.baseline);
                plotter.label(
                    edge,
                    &plotter.cx.text.get(Msg("vigilant-surveyed-here")),
                    FAINT_PRINT,
                );
            }
        }
        wrecks.retain_mut(|wreck| {
            let shown = self
                .areas
                .get(&wreck.index)
                .inspect(|it| (wreck.area, wreck.radius) = (it.at, it.radius));
            shown.is_some() || wreck.at.is_some()
        });
        plotter.wrecks(&wrecks);
        if let Some((survey, age)) = self.survey.as_ref().filter(|_| self.is_listening()) {
            let (pen, part) = (plotter.pen(survey.at), age / SECONDS);
            let (radius, ink) = (
                part * survey.range * scale,
                BLUE_INK.gamma_multiply((4.0 * (1.0 - part)).min(1.0)),
            );
            pen.circle(Pos2::ZERO, radius, ink.gamma_multiply(0.1));
            for (share, width) in [(1.0, 3.0), (0.93, 1.5), (0.84, 0.7)] {
                pen.ring(Pos2::ZERO, radius * share, width, ink);
            }
        }
    }

    /// What the last survey heard, once its ring has gone out.
    pub fn result(&self, cx: &Cx, seen: &Overview<'_>) -> Option<String> {
        let (survey, _) = self.survey.as_ref().filter(|_| !self.is_listening())?;
        let wrecks = seen.wrecks();
        let lines = survey.heard.iter().filter_map(|(index, heard)| {
            let message = match heard {
                Heard::First => Msg("vigilant-heard-first"),
                Heard::Narrowed => Msg("vigilant-heard-narrowed"),
                Heard::Again => Msg("vigilant-heard-again"),
                Heard::Known => Msg("vigilant-heard-known"),
            };
            let radius = wrecks.iter().find(|it| it.index == *index)?.radius as u32;
            Some(cx.text.with(
                message,
                [("letter", words::letter(*index).into()), ("radius", radius.into())],
            ))
        });
        let lines = Vec::from_iter(lines);
        let haunted = seen.lead().is_some_and(|it| it.at.distance(survey.at) < it.radius);
        let silence =
            if haunted { Msg("vigilant-heard-lead") } else { Msg("vigilant-heard-nothing") };
        let range = [("range", (survey.range as u32).into())];
        Some(if lines.is_empty() { cx.text.with(silence, range) } else { lines.join("\n") })
    }
}
