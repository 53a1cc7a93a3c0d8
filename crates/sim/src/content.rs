//! Content: a folder of YAML files and pictures, read into a game's own types and checked whole.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::{Deref, RangeInclusive};
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};

use crate::Embedded;

pub const MAX_FILES: usize = 512;
pub const MAX_FILE_BYTES: usize = 256 << 10;
pub const MAX_PICTURE_BYTES: usize = 1 << 20;
/// Of all pictures together, so that a recording that carries them can still be read.
const MAX_ALL_PICTURES_BYTES: usize = 8 << 20;
pub const MAX_DEPTH: usize = 32;

/// A game's numbers, levels and balance.
pub trait Content: Sized + 'static {
    /// Reads and checks everything, so that no value that passes can break the rules.
    fn load(files: &Files) -> Result<Self, ContentError>;
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ContentError {
    pub file: String,
    pub line: Option<u64>,
    pub message: String,
}

impl ContentError {
    pub fn in_file(file: &str, message: impl Into<String>) -> Self {
        Self { file: file.to_owned(), line: None, message: message.into() }
    }
}

impl fmt::Display for ContentError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "{}:{line}: {}", self.file, self.message),
            None => write!(f, "{}: {}", self.file, self.message),
        }
    }
}

/// Whether the content file at `path` holds bytes, not text.
pub fn is_picture(path: &str) -> bool {
    path.ends_with(".png")
}

/// The text of each content file, by its path with `/` between folders. A picture's text is its
/// bytes in Base64.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Files(Arc<BTreeMap<String, String>>);

impl Files {
    pub fn embedded(folder: Embedded) -> Self {
        let mut files = Self::default();
        files.insert_folder(folder);
        files
    }

    fn insert_folder(&mut self, folder: Embedded) {
        for file in folder.files() {
            let path = file.path().to_string_lossy().replace('\\', "/");
            if is_picture(&path) {
                self.insert_bytes(&path, file.contents());
            } else {
                self.insert(&path, &String::from_utf8_lossy(file.contents()));
            }
        }
        folder.dirs().for_each(|inner| self.insert_folder(inner));
    }

    /// Adds or replaces a file, without the marks that differ from one editor to the next.
    pub fn insert(&mut self, path: &str, text: &str) {
        let text = text.trim_start_matches('\u{feff}');
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let lines = text.lines().flat_map(|line| [line.trim_end(), "\n"]);
        Arc::make_mut(&mut self.0).insert(path.to_owned(), lines.collect());
    }

    /// Adds or replaces a picture.
    pub fn insert_bytes(&mut self, path: &str, bytes: &[u8]) {
        Arc::make_mut(&mut self.0).insert(path.to_owned(), BASE64_STANDARD.encode(bytes));
    }

    /// A file as it would be on disk. Nothing if it is missing, or is a picture that is not Base64,
    /// which checked content never has.
    pub fn bytes(&self, path: &str) -> Option<Vec<u8>> {
        let text = self.get(path)?;
        if is_picture(path) { BASE64_STANDARD.decode(text).ok() } else { Some(text.into()) }
    }

    /// The paths of the pictures.
    pub fn pictures(&self) -> impl Iterator<Item = &str> {
        self.iter().map(|(path, _)| path).filter(|path| is_picture(path))
    }

