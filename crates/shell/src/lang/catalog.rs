//! The messages in use.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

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
        let args = FluentArgs::from_iter(values);
        let mut errors = Vec::new();
        let found = self.bundles.iter().find_map(|bundle| {
            let pattern = bundle.get_message(message.0)?.value()?;
            Some(bundle.format_pattern(pattern, Some(&args), &mut errors).into_owned())
        });
        debug_assert!(found.is_some() && errors.is_empty(), "{message:?}: {errors:?}");
        found.unwrap_or_else(|| message.0.to_owned())
    }
}
