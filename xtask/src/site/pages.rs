//! The home page and each game's, in each of their languages, and the pages that play.

use anyhow::{Result, ensure};
use serde_json::json;

use super::Tree;
use super::words::{Words, heading, languages};
use crate::process::{games, read};

/// A template of `web/pages/`, in which each `{{name}}` is yet to be filled.
struct Html(String);

impl Html {
    fn open(name: &str) -> Result<Self> {
        read(&format!("web/pages/{name}.html")).map(Self)
    }

    fn markup(self, name: &str, markup: &str) -> Self {
        Self(self.0.replace(&format!("{{{{{name}}}}}"), markup))
    }

    fn text(self, values: &[(&str, &str)]) -> Self {
        values.iter().fold(self, |html, (name, text)| {
            html.markup(
                name,
                &text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;"),
            )
        })
    }

    /// Fills each name that starts with `prefix` with the message of that name.
    fn words(mut self, prefix: &str, words: &Words) -> Result<Self> {
        while let Some(rest) = self.0.split_once(&format!("{{{{{prefix}")).map(|it| it.1) {
            let key = format!("{prefix}{}", rest.split_once("}}").unwrap_or_default().0);
            self = self.text(&[(&key, words.get(&key)?)]);
        }
        Ok(self)
    }

    fn finish(self) -> Result<String> {
        let left = self.0.lines().find(|line| line.contains("{{"));
        ensure!(left.is_none(), "a template is not filled: {}", left.unwrap_or_default());
        Ok(self.0)
    }
}

/// The order in which the launcher shows them.
fn in_order() -> Result<Vec<String>> {
    let (list, mut games) = (read("crates/quintette/src/lib.rs")?, games()?);
    games.sort_by_key(|game| list.find(&format!("{game}_view::GAME")));
    Ok(games)
}

/// A page with no language of its own is in English, and its script leads on to the reader's.
fn file(language: Option<&str>) -> String {
    language.map_or("index.html".to_owned(), |it| format!("index.{it}.html"))
}

struct Page<'a> {
    app: &'a str,
    /// Ends in a slash.
    url: Option<&'a str>,
    game: Option<&'a str>,
    language: Option<&'a str>,
}

impl Page<'_> {
    fn folder(&self) -> String {
        self.game.map(|it| format!("{it}/")).unwrap_or_default()
    }

    fn code(&self) -> &str {
        self.language.unwrap_or("en")
    }

    fn query(&self) -> String {
        self.language.map(|it| format!("?lang={it}")).unwrap_or_default()
    }

    /// Fills what is said of `game`, in English if it lacks this page's language.
    fn about(&self, html: Html, game: &str) -> Result<Html> {
        let spoken = languages(Some(game))?;
        let language = self.language.filter(|it| spoken.iter().any(|code| code == it));
        let words = Words::of_game(game, language.unwrap_or("en"))?;
        let [title, description] = heading(Some(game), language.unwrap_or("en"))?;
        html.text(&[
            ("game", game),
            ("game-lang", language.unwrap_or("en")),
            ("game-file", &file(language)),
            ("title", &title),
            ("description", &description),
        ])
        .words("about-", &words)
    }

    fn cards(&self) -> Result<String> {
        let others = in_order()?.into_iter().filter(|it| Some(it.as_str()) != self.game);
        others.map(|game| Ok(self.about(Html::open("card")?, &game)?.0)).collect()
    }

    /// Links to this page in each language: for search engines, and for readers.
    fn translations(&self, base: &str) -> Result<[String; 2]> {
        let at = format!("{base}{}", self.folder());
        let mut links = [
            format!("<link rel=\"alternate\" hreflang=\"x-default\" href=\"{at}index.html\" />"),
            String::new(),
        ];
        for code in languages(self.game)? {
            let (file, words) = (file(Some(&code)), Words::of_site(&code)?);
            let current = if code == self.code() { " aria-current=\"page\"" } else { "" };
            links[0] += &format!(
                "\n    <link rel=\"alternate\" hreflang=\"{code}\" href=\"{at}{file}\" />"
            );
            links[1] += &format!(
                "<a lang=\"{code}\" hreflang=\"{code}\" href=\"{file}\"{current}>{}</a>",
                words.get("site-language")?
            );
        }
        Ok(links)
    }

    fn html(&self) -> Result<String> {
        let (words, root) =
            (Words::of_site(self.code())?, if self.game.is_some() { "../" } else { "" });
        let base = self.url.unwrap_or(root);
        let [alternates, choices] = self.translations(base)?;
        let address = format!("{base}{}{}", self.folder(), file(self.language));
        let image = match self.game {
            Some(game) => format!("{base}{}/looks/{game}/thumbnail.jpg", self.app),
            None => format!("{base}icons/share.jpg"),
        };
        let [title, description] = heading(self.game, self.code())?;
        let facts = json!({
            "@context": "https://schema.org", "@type": if self.game.is_some() { "VideoGame" } else { "WebSite" },
            "name": title, "description": description, "inLanguage": self.code(), "url": address, "image": image,
        });
        let theme = |game: &String| {
            format!(
                "<link rel=\"stylesheet\" href=\"{root}{}/looks/{game}/theme.css\" />",
                self.app
            )
        };
        let body = match self.game {
            Some(game) => {
                let feature = |nth| Ok(Html::open("feature")?.markup("nth", nth).0);
                let features: String =
                    ["1", "2", "3"].into_iter().map(feature).collect::<Result<_>>()?;
                self.about(Html::open("game")?.markup("features", &features), game)?
            }
            None => Html::open("home")?,
        };
        Html::open("frame")?
            .markup("body", &body.markup("cards", &self.cards()?).0)
            .markup("themes", &String::from_iter(in_order()?.iter().map(theme)))
            .markup("alternates", &alternates)
            .markup("choices", &choices)
            .markup(
                "facts",
                &format!(
                    "<script type=\"application/ld+json\">{}</script>",
                    facts.to_string().replace('<', "\\u003c")
                ),
            )
            .text(&[
                ("title", &title),
                ("description", &description),
                ("address", &address),
                ("image", &image),
            ])
            .text(&[
                ("root", root),
                ("app", self.app),
                ("lang", self.code()),
                ("query", &self.query()),
            ])
            .text(&[("file", &file(self.language)), ("theme", self.game.unwrap_or_default())])
            .words("site-", &words)?
            .words("launcher-", &words)?
            .finish()
    }
}

