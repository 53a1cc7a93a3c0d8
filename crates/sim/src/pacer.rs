//! Turns frame times into whole ticks.

pub const TICKS_PER_SECOND: u32 = 60;

/// A slow frame catches up at most this many ticks; beyond it the game slows down instead of
/// jumping ahead of the player.
const MAX_TICKS_PER_FRAME: u32 = 8;

/// Keeps rounding in frame times from moving a tick to the next frame.
const ROUNDING: f64 = 1e-4;

/// Counts the ticks that each frame owes.
#[derive(Clone, Debug, Default)]
pub struct Pacer {
    owed: f64,
}

impl Pacer {
    /// The number of ticks to run for a frame that lasted `seconds`.
    pub fn ticks(&mut self, seconds: f64) -> u32 {
        if seconds.is_finite() && seconds > 0.0 {
            self.owed += seconds * f64::from(TICKS_PER_SECOND);
        }
        let whole = (self.owed + ROUNDING).floor();
        self.owed -= whole;
        (whole as u32).min(MAX_TICKS_PER_FRAME)
    }

    /// How far the frame stands between the last two ticks, from 0 to 1.
    pub fn blend(&self) -> f32 {
        self.owed.clamp(0.0, 1.0) as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ten_seconds_are_600_ticks_at_any_frame_rate() {
        for rate in [10, 20, 60, 75, 144] {
            let mut pacer = Pacer::default();
            let frames = 0..rate * 10;
            let ticks: u32 = frames.map(|_| pacer.ticks(1.0 / f64::from(rate))).sum();
            assert_eq!(ticks, 600, "at {rate} frames a second");
        }
    }

    #[test]
    fn a_long_stall_is_not_caught_up() {
        let mut pacer = Pacer::default();
        assert_eq!(pacer.ticks(30.0), MAX_TICKS_PER_FRAME);
        assert_eq!(pacer.ticks(1.0 / 60.0), 1);
    }

    #[test]
    fn a_clock_that_goes_wrong_owes_nothing() {
        let mut pacer = Pacer::default();
        for seconds in [-1.0, f64::NAN, f64::INFINITY] {
            assert_eq!(pacer.ticks(seconds), 0);
        }
        assert_eq!(pacer.ticks(1.0 / 60.0), 1);
    }
}
