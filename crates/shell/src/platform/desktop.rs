//! The shell in a desktop window.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::task::Poll;
use std::time::{Duration, UNIX_EPOCH};

use egui::{Context, IconData, ViewportBuilder};
use quintette_sim::MAX_RECORDING_BYTES;

use super::loudspeaker::Loudspeaker;
use super::{Folder, Host, Platform, read_at_most, write_whole};
use crate::input::Devices;
use crate::lang::Language;
use crate::saves::Saves;
use crate::{Collection, Msg, Options, Settings, Shell, assets};

#[derive(Default)]
struct Desktop {
    /// The file dialog that is open.
    picking: Option<Receiver<PathBuf>>,
}

impl Host for Desktop {
    fn languages(&self) -> Vec<String> {
        sys_locale::get_locales().collect()
    }

    fn fresh_seed(&mut self) -> u64 {
        RandomState::new().hash_one(0u8)
    }

    fn fresh_secret(&mut self) -> [u8; 32] {
        let mut secret = [0; 32];
        getrandom::fill(&mut secret).expect("the system has a source of random numbers");
        secret
    }

    fn now(&self) -> Duration {
        UNIX_EPOCH.elapsed().unwrap_or_default()
    }

    fn offer_file(&mut self, name: &str, extension: &str, bytes: &[u8]) -> Result<String, String> {
        let folders = directories::UserDirs::new().ok_or("there is no home folder")?;
        let folder = folders.download_dir().filter(|it| it.is_dir()).unwrap_or(folders.home_dir());
        let names = (2..).map(|copy| format!("{name}-{copy}.{extension}"));
        let mut paths =
            [format!("{name}.{extension}")].into_iter().chain(names).map(|name| folder.join(name));
        let path = paths.find(|path| !path.exists()).unwrap_or_default();
        write_whole(&path, bytes).map_err(|error| format!("{}: {error}", path.display()))?;
        Ok(path.display().to_string())
    }

    fn ask_for_file(&mut self) {
        self.picking.get_or_insert_with(|| {
            let (sender, receiver) = channel();
            let dialog =
                rfd::AsyncFileDialog::new().add_filter("Quintette", &["json", "gz"]).pick_file();
            std::thread::spawn(move || {
                pollster::block_on(dialog).map(|it| sender.send(it.path().to_owned()))
            });
            receiver
        });
    }

    fn take_file(&mut self, ctx: &Context) -> Option<Result<Vec<u8>, String>> {
        let picked = self.picking.as_ref().map(Receiver::try_recv);
        if picked != Some(Err(TryRecvError::Empty)) {
            self.picking = None;
        }
        let dropped =
            || ctx.input(|input| Some(input.raw.dropped_files.first()?.path().to_owned()));
        let path = picked.and_then(Result::ok).or_else(dropped)?;
        Some(read_at_most(Path::new(&path), MAX_RECORDING_BYTES).map_err(|error| error.to_string()))
    }
}

struct Window<'a> {
    shell: Shell,
    failure: &'a mut Option<String>,
}

impl eframe::App for Window<'_> {
    fn raw_input_hook(&mut self, ctx: &Context, raw: &mut egui::RawInput) {
        self.shell.survive(|shell| shell.before_frame(ctx, raw));
    }

    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        ctx.request_repaint_after(super::HIDDEN_FRAME);
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.shell.survive(|shell| shell.frame(ui));
        if let Err(cause) = self.shell.readiness() {
            *self.failure = Some(cause.to_owned());
            ui.ctx().send_viewport_cmd(egui::ViewportCommand::Close);
        }
    }

    fn on_exit(&mut self) {
        self.shell.suspend();
    }

    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        [0.0, 0.0, 0.0, 1.0]
    }
}

/// Opens the window and returns when it closes. An error is in words for the player.
pub fn run(
    collection: &'static Collection,
    options: Options,
    icon: IconData,
) -> Result<(), String> {
    let viewport = ViewportBuilder::default()
        .with_title("Quintette")
        .with_app_id("quintette")
        .with_icon(icon)
        .with_inner_size([1152.0, 648.0]);
    let native =
        eframe::NativeOptions { viewport, centered: true, dithering: false, ..Default::default() };
    let (asked, mut failure) = (options.language.clone(), None);
    let create = |creation: &eframe::CreationContext<'_>| {
        creation.wgpu_render_state.iter().for_each(crate::gpu::connect);
        let platform = Platform {
            storage: Box::new(Folder::of_player()),
            speaker: Loudspeaker::open().map(|speaker| Box::new(speaker) as _),
            gamepads: Box::new(Devices::open()),
            host: Box::new(Desktop::default()),
        };
        let shell = Shell::new(&creation.egui_ctx, collection, platform, options);
        Ok(Box::new(Window { shell, failure: &mut failure }) as _)
    };
    match eframe::run_native("Quintette", native, Box::new(create)) {
        Ok(()) => failure.map_or(Ok(()), Err),
        Err(error @ eframe::Error::Wgpu(_)) => Err(in_words(Msg("no-gpu"), asked, &error)),
        Err(error) => Err(in_words(Msg("no-window"), asked, &error)),
    }
}

fn in_words(message: Msg, asked: Option<String>, cause: &eframe::Error) -> String {
    let mut host = Desktop::default();
    let saved = Saves::new(Box::new(Folder::of_player())).load::<Settings>().language;
    let language = Language::choose(asked.as_deref(), saved.as_deref(), &host.languages());
    match assets::words(&mut host, language, &[], None) {
        Poll::Ready(Ok((text, _))) => format!("{}\n({cause})", text.get(message)),
        _ => cause.to_string(),
    }
}
