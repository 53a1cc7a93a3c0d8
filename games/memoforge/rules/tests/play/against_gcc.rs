//! Exported programs, under real C's sanitizers.

use memoforge_machine::{End, Limits, Machine, Options, Settings, Source, compile};

use crate::{ADVENTURE, gcc, open, room};

fn agree(region: usize) {
    for (_, room) in ADVENTURE.rooms_of(region) {
        let mut outputs = Vec::new();
        for solution in &room.solutions {
            let file = open(&room.id, solution).seen().export();
            let program = compile(&Source::alone(&file), &Options::default()).unwrap();
            let mut machine = Machine::new(program.into(), Settings::new(Limits::BATCH));
            assert_eq!((machine.finish(), machine.heap_bytes()), (End::Exit(0), 0), "{file}");
            let real = gcc::run_sanitized(&file);
            assert_eq!((real.exit, &*real.report), (Some(0), ""), "{file}");
            assert_eq!(
                String::from_utf8_lossy(&real.stdout),
                String::from_utf8_lossy(machine.stdout()),
                "{file}"
            );
            outputs.push(real.stdout);
        }
        outputs.dedup();
        assert!(outputs.len() == 1 && !outputs[0].is_empty(), "{}: {outputs:?}", room.id);
    }
}

#[test]
fn the_stacks_solutions_agree_with_gcc() {
    agree(0);
}

#[test]
fn the_strings_quarters_solutions_agree_with_gcc() {
    agree(1);
}

#[test]
fn the_heaps_solutions_agree_with_gcc() {
    agree(2);
}

#[test]
fn list_alleys_solutions_agree_with_gcc() {
    agree(3);
}

#[test]
fn a_repair_rooms_bug_is_a_bug_in_real_c_too() {
    for room in ADVENTURE.rooms.iter().filter(|it| it.repair) {
        let [broken, mended] =
            [&room.bench.start, &room.solutions[0]].map(|it| open(&room.id, it).seen().export());
        let (real, wanted) = (gcc::run_sanitized(&broken), gcc::run_sanitized(&mended));
        let shows = real.exit != Some(0) || real.stdout != wanted.stdout;
        assert!(shows || !gcc::run_valgrind(&broken).report.is_empty(), "{broken}");
    }
}

/// Targets come from the reference solutions, so these are held to answers from elsewhere.
#[test]
fn the_classic_functions_give_the_answers_of_the_c_library() {
    let checks = [
        (
            "strings/strlen",
            r#"assert(ft_strlen("pointer") == (int)strlen("pointer") && ft_strlen("") == 0);"#,
        ),
        (
            "strings/strcpy",
            r#"char to[4]; assert(ft_strcpy(to, "ram") == to && !strcmp(to, "ram"));"#,
        ),
        (
            "strings/atoi",
            r#"char *all[] = {"0", "42x", "-7", "2147483647", "-2147483648", "x1", ""};
            for (int i = 0; i < 7; i++) assert(ft_atoi(all[i]) == atoi(all[i]));"#,
        ),
        (
            "strings/strlcpy",
            r#"for (unsigned size = 0; size < 7; size++) {
            char own[] = "xxxxxxx", real[] = "xxxxxxx";
            assert(ft_strlcpy(own, "heap", size) == (unsigned)snprintf(real, size, "heap") && !memcmp(own, real, 8)); }"#,
        ),
        (
            "heap/strdup",
            r#"char *copy = ft_strdup("stack"); assert(!strcmp(copy, "stack")); free(copy);"#,
        ),
        ("strings/putnbr", "ft_putnbr(INT_MIN); ft_putnbr(0); ft_putnbr(INT_MAX);"),
    ];
    for (id, check) in checks {
        let listing = open(id, &room(id).solutions[0]).seen().listing(0).text;
        let (functions, _) = listing.split_once("int main(void)").unwrap();
        let real = gcc::run_sanitized(&format!(
            "#include <assert.h>\n#include <limits.h>\n#include <stdio.h>\n#include <string.h>\n{functions}int main(void) {{ {check} }}"
        ));
        assert_eq!(real.exit, Some(0), "{id}: {}", real.report);
        assert_eq!(
            real.stdout,
            if id.ends_with("putnbr") { &b"-214748364802147483647"[..] } else { b"" }
        );
    }
}
