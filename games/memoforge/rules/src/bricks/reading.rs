//! Bricks from their lines of C, which is how content stores them.

use memoforge_machine::words;

use super::{Brick, Kind};

const TYPE_WORDS: [&str; 8] =
    ["void", "char", "short", "int", "long", "signed", "unsigned", "const"];

fn is_type(word: &str) -> bool {
    TYPE_WORDS.contains(&word) || word.starts_with("t_") || word.ends_with("_t")
}

/// `text` cut at each `sign` that stands outside all brackets.
fn split<'a>(text: &'a str, sign: &str) -> Vec<&'a str> {
    let (mut parts, mut depth, mut start) = (Vec::new(), 0, 0);
    for (at, word) in words(text) {
        depth +=
            i32::from(matches!(word, "(" | "[" | "{")) - i32::from(matches!(word, ")" | "]" | "}"));
        if depth == 0 && word == sign {
            parts.push(text[start..at].trim());
            start = at + word.len();
        }
    }
    parts.push(text[start..].trim());
    parts
}

impl Brick {
    fn of(kind: Kind, slots: &[&str]) -> Self {
        Self { slots: slots.iter().map(|slot| (*slot).to_owned()).collect(), ..Self::blank(kind) }
    }

    /// The type, name and first value in a declaration such as `char *end = text`.
    pub fn declared(text: &str) -> Option<[&str; 3]> {
        words(text).next().filter(|(_, word)| is_type(word))?;
        let (at, _) = words(text).find(|(_, word)| !is_type(word) && *word != "*")?;
        let (name, value) = text[at..].split_once('=').unwrap_or((&text[at..], ""));
        Some([&text[..at], name, value].map(str::trim))
    }
}

/// A call to one of the palette's functions, with its result kept in `target`.
fn call(target: &str, text: &str, palette: &[Brick]) -> Option<Brick> {
    let (name, rest) = text.strip_suffix(')')?.split_once('(')?;
    let blank =
        palette.iter().find(|brick| brick.function == name && super::stray(rest).is_none())?;
    let target = Some(target).filter(|it| !it.is_empty() || blank.kind == Kind::Fetch);
    let arguments = split(rest, ",").into_iter().filter(|_| !rest.is_empty());
    let slots = Vec::from_iter(target.into_iter().chain(arguments).map(str::to_owned));
    (slots.len() == blank.slots.len()).then(|| Brick { slots, ..blank.clone() })
}

fn statement(text: &str, palette: &[Brick]) -> Brick {
    let counted = |kind, place: &str| {
        let starred = place
            .strip_prefix('(')
            .and_then(|it| it.strip_suffix(')'))
            .filter(|it| it.starts_with('*'));
        (!place.starts_with('*')).then(|| Brick::of(kind, &[starred.unwrap_or(place)]))
    };
    let found = match (text, &split(text, "=")[..]) {
        ("break", _) => Some(Brick::blank(Kind::Break)),
        ("continue", _) => Some(Brick::blank(Kind::Continue)),
        ("return", _) => Some(Brick::blank(Kind::Return)),
        _ if let Some(value) = text.strip_prefix("return ") => {
            Some(Brick::of(Kind::Return, &[value]))
        }
        _ if let Some(slots) = Brick::declared(text) => Some(Brick::of(Kind::Declare, &slots)),
        (_, [target, value]) => {
            call(target, value, palette).or(Some(Brick::of(Kind::Assign, &[target, value])))
        }
        _ if let Some(place) = text.strip_suffix("++") => counted(Kind::Increment, place),
        _ if let Some(place) = text.strip_suffix("--") => counted(Kind::Decrement, place),
        _ => call("", text, palette),
    };
    found.unwrap_or_else(|| Brick::of(Kind::Do, &[text]))
}

fn brick(line: &str, palette: &[Brick]) -> Option<Brick> {
    let head = |word| line.strip_prefix(word)?.strip_suffix(") {");
    Some(match line {
        "}" => Brick::blank(Kind::End),
        "} else {" => Brick::blank(Kind::Else),
        _ if let Some(test) = head("if (") => Brick::of(Kind::If, &[test]),
        _ if let Some(test) = head("while (") => Brick::of(Kind::While, &[test]),
        _ if let Some(parts) = head("for (") => Brick::of(Kind::For, &split(parts, ";")),
        _ => statement(line.strip_suffix(';')?, palette),
    })
}

/// Fails with the reason, in English for whoever edits the content.
pub fn read(text: &str, palette: &[Brick]) -> Result<Vec<Brick>, String> {
    let mut bricks = Vec::new();
    for line in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
        let whole =
            |it: &Brick| it.is_sound() && it.slots.iter().all(|slot| super::stray(slot).is_none());
        let found = brick(line, palette)
            .filter(whole)
            .ok_or_else(|| format!("`{line}` is not one brick"))?;
        if found.kind != Kind::End && !palette.iter().any(|it| it.name() == found.name()) {
            return Err(format!(
                "`{line}` needs the brick `{}`, which the room does not offer",
                found.name()
            ));
        }
        bricks.push(found);
    }
    if !super::is_well_formed(&bricks) {
        return Err("the braces do not match, or the bricks are too many or too deep".to_owned());
    }
    Ok(bricks)
}
