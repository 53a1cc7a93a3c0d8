//! A solution as a file for gcc, which runs every input, prints what the room compares, and frees
//! what is left.

use std::collections::BTreeSet;

use memoforge_machine::{Content, Id, Picture, Shelf};

use crate::Adventure;
use crate::bricks::Brick;
use crate::content::Bench;
use crate::listing::{self, Listing, indented};

#[derive(Default)]
struct Report {
    prints: String,
    frees: String,
    seen: BTreeSet<Id>,
}

impl Report {
    fn print(&mut self, label: &str, format: &str, value: &str) {
        self.prints += &format!("printf(\"{label} {format}\\n\", {value});\n");
    }

    /// `name` is the variable, or a pointer to the block.
    fn shelf(&mut self, goal: &Picture, shelf: &Shelf, name: &str) {
        let letters = shelf
            .cells
            .iter()
            .take_while(|it| matches!(it.content, Content::Character(1..)))
            .count();
        let is_text = shelf.cells.get(letters).is_some_and(|it| {
            it.content == Content::Character(0) && it.path == format!("[{letters}]")
        });
        if is_text {
            return self.print(name, "= \\\"%s\\\"", name);
        }
        for cell in &shelf.cells {
            let path = format!("{name}{}", cell.path);
            match &cell.content {
                Content::Number(_) | Content::Character(_) => {
                    self.print(&path, "= %ld", &format!("(long){path}"))
                }
                Content::Null => self.print(&path, "== NULL: %d", &format!("{path} == NULL")),
                Content::Pointer { place: Some((id, offset)), live: true, .. } => {
                    match goal.shelf(*id) {
                        Some(variable) if !variable.name.is_empty() => {
                            let place =
                                variable.cells.iter().find(|it| i64::from(it.offset) == *offset);
                            if let Some(place) =
                                place.map(|it| format!("&{}{}", variable.name, it.path))
                            {
                                self.print(
                                    &path,
                                    &format!("== {place}: %d"),
                                    &format!("(void *){path} == {place}"),
                                );
                            }
                        }
                        Some(block) if *offset == 0 && self.seen.insert(*id) => {
                            self.shelf(goal, block, &path);
                            if matches!(id, Id::Heap(_)) {
                                self.frees += &format!("free({path});\n");
                            }
                        }
                        _ => {}
                    }
                }
                _ => {}
            }
        }
    }
}

/// An input on which `malloc` is made to fail is left out.
pub fn file(adventure: &Adventure, bench: &Bench, bricks: &[Brick]) -> String {
    let body = listing::body(bricks);
    let cases = Vec::from_iter(
        bench.cases.iter().zip(&bench.targets).filter(|(it, _)| it.failing_malloc.is_none()),
    );
    let texts = Vec::from_iter(
        cases.iter().flat_map(|(it, _)| [&*it.given, &it.call]).chain([&*body, "printf"]),
    );
    let mut text = Listing::opening(adventure, bench, &texts).text;
    text.extend(bench.function.iter().map(|header| listing::function(header, bricks) + "\n\n"));
    let mut calls = String::new();
    for (number, (case, target)) in (1..).zip(cases) {
        let mut report = Report::default();
        for variable in target.goal.shelves.iter().filter(|it| !it.name.is_empty()) {
            report.shelf(&target.goal, variable, &variable.name);
        }
        let inline = if bench.function.is_none() { &body } else { "" };
        let newline = if target.output.last().is_some_and(|it| *it != b'\n') {
            "printf(\"\\n\");\n"
        } else {
            ""
        };
        let rest = indented(&format!("{}\n{newline}{}{}", case.call, report.prints, report.frees));
        text += &format!(
            "static int input_{number}(void)\n{{\n{}{inline}{rest}    return 0;\n}}\n\n",
            indented(&case.given)
        );
        calls += &format!("    input_{number}();\n");
    }
    // Unbuffered, so that `write` and `printf` keep their order.
    text + &format!("int main(void)\n{{\n    setbuf(stdout, NULL);\n{calls}    return 0;\n}}\n")
}
