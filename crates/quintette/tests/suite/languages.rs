//! Every message of every owner, in every language that the owner declares.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, Pattern, PatternElement};
use quintette::QUINTETTE;
use quintette_shell::lang::{Catalog, Language, fonts};
use quintette_shell::{FONTS, Msg};
use skrifa::MetadataProvider;

use crate::player::Setting;
use crate::sources::{names_in, quoted_after, read, texts_in};

struct Owner {
    id: &'static str,
    folder: String,
    languages: &'static [Language],
}

fn owners() -> Vec<Owner> {
    let shell = Owner { id: "shell", folder: "crates/shell".to_owned(), languages: Language::ALL };
    let launcher = Owner {
        id: "launcher",
        folder: "crates/quintette".to_owned(),
        languages: QUINTETTE.front.languages,
    };
    let games = QUINTETTE.games.iter().map(|game| &game.front);
    let games = games.map(|it| Owner {
        id: it.id,
        folder: format!("games/{}/view", it.id),
        languages: it.languages,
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
        for (_, text) in texts_in("web/src").iter().filter(|_| self.id == "shell") {
            let shown = ["show(\"loading\", \"", "show(\"error\", \""]
                .into_iter()
                .flat_map(|start| quoted_after(text, start));
            keys.extend(shown.map(String::from));
        }
        keys
    }
}

#[test]
fn no_message_is_missing_or_unused_or_has_two_owners() {
    let owners = owners();
    let shared = owners[0].messages(Language::ENGLISH);
    let used_anywhere = BTreeSet::from_iter(owners.iter().flat_map(Owner::keys_in_code));
    let mut defined = BTreeSet::new();
    for owner in &owners {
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

fn font(name: &str) -> skrifa::FontRef<'static> {
    skrifa::FontRef::new(FONTS.get_file(name).unwrap().contents()).unwrap()
}

#[test]
fn every_character_has_a_glyph_in_both_weights() {
    let names = String::from_iter(Language::ALL.iter().map(|it| it.name()));
    let content = String::from_iter(
        QUINTETTE
            .games
            .iter()
            .map(|game| String::from_iter(game.engine.content().iter().map(|it| it.1))),
    );
    for language in Language::ALL {
        let mut text = format!("{names}{content}↑↓←→–\u{a0}");
        for owner in owners().iter().filter(|owner| owner.languages.contains(language)) {
            text.extend(owner.messages(*language).into_values().map(|message| message.letters));
        }
        let files = fonts::files(*language);
        for other_weight in &files[..2] {
            let faces = Vec::from_iter(
                files.iter().filter(|name| *name != other_weight).map(|name| font(name).charmap()),
            );
            let missing = BTreeSet::from_iter(
                text.chars()
                    .filter(|it| *it != '\n' && faces.iter().all(|face| face.map(*it).is_none())),
            );
            assert!(
                missing.is_empty(),
                "{} lacks {missing:?}; run `cargo xtask fonts`",
                language.code()
            );
        }
    }
}

#[test]
fn japanese_and_chinese_each_have_their_own_glyph_shapes() {
    let outline = |code: &str, letter: char| {
        let faces = fonts::files(Language::from_tag(code).unwrap()).into_iter().map(font);
        let (face, glyph) = faces
            .filter_map(|face| Some((face.clone(), face.charmap().map(letter)?)))
            .next()
            .unwrap();
        let mut pen = skrifa::outline::pen::SvgPen::new();
        face.outline_glyphs()
            .get(glyph)
            .unwrap()
            .draw(skrifa::instance::Size::unscaled(), &mut pen)
            .unwrap();
        pen.to_string()
    };
    assert_ne!(outline("ja", '語'), outline("zh", '語'));
    assert_eq!(outline("ja", 'A'), outline("zh", 'A'));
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
