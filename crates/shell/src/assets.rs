//! Messages, fonts and content: embedded on the desktop, fetched as needed in the browser.

use std::borrow::Cow;
use std::task::Poll;

use egui::FontDefinitions;
use quintette_sim::{Embedded, Files, embed};

use crate::lang::{Catalog, Language, fonts};
use crate::platform::Host;
use crate::{Front, Game};

/// The shell's own messages, as `<language>/shell.ftl`.
pub const LOCALES: Embedded = embed!("$CARGO_MANIFEST_DIR/locales");
pub const FONTS: Embedded = embed!("$CARGO_MANIFEST_DIR/fonts");

type Fetched<T> = Poll<Result<T, String>>;

fn file(
    host: &mut dyn Host,
    folder: Embedded,
    site: &str,
    path: &str,
) -> Fetched<Cow<'static, [u8]>> {
    match folder.get_file(path) {
        Some(file) => Poll::Ready(Ok(file.contents().into())),
        None => host.fetch(&format!("{site}/{path}")).map_ok(Cow::Owned),
    }
}

/// Asks for every one of `items` before waiting on any, so that they arrive side by side.
fn all<T>(items: impl Iterator<Item = Fetched<T>>) -> Fetched<Vec<T>> {
    let items: Vec<_> = items.collect();
    if items.iter().any(Poll::is_pending) {
        return Poll::Pending;
    }
    let ready = items.into_iter().filter_map(|item| match item {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    });
    Poll::Ready(ready.collect())
}

/// The messages of the shell and of `fronts`, and the fonts that draw them on the screens of `shown`.
pub(crate) fn words(
    host: &mut dyn Host,
    language: Language,
    fronts: &[&Front],
    shown: Option<&Front>,
) -> Fetched<(Catalog, FontDefinitions)> {
    let owners = fronts.iter().map(|front| {
        let spoken = if front.languages.contains(&language) { language } else { Language::ENGLISH };
        (front.id, front.locales, spoken)
    });
    let sources = all(owners.chain([("shell", LOCALES, language)]).map(|(id, folder, spoken)| {
        let path = format!("{}/{id}.ftl", spoken.code());
        file(host, folder, "locales", &path).map_ok(|bytes| (spoken, bytes))
    }));
    let (names, folder, site) = match shown.and_then(|front| Some((front.id, front.fonts?))) {
        Some((id, folder)) => (fonts::OWN, folder, format!("fonts/{id}")),
        None => (fonts::SHELL, FONTS, "fonts".to_owned()),
    };
    let code = shown.filter(|front| front.code_font).map(|_| fonts::CODE);
    let faces = all((names.files(language).into_iter().chain(code))
        .map(|name| file(host, folder, &site, name).map_ok(|bytes| (name, bytes))));
    let pixel = shown.is_some_and(|front| front.theme.pixel);
    let (Poll::Ready(sources), Poll::Ready(faces)) = (sources, faces) else { return Poll::Pending };
    Poll::Ready(sources.and_then(|sources| {
        let mut catalog = Catalog::new(language);
        for (spoken, bytes) in sources {
            catalog.add(spoken, String::from_utf8_lossy(&bytes).into_owned())?;
        }
        Ok((catalog, names.definitions(faces?, pixel)?))
    }))
}

pub(crate) fn content(host: &mut dyn Host, game: &Game) -> Fetched<Files> {
    let embedded = game.engine.content();
    if embedded != Files::default() {
        return Poll::Ready(Ok(embedded));
    }
    let path = format!("content/{}.json", game.front.id);
    host.fetch(&path)
        .map(|bytes| serde_json::from_slice(&bytes?).map_err(|error| format!("{path}: {error}")))
}
