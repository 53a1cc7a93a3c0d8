//! The menu around a slot. Each kind of choice keeps its place, and is previewed before it is made.

use std::f32::consts::TAU;

use bastion_rules::content::{ArmsId, Weapon};
use bastion_rules::{Aim, Input, Offer, Seen, Tower};
use egui::{Align2, Color32, Pos2, Rect, Stroke, Vec2, vec2};
use quintette_shell::gui::Text;
use quintette_shell::input::Device;
use quintette_shell::{Cx, Msg};

use crate::art::{Atlas, Batch, Camera, Frames};
use crate::facts::{Build, Facts};
use crate::look::{self, GOLD, INK, SOFT, Sizes};
use crate::sheet::Sheet;
use crate::stage::Reach;
use crate::steering::is_steering;

/// The widget in the middle, which closes the menu.
const CLOSE: &str = "close";

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Buy(Offer),
    Clear(u32),
    Sell(u32),
    Aim(Aim),
    Rally,
}

pub enum Reply {
    Stay,
    Close,
    Send(Input),
    Rally,
}

pub struct Ring {
    pub slot: u8,
    /// The widget that has been chosen once, and waits to be confirmed.
    pub armed: Option<String>,
}

/// A slot's choices, each with its widget's name and its place in turns from the top.
fn choices(seen: Seen<'_>, slot: u8) -> Vec<(String, f32, Choice)> {
    let offers = seen.offers(slot);
    let place = |offer: &Offer| match offer.input {
        Input::Build { tower, .. } => {
            (format!("build-{tower}"), (f32::from(tower) - 0.5) / offers.len() as f32)
        }
        Input::Specialise { branch, .. } => {
            (format!("branch-{branch}"), (f32::from(branch) - 0.5) / 5.5)
        }
        _ => ("upgrade".to_owned(), 0.0),
    };
    let mut choices =
        Vec::from_iter(offers.iter().map(|it| (place(it).0, place(it).1, Choice::Buy(*it))));
    choices.extend(seen.rubble(slot).map(|cost| ("clear".to_owned(), 0.0, Choice::Clear(cost))));
    if let Some(tower) = seen.tower(slot) {
        let arms = &seen.realm()[tower.arms];
        choices.extend(arms.has_rally_point().then(|| ("rally".to_owned(), 0.3, Choice::Rally)));
        choices.push(("sell".to_owned(), 0.5, Choice::Sell(seen.refund(tower))));
        choices.extend(arms.aims().then(|| ("aim".to_owned(), 0.7, Choice::Aim(tower.aim))));
    }
    choices
}

fn build<'a>(seen: Seen<'a>, Offer { kind, level, arms, .. }: Offer) -> Build<'a> {
    Build { camp: seen.camp(), kind, level, arms }
}

impl Choice {
    fn cost(self) -> Option<u32> {
        match self {
            Self::Buy(Offer { cost, .. }) | Self::Clear(cost) => Some(cost),
            _ => None,
        }
    }

    fn picture(self, seen: Seen<'_>, atlas: &Atlas) -> Frames {
        match self {
            Self::Buy(Offer { input: Input::Upgrade { .. }, .. }) => atlas.icon("upgrade"),
            Self::Buy(offer) => {
                build(seen, offer).picture(seen.realm(), atlas).top(26.0).among(26.0, 26.0)
            }
            Self::Clear(_) => atlas.icon("shovel"),
            Self::Sell(_) => atlas.icon("sell"),
            Self::Aim(aim) => atlas.icon(&format!("aim-{}", aim.id())),
            Self::Rally => atlas.icon("rally"),
        }
    }

    fn name(self, seen: Seen<'_>, cx: &Cx) -> String {
        match self {
            Self::Buy(offer) => {
                crate::words::name(&cx.text, "tower", build(seen, offer).id(seen.realm()))
            }
            Self::Clear(_) => cx.text.get(Msg("bastion-clear")),
            Self::Sell(_) => cx.text.get(Msg("bastion-sell")),
            Self::Aim(_) => cx.text.get(Msg("bastion-target")),
            Self::Rally => cx.text.get(Msg("bastion-rally")),
        }
    }
}

impl Ring {
    pub fn open(cx: &mut Cx, seen: Seen<'_>, slot: u8) -> Self {
        let first =
            choices(seen, slot).into_iter().find(|it| it.2.cost().is_some() && is_steering(cx));
        cx.gui.focus_on("ring", first.as_ref().map_or(CLOSE, |it| &it.0));
        Self { slot, armed: None }
    }

