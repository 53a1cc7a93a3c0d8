//! The desktop program in a real window, with no sound device, under real key events.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use crate::command_line::Desk;

/// Ends its process when a test does, however it does.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

struct Display {
    name: String,
    _server: Running,
}

impl Display {
    fn open() -> Self {
        let mut server = Command::new("Xvfb");
        server.args([
            "-displayfd",
            "1",
            "-screen",
            "0",
            "1280x720x24",
            "-nolisten",
            "tcp",
            "-noreset",
        ]);
        let mut server = Running(server.stdout(Stdio::piped()).spawn().expect("Xvfb"));
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { name: format!(":{number}"), _server: server }
    }

    fn xdotool(&self, line: &str) -> Option<String> {
        let output = Command::new("xdotool")
            .args(line.split(' '))
            .env("DISPLAY", &self.name)
            .output()
            .expect("xdotool");
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}

#[track_caller]
fn retry<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    let mut attempts = (0..600).map(|_| {
        std::thread::sleep(Duration::from_millis(200));
        attempt()
    });
    attempts.find_map(|found| found).expect("it never came")
}

#[test]
fn a_real_window_goes_from_the_launcher_into_a_level_and_records_it_when_focus_is_lost() {
    let (display, desk) = (Display::open(), Desk::new());
    let _game = Running(desk.command("--lang fr").env("DISPLAY", &display.name).spawn().unwrap());
    let window = retry(|| display.xdotool("search --onlyvisible --name ^Quintette$"));
    let root = display.xdotool("search --maxdepth 0 --name ^$").unwrap();
    display.xdotool("mousemove 0 0").unwrap();
    display.xdotool(&format!("windowsize {window} 844 390 windowmove {window} 100 100")).unwrap();

    // Enter chooses the card, then Play, and later resumes; each loss of focus stores the run.
    let recording = desk.0.path().join("home/replays/rescue/000001-level-1.json");
    retry(|| {
        display.xdotool(&format!(
            "windowfocus {window} sleep 0.3 key Return sleep 0.3 keydown d sleep 0.7 keyup d"
        ))?;
        display.xdotool(&format!("windowfocus {root}"))?;
        std::fs::read_to_string(&recording).ok().filter(|text| text.contains(r#"{"walk":"e"}"#))
    });
    assert_eq!(display.xdotool(&format!("getwindowname {window}")).unwrap(), "Mission Sauvetage");
    assert_eq!(desk.json("replay home/replays/rescue/000001-level-1.json")["verified"], true);
}

#[test]
fn with_no_usable_gpu_it_says_so_in_words() {
    let (display, desk) = (Display::open(), Desk::new());
    // Metal is the one backend that Linux never has.
    let output = desk
        .command("--lang en")
        .env("DISPLAY", &display.name)
        .env("WGPU_BACKEND", "metal")
        .output()
        .unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(2) && said.contains("found no graphics card"), "{said}");
}
