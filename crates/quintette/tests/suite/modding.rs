//! Edited content: the docs' own examples, and edits made during play.

use std::fs;
use std::sync::mpsc::channel;

use crate::command_line::Desk;
use crate::player::Setting;
use crate::sources::read;

/// Makes the changes of each `diff` block in `section`. A line that is neither added nor removed
/// says where they go, and a file with none is new.
fn follow(section: &str, desk: &Desk) {
    for block in section.split("```diff\n").skip(1) {
        let (head, lines) = block.split("```").next().unwrap().split_once('\n').unwrap();
        let path = desk.0.path().join(head.strip_prefix("+++ ").unwrap());
        let [old, new] = ['+', '-'].map(|other| {
            let own = lines.lines().filter(|line| !line.starts_with(other));
            String::from_iter(own.map(|line| format!("{}\n", &line[1..])))
        });
        let text = fs::read_to_string(&path).unwrap_or_default();
        assert_eq!(text.matches(&old).count(), 1, "{head}: {old}");
        fs::write(path, text.replace(&old, &new)).unwrap();
    }
}

#[test]
fn the_modding_page_adds_a_level_a_tower_and_a_room() {
    let page = read("docs/modding.md");
    for (heading, made) in [
        ("A rescue level", "\"rescued\":2"),
        ("A tower", "frost-tower"),
        ("A MemoForge room", "stack/double"),
    ] {
        let section = page.split("\n## ").find(|it| it.starts_with(heading)).unwrap();
        let lines = Vec::from_iter(section.lines().filter_map(|it| it.strip_prefix("quintette ")));
        let desk = Desk::new();
        desk.run(lines[0]);
        follow(section, &desk);
        let windowless = lines[1..].iter().filter(|it| !it.starts_with("play "));
        let said = String::from_iter(windowless.map(|line| desk.run(line)));
        assert!(said.contains("\"outcome\":\"won\""), "{heading}: {said}");
        assert!(said.contains(made), "{heading}: {said}");
    }
}

#[test]
fn an_edit_is_played_at_once_and_a_mistake_shows_while_the_last_good_content_runs() {
    let (game, (editor, edits)) = (&rescue_view::GAME, channel());
    let mut content = game.engine.content();
    let mut setting = Setting::rescue().speaking("en").playing(content.clone());
    setting.options.edits = Some(edits.into());
    let mut player = setting.play();
    player.frames(300);

    editor.send(Err("levels/streets.yaml:3: no such key".to_owned())).unwrap();
    let before = player.ticks();
    player.frames(600);
    assert!(player.sees("levels/streets.yaml:3: no such key") && player.ticks() > before + 500);

    let shorter = content.get("levels/streets.yaml").unwrap().replace("seconds: 75", "seconds: 20");
    content.insert("levels/streets.yaml", &shorter);
    editor.send(Ok(content)).unwrap();
    player.frames(3);
    assert!(!player.sees("levels/streets.yaml:3: no such key") && player.ticks() == 0);
    player.frames(180 + 20 * 60 + 30);
    assert_eq!(player.level()["outcome"], "lost");
    let paths = player.storage.paths();
    assert!(paths.contains(&"modded/rescue.json".to_owned()));
    assert!(!paths.iter().any(|it| it.starts_with("saves/rescue")), "{paths:?}");
}
