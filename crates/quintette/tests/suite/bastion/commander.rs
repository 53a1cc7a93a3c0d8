//! A player of Last Bastion who has one device.

use std::collections::BTreeMap;
use std::ops::{Deref, DerefMut};

use bastion_rules::{HEIGHT, Point, WIDTH};
use egui::{Key, Vec2, vec2};
use quintette_shell::input::PadButton;
use serde_json::Value;

use crate::devices::{Device, WAYS};
use crate::player::{Player, Setting};
use crate::sources::read;

const WORLD: Vec2 = vec2(WIDTH, HEIGHT);

const SHORTCUTS: [(&str, Key, PadButton); 7] = [
    ("hero", Key::Num1, PadButton::West),
    ("skill", Key::Num2, PadButton::LeftBumper),
    ("power", Key::Num3, PadButton::North),
    ("call", Key::N, PadButton::RightTrigger),
    ("speed", Key::F, PadButton::RightBumper),
    ("halt", Key::P, PadButton::Select),
    ("menu", Key::Escape, PadButton::Start),
];

pub struct Commander {
    player: Player,
    pub device: Device,
}

impl Deref for Commander {
    type Target = Player;

    fn deref(&self) -> &Player {
        &self.player
    }
}

impl DerefMut for Commander {
    fn deref_mut(&mut self) -> &mut Player {
        &mut self.player
    }
}

/// An English message, up to its first parameter.
pub fn words(key: &str) -> String {
    let (messages, start) =
        (read("games/bastion/view/locales/en/bastion.ftl"), format!("{key} = "));
    let message = messages.lines().find_map(|line| line.strip_prefix(&start)).expect(key);
    message.split('{').next().unwrap().to_owned()
}

pub fn point(place: &Value) -> Point {
    serde_json::from_value(place.clone()).unwrap()
}

impl Commander {
    pub fn new(device: Device, setting: Setting) -> Self {
        Self { player: setting.start(), device }
    }

    /// In a battle on normal, with time stopped.
    pub fn afield(device: Device, setting: Setting, camp: &str, map: u8) -> Self {
        let mut commander = Self::new(device, setting);
        commander.open_map(camp, map);
        commander.select("normal");
        commander.halt(true);
        commander
    }

    pub fn battle(&self) -> Value {
        self.status()["view"]["battle"].take()
    }

    pub fn figure(&self, name: &str) -> u64 {
        self.battle()[name].as_u64().unwrap()
    }

    pub fn tower(&self, slot: u8) -> Value {
        let towers = self.battle()["towers"].take();
        towers.as_array().unwrap().iter().find(|it| it["slot"] == slot).cloned().unwrap_or_default()
    }

    pub fn widgets(&self) -> Vec<String> {
        self.status()["widgets"].as_object().unwrap().keys().cloned().collect()
    }

    pub fn slots(&self) -> std::ops::Range<u8> {
        0..self.widgets().iter().filter(|name| name.starts_with("slot-")).count() as u8
    }

    pub fn reads(&self, key: &str) -> bool {
        let words = words(key);
        self.texts().iter().any(|text| text.starts_with(&words))
    }

    /// The window's units to one pixel of the world.
    pub fn scale(&self) -> f32 {
        (self.window.size / WORLD).min_elem()
    }

    /// Moves the focus to a widget with the arrows or the d-pad. From each widget it takes the least
    /// tried way, the most direct first, which in time leads everywhere that can be reached.
    #[track_caller]
    pub fn steer(&mut self, name: &str) {
        let (mut tries, goal) = (BTreeMap::<_, [f32; 4]>::new(), self.widget(name).center());
        for _ in 0..600 {
            let focus = self.status()["focus"].as_str().unwrap().to_owned();
            if focus == name {
                return;
            }
            let heading = (goal - self.widget(&focus).center()).normalized();
            let tried = tries.entry(focus).or_default();
            let cost = |way: &usize| tried[*way] - WAYS[*way].0.dot(heading) * 0.4;
            let way = (0..4).min_by(|a, b| cost(a).total_cmp(&cost(b))).unwrap();
            tried[way] += 1.0;
            self.device.nudge(&mut self.player, WAYS[way].0);
        }
        panic!("`{name}` cannot be reached from {:?} at {:?}", tries.keys(), self.window.size);
    }

