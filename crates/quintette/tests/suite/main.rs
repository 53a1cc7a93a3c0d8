//! The whole program, used as a player uses it. One binary, since each takes a while to link.

mod arena;
mod bastion;
mod command_line;
mod conformance;
mod devices;
mod display;
mod input;
mod invariants;
mod languages;
mod memoforge;
mod menus;
mod mission;
mod modding;
mod nim;
mod pixel;
mod player;
mod replays;
mod soak;
mod sound;
mod sources;
mod storage;
mod time;
#[cfg(target_os = "linux")]
mod vigilant;
mod window;
