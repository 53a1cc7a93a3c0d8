//! The map: one region of memory at a time, and the walk from room to room.

mod panel;
mod scenery;
mod walker;

use memoforge_rules::travel::{Leads, Sign};
use memoforge_rules::{Adventure, Place};
use quintette_shell::Cx;
use quintette_shell::gui::Cut;
use serde_json::{Value, json};

use crate::art::regions;
use crate::look::{GAP, Speech, is_roomy, key_side};
use crate::progress::Progress;
use crate::sounds;
use crate::view::Next;
use walker::Walker;

const MENU: &str = "memoforge-map";
/// The seconds over which a region heals.
const HEALING: f32 = 2.5;

/// A part of the story, which is told once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Story {
    Opening,
    Sick(usize),
    Healed(usize),
    Ending,
}

#[derive(Clone, Debug)]
enum Mode {
    Browsing,
    Telling(Story),
    /// Choosing the pointer to a room, perhaps after one that led elsewhere.
    Linking(usize, Option<Sign>),
    /// Following a pointer that was meant for this room.
    Following(usize, Sign),
    Entering(usize),
}

pub struct Map {
    progress: Progress,
    region: usize,
    /// The room that he stands by, and the one that the panel is about.
    here: usize,
    shown: usize,
    mode: Mode,
    walker: Walker,
    /// How far the region looks healed, from 0 to 1.
    healed: f32,
    speech: Speech,
    scenery: scenery::Baked,
}

impl Story {
    fn key(self, adventure: &Adventure) -> String {
        match self {
            Self::Opening => "story:opening".to_owned(),
            Self::Sick(region) => format!("story:{}", adventure.regions[region].id),
            Self::Healed(region) => format!("story:{}:healed", adventure.regions[region].id),
            Self::Ending => "story:ending".to_owned(),
        }
    }
}

impl Map {
    pub fn new(adventure: &Adventure, progress: Progress, cx: &mut Cx) -> Self {
        let here = progress.at.as_ref().and_then(|id| adventure.room(id)).unwrap_or(0);
        let (walker, healed, speech, scenery) = Default::default();
        let mut map = Self {
            progress,
            region: 0,
            here,
            shown: here,
            mode: Mode::Browsing,
            walker,
            healed,
            speech,
            scenery,
        };
        map.stand_by(adventure, here, cx);
        map.go_on(adventure, cx);
        map
    }

    pub fn region(&self) -> usize {
        self.region
    }

    fn is_open(&self, adventure: &Adventure, room: usize) -> bool {
        adventure.is_open(room, &|id| self.progress.is_solved(id))
    }

    fn is_linked(&self, adventure: &Adventure, room: usize) -> bool {
        let id = &adventure.rooms[room].id;
        let is_made = adventure.approach(room).is_none()
            || self.progress.links.contains(id)
            || self.progress.is_solved(id);
        self.is_open(adventure, room) && is_made
    }

    fn share_mended(&self, adventure: &Adventure, region: usize) -> f32 {
        let (done, all) = adventure.mended(region, &|id| self.progress.is_solved(id));
        done as f32 / all.max(1) as f32
    }

    fn has_told(&self, adventure: &Adventure, story: Story) -> bool {
        self.progress.told.contains(&story.key(adventure))
    }

    fn door(adventure: &Adventure, room: usize) -> egui::Pos2 {
        let room = &adventure.rooms[room];
        walker::beside(regions::lot(adventure.regions[room.region].scenery, room.lot))
    }

    fn stand_by(&mut self, adventure: &Adventure, room: usize, cx: &mut Cx) {
        (self.here, self.region, self.walker) =
            (room, adventure.rooms[room].region, Walker::at(Self::door(adventure, room)));
        self.healed = f32::from(self.has_told(adventure, Story::Healed(self.region)));
        self.show_room(room, cx);
    }

    fn show_room(&mut self, room: usize, cx: &mut Cx) {
        self.shown = room;
        cx.gui.focus_on(MENU, &format!("room-{room}"));
    }

