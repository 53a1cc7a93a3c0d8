//! The fourteen languages, their messages and their fonts.

mod catalog;
pub mod fonts;

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use unic_langid::LanguageIdentifier;

pub use catalog::{Catalog, Msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    code: &'static str,
    name: &'static str,
}

impl Language {
    pub const FRENCH: Self = Self::new("fr", "Français");
    pub const ENGLISH: Self = Self::new("en", "English");
    pub const ALL: &[Self] = &[
        Self::FRENCH,
        Self::ENGLISH,
        Self::new("es", "Español"),
        Self::new("de", "Deutsch"),
        Self::new("it", "Italiano"),
        Self::new("pt", "Português"),
        Self::new("nl", "Nederlands"),
        Self::new("pl", "Polski"),
        Self::new("ru", "Русский"),
        Self::new("uk", "Українська"),
        Self::new("tr", "Türkçe"),
        Self::new("ja", "日本語"),
        Self::new("zh", "中文"),
        Self::new("ko", "한국어"),
    ];

    const fn new(code: &'static str, name: &'static str) -> Self {
        Self { code, name }
    }

    pub fn code(self) -> &'static str {
        self.code
    }

    /// In the language itself, which is why it is no message.
    pub fn name(self) -> &'static str {
        self.name
    }

    fn identifier(self) -> LanguageIdentifier {
        self.code.parse().unwrap_or_default()
    }

    /// The language for a tag such as `pt-BR`, or a POSIX locale such as `fr_CA.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let wanted: LanguageIdentifier = tag.trim().split(['.', '@']).next()?.parse().ok()?;
        if wanted.language.is_empty() {
            return None;
        }
        let offered: Vec<_> = Self::ALL.iter().map(|language| language.identifier()).collect();
        let found = negotiate_languages(&[wanted], &offered, None, NegotiationStrategy::Lookup);
        Self::ALL.iter().copied().find(|language| found.contains(&&language.identifier()))
    }

    /// The first of these that is one of ours: the one asked for, the saved choice, the system's.
    pub fn choose(asked: Option<&str>, saved: Option<&str>, system: &[String]) -> Self {
        let mut tags = asked.into_iter().chain(saved).chain(system.iter().map(String::as_str));
        tags.find_map(Self::from_tag).unwrap_or(Self::ENGLISH)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn regional_tags_and_posix_locales_find_their_language() {
        for (tag, code) in [
            ("pt-BR", "pt"),
            ("zh-Hans-CN", "zh"),
            ("fr_CA.UTF-8", "fr"),
            ("de_DE@euro", "de"),
            ("UK", "uk"),
        ] {
            assert_eq!(Language::from_tag(tag).map(Language::code), Some(code), "{tag}");
        }
        for tag in ["", "C", "POSIX", "und", "sv-SE", "../fr"] {
            assert_eq!(Language::from_tag(tag), None, "{tag}");
        }
    }

    #[test]
    fn the_asked_language_beats_the_saved_one_which_beats_the_systems() {
        let system = ["sv".to_owned(), "pl-PL".to_owned()];
        assert_eq!(Language::choose(Some("ja"), Some("de"), &system).code(), "ja");
        assert_eq!(Language::choose(Some("xx"), Some("de"), &system).code(), "de");
        assert_eq!(Language::choose(None, None, &system).code(), "pl");
        assert_eq!(Language::choose(None, None, &system[..1]).code(), "en");
    }
}
