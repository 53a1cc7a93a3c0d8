//! The sheets of towers, heroes, spells and enemies, with their figures from the rules.

use bastion_rules::content::{Armour, Arms, ArmsId, Camp, DamageType, EffectKind, Unit, Weapon};
use bastion_rules::{Boost, PAYDAY, Realm};
use quintette_shell::Msg;
use quintette_shell::lang::Catalog;

use crate::art::{Atlas, Frames};
use crate::sheet::{Row, Sheet};
use crate::words;

/// A tower at one of its levels, from 1 to 4.
#[derive(Clone, Copy)]
pub struct Build<'a> {
    pub camp: &'a Camp,
    pub kind: u8,
    pub level: u8,
    pub arms: ArmsId,
}

impl<'a> Build<'a> {
    /// The id of its name and description.
    pub fn id(self, realm: &'a Realm) -> &'a str {
        let base = &self.camp.towers[usize::from(self.kind)].id;
        if self.level > 3 { &realm[self.arms].id } else { base }
    }

    pub fn picture(self, realm: &Realm, atlas: &Atlas) -> Frames {
        match (self.id(realm), self.level) {
            (id, 4) => atlas.get("tower", id),
            (id, level) => atlas.get("tower", &format!("{id}-{level}")),
        }
    }
}

/// A row that can be compared with the same of another level.
struct Figure {
    of: &'static str,
    /// More is better.
    worth: f32,
    row: Row,
}

impl Figure {
    /// Its row, showing the change from `before`.
    fn row_after(self, before: &[Self]) -> Row {
        let old = before.iter().find(|old| old.of == self.of && old.row.value != self.row.value);
        let Some(old) = old else { return self.row };
        Row {
            value: old.row.value.clone(),
            after: Some(self.row.value),
            good: Some(self.worth > old.worth),
            ..self.row
        }
    }
}

/// Who writes sheets.
#[derive(Clone, Copy)]
pub struct Facts<'a> {
    pub realm: &'a Realm,
    pub text: &'a Catalog,
    pub atlas: &'a Atlas,
}

