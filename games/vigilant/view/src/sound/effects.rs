//! The sounds that are heard once. Their peaks leave room for the loops and the music under them.

use quintette_shell::sound::Sound;

use super::dsp::{Signal, line, wander, wave};
use super::music::{horn, pluck};
use super::room::{HULL, SEA, SPHERE};
use super::source::{BRIGHT, BUZZ, DULL, PLAIN, PURE, STEEL};

const SONAR: f32 = 1245.0;

/// Steel under load, which slips at the rate that `slips` gives for each time.
fn creak(hertz: f32, rough: f32, slips: &[(f32, f32)]) -> Signal {
    let seconds = slips[slips.len() - 1].0;
    PLAIN
        .slips(seconds, rough, &|t| line(slips, t) * (1.0 + 0.06 * wander(11.0, t)))
        .shape(&|t| 1.0 + 0.5 * wander(7.0, t))
        .eased(seconds * 0.2, seconds * 0.25)
        .ring(hertz, 32.0, STEEL)
}

/// A burst whose roar closes down from `hertz`.
fn blast(seconds: f32, hertz: f32) -> Signal {
    let roar = PLAIN.churn(seconds, 31.0).struck(0.002);
    roar.under(0.9, &|t| 220.0 + hertz * (-5.0 * t / seconds).exp())
}

fn click(hertz: f32) -> Signal {
    BRIGHT.clang(hertz, 0.035).with(0.0, 0.6, &BRIGHT.noise(0.012).struck(0.001))
}

fn beep(hertz: f32, seconds: f32) -> Signal {
    PLAIN.tone(seconds, &[1.0, 0.15, 0.4, 0.05, 0.15], &|_| hertz).eased(0.01, 0.04)
}

pub static PING: Sound = Sound::effect("vigilant-ping", || {
    let loudness = |t: f32| (-2.0 * t).exp() * (0.4 + 0.6 * (-7.0 * (t - 0.1).max(0.0)).exp());
    let pulse = PLAIN.tone(2.6, &[1.0, 0.05, 0.015], &|t| SONAR - 4.0 * t).shape(&loudness);
    // The sea returns the pulse from countless places, which blurs it into a narrow band of noise.
    let wash = PLAIN.noise(2.6).band(SONAR, 45.0).band(SONAR - 6.0, 45.0);
    let echo = PLAIN.tone(0.7, PURE, &|_| SONAR - 22.0).struck(0.03);
    pulse
        .with(0.0, 0.1, &PLAIN.clang(SONAR / 2.09, 0.08))
        .with(0.0, 0.5, &wash.shape(&|t| (t / 0.15).min(1.0) * (-t).exp()))
        .with(0.85, 0.14, &echo)
        .once(2.6, &SEA, 0.24)
});

pub static CONTACT: Sound = Sound::effect("vigilant-contact", || {
    let blip = PLAIN.tone(0.22, PURE, &|_| SONAR * 1.5).struck(0.003);
    blip.with(0.0, 0.6, &PLAIN.clang(SONAR * 1.02, 0.2)).once(0.55, &HULL, 0.17)
});

pub static SWITCH: Sound = Sound::effect("vigilant-switch", || {
    click(1500.0)
        .level(0.45)
        .with(0.035, 1.0, &click(720.0))
        .with(0.035, 0.7, &BRIGHT.thud(150.0, 0.07))
        .once(0.22, &SPHERE, 0.24)
});

pub static REFUSED: Sound = Sound::effect("vigilant-refused", || {
    let buzzer = PLAIN.tone(0.26, BUZZ, &|_| 104.0).driven(3.0).eased(0.008, 0.04);
    buzzer.band(380.0, 1.2).once(0.4, &SPHERE, 0.13)
});

pub static CREAK_LOW: Sound = Sound::effect("vigilant-creak-low", || {
    creak(150.0, 0.14, &[(0.0, 11.0), (0.5, 34.0), (0.8, 47.0), (1.3, 13.0)]).once(1.9, &HULL, 0.32)
});