    pub fn get(&self, path: &str) -> Option<&str> {
        self.0.get(path).map(String::as_str)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(path, text)| (&**path, &**text))
    }

    pub fn parse<T: DeserializeOwned>(&self, path: &str) -> Result<T, ContentError> {
        let text =
            self.get(path).ok_or_else(|| ContentError::in_file(path, "the file is missing"))?;
        let options = serde_saphyr::options! {
            with_snippet: false,
            budget: serde_saphyr::budget! { max_depth: MAX_DEPTH, max_nodes: 100_000, },
        };
        serde_saphyr::from_str_with_options(text, options).map_err(|error| {
            let line = error.location().map_or(1, |at| at.line().max(1));
            let mut message = in_plain_words(&error);
            if text.lines().nth(line as usize - 1).is_some_and(|it| it.contains('\u{a0}')) {
                message += "; this line has a no-break space, which does not count as a space";
            }
            ContentError { file: path.to_owned(), line: Some(line), message }
        })
    }

    fn check_limits(&self) -> Result<(), ContentError> {
        let mut pictures = 0;
        for (index, (path, _)) in self.iter().enumerate() {
            let refuse = |message: String| ContentError::in_file(path, message);
            let bytes = self.bytes(path).ok_or_else(|| refuse("it is not Base64".into()))?.len();
            check_limits(path, index, bytes)?;
            pictures += if is_picture(path) { bytes } else { 0 };
            if pictures > MAX_ALL_PICTURES_BYTES {
                let most = MAX_ALL_PICTURES_BYTES >> 20;
                return Err(refuse(format!("the pictures together are larger than {most} MiB")));
            }
        }
        Ok(())
    }
}

/// The parser's message, without Rust's name for a number or a second mention of the line.
fn in_plain_words(error: &serde_saphyr::Error) -> String {
    let message = error.render_with_formatter(&serde_saphyr::UserMessageFormatter);
    let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    let whole = "a whole number is needed here, without quotation marks";
    let cause =
        cause.replace("invalid floating point", "a number is needed here, without quotation marks");
    cause.replace("invalid i32", whole).replace("invalid u32", &format!("{whole} or a sign"))
}

/// The most that the content file at `path` may hold.
pub fn max_bytes(path: &str) -> usize {
    if is_picture(path) { MAX_PICTURE_BYTES } else { MAX_FILE_BYTES }
}

/// Refuses the file that comes after `files_before` others if it is one too many or too large.
pub fn check_limits(path: &str, files_before: usize, bytes: usize) -> Result<(), ContentError> {
    let message = if files_before >= MAX_FILES {
        format!("content may have at most {MAX_FILES} files")
    } else if bytes > max_bytes(path) {
        format!("the file is larger than {} KiB", max_bytes(path) >> 10)
    } else {
        return Ok(());
    };
    Err(ContentError::in_file(path, message))
}

/// Checked content, with the files that it came from, which recordings carry.
pub struct Loaded<C> {
    content: Arc<C>,
    files: Files,
}

impl<C: Content> Loaded<C> {
    pub fn new(files: Files) -> Result<Self, ContentError> {
        files.check_limits()?;
        let content = Arc::new(C::load(&files)?);
        Ok(Self { content, files })
    }

    pub fn shared(&self) -> Arc<C> {
        Arc::clone(&self.content)
    }

    pub fn files(&self) -> &Files {
        &self.files
    }
}

impl<C> Deref for Loaded<C> {
    type Target = C;

    fn deref(&self) -> &C {
        &self.content
    }
}

/// A value that remembers its line, so that a later check can point at it.
#[derive(Clone, Debug)]
pub struct At<T> {
    value: T,
    line: u64,
}

impl<T> At<T> {
    pub fn error(&self, file: &str, message: impl Into<String>) -> ContentError {
        ContentError { line: Some(self.line), ..ContentError::in_file(file, message) }
    }
}

impl At<i32> {
    /// The number, or an error that names `key` and the range that it must stay in.
    pub fn within(
        &self,
        file: &str,
        key: &str,
        range: RangeInclusive<i32>,
    ) -> Result<i32, ContentError> {
        if range.contains(&self.value) {
            return Ok(self.value);
        }
        let (low, high, found) = (range.start(), range.end(), self.value);
        Err(self.error(file, format!("`{key}` must be from {low} to {high}, not {found}")))
    }
}

