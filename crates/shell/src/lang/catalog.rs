//! The messages in use.

use fluent_bundle::{FluentArgs, FluentBundle, FluentError, FluentResource, FluentValue};

use super::Language;

/// A message's key. Written as a literal, `Msg("key")`, which is how tests find the keys in use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Msg(pub &'static str);

pub struct Catalog {
    language: Language,
    /// One for each owner, since a game may speak English while the shell does not.
    bundles: Vec<FluentBundle<FluentResource>>,
}

impl Catalog {
    pub fn new(language: Language) -> Self {
        Self { language, bundles: Vec::new() }
    }

    /// Adds the text of a Fluent file that is written in `language`.
    pub fn add(&mut self, language: Language, source: String) -> Result<(), String> {
        let broken =
            |error: &dyn std::fmt::Debug| format!("{} messages: {error:?}", language.code());
        let resource = FluentResource::try_new(source).map_err(|(_, errors)| broken(&errors[0]))?;
        let mut bundle = FluentBundle::new(vec![language.identifier()]);
        // No language here runs right to left, and the fonts have no glyphs for the marks.
        bundle.set_use_isolating(false);
        bundle.add_resource(resource).map_err(|errors| broken(&errors[0]))?;
        self.bundles.push(bundle);
        Ok(())
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn get(&self, message: Msg) -> String {
        self.with(message, [])
    }

    pub fn with<const N: usize>(
        &self,
        message: Msg,
        values: [(&str, FluentValue<'_>); N],
    ) -> String {
        let mut errors = Vec::new();
        let found = self.format(message.0, &FluentArgs::from_iter(values), &mut errors);
        debug_assert!(found.is_some() && errors.is_empty(), "{message:?}: {errors:?}");
        found.unwrap_or_else(|| message.0.to_owned())
    }

    /// A message whose key is built from content. Edited content may name one that does not exist.
    pub fn named<'v>(
        &self,
        key: &str,
        values: impl IntoIterator<Item = (&'v str, FluentValue<'v>)>,
    ) -> Option<String> {
        // Edited content may also hit on a message that takes other values, which is no bug here.
        self.format(key, &FluentArgs::from_iter(values), &mut Vec::new())
    }

    fn format(
        &self,
        key: &str,
        args: &FluentArgs<'_>,
        errors: &mut Vec<FluentError>,
    ) -> Option<String> {
        self.bundles.iter().find_map(|bundle| {
            let pattern = bundle.get_message(key)?.value()?;
            Some(bundle.format_pattern(pattern, Some(args), errors).into_owned())
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_is_found_by_a_built_key_and_an_unknown_key_gives_nothing() {
        let mut catalog = Catalog::new(Language::ENGLISH);
        catalog.add(Language::ENGLISH, "tower-mill = Mill { $level }".to_owned()).unwrap();
        assert_eq!(catalog.named("tower-mill", [("level", 2.into())]).unwrap(), "Mill 2");
        assert_eq!(catalog.named("tower-mill", []).unwrap(), "Mill {$level}");
        assert_eq!(catalog.named("tower-moat", []), None);
    }
}
