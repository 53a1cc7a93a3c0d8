//! Every message of every owner, in every language that the owner declares.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, Pattern, PatternElement};
use quintette::QUINTETTE;
use quintette_shell::lang::{Catalog, Language, fonts};
use quintette_shell::{FONTS, Front, Msg};
use quintette_sim::Embedded;
use skrifa::MetadataProvider;

use crate::player::Setting;
use crate::sources::{names_in, quoted_after, read, texts_in};

struct Owner {
    id: &'static str,
    folder: String,
    languages: &'static [Language],
    derived: Vec<String>,
}

fn owners() -> Vec<Owner> {
    let shell = Owner {
        id: "shell",
        folder: "crates/shell".to_owned(),
        languages: Language::ALL,
        derived: Vec::new(),
    };
    let launcher = Owner {
        id: "launcher",
        folder: "crates/quintette".to_owned(),
        languages: QUINTETTE.front.languages,
        derived: Vec::new(),
    };
    let games = QUINTETTE.games.iter().map(|game| Owner {
        id: game.front.id,
        folder: format!("games/{}/view", game.front.id),
        languages: game.front.languages,
        derived: (game.derived)(),
    });
    [shell, launcher].into_iter().chain(games).collect()
}

#[derive(Default)]
struct Message {
    /// As written, on one line.
    source: String,
    comment: String,
    letters: String,
    parameters: BTreeSet<String>,
}

fn letters(pattern: &Pattern<&str>) -> String {
    let element = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => (*value).to_owned(),
        PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
            variants.iter().map(|variant| letters(&variant.value)).collect()
        }
        PatternElement::Placeable { .. } => String::new(),
    };
    pattern.elements.iter().map(element).collect()
}

impl Owner {
    fn file(&self, language: Language) -> String {
        read(&format!("{}/locales/{}/{}.ftl", self.folder, language.code(), self.id))
    }

    fn messages(&self, language: Language) -> BTreeMap<String, Message> {
        let text = self.file(language);
        let parsed = fluent_syntax::parser::parse(text.as_str());
        let resource = parsed
            .unwrap_or_else(|(_, errors)| panic!("{} in {}: {errors:?}", self.id, language.code()));
        let messages = resource.body.iter().filter_map(|entry| {
            let Entry::Message(message) = entry else { return None };
            let start = format!("{} =", message.id.name);
            let mut lines = text.lines().skip_while(|line| !line.starts_with(&start));
            let first = &lines.next()?[start.len()..];
            let lines = [first].into_iter().chain(lines.take_while(|line| line.starts_with(' ')));
            let source = Vec::from_iter(lines.flat_map(str::split_whitespace)).join(" ");
            let name = |rest: &str| rest.chars().take_while(char::is_ascii_lowercase).collect();
            let found = Message {
                comment: message.comment.iter().flat_map(|it| &it.content).copied().collect(),
                letters: letters(message.value.as_ref()?),
                parameters: source.split('$').skip(1).map(name).collect(),
                source,
            };
            Some((message.id.name.to_owned(), found))
        });
        messages.collect()
    }

    fn keys_in_code(&self) -> BTreeSet<String> {
        let sources = texts_in(&format!("{}/src", self.folder));
        let mut keys = BTreeSet::from_iter(
            sources.iter().flat_map(|(_, text)| quoted_after(text, "Msg(\"")).map(String::from),
        );
        keys.extend(self.derived.iter().cloned());
        for (_, text) in texts_in("web/src").iter().filter(|_| self.id == "shell") {
            let shown = ["show(\"loading\", \"", "show(\"error\", \"", "offer(\""]
                .into_iter()
                .flat_map(|start| quoted_after(text, start));
            keys.extend(shown.map(String::from));
        }
        keys
    }
}

#[test]
fn no_message_is_missing_or_unused_or_has_two_owners() {
    assert_keys_match(&owners());
}

#[test]
#[should_panic(expected = "`rescue-tower-mill` is missing")]
fn a_key_that_is_derived_from_content_needs_a_message() {
    let mut owners = owners();
    let rescue = owners.iter_mut().find(|owner| owner.id == "rescue").unwrap();
    rescue.derived.push("rescue-tower-mill".to_owned());
    assert_keys_match(&owners);
}

fn assert_keys_match(owners: &[Owner]) {
    let shared = owners[0].messages(Language::ENGLISH);
    let used_anywhere = BTreeSet::from_iter(owners.iter().flat_map(Owner::keys_in_code));
    let mut defined = BTreeSet::new();
    for owner in owners {
        let english = owner.messages(Language::ENGLISH);
        for key in owner.keys_in_code() {
            assert!(
                english.contains_key(&key) || shared.contains_key(&key),
                "{}: `{key}` is missing",
                owner.id
            );
        }
        for key in english.keys() {
            assert!(used_anywhere.contains(key), "{}: `{key}` is unused", owner.id);
            assert!(defined.insert(key.clone()), "`{key}` has two owners");
        }
        let mut declared = Vec::from_iter(owner.languages.iter().map(|it| it.code()));
        declared.sort();
        assert_eq!(names_in(&format!("{}/locales", owner.folder)), declared);
    }
}

