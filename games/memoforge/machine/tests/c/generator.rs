//! Random C. An expression has no side effect, so the order of evaluation never shows.

use quintette_sim::Random;

const TYPES: [&str; 12] = [
    "_Bool",
    "char",
    "signed char",
    "unsigned char",
    "short",
    "unsigned short",
    "int",
    "unsigned",
    "long",
    "unsigned long",
    "long long",
    "unsigned long long",
];
const NUMBERS: [&str; 22] = [
    "0",
    "1",
    "2",
    "3",
    "7",
    "31",
    "32",
    "63",
    "(-1)",
    "(-128)",
    "255",
    "32767",
    "65535u",
    "'a'",
    "2147483647",
    "(-2147483647 - 1)",
    "0x80000000",
    "4294967295",
    "9223372036854775807",
    "(-9223372036854775807LL - 1)",
    "0xfedcba9876543210",
    "(-3000000000L)",
];
const COMPARISONS: [&str; 8] = ["<", ">", "<=", ">=", "==", "!=", "&&", "||"];
const FUNCTIONS: u32 = 4;

struct Generator {
    random: Random,
    /// The functions written so far, which alone may be called, so that nothing recurses.
    functions: u32,
    labels: u32,
}

/// A program with nothing undefined in it, which prints all that it has worked out.
pub fn program(seed: u64) -> String {
    let mut it = Generator { random: Random::new(seed), functions: 0, labels: 0 };
    let mut text = String::from("#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n");
    for index in 0..8 {
        // Any bytes may be written to the union, and not all of them are a `_Bool`.
        let ty = it.random.pick(&TYPES[usize::from(index >= 6)..]);
        text += &format!("typedef {ty} t{index};\nt{index} g{index} = {};\n", it.number());
    }
    text += "typedef struct s { t0 a; t1 b[4]; struct { t2 c; t3 d; } in; struct s *next; } S;
        union { t6 a[8]; t7 b[8]; unsigned char bytes[64]; } u;
        S one = {1, {2, 3}, .next = &one}, *list = &one;
        t4 grid[4][4] = {{1}, 2, 3}, *p = &g4, **pp = &p;
        t5 *heap;
        void show(unsigned long long n) { printf(\"%llx \", n); }
        S turned(S s, t1 by) { s.b[0] = s.b[3]; s.b[3] = by; return s; }\n";
    while it.functions < FUNCTIONS {
        let [result, x, y, z] = [(); 4].map(|()| it.ty());
        let (number, body, value) = (it.number(), it.block(3, false), it.value(3));
        text += &format!(
            "{result} f{}({x} x, {y} y, S s) {{ {z} z = {number}; t4 a[4] = {{x, y}}; int i = 0;\n\
             {body} p = &g4; show(x); show(y); show(z); show(a[1]); show(s.in.d); return {value}; }}\n",
            it.functions
        );
        it.functions += 1;
    }
    text += "int main(void) { heap = calloc(4, sizeof *heap);\n";
    for index in 0..2 * FUNCTIONS {
        text += &format!("show(f{}({}, g{index}, *list));\n", index % FUNCTIONS, it.number());
    }
    text + "show(g0); show(g1); show(g2); show(g3); show(g4); show(g5); show(g6); show(g7);
        for (int i = 0; i < 16; i++) show(grid[i / 4][i % 4]), show(u.bytes[i]), show(heap[i % 4]);
        for (S *next; list != &one; list = next)
            next = list->next, show(list->a), show(list->b[3]), show(list->in.c), free(list);
        free(heap); show(sizeof one); return g1; }\n"
}

/// Lines that each do one operation, which may be undefined, on variables of any type.
pub fn risky_lines(seed: u64, count: usize) -> Vec<String> {
    let mut it = Generator { random: Random::new(seed), functions: 0, labels: 0 };
    let line = |_| {
        let sign = it.random.pick(&["+", "-", "*", "/", "%", "<<", ">>"]);
        let operation = match it.random.below(8) {
            0 => it.random.pick(&["-a", "a++", "--a"]).to_string(),
            // gcc does not check an operation that it can narrow to the type of its target.
            1 | 2 if !"+-*".contains(sign) => format!("a {sign}= b"),
            _ => format!("a {sign} b"),
        };
        let [(a, x), (b, y)] = [(); 2].map(|()| (it.ty(), it.number()));
        format!(
            "{{ {a} a = {x}; {b} b = {y}; long long n = {operation}; printf(\"%lld\\n\", n); }}"
        )
    };
    (0..count).map(line).collect()
}

impl Generator {
    fn ty(&mut self) -> &'static str {
        self.random.pick::<&str>(&TYPES)
    }

    fn number(&mut self) -> &'static str {
        self.random.pick::<&str>(&NUMBERS)
    }

    fn index(&mut self, depth: u32) -> String {
        format!("({} & 3)", self.value(depth.saturating_sub(1)))
    }

    fn place(&mut self, depth: u32) -> String {
        match self.random.below(if depth == 0 { 4 } else { 11 }) {
            0 => format!("g{}", self.random.below(8)),
            1 | 2 => self.random.pick(&["x", "y", "z"]).to_string(),
            3 => self
                .random
                .pick(&["*p", "**pp", "s.a", "s.in.d", "list->in.c", "list->next->a"])
                .to_string(),
            4 => format!("a[{}]", self.index(depth)),
            5 => format!("grid[{}][{}]", self.index(depth), self.index(depth)),
            6 => format!("*(heap + 3 - {})", self.index(depth)),
            7 => format!("{}[{}]", self.random.pick(&["u.a", "u.b", "u.bytes"]), self.index(depth)),
            8 => format!("list->b[{}]", self.index(depth)),
            9 => format!("({} ? &s : list)->in.d", self.value(depth - 1)),
            _ => format!("{}[s.b]", self.index(depth)),
        }
    }

    /// An operator and a right side with which no left side traps.
    fn operation(&mut self, depth: u32) -> (&'static str, String) {
        let right = self.value(depth);
        match self.random.below(5) {
            0 => (self.random.pick::<&str>(&["+", "-", "*"]), format!("(unsigned long){right}")),
            1 => (self.random.pick::<&str>(&["/", "%"]), format!("(({right} & ~2) | 1)")),
            2 => (">>", format!("({right} & 31)")),
            _ => (self.random.pick::<&str>(&["&", "|", "^"]), right),
        }
    }

    fn value(&mut self, depth: u32) -> String {
        if depth == 0 {
            return if self.random.one_in(4) {
                self.number().into()
            } else {
                format!("({})", self.place(0))
            };
        }
        let (left, depth) = (self.value(depth - 1), depth - 1);
        match self.random.below(14) {
            0 | 1 => format!("({})", self.place(depth + 1)),
            2 => format!("(({}){left})", self.ty()),
            3 => format!(
                "({} {left})",
                self.random.pick(&["!", "~", "+", "-(unsigned)", "-(short)", "sizeof"])
            ),
            4 | 5 => format!("({left} {} {})", self.random.pick(&COMPARISONS), self.value(depth)),
            6 => format!("({left} ? {} : {})", self.value(depth), self.value(depth)),
            7 => format!(
                "((short){left} {} (char){})",
                self.random.pick(&["+", "-", "*"]),
                self.value(depth)
            ),
            8 => format!("((unsigned){left} << ({} & 31))", self.value(depth)),
            9 => format!(
                "((int){left} {} (unsigned){})",
                self.random.pick(&["+", "-", "*"]),
                self.value(depth)
            ),
            10 => format!("(&a[{}] - (a + {}))", self.index(depth), self.index(depth)),
            _ => {
                let (sign, right) = self.operation(depth);
                format!("({left} {sign} {right})")
            }
        }
    }

    fn block(&mut self, depth: u32, in_loop: bool) -> String {
        let count = 2 + self.random.below(2 + 2 * depth);
        format!(
            "{{\n{}}}",
            String::from_iter((0..count).map(|_| self.statement(depth, in_loop) + "\n"))
        )
    }

    fn statement(&mut self, depth: u32, in_loop: bool) -> String {
        let (place, value) = (self.place(2), self.value(2));
        match self.random.below(if depth == 0 { 13 } else { 18 }) {
            0 | 1 => format!("show({place} = {});", self.value(3)),
            2 | 3 => {
                let (sign, right) = self.operation(2);
                format!("show({place} {sign}= {right});")
            }
            4 => {
                let step = self.random.pick(&["z++", "--z", "x--", "++y"]);
                let name = step.trim_matches(['+', '-']);
                format!("{name} %= 1000; show({step});")
            }
            5 => format!(
                "*pp = {} + {};",
                self.random.pick(&["a", "grid[2]", "*grid"]),
                self.index(2)
            ),
            6 => format!(
                "s = turned({}, {value});",
                self.random.pick(&["s", "*list", "turned(one, x)"])
            ),
            7 => format!(
                "{{ S *n = malloc(sizeof *n); *n = s; n->next = list; n->a = {value}; list = n; }}"
            ),
            8 => self
                .random
                .pick(&[
                    "heap = realloc(heap, (4 + (x & 7)) * sizeof *heap);",
                    "memmove(u.bytes + (y & 7), u.bytes + (z & 7), 24);",
                    "memcpy(grid[x & 3], a, sizeof a);",
                    "s.in = list->in;",
                ])
                .to_string(),
            9 if in_loop => format!("if ({value}) {};", self.random.pick(&["break", "continue"])),
            10 if self.functions > 0 && !in_loop && depth > 1 => {
                let [a, b] = [(); 2].map(|()| self.random.below(self.functions));
                format!("z = f{a}({value}, y, s); show((*&f{b})(z, {place}, one));")
            }
            9..=12 => format!("show({});", self.value(4)),
            13 => format!(
                "if ({value}) {} else {}",
                self.block(depth - 1, in_loop),
                self.block(depth - 1, in_loop)
            ),
            14 => format!("for (int i = {}; i--;) {}", self.index(2), self.block(depth - 1, true)),
            15 => format!(
                "{{ int i = 0; do {} while (++i < 3 && {value}); }}",
                self.block(depth - 1, true)
            ),
            16 => {
                let [a, b, c] = [(); 3].map(|()| self.statement(depth - 1, in_loop));
                format!(
                    "switch ({value} % 3) {{ case -1: case 1: {a} default: {b} break; case 0: {c} }}"
                )
            }
            _ => {
                self.labels += 1;
                let (label, ty, block) = (self.labels, self.ty(), self.block(depth - 1, in_loop));
                format!(
                    "{{ {ty} w = {value}, x = w; if (w & 1) goto l{label}; {block} }} l{label}:;"
                )
            }
        }
    }
}
