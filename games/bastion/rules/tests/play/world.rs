//! A small world that each test bends to its needs, and a battle in it.
//!
//! Attackers go from [0, 100] to the gate at [400, 100]. The hero starts on a side road, out of
//! their way. Unless a test says otherwise, a unit has 1,000 health and walks 20 pixels a second,
//! and a tower is a beam that reaches the whole map, deals 10 and fires only once.

use bastion_rules::{Battle, Enemy, Event, Input, Mode, Realm, Refusal, Seen, Setup, Tower};
use quintette_sim::{Files, Loaded, Outcome, Session, TICKS_PER_SECOND};
use serde_json::{Value, json};

const LAWS: &str =
    "lives: 20, two_stars: 10, three_stars: 18, refund: 70, opening: 600, pause: 100,
  hard_health: 150, endless_growth: 10, answer: 80, crit_damage: 200, slowest: 80, diminish: 50,
  boss_resolve: 40, patience: 30, mud: 50, ice: 200, ledge: 100, vent_every: 4, vent_damage: 40,
  hero_levels: [100], hero_growth: 50,
  table: { physical: [100, 40, 100, 100], piercing: [100, 100, 100, 100],
    magic: [100, 150, 20, 100], fire: [100, 50, 100, 100], siege: [100, 100, 100, 100] }";
const MAP: &str = "scenery: meadow, gate: [400, 100],
  roads: [[[400, 260], [400, 100]], [[0, 100], [400, 100]]],
  flights: [[[400, 260], [400, 100]], [[0, 100], [400, 100]]],
  slots: [{ at: [100, 130] }, { at: [130, 130] }, { at: [200, 130] },
    { at: [100, 70], ledge: true }, { at: [300, 130], rubble: 40 }]";
const UNIT: &str = "army: horde, health: 1000, speed: 20, bounty: 10, lives: 1";
const TOWER: &str = "cost: 100, weapon: beam, range: 600, every: 600, damage: 10";
const HERO: &str = "weapon: troop, every: 1, troop: { health: 100, pace: 200 }";
const SPELL: &str = "weapon: pulse, range: 30, recharge: 10, damage: 10";
/// Soldiers who stand on the road at [100, 100] when built in slot 0.
pub const TROOP: &str = "weapon: troop, range: 60, every: 1";

/// The keys of `changes`, and those of `usual` that it does not name.
fn mapping(usual: &str, changes: &str) -> Value {
    let [mut usual, changes] = [usual, changes].map(|keys| {
        let mut files = Files::default();
        files.insert("keys", &format!("{{ {keys} }}"));
        files.parse::<serde_json::Map<String, Value>>("keys").expect(keys)
    });
    usual.extend(changes);
    usual.into()
}

#[derive(Clone, Default)]
pub struct World {
    laws: String,
    map: String,
    economy: String,
    hero: String,
    skill: String,
    power: String,
    siege: String,
    units: Vec<String>,
    towers: Vec<String>,
    waves: Vec<Vec<String>>,
    /// It lacks the tower that answers every threat, which otherwise follows the test's own.
    pub bare: bool,
}

macro_rules! setters {
    ($($part:ident),*) => {$(
        pub fn $part(self, keys: &str) -> Self {
            Self { $part: keys.to_owned(), ..self }
        }
    )*};
}

impl World {
    setters!(laws, map, economy, hero, skill, power, siege);

    /// A world whose one wave is one `unit`, named `a`.
    pub fn against(unit: &str) -> Self {
        Self::default().unit(unit).wave(&["a"])
    }

    /// A world whose one wave is four of `unit`, a second apart.
    pub fn column(unit: &str) -> Self {
        Self::default().unit(unit).wave(&["a, count: 4"])
    }

    /// Adds a unit. They are named `a`, `b` and so on.
    pub fn unit(mut self, keys: &str) -> Self {
        self.units.push(keys.to_owned());
        self
    }

    pub fn tower(mut self, keys: &str) -> Self {
        self.towers.push(keys.to_owned());
        self
    }

    /// Adds a wave. Each group is a unit's name, then any other keys.
    pub fn wave(mut self, groups: &[&str]) -> Self {
        self.waves.push(groups.iter().map(|it| format!("unit: {it}")).collect());
        self
    }

