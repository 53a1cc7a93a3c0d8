//! What a slot is offered: the operands in scope, and the signs that have been taught so far.

use memoforge_machine::words;

use crate::bricks::{self, Brick, Kind, Role};
use crate::content::Bench;

/// In the order of the keypad.
const SIGNS: [&str; 30] = [
    "*", "&", "[", "]", "(", ")", "+", "-", "/", "%", "==", "!=", "<", ">", "<=", ">=", "&&", "||",
    "!", "=", "++", "--", ",", "^", "|", "~", "<<", ">>", "?", ":",
];
const NAMES: [&str; 5] = ["i", "j", "n", "tmp", "p"];

/// Learnt from a room's stored solutions, so that each can be entered with no keyboard.
#[derive(Clone, Debug, Default)]
pub struct Vocabulary {
    /// These carry over from room to room.
    signs: Vec<&'static str>,
    pub members: Vec<String>,
    types: Vec<String>,
    names: Vec<String>,
    constants: Vec<String>,
}

fn add(list: &mut Vec<String>, item: &str) {
    if !list.iter().any(|it| it == item) {
        list.push(item.to_owned());
    }
}

impl Vocabulary {
    pub(crate) fn new<'a>(
        known: Option<&Self>,
        programs: impl Iterator<Item = &'a Vec<Brick>>,
        operands: &[String],
    ) -> Self {
        let signs = known.map(|it| it.signs.clone()).unwrap_or_default();
        let mut it = Self {
            signs,
            types: vec!["int".to_owned()],
            constants: operands.to_vec(),
            ..Self::default()
        };
        programs.for_each(|program| it.learn(program));
        NAMES.iter().for_each(|name| add(&mut it.names, name));
        it
    }

    pub(crate) fn everything<'a>(
        programs: impl Iterator<Item = &'a Vec<Brick>>,
        operands: &[String],
    ) -> Self {
        let names = ["a", "b", "tab[4]", "text[]"]
            .iter()
            .chain(&NAMES)
            .map(|it| (*it).to_owned())
            .collect();
        Self {
            signs: SIGNS.to_vec(),
            names,
            constants: operands.to_vec(),
            ..Self::new(None, programs, &[])
        }
    }

    pub(crate) fn learn(&mut self, program: &[Brick]) {
        for (brick, (slot, text)) in
            program.iter().flat_map(|it| it.slots.iter().enumerate().map(move |slot| (it, slot)))
        {
            match (brick.role(slot), Brick::declared(text)) {
                (Role::Type, _) => add(&mut self.types, text),
                (Role::Name, _) => add(&mut self.names, text),
                (_, Some([ty, name, value])) => {
                    add(&mut self.constants, &text[..text.len() - value.len()]);
                    add(&mut self.types, ty);
                    add(&mut self.names, name);
                    self.learn_expression(value);
                }
                _ => self.learn_expression(text),
            }
        }
    }

    /// Takes the signs of a demonstration, whose vocabulary grew from this one.
    pub(crate) fn share_signs(&mut self, demo: &Self) {
        self.signs.clone_from(&demo.signs);
    }

    fn learn_expression(&mut self, text: &str) {
        let mut previous = "";
        for (at, word) in words(text) {
            let rest = &text[at..];
            let bracketed = || rest.find(')').map_or(rest, |end| &rest[..=end]);
            let is_cast =
                word == "(" && previous != "sizeof" && Brick::declared(&rest[1..]).is_some();
            if matches!(previous, "->" | ".") {
                add(&mut self.members, &format!("{previous}{word}"));
            } else if word == "sizeof" || is_cast {
                add(&mut self.constants, bracketed());
            } else if word.starts_with(|it: char| matches!(it, '\'' | '"' | 'A'..='Z')) {
                add(&mut self.constants, word);
            }
            self.signs.extend(SIGNS.iter().find(|it| **it == word && !self.signs.contains(it)));
            previous = word;
        }
    }

    pub fn signs(&self) -> impl Iterator<Item = &'static str> {
        SIGNS.into_iter().filter(|it| self.signs.contains(it))
    }
}

