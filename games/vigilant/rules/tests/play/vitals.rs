use quintette_sim::Loaded;
use vigilant_rules::content::Difficulty;
use vigilant_rules::resolve::{Assists, DiveRules, Sources};
use vigilant_rules::vitals::{
    BadStep, Collision, Efforts, Ending, Gauge, Happened, Level, Snapshot, Step, Supplies, Tool,
    Verdict, Vitals, WayBack,
};
use vigilant_rules::{Sea, TICK};

use crate::{edited, near, pond};

const HOME: Option<WayBack> = Some(WayBack { distance: 0.0, ascent: 0.0 });

/// Vitals on their own, given the same step again and again.
struct Bench {
    rules: DiveRules,
    vitals: Vitals,
    step: Step,
}

impl Bench {
    fn new(difficulty: Difficulty) -> Self {
        let sources = Sources { difficulty, ..Sources::default() };
        let rules = DiveRules::resolve(&Loaded::<Sea>::new(pond()).unwrap().figures, &sources);
        let vitals = Vitals::new(&rules, Supplies::full(&rules), 2.0, HOME);
        let step = Step { seconds: TICK, depth: 2.0, way_back: HOME, ..Step::default() };
        Self { rules, vitals, step }
    }

    fn standard() -> Self {
        Self::new(Difficulty::Standard)
    }

    fn run(&mut self, seconds: f32) -> Vec<Happened> {
        let mut events = Vec::new();
        for _ in 0..(seconds / TICK).round() as u32 {
            self.step.sequence += 1;
            events.extend(self.vitals.step(&self.rules, &self.step).unwrap_or_default());
        }
        events
    }

    fn now(&self) -> Snapshot {
        self.vitals.snapshot(&self.rules)
    }

    fn damage(&self) -> f32 {
        self.now().hull.full - self.now().hull.left
    }

    /// Each collision is its number and its speed over the harmless one.
    fn strike(&mut self, collisions: &[(u32, f32)]) -> f32 {
        let (before, harmless) = (self.damage(), self.rules.collisions.harmless_speed);
        let collision = |&(sequence, over)| Collision { sequence, speed: harmless + over };
        self.step.collisions = collisions.iter().map(collision).collect();
        self.run(TICK);
        self.step.collisions.clear();
        (self.damage() - before) / self.rules.collisions.damage
    }
}

fn levels(events: &[Happened], of: Gauge) -> Vec<Level> {
    let level = |event: &Happened| match *event {
        Happened::AlertChanged { gauge, to, .. } if gauge == of => Some(to),
        _ => None,
    };
    events.iter().filter_map(level).collect()
}

const STAGES: [Level; 4] = [Level::Attention, Level::Return, Level::Critical, Level::Failure];

#[test]
fn a_step_that_is_too_long_out_of_turn_or_absurd_is_refused_and_costs_nothing() {
    let Bench { rules, mut vitals, step } = Bench::standard();
    let (step, before) = (Step { sequence: 1, ..step }, vitals.snapshot(&rules));
    let with = |edit: fn(&mut Step)| {
        let mut step = step.clone();
        edit(&mut step);
        step
    };
    for (step, refusal) in [
        (with(|it| it.seconds = 0.11), BadStep::Length),
        (with(|it| it.seconds = 0.0), BadStep::Length),
        (with(|it| it.seconds = f32::NAN), BadStep::Length),
        (with(|it| it.sequence = 2), BadStep::OutOfSequence),
        (with(|it| it.depth = f32::NAN), BadStep::OutOfRange),
        (with(|it| it.efforts.thrust = -1.1), BadStep::OutOfRange),
        (with(|it| it.tools = vec![(Tool::Arm, -1.0)]), BadStep::OutOfRange),
    ] {
        assert_eq!((vitals.step(&rules, &step), vitals.snapshot(&rules)), (Err(refusal), before));
    }
    assert_eq!(vitals.step(&rules, &with(|it| it.seconds = 0.1)), Ok(Vec::new()));
    assert_eq!(vitals.step(&rules, &step), Err(BadStep::OutOfSequence));
    vitals.end(Ending::Returned);
    assert_eq!(vitals.step(&rules, &with(|it| it.sequence = 2)), Err(BadStep::Over));
}

#[test]
fn oxygen_lasts_sixteen_minutes_and_its_alert_goes_through_every_stage() {
    let mut bench = Bench::standard();
    near(bench.now().oxygen_seconds, 960, 0.01);
    let mut events = bench.run(959.9);
    assert_eq!(bench.now().ending, None);
    events.extend(bench.run(0.2));
    assert_eq!(levels(&events, Gauge::Oxygen), STAGES);
    assert!(events.contains(&Happened::Depleted(Gauge::Oxygen)));
    assert_eq!(events.last(), Some(&Happened::Ended(Ending::Oxygen)));
}

