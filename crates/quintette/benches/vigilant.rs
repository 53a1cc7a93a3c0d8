//! Vigilant against its budgets: the site's load, the sonar, a whole frame's CPU time, the frame
//! rate on Low quality with the software renderer, and a save.

#[allow(dead_code)]
mod timing;

use std::env;
use std::process::{Command, ExitCode};
use std::time::Instant;

use eframe::egui_wgpu::{RenderState, ScreenDescriptor};
use eframe::wgpu;
use quintette::QUINTETTE;
use quintette_shell::headless::{Headless, Rig};
use quintette_shell::platform::Folder;
use quintette_shell::saves::Saves;
use quintette_shell::{Destination, Options, Start};
use quintette_sim::{Files, Loaded, Rules, Session};
use timing::{REPEATS, least, percentile, times};
use vigilant_rules::vehicle::Helm;
use vigilant_rules::{Input, Seen, Vigilant};
use vigilant_view::shelf::{Keeper, Kind, Save};

const SIZE: [u32; 2] = [1280, 720];
const TICK: f64 = 1.0 / 60.0;
/// A ping and its recovery fit in this many ticks.
const PING_TICKS: u32 = 190;
const PINGS: u32 = 6;

/// Lets `best` fly until `stop` holds.
fn flown(stop: impl Fn(&Seen<'_>) -> bool) -> Session<Vigilant> {
    let sea = Loaded::new(Files::embedded(Vigilant::CONTENT)).expect("valid content");
    let setup = Vigilant::scenarios(&sea).swap_remove(1).1;
    let mut session = Session::<Vigilant>::start(&sea, setup, 1).expect("a scenario");
    let (mut bot, mut inputs) = (Vigilant::bot("best").expect("a policy"), Vec::new());
    while session.is_running() && !session.seen().dive.is_some_and(|seen| stop(&seen)) {
        bot.decide(&session.seen(), &mut inputs);
        inputs.drain(..).for_each(|input| _ = session.apply(input));
        session.tick();
    }
    session
}

/// What pinging adds to each frame, beside the wreck: the same hover with pings and without.
fn sonar() -> Vec<f64> {
    let [with, without] = [true, false].map(|pings| {
        let mut session = flown(|seen| seen.progress.facts.len() == 3);
        let arrival = session.ticks();
        for tick in 0..PING_TICKS * (PINGS + 1) {
            let input = if tick == 0 { Input::Helm(Helm::default()) } else { Input::Ping };
            if tick % PING_TICKS == 0 && (pings || tick == 0) {
                session.apply(vigilant_rules::Command::Pilot(input)).expect("the sonar is ready");
            }
            session.tick();
        }
        let runs = (0..REPEATS).map(|_| {
            let mut window = opening(&session);
            (0..(arrival + PING_TICKS) / 8 - 4).for_each(|_| window.step(8.0 * TICK));
            times(&mut window, PING_TICKS * PINGS - 60)
        });
        least(&Vec::from_iter(runs))
    });
    with.iter().zip(without).map(|(with, without)| with - without).collect()
}

/// Autosaves of an expedition near its end to a real folder, with all ten named slots in use.
fn saving() -> Vec<f64> {
    let stored = include_str!("../tests/fixtures/vigilant-campaign-v1.json");
    let mut stored: serde_json::Value = serde_json::from_str(stored).expect("a fixture");
    let save: Save = serde_json::from_value(stored["data"].take()).expect("a save");
    let home = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).expect("a folder");
    let (mut saves, mut keeper) =
        (Saves::new(Box::new(Folder::at(home.path()))), Keeper::after(&save));
    (1..=10).for_each(|slot| assert!(saves.put(&format!("vigilant-manual-{slot}"), &save)));
    let kinds = [Kind::BeforeDive, Kind::AfterDive, Kind::Progress].into_iter().cycle();
    let times = kinds.take(200).map(|kind| {
        let start = Instant::now();
        assert!(keeper.keep(&mut saves, kind, &save.payload.ledger));
        start.elapsed().as_secs_f64() * 1e3
    });
    times.collect()
}

/// The median CPU time of a frame in the dearest scene above the water.
fn topside() -> f64 {
    let medians = ["port", "contract", "bridge", "deck"].map(|scene| {
        let (screen, mut window) = (Screen::new(), window(Start::Scene(scene.to_owned())));
        let times = Vec::from_iter((0..300).map(|_| screen.frame(&mut window, TICK, false)[0]));
        percentile(&times[60..], 0.5)
    });
    medians.into_iter().fold(0.0, f64::max)
}

struct Screen {
    state: RenderState,
    target: wgpu::TextureView,
}