pub static CREAK_HIGH: Sound = Sound::effect("vigilant-creak-high", || {
    let steel = creak(470.0, 0.02, &[(0.0, 35.0), (0.25, 150.0), (0.55, 215.0), (0.8, 90.0)]);
    steel
        .level(1.0)
        .with(0.78, 0.7, &PLAIN.clang(620.0, 0.15))
        .with(0.97, 0.3, &PLAIN.clang(790.0, 0.1))
        .once(1.5, &HULL, 0.24)
});

pub static GROAN: Sound = Sound::effect("vigilant-groan", || {
    let voice = creak(112.0, 0.012, &[(0.0, 48.0), (1.0, 84.0), (1.9, 76.0), (3.2, 41.0)]);
    let frame = creak(205.0, 0.1, &[(0.0, 14.0), (1.2, 58.0), (2.4, 9.0)]);
    let hull = voice.level(1.0).with(0.9, 0.5, &frame);
    hull.under(0.7, &|_| 1500.0).once(4.4, &SEA, 0.3)
});

pub static BUMP: Sound = Sound::effect("vigilant-bump", || {
    DULL.thud(72.0, 0.4)
        .with(0.0, 1.2, &DULL.clang(155.0, 0.4).under(0.7, &|_| 450.0))
        .with(0.03, 0.35, &DULL.churn(0.7, 25.0).struck(0.08).band(480.0, 1.0))
        .once(0.9, &SPHERE, 0.25)
});

pub static CRASH: Sound = Sound::effect("vigilant-crash", || {
    let rattle = PLAIN.slips(0.9, 0.9, &|t| 45.0 - 35.0 * t).struck(0.02).ring(640.0, 50.0, STEEL);
    PLAIN
        .thud(58.0, 0.6)
        .with(0.0, 1.8, &PLAIN.clang(163.0, 1.8))
        .with(0.012, 1.3, &PLAIN.clang(397.0, 1.0))
        .with(0.0, 2.2, &blast(0.5, 5000.0))
        .with(0.12, 0.5, &rattle)
        .driven(2.5)
        .once(2.0, &HULL, 0.36)
});

pub static ATTENTION: Sound = Sound::effect("vigilant-attention", || {
    let bar = PLAIN.tone(1.1, PURE, &|_| 784.0).struck(0.006);
    let overtone = PLAIN.tone(0.35, PURE, &|_| 784.0 * 2.76).struck(0.004);
    bar.with(0.0, 0.18, &overtone).once(1.1, &SPHERE, 0.14)
});

pub static RETURN: Sound = Sound::effect("vigilant-return", || {
    let pair = || beep(698.0, 0.22).with(0.24, 1.3, &beep(494.0, 0.28));
    pair().level(1.0).with(0.6, 1.0, &pair()).once(1.35, &SPHERE, 0.16)
});

pub static CRITICAL: Sound = Sound::effect("vigilant-critical", || {
    let pitch = [(0.0, 210.0), (0.14, 335.0), (0.52, 370.0), (0.64, 300.0)];
    let diaphragm = PLAIN.tone(0.64, BUZZ, &|t| line(&pitch, t));
    diaphragm
        .with(0.0, 2.0, &PLAIN.tone(0.64, BUZZ, &|t| line(&pitch, t) * 1.06))
        .ring(950.0, 2.5, &[(1.0, 1.0), (2.4, 0.9)])
        .driven(4.0)
        .eased(0.015, 0.08)
        .band(1200.0, 0.4)
        .once(0.8, &SPHERE, 0.22)
});

pub static POWER_DOWN: Sound = Sound::effect("vigilant-power-down", || {
    let speed = |t: f32| (-0.9 * t).exp();
    let whine = PLAIN.tone(2.6, &[1.0, 0.3], &|t| 1400.0 * speed(t)).eased(0.02, 2.4);
    let fans = PLAIN.noise(2.8).eased(0.02, 2.6).under(1.5, &|t| 1500.0 * speed(t));
    PLAIN
        .thud(85.0, 0.25)
        .with(0.0, 1.5, &PLAIN.clang(380.0, 0.12))
        .with(0.0, 0.9, &PLAIN.tone(3.0, BUZZ, &|t| 174.0 * speed(t)).eased(0.02, 2.2))
        .with(0.0, 0.25, &whine)
        .with(0.0, 0.6, &fans)
        .once(3.1, &SPHERE, 0.28)
});

