//! MemoForge, through its screens and its command.

mod adventure;
mod assembly;
mod command;
mod sandbox;
mod watching;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, TouchPhase, vec2};
use memoforge_rules::{Adventure, Workshop};
use quintette_shell::saves::Memory;
use quintette_sim::{Files, Loaded, Rules};
use serde_json::{Value, json};

use crate::devices::{Device, WAYS};
use crate::player::{PHONE, Player, Setting};

static ADVENTURE: std::sync::LazyLock<Loaded<Adventure>> =
    std::sync::LazyLock::new(|| Loaded::new(Files::embedded(Workshop::CONTENT)).unwrap());

fn setting() -> Setting {
    Setting::game(&memoforge_view::GAME)
}

/// Storage in which every room before `id` is solved, and the way to it is known.
fn saved_before(id: &str) -> Memory {
    let earlier = &ADVENTURE.rooms[..ADVENTURE.room(id).unwrap()];
    let record = json!({ "medals": [true, false, false, false], "best": null, "drafts": [null, null, null], "draft": 0 });
    let rooms = Value::from_iter(earlier.iter().map(|it| (it.id.clone(), record.clone())));
    let stories = ADVENTURE.regions.iter().map(|it| format!("story:{}", it.id));
    let told = Value::from_iter(stories.chain(["story:opening".into(), id.to_owned()]));
    let data = json!({ "rooms": rooms, "links": [id], "at": id, "told": told, "source": null });
    let storage = Memory::default();
    storage.put(
        "saves/memoforge.json",
        json!({ "format": "memoforge", "version": 1, "data": data }).to_string().as_bytes(),
    );
    storage
}

/// In a room, at a laptop's size or on a phone.
fn in_room(id: &str, device: Device) -> Player {
    let mut setting = setting().on(&saved_before(id));
    setting.size = if device == Device::Touch { PHONE } else { vec2(1366.0, 768.0) };
    let mut player = setting.start();
    player.rate = 20.0;
    player.take(device, "play");
    player.take(device, &format!("room-{}", ADVENTURE.room(id).unwrap()));
    player.arrive();
    player
}

impl Player {
    fn desk(&self) -> Value {
        self.status()["view"]["desk"].take()
    }

    fn map(&self) -> Value {
        self.status()["view"]["map"].take()
    }

    /// Lines are joined by ` | `.
    fn bricks(&self) -> String {
        Vec::from_iter(
            self.desk()["bricks"].as_array().unwrap().iter().map(|it| it.as_str().unwrap()),
        )
        .join(" | ")
    }

    fn progress(&self) -> Value {
        serde_json::from_slice::<Value>(&self.storage.get("saves/memoforge.json").unwrap()).unwrap()
            ["data"]
            .take()
    }

    fn reads(&self, words: &str) -> bool {
        self.texts().iter().any(|text| text.contains(words))
    }

    fn arrive(&mut self) {
        self.until(|status| !status["view"]["desk"].is_null());
        self.settle();
    }

    fn watch_to_the_end(&mut self) {
        self.until(|status| status["view"]["desk"]["ended"] == true);
        self.frames(2);
    }

    /// Steers the focus by eye, trying the ways that lead nearer first.
    #[track_caller]
    fn steer(&mut self, device: Device, name: &str) {
        let mut tries = std::collections::BTreeMap::<String, usize>::new();
        for _ in 0..200 {
            let focus = self.status()["focus"].as_str().unwrap().to_owned();
            if focus == name {
                return;
            }
            let offset = self.widget(name).center() - self.widget(&focus).center();
            let mut ways = WAYS.map(|it| it.0);
            ways.sort_by(|a, b| b.dot(offset).total_cmp(&a.dot(offset)));
            let tried = tries.entry(focus).or_default();
            *tried += 1;
            device.nudge(self, ways[(*tried - 1) % 4]);
        }
        panic!("{device:?} never reaches `{name}`: {:#}", self.status());
    }

    #[track_caller]
    fn take(&mut self, device: Device, name: &str) {
        match device {
            Device::Mouse => self.click(self.widget(name).center()),
            Device::Touch => self.touch(self.widget(name).center()),
            Device::Keyboard => {
                self.steer(device, name);
                self.tap(Key::Enter);
            }
            Device::Gamepad => {
                self.steer(device, name);
                self.press(quintette_shell::input::PadButton::South);
            }
        }
        self.settle();
    }

    fn drag(&mut self, device: Device, from: Pos2, to: Pos2) {
        for (step, phase) in (0..=6)
            .map(|it| (it, if it == 0 { TouchPhase::Start } else { TouchPhase::Move }))
            .chain([(6, TouchPhase::End)])
        {
            let at = from.lerp(to, step as f32 / 6.0);
            match (device, phase) {
                (Device::Touch, _) => self.finger(1, phase, at),
                (_, TouchPhase::Move) => self.point(at),
                _ => self.mouse(at, PointerButton::Primary, phase == TouchPhase::Start),
            }
            self.frames(1);
        }
        self.frames(3);
    }

    /// As a keyboard reports it: each key, and then its text.
    fn write(&mut self, text: &str) {
        for letter in text.chars().map(String::from) {
            let key = Key::from_name(&letter);
            key.inspect(|key| self.key(*key, true));
            self.window.events.push(Event::Text(letter));
            key.inspect(|key| self.key(*key, false));
        }
        self.frames(2);
    }

    fn shortcut(&mut self, letter: Key) {
        // The place of W, which on AZERTY is Z.
        [true, false]
            .into_iter()
            .for_each(|down| self.key_event(Key::W, letter, down, Modifiers::COMMAND));
        self.frames(3);
    }

    /// Fills the open slot from chips and keys, with spaces between them.
    #[track_caller]
    fn pick(&mut self, device: Device, words: &str) {
        for word in words.split(' ') {
            let chip = self.desk()["chips"].as_array().unwrap().iter().position(|it| it == word);
            self.take(device, &chip.map_or(format!("key-{word}"), |index| format!("pick-{index}")));
        }
    }

    /// Fills the open slots in turn, confirming those that a chip does not finish.
    #[track_caller]
    fn fill(&mut self, device: Device, slots: &[&str]) {
        for words in slots {
            self.pick(device, words);
            if self.desk()["slot"].as_str().is_some_and(|it| !it.is_empty()) {
                self.take(device, "confirm");
            }
        }
    }
}
