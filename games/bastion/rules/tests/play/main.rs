use bastion_rules::Battle;
use quintette_sim::{AnyEngine, Engine};

#[test]
fn doing_nothing_loses() {
    let engine = Engine::<Battle>::NEW;
    let run = engine.run_bot(&engine.content(), "elves/1/normal", "idle", 1).unwrap();
    assert_eq!(run.summary.outcome, Some(quintette_sim::Outcome::Lost));
    for name in engine.scenarios(&engine.content()).unwrap() {
        engine.run_random(&engine.content(), &name, 1, 2000).unwrap();
    }
}
