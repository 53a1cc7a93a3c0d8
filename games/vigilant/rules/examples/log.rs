//! Prints the log of a bot's dive, to check edited content: `log POLICY SCENARIO [CONTENT]`.

use std::error::Error;
use std::{env, fs};

use quintette_sim::{Files, Loaded, Rules, Session};
use vigilant_rules::{Dive, Event, Sea};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Vec::from_iter(env::args().skip(1));
    let [policy, scenario, folder @ ..] = &arguments[..] else {
        return Err("usage: log POLICY SCENARIO [CONTENT]".into());
    };
    let mut files = Files::embedded(Dive::CONTENT);
    for folder in folder {
        for (path, _) in files.clone().iter() {
            files.insert(path, &fs::read_to_string(format!("{folder}/{path}"))?);
        }
    }
    let sea = Loaded::<Sea>::new(files)?;
    let found = Dive::scenarios(&sea).into_iter().find(|(name, _)| name == scenario);
    let mut session = Session::<Dive>::start(&sea, found.ok_or("no such scenario")?.1, 1)?;
    let (mut bot, mut inputs) = (Dive::bot(policy).ok_or("no such policy")?, Vec::new());
    while session.is_running() {
        bot.decide(&session.seen(), &mut inputs);
        inputs.drain(..).for_each(|input| _ = session.apply(input));
        session.tick();
        let mut events = session.take_events();
        events.retain(|event| !matches!(event, Event::Pinged | Event::Heard(_)));
        if !events.is_empty() || session.ticks().is_multiple_of(1200) {
            let (seen, seconds) = (session.seen(), session.ticks() / 60);
            let (at, battery) = (seen.vehicle.position, seen.vitals().battery.left);
            println!("{seconds:>4} s {at:.0} {battery:.0} kWh {:?} {events:?}", seen.helm.axes());
        }
    }
    println!("{}", session.summary().to_json());
    Ok(())
}
