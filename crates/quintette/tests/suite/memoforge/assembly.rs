//! Building a program with each device.

use egui::{Key, Pos2, vec2};
use serde_json::json;

use super::{ADVENTURE, in_room, setting};
use crate::devices::Device;
use crate::player::Player;

const SWAP: &str = "int tmp = *a; | *a = *b; | *b = tmp;";

fn win(player: &mut Player, device: Device) {
    player.take(device, "run");
    player.until(|status| status["menu"] == "memoforge-result");
    player.frames(30);
    player.take(device, "continue");
    assert!(!player.map().is_null());
}

/// Just over the brick on a line, or just under it.
fn gap(player: &Player, line: usize, under: bool) -> Pos2 {
    let grip = player.widget(&format!("brick-{line}"));
    (if under { grip.right_bottom() } else { grip.right_top() }) + vec2(30.0, 0.0)
}

#[test]
fn a_room_is_solved_by_dragging_bricks_and_operands_with_the_mouse_or_a_finger() {
    for device in [Device::Mouse, Device::Touch] {
        let mut player = in_room("stack/swap", device);
        let bench = player.widget("palette-0").center() + vec2(220.0, 40.0);
        player.drag(device, player.widget("palette-1").center(), bench);
        for (slot, word) in ["*b", "*b"].into_iter().enumerate() {
            let chip = player.desk()["chips"]
                .as_array()
                .unwrap()
                .iter()
                .position(|it| it == word)
                .unwrap();
            let (chip, slot) =
                (player.widget(&format!("pick-{chip}")), player.widget(&format!("slot-0-{slot}")));
            player.drag(device, chip.center(), slot.center());
        }
        player.drag(device, player.widget("palette-0").center(), gap(&player, 0, false));
        player.fill(device, &["int", "tmp", "*a"]);
        player.take(device, "slot-1-1");
        player.fill(device, &["tmp"]);
        player.drag(device, player.widget("palette-1").center(), gap(&player, 1, true));
        player.fill(device, &["*a", "*b"]);
        assert_eq!(player.bricks(), "int tmp = *a; | *b = tmp; | *a = *b;");
        player.drag(device, player.widget("brick-2").center(), gap(&player, 1, false));
        assert_eq!(player.bricks(), SWAP);
        player.drag(device, player.widget("brick-0").center(), player.widget("palette-1").center());
        assert_eq!(player.bricks(), "*a = *b; | *b = tmp;");
        player.take(device, "undo");
        win(&mut player, device);
        assert_eq!(
            player.progress()["rooms"]["stack/swap"]["medals"],
            json!([true, true, true, true])
        );
    }
}

#[test]
fn a_room_is_solved_with_no_dragging_and_no_typing_by_mouse_touch_or_gamepad_alone() {
    for device in [Device::Mouse, Device::Touch, Device::Gamepad] {
        let mut player = in_room("stack/swap", device);
        for (brick, slots) in
            [(0, &["int", "tmp", "* a"][..]), (1, &["*b", "tmp"]), (1, &["*a", "*b"])]
        {
            player.take(device, &format!("palette-{brick}"));
            player.fill(device, slots);
        }
        ["brick-2", "up", "done"].into_iter().for_each(|name| player.take(device, name));
        assert_eq!(player.bricks(), SWAP, "{device:?}");
        win(&mut player, device);
    }
}

fn type_brick(player: &mut Player, room: &str, name: &str, slots: &[&str]) {
    let palette = &ADVENTURE.rooms[ADVENTURE.room(room).unwrap()].bench.palette;
    player.take(
        Device::Keyboard,
        &format!("palette-{}", palette.iter().position(|it| it.name() == name).unwrap()),
    );
    for slot in slots {
        for (index, part) in slot.split('\t').enumerate() {
            (index > 0).then(|| player.tap(Key::Tab));
            player.write(part);
        }
        player.tap(Key::Enter);
    }
}

#[test]
fn a_room_with_a_loop_is_solved_by_keyboard_alone_with_completion() {
    let (room, device) = ("strings/strlen", Device::Keyboard);
    let mut player = in_room(room, device);
    type_brick(&mut player, room, "declare", &["i\t", "found", "0"]);
    type_brick(&mut player, room, "while", &["st\t[fo\t] != 0"]);
    type_brick(&mut player, room, "increment", &["f\t"]);
    type_brick(&mut player, room, "return", &["found"]);
    assert_eq!(
        player.bricks(),
        "int found = 0; | while (str[found] != 0) { | found++; | return found; | }"
    );
    ["brick-3", "down"].into_iter().for_each(|name| player.take(device, name));
    player.tap(Key::Escape);
    assert_eq!(player.menu(), "desk");
    assert!(player.bricks().ends_with("} | return found;"));
    assert!(player.desk()["length"].is_null(), "typing R, N or F has started a run");
    win(&mut player, device);
}