#[test]
fn each_motor_and_tool_draws_its_own_power_on_top_of_the_lamps() {
    let (draw, rest) = (Bench::standard().rules.consumption, Efforts::default());
    for (efforts, tool, kw) in [
        (Efforts { thrust: -0.5, ..rest }, None, draw.thrust_kw / 2.0),
        (Efforts { thrust: 1.0, boost: true, ..rest }, None, draw.thrust_kw * draw.boost),
        (Efforts { rudder: 1.0, vertical: -1.0, ..rest }, None, draw.rudder_kw + draw.vertical_kw),
        (rest, Some((Tool::Stabiliser, 1.0)), draw.stabiliser_kw),
        (rest, Some((Tool::Sonar, 0.5)), draw.sonar_kw / 2.0),
    ] {
        let mut bench = Bench::standard();
        (bench.step.efforts, bench.step.tools) = (efforts, Vec::from_iter(tool));
        bench.run(36.0);
        near(bench.now().power_kw, draw.hotel_kw + kw, 0.01);
        near(bench.now().battery.left, 100.0 - (draw.hotel_kw + kw) / 100.0, 0.001);
    }
}

#[test]
fn pressure_spares_the_hull_to_certified_depth_and_wears_it_faster_further_down() {
    let rules = Bench::standard().rules;
    let ([certified, critical, crush], figures) = (rules.depths(), rules.pressure);
    for (depth, level, rate) in [
        (certified - figures.warning_metres, Level::Normal, 0.0),
        (certified, Level::Attention, 0.0),
        (certified + 0.001, Level::Return, figures.certified_damage),
        (critical, Level::Return, figures.critical_damage),
        (crush, Level::Critical, figures.crush_damage),
        (crush + 50.0, Level::Failure, figures.crush_damage),
    ] {
        let mut bench = Bench::standard();
        bench.step.depth = depth;
        bench.run(2.0);
        assert_eq!(bench.now().alert(Gauge::Depth), level, "at {depth} m");
        near(bench.damage(), 2.0 * rate, 0.001);
    }
}

#[test]
fn below_crush_depth_the_hull_bursts_after_a_grace_that_rising_gives_back() {
    let base = Bench::standard().rules.pressure.grace_seconds;
    for (difficulty, factor) in Difficulty::ALL.into_iter().zip([1.5, 1.0, 0.75]) {
        let mut bench = Bench::new(difficulty);
        let (crush, grace) = (bench.rules.depths()[2], base * factor);
        for (depth, seconds) in [(1.0, grace - 0.1), (-1.0, TICK), (1.0, grace - 0.1)] {
            bench.step.depth = crush + depth;
            bench.run(seconds);
        }
        near(bench.now().grace_seconds.unwrap(), 0.1, 0.02);
        assert_eq!(bench.run(0.2).last(), Some(&Happened::Ended(Ending::Pressure)));
    }
}

#[test]
fn an_alert_rises_at_once_and_falls_only_after_a_calm() {
    let mut bench = Bench::standard();
    bench.step.depth = bench.rules.depths()[1] + 1.0;
    assert_eq!(levels(&bench.run(TICK), Gauge::Depth), [Level::Critical]);
    bench.step.depth = 10.0;
    assert_eq!(bench.run(bench.rules.alerts.calm_seconds - 0.1), []);
    assert_eq!(bench.now().severity(), Level::Critical);
    assert_eq!(levels(&bench.run(0.2), Gauge::Depth), [Level::Normal]);
}

#[test]
fn collisions_count_in_their_order_once_each_and_not_in_quick_succession() {
    let mut bench = Bench::standard();
    let rest = bench.rules.collisions.repeat_seconds + 0.1;
    near(bench.strike(&[(1, 0.0)]), 0, 0.0);
    near(bench.strike(&[(3, 2.0), (2, 1.0), (2, 1.0)]), 1, 0.001);
    near(bench.strike(&[(4, 2.0)]), 0, 0.0);
    bench.run(rest);
    near(bench.strike(&[(2, 1.0), (4, 2.0)]), 0, 0.0);
    near(bench.strike(&[(5, 2.0)]), 2, 0.001);
}

