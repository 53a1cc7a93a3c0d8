//! Prints the log of a bot's game, to check edited content: `log POLICY SCENARIO [CONTENT]`.

use std::error::Error;
use std::{env, fs};

use quintette_sim::{Files, Loaded, Rules, Session};
use vigilant_rules::{Event, News, Sea, Vigilant};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Vec::from_iter(env::args().skip(1));
    let [policy, scenario, folder @ ..] = &arguments[..] else {
        return Err("usage: log POLICY SCENARIO [CONTENT]".into());
    };
    let mut files = Files::embedded(Vigilant::CONTENT);
    for folder in folder {
        for (path, _) in files.clone().iter() {
            if let Ok(text) = fs::read_to_string(format!("{folder}/{path}")) {
                files.insert(path, &text);
            }
        }
    }
    let sea = Loaded::<Sea>::new(files)?;
    let found = Vigilant::scenarios(&sea).into_iter().find(|(name, _)| name == scenario);
    let mut session = Session::<Vigilant>::start(&sea, found.ok_or("no such scenario")?.1, 1)?;
    let (mut bot, mut inputs) = (Vigilant::bot(policy).ok_or("no such policy")?, Vec::new());
    while session.outcome().is_none() && session.ticks() < 3 * 3600 * 60 {
        bot.decide(&session.seen(), &mut inputs);
        let accepted = inputs.drain(..).filter(|input| session.apply(*input).is_ok()).count();
        if accepted == 0 && !session.is_running() {
            break;
        }
        session.tick();
        let mut news = session.take_events();
        news.retain(|it| !matches!(it, News::Below(Event::Pinged | Event::Heard(_))));
        if !news.is_empty() || session.ticks().is_multiple_of(1200) {
            let state = session.seen().dive.map_or(String::new(), |seen| {
                let (at, battery) = (seen.vehicle.position, seen.vitals().battery.left);
                format!("{at:.0} {battery:.0} kWh {:?}", seen.helm.axes())
            });
            println!("{:>4} s {state} {news:?}", session.ticks() / 60);
        }
    }
    println!("{}", session.summary().to_json());
    Ok(())
}
