//! Sources built to make the front end recurse, backtrack or copy without end.

use memoforge_machine::limits::{NAME_BYTES, SOURCE_BYTES};
use memoforge_machine::{End, Limits, Options, Source, Topic, compile};
use quintette_sim::Random;

use crate::fuzz::survives;
use crate::support::{finished, on_small_stack, seeds};

const START: &str = "typedef int T; int a, *b; struct s { struct s *p; } *p; int f(int n, ...);\n";

/// A place for a kind of phrase, a plain one, and forms that hold another at their `@`.
const FAMILIES: [(&str, &str, &[&str]); 6] = [
    (
        "int main(void) { a = @; }",
        "a",
        &[
            "(@)",
            "(T)@",
            "-(T)@",
            "(T)(@)",
            "- @",
            "! @",
            "++ @",
            "-- * @",
            "*& @",
            "sizeof @",
            "sizeof(@)",
            "sizeof(T[@])",
            "sizeof(__const T[@])",
            "_Alignof(T[@])",
            "sizeof(T[@]){0}",
            "(T(*)[@])0",
            "sizeof(enum { A = @ })",
            "sizeof(struct { int m[@]; })",
            "sizeof(struct { int m[@]; }){0}",
            "sizeof(int (*)(int[@]))",
            "(T){@}",
            "(T[]){[@] = 1}[0]",
            "(T[]){@}[0]",
            "a ? @ : 1",
            "a ? 1 : @",
            "a ? 1, a = a = a = a = a = a = @ : 1",
            "a = @",
            "a += @",
            "a + @",
            "@ + a",
            "@ && a",
            "a || @",
            "abs(@)",
            "f(1, @)",
            "b[@]",
            "@[b]",
            "(1, @)",
            "a || a && a | a ^ a & a == a < a << a + a * @",
            "a || a && a | a ^ a & a == a < a << a + a * -(T(*)[@])0",
            "a + a * (enum { A = @ })0",
        ],
    ),
    ("int main(void) { return !@; }", "p", &["@->p", "(*@).p", "@[0].p", "(@ + 0)"]),
    (
        "int main(void) { switch (a) @ }",
        "a++;",
        &[
            "{ @ }",
            "{ int a = 0; @ }",
            "if (a) @",
            "if (a) ; else @",
            "if (a) { } else @",
            "if (a) @ else ;",
            "if (a) if (a) ; else { @ }",
            "if (a) if (a) ; else do @ while (0);",
            "l: @",
            "case 1: @",
            "do @ while (0);",
            "if (a) do ; while (0); else @",
            "while (a) @",
            "for (int i; 0;) @",
            "switch (a) @",
        ],
    ),
    (
        "int @; int main(void) { }",
        "x",
        &["(@)", "*@", "(*@)()", "@[1]", "(*@)[1]", "(*y)(int @)", "y[sizeof(struct { int @; })]"],
    ),
    (
        "void g(@); int main(void) { }",
        "int",
        &[
            "int(@)",
            "T(@)",
            "T(T, @)",
            "int (*)(@)",
            "int (*x)(@)",
            "struct { @ m; }",
            "struct { int (*m)(@); }",
        ],
    ),
    ("int x[1] = @; int main(void) { }", "1", &["{@}", "{[0] = @}", "{1, @,}"]),
];

fn nested(place: &str, core: &str, forms: &[&str], depth: usize) -> String {
    let halves = || forms.iter().cycle().take(depth).map(|it| it.split_once('@').unwrap());
    let after = Vec::from_iter(halves().map(|it| it.1)).into_iter().rev();
    let phrase = String::from_iter(halves().map(|it| it.0).chain([core]).chain(after));
    format!("{START}{}", place.replace('@', &phrase))
}

fn refusal(source: &str) -> Option<Topic> {
    compile(&Source::alone(source), &Options::default()).err().map(|it| it.note.topic)
}

/// Finds the deepest nesting that reaches the parser, and tries it whole and with an error inside.
fn probe(place: &str, core: &str, forms: &[&str], seed: u64) {
    let (mut fits, mut refused) = (0, 1024);
    let is_refused = |depth| refusal(&nested(place, core, forms, depth)) == Some(Topic::TooDeep);
    assert!(is_refused(refused), "{forms:?}");
    while fits + 1 < refused {
        let middle = (fits + refused) / 2;
        *(if is_refused(middle) { &mut refused } else { &mut fits }) = middle;
    }
    assert!(fits >= 2, "{forms:?}");
    for core in [core, "]", "1 1"] {
        survives(nested(place, core, forms, fits).as_bytes(), seed);
    }
}

#[test]
fn each_way_to_nest_is_refused_before_it_exhausts_stack_or_time() {
    on_small_stack(|| {
        for (place, core, forms) in FAMILIES {
            forms.iter().for_each(|form| probe(place, core, &[form], 1));
        }
    });
}

#[test]
fn mixed_ways_to_nest_are_refused_or_run() {
    on_small_stack(|| {
        for seed in seeds(100) {
            let mut random = Random::new(seed);
            let (place, core, forms) = FAMILIES[random.below(9).saturating_sub(3) as usize];
            let forms = [(); 3].map(|()| *random.pick(forms));
            let (core, most) = (*random.pick(&[core, "]", "1 1"]), *random.pick(&[30, 100, 300]));
            survives(nested(place, core, &forms, random.below(most) as usize).as_bytes(), seed);
        }
    });
}

