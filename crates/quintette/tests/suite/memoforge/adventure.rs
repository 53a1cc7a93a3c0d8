//! The map and the story.

use egui::Key;
use memoforge_rules::travel::Leads;
use serde_json::json;

use super::{ADVENTURE, in_room, setting};
use crate::devices::Device;
use crate::player::Player;

fn follow(player: &mut Player, device: Device, room: usize, wanted: impl Fn(Leads) -> bool) {
    let sign = ADVENTURE.signs(room).iter().position(|it| wanted(it.leads)).unwrap();
    player.take(device, &format!("sign-{sign}"));
}

fn leave_result(player: &mut Player, device: Device) {
    player.until(|status| status["menu"] == "memoforge-result");
    player.frames(30);
    player.take(device, "continue");
}

#[test]
fn a_newcomer_hears_the_story_plays_a_demonstration_solves_a_room_and_sets_a_pointer_to_the_next() {
    for device in [Device::Mouse, Device::Touch, Device::Gamepad] {
        let mut player = setting().start();
        player.rate = 20.0;
        ["play", "go-on", "go-on", "room-1"].into_iter().for_each(|name| player.take(device, name));
        assert!(player.reads("Locked.") && player.desk().is_null());
        player.take(device, "room-0");
        player.arrive();
        assert_eq!(player.desk()["place"], json!({ "demo": "stack/copy" }));
        player.take(device, "step");
        assert!(player.reads("`x` receives `5`"), "{:?}", player.texts());
        ["enter", "palette-0"].into_iter().for_each(|name| player.take(device, name));
        player.fill(device, &["b", "a"]);
        player.take(device, "run");
        leave_result(&mut player, device);

        let (door, right) = (player.map()["walker"].take(), Leads::Lot(ADVENTURE.rooms[1].lot));
        follow(&mut player, device, 1, |it| it != right && matches!(it, Leads::Lot(_)));
        player.until(|status| status["view"]["map"]["mode"] == "linking");
        player.frames(2);
        assert!(player.map()["walker"] != door && player.reads("but not room 2"));
        assert_eq!(player.progress()["links"], json!([]));
        follow(&mut player, device, 1, |it| it == right);
        player.arrive();
        assert_eq!(player.progress()["links"], json!([ADVENTURE.rooms[1].id]));

        ["map", "room-0"].into_iter().for_each(|name| player.take(device, name));
        player.arrive();
        assert_eq!(
            (player.desk()["place"].take(), player.bricks()),
            (json!({ "room": "stack/copy" }), "b = a;".to_owned())
        );
    }
}

#[test]
fn the_whole_adventure_is_typed_through_from_the_first_room_to_the_ending() {
    let (mut player, device) = (in_room("stack/copy", Device::Mouse), Device::Mouse);
    player.rate = 8.0;
    (0..3).for_each(|_| player.tap(Key::F));
    let path = Vec::from_iter(ADVENTURE.rooms.iter().enumerate().filter(|it| !it.1.branch));
    for (step, (_, room)) in path.iter().enumerate() {
        if !player.desk()["place"]["demo"].is_null() {
            player.take(device, "enter");
        }
        assert_eq!(player.desk()["place"]["room"], room.id);
        while !player.bricks().is_empty() {
            player.steer(Device::Keyboard, "brick-0");
            player.tap(Key::Delete);
        }
        for (at, brick) in room.solutions[0].iter().enumerate() {
            let Some(index) = room.bench.palette.iter().position(|it| it.name() == brick.name())
            else {
                continue;
            };
            player.take(Device::Keyboard, &format!("palette-{index}"));
            for text in &brick.slots {
                if !player.desk()["slot"].is_null() {
                    player.write(text);
                    player.tap(Key::Enter);
                }
            }
            // It has gone in after the brick before, which may be inside a block that ends here.
            let ends =
                room.solutions[0][..at].iter().rev().take_while(|it| it.name().is_empty()).count();
            if ends > 0 && brick.name() != "else" {
                player.take(Device::Keyboard, &format!("brick-{}", at - ends));
                (0..ends).for_each(|_| player.take(device, "down"));
                player.take(device, "done");
            }
        }
        player.take(device, "run");
        leave_result(&mut player, device);

        let next = path.get(step + 1);
        if let Some((index, next)) = next.filter(|it| it.1.region == room.region) {
            assert_eq!(player.map()["healed"], 0.0);
            follow(&mut player, device, *index, |it| it == Leads::Lot(next.lot));
        } else {
            player.until(|status| status["view"]["map"]["healed"] == 1.0);
            player.take(device, "go-on");
            let Some((index, _)) = next else { break };
            assert_eq!(
                (player.map()["region"].take(), player.map()["healed"].take()),
                (json!(room.region + 1), json!(0.0))
            );
            player.take(device, &format!("room-{index}"));
        }
        player.arrive();
    }
    assert!(player.reads("The RAM is whole again"));
    assert_eq!(player.progress()["rooms"].as_object().unwrap().len(), path.len());
}