pub static LOCK: Sound = Sound::effect("vigilant-lock", || {
    let servo = PLAIN.tone(0.26, BUZZ, &|t| 170.0 + 420.0 * t).eased(0.05, 0.04).band(800.0, 1.0);
    servo
        .with(0.25, 4.0, &PLAIN.clang(290.0, 0.22))
        .with(0.25, 3.0, &PLAIN.thud(105.0, 0.14))
        .with(0.32, 0.8, &PLAIN.noise(0.3).struck(0.02).band(3000.0, 1.5))
        .once(0.75, &SPHERE, 0.2)
});

pub static SHUTTER: Sound = Sound::effect("vigilant-shutter", || {
    let note = |hertz: f32| BRIGHT.tone(0.3, &[1.0, 0.12], &|_| hertz).struck(0.005);
    click(1700.0)
        .with(0.015, 0.2, &BRIGHT.slips(0.06, 0.2, &|_| 260.0).band(3200.0, 3.0))
        .with(0.08, 0.9, &click(1050.0))
        .with(0.24, 0.5, &note(1175.0))
        .with(0.33, 0.5, &note(1760.0))
        .once(0.7, &SPHERE, 0.24)
});

pub static SEVERED: Sound = Sound::effect("vigilant-severed", || {
    let twang = PLAIN.tone(0.35, BUZZ, &|t| 130.0 + 170.0 * (-14.0 * t).exp()).struck(0.002);
    blast(0.09, 6000.0)
        .with(0.0, 0.7, &PLAIN.clang(830.0, 0.3))
        .with(0.0, 0.5, &twang)
        .with(0.3, 0.45, &creak(340.0, 0.025, &[(0.0, 40.0), (0.5, 135.0), (1.05, 70.0)]))
        .with(1.35, 0.8, &PLAIN.clang(185.0, 0.9))
        .driven(1.5)
        .once(2.3, &HULL, 0.3)
});

pub static STOWED: Sound = Sound::effect("vigilant-stowed", || {
    let mesh = PLAIN.slips(0.35, 0.7, &|_| 55.0).struck(0.004).ring(880.0, 30.0, STEEL);
    PLAIN
        .thud(110.0, 0.18)
        .with(0.0, 1.6, &PLAIN.clang(265.0, 0.35))
        .with(0.01, 0.7, &mesh)
        .with(0.19, 0.7, &PLAIN.clang(280.0, 0.25))
        .with(0.3, 0.3, &PLAIN.clang(290.0, 0.2))
        .once(0.9, &HULL, 0.22)
});

pub static SPLASH: Sound = Sound::effect("vigilant-splash", || {
    let water = PLAIN.churn(2.6, 21.0).struck(0.05);
    PLAIN
        .thud(66.0, 0.5)
        .with(0.0, 2.5, &water.under(0.9, &|t| 350.0 + 5500.0 * (-2.6 * t).exp()))
        .with(0.25, 1.1, &PLAIN.bubbles(2.5, 150, 260.0).eased(0.3, 2.1))
        .once(3.0, &SPHERE, 0.32)
});

pub static EJECT_TICK: Sound = Sound::effect("vigilant-eject-tick", || {
    beep(1480.0, 0.07).with(0.0, 2.0, &PLAIN.clang(560.0, 0.05)).once(0.2, &SPHERE, 0.17)
});

pub static EJECT: Sound = Sound::effect("vigilant-eject", || {
    let air = PLAIN.churn(2.5, 26.0).eased(0.2, 2.0);
    let mut sphere = air.under(1.3, &|t| line(&[(0.0, 700.0), (0.5, 3200.0), (2.5, 600.0)], t));
    for (at, hertz) in [(0.0, 240.0), (0.12, 310.0), (0.21, 205.0), (0.36, 270.0)] {
        let bolt = blast(0.22, 6000.0).with(0.0, 0.5, &PLAIN.clang(hertz, 0.5));
        sphere = sphere.with(at, 4.0, &bolt).with(at, 2.0, &PLAIN.thud(hertz / 4.0, 0.25));
    }
    let wake = PLAIN.bubbles(2.2, 130, 300.0).eased(0.4, 1.6);
    sphere.with(0.6, 0.8, &wake).driven(2.0).once(3.0, &HULL, 0.4)
});