#[test]
fn a_brick_is_dragged_into_an_empty_block_and_out_again() {
    let (room, device) = ("strings/strlen", Device::Mouse);
    let mut player = in_room(room, device);
    type_brick(&mut player, room, "increment", &["str"]);
    type_brick(&mut player, room, "while", &["*str"]);
    player.drag(device, player.widget("brick-0").center(), gap(&player, 1, true) + vec2(0.0, 10.0));
    assert_eq!(player.bricks(), "while (*str) { | str++; | }");
    player.drag(device, player.widget("brick-1").center(), gap(&player, 1, true) + vec2(0.0, 90.0));
    assert_eq!(player.bricks(), "while (*str) { | } | str++;");
}

#[test]
fn undo_and_redo_go_by_the_letter_and_delete_removes_the_focused_brick() {
    let mut player = in_room("stack/swap", Device::Keyboard);
    type_brick(&mut player, "stack/swap", "assign", &["a", "b"]);
    player.shortcut(Key::Z);
    assert_eq!(player.bricks(), "a = ;");
    player.shortcut(Key::Y);
    assert_eq!(player.bricks(), "a = b;");
    player.steer(Device::Keyboard, "slot-0-1");
    player.tap(Key::Delete);
    assert_eq!(player.bricks(), "");
}

#[test]
fn three_solutions_are_kept_and_so_is_a_slot_that_was_being_typed_when_the_window_closed() {
    let mut player = in_room("stack/swap", Device::Mouse);
    for (draft, value) in ["1", "2", "3"].into_iter().enumerate() {
        player.take(Device::Mouse, &format!("draft-{draft}"));
        player.take(Device::Mouse, "palette-1");
        player.write(value);
    }
    player.window.shell.suspend();

    let mut player = setting().on(&player.storage).start();
    player.choose("play");
    player.tap(Key::Enter);
    player.arrive();
    assert_eq!((player.bricks(), player.desk()["draft"].take()), ("3 = ;".to_owned(), json!(2)));
    for (draft, bricks) in [("draft-0", "1 = ;"), ("draft-1", "2 = ;")] {
        player.take(Device::Mouse, draft);
        assert_eq!(player.bricks(), bricks);
    }
}

#[test]
fn the_c_text_is_exported_as_a_file_that_runs() {
    let mut player = setting().showing("running").start();
    ["source", "export"].into_iter().for_each(|name| player.take(Device::Mouse, name));
    assert_eq!(player.notice(), "Exported to stack-swap.c");
    let desk = crate::command_line::Desk::new();
    desk.write("swap.c", player.outside.0.borrow().file.as_ref().unwrap());
    assert!(desk.run("c swap.c").starts_with("x = 8\ny = 3\n"));
}

#[test]
fn random_keys_text_clicks_and_drags_break_nothing() {
    use Key::*;
    let keys = [
        ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Tab, Enter, Enter, Backspace, Delete, Home, R,
        N, B, F, U,
    ];
    let mut random = quintette_sim::Random::new(3);
    for scene in ["assembly", "list-room", "sandbox", "own-c", "lists"] {
        let (mut player, mut states) =
            (setting().showing(scene).start(), std::collections::BTreeSet::new());
        player.rate = 10.0;
        for _ in 0..1200 {
            // Under the header, so as to stay on this screen.
            let [at, to] =
                [0; 2].map(|_| egui::pos2(random.range(0.0, 844.0), random.range(50.0, 390.0)));
            match random.below(12) {
                0..4 => [true, false]
                    .into_iter()
                    .zip([*random.pick(&keys); 2])
                    .for_each(|(down, key)| player.key(key, down)),
                4..6 => player.window.events.push(egui::Event::Text(
                    random.pick(&["é", "*p", "(", ";", "1", "\"", "->"]).to_string(),
                )),
                6..10 => [true, false]
                    .into_iter()
                    .for_each(|down| player.mouse(at, egui::PointerButton::Primary, down)),
                10 => player.drag(*random.pick(&[Device::Mouse, Device::Touch]), at, to),
                _ => player.key_event(Z, Z, true, egui::Modifiers::COMMAND),
            }
            player.frames(random.below(2));
            states.insert(player.status()["view"].to_string());
        }
        assert!(states.len() > 30, "{scene} went through only {} states", states.len());
    }
}

#[test]
fn a_first_slot_is_left_by_its_one_word_or_by_typing_the_equals_sign() {
    let mut player = in_room("stack/copy", Device::Mouse);
    ["palette-0", "pick-1", "key-7", "confirm", "palette-0"]
        .into_iter()
        .for_each(|it| player.take(Device::Mouse, it));
    for letter in "b=a;".chars() {
        player.window.events.push(egui::Event::Text(letter.into()));
        player.frames(2);
    }
    assert_eq!(player.desk()["bricks"], json!(["b = 7;", "b = a;"]));
}
