//! Which game each function belongs to.

use super::program::Program;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Nobody,
    Part(usize),
    Shared,
}

/// The compiler merges functions with the same code under one name, so a function this short, which
/// calls nothing of a game's, may serve any game whatever its name.
const COMMONPLACE_BYTES: usize = 400;

/// A function in the table belongs to the one part whose `crates` its name mentions. Any other
/// belongs to its callers, which takes in the libraries that one game alone uses.
pub fn find(program: &Program, crates: &[Vec<String>]) -> Vec<Owner> {
    let named = |index: u32| {
        let name = program.function(index).name;
        let mentioned = |nth: &usize| crates[*nth].iter().any(|it| name.contains(it));
        match Vec::from_iter((0..crates.len()).filter(mentioned))[..] {
            [nth] => Owner::Part(nth),
            _ => Owner::Shared,
        }
    };
    let mut owners = vec![Owner::Nobody; program.functions.len()];
    let tabled = Vec::from_iter(program.slots.iter().map(|it| it.1));
    spread(program, &mut owners, program.pinned.iter().map(|it| (*it, Owner::Shared)).collect());
    spread(program, &mut owners, tabled.iter().map(|it| (*it, named(*it))).collect());
    for index in tabled {
        let function = program.function(index);
        if function.body.len() < COMMONPLACE_BYTES
            && function.callees().all(|it| owners[it as usize] == Owner::Shared)
        {
            owners[index as usize] = Owner::Shared;
        }
    }
    owners
}

/// Hands each claim down to all that the function calls. What two owners claim is shared.
fn spread(program: &Program, owners: &mut [Owner], mut claims: Vec<(u32, Owner)>) {
    while let Some((index, claim)) = claims.pop() {
        let before = owners[index as usize];
        let after = if before == Owner::Nobody || before == claim { claim } else { Owner::Shared };
        if after != before {
            owners[index as usize] = after;
            claims.extend(program.function(index).callees().map(|it| (it, after)));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::program::Function;
    use super::Owner::{Part, Shared};
    use super::*;

    #[test]
    fn a_game_gets_what_it_alone_reaches() {
        let cases: [(&str, &[u32], Owner); 9] = [
            ("main", &[1], Shared),
            ("one_view::helper", &[], Shared),
            ("one_view::open", &[1, 6, 7], Part(0)),
            ("<Engine<two_rules::Game>>::verify", &[7, 8], Part(1)),
            ("two_view::is_open", &[1], Shared),
            ("one_view::and::two_view", &[8], Shared),
            ("physics::collide", &[6], Part(0)),
            ("yaml::parse", &[], Shared),
            ("text::join", &[], Shared),
        ];
        let functions = cases.map(|(name, callees, _)| Function {
            name,
            calls: callees.iter().map(|it| (0..0, *it)).collect(),
            body: if name.ends_with("verify") { &[0; COMMONPLACE_BYTES] } else { &[] },
            ty: 0,
        });
        let slots = (1..).zip(2..6).collect();
        let program =
            Program { functions: functions.into(), slots, pinned: vec![0], ..Program::default() };
        let crates = ["one", "two"].map(|it| vec![format!("{it}_view"), format!("{it}_rules")]);
        assert_eq!(find(&program, &crates), cases.map(|it| it.2));
    }
}
