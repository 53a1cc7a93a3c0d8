//! Chips and completion.

use std::collections::BTreeSet;

use memoforge_rules::completion::{appended, operands, shortened, suggestions};

use crate::{ADVENTURE, program, room};

#[test]
fn every_stored_solution_can_be_entered_from_chips_and_keys_alone() {
    let bare = |text: &str| text.replace(' ', "");
    let mut stuck = Vec::new();
    for (room, bricks) in
        ADVENTURE.rooms.iter().flat_map(|room| room.solutions.iter().map(move |it| (room, it)))
    {
        let slots = bricks.iter().enumerate().flat_map(|(at, it)| {
            it.slots.iter().enumerate().map(move |(slot, text)| (at, slot, text))
        });
        for (at, slot, wanted) in slots {
            let (mut pending, mut seen) = (vec![String::new()], BTreeSet::new());
            while let Some(text) = pending.pop() {
                if bare(wanted).starts_with(&bare(&text)) && seen.insert(text.clone()) {
                    pending.extend(
                        suggestions(&room.bench, bricks, (at, slot), &text)
                            .iter()
                            .map(|it| it.applied(&text)),
                    );
                    let keys =
                        room.bench.vocabulary.signs().chain("0 1 2 3 4 5 6 7 8 9".split(' '));
                    pending.extend(keys.map(|key| appended(&text, key)));
                }
            }
            stuck.extend(
                (!seen.iter().any(|it| bare(it) == bare(wanted)))
                    .then(|| format!("{}: {wanted}", room.id)),
            );
        }
    }
    assert!(stuck.is_empty(), "{stuck:#?}");
}

#[test]
fn only_the_variables_in_scope_are_offered() {
    let bricks =
        program("int x = 0; | while (x) { | int y = 0; | x = y; | } | x = 1; | int z = 0;");
    let offered = |at| {
        Vec::from_iter(
            operands(&room("stack/swap").bench, &bricks, at).into_iter().filter(|it| it.len() == 1),
        )
        .concat()
    };
    assert_eq!([0, 3, 5].map(offered), ["ab", "abxy", "abx"]);
}

#[test]
fn a_word_that_is_begun_is_completed_and_a_whole_operand_is_replaced() {
    let (bench, bricks) =
        (&room("lists/reverse").bench, program("t_list *node = NULL; | node = node;"));
    let first = |text| suggestions(bench, &bricks, (1, 1), text)[0].applied(text);
    assert_eq!(
        ["no", "1 + NU", "node->n", "node"].map(first),
        ["node", "1 + NULL", "node->next", "begin"]
    );
}

#[test]
fn keys_space_an_expression_and_erasing_takes_one_token() {
    let typed = ["*", "p", "*", "-", "1", "0", "==", "a", "[", "i", "]"]
        .iter()
        .fold(String::new(), |text, key| appended(&text, key));
    assert_eq!(typed, "*p * -10 == a[i]");
    assert_eq!(
        ["a + 10", "a + b", "a + ", "p->next", ""].map(shortened),
        ["a + 1", "a + ", "a", "p", ""]
    );
}
