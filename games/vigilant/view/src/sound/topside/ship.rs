//! The ship at sea, and her survey sonar.

use quintette_shell::sound::Sound;

use crate::sound::dsp::{line, wander, wave};
use crate::sound::music::hertz;
use crate::sound::room::{HULL, QUAY, SEA, SPHERE};
use crate::sound::source::{BUZZ, DULL, PURE};

/// A4: far under the submarine's sonar, and in the music's key.
const SONAR: f32 = 440.0;

pub static WIND: Sound = Sound::held("vigilant-wind", || {
    let gust = |t: f32| 0.6 * wave(1.0 / 10.0, t) + 0.4 * wave(3.0 / 10.0, t + 1.0);
    let air = DULL.churn(10.0, 5.0).shape(&|t| 1.0 + 0.35 * gust(t));
    let stays = DULL.noise(5.5).eased(2.0, 3.0).under(22.0, &|t| 620.0 + 170.0 * gust(t));
    // Each wave heaps up dark, breaks, and hisses away.
    let bright = [(0.0, 200.0), (1.5, 600.0), (2.1, 2000.0), (5.6, 900.0)];
    let swell = DULL.churn(5.6, 11.0).eased(2.0, 3.6).under(0.6, &|t| line(&bright, t));
    air.under(1.1, &|t| 380.0 + 140.0 * gust(t))
        .level(0.7)
        .with(0.0, 0.3, &stays)
        .with(5.4, 0.2, &stays)
        .with(2.2, 1.0, &swell)
        .with(6.9, 0.7, &swell)
        .looped(10.0, &QUAY, 0.16)
});

pub static ENGINE: Sound = Sound::held("vigilant-engine", || {
    // Three cylinders, none as strong as the next, make the lope of an old diesel.
    let firing = DULL.thud(58.0, 0.11).driven(2.0).band(210.0, 0.7);
    let tappet = DULL.clang(520.0, 0.035);
    let mut engine = DULL.churn(3.0, 9.0).band(600.0, 0.7).under(0.7, &|_| 1800.0).level(0.3);
    for stroke in 0..36 {
        let at = stroke as f32 / 12.0 + 0.002 * (1.0 + wander(12.0, stroke as f32));
        let force = [1.0, 0.7, 0.82][stroke % 3] * (1.0 + 0.1 * wander(7.0, at));
        engine = engine.with(at, force, &firing);
        engine = engine.with(at + 0.03, 0.22 + 0.08 * wander(17.0, at), &tappet);
    }
    engine.with(0.0, 0.12, &DULL.tone(3.0, BUZZ, &|_| 48.0)).looped(3.0, &SPHERE, 0.16)
});

pub static HORN: Sound = Sound::effect("vigilant-horn", || {
    // Two trumpets on D and A, flat until the air is up and again as it fails.
    let air = [(0.0, 0.9), (0.12, 1.0), (1.35, 1.0), (1.6, 0.95)];
    let trumpet = |note| DULL.tone(1.6, BUZZ, &|t| hertz(note) * line(&air, t));
    let blast = trumpet(0).with(0.0, 1.8, &trumpet(7)).eased(0.08, 0.3);
    let blast = blast.under(1.6, &|t| line(&[(0.0, 400.0), (0.2, 1100.0), (1.6, 850.0)], t));
    let cliffs = DULL.silence(0.0).with(0.0, 1.0, &blast).under(0.7, &|_| 500.0);
    blast.level(1.0).with(0.65, 0.16, &cliffs).once(3.0, &QUAY, 0.28)
});

pub static SURVEY: Sound = Sound::effect("vigilant-survey", || {
    let pulse = DULL.tone(1.9, &[1.0, 0.2, 0.06], &|t| SONAR - 2.0 * t).eased(0.008, 0.7);
    let wash = DULL.noise(1.9).band(SONAR, 30.0).band(SONAR - 3.0, 30.0).struck(0.25);
    pulse
        .shape(&|t| 0.4 * (-0.8 * t).exp() + 0.6 * (-5.0 * t).exp())
        .with(0.0, 0.35, &DULL.thud(SONAR / 8.0, 0.3))
        .with(0.0, 0.2, &DULL.clang(SONAR, 0.12))
        .with(0.0, 0.35, &wash)
        .once(2.2, &SEA, 0.24)
});

pub static ECHO: Sound = Sound::effect("vigilant-echo", || {
    let blur = DULL.noise(0.2).struck(0.02).band(2.0 * SONAR, 25.0);
    let blip = DULL.tone(0.25, &[1.0, 0.08], &|t| 2.0 * SONAR - 30.0 * t).struck(0.012);
    blip.with(0.0, 0.35, &blur).once(0.6, &HULL, 0.19)
});

pub static REVEAL: Sound = Sound::effect("vigilant-reveal", || {
    let mut sting = DULL.thud(46.0, 1.2).with(0.0, 1.0, &DULL.clang(hertz(-6), 2.0));
    // The semitone and the tritone of the dive's drone, on low brass that sinks as it swells.
    let mut brass = DULL.silence(0.0);
    for (at, note, level) in [(0.0, -12, 1.0), (0.0, 0, 0.6), (0.5, 1, 0.6), (0.9, 6, 0.5)] {
        let seconds = 3.3 - at;
        let voice = DULL.tone(seconds, BUZZ, &|t| hertz(note) * (1.0 - 0.003 * (t + at).powi(2)));
        brass = brass.with(at, level, &voice.eased(0.6, 1.5));
    }
    let bright = [(0.0, 200.0), (1.7, 1200.0), (3.3, 250.0)];
    sting = sting.with(0.05, 1.7, &brass.under(1.4, &|t| line(&bright, t)));
    for note in [36, 37] {
        let bowed = DULL.tone(2.8, PURE, &|t| hertz(note) + 4.0 * wander(6.0, t + f32::from(note)));
        sting = sting.with(0.6, 0.07, &bowed.eased(1.5, 1.3));
    }
    sting.once(4.2, &SEA, 0.34)
});