    /// Draws the menu inside `room`, and the sheet of whatever has the focus beside it.
    pub fn show(
        &mut self,
        cx: &mut Cx,
        atlas: &Atlas,
        seen: Seen<'_>,
        room: Rect,
        reaches: &mut Vec<Reach>,
    ) -> Reply {
        let (sizes, camera) = (Sizes::of(&cx.gui), Camera::within(cx.gui.screen()));
        let (side, at) = (sizes.button + 4.0, seen.map().slots[usize::from(self.slot)].at);
        let radius = side * 1.3;
        let extent = Vec2::splat(radius + side / 2.0);
        let inside =
            Rect::from_min_max(room.min + extent, room.max - extent - vec2(0.0, sizes.text * 0.7));
        let wanted = camera.to_screen(at) - vec2(0.0, 6.0 * camera.scale);
        let centre = wanted.min(inside.max).max(inside.min);
        hoop(cx, atlas, centre, radius, camera.scale);

        let label = cx.text.get(Msg("menu-back"));
        let middle = Rect::from_center_size(centre, Vec2::splat(sizes.button));
        let close = cx.gui.area(CLOSE, middle, &label);
        if close.focused && is_steering(cx) {
            cx.gui.focus_ring(middle, 0.0);
        }
        let (mut reply, mut focused) =
            (if close.chosen { Reply::Close } else { Reply::Stay }, None);
        for (name, turns, choice) in choices(seen, self.slot) {
            let rect = Rect::from_center_size(
                centre + Vec2::angled((turns - 0.25) * TAU) * radius,
                Vec2::splat(side),
            );
            let touched = cx.gui.area(&name, rect, &choice.name(seen, cx));
            if touched.focused {
                focused = Some(choice);
                self.armed.take_if(|armed| *armed != name);
            }
            if touched.chosen {
                reply = self.choose(cx, name.clone(), choice);
            }
            let armed = self.armed.as_ref() == Some(&name);
            button(cx, (atlas, seen), choice, rect, (armed, touched));
        }
        if focused.is_none() {
            self.armed = None;
        }

        self.mark(seen, focused, reaches);
        let on_right = centre.x < room.center().x;
        let free = if on_right { room.right() - centre.x } else { centre.x - room.left() }
            - extent.x
            - look::GAP;
        let width = (sizes.sheet() * cx.gui.text_scale().sqrt()).min(free);
        let column = if on_right {
            room.with_min_x(room.right() - width)
        } else {
            room.with_max_x(room.left() + width)
        };
        let sheet =
            self.sheet(cx, Facts { realm: seen.realm(), text: &cx.text, atlas }, seen, focused);
        sheet.panel(&mut cx.gui, atlas, column, Align2::CENTER_CENTER);
        reply
    }

    fn choose(&mut self, cx: &Cx, name: String, choice: Choice) -> Reply {
        let slot = self.slot;
        // A finger cannot hover, so its first tap is the preview.
        let (input, confirms) = match (choice, cx.input.device() == Device::Touch) {
            (Choice::Buy(offer), touch) => (offer.input, touch),
            (Choice::Clear(_), touch) => (Input::Clear { slot }, touch),
            (Choice::Sell(_), _) => (Input::Sell { slot }, true),
            (Choice::Aim(aim), _) => (Input::Aim { slot, aim: aim.next() }, false),
            (Choice::Rally, _) => return Reply::Rally,
        };
        if confirms && self.armed.replace(name.clone()) != Some(name) {
            Reply::Stay
        } else {
            Reply::Send(input)
        }
    }

    /// The tower's range as it is and as it would be, and its rally point.
    fn mark(&self, seen: Seen<'_>, focused: Option<Choice>, reaches: &mut Vec<Reach>) {
        let (at, tower) = (seen.map().slots[usize::from(self.slot)].at, seen.tower(self.slot));
        let mut circle = |id: ArmsId, colour| {
            let arms = &seen.realm()[id];
            if arms.weapon != Weapon::None || arms.aura.is_some() {
                reaches.push(Reach { at, radius: seen.boost(self.slot).range(arms), colour });
            }
        };
        if let Some(Choice::Buy(offer)) = focused {
            circle(offer.arms, GOLD);
        }
        if let Some(tower) = tower {
            circle(tower.arms, look::CREAM);
        }
        reaches.push(Reach { at, radius: 14.0, colour: look::CREAM });
        let rally = tower.filter(|it| seen.realm()[it.arms].has_rally_point());
        reaches.extend(rally.map(|it| Reach { at: it.rally, radius: 9.0, colour: GOLD }));
    }

