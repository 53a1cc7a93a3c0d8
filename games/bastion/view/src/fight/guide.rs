//! The advice of a first battle: one thing at a time, when it is of use.

use bastion_rules::{Input, Seen, Setup};
use quintette_shell::Msg;

use super::controls::Order;
use crate::progress::Progress;

/// Seconds after which advice that has not been followed gives way to the next.
const PATIENCE: f32 = 16.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Build,
    Mix,
    Start,
    Hero,
    Rally,
    Upgrade,
    Power,
    Skill,
    Early,
    Time,
}

/// What the hand points at.
#[derive(Clone, Copy)]
pub enum Subject {
    Slot(u8),
    Button(Order),
}

#[derive(Default)]
pub struct Guide {
    left: Vec<Lesson>,
    /// The lesson on screen, and for how long it has been.
    shown: Option<(Lesson, f32)>,
}

impl Lesson {
    pub fn words(self) -> Msg {
        match self {
            Self::Build => Msg("bastion-guide-build"),
            Self::Mix => Msg("bastion-guide-mix"),
            Self::Start => Msg("bastion-guide-start"),
            Self::Hero => Msg("bastion-guide-hero"),
            Self::Rally => Msg("bastion-guide-rally"),
            Self::Upgrade => Msg("bastion-guide-upgrade"),
            Self::Power => Msg("bastion-guide-power"),
            Self::Skill => Msg("bastion-guide-skill"),
            Self::Early => Msg("bastion-guide-early"),
            Self::Time => Msg("bastion-guide-time"),
        }
    }

    /// What it is about, if now is a time for it.
    fn subject(self, seen: Seen<'_>) -> Option<Subject> {
        let (wave, towers) = (seen.wave(), seen.towers().count());
        let buyable = |built: bool| {
            let mut slots =
                (0..seen.map().slots.len() as u8).filter(|it| seen.tower(*it).is_some() == built);
            slots
                .find(|it| seen.offers(*it).iter().any(|offer| offer.cost <= seen.gold()))
                .map(Subject::Slot)
        };
        let button = |order, due: bool| due.then_some(Subject::Button(order));
        let hero = seen.hero();
        match self {
            Self::Build => buyable(false).filter(|_| towers == 0),
            Self::Mix => buyable(false).filter(|_| wave == 0 && towers < 3),
            Self::Start => button(Order::Call, wave == 0),
            Self::Hero => button(Order::Hero, wave >= 1 && hero.is_up()),
            Self::Rally => {
                let mut towers = seen.towers().filter(|_| wave >= 1);
                towers
                    .find(|it| seen.realm()[it.1.arms].has_rally_point())
                    .map(|it| Subject::Slot(it.0))
            }
            Self::Upgrade => buyable(true).filter(|_| wave >= 2),
            Self::Power => button(
                Order::Power,
                wave >= 3 && seen.power_wait() == 0.0 && seen.enemies().count() >= 4,
            ),
            Self::Skill => {
                let engaged = seen.enemies().any(|it| it.at.is_within(30.0, hero.at));
                button(Order::Skill, engaged && hero.is_up() && seen.skill_wait() == 0.0)
            }
            Self::Early => button(Order::Call, wave >= 2 && seen.call_bonus().is_some()),
            Self::Time => button(Order::Halt, wave >= 4),
        }
    }
}

impl Guide {
    /// Not every camp has rally points, so each teaches them until its own first victory.
    pub fn new(progress: &Progress, setup: &Setup) -> Self {
        use Lesson::{Build, Early, Hero, Mix, Power, Rally, Skill, Start, Time, Upgrade};
        let all = [Build, Mix, Start, Hero, Rally, Upgrade, Power, Skill, Early, Time];
        let resumed = setup.resume.as_ref().map_or(0, |it| it.wave);
        let is_wanted = |lesson: &Lesson| match lesson {
            // The first waves have taught these.
            Hero | Rally | Upgrade | Early if resumed > 2 => false,
            Rally => setup.map == 1 && progress.total_stars(Some(&setup.camp)) == 0,
            _ => !progress.guided,
        };
        Self { left: all.into_iter().filter(is_wanted).collect(), shown: None }
    }

    pub fn learn(&mut self, lesson: Lesson) {
        self.left.retain(|it| *it != lesson);
    }

    /// Takes note of something that the player has done, before its effect on `wave`.
    pub fn note(&mut self, input: Input, wave: u16) {
        match input {
            Input::Hero { .. } => self.learn(Lesson::Hero),
            Input::Rally { .. } => self.learn(Lesson::Rally),
            Input::Upgrade { .. } => self.learn(Lesson::Upgrade),
            Input::Power { .. } => self.learn(Lesson::Power),
            Input::Skill => self.learn(Lesson::Skill),
            Input::Call if wave > 0 => self.learn(Lesson::Early),
            _ => {}
        }
    }

    /// The advice to show for the next `seconds`.
    pub fn advise(&mut self, seen: Seen<'_>, seconds: f32) -> Option<(Lesson, Subject)> {
        let due = |lesson: Lesson| Some((lesson, lesson.subject(seen)?));
        let current =
            self.shown.map(|it| it.0).filter(|it| self.left.contains(it) && seen.wave() > 0);
        let advice = current.into_iter().chain(self.left.iter().copied()).find_map(due)?;
        let age = self.shown.filter(|it| it.0 == advice.0).map_or(0.0, |it| it.1) + seconds;
        self.shown = Some((advice.0, age));
        if age > PATIENCE && seen.wave() > 0 {
            self.learn(advice.0);
        }
        Some(advice)
    }
}