    /// The region's first room on the path that is open and not solved.
    fn frontier(&self, adventure: &Adventure, region: usize) -> Option<usize> {
        let mut path = adventure
            .rooms_of(region)
            .filter(|(_, it)| !it.branch && !self.progress.is_solved(&it.id));
        path.next().map(|it| it.0).filter(|it| self.is_open(adventure, *it))
    }

    /// Tells the next part of the story that is due, or else points to the next room.
    fn go_on(&mut self, adventure: &Adventure, cx: &mut Cx) {
        let (region, is_mended) = (self.region, |it| self.share_mended(adventure, it) >= 1.0);
        let due = [
            Some(Story::Opening),
            Some(Story::Sick(region)),
            is_mended(region).then_some(Story::Healed(region)),
            (0..adventure.regions.len()).all(is_mended).then_some(Story::Ending),
        ];
        self.mode = Mode::Browsing;
        if let Some(story) = due.into_iter().flatten().find(|it| !self.has_told(adventure, *it)) {
            cx.audio.play(if matches!(story, Story::Healed(_)) {
                &sounds::HEAL
            } else {
                &sounds::CHATTER
            });
            cx.gui.focus_on(MENU, "go-on");
            self.mode = Mode::Telling(story);
        } else if let Some(room) = self.frontier(adventure, region) {
            self.show_room(room, cx);
            if adventure.approach(room) == Some(self.here) && !self.is_linked(adventure, room) {
                self.choose(adventure, room, cx);
            }
        }
    }

    fn finish_story(&mut self, adventure: &Adventure, story: Story, cx: &mut Cx) {
        let key = story.key(adventure);
        self.progress.told.insert(key.clone());
        cx.saves.update(|it: &mut Progress| it.told.extend([key]));
        if let Story::Healed(region) = story
            && let Some(next) = self.frontier(adventure, region + 1)
        {
            self.stand_by(adventure, next, cx);
        }
        self.go_on(adventure, cx);
    }

    fn visit(&mut self, adventure: &Adventure, region: usize, cx: &mut Cx) {
        let rooms = Vec::from_iter(
            adventure.rooms_of(region).map(|it| it.0).filter(|it| self.is_linked(adventure, *it)),
        );
        if let Some(room) = rooms.into_iter().rfind(|it| !adventure.rooms[*it].branch) {
            self.stand_by(adventure, room, cx);
            self.go_on(adventure, cx);
        }
    }

    /// Walks along the links that are made.
    fn walk_to(&mut self, adventure: &Adventure, room: usize) {
        let back = |from: usize| {
            Vec::from_iter(std::iter::successors(Some(from), |it| adventure.approach(*it)))
        };
        let (up, down) = (back(self.here), back(room));
        let shared = up.iter().rev().zip(down.iter().rev()).take_while(|(a, b)| a == b).count();
        let route = up[..=(up.len() - shared).min(up.len() - 1)]
            .iter()
            .chain(down[..down.len() - shared].iter().rev());
        self.walker.set_off(route.map(|it| Self::door(adventure, *it)));
        self.here = room;
    }

    pub fn choose(&mut self, adventure: &Adventure, room: usize, cx: &mut Cx) {
        if let Mode::Telling(story) = self.mode {
            self.finish_story(adventure, story, cx);
        }
        self.shown = room;
        match adventure.approach(room) {
            _ if !self.is_open(adventure, room) => {
                self.mode = Mode::Browsing;
                cx.audio.play(&sounds::REFUSE);
            }
            Some(before) if !self.is_linked(adventure, room) => {
                self.walk_to(adventure, before);
                self.mode = Mode::Linking(room, None);
                cx.gui.focus_on(MENU, "sign-0");
            }
            _ => {
                self.walk_to(adventure, room);
                self.mode = Mode::Entering(room);
            }
        }
    }

    pub fn follow(&mut self, adventure: &Adventure, room: usize, sign: Sign) {
        let from = Self::door(adventure, self.here);
        self.walker = Walker::at(from);
        self.walker.set_off([self.destination(adventure, sign.leads)]);
        self.mode = Mode::Following(room, sign);
    }

