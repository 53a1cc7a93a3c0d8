//! The battle's interface: from clicks, taps, keys and buttons to the rules' inputs.

use bastion_rules::content::Armour;
use bastion_rules::{Input, Point, Refusal, Seen};
use egui::{PointerButton, Pos2, Rect, Vec2};
use quintette_shell::{Cx, Msg, Request};

use super::aiming::whole;
use super::controls::Order;
use super::guide::{Lesson, Subject};
use super::hud::{self, Hud, Layout};
use super::result::Choice;
use super::ring::Reply;
use super::{Aiming, Cards, Doing, Errand, Fight, Ring, notices};
use crate::art::Camera;

use crate::look::{CREAM, GAP, GOLD};
use crate::stage::Reach;
use crate::view::{Kit, Next};
use crate::{sounds, words};

/// The side of the square in which a slot can be chosen, in pixels of the world and in points.
const SLOT_SIDE: (f32, f32) = (30.0, 42.0);
/// How near to a unit's middle a click must fall.
const UNIT_REACH: f32 = 13.0;

fn slot_rect(cx: &Cx, seen: Seen<'_>, slot: u8) -> Rect {
    let camera = Camera::within(cx.gui.screen());
    let centre = camera.to_screen(seen.map().slots[usize::from(slot)].at - Point::new(0.0, 5.0));
    Rect::from_center_size(centre, Vec2::splat((SLOT_SIDE.0 * camera.scale).max(SLOT_SIDE.1)))
}

fn slots(seen: Seen<'_>) -> std::ops::Range<u8> {
    0..seen.map().slots.len() as u8
}

impl Fight {
    /// Nothing is taken in while the screen is `leaving`.
    pub fn interface(&mut self, cx: &mut Cx, kit: &mut Kit, leaving: bool) -> Option<Next> {
        let watched = self.is_watched();
        if let Some((screen, wait)) = &mut self.result {
            let battle = (self.session.seen(), &self.setup);
            return match (*wait <= 0.0).then(|| screen.show(cx, &kit.atlas, battle, watched))?? {
                Choice::Again => Some(self.again()),
                Choice::Watch => {
                    cx.watch(self.session.recording().to_json(), 0);
                    None
                }
                Choice::Leave => Some(self.way_out()),
                Choice::NextMap => {
                    Some(Next::Campaign(self.setup.camp.clone(), Some(self.setup.map + 1)))
                }
            };
        }
        self.introduce_stranger(cx, kit);
        if let Doing::Cards(cards) = &mut self.doing {
            if cards.show(cx, &kit.atlas, self.session.seen()) {
                self.doing = Doing::Nothing;
            }
        } else if !leaving {
            self.command(cx, kit);
        }
        None
    }

    /// Shows the card of an enemy never met before, once it has come into the world.
    fn introduce_stranger(&mut self, cx: &mut Cx, kit: &mut Kit) {
        let (seen, Doing::Nothing, Some(&unit)) =
            (self.session.seen(), &self.doing, self.strangers.first())
        else {
            return;
        };
        let mut its_kind = seen.enemies().filter(|it| it.unit == unit);
        if its_kind.clone().next().is_none() || its_kind.any(|it| it.along > 30.0) {
            let id = seen.realm()[unit].id.clone();
            self.strangers.remove(0);
            self.doing = Doing::Cards(Cards::unasked(unit));
            self.save(cx, kit, |progress| progress.met.extend([id]));
            cx.audio.play(&sounds::SELECT);
        }
    }