#[test]
fn a_battered_hull_goes_through_every_stage_and_is_lost_to_collision() {
    let (mut bench, mut events) = (Bench::standard(), Vec::new());
    let figures = bench.rules.collisions;
    for sequence in 1..=15 {
        let speed = figures.harmless_speed + 7.0 / figures.damage;
        bench.step.collisions = vec![Collision { sequence, speed }];
        events.extend(bench.run(figures.repeat_seconds + 0.1));
    }
    assert_eq!(levels(&events, Gauge::Hull), STAGES);
    assert_eq!(events.last(), Some(&Happened::Ended(Ending::Collision)));
}

#[test]
fn the_return_estimate_takes_the_worse_of_energy_and_oxygen() {
    let rules = Bench::standard().rules;
    let (full, way) = (Supplies::full(&rules), WayBack { distance: 300.0, ascent: 90.0 });
    let estimate = |supplies| {
        Vitals::new(&rules, supplies, 92.0, Some(way)).snapshot(&rules).estimate.unwrap()
    };
    let need = estimate(full);
    near(need.seconds, 300.0 / rules.piloting.speed + 90.0 / rules.piloting.vertical_speed, 0.01);
    near(need.litres, need.seconds / 960.0 * rules.capacities.oxygen_litres, 0.001);
    let tight = f64::from(rules.alerts.return_margin) / 2.0;
    for (spare, verdict) in
        [(3.0 * tight, Verdict::Safe), (tight, Verdict::Tight), (-0.01, Verdict::Insufficient)]
    {
        let oxygen_litres = f64::from(need.litres) + spare * full.oxygen_litres;
        let battery_kwh = f64::from(need.kwh) + spare * full.battery_kwh;
        for (supplies, limit) in [
            (Supplies { oxygen_litres, ..full }, Gauge::Oxygen),
            (Supplies { battery_kwh, ..full }, Gauge::Battery),
        ] {
            assert_eq!((estimate(supplies).limit, estimate(supplies).verdict), (limit, verdict));
            near(estimate(supplies).margin(), spare, 0.001);
        }
    }
}

#[test]
fn losing_the_ships_beacon_does_not_silence_the_call_to_return() {
    let mut bench = Bench::standard();
    bench.step.way_back = Some(WayBack { distance: bench.rules.alerts.homing_range, ascent: 0.0 });
    while bench.now().alert(Gauge::Oxygen) < Level::Return {
        bench.run(1.0);
    }
    bench.step.way_back = None;
    bench.run(10.0);
    assert_eq!((bench.now().estimate, bench.now().alert(Gauge::Oxygen)), (None, Level::Return));
}

#[test]
fn difficulty_multiplies_consumption_and_damage() {
    let costs = Difficulty::ALL.map(|difficulty| {
        let mut bench = Bench::new(difficulty);
        bench.strike(&[(1, 1.0)]);
        let struck = bench.damage();
        bench.step.depth = bench.rules.depths()[1];
        bench.run(10.0);
        [bench.now().litres_a_minute, bench.now().power_kw, struck, bench.damage() - struck]
    });
    for (index, factors) in [(0, [0.75, 0.8, 0.65, 0.5]), (2, [1.2, 1.15, 1.25, 1.35])] {
        (0..4).for_each(|nth| near(costs[index][nth] / costs[1][nth], factors[nth], 0.001));
    }
}

#[test]
fn upgrades_add_then_difficulty_and_assists_multiply_and_the_result_is_bounded() {
    let more = "upgrades:
  - { id: tank, price: 1, effect: oxygen_litres, adds: 24 }
  - { id: crate, price: 1, effect: basket, adds: 1000 }
  - { id: unbought, price: 1, effect: integrity, adds: 50 }";
    let sea = Loaded::<Sea>::new(edited(pond(), "game.yaml", "upgrades:", more)).unwrap();
    let (base, aids) = (&sea.figures, sea.figures.assists);
    let sources = Sources {
        difficulty: Difficulty::Expert,
        upgrades: ["tank", "crate", "larger-hold", "withdrawn"].map(String::from).into(),
        assists: Assists { longer_reserves: true, tougher_hull: true, wider_aim: true },
    };
    let rules = DiveRules::resolve(base, &sources);
    let upgraded = 960.0 * (1.0 + 24.0 / base.capacities.oxygen_litres);
    near(rules.oxygen_seconds(), upgraded / 1.2 / aids.reserves, 0.1);
    near(rules.power_factor, 1.15 * aids.reserves, 0.001);
    near(rules.collisions.damage, base.collisions.damage * 1.25 * aids.damage, 0.001);
    near(rules.head.aim, (base.head.aim * aids.aim).min(base.head.porthole), 0.001);
    let room = rules.capacities;
    assert_eq!((room.basket, room.hold, room.integrity), (24, 18, 100.0));
}