impl Screen {
    fn new() -> Self {
        let state = quintette::cli::render_state().expect("a software renderer");
        let target = state.device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d { width: SIZE[0], height: SIZE[1], depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: state.target_format,
            usage: wgpu::TextureUsages::RENDER_ATTACHMENT,
            view_formats: &[],
        });
        Self { target: target.create_view(&Default::default()), state }
    }

    /// The milliseconds until a frame's commands are encoded, and until it is `drawn`.
    fn frame(&self, window: &mut Headless, seconds: f64, drawn: bool) -> [f64; 2] {
        window.shell.readiness().expect("an open game");
        let (start, RenderState { device, queue, renderer, .. }) = (Instant::now(), &self.state);
        let (mut output, mut renderer) =
            (window.frame(seconds).expect("a shown window"), renderer.write());
        for (id, images) in output.textures_delta.set.drain() {
            images.iter().for_each(|image| renderer.update_texture(device, queue, id, image));
        }
        let screen =
            ScreenDescriptor { size_in_pixels: SIZE, pixels_per_point: output.pixels_per_point };
        let meshes =
            window.ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point);
        let mut encoder = device.create_command_encoder(&Default::default());
        renderer.update_buffers(device, queue, &mut encoder, &meshes, &screen);
        let (view, ops) = (&self.target, Default::default());
        let colour =
            wgpu::RenderPassColorAttachment { view, resolve_target: None, ops, depth_slice: None };
        let pass =
            wgpu::RenderPassDescriptor { color_attachments: &[Some(colour)], ..Default::default() };
        renderer.render(&mut encoder.begin_render_pass(&pass).forget_lifetime(), &meshes, &screen);
        let (commands, encoded) = (encoder.finish(), start.elapsed());
        queue.submit(drawn.then_some(commands));
        device.poll(wgpu::PollType::wait_indefinitely()).expect("a working device");
        output.textures_delta.free.drain().for_each(|id| renderer.free_texture(&id));
        [encoded, start.elapsed()].map(|time| time.as_secs_f64() * 1e3)
    }
}

/// From nothing to the cockpit's first frame, sounds and shaders included.
fn load(dive: &Session<Vigilant>) -> f64 {
    let (screen, start) = (Screen::new(), Instant::now());
    vigilant_view::GAME
        .front
        .sounds
        .iter()
        .for_each(|sound| drop(std::hint::black_box((sound.render)())));
    screen.frame(&mut opening(dive), TICK, false);
    start.elapsed().as_secs_f64() * 1e3
}

fn opening(session: &Session<Vigilant>) -> Headless {
    window(Start::Replay(session.recording().to_json().into_bytes()))
}

fn window(start: Start) -> Headless {
    let options = Options {
        destination: Destination::Game(&vigilant_view::GAME),
        start,
        ..Options::default()
    };
    Headless::new(&QUINTETTE, options, Rig::default(), SIZE.map(|it| it as f32).into())
}

fn main() -> ExitCode {
    let dive = flown(|_| false);
    // The cabin is made once for the whole program, so each load needs a process of its own.
    if env::args().any(|argument| argument == "--load") {
        println!("{}", load(&dive));
        return ExitCode::SUCCESS;
    }
    let loads = (0..REPEATS).map(|_| {
        let output = Command::new(env::current_exe().expect("a path")).arg("--load").output();
        String::from_utf8_lossy(&output.expect("a process").stdout).trim().parse().expect("a time")
    });
    let load = loads.fold(f64::MAX, f64::min);
    let sonar = sonar();
    let saves = least(&Vec::from_iter((0..REPEATS).map(|_| saving())));
    // Every frame of the dive at 60 frames a second, encoded and not drawn.
    let runs = (0..2).map(|_| {
        let (screen, mut window) = (Screen::new(), opening(&dive));
        Vec::from_iter((0..dive.ticks()).map(|_| screen.frame(&mut window, TICK, false)[0]))
    });
    let frames = least(&Vec::from_iter(runs)).split_off(60);
    // The dive at 10 frames a second, one in forty of them drawn.
    let runs = (0..REPEATS).map(|_| {
        let (screen, mut window) = (Screen::new(), opening(&dive));
        let times = (0..dive.ticks() / 6)
            .map(|nth| screen.frame(&mut window, 6.0 * TICK, nth % 40 == 0)[1]);
        Vec::from_iter(times).into_iter().step_by(40).skip(1).collect()
    });
    let drawn = least(&Vec::from_iter(runs));

    println!("Vigilant at 1280x720, on {}", Screen::new().state.adapter.get_info().name);
    let mean = sonar.iter().sum::<f64>() / sonar.len() as f64;
    let mut within = true;
    for (name, ms, budget) in [
        ("site load", load, 1000.0),
        ("sonar, mean", mean, 1.0),
        ("sonar, peak", percentile(&sonar, 1.0), 3.0),
        ("frame CPU, median", percentile(&frames, 0.5), 4.0),
        ("frame CPU, p99", percentile(&frames, 0.99), 4.0),
        ("frame CPU, p99.9", percentile(&frames, 0.999), 4.0),
        ("drawn on Low, median", percentile(&drawn, 0.5), 100.0),
        ("drawn on Low, p95", percentile(&drawn, 0.95), 100.0),
        ("frame CPU, above water", topside(), 4.0),
        ("save, median", percentile(&saves, 0.5), 20.0),
        ("save, longest", percentile(&saves, 1.0), 20.0),
    ] {
        println!(
            "{name:<24}{ms:>9.2} ms of {budget:>6}{}",
            if ms <= budget { "" } else { "  OVER" }
        );
        within &= ms <= budget;
    }
    if within { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
