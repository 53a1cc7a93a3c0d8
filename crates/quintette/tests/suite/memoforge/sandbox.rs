//! The sandbox, and a player's own C.

use egui::{Event, Key};

use super::setting;
use crate::devices::Device;
use crate::player::Player;

fn with_pasted(source: &str) -> Player {
    let mut player = setting().start();
    ["sandbox", "file", "clear"].into_iter().for_each(|name| player.take(Device::Mouse, name));
    player.window.events.push(Event::Paste(source.to_owned()));
    player.frames(3);
    player
}

#[test]
fn pasted_c_is_edited_run_explained_and_kept() {
    let mut player = with_pasted("\u{feff}int main(void)\r\n{\r\n  int a[2];\r\n  a[2] = 1;\r\n}x");
    player.tap(Key::Backspace);
    player.write(" // fun");
    let source = "int main(void)\n{\n  int a[2];\n  a[2] = 1;\n} // fun";
    assert_eq!(player.desk()["source"], source);
    player.tap(Key::Escape);
    player.tap(Key::R);
    player.watch_to_the_end();
    assert!(player.reads("Crash on line 4! It writes 4 bytes at offset 8"), "{:?}", player.texts());
    assert_eq!(player.progress()["source"], source);
}

#[test]
fn a_cleared_file_can_be_brought_back_and_the_quickest_click_starts_typing() {
    let mut player = setting().start();
    ["sandbox", "file"].into_iter().for_each(|name| player.take(Device::Mouse, name));
    let sample = player.desk()["source"].take();
    ["clear", "clear"].into_iter().for_each(|name| player.take(Device::Mouse, name));
    assert_eq!(player.desk()["source"], sample);
    let at = player.widget("type").center() + egui::vec2(0.0, 100.0);
    player.point(at);
    player.frames(1);
    [true, false].into_iter().for_each(|down| player.mouse(at, egui::PointerButton::Primary, down));
    player.frames(3);
    player.write("rfn");
    assert!(
        player.desk()["source"].as_str().unwrap().contains("rfn")
            && player.desk()["length"].is_null()
    );
}

#[test]
fn c_that_the_machine_lacks_is_refused_by_name_and_line() {
    let mut player = with_pasted("int main(void)\n{\n  double half = 0.5;\n}");
    player.take(Device::Mouse, "run");
    assert!(player.reads("on line 3. Floating point (`double`)"), "{:?}", player.texts());
}

#[test]
fn an_endless_loop_leaves_the_screen_alive_and_ends_with_a_message() {
    let mut player = with_pasted("int main(void) { int n = 0; while (1) n = !n; }");
    player.take(Device::Mouse, "run");
    assert_eq!(player.desk()["running"], true);
    player.take(Device::Mouse, "stop");
    assert_eq!(player.desk()["running"], false);
    player.take(Device::Mouse, "run");
    player.until(|status| status["view"]["desk"]["running"] == false);
    let rail = player.widget("scrub");
    player.drag(Device::Mouse, rail.center(), rail.right_center());
    player.watch_to_the_end();
    assert!(player.reads("still running after 1000000 steps"), "{:?}", player.texts());
}

#[test]
fn a_file_that_is_too_large_is_turned_away_with_a_notice() {
    let player = with_pasted(&"int a;\n".repeat(40_000));
    assert!(player.notice().contains("256 KiB") && player.desk()["source"] == "");
}