/// `text` so many times, with `$` as the count so far and `£` as the next.
fn many(text: &str, count: usize) -> String {
    let one = |it: usize| text.replace('$', &it.to_string()).replace('£', &(it + 1).to_string());
    (0..count).map(one).collect()
}

#[test]
fn what_multiplies_itself_is_refused() {
    let (name, brackets) = ("n".repeat(NAME_BYTES + 1), |open: &str, core: &str, count| {
        open.repeat(count) + core + &")".repeat(count)
    });
    let cases = [
        (many("#define M$ M£ M£\n", 60) + "M0", Topic::TooManyTokens),
        (many("#define M$ M£ M£\n", 60) + "#define M60\nM0", Topic::TooManyTokens),
        (many("#define M$ M£\n", 5000) + "M0", Topic::TooDeep),
        ("#define F(x) x x\n".to_owned() + &brackets("F(", "1", 30), Topic::TooManyTokens),
        ("#define F(x) x\n".to_owned() + &brackets("F(", "1", 1000), Topic::TooDeep),
        (
            "#define F(x) x\n".to_owned() + &brackets("F(", &";".repeat(200_000), 30),
            Topic::TooManyTokens,
        ),
        (
            "#define J(x) x##x\n#define F(x) J(x)\n".to_owned() + &brackets("F(", "a", 30),
            Topic::TooManyTokens,
        ),
        (
            "#define S(x) #x\n#define F(x) S(x)\n".to_owned() + &brackets("F(", "a", 30),
            Topic::TooManyTokens,
        ),
        (
            format!("#define M {}\n{}", "## ".repeat(40_000), "M ".repeat(40_000)),
            Topic::TooManyTokens,
        ),
        (format!("#if {}\n#endif", brackets("(", "1", 50_000)), Topic::BadDirective),
        (format!("typedef int T0; {}", many("typedef T$ *T£;", 5000)), Topic::TooDeep),
        (format!("typedef int T0; {}", many("typedef T$ (*T£)(T$, T$);", 5000)), Topic::TooDeep),
        (
            format!("struct s0 {{}}; {}", many("struct s£ { struct s$ a, b; };", 100)),
            Topic::TooDeep,
        ),
        (format!("typedef char T0; {}", many("typedef T$ T£[100];", 20)), Topic::TooLarge),
        ("int a[] = {[2000000000] = 1};".into(), Topic::BadInitialiser),
        (many("char a$[60000000];", 100) + "int main(void) { }", Topic::TooLarge),
        (format!("int {name};"), Topic::Unsupported),
        (" ".repeat(SOURCE_BYTES + 1), Topic::SourceTooLarge),
    ];
    on_small_stack(|| {
        for (source, topic) in &cases {
            assert_eq!(refusal(source), Some(*topic), "{source:.100}");
        }
        let text = b"#include \"self.h\"\n";
        let source = Source { name: "self.h", bytes: text, read: &|_| Some(text.into()) };
        assert_eq!(compile(&source, &Options::default()).unwrap_err().note.topic, Topic::TooDeep);
    });
}

#[test]
fn long_programs_of_ordinary_shapes_compile_and_run() {
    let main = |body: String| format!("int main(void) {{ int n = 7; {body} return n; }}");
    let empty = format!("struct s0 {{}}; {}", many("struct s£ { struct s$ a, b[9]; };", 15));
    let wide = many("typedef void (*T£)(T$, T$, T$, T$, T$, T$, T$, T$);", 12);
    let function = "int f$(const int *a, int n) { int sum = 0; for (int i = 0; i < n; i++) {
        if ((a[i] & 1) && (long)sizeof(int) > 0) sum += abs((char)(a[i])); } return (sum); }";
    let sources = [
        main(many("if (n == $ + 8) n = 0; else ", 150) + ";"),
        main(format!("switch (n) {{ {} break; }}", many("case $: ", 3000))),
        main(format!("if ({} 0) n = 0;", many("n == -$ || ", 60))),
        main(format!("n = {} n;", many("n < 0 ? $ : ", 80))),
        main(format!("int a[] = {{ {} }};", many("n ? $ : 0, ", 3000))),
        main(format!("{} n++; {}", "while (n < 0) { if (n) {".repeat(15), "} }".repeat(15))),
        main(many("n++; n--; ", 15_000)),
        main(many("{ int a$ = n; } ", 5000)),
        main(many("goto l$; l$: ", 5000)),
        main(format!("int a[][1] = {{ [30000] = {{1}}, [0] = {} }};", "{1},".repeat(30_000))),
        many(function, 1000) + &main(String::new()),
        format!("struct {{ {} }} s;", many("int m$;", 9000)) + &main("s.m8999;".repeat(15_000)),
        format!("typedef int T0; {}", many("typedef T$ T£;", 5000)) + &main("T5000 m;".into()),
        format!("typedef int T0; {wide} T3 p;") + &main("T12 q; 0 && (q = p);".into()),
        empty + &main("struct s15 s = {}, t; t = s;".into()),
    ];
    on_small_stack(|| {
        for source in &sources {
            assert_eq!(finished(source, Limits::BATCH).finish(), End::Exit(7), "{source:.100}");
        }
    });
}
