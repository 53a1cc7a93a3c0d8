//! Text as plain words: no case, no accents, and identifiers in their parts.

use unicode_normalization::UnicodeNormalization;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Script {
    /// Latin and Cyrillic.
    Cased,
    Katakana,
    Hangul,
    /// Chinese characters and hiragana, which have no gaps between words.
    Running,
}

impl Script {
    pub fn of(letter: char) -> Option<Self> {
        match letter {
            _ if !letter.is_alphabetic() => None,
            '\u{30a1}'..='\u{30ff}' => Some(Self::Katakana),
            '\u{ac00}'..='\u{d7a3}' => Some(Self::Hangul),
            _ if letter.is_lowercase() || letter.is_uppercase() => Some(Self::Cased),
            _ => Some(Self::Running),
        }
    }
}

/// An accent, a soft hyphen, or a character of no width.
fn is_mark(letter: char) -> bool {
    matches!(letter, '\u{300}'..='\u{36f}' | '\u{ad}' | '\u{200b}'..='\u{200d}' | '\u{2060}')
}

/// Also merges the letters by which Russian and Ukrainian spell one name differently.
fn folded(letter: char) -> char {
    match letter.to_lowercase().next().unwrap_or(letter) {
        'ı' => 'i',
        'ł' => 'l',
        'ø' => 'o',
        'і' => 'и',
        'ґ' => 'г',
        'э' | 'є' => 'е',
        other => other,
    }
}

pub fn words(line: &str) -> Vec<String> {
    let letters = Vec::from_iter(line.nfkd().filter(|letter| !is_mark(*letter)).nfc());
    let mut words: Vec<String> = Vec::new();
    for (at, &letter) in letters.iter().enumerate() {
        let Some(script) = Script::of(letter) else { continue };
        let before = |back: usize| at.checked_sub(back).map_or(' ', |at| letters[at]);
        let lower_next = letters.get(at + 1).is_some_and(|next| next.is_lowercase());
        let hump = letter.is_uppercase() && (before(1).is_lowercase() || lower_next);
        let after_escape = before(2) == '\\' && "nrt".contains(before(1));
        match words.last_mut() {
            Some(word) if Script::of(before(1)) == Some(script) && !hump && !after_escape => {
                word.push(folded(letter));
            }
            _ => words.push(folded(letter).into()),
        }
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn identifiers_are_split_and_case_and_accents_are_folded() {
        for (line, expected) in [
            ("old_mill-pond2go", "old mill pond go"),
            ("oldMill HTTPServer", "old mill http server"),
            ("İZMİR ılık Łódź Ｗｉｄｅ", "izmir ilik lodz wide"),
            ("one\\ntwo Ґрати", "one n two грати"),
            ("赤いゴブリンorc 성문", "赤い ゴブリン orc 성문"),
        ] {
            assert_eq!(words(line).join(" "), expected);
        }
    }
}