impl Facts<'_> {
    pub fn row(self, icon: &str, label: Msg, value: String) -> Row {
        Row::new(self.atlas.icon(icon), self.text.get(label), value)
    }

    /// The icon and the name of an armour or a type of damage.
    fn sign(self, kind: &str, id: &str) -> (Frames, String) {
        (self.atlas.icon(&format!("{kind}-{id}")), words::name(self.text, kind, id))
    }

    /// With the decimals that matter at its size, after the language's own mark.
    fn number(self, value: f32) -> String {
        let decimals = usize::from(value < 20.0) + usize::from(value < 1.0);
        let digits = format!("{value:.decimals$}");
        match digits.split_once('.').map(|(whole, part)| (whole, part.trim_end_matches('0'))) {
            Some((whole, "")) => whole.to_owned(),
            Some((whole, part)) => {
                let values = [("whole", whole.into()), ("part", part.into())];
                self.text.with(Msg("bastion-decimal"), values)
            }
            None => digits,
        }
    }

    fn seconds(self, seconds: f32) -> String {
        self.text.with(Msg("bastion-seconds"), [("seconds", self.number(seconds).into())])
    }

    pub fn named(self, kind: &str, id: &str, picture: Frames) -> Sheet {
        let (title, about) = (words::name(self.text, kind, id), words::about(self.text, kind, id));
        Sheet { picture: Some(picture), title, about, ..Sheet::default() }
    }

    pub fn effect_picture(self, kind: EffectKind) -> Frames {
        self.atlas.get("fx", kind.id())
    }

    fn figures(self, arms: &Arms, boost: Boost) -> Vec<Figure> {
        let (mut figures, troop) = (Vec::new(), &arms.troop);
        let mut add = |of, worth, row| figures.push(Figure { of, worth, row });
        let each = |count: u32, value: f32| match count {
            0 | 1 => self.number(value),
            _ => format!("{count}×{}", self.number(value)),
        };
        if arms.attacks() {
            let (count, damage) = (arms.missiles().into(), arms.damage * boost.damage);
            let (icon, label) = self.sign("damage", arms.damage_type.id());
            add("damage", count as f32 * damage, Row::new(icon, label, each(count, damage)));
        }
        if arms.recharge > 0.0 {
            let row = self.row("rate", Msg("bastion-recharge"), self.seconds(arms.recharge));
            add("rate", -arms.recharge, row);
        } else if arms.attacks() || !arms.effects.is_empty() {
            let every = arms.every / boost.haste;
            add("rate", -every, self.row("rate", Msg("bastion-reload"), self.seconds(every)));
        }
        if arms.weapon == Weapon::Troop {
            let health = each(troop.count.into(), troop.health);
            let row = self.row("health", Msg("bastion-health"), health);
            add("health", f32::from(troop.count) * troop.health, row);
        }
        if arms.recharge == 0.0
            && arms.range > 0.0
            && (arms.weapon != Weapon::None || arms.aura.is_some())
        {
            let range = boost.range(arms);
            add("range", range, self.row("range", Msg("bastion-range"), self.number(range)));
        }
        for effect in &arms.effects {
            let burnt = effect.power * effect.seconds;
            let (worth, value) = match effect.kind {
                EffectKind::Burn => (burnt, self.number(burnt)),
                kind if kind.diminishes() => (effect.seconds, self.seconds(effect.seconds)),
                _ => (effect.power, format!("{:.0}%", effect.power)),
            };
            let label = words::name(self.text, "effect", effect.kind.id());
            add(effect.kind.id(), worth, Row::new(self.effect_picture(effect.kind), label, value));
        }
        if let Some(aura) = &arms.aura {
            let gifts = [
                (Msg("bastion-aura-damage"), aura.damage),
                (Msg("bastion-aura-haste"), aura.haste),
                (Msg("bastion-aura-reach"), aura.reach),
            ];
            for (label, gift) in gifts.into_iter().filter(|(_, gift)| *gift > 0.0) {
                add(label.0, gift, self.row("aura", label, format!("+{gift:.0}%")));
            }
        }
        if arms.income > 0 {
            let gold = arms.income as f32 * 60.0 / PAYDAY;
            add("income", gold, self.row("coin", Msg("bastion-income"), self.number(gold)));
        }
        figures
    }

    /// How much of a type of damage gets through each armour; none if it cannot reach flyers.
    pub fn against_armours(self, kind: DamageType, air: bool) -> (String, Vec<Row>) {
        let through = |armour: Armour| {
            let reaches = f32::from(air || armour != Armour::Flying);
            let (icon, label) = self.sign("armour", armour.id());
            Row::matchup(icon, label, self.realm.laws.table.percent(kind, armour) * reaches)
        };
        (self.text.get(Msg("bastion-against")), Armour::ALL.map(through).to_vec())
    }

    pub fn damage_taken(self, armour: Armour) -> (String, Vec<Row>) {
        let through = |kind: DamageType| {
            let (icon, label) = self.sign("damage", kind.id());
            Row::matchup(icon, label, self.realm.laws.table.percent(kind, armour))
        };
        (self.text.get(Msg("bastion-damage-taken")), DamageType::ALL.map(through).to_vec())
    }

    fn armed(self, sheet: Sheet, arms: &Arms, boost: Boost, before: &[Figure]) -> Sheet {
        let mut rows =
            Vec::from_iter(self.figures(arms, boost).into_iter().map(|it| it.row_after(before)));
        if arms.attacks() && !arms.air {
            rows.push(self.row("armour-flying", Msg("bastion-ground-only"), String::new()));
        }
        let matchups = arms.attacks().then(|| self.against_armours(arms.damage_type, arms.air));
        Sheet { rows, matchups, ..sheet }
    }

    /// A tower's sheet, showing how each figure changes from what it is `now`.
    pub fn tower(self, build: Build<'_>, boost: Boost, now: Option<ArmsId>) -> Sheet {
        let sheet =
            self.named("tower", build.id(self.realm), build.picture(self.realm, self.atlas));
        let before = now.map(|id| self.figures(&self.realm[id], boost)).unwrap_or_default();
        let mut sheet = self.armed(sheet, &self.realm[build.arms], boost, &before);
        sheet.subtitle = match build.level {
            4 => self.text.get(Msg("bastion-specialisation")),
            level => self.text.with(Msg("bastion-level"), [("level", level.into())]),
        };
        sheet
    }

    /// `strength` multiplies its health and damage.
    pub fn hero(self, camp: &Camp, level: u8, strength: f32) -> Sheet {
        let mut arms = self.realm[camp.hero].clone();
        arms.troop.health *= strength;
        let level = self.text.with(Msg("bastion-level"), [("level", level.into())]);
        let sheet = self.named("hero", &camp.id, self.atlas.get("unit", &arms.look));
        let subtitle = format!("{} · {level}", self.text.get(Msg("bastion-hero")));
        Sheet {
            subtitle,
            ..self.armed(sheet, &arms, Boost { damage: strength, ..Boost::NONE }, &[])
        }
    }

    /// The camp's power, or else its hero's skill.
    pub fn spell(self, camp: &Camp, is_power: bool) -> Sheet {
        let (kind, arms, subtitle) = if is_power {
            ("power", camp.power, Msg("bastion-power"))
        } else {
            ("skill", camp.skill, Msg("bastion-skill"))
        };
        let sheet = self.named(kind, &camp.id, self.atlas.icon(&format!("{kind}-{}", camp.id)));
        Sheet {
            subtitle: self.text.get(subtitle),
            ..self.armed(sheet, &self.realm[arms], Boost::NONE, &[])
        }
    }

    /// `toughness` multiplies its health.
    pub fn enemy(self, unit: &Unit, toughness: f32) -> Sheet {
        let traits = [(unit.stealth, Msg("bastion-stealthy")), (unit.boss, Msg("bastion-boss"))];
        let traits = traits.iter().filter(|it| it.0).map(|it| self.text.get(it.1));
        let armour = words::name(self.text, "armour", unit.armour.id());
        Sheet {
            subtitle: Vec::from_iter([armour].into_iter().chain(traits)).join(" · "),
            rows: vec![
                self.row("health", Msg("bastion-health"), self.number(unit.health * toughness)),
                self.row("speed", Msg("bastion-speed"), self.number(unit.speed)),
                self.row("heart", Msg("bastion-lives-taken"), unit.lives.to_string()),
            ],
            matchups: Some(self.damage_taken(unit.armour)),
            ..self.named("unit", &unit.id, self.atlas.get("unit", &unit.id))
        }
    }
}
