//! Staked play with no window: real players, a real server and the real contract on Anvil.
//! `cargo xtask test chain` installs Anvil and builds the contract.

mod extension;
mod playing;
mod serving;
mod world;

use arena_rules::stakes::Wei;
use extension::Gambler;
use serde_json::json;
use world::World;

use super::online::phase;
use super::*;

const STAKE: u128 = 10u128.pow(15);
const PRIZE: u128 = 194 * STAKE / 100;
const SEND: &str = "eth_sendTransaction";

fn stage(name: &'static str) -> impl Fn(&Value) -> bool {
    move |view| view["stakes"]["stage"] == name
}

fn trouble(name: &'static str) -> impl Fn(&Value) -> bool {
    move |view| view["stakes"]["trouble"] == name
}

fn credit(wei: u128) -> impl Fn(&Value) -> bool {
    move |view| view["stakes"]["credit"] == json!(Wei(wei))
}

/// Ann has locked paper and Bob rock, and neither has paid.
fn lock(world: &World, ann: &mut Gambler, bob: &mut Gambler, button: &str) {
    [&mut *ann, bob].into_iter().for_each(|it| it.choose(button));
    world.wait(&mut [ann, bob], phase("choosing"));
    ann.tap(Key::Num2);
    bob.tap(Key::Num1);
    world.wait(&mut [ann, bob], stage("unpaid"));
    [ann, bob].into_iter().for_each(|it| drop(it.prompts()));
}

fn locked(world: &World) -> [Gambler; 2] {
    let [mut ann, mut bob] = [0, 1].map(|seat| world.signed_in(seat));
    lock(world, &mut ann, &mut bob, "go");
    [ann, bob]
}

fn paid(world: &World) -> [Gambler; 2] {
    let [mut ann, mut bob] = locked(world);
    [&mut ann, &mut bob].into_iter().for_each(|it| it.choose("pay"));
    [ann, bob]
}
