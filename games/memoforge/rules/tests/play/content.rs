//! Edited content.

use memoforge_rules::{Adventure, Workshop};
use quintette_sim::{AnyEngine, Engine, Loaded, Outcome};

use crate::ADVENTURE;

const COPY: &str = "rooms/stack/copy.yaml";

#[test]
fn a_mistake_in_content_is_named_with_its_file_and_line() {
    for (path, old, new, cause) in [
        (COPY, "b = a;", "b = c;", "undeclared, name `c`"),
        (COPY, "b = a;", "b = a", "`b = a` is not one brick"),
        (COPY, "b = a;", "b++;", "needs the brick `increment`"),
        (COPY, "b = a;", "b = a / 0;", "by-zero"),
        (COPY, "[assign]", "[assign, ft_strlen]", "`ft_strlen` is no brick"),
        (COPY, "mistake: ", "mistake: odd-", "a mistake is a kind of fault"),
        ("regions/stack.yaml", "id: copy", "id: cpy", "there is no file `rooms/stack/cpy.yaml`"),
        ("regions/stack.yaml", "lot: 1 ", "lot: 0 ", "lot 0 is taken"),
        ("game.yaml", "*block = value;", "*block = valu;", "undeclared, name `valu`"),
    ] {
        let mut files = ADVENTURE.files().clone();
        files.insert(path, &ADVENTURE.files().get(path).unwrap().replacen(old, new, 1));
        let error = Loaded::<Adventure>::new(files).err().expect(new);
        assert!(
            error.file == path && error.line.is_some() && error.message.contains(cause),
            "{error}"
        );
    }
}

#[test]
fn a_room_is_added_with_one_file_and_one_line() {
    let mut files = ADVENTURE.files().clone();
    let region = files.get("regions/stack.yaml").unwrap().to_owned();
    files.insert(
        "regions/stack.yaml",
        &format!("{region}  - {{ id: double, lot: 7, branch: copy }}\n"),
    );
    files.insert(
        "rooms/stack/double.yaml",
        "cases: [{ given: int a = 2; }, { given: int a = -9; }]\npalette: [assign]
medals: { instructions: 1, steps: 2, lockers: 0 }\nsolutions: [a = a + a;]",
    );
    let run = Engine::<Workshop>::NEW.run_bot(&files, "stack/double", "best", 0).unwrap();
    assert_eq!(
        (run.summary.outcome, &run.summary.figures["medals"]),
        (Some(Outcome::Won), &4.into())
    );
}
