//! The sounds that last while their cause does. Every tone and every wobble makes a whole number of
//! cycles in its loop.

use quintette_shell::sound::Sound;

use super::dsp::{line, wander, wave};
use super::room::{HULL, SPHERE};
use super::source::{BRIGHT, BUZZ, DULL, PLAIN, STEEL};

pub static MOTOR: Sound = Sound::held("vigilant-motor", || {
    let whine = PLAIN.tone(4.0, &[1.0, 0.3, 0.15], &|t| 696.0 + 2.5 * wave(0.75, t));
    let wash = PLAIN.churn(4.0, 17.0).shape(&|t| 1.0 + 0.5 * wave(9.0, t));
    let hum = PLAIN.tone(4.0, BUZZ, &|t| 87.0 + 0.4 * wave(0.5, t));
    hum.shape(&|t| 0.25 + 0.04 * wave(9.0, t))
        .with(0.0, 0.1, &whine)
        .with(0.0, 1.5, &wash.band(330.0, 0.9).under(0.7, &|_| 1300.0))
        .looped(4.0, &SPHERE, 0.17)
});

pub static THRUSTERS: Sound = Sound::held("vigilant-thrusters", || {
    let impeller = PLAIN.tone(3.0, &[1.0, 0.5, 0.6, 0.2, 0.2], &|t| 233.0 + 1.5 * wave(2.0, t));
    let jet = PLAIN.churn(3.0, 41.0).band(850.0, 1.2).under(0.7, &|_| 2200.0);
    let water = PLAIN.bubbles(3.0, 70, 350.0).with(0.0, 3.5, &jet);
    water.with(0.0, 0.7, &impeller).looped(3.0, &SPHERE, 0.1)
});

pub static CABIN: Sound = Sound::held("vigilant-cabin", || {
    let duct = [(1.0, 1.0), (2.3, 0.6), (4.7, 0.25)];
    let air = PLAIN.noise(5.0).ring(190.0, 2.5, &duct).under(0.6, &|_| 2400.0);
    let scrubber = PLAIN.noise(5.0).shape(&|t| (1.0 + wave(0.8, t)).powi(2)).band(1500.0, 4.0);
    PLAIN
        .tone(5.0, &[0.04, 0.07, 0.03, 0.04, 0.01, 0.02], &|_| 50.0)
        .with(0.0, 0.08, &PLAIN.tone(5.0, &[1.0, 0.4, 0.2], &|t| 173.0 + 0.7 * wave(0.4, t)))
        .with(0.0, 1.0, &air)
        .with(0.0, 0.14, &scrubber)
        .looped(5.0, &SPHERE, 0.08)
});

pub static SWELL: Sound = Sound::held("vigilant-swell", || {
    let mut sea = PLAIN.churn(7.0, 1.0).band(260.0, 0.8).under(0.7, &|_| 700.0);
    for (at, force) in [(0.3, 1.0), (1.6, 0.5), (2.9, 0.85), (4.6, 0.7), (5.3, 0.4)] {
        let bright = [(0.0, 400.0), (0.2, 900.0 + 1600.0 * force), (2.0, 400.0)];
        let slosh = PLAIN.churn(1.4 + force, 19.0).struck(0.3).under(1.4, &|t| line(&bright, t));
        sea = sea.with(at, force, &slosh).with(at + 0.2, force * 0.5, &PLAIN.thud(120.0, 0.2));
    }
    sea.with(0.0, 0.25, &PLAIN.bubbles(7.0, 55, 280.0)).looped(7.0, &SPHERE, 0.18)
});

pub static BREATH: Sound = Sound::held("vigilant-breath", || {
    PLAIN
        .silence(4.5)
        .with(0.05, 0.7, &PLAIN.breath(1.6, 820.0, 0.65))
        .with(1.8, 1.0, &PLAIN.breath(2.3, 520.0, 0.18))
        .looped(4.5, &SPHERE, 0.11)
});

pub static GASP: Sound = Sound::held("vigilant-gasp", || {
    let mut lungs = PLAIN.silence(3.6);
    for (at, strain) in [(0.0, 1.0), (1.17, 0.9), (2.42, 1.08)] {
        let wheeze =
            PLAIN.noise(0.42).eased(0.3, 0.08).under(40.0, &|t| strain * 1300.0 + 600.0 * t);
        let voice = PLAIN.slips(0.3, 0.12, &|t| strain * 150.0 - 90.0 * t).eased(0.05, 0.25);
        lungs = lungs
            .with(at, strain, &PLAIN.breath(0.46 * strain, 900.0 * strain, 0.75))
            .with(at, 0.15, &wheeze)
            .with(at + 0.52, 0.9, &PLAIN.breath(0.6 / strain, 620.0 * strain, 0.12))
            .with(at + 0.53, 0.25, &voice.ring(600.0, 7.0, &[(1.0, 1.0), (1.9, 0.4)]));
    }
    lungs.looped(3.6, &SPHERE, 0.18)
});

