//! Each specialisation against its sibling: same slot, same neighbours, same purse, same wave.

use std::sync::Arc;

use bastion_rules::content::{Army, Camp};
use bastion_rules::{Battle, Input, Mode, Point, Realm, Seen, Setup};
use quintette_sim::{Content, Files, Idle, Rules};

use crate::{REALM, SEEDS, finish};

/// On the first map: a slot inside a bend, and three around it.
const DUELLIST: u8 = 0;
const NEIGHBOURS: [u8; 3] = [1, 2, 3];
const PURSE: u32 = 1500;

/// One wave, and the specialisations that must beat their siblings against it.
struct Trial {
    /// Who comes and how many, for the Horde and for the Alliance.
    groups: [(&'static str, u16); 2],
    seconds: f32,
    winners: &'static str,
}

const TRIALS: [Trial; 10] = [
    Trial {
        groups: [("goblin", 150), ("militia", 300)],
        seconds: 15.0,
        winners: "volley lullaby ballista storm-anvil fire-javelins ricochet honey-pot",
    },
    Trial {
        groups: [("grunt", 100), ("elf-archer", 200)],
        seconds: 24.0,
        winners: "briar full-moon thunder-horn stakes brawlers nightshade berserkers",
    },
    Trial {
        groups: [("iron-orc", 46), ("shield-dwarf", 40)],
        seconds: 30.0,
        winners: "farsight sappers lancers pitfall doom-drums",
    },
    Trial {
        groups: [("warg-rider", 40), ("rider", 70)],
        seconds: 22.0,
        winners: "storm-song magma tar-lake",
    },
    Trial {
        groups: [("bat", 60), ("eagle", 50)],
        seconds: 18.0,
        winners: "horse-archers feast-hall scrap-storm",
    },
    Trial { groups: [("warg-rider", 14), ("rider", 20)], seconds: 8.0, winners: "beehives" },
    Trial {
        groups: [("shaman", 44), ("blade-dancer", 50)],
        seconds: 26.0,
        winners: "quake muster skull-lobber",
    },
    Trial {
        groups: [("ram", 10), ("charger", 40)],
        seconds: 35.0,
        winners: "elder-oak harpoons far-runes impalers",
    },
    Trial {
        groups: [("troll", 5), ("mayor", 5)],
        seconds: 50.0,
        winners: "moonbeam repeater hot-peppers inferno",
    },
    Trial {
        groups: [("warg-rider", 12), ("rider", 20)],
        seconds: 40.0,
        winners: "gem-vault toll-gate loot-drums",
    },
];

impl Trial {
    /// The real towers and units, with this wave on every map and lives enough to count the leaks.
    fn realm(&self) -> Arc<Realm> {
        let mut files = Files::embedded(Battle::CONTENT);
        let laws = files.get("game.yaml").unwrap().replace("lives: 20", "lives: 1000");
        files.insert("game.yaml", &laws);
        for camp in &REALM.camps {
            let (unit, count) = self.groups[usize::from(camp.enemy == Army::Alliance)];
            let gap = self.seconds / f32::from(count);
            let group = format!("{{ unit: {unit}, count: {count}, gap: {gap} }}");
            let siege = format!("{{ gold: {PURSE}, waves: [[{group}]] }}");
            let sieges = REALM.maps.iter().map(|map| format!("{}: {siege}\n", map.id));
            files.insert(&format!("waves/{}.yaml", camp.id), &sieges.collect::<String>());
        }
        Realm::load(&files).unwrap().into()
    }
}

/// Where a player would put the duellist's soldiers, wall or trap: nearest to the neighbours.
fn rally_under_fire(seen: Seen<'_>) -> Option<[i16; 2]> {
    let (map, arms) = (seen.map(), &seen.realm()[seen.tower(DUELLIST)?.arms]);
    let place = |slot: u8| map.slots[usize::from(slot)].at;
    let remoteness = |at: &Point| NEIGHBOURS.map(|it| place(it).distance(*at)).iter().sum::<f32>();
    let road = map.roads()[0].points().iter().filter(|_| arms.has_rally_point());
    let in_reach = road.filter(|at| at.is_within(arms.range - 4.0, place(DUELLIST)));
    in_reach
        .min_by(|a, b| remoteness(a).total_cmp(&remoteness(b)))
        .map(|at| [at.x as i16, at.y as i16])
}

#[derive(Clone, Copy)]
struct Entrant {
    camp: &'static Camp,
    kind: u8,
    branch: u8,
}

/// What a defence has to show for a wave.
#[derive(Debug)]
struct Score {
    lives: u32,
    /// Gained during the wave, so that a lower price alone wins nothing.
    gold: u32,
}

impl Entrant {
    fn all() -> impl Iterator<Item = Self> {
        let of = |camp| (0..8).map(move |it| Self { camp, kind: it / 2, branch: it % 2 });
        REALM.camps.iter().flat_map(of)
    }

    fn id(self) -> &'static str {
        let kind = &self.camp.towers[usize::from(self.kind)];
        &REALM[kind.specialisations[usize::from(self.branch)]].id
    }

    fn score(self, realm: &Arc<Realm>, seed: u64) -> Score {
        let setup = Setup::new(&self.camp.id, 1, Mode::Normal);
        let mut battle = Battle::start(realm.clone(), &setup, seed).unwrap();
        let shoots = self.camp.towers.iter().position(|kind| realm[kind.levels[0]].air);
        let (tower, slot) = (shoots.unwrap() as u8, DUELLIST);
        let neighbours =
            NEIGHBOURS.map(|slot| [Input::Build { slot, tower }, Input::Upgrade { slot }]);
        let own = [
            Input::Build { slot, tower: self.kind },
            Input::Upgrade { slot },
            Input::Upgrade { slot },
            Input::Specialise { slot, branch: self.branch },
            Input::Call,
        ];
        for input in neighbours.iter().flatten().chain(&own) {
            battle.apply(input, &mut Vec::new()).unwrap();
        }
        if let Some(at) = rally_under_fire(battle.seen()) {
            battle.apply(&Input::Rally { slot, at }, &mut Vec::new()).unwrap();
        }
        let before = battle.seen().gold();
        finish(&mut battle, &mut Idle);
        Score { lives: battle.seen().lives(), gold: battle.seen().gold().saturating_sub(before) }
    }

    /// It keeps more lives than its sibling, or as many and earns a tenth more.
    fn duel(self, realm: &Arc<Realm>, seed: u64) -> Result<(), String> {
        let sibling = Self { branch: 1 - self.branch, ..self };
        let (own, other) = (self.score(realm, seed), sibling.score(realm, seed));
        let wins = (own.lives, own.gold * 10) > (other.lives, other.gold * 11);
        wins.then_some(()).ok_or_else(|| format!("{}, seed {seed}: {own:?}, {other:?}", self.id()))
    }
}

#[test]
fn each_specialisation_beats_its_sibling_against_some_wave() {
    let (realms, mut defeats) = (TRIALS.each_ref().map(Trial::realm), Vec::new());
    assert_eq!(Entrant::all().count(), 40);
    for entrant in Entrant::all() {
        let is_named = |trial: &Trial| trial.winners.split(' ').any(|id| id == entrant.id());
        match TRIALS.iter().position(is_named) {
            Some(it) => {
                defeats.extend(SEEDS.filter_map(|seed| entrant.duel(&realms[it], seed).err()))
            }
            None => defeats.push(format!("no trial names {}", entrant.id())),
        }
    }
    assert!(defeats.is_empty(), "{defeats:#?}");
}