    fn destination(&self, adventure: &Adventure, leads: Leads) -> egui::Pos2 {
        let (scenery, area) = (adventure.regions[self.region].scenery, regions::AREA);
        match leads {
            Leads::Lot(lot) => walker::beside(regions::lot(scenery, lot)),
            Leads::Beyond { after: true } => area.right_bottom() - egui::vec2(28.0, 44.0),
            Leads::Beyond { after: false } => area.left_top() + egui::vec2(28.0, 130.0),
            // Both are near address 0, far under the map.
            Leads::Null | Leads::Wild(_) => area.left_bottom() + egui::vec2(40.0, -24.0),
        }
    }

    pub fn advance(&mut self, adventure: &Adventure, cx: &mut Cx) -> Option<Next> {
        if matches!(self.mode, Mode::Telling(Story::Healed(_) | Story::Ending))
            || self.has_told(adventure, Story::Healed(self.region))
        {
            self.healed = (self.healed + cx.dt / HEALING).min(1.0);
        }
        if self.walker.advance(cx.dt) {
            return None;
        }
        match self.mode.clone() {
            Mode::Following(room, sign) if sign.leads == Leads::Lot(adventure.rooms[room].lot) => {
                cx.audio.play(&sounds::LINK);
                let id = adventure.rooms[room].id.clone();
                self.progress.links.insert(id.clone());
                cx.saves.update(|it: &mut Progress| it.links.extend([id]));
                (self.here, self.mode) = (room, Mode::Entering(room));
            }
            Mode::Following(room, sign) => {
                cx.audio.play(&sounds::ASTRAY);
                self.mode = Mode::Linking(room, Some(sign));
            }
            Mode::Entering(room) if self.walker.rested() > 0.15 => {
                self.mode = Mode::Browsing;
                let room = &adventure.rooms[room];
                let is_new = room.demo.is_some() && !self.progress.told.contains(&room.id);
                cx.saves.update(|it: &mut Progress| {
                    it.at = Some(room.id.clone());
                    it.told.extend(is_new.then(|| room.id.clone()));
                });
                return Some(Next::Desk(
                    if is_new { Place::Demo } else { Place::Room }(room.id.clone()),
                    None,
                ));
            }
            _ => {}
        }
        None
    }

    pub fn show(&mut self, adventure: &Adventure, cx: &mut Cx) -> Option<Next> {
        cx.gui.scattered_menu(MENU, &format!("room-{}", self.shown));
        let (roomy, screen) = (is_roomy(&cx.gui), cx.gui.screen());
        let mut rest = screen.shrink(if roomy { 10.0 } else { 4.0 });
        let upright = cx.gui.is_upright();
        let header = rest.cut_top(
            (key_side(&cx.gui) + if roomy { 10.0 } else { 0.0 }) * if upright { 2.2 } else { 1.0 },
            GAP,
        );
        let panel = rest.cut_bottom(
            if upright {
                270.0
            } else if roomy {
                104.0
            } else {
                88.0
            } + 40.0 * (cx.gui.text_scale() - 1.0),
            GAP,
        );
        let next = self.header(adventure, cx, header);
        self.draw(adventure, cx, rest);
        self.panel(adventure, cx, panel);
        next
    }

    pub fn status(&self, adventure: &Adventure) -> Value {
        let (mode, signs) = match &self.mode {
            Mode::Browsing => ("browsing", None),
            Mode::Telling(_) => ("telling", None),
            Mode::Linking(room, _) => (
                "linking",
                Some(Vec::from_iter(adventure.signs(*room).into_iter().map(|it| it.code))),
            ),
            Mode::Following(..) | Mode::Entering(_) => ("walking", None),
        };
        let at = self.walker.position();
        json!({ "mode": mode, "signs": signs, "region": self.region, "healed": self.healed, "walker": [at.x, at.y] })
    }
}
