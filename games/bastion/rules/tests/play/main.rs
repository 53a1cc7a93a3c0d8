//! Battles fought through a `Session`, in small worlds of the tests' own.

mod checkpoints;
mod economy;
mod effects;
mod fighters;
mod properties;
mod road;
mod shipped;
mod spells;
mod towers;
mod tricks;
mod validation;
mod weapons;
mod world;