    fn command(&mut self, cx: &mut Cx, kit: &mut Kit) {
        let idle = matches!(self.doing, Doing::Nothing);
        match self.doing {
            Doing::Nothing => cx.gui.scattered_menu("battle", "slot-0"),
            Doing::Ring(_) => cx.gui.scattered_menu("ring", "close"),
            _ => {}
        }
        let (seen, mut click) = (self.session.seen(), cx.gui.click_on_ground());
        let mut layout = Layout::new(&cx.gui, seen);
        if self.is_watched() {
            layout.drop_clock();
        }
        self.attention.follow(cx);
        let chosen_slot = if idle { self.show_slots(cx) } else { None };
        let aiming = match &self.doing {
            Doing::Aiming(Aiming { errand: Errand::Hero, .. }) => Some(Order::Hero),
            Doing::Aiming(Aiming { errand: Errand::Power, .. }) => Some(Order::Power),
            _ => None,
        };
        let (speed, halted, alarm) = (self.speed, self.halted, self.stage.alarm());
        let hud = Hud {
            atlas: &kit.atlas,
            seen: self.session.seen(),
            speed,
            halted,
            aiming,
            alarm,
            attention: self.attention,
        };
        let (chosen, focused) = hud.show(cx, &layout, idle);
        // While something else has the focus, the corners still answer to a pointer.
        let clicked = layout.buttons.iter().find(|it| click.is_some_and(|at| it.1.contains(at)));
        click = click.filter(|_| clicked.is_none());
        let mut orders = Order::pressed(cx);
        orders.extend(chosen.or(clicked.map(|it| it.0)));
        orders.retain(|_| !self.is_watched());

        let notice = self.show_notice(cx, kit, &layout);
        let room = layout.middle.with_min_y(layout.middle.top().max(notice + GAP));
        if idle && let Some(order) = self.attention.rest_on(focused, cx.dt) {
            self.explain(cx, kit, order, room);
        }
        if idle {
            orders.extend(self.use_signs(cx, kit, room, &mut click));
        }
        self.sign_tapped &= idle && orders.is_empty();
        let right_click = cx.gui.ctx().input(|it| {
            it.pointer.hover_pos().filter(|_| it.pointer.button_pressed(PointerButton::Secondary))
        });
        if !idle && (cx.input.take_back() || right_click.is_some()) {
            self.doing = Doing::Nothing;
        } else if let Some(at) = right_click {
            let at = whole(Camera::within(cx.gui.screen()).to_world(at));
            self.place(cx, kit, Input::Hero { at });
        } else if let Some(slot) = chosen_slot {
            self.open_ring(cx, slot);
        } else {
            self.go_on(cx, kit, room, click);
        }
        orders.into_iter().for_each(|order| self.obey(cx, kit, order));
    }

    /// Returns the slot that is chosen.
    fn show_slots(&mut self, cx: &mut Cx) -> Option<u8> {
        let (seen, mut chosen) = (self.session.seen(), None);
        for slot in slots(seen) {
            let (rect, tower) = (slot_rect(cx, seen, slot), seen.tower(slot));
            let name = tower.map(|it| {
                words::name(&cx.text, "tower", &seen.camp().towers[usize::from(it.kind)].id)
            });
            let touched = cx.gui.area(
                &format!("slot-{slot}"),
                rect,
                &name.unwrap_or_else(|| cx.text.get(Msg("bastion-plot"))),
            );
            if touched.focused && self.attention.is_on(cx, rect) {
                cx.gui.focus_ring(rect.shrink(3.0), 0.0);
                let (at, colour) =
                    (seen.map().slots[usize::from(slot)].at, CREAM.gamma_multiply(0.6));
                let armed =
                    tower.map(|it| (it, &seen.realm()[it.arms])).filter(|it| it.1.income == 0);
                self.stage.reaches.extend(armed.map(|(it, arms)| Reach {
                    at,
                    radius: it.boost.range(arms),
                    colour,
                }));
            }
            chosen = chosen.or(touched.chosen.then_some(slot));
        }
        chosen
    }

    /// Writes the most pressing thing at the top of the screen, and returns how far down it goes.
    fn show_notice(&mut self, cx: &mut Cx, kit: &Kit, layout: &Layout) -> f32 {
        let seen = self.session.seen();
        let idle = matches!(self.doing, Doing::Nothing);
        let seconds = if self.halted { 0.0 } else { cx.dt };
        let advice = idle.then(|| self.guide.advise(seen, seconds)).flatten();
        let refused = self.news.as_ref().filter(|it| it.1 == cx.gui.signals().bad);
        let (words, ink) = match (
            &self.doing,
            advice,
            refused.or(self.news.as_ref().filter(|_| advice.is_none())),
        ) {
            (Doing::Aiming(aiming), ..) if refused.is_none() => {
                (aiming.prompt(&cx.text, &seen.camp().id), CREAM)
            }
            (.., Some((words, ink, _))) if !self.halted || refused.is_some() => {
                (words.clone(), *ink)
            }

            (_, Some((lesson, subject)), _) => {
                let target = match subject {
                    Subject::Slot(slot) => Some(slot_rect(cx, seen, slot).shrink(3.0)),
                    Subject::Button(order) => layout.button(order),
                };
                target.into_iter().for_each(|it| notices::hand(&cx.gui, &kit.atlas, it));
                (cx.text.get(lesson.words()), CREAM)
            }
            _ if self.halted => (cx.text.get(Msg("bastion-halted")), GOLD),
            _ => {
                notices::boss(cx, seen, layout.top);
                return 0.0;
            }
        };
        let bottom = notices::notice(&mut cx.gui, layout.top, &words, ink).bottom();
        if !self.halted || advice.is_none() {
            return bottom;
        }
        let below = layout.top.translate(Vec2::DOWN * (bottom - layout.top.top() + GAP / 2.0));
        notices::notice(&mut cx.gui, below, &cx.text.get(Msg("bastion-halted")), GOLD).bottom()
    }