/// The type and name of each variable that the brick at `at` can see, the nearest last.
fn scope(bench: &Bench, bricks: &[Brick], at: usize) -> Vec<(String, String)> {
    let given = || {
        let shelves = bench.targets[0].start.shelves.iter().filter(|it| !it.name.is_empty());
        shelves.map(|it| (it.type_name.clone(), it.name.clone())).collect()
    };
    let mut found: Vec<_> = bench.function.as_ref().map_or_else(given, |it| it.parameters.clone());
    let mut blocks = Vec::new();
    for (index, brick) in bricks.iter().enumerate().take(at + 1) {
        if matches!(brick.kind, Kind::Else | Kind::End) {
            found.truncate(blocks.pop().unwrap_or(0));
        }
        blocks.extend((brick.kind.opens() || brick.kind == Kind::Else).then_some(found.len()));
        let declared = match brick.kind {
            Kind::Declare if index < at => Some([&*brick.slots[0], &brick.slots[1], ""]),
            Kind::For => Brick::declared(&brick.slots[0]),
            _ => None,
        };
        if let Some([ty, name, _]) = declared.filter(|it| !it[1].is_empty()) {
            let (name, brackets) = name.split_at(name.find('[').unwrap_or(name.len()));
            found.push((format!("{ty}{brackets}"), name.to_owned()));
        }
    }
    found
}

/// The operands for a brick at `at`: each variable, and the usual ways to use it.
pub fn operands(bench: &Bench, bricks: &[Brick], at: usize) -> Vec<String> {
    let (scope, words) = (scope(bench, bricks, at), &bench.vocabulary);
    let knows = |sign| {
        words.signs.contains(&sign)
            && bench.constraints.iter().all(|it| !it.without.iter().any(|it| it == sign))
    };
    let indices = Vec::from_iter(
        scope.iter().filter(|(ty, name)| ty.ends_with("int") && ["i", "j", "k"].contains(&&**name)),
    );
    let mut all = Vec::new();
    for (ty, name) in &scope {
        let depth = ty.matches(['*', '[']).count();
        let members = words.members.iter().filter(|it| it.starts_with('-') == (depth > 0));
        all.push(name.clone());
        if ty.contains('(') {
            all.push(format!("{name}("));
        } else if ty.starts_with("t_") && depth < 2 {
            all.extend(members.map(|member| format!("{name}{member}")));
        } else if depth > 0 {
            all.extend(knows("*").then(|| format!("*{name}")));
            all.extend(
                members.filter(|_| ty.starts_with("t_")).map(|member| format!("(*{name}){member}")),
            );
            all.extend(
                indices
                    .iter()
                    .filter(|_| knows("[") && !ty.starts_with("t_"))
                    .map(|(_, index)| format!("{name}[{index}]")),
            );
        } else if knows("&") && bench.function.is_none() {
            all.push(format!("&{name}"));
        }
    }
    all
}

/// What may be added to `text`: its first `keep` bytes stay, and `word` follows them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub keep: usize,
    pub word: String,
}

impl Suggestion {
    pub fn applied(&self, text: &str) -> String {
        appended(&text[..self.keep], &self.word)
    }
}

fn ends_operand(text: &str) -> bool {
    let is_end = |it: char| it.is_alphanumeric() || "_)]'\"".contains(it);
    let text = text.trim_end();
    text.strip_suffix("++").or(text.strip_suffix("--")).unwrap_or(text).ends_with(is_end)
}

/// `text` and then `word`, spaced as C is usually written.
pub fn appended(text: &str, word: &str) -> String {
    let is_infix =
        SIGNS.contains(&word) && !["[", "]", "(", ")", "++", "--", ",", "!", "~"].contains(&word);
    match word {
        "," => format!("{}, ", text.trim_end()),
        _ if is_infix && ends_operand(text) => format!("{} {word} ", text.trim_end()),
        _ => format!("{text}{word}"),
    }
}

/// `text` without its last token.
pub fn shortened(text: &str) -> &str {
    let last = words(text)
        .last()
        .map_or(0, |(at, word)| if word.parse::<u64>().is_ok() { at + word.len() - 1 } else { at });
    let kept = &text[..last];
    let kept = kept.strip_suffix("->").or(kept.strip_suffix('.')).unwrap_or(kept);
    if ends_operand(kept) { kept.trim_end() } else { kept }
}