#[test]
fn every_translation_is_whole_up_to_date_and_takes_the_same_parameters() {
    for owner in owners() {
        let english = owner.messages(Language::ENGLISH);
        for language in owner.languages.iter().filter(|it| **it != Language::ENGLISH) {
            let (translated, place) =
                (owner.messages(*language), format!("{}/{}.ftl", language.code(), owner.id));
            assert_eq!(
                Vec::from_iter(translated.keys()),
                Vec::from_iter(english.keys()),
                "{place}"
            );
            for (key, source) in &english {
                assert_eq!(translated[key].parameters, source.parameters, "{place}: `{key}`");
                let stamp = format!("en: {}", source.source);
                assert!(
                    translated[key].comment == stamp,
                    "{place}: translate `{key}` again, under the comment\n# {stamp}"
                );
            }
        }
    }
}

/// Each game, and the launcher.
fn fronts() -> impl Iterator<Item = &'static Front> {
    QUINTETTE.games.iter().map(|game| &game.front).chain([&QUINTETTE.front])
}

/// The regular weight, the heavy one, and those that both fall back on.
fn faces(own: Option<Embedded>, language: Language) -> Vec<skrifa::FontRef<'static>> {
    let (names, folder) = own.map_or((fonts::SHELL, FONTS), |folder| (fonts::OWN, folder));
    let face = |name| skrifa::FontRef::new(folder.get_file(name).unwrap().contents()).unwrap();
    names.files(language).into_iter().map(face).collect()
}

/// Every character that the screens of `front` may show in `language`.
fn shown_by(front: &Front, language: Language) -> String {
    let mut text = String::from_iter(Language::ALL.iter().map(|it| it.name())) + "↑↓←→–\u{a0}";
    if front.fonts.is_some() {
        text += "×★…‹›\u{202f}";
    }
    if let Some(game) = QUINTETTE.game(front.id) {
        let content = game.engine.content();
        text.extend(content.iter().map(|(_, text)| text));
    }
    for owner in owners() {
        // Any of a game's messages may be on its card, which is in the launcher's fonts.
        if ["shell", front.id].contains(&owner.id) || front.id == "launcher" {
            let speaks = owner.languages.contains(&language);
            let messages = owner.messages(if speaks { language } else { Language::ENGLISH });
            text.extend(messages.into_values().map(|message| message.letters));
        }
    }
    text
}

#[test]
fn every_character_has_a_glyph_in_both_weights_of_the_fonts_that_draw_it() {
    for (front, language) in fronts().flat_map(|it| Language::ALL.iter().map(move |l| (it, *l))) {
        let text = shown_by(front, language);
        for other_weight in 0..2 {
            let mut maps =
                Vec::from_iter(faces(front.fonts, language).iter().map(|it| it.charmap()));
            maps.remove(other_weight);
            let missing = BTreeSet::from_iter(
                text.chars()
                    .filter(|it| *it != '\n' && maps.iter().all(|map| map.map(*it).is_none())),
            );
            assert!(
                missing.is_empty(),
                "{} in {} lacks {missing:?}; run `cargo xtask fonts`",
                front.id,
                language.code()
            );
        }
    }
}

#[test]
fn japanese_and_chinese_each_have_their_own_glyph_shapes() {
    for front in fronts() {
        let outline = |code: &str, letter: char| {
            let mut faces = faces(front.fonts, Language::from_tag(code).unwrap()).into_iter();
            let (face, glyph) =
                faces.find_map(|face| Some((face.clone(), face.charmap().map(letter)?))).unwrap();
            let mut pen = skrifa::outline::pen::SvgPen::new();
            face.outline_glyphs()
                .get(glyph)
                .unwrap()
                .draw(skrifa::instance::Size::unscaled(), &mut pen)
                .unwrap();
            pen.to_string()
        };
        assert_ne!(outline("ja", '語'), outline("zh", '語'), "{}", front.id);
        assert_eq!(outline("ja", 'A'), outline("zh", 'A'), "{}", front.id);
    }
}

#[test]
fn plurals_follow_the_rule_of_each_slavic_language() {
    let rescue = owners().into_iter().find(|owner| owner.id == "rescue").unwrap();
    for (code, [one, few, many]) in [
        ("pl", ["punkt", "punkty", "punktów"]),
        ("ru", ["очко", "очка", "очков"]),
        ("uk", ["очко", "очки", "очок"]),
    ] {
        let language = Language::from_tag(code).unwrap();
        let mut catalog = Catalog::new(language);
        catalog.add(language, rescue.file(language)).unwrap();
        let twenty_one = if code == "pl" { many } else { one };
        for (score, word) in
            [(0, many), (1, one), (2, few), (5, many), (11, many), (21, twenty_one), (22, few)]
        {
            let text = catalog
                .with(Msg("rescue-best-run-value"), [("score", score.into()), ("level", 1.into())]);
            assert!(text.starts_with(&format!("{score} {word},")), "{code}: {text}");
        }
    }
}

#[test]
fn the_language_comes_from_the_flag_then_the_saved_choice_then_the_system() {
    let start = |asked: Option<&str>, storage| {
        let mut setting = Setting::launcher().on(storage);
        setting.options.language = asked.map(String::from);
        setting.rig.outside.0.borrow_mut().languages = vec!["sv-SE".to_owned(), "pt-BR".to_owned()];
        setting.start()
    };
    let storage = Default::default();
    let mut player = start(None, &storage);
    assert!(player.sees("Português"));
    player.choose("language");
    assert!(
        Language::ALL.len() == 14
            && Language::ALL.iter().all(|language| player.sees(language.name()))
    );
    player.choose("ko");
    assert!(player.sees("한국어"));
    assert_eq!(start(Some("uk"), &storage).status()["language"], "uk");
    assert_eq!(start(None, &storage).status()["language"], "ko", "the flag is not saved");
}