    fn sheet(&self, cx: &Cx, facts: Facts<'_>, seen: Seen<'_>, focused: Option<Choice>) -> Sheet {
        let (text, tower, boost) = (facts.text, seen.tower(self.slot), seen.boost(self.slot));
        let plain = |choice: Choice, about: String| Sheet {
            picture: Some(choice.picture(seen, facts.atlas)),
            title: choice.name(seen, cx),
            about,
            ..Sheet::default()
        };
        let mut sheet = match (focused.or(seen.rubble(self.slot).map(Choice::Clear)), tower) {
            (Some(Choice::Buy(offer)), _) => {
                facts.tower(build(seen, offer), boost, tower.map(|it| it.arms))
            }
            (Some(it @ Choice::Clear(_)), _) => plain(it, text.get(Msg("bastion-clear-about"))),
            (Some(it @ Choice::Rally), _) => plain(it, text.get(Msg("bastion-rally-about"))),
            (Some(it @ Choice::Sell(gold)), _) => {
                plain(it, text.with(Msg("bastion-sell-about"), [("gold", gold.into())]))
            }
            (Some(it @ Choice::Aim(aim)), _) => Sheet {
                subtitle: it.name(seen, cx),
                ..facts.named("aim", aim.id(), it.picture(seen, facts.atlas))
            },
            (None, Some(&Tower { kind, level, arms, .. })) => {
                facts.tower(Build { camp: seen.camp(), kind, level, arms }, boost, None)
            }
            (None, None) => {
                let ledge = seen.map().slots[usize::from(self.slot)].ledge;
                let about = if cx.input.device() == Device::Touch {
                    Msg("bastion-plot-touch")
                } else {
                    Msg("bastion-plot-about")
                };
                let footer = ledge.then(|| (text.get(Msg("bastion-ledge")), GOLD));
                Sheet {
                    title: text.get(Msg("bastion-plot")),
                    about: text.get(about),
                    footer,
                    ..Sheet::default()
                }
            }
        };
        let lacking = focused.and_then(Choice::cost).map(|cost| cost.saturating_sub(seen.gold()));
        let footer = match (lacking, tower) {
            (Some(gold @ 1..), _) => Some((
                text.with(Msg("bastion-lacking"), [("gold", gold.into())]),
                cx.gui.signals().bad,
            )),
            _ if self.armed.is_some() => Some((text.get(Msg("bastion-confirm")), GOLD)),
            (_, Some(it)) if it.earned > 0 && it.dealt == 0.0 => {
                Some((text.with(Msg("bastion-earned"), [("gold", it.earned.into())]), SOFT))
            }
            (_, Some(it)) => Some((
                text.with(Msg("bastion-dealt"), [("damage", (it.dealt as u32).into())]),
                SOFT,
            )),
            (_, None) => None,
        };
        sheet.footer = footer.or(sheet.footer);
        sheet
    }
}

/// The circle that the buttons stand on.
fn hoop(cx: &Cx, atlas: &Atlas, centre: Pos2, radius: f32, scale: f32) {
    let mut batch = Batch::new(atlas, cx.gui.painter(), Camera { origin: centre, scale });
    for (inset, colour) in [(-2.0, INK), (1.0, INK), (-1.0, GOLD), (0.0, GOLD)] {
        batch.disc(
            Default::default(),
            (radius / scale).round() - inset,
            Color32::TRANSPARENT,
            colour,
        );
    }
    batch.paint(cx.gui.painter());
}

fn button(
    cx: &mut Cx,
    (atlas, seen): (&Atlas, Seen<'_>),
    choice: Choice,
    rect: Rect,
    (armed, touched): (bool, quintette_shell::gui::Touched),
) {
    let (size, gui) = (Sizes::of(&cx.gui).text, &mut cx.gui);
    let affordable = choice.cost().is_none_or(|cost| cost <= seen.gold());
    let confirming = armed && affordable;
    look::blank_button(gui, rect, confirming, (touched.focused, touched.pressed));
    let picture = if confirming { atlas.icon("check") } else { choice.picture(seen, atlas) };
    atlas.put(
        gui.painter(),
        picture,
        0,
        rect.shrink(4.0),
        if affordable { Color32::WHITE } else { look::DIMMED },
    );
    if touched.focused {
        gui.focus_ring(rect, 0.0);
    }
    let price = match choice {
        Choice::Sell(gold) => format!("+{gold}"),
        _ => choice.cost().map(|cost| cost.to_string()).unwrap_or_default(),
    };
    if !price.is_empty() {
        let text = Text::new(&price, size).heavy().fixed().colour(if affordable {
            GOLD
        } else {
            gui.signals().bad
        });
        let size = vec2(gui.measure(&text, f32::INFINITY).x + 8.0, size * 1.15);
        let tag = Rect::from_center_size(rect.center_bottom() + vec2(0.0, size.y * 0.15), size);
        gui.painter().rect(
            tag,
            0.0,
            INK,
            Stroke::new(1.0, look::THEME.edge),
            egui::StrokeKind::Outside,
        );
        gui.caption(tag.center(), text);
    }
}
