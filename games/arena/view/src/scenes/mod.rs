//! Fixed moments for `shot`. Each match is a real one against the AI.

mod staked;

use arena_rules::protocol::{Lobby, Request, Table, Ticket};
use arena_rules::{Address, Duel, Hash, Input, Opening, Phase, Seen, Setup, Sign};
use quintette_sim::{Outcome, Random, Session};

use crate::bout::{Bout, Driver, IMPACT};
use crate::line::State;
use crate::screens::Sheet;
use crate::server::Server;
use crate::view::{Arena, Screen};

pub const NAMES: &[&str] = &[
    "choosing",
    "title",
    "lobby",
    "offline",
    "waiting",
    "private",
    "locked",
    "suspense",
    "clash",
    "won",
    "lost",
    "history",
    "code",
    "fairness",
    "server",
    "resign",
    "stakes",
    "wallet",
    "amount",
    "about-stakes",
    "pay",
    "exposed",
    "paid-out",
    "leave",
];

/// Plays `sign` until `stop` holds.
fn play(
    arena: &Arena,
    seed: u64,
    sign: Sign,
    stop: impl Fn(&Seen) -> bool,
) -> Result<Bout, String> {
    let started = Session::<Duel>::start(&arena.pace, Setup::Ai { player: arena.address }, seed);
    let (mut session, secret) =
        (started.map_err(|it| it.to_string())?, Opening { sign, nonce: Hash::ZERO });
    while session.is_running() && !stop(&session.seen()) {
        _ = session.apply(Input::Commit(secret.commitment(session.seen().id, arena.address)));
        _ = session.apply(Input::Reveal(secret));
        session.tick();
    }
    let mut bout = Bout::new(session, Driver::Still);
    (bout.secret, bout.age, bout.over) = (bout.seen().commitments[0].map(|_| secret), 9.0, 3.0);
    bout.allowed_ms = arena.pace.limits.choose_ms;
    bout.suspense = arena.pace.suspense_ms as f32 / 1000.0;
    Ok(bout)
}

fn ending_in(arena: &Arena, outcome: Outcome) -> Result<Bout, String> {
    let mut all = Sign::ALL.into_iter().filter_map(|sign| play(arena, 2, sign, |_| false).ok());
    all.find(|it| it.seen().outcome == Some(outcome))
        .ok_or_else(|| "no sign ends that way".to_owned())
}

pub fn stage(name: &str, arena: &mut Arena) -> Result<(), String> {
    let mut random = Random::new(11);
    let mut someone = || Address::seeded(&mut random);
    arena.address = someone();
    for seed in 0..9 {
        let seen = play(arena, seed, Sign::ALL[seed as usize % 3], |_| false)?.seen();
        arena.profile.note(&seen, 0);
    }
    if name != "offline" {
        (arena.line.server, arena.line.state) = (Server::parse("127.0.0.1:8790"), State::Online);
        let tables = Vec::from(
            ["204816", "731950"].map(|code| Table { code: code.to_owned(), host: someone() }),
        );
        arena.lobby = Lobby {
            online: 9,
            tables,
            matches: vec![[someone(), someone()], [someone(), someone()], [someone(), someone()]],
            stakes: Vec::new(),
        };
    }
    if staked::NAMES.contains(&name) {
        return staked::stage(name, arena, someone())
            .ok_or_else(|| format!("`{name}` cannot be staged"));
    }
    arena.sheet = match name {
        "history" => Some(Sheet::History),
        "code" => Some(Sheet::Code("2048".to_owned())),
        "fairness" => Some(Sheet::Fairness),
        "server" => Some(Sheet::Server("127.0.0.1:8790".to_owned())),
        "resign" => Some(Sheet::Resign),
        _ => None,
    };
    let bout = |bout: Bout| Screen::Bout(Box::new(bout));
    arena.screen = match name {
        "title" => Screen::Title,
        "lobby" | "offline" | "history" | "code" | "fairness" | "server" => Screen::Lobby,
        "waiting" => Screen::Waiting(Request::Quick, 12.0),
        "private" => {
            arena.ticket = Some(Ticket::Table { code: "204816".to_owned(), private: true });
            Screen::Waiting(Request::Host { private: true }, 12.0)
        }
        "choosing" | "resign" => bout(play(arena, 2, Sign::Rock, |_| true)?),
        "locked" => bout(play(arena, 2, Sign::Paper, |it| it.phase == Phase::Waiting)?),
        "suspense" => bout(play(arena, 2, Sign::Paper, |it| {
            it.phase == Phase::Suspense && it.suspense_ms < 1800
        })?),
        "clash" => {
            let mut clash = ending_in(arena, Outcome::Won)?;
            clash.over = IMPACT + 0.16;
            bout(clash)
        }
        "won" => bout(ending_in(arena, Outcome::Won)?),
        "lost" => bout(ending_in(arena, Outcome::Lost)?),
        _ => return Err(format!("there is no scene `{name}`")),
    };
    if let Some(seen) = arena.bout().map(Bout::seen) {
        arena.profile.note(&seen, 0);
    }
    Ok(())
}