    /// Goes on with whatever the player is in the middle of.
    fn go_on(&mut self, cx: &mut Cx, kit: &mut Kit, room: Rect, click: Option<Pos2>) {
        let seen = self.session.seen();
        match &mut self.doing {
            Doing::Aiming(aiming) => {
                let input = aiming.steer(cx, click);
                aiming.draw(cx, &kit.atlas, seen, &mut self.stage.reaches);
                if input.is_some_and(|input| self.place(cx, kit, input)) {
                    self.doing = Doing::Nothing;
                }
            }
            Doing::Ring(ring) => {
                let slot = ring.slot;
                match (ring.show(cx, &kit.atlas, seen, room, &mut self.stage.reaches), click) {
                    (Reply::Rally, _) => {
                        self.doing = Doing::Aiming(Aiming::new(Errand::Rally(slot), seen))
                    }
                    (Reply::Send(input), _) => {
                        if self.send(cx, kit, input) && !matches!(input, Input::Aim { .. }) {
                            self.doing = Doing::Nothing;
                        }
                    }
                    (Reply::Stay, None) => {}
                    (Reply::Close | Reply::Stay, click) => {
                        let is_hit =
                            |it: &u8| click.is_some_and(|at| slot_rect(cx, seen, *it).contains(at));
                        match slots(seen).find(is_hit).filter(|other| *other != slot) {
                            Some(other) => self.open_ring(cx, other),
                            None => self.doing = Doing::Nothing,
                        }
                    }
                }
            }
            _ => click.into_iter().for_each(|at| self.pick_unit(cx, kit, at)),
        }
    }

    fn open_ring(&mut self, cx: &mut Cx, slot: u8) {
        cx.gui.focus_on("battle", &format!("slot-{slot}"));
        self.doing = Doing::Ring(Ring::open(cx, self.session.seen(), slot));
    }

    /// A click on the hero takes it in hand, and one on an enemy shows its card.
    fn pick_unit(&mut self, cx: &mut Cx, kit: &mut Kit, click: Pos2) {
        let (seen, feet) = (
            self.session.seen(),
            Camera::within(cx.gui.screen()).to_world(click) + Point::new(0.0, 8.0),
        );
        if seen.hero().at.is_within(UNIT_REACH, feet) {
            return self.obey(cx, kit, Order::Hero);
        }
        let lift = |armour| Point::new(0.0, 16.0 * f32::from(armour == Armour::Flying));
        let enemy = seen.enemies().find(|it| it.at.is_within(UNIT_REACH, feet + lift(it.armour)));
        if let Some(cards) =
            Cards::asked(Vec::from_iter(enemy.map(|it| it.unit)), Msg("bastion-enemy"))
        {
            self.doing = Doing::Cards(cards);
        }
    }

    /// Sends an input that names a place, and marks the place if it is an order to go there.
    fn place(&mut self, cx: &mut Cx, kit: &mut Kit, input: Input) -> bool {
        let taken = self.send(cx, kit, input);
        let seen = self.session.seen();
        let flag = match input {
            Input::Hero { .. } => Some(seen.hero().post),
            Input::Rally { slot, .. } => seen.tower(slot).map(|tower| tower.rally),
            _ => None,
        };
        if let Some(at) = flag.filter(|_| taken) {
            self.stage.burst(&kit.atlas, "flag", at);
            cx.audio.play(&sounds::ORDER);
        }
        taken
    }

    fn obey(&mut self, cx: &mut Cx, kit: &mut Kit, order: Order) {
        self.attention.used(order);
        let seen = self.session.seen();
        match order {
            Order::Hero if !seen.hero().is_up() => self.refuse(cx, &Refusal::HeroDown),
            Order::Power if seen.power_wait() > 0.0 => self.refuse(cx, &Refusal::Recharging),
            Order::Hero | Order::Power => {
                let errand = if order == Order::Hero { Errand::Hero } else { Errand::Power };
                let again = matches!(&self.doing, Doing::Aiming(aiming) if aiming.errand == errand);
                self.doing =
                    if again { Doing::Nothing } else { Doing::Aiming(Aiming::new(errand, seen)) };
                cx.audio.play(&sounds::SELECT);
            }
            Order::Skill => {
                self.send(cx, kit, Input::Skill);
            }
            Order::Call => self.halted &= !self.send(cx, kit, Input::Call),
            Order::Speed => self.speed = self.speed % 3 + 1,
            Order::Halt => {
                self.halted = !self.halted;
                self.guide.learn(Lesson::Time);
            }
            Order::Preview => {
                let units = hud::coming(seen).into_iter().map(|it| it.0).collect();
                self.doing = Cards::asked(units, Msg("bastion-next-wave"))
                    .map_or(Doing::Nothing, Doing::Cards);
            }
            Order::Menu => cx.request(Request::Pause),
        }
    }
}