/// The page that plays `game`, or opens the launcher.
fn play(app: &str, game: Option<&str>) -> Result<String> {
    let [title, _] = heading(game, "en")?;
    let root = if game.is_some() { "../../" } else { "../" };
    Html::open("play")?
        .text(&[
            ("title", &title),
            ("root", root),
            ("app", app),
            ("game", game.unwrap_or_default()),
        ])
        .words("page-", &Words::of_site("en")?)?
        .finish()
}

pub fn build(app: &str, url: Option<&str>) -> Result<Tree> {
    let (games, mut tree) = (games()?, Tree::default());
    let url = url.map(|it| format!("{}/", it.trim_end_matches('/')));
    for game in games.iter().map(|it| Some(it.as_str())).chain([None]) {
        for language in languages(game)?.iter().map(|it| Some(it.as_str())).chain([None]) {
            let page = Page { app, url: url.as_deref(), game, language };
            tree.put(page.folder() + &file(language), page.html()?);
            if language.is_none() {
                tree.put(page.folder() + "play/index.html", play(app, game)?);
            }
        }
    }
    if let Some(url) = &url {
        let pages = tree.0.keys().filter(|it| !it.contains("play/"));
        tree.put("sitemap.txt", String::from_iter(pages.map(|it| format!("{url}{it}\n"))));
    }
    Ok(tree)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_page_has_its_metadata_in_its_own_language_at_its_full_address() {
        let tree = build("app-1", Some("https://example.org/games")).unwrap();
        let mut descriptions = std::collections::BTreeSet::new();
        for (name, bytes) in tree.0.iter().filter(|it| it.0.matches('.').count() == 2) {
            let (html, code) = (String::from_utf8_lossy(bytes), name.split('.').nth(1).unwrap());
            let content = |key: &str| {
                let tag = html.split_once(key).unwrap().1;
                tag.split("content=\"").nth(1).unwrap().split('"').next().unwrap().to_owned()
            };
            assert!(html.contains(&format!("<html lang=\"{code}\"")), "{name}");
            assert_eq!(content("og:url"), format!("https://example.org/games/{name}"));
            assert!(content("og:image").starts_with("https://example.org/games/"));
            assert!(descriptions.insert(content("og:description")), "{name} is not translated");
        }
        assert_eq!(descriptions.len(), 14 * 4 + 2 * 2);
    }
}