pub static IMPLOSION: Sound = Sound::effect("vigilant-implosion", || {
    let tearing = creak(330.0, 0.1, &[(0.0, 40.0), (0.3, 320.0)]);
    tearing
        .level(0.15)
        .with(0.28, 2.0, &blast(0.6, 6500.0))
        .with(0.28, 1.2, &blast(3.0, 1200.0))
        .with(0.28, 1.0, &PLAIN.thud(42.0, 1.6))
        .with(0.29, 0.8, &PLAIN.clang(128.0, 1.5))
        .with(0.5, 0.25, &creak(140.0, 0.3, &[(0.0, 170.0), (1.5, 14.0)]))
        .with(1.0, 0.08, &PLAIN.bubbles(2.4, 90, 170.0).eased(0.5, 1.6))
        .driven(6.0)
        .once(4.0, &SEA, 0.45)
});

pub static FADE: Sound = Sound::effect("vigilant-fade", || {
    let ringing = |hertz: f32| PLAIN.tone(3.8, PURE, &|_| hertz).eased(1.8, 1.9);
    PLAIN
        .breath(0.6, 860.0, 0.7)
        .level(0.8)
        .with(0.8, 1.0, &PLAIN.breath(2.4, 540.0, 0.1).under(0.7, &|t| 3000.0 * (-t).exp()))
        .with(0.6, 0.07, &ringing(3150.0))
        .with(0.6, 0.025, &ringing(3154.0))
        .once(4.5, &SPHERE, 0.17)
});

pub static ABOARD: Sound = Sound::effect("vigilant-aboard", || {
    // The title's key, in the major at last.
    let mut sting = horn(17, 0.7).level(0.5).with(0.7, 0.55, &horn(16, 1.6));
    for (index, note) in [0, 7, 12, 19, 24].into_iter().enumerate() {
        sting = sting.with(index as f32 * 0.14, 0.5, &pluck(note));
    }
    sting.with(0.0, 0.3, &horn(0, 2.3)).with(0.0, 0.25, &horn(7, 2.3)).once(3.4, &SEA, 0.28)
});

pub static PAGE: Sound = Sound::effect("vigilant-page", || {
    let crinkle = BRIGHT.slips(0.26, 1.0, &|_| 240.0).eased(0.06, 0.18).band(4200.0, 1.0);
    let swish = BRIGHT.churn(0.3, 45.0).eased(0.17, 0.12).band(2300.0, 0.8);
    let landing = BRIGHT.noise(0.07).struck(0.004).band(800.0, 0.8);
    swish.with(0.0, 0.7, &crinkle).with(0.26, 0.5, &landing).once(0.42, &SPHERE, 0.11)
});

pub static RADIO: Sound = Sound::effect("vigilant-radio", || {
    let carrier = PLAIN.tone(0.07, PURE, &|_| 1650.0).eased(0.005, 0.01);
    PLAIN
        .churn(0.24, 70.0)
        .eased(0.004, 0.01)
        .with(0.0, 3.0, &PLAIN.noise(0.01))
        .with(0.25, 0.6, &carrier)
        .driven(4.0)
        .band(1600.0, 1.2)
        .under(1.2, &|_| 3000.0)
        .once(0.45, &SPHERE, 0.12)
});

pub static DISTANT: Sound = Sound::effect("vigilant-distant", || {
    let call = [(0.0, 118.0), (0.9, 176.0), (1.6, 187.0), (2.3, 149.0), (3.4, 92.0)];
    let pitch = |t| line(&call, t) * (1.0 + 0.012 * wander(9.0, t));
    let moan = DULL.tone(3.4, BUZZ, &pitch).shape(&|t| 1.0 + 0.1 * t * wave(19.0, t));
    let moan = moan.eased(1.1, 1.6).under(3.0, &|t| 260.0 + 330.0 * wave(0.14, t));
    let echoes = DULL.silence(0.0).with(0.0, 1.0, &moan).with(0.7, 0.5, &moan);
    echoes.with(1.6, 0.22, &moan).once(6.0, &SEA, 0.15)
});