impl<T> Deref for At<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for At<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let spanned = serde_saphyr::Spanned::<T>::deserialize(deserializer)?;
        Ok(Self { line: spanned.referenced.line(), value: spanned.value })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Sample {
        name: String,
        speed: At<i32>,
    }

    fn files(text: &str) -> Files {
        let mut files = Files::default();
        files.insert("a.yaml", text);
        files
    }

    #[test]
    fn editors_marks_read_the_same() {
        let plain = files("name: Noé\nspeed: 3\n");
        for text in [
            "name: Noé\r\nspeed: 3\r\n",
            "\u{feff}name: Noé\nspeed: 3\n",
            "name: Noé  \nspeed: 3\t\n",
            "name: Noé\nspeed: 3",
        ] {
            assert_eq!(files(text), plain, "{text:?}");
        }
        assert_eq!(plain.parse::<Sample>("a.yaml").unwrap().name, "Noé");
    }

    #[test]
    fn an_unknown_field_is_named_with_its_file_and_line() {
        let files = files("name: a\nspeed: 3\nsped: 4\n");
        let error = files.parse::<Sample>("a.yaml").unwrap_err().to_string();
        assert!(error.starts_with("a.yaml:3: "), "{error}");
        assert!(error.contains("sped"), "{error}");
    }

    #[test]
    fn a_no_break_space_is_named_only_on_the_line_that_fails() {
        let error = |text| files(text).parse::<Sample>("a.yaml").unwrap_err().to_string();
        assert!(error("name:\u{a0}a\n").contains("no-break space"));
        assert!(!error("name: a\u{a0}b\nspeed: x\n").contains("no-break space"));
    }

    #[test]
    fn a_number_out_of_range_is_named_with_its_line() {
        let sample: Sample = files("name: a\n\nspeed: 30\n").parse("a.yaml").unwrap();
        let error = sample.speed.within("a.yaml", "speed", 1..=9).unwrap_err();
        let expected = "a.yaml:3: `speed` must be from 1 to 9, not 30";
        assert_eq!(error.to_string(), expected);
    }

    #[test]
    fn a_picture_is_stored_as_text_and_comes_back_byte_for_byte() {
        let bytes = Vec::from_iter((0..=255).chain(*b" \r\n"));
        let mut files = files("name: a");
        files.insert_bytes("sprites/a.png", &bytes);
        let stored: Files = serde_json::from_str(&serde_json::to_string(&files).unwrap()).unwrap();
        assert_eq!(stored.bytes("sprites/a.png"), Some(bytes));
        assert_eq!(stored.bytes("a.yaml"), Some(b"name: a\n".to_vec()));
        assert_eq!(stored.bytes("sprites/b.png"), None);
        assert_eq!(Vec::from_iter(stored.pictures()), ["sprites/a.png"]);
    }

    #[test]
    fn pictures_that_are_too_large_or_not_base64_are_refused() {
        let check = |count: usize, bytes: usize| {
            let mut files = Files::default();
            (0..count).for_each(|it| files.insert_bytes(&format!("{it}.png"), &vec![7; bytes]));
            files.check_limits().map_err(|error| error.message)
        };
        assert_eq!((check(8, MAX_PICTURE_BYTES), check(MAX_FILES, 1)), (Ok(()), Ok(())));
        assert!(check(1, MAX_PICTURE_BYTES + 1).unwrap_err().contains("1024 KiB"));
        assert!(check(9, MAX_PICTURE_BYTES).unwrap_err().contains("8 MiB"));
        assert!(check(MAX_FILES + 1, 1).unwrap_err().contains("512 files"));
        let damaged: Files = serde_json::from_str(r#"{"a.png": "?"}"#).unwrap();
        assert_eq!(damaged.check_limits().unwrap_err().to_string(), "a.png: it is not Base64");
    }

    #[test]
    fn deep_nesting_and_large_files_are_refused() {
        let nested = |depth| files(&format!("{}{}", "[".repeat(depth), "]".repeat(depth)));
        let parse = |depth| nested(depth).parse::<serde_json::Value>("a.yaml");
        assert!(parse(MAX_DEPTH).is_ok());
        assert!(parse(MAX_DEPTH + 1).is_err());
        assert!(parse(100_000).is_err());
        let large = files(&"# padding\n".repeat(MAX_FILE_BYTES / 9));
        let error = large.check_limits().unwrap_err();
        assert!(error.message.contains("256 KiB"), "{error}");
    }
}
