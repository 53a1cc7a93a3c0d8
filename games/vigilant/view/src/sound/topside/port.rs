//! The quay, its shops and its yard.

use quintette_shell::sound::Sound;

use crate::sound::dsp::{Signal, line, wander, wave};
use crate::sound::music::{guitar, reed};
use crate::sound::room::{QUAY, SHOP};
use crate::sound::source::{BRIGHT, BUZZ, DULL, PLAIN, STEEL};

/// The modes of a plank.
const WOOD: &[(f32, f32)] = &[(1.0, 1.0), (1.72, 0.8), (2.9, 0.7), (4.4, 0.5), (7.1, 0.3)];
/// The modes of a small bell or a coin. The first two beat, since none is perfectly round.
const BRASS: &[(f32, f32)] = &[(1.0, 1.0), (1.004, 0.6), (1.73, 0.5), (2.33, 0.7), (3.91, 0.3)];

fn knock(hertz: f32) -> Signal {
    PLAIN.noise(0.012).struck(0.001).ring(hertz, 9.0, WOOD).level(1.0)
}

/// A cry that breaks upwards, then sags.
fn gull(hertz: f32, seconds: f32) -> Signal {
    let cry = [(0.0, 0.72), (0.14, 1.08), (0.3, 1.0), (0.75, 0.9), (1.0, 0.7)];
    let pitch = |t| hertz * line(&cry, t / seconds) * (1.0 + 0.015 * wander(90.0, t));
    PLAIN
        .tone(seconds, &[0.6, 1.0, 0.5, 0.15], &pitch)
        .shape(&|t| 1.0 + 0.4 * wander(70.0, t))
        .eased(0.04, seconds * 0.6)
}

pub static HARBOUR: Sound = Sound::held("vigilant-harbour", || {
    let lap = |seconds: f32, hertz: f32, bubbles: u32| {
        let bright = [(0.0, 300.0), (0.25, hertz), (0.7, 0.6 * hertz), (seconds, 450.0)];
        let force = [(0.0, 0.0), (0.25, 1.0), (0.6, 0.35), (seconds, 0.0)];
        let water = PLAIN.churn(seconds, 17.0).shape(&|t| line(&force, t)).band(600.0, 0.4);
        let gurgle = PLAIN.bubbles(0.7, bubbles, 330.0);
        water.under(1.4, &|t| line(&bright, t)).level(1.0).with(0.22, 0.6, &gurgle)
    };
    let laps = [lap(2.2, 1700.0, 9), lap(1.7, 800.0, 5), lap(1.9, 1200.0, 7)];
    let mut quay = PLAIN.silence(14.0);
    for (index, size) in [0, 1, 2, 1, 0, 2, 1, 2, 0, 2, 1, 1, 2].into_iter().enumerate() {
        let at = index as f32 * 14.0 / 13.0;
        let force = 0.75 + 0.25 * wander(1.1, at);
        quay = quay.with(at + 0.25 + 0.25 * wander(3.0, at), force, &laps[size]);
    }
    // A halyard slaps a mast, and a mooring line takes the strain.
    let halyard = PLAIN.clang(1175.0, 0.3);
    for (at, level) in [(0.9, 0.3), (1.32, 0.16), (6.1, 0.2), (6.5, 0.3), (7.0, 0.13), (12.4, 0.2)]
    {
        quay = quay.with(at, level, &halyard);
    }
    let rope = PLAIN.slips(0.8, 0.1, &|t| 28.0 + 30.0 * wave(0.6, t)).eased(0.3, 0.3);
    let rope = rope.ring(310.0, 14.0, WOOD);
    for (at, hertz, seconds, level) in [
        (2.7, 1050.0, 0.6, 0.2),
        (3.45, 1010.0, 0.26, 0.16),
        (3.8, 980.0, 0.24, 0.13),
        (4.14, 950.0, 0.24, 0.09),
        (9.6, 880.0, 0.55, 0.11),
        (10.5, 860.0, 0.45, 0.08),
    ] {
        quay = quay.with(at, level, &gull(hertz, seconds));
    }
    quay.with(5.0, 0.35, &rope).with(11.3, 0.25, &rope).looped(14.0, &QUAY, 0.19)
});

pub static BELL: Sound = Sound::effect("vigilant-bell", || {
    let strike = PLAIN.slips(0.01, 0.0, &|_| 150.0).ring(1760.0, 1300.0, BRASS);
    let mut door = knock(330.0).level(0.5);
    // It swings on its spring, and the clapper meets it more weakly each time.
    for (at, level) in [(0.04, 1.0), (0.15, 0.6), (0.29, 0.65), (0.42, 0.3), (0.58, 0.15)] {
        door = door.with(at, level, &strike);
    }
    door.once(1.3, &SHOP, 0.17)
});

pub static COINS: Sound = Sound::effect("vigilant-coins", || {
    let mut counter = BRIGHT.thud(190.0, 0.06).level(0.4);
    for (at, hertz, level) in
        [(0.0, 3100.0, 0.8), (0.07, 4150.0, 0.7), (0.16, 2650.0, 1.0), (0.25, 3520.0, 0.8)]
    {
        let coin = BRIGHT.noise(0.003).struck(0.0005).ring(hertz, hertz * 0.16, BRASS);
        counter = counter.with(at, level, &coin).with(at + 0.055, level * 0.4, &coin);
    }
    counter.once(0.65, &SHOP, 0.17)
});