    /// One click, tap or press on a widget.
    #[track_caller]
    pub fn select(&mut self, name: &str) {
        if !self.device.points() {
            self.steer(name);
        }
        let at = self.widget(name).center();
        self.device.confirm(&mut self.player, at);
        self.settle();
    }

    /// From the title screen.
    pub fn open_map(&mut self, camp: &str, map: u8) {
        self.select("play");
        self.select(camp);
        if self.device.points() && self.menu() == "camps" {
            self.select("choose");
        }
        self.select(&format!("map-{map}"));
    }

    /// Uses a corner button, or else its shortcut.
    #[track_caller]
    pub fn order(&mut self, name: &str) {
        let (_, key, button) = SHORTCUTS.into_iter().find(|it| it.0 == name).unwrap();
        match self.device {
            Device::Keyboard => self.tap(key),
            Device::Gamepad => self.press(button),
            _ => self.select(name),
        }
    }

    /// Puts away every card that is showing, and returns how many there were.
    pub fn put_cards_away(&mut self) -> usize {
        let mut cards = 0;
        while self.battle()["doing"] == "cards" {
            self.frames(40);
            self.select("next");
            cards += 1;
            assert!(cards < 20, "a card stays: {:#}", self.status());
        }
        cards
    }

    /// Stops time or lets it run, unless the battle ends first. A card may take the first press.
    pub fn halt(&mut self, halted: bool) {
        for _ in 0..5 {
            self.put_cards_away();
            let battle = self.battle();
            if battle["halted"] == halted || !battle["outcome"].is_null() {
                return;
            }
            self.order("halt");
        }
        panic!("time does not obey: {:#}", self.status());
    }

    /// Opens a slot's ring and buys with one of its buttons.
    #[track_caller]
    pub fn buy(&mut self, slot: u8, button: &str) {
        self.select(&format!("slot-{slot}"));
        self.select(button);
        if self.device == Device::Touch {
            self.select(button);
        }
        assert_eq!(self.battle()["doing"], "nothing", "`{button}` on {slot}");
    }

    /// Chooses a place in the world, to within a step of the cursor.
    #[track_caller]
    pub fn place(&mut self, goal: Point) {
        assert_eq!(self.battle()["doing"], "aiming");
        while !self.device.points() {
            let cursor = self.battle()["cursor"].take();
            let offset = goal - point(&cursor);
            let Some(way) = WAYS.iter().find(|it| it.0.dot(vec2(offset.x, offset.y)) > 5.0) else {
                break;
            };
            self.device.nudge(&mut self.player, way.0);
            let left = goal.distance(point(&self.battle()["cursor"]));
            assert!(left < goal.distance(point(&cursor)), "the cursor comes no nearer to {goal:?}");
        }
        self.point_into_world(goal);
    }

    /// Clicks or taps a place in the world; a key or button confirms the cursor.
    pub fn point_into_world(&mut self, goal: Point) {
        let at = self.window.size / 2.0 + (vec2(goal.x, goal.y) - WORLD / 2.0) * self.scale();
        self.device.confirm(&mut self.player, at.to_pos2());
    }

    /// Lets the battle run until `done` holds or it is over. Returns the number of cards shown.
    #[track_caller]
    pub fn wait(&mut self, done: impl Fn(&Value) -> bool) -> usize {
        let mut cards = 0;
        for _ in 0..50_000 {
            cards += self.put_cards_away();
            let battle = self.battle();
            if done(&battle) || !battle["outcome"].is_null() {
                return cards;
            }
            self.frames(1);
        }
        panic!("it never came: {:#}", self.status());
    }

    /// Calls the first wave, and waits for the result to take input. Returns the number of cards.
    pub fn fight(&mut self) -> usize {
        self.order("call");
        let rate = std::mem::replace(&mut self.rate, 10.0);
        let cards = self.wait(|_| false);
        self.wait_for_result();
        self.rate = rate;
        cards
    }

    pub fn wait_for_result(&mut self) {
        self.until(|status| status["view"]["battle"]["can_go_on"] == true);
    }
}
