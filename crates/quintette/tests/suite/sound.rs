//! Sound, rendered and measured. The files land in `target/tmp/sound/`.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use egui::Key;
use quintette::QUINTETTE;
use quintette_shell::Start;
use quintette_shell::sound::{CROSSFADE, Clip, Kind, SAMPLE_RATE, Sound, Speaker, menu};

use crate::devices::Device;
use crate::player::{Player, Setting};
use crate::{arena, vigilant};

const RATE: f32 = SAMPLE_RATE as f32;

fn write(name: &str, clip: &[[f32; 2]]) {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("sound");
    std::fs::create_dir_all(&folder).unwrap();
    let spec = hound::WavSpec {
        channels: 2,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 32,
        sample_format: hound::SampleFormat::Float,
    };
    let mut file = hound::WavWriter::create(folder.join(format!("{name}.wav")), spec).unwrap();
    clip.as_flattened().iter().for_each(|sample| file.write_sample(*sample).unwrap());
    file.finalize().unwrap();
}

fn peak(clip: &[[f32; 2]]) -> f32 {
    clip.as_flattened().iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn decibels(clip: &[[f32; 2]]) -> f32 {
    let samples = clip.as_flattened();
    10.0 * (samples.iter().map(|it| f64::from(it * it)).sum::<f64>() / samples.len() as f64).log10()
        as f32
}

#[test]
fn every_sound_is_audible_leaves_headroom_and_has_no_click_at_its_ends() {
    let fronts = QUINTETTE.games.iter().map(|game| &game.front).chain([&QUINTETTE.front]);
    let sounds = Vec::from_iter(fronts.flat_map(|front| front.sounds).chain(menu::SOUNDS));
    for sound in &sounds {
        let (name, clip) = (sound.name, (sound.render)());
        write(name, &clip);
        assert_eq!(sounds.iter().filter(|other| other.name == name).count(), 1);
        assert!(clip.as_flattened().iter().all(|sample| sample.is_finite()), "{name}");
        assert!((0.05..=0.5).contains(&peak(&clip)), "{name} peaks at {}", peak(&clip));
        let offset = clip.iter().map(|frame| frame[0]).sum::<f32>() / clip.len() as f32;
        assert!(offset.abs() < 0.005, "{name} is off centre by {offset}");
        let (first, last) = (clip[0], clip[clip.len() - 1]);
        let level = decibels(&clip);
        assert!(
            sound.kind != Kind::Music || (-27.0..-18.0).contains(&level),
            "{name} is at {level} dB"
        );
        if sound.kind != Kind::Effect {
            let tail = clip[clip.len() - 200..]
                .windows(2)
                .map(|pair| (pair[1][0] - pair[0][0]).abs())
                .fold(0.0, f32::max);
            assert!((first[0] - last[0]).abs() <= tail * 1.2, "{name} jumps where it loops");
        } else {
            assert!(peak(&[first, last]) < 0.001, "{name} starts or stops with a click");
        }
    }
}

/// Mixes what the shell asks for, as a real speaker would.
#[derive(Default)]
struct Mix {
    clips: BTreeMap<&'static str, Clip>,
    /// Each playing sound: its name, place, rate and gain, and for music its fade.
    voices: Vec<(String, f32, f32, f32, Option<f32>)>,
    /// Each held loop's place, rate and gain.
    held: BTreeMap<&'static str, (f32, f32, f32)>,
    volumes: (f32, f32),
    started: Vec<String>,
    output: Clip,
}

#[derive(Clone, Default)]
struct Ear(Rc<RefCell<Mix>>);

impl Speaker for Ear {
    fn load(&mut self, sound: &'static Sound) {
        self.0.borrow_mut().clips.insert(sound.name, (sound.render)());
    }

    fn unload(&mut self, _: &str) {}

    fn play(&mut self, name: &str, gain: f32, rate: f32) {
        self.0.borrow_mut().voices.push((name.to_owned(), 0.0, rate, gain, None));
        self.0.borrow_mut().started.push(name.to_owned());
    }

    fn hold(&mut self, name: &'static str, gain: f32, rate: f32) {
        let mix = &mut *self.0.borrow_mut();
        let before = mix.held.remove(name);
        mix.held
            .extend((gain > 0.0).then_some((name, (before.map_or(0.0, |it| it.0), rate, gain))));
        mix.started.extend(before.is_none().then(|| name.to_owned()));
    }

    fn music(&mut self, name: Option<&str>) {
        let mix = &mut *self.0.borrow_mut();
        mix.voices
            .iter_mut()
            .for_each(|voice| voice.4 = voice.4.map(|_| -1.0 / (CROSSFADE * RATE)));
        mix.voices.extend(
            name.map(|name| (name.to_owned(), 0.0, 1.0, 0.0, Some(4.0 / (CROSSFADE * RATE)))),
        );
        mix.started.extend(name.map(String::from));
    }

    fn volumes(&mut self, music: f32, effects: f32) {
        self.0.borrow_mut().volumes = (music, effects);
    }
}

impl Mix {
    fn run(&mut self, seconds: f64) {
        let start = self.output.len();
        self.output.resize(start + (seconds as f32 * RATE) as usize, [0.0; 2]);
        for (name, (at, rate, gain)) in &mut self.held {
            let clip = &self.clips[name];
            for frame in &mut self.output[start..] {
                *frame = [0, 1]
                    .map(|side| frame[side] + clip[*at as usize][side] * *gain * self.volumes.1);
                *at = (*at + *rate) % clip.len() as f32;
            }
        }
        self.voices.retain_mut(|(name, at, rate, gain, fade)| {
            let (clip, volume) = (
                &self.clips[name.as_str()],
                if fade.is_some() { self.volumes.0 } else { self.volumes.1 },
            );
            for frame in &mut self.output[start..] {
                *gain = (*gain + fade.unwrap_or(0.0)).clamp(0.0, 1.0);
                let Some(sample) = clip.get(*at as usize) else { return false };
                *frame = [0, 1].map(|side| frame[side] + sample[side] * *gain * volume);
                *at = if fade.is_some() { (*at + 1.0) % clip.len() as f32 } else { *at + *rate };
            }
            *gain > 0.0
        });
    }
}

fn listening(mut setting: Setting) -> (Player, Ear) {
    let ear = Ear::default();
    setting.rig.speaker = Some(Box::new(ear.clone()));
    let (mut player, mix) = (setting.start(), ear.0.clone());
    player.each_frame = Some(Box::new(move |seconds| mix.borrow_mut().run(seconds)));
    (player, ear)
}

#[test]
fn a_whole_game_at_full_volume_is_heard_and_never_clips() {
    let loudest = Setting::launcher()
        .with(|it| (it.master_volume, it.music_volume, it.effects_volume) = (100, 100, 100));
    let (mut player, ear) = listening(loudest);
    player.choose("rescue");
    player.choose("play");
    for _ in 0..3 {
        Device::Keyboard.finish_level(&mut player);
        Device::Keyboard.go_on(&mut player);
    }
    while player.level()["outcome"].is_null() {
        player.tap(Key::Space);
    }
    player.frames(200);
    let mix = ear.0.borrow();
    write("whole-game", &mix.output);
    assert!((0.4..0.95).contains(&peak(&mix.output)), "it peaks at {}", peak(&mix.output));
    assert!(
        (-26.0..-16.0).contains(&decibels(&mix.output)),
        "it is at {} dB",
        decibels(&mix.output)
    );
    let count = |name: &str| mix.started.iter().filter(|started| *started == name).count();
    for sound in rescue_view::GAME.front.sounds {
        assert!(count(sound.name) > 0, "{} is never heard", sound.name);
    }
    assert_eq!(
        count("rescue-tick") + count("rescue-last-tick"),
        18,
        "the last seconds are each heard"
    );
    assert_eq!(count("rescue-rescue") + count("rescue-last-rescue"), 12);
}

#[test]
fn each_camps_last_battle_at_full_speed_and_volume_never_clips() {
    let game = &bastion_view::GAME;
    for camp in ["elves", "dwarves", "horsefolk", "littlefolk", "orcs"] {
        let (content, scenario) = (game.engine.content(), format!("{camp}/6/normal"));
        let run = game.engine.run_bot(&content, &scenario, "best", 1).unwrap();
        let mut loudest = Setting::game(game)
            .with(|it| (it.master_volume, it.music_volume, it.effects_volume) = (100, 100, 100));
        loudest.options.start = Start::Replay(run.recording.into_bytes());
        let (mut player, ear) = listening(loudest);
        (0..2).for_each(|_| player.choose("replay-speed"));
        player.rate = 30.0;
        player.frames(run.summary.ticks / 8 + 90);
        assert!(player.sees(&crate::bastion::words("bastion-victory")));
        let mix = ear.0.borrow();
        write(&format!("battle-{camp}"), &mix.output);
        let (peak, level) = (peak(&mix.output), decibels(&mix.output));
        assert!(
            (0.4..0.95).contains(&peak) && (-26.0..-16.0).contains(&level),
            "{camp}: {peak}, {level} dB"
        );
    }
}

#[test]
fn a_program_run_at_every_speed_and_at_full_volume_never_clips() {
    let game = &memoforge_view::GAME;
    for (speed, room, policy) in [
        (0, "stack/swap", "best"),
        (1, "heap/strdup", "wrong"),
        (2, "heap/split", "best"),
        (3, "lists/sort", "best"),
    ] {
        let run = game.engine.run_bot(&game.engine.content(), room, policy, 1).unwrap();
        let mut loudest = Setting::game(game)
            .with(|it| (it.master_volume, it.music_volume, it.effects_volume) = (100, 100, 100));
        loudest.options.start = Start::Replay(run.recording.into_bytes());
        let (mut player, ear) = listening(loudest);
        (0..speed).for_each(|_| player.tap(Key::F));
        player.until(|status| status["view"]["desk"]["ended"] == true);
        player.frames(180);
        let mix = ear.0.borrow();
        write(&format!("run-{speed}"), &mix.output);
        let (peak, level) = (peak(&mix.output), decibels(&mix.output));
        assert!(
            (0.4..0.95).contains(&peak) && (-26.0..-16.0).contains(&level),
            "{room}: {peak}, {level} dB"
        );
    }
}

#[test]
fn an_expedition_is_heard_from_port_to_port_and_a_pause_stops_its_motors() {
    let loudest = vigilant::newcomer().with(|it| (it.music_volume, it.effects_volume) = (100, 100));
    let (mut player, ear) = listening(loudest);
    vigilant::launch(&mut player);
    vigilant::Pilot::new(vigilant::Hands::Keyboard, &player).fly(&mut player, |_| false);
    vigilant::debriefing(&mut player);
    vigilant::follow(&mut player, |it| it.tap(Key::Enter), |it| it.menu() == "confirm");
    player.choose("confirm");
    player.frames(180);
    {
        let mix = ear.0.borrow();
        write("whole-expedition", &mix.output);
        let (peak, level) = (peak(&mix.output), decibels(&mix.output));
        assert!(
            (0.35..0.95).contains(&peak) && (-28.0..-18.0).contains(&level),
            "{peak}, {level} dB"
        );
        let heard = "splash motor thrusters ping contact creak-low breath shutter cutter severed arm stowed winch aboard deep";
        let above = "harbour port pen horn wind engine survey echo crate reveal bell stamp coins hammer done";
        for name in heard.split(' ').chain(above.split(' ')) {
            assert!(mix.started.contains(&format!("vigilant-{name}")), "{name} is never heard");
        }
    }
    let (mut player, ear) = listening(vigilant::setting());
    vigilant::launch(&mut player);
    player.key(Key::W, true);
    player.frames(30);
    assert!(ear.0.borrow().held.contains_key("vigilant-motor"));
    player.tap(Key::Escape);
    assert!(ear.0.borrow().held.is_empty());
}

#[test]
fn each_stage_of_an_alert_has_its_own_sound_and_the_worst_never_clips() {
    let thin_air = vigilant::edited("oxygen_litres: 48", "oxygen_litres: 3");
    let (mut player, ear) =
        listening(vigilant::setting().playing(thin_air).with(|it| it.effects_volume = 100));
    vigilant::launch(&mut player);
    player.rate = 10.0;
    [Key::W, Key::C, Key::ShiftLeft].into_iter().for_each(|key| player.key(key, true));
    while vigilant::dive(&player)["cause"].is_null() {
        player.tap(Key::F);
    }
    let mix = ear.0.borrow();
    write("alarms", &mix.output);
    let first = |name: &str| mix.started.iter().position(|it| *it == format!("vigilant-{name}"));
    let order = ["attention", "return", "critical", "fade"].map(first);
    assert!(order[0].is_some() && order.is_sorted(), "{order:?}");
    assert!(first("gasp").is_some() && first("bump").is_some());
    assert!(peak(&mix.output) < 0.95, "it peaks at {}", peak(&mix.output));
}

#[test]
fn a_duel_is_heard_from_the_lobby_to_each_kind_of_result() {
    let loudest = arena::setting().with(|it| (it.music_volume, it.effects_volume) = (100, 100));
    let (mut player, ear) = listening(loudest);
    player.rate = 20.0;
    ["enter", "ai"].into_iter().for_each(|name| player.choose(name));
    for _ in 0..8 {
        arena::reach(&mut player, "choosing");
        player.tap(Key::Num1);
        arena::reach(&mut player, "over");
        player.frames(40);
        player.choose("again");
    }
    let mix = ear.0.borrow();
    write("whole-duel", &mix.output);
    let (peak, level) = (peak(&mix.output), decibels(&mix.output));
    assert!((0.4..0.95).contains(&peak) && (-26.0..-16.0).contains(&level), "{peak}, {level} dB");
    for name in "drone click found pulse commit suspense rush impact victory defeat draw".split(' ')
    {
        assert!(mix.started.contains(&format!("arena-{name}")), "{name} is never heard");
    }
}

#[test]
fn each_of_the_three_volumes_silences_its_own_sounds() {
    for (slider, music, effects) in
        [("master", false, false), ("music", false, true), ("effects", true, false)]
    {
        let (mut player, ear) = listening(Setting::launcher());
        ["settings", "settings-audio"].into_iter().for_each(|name| player.choose(name));
        player.focus(&format!("settings-{slider}-volume"));
        (0..10).for_each(|_| player.tap(Key::ArrowLeft));
        let volumes = ear.0.borrow().volumes;
        assert_eq!((volumes.0 > 0.0, volumes.1 > 0.0), (music, effects), "{slider}");
    }
}
