//! Short-lived specks: sparks, dust, confetti and ripples.

use std::f32::consts::TAU;

use egui::{Color32, Pos2, Vec2, vec2};
use quintette_sim::Random;

use super::ease;
use crate::art::Pen;

const MAX_PARTICLES: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speck {
    /// A disc that shrinks.
    Dot,
    /// A scrap that tumbles.
    Confetti,
    /// A circle that widens as it fades.
    Ring,
}

/// A handful of particles thrown out from one place. Pairs are the least and the most.
#[derive(Clone, Copy, Debug)]
pub struct Burst {
    pub speck: Speck,
    pub count: u32,
    pub colours: &'static [Color32],
    pub size: [f32; 2],
    pub speed: [f32; 2],
    pub seconds: [f32; 2],
    pub gravity: f32,
    /// The share of its speed that a particle loses in a second, as a rate.
    pub drag: f32,
}

struct Particle {
    burst: &'static Burst,
    at: Pos2,
    velocity: Vec2,
    colour: Color32,
    size: f32,
    spin: f32,
    age: f32,
    seconds: f32,
}

pub struct Particles {
    live: Vec<Particle>,
    random: Random,
}

impl Default for Particles {
    fn default() -> Self {
        Self { live: Vec::new(), random: Random::new(0) }
    }
}

impl Particles {
    pub fn burst(&mut self, burst: &'static Burst, at: Pos2) {
        let random = &mut self.random;
        for _ in 0..(burst.count as usize).min(MAX_PARTICLES - self.live.len()) {
            let mut within = |[least, most]: [f32; 2]| random.range(least, most);
            self.live.push(Particle {
                burst,
                at,
                velocity: Vec2::angled(within([0.0, TAU])) * within(burst.speed),
                size: within(burst.size),
                spin: within([-9.0, 9.0]),
                age: 0.0,
                seconds: within(burst.seconds),
                colour: *random.pick(burst.colours),
            });
        }
    }

    pub fn advance(&mut self, dt: f32) {
        self.live.retain_mut(|particle| {
            particle.velocity *= (-particle.burst.drag * dt).exp();
            particle.velocity.y += particle.burst.gravity * dt;
            particle.at += particle.velocity * dt;
            particle.age += dt;
            particle.age < particle.seconds
        });
    }

    /// With reduced motion nothing flies; rings, which stay in place, still show.
    pub fn draw(&self, pen: &Pen, reduced_motion: bool) {
        for Particle { burst, at, colour, size, spin, age, seconds, .. } in &self.live {
            let t = age / seconds;
            let colour = colour.gamma_multiply(ease::smooth((1.0 - t) * 2.5));
            match burst.speck {
                Speck::Ring => pen.ring(
                    *at,
                    size * (0.25 + 0.75 * ease::out(t)),
                    0.8 + size * 0.05 * (1.0 - t),
                    colour,
                ),
                _ if reduced_motion => {}
                Speck::Dot => pen.circle(*at, size * (1.0 - 0.7 * t), colour),
                Speck::Confetti => {
                    let half = vec2(*size, size * (0.15 + 0.5 * (spin * age).cos().abs()));
                    pen.at(*at).turned(spin * age * 0.6).rounded(Pos2::ZERO, half, 0.0, colour);
                }
            }
        }
    }
}
