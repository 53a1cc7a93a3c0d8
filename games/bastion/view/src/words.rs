//! The names and descriptions of things in the content.

use bastion_rules::content::{Armour, DamageType, EffectKind};
use bastion_rules::{Aim, Battle, Realm};
use quintette_shell::Msg;
use quintette_shell::lang::Catalog;
use quintette_sim::{Content, Files, Rules};

/// What something is called. One that edited content has added goes by its id.
pub fn name(text: &Catalog, kind: &str, id: &str) -> String {
    text.named(&format!("bastion-{kind}-{id}"), []).unwrap_or_else(|| id.replace('-', " "))
}

pub fn about(text: &Catalog, kind: &str, id: &str) -> String {
    text.named(&format!("bastion-{kind}-{id}-about"), []).unwrap_or_default()
}

/// The effects that the player's side can deal.
pub fn effects() -> impl Iterator<Item = EffectKind> {
    EffectKind::ALL.into_iter().filter(|kind| *kind != EffectKind::Haste)
}

/// Every key that [`name`] and [`about`] build from the built-in content.
pub fn derived() -> Vec<String> {
    let realm = Realm::load(&Files::embedded(Battle::CONTENT)).expect("valid built-in content");
    let mut things: Vec<(&str, &str)> = Vec::new();
    for camp in &realm.camps {
        things.extend(["camp", "economy", "hero", "skill", "power"].map(|kind| (kind, &*camp.id)));
        for tower in &camp.towers {
            things.push(("tower", &tower.id));
            things.extend(tower.specialisations.map(|id| ("tower", &*realm[id].id)));
        }
    }
    things.extend(realm.units.iter().map(|unit| ("unit", &*unit.id)));
    things.extend(realm.maps.iter().map(|map| ("map", &*map.id)));
    things.extend(DamageType::ALL.map(|it| ("damage", it.id())));
    things.extend(Armour::ALL.map(|it| ("armour", it.id())));
    things.extend(Aim::ALL.map(|it| ("aim", it.id())));
    things.extend(effects().map(|it| ("effect", it.id())));
    let keys = |(kind, id)| ["", "-about"].map(|end| format!("bastion-{kind}-{id}{end}"));
    things.into_iter().flat_map(keys).collect()
}

/// `message` after the name of what it is about, since a finger cannot hover to read that.
pub fn titled(text: &Catalog, kind: &str, id: &str, message: Msg) -> String {
    format!("{} · {}", name(text, kind, id), text.get(message))
}