pub static STAMP: Sound = Sound::effect("vigilant-stamp", || {
    let paper = PLAIN.noise(0.04).struck(0.001).band(1700.0, 0.7);
    knock(210.0)
        .with(0.0, 0.8, &PLAIN.thud(115.0, 0.2))
        .with(0.0, 0.7, &paper)
        .with(0.03, 0.5, &knock(260.0))
        .driven(4.0)
        .with(0.23, 0.13, &paper)
        .with(0.25, 0.22, &knock(520.0))
        .once(0.5, &SHOP, 0.26)
});

pub static PEN: Sound = Sound::effect("vigilant-pen", || {
    // The nib is loudest in the middle of each stroke, and stops where it turns.
    let stroke = |seconds: f32, hertz: f32| {
        let speed = |t: f32| wave(hertz, t + 0.03 * wander(6.0, t)).abs();
        let nib = PLAIN.churn(seconds, 160.0).shape(&speed).eased(0.01, 0.04);
        nib.under(2.0, &|t| 2600.0 + 2200.0 * speed(t)).band(3400.0, 0.9)
    };
    knock(620.0)
        .level(0.4)
        .with(0.01, 0.9, &stroke(0.2, 2.5))
        .with(0.24, 0.7, &stroke(0.36, 7.0))
        .with(0.66, 1.0, &stroke(0.19, 2.6))
        .with(0.92, 0.6, &knock(680.0))
        .once(1.15, &SHOP, 0.12)
});

pub static GAS: Sound = Sound::effect("vigilant-gas", || {
    let hiss = PLAIN.noise(1.05).eased(0.05, 0.3).band(4200.0, 1.0);
    // The bottle sings higher as it fills.
    let bottle = PLAIN.noise(1.0).eased(0.2, 0.15).under(28.0, &|t| 800.0 + 1100.0 * t);
    let coupling = PLAIN.clang(540.0, 0.12);
    PLAIN
        .silence(0.0)
        .with(0.0, 1.0, &coupling)
        .with(0.06, 0.7, &hiss)
        .with(0.08, 0.45, &bottle)
        .with(1.08, 0.9, &coupling)
        .with(1.1, 0.8, &PLAIN.noise(0.16).struck(0.004).band(2600.0, 0.8))
        .once(1.4, &SHOP, 0.16)
});

pub static CHARGE: Sound = Sound::effect("vigilant-charge", || {
    let rise = |t: f32| 1.0 + t * (2.0 - t);
    let hum = DULL.tone(1.05, BUZZ, &|t| 73.4 * rise(t)).eased(0.3, 0.05);
    let whine = DULL.tone(1.05, &[1.0, 0.2], &|t| 587.0 * rise(t)).eased(0.8, 0.05);
    let relay = DULL.clang(620.0, 0.04).with(0.0, 0.6, &DULL.thud(130.0, 0.07));
    DULL.silence(0.0)
        .with(0.0, 0.7, &relay)
        .with(0.02, 0.5, &hum)
        .with(0.02, 0.16, &whine)
        .with(1.04, 1.0, &relay)
        .with(1.09, 0.45, &relay)
        .once(1.4, &SHOP, 0.27)
});

pub static CRATE: Sound = Sound::effect("vigilant-crate", || {
    let speed = |t: f32| line(&[(0.0, 0.5), (0.2, 1.0), (0.6, 1.04), (0.85, 0.55)], t);
    let motor = PLAIN.tone(0.85, BUZZ, &|t| 185.0 * speed(t)).eased(0.1, 0.2).band(700.0, 0.9);
    let chain = PLAIN.slips(0.8, 0.3, &|t| 24.0 * speed(t)).ring(830.0, 25.0, &STEEL[..4]);
    // One edge lands before the other.
    motor
        .level(0.4)
        .with(0.0, 0.4, &chain)
        .with(0.84, 0.6, &knock(175.0))
        .with(0.92, 1.0, &knock(128.0))
        .with(0.92, 0.7, &PLAIN.thud(70.0, 0.25))
        .with(1.03, 0.2, &knock(290.0))
        .driven(0.8)
        .band(400.0, 0.2)
        .once(1.4, &QUAY, 0.28)
});

pub static HAMMER: Sound = Sound::effect("vigilant-hammer", || {
    let blow = PLAIN.clang(490.0, 0.5).with(0.0, 0.4, &PLAIN.thud(140.0, 0.07)).driven(1.5);
    let sparks = PLAIN.slips(0.6, 1.0, &|t| 190.0 + 140.0 * wander(14.0, t)).band(2800.0, 0.9);
    let arc = PLAIN.churn(0.6, 33.0).shape(&|t| 1.2 + wave(100.0, t)).band(3400.0, 1.0);
    let weld = sparks.level(1.0).with(0.0, 0.8, &arc).eased(0.01, 0.15);
    PLAIN
        .silence(0.0)
        .with(0.0, 0.85, &blow)
        .with(0.22, 0.7, &blow)
        .with(0.43, 1.0, &blow)
        .with(0.68, 0.65, &weld)
        .once(1.4, &QUAY, 0.26)
});

pub static DONE: Sound = Sound::effect("vigilant-done", || {
    // The port's players close on D major, by way of B flat and C.
    let mut cadence = DULL.silence(0.0);
    for (at, seconds, tune, third, chord) in [
        (0.0, 0.42, 20, 15, [-4, 3, 8, 12]),
        (0.44, 0.46, 22, 17, [-2, 5, 10, 14]),
        (0.94, 1.4, 24, 16, [-12, 0, 7, 19]),
    ] {
        cadence = cadence.with(at, 0.8, &reed(tune, seconds)).with(at, 0.45, &reed(third, seconds));
        for (string, note) in chord.into_iter().enumerate() {
            cadence = cadence.with(at + string as f32 * 0.035, 0.5, &guitar(note, seconds + 0.4));
        }
    }
    cadence.once(3.0, &QUAY, 0.28)
});