/// For a slot that so far holds `text`. A word that is begun is completed; after a whole operand,
/// another takes its place.
pub fn suggestions(
    bench: &Bench,
    bricks: &[Brick],
    (at, slot): (usize, usize),
    text: &str,
) -> Vec<Suggestion> {
    let (role, words) = (bricks[at].role(slot), &bench.vocabulary);
    let taken = |name: &&String| scope(bench, bricks, at).iter().any(|it| it.1 == **name);
    let all: Vec<String> = match role {
        Role::Type => words.types.clone(),
        Role::Name => words.names.iter().filter(|name| !taken(name)).cloned().collect(),
        _ => {
            let functions = bench
                .palette
                .iter()
                .filter(|it| it.kind == Kind::Fetch)
                .map(|it| format!("{}(", it.function));
            let constants = words
                .constants
                .iter()
                .filter(|it| role == Role::Action || Brick::declared(it).is_none());
            let values = constants.cloned().chain(functions).filter(|_| role != Role::Place);
            let is_usable = |it: &String| role != Role::Place || !it.starts_with('&');
            operands(bench, bricks, at).into_iter().filter(is_usable).chain(values).collect()
        }
    };
    let start = match role {
        Role::Type | Role::Name => 0,
        _ => operand_start(text),
    };
    let begun = &text[start..];
    let goes_on = |it: &&String| it.starts_with(begun) && *it != begun;
    let completes =
        !begun.is_empty() && !all.iter().any(|it| it == begun) && all.iter().any(|it| goes_on(&it));
    let mut found = Vec::from_iter(
        all.iter()
            .filter(|it| !completes || goes_on(it))
            .map(|word| Suggestion { keep: start, word: word.clone() }),
    );
    // A member is added to what stands there.
    if !completes && !begun.is_empty() && !matches!(role, Role::Type | Role::Name) {
        let cut = text
            .rfind(['.', '>'])
            .filter(|it| *it >= start)
            .map(|it| it - usize::from(text[..it].ends_with('-')));
        let partial = cut.filter(|it| {
            words
                .members
                .iter()
                .any(|member| member.starts_with(&text[*it..]) && *member != text[*it..])
        });
        let fits = |member: &&String| partial.is_none_or(|it| member.starts_with(&text[it..]));
        let members = words
            .members
            .iter()
            .filter(fits)
            .map(|word| Suggestion { keep: partial.unwrap_or(text.len()), word: word.clone() });
        if partial.is_some() {
            return members.collect();
        }
        found.extend(members);
    }
    found
}

/// Where the operand that `text` ends with starts, or its end if it ends with none.
fn operand_start(text: &str) -> usize {
    let tokens = Vec::from_iter(words(text));
    let (mut start, mut depth) = (text.len(), 0);
    for (at, word) in tokens.into_iter().rev() {
        let before = &text[..at];
        let is_cast = word == ")"
            && depth == 0
            && before.rsplit_once('(').is_some_and(|(head, it)| {
                !head.ends_with("sizeof") && Brick::declared(&text[at - it.len()..=at]).is_some()
            });
        let is_prefix = matches!(word, "*" | "&") && start < text.len() && !ends_operand(before);
        let belongs = ends_operand(word) || matches!(word, "->" | ".") || is_prefix;
        depth += i32::from(matches!(word, ")" | "]")) - i32::from(matches!(word, "(" | "["));
        if is_cast
            || depth < 0
            || (depth == 0 && !belongs && !matches!(word, "(" | "["))
            || (start == text.len() && text.ends_with(' '))
        {
            break;
        }
        start = at;
    }
    start
}

/// The slot after this one that is still to be filled, in the same brick.
pub fn next_slot(brick: &Brick, after: Option<usize>) -> Option<usize> {
    (after.map_or(0, |it| it + 1)..brick.slots.len())
        .find(|slot| brick.slots[*slot].is_empty() || bricks::stray(&brick.slots[*slot]).is_some())
}