pub static HEART: Sound = Sound::held("vigilant-heart", || {
    // Driven, because a small speaker plays only the overtones.
    let beat = |hertz, seconds| DULL.thud(hertz, seconds).driven(3.0).band(190.0, 0.9);
    let pulse = beat(52.0, 0.2).level(1.0).with(0.27, 0.75, &beat(66.0, 0.14));
    let beats = [0.02, 0.83, 1.61].into_iter();
    let heart = beats.fold(DULL.silence(2.4), |heart, at| heart.with(at, 1.0, &pulse));
    heart.under(0.7, &|_| 420.0).looped(2.4, &SPHERE, 0.26)
});

pub static CUTTER: Sound = Sound::held("vigilant-cutter", || {
    let sparks = PLAIN.slips(3.0, 1.0, &|t| 130.0 + 110.0 * wander(9.0, t)).band(2300.0, 1.3);
    let arc = PLAIN.noise(3.0).shape(&|t| (1.2 + wave(100.0, t)) * (1.0 + 0.6 * wander(27.0, t)));
    PLAIN
        .tone(3.0, BUZZ, &|_| 100.0)
        .shape(&|t| 0.04 + 0.012 * wave(7.0, t) + 0.012 * wave(11.0, t))
        .with(0.0, 1.0, &sparks)
        .with(0.0, 0.6, &arc.band(3000.0, 1.0))
        .with(0.0, 0.3, &PLAIN.bubbles(3.0, 120, 400.0))
        .looped(3.0, &SPHERE, 0.2)
});

pub static ARM: Sound = Sound::held("vigilant-arm", || {
    let pump = PLAIN.tone(2.0, BUZZ, &|t| 196.0 + 2.0 * wave(1.5, t) + wave(13.0, t));
    pump.shape(&|t| 1.0 + 0.25 * wave(24.5, t))
        .band(800.0, 1.5)
        .with(0.0, 0.8, &PLAIN.churn(2.0, 30.0).band(2400.0, 3.0))
        .with(0.0, 0.4, &PLAIN.slips(2.0, 0.1, &|_| 24.5).band(420.0, 6.0))
        .looped(2.0, &SPHERE, 0.1)
});

pub static SCRAPE: Sound = Sound::held("vigilant-scrape", || {
    let judder = PLAIN.slips(3.5, 0.6, &|t| 70.0 + 50.0 * wander(4.0, t)).ring(165.0, 28.0, STEEL);
    let grit = PLAIN.slips(3.5, 1.0, &|t| 500.0 + 420.0 * wander(13.0, t)).band(1300.0, 1.2);
    PLAIN
        .churn(3.5, 11.0)
        .band(170.0, 1.2)
        .with(0.0, 1.0, &judder)
        .with(0.0, 0.45, &grit)
        .looped(3.5, &SPHERE, 0.22)
});

pub static LEAK: Sound = Sound::held("vigilant-leak", || {
    let spray = BRIGHT.noise(2.5).shape(&|t| 1.0 + 0.3 * wander(35.0, t)).band(4600.0, 1.3);
    spray
        .with(0.0, 0.5, &BRIGHT.slips(2.5, 1.0, &|_| 110.0).ring(740.0, 9.0, &STEEL[..4]))
        .with(0.0, 0.35, &BRIGHT.bubbles(2.5, 45, 800.0))
        .looped(2.5, &SPHERE, 0.13)
});

pub static WINCH: Sound = Sound::held("vigilant-winch", || {
    let cable =
        PLAIN.slips(1.3, 0.15, &|t| 45.0 + 30.0 * t).eased(0.5, 0.5).ring(410.0, 35.0, STEEL);
    let gears = PLAIN.tone(4.0, BUZZ, &|t| 110.0 + 2.5 * wave(0.5, t));
    let mut drum = gears.shape(&|t| 0.07 + 0.02 * wave(4.0, t)).band(380.0, 0.8);
    let pawl = PLAIN.clang(310.0, 0.14);
    for tooth in 0..16 {
        let at = tooth as f32 * 0.25;
        drum = drum.with(at, 0.6 + 0.15 * wander(4.0, at), &pawl);
    }
    drum.with(0.4, 0.3, &cable)
        .with(2.5, 0.22, &cable)
        .with(0.0, 0.3, &PLAIN.churn(4.0, 8.0).band(200.0, 1.5))
        .looped(4.0, &HULL, 0.2)
});