    pub fn files(&self) -> Files {
        let units = ('a'..).zip(&self.units);
        let units = units.map(|(id, keys)| mapping(&format!("id: {id}, {UNIT}"), keys));
        let spare = (!self.bare).then_some("type: piercing, air: true, detects: 1");
        let towers = self.towers.iter().map(String::as_str).chain(spare).zip(0..);
        let towers = towers.map(|(keys, place)| {
            json!({
                "id": format!("tower-{place}"),
                "levels": [mapping(TOWER, keys), { "cost": 50, "damage": 20 }, { "cost": 70 }],
                "specialisations": [
                    { "id": format!("left-{place}"), "cost": 200, "damage": 40 },
                    { "id": format!("right-{place}"), "cost": 300, "targets": 2 },
                ],
            })
        });
        let camp = json!({
            "enemy": "horde",
            "economy": mapping("bounty: 100, wave_bonus: 0, early: 0", &self.economy),
            "towers": Value::from_iter(towers),
            "hero": mapping(HERO, &self.hero),
            "skill": mapping(SPELL, &self.skill),
            "power": mapping(SPELL, &self.power),
        });
        let groups =
            |wave: &Vec<String>| Value::from_iter(wave.iter().map(|it| mapping("road: 2", it)));
        let mut siege = mapping("gold: 1000", &self.siege);
        siege["waves"] = self.waves.iter().map(groups).collect();
        let laws = mapping(LAWS, &self.laws);
        let mut files = Files::default();
        for (path, value) in [
            ("game.yaml", json!({ "camps": ["camp"], "maps": ["map"], "rules": laws })),
            ("units.yaml", units.collect()),
            ("maps/map.yaml", mapping(MAP, &self.map)),
            ("camps/camp.yaml", camp),
            ("waves/camp.yaml", json!({ "map": siege })),
        ] {
            // JSON is YAML too, and this form gives each key a line of its own.
            files.insert(path, &format!("{value:#}"));
        }
        files
    }

    pub fn load(&self) -> Loaded<Realm> {
        Loaded::new(self.files()).unwrap_or_else(|error| panic!("{error}"))
    }

    pub fn start_in(&self, mode: Mode) -> Game {
        Game::start(&self.load(), Setup::new("camp", 1, mode), 1).unwrap()
    }

    pub fn start(&self) -> Game {
        self.start_in(Mode::Normal)
    }

    /// Builds the test's towers in slots 0, 1 and so on, and calls the first wave.
    pub fn fight(&self) -> Game {
        let mut game = self.start();
        for slot in 0..self.towers.len() as u8 {
            game.build(slot, slot);
        }
        game.send(Input::Call);
        game
    }

    /// Lets the first wave walk for `seconds` with no tower built.
    pub fn advanced(&self, seconds: f32) -> Game {
        let mut game = self.start();
        game.send(Input::Call).wait(seconds);
        game
    }
}

pub struct Game {
    pub session: Session<Battle>,
    /// Everything that has happened.
    pub events: Vec<Event>,
}

/// How many of a game's events match a pattern.
macro_rules! count {
    ($game:expr, $($pattern:tt)+) => {
        $game.events.iter().filter(|event| matches!(**event, $($pattern)+)).count()
    };
}
pub(crate) use count;

impl Game {
    pub fn start(content: &Loaded<Realm>, setup: Setup, seed: u64) -> Result<Self, Refusal> {
        Ok(Self { session: Session::start(content, setup, seed)?, events: Vec::new() })
    }

    pub fn seen(&self) -> Seen<'_> {
        self.session.seen()
    }

    #[track_caller]
    pub fn send(&mut self, input: Input) -> &mut Self {
        self.session.apply(input).unwrap();
        self.events.extend(self.session.take_events());
        self
    }

    /// Why `input` is refused. It must be, and must change nothing.
    #[track_caller]
    pub fn refusal(&mut self, input: Input) -> Refusal {
        let before = self.session.hash();
        let refusal = self.session.apply(input).unwrap_err();
        assert_eq!((self.session.hash(), self.session.take_events()), (before, Vec::new()));
        refusal
    }

    #[track_caller]
    pub fn build(&mut self, slot: u8, tower: u8) -> &mut Self {
        self.send(Input::Build { slot, tower })
    }

    pub fn tick(&mut self) {
        self.session.tick();
        self.events.extend(self.session.take_events());
    }

    pub fn wait(&mut self, seconds: f32) -> &mut Self {
        (0..(seconds * TICKS_PER_SECOND as f32).round() as u32).for_each(|_| self.tick());
        self
    }

    /// Plays until `done`, which must come within an hour, and gives the seconds that it took.
    #[track_caller]
    pub fn until(&mut self, done: impl Fn(&Self) -> bool) -> f32 {
        for tick in 0..3600 * TICKS_PER_SECOND {
            if done(self) {
                return tick as f32 / TICKS_PER_SECOND as f32;
            }
            self.tick();
        }
        panic!("it never happened");
    }

    #[track_caller]
    pub fn finish(&mut self) -> Outcome {
        self.until(|game| game.session.outcome().is_some());
        self.session.outcome().unwrap()
    }

    /// Counted among those in sight, in the order that they came.
    #[track_caller]
    pub fn enemy(&self, place: usize) -> &Enemy {
        self.seen().enemies().nth(place).expect("an enemy in sight")
    }

    #[track_caller]
    pub fn tower(&self, slot: u8) -> &Tower {
        self.seen().tower(slot).expect("a tower")
    }

    /// The health that each enemy in sight has lost.
    pub fn wounds(&self) -> Vec<u32> {
        self.seen().enemies().map(|it| (it.full_health - it.health).round() as u32).collect()
    }

    /// Plays one second, and gives the pixels that an enemy advanced in it.
    pub fn pace(&mut self, place: usize) -> i32 {
        let before = self.enemy(place).along;
        (self.wait(1.0).enemy(place).along - before).round() as i32
    }
}

#[track_caller]
pub fn assert_near(found: f32, expected: f32, slack: f32) {
    assert!((found - expected).abs() <= slack, "{found} is not {expected}, give or take {slack}");
}
