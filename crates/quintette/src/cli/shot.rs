//! `shot`: a real screen, drawn with no display.

use std::io::Cursor;
use std::path::PathBuf;

use eframe::egui_wgpu::{RenderState, RendererOptions, WgpuConfiguration};
use egui_kittest::TestRenderer;
use egui_kittest::wgpu::{WgpuTestRenderer, default_wgpu_setup};
use quintette_shell::headless::{Headless, Rig};
use quintette_shell::saves::Saves;
use quintette_shell::{Destination, Options, Settings, Start};
use quintette_sim::RunError;

use super::{Result, about, content, find_destination, find_game, language, write};
use crate::QUINTETTE;
use crate::launcher::poster;

const MAX_SIDE: u32 = 4096;

#[derive(clap::Args)]
pub struct Shot {
    game: String,
    /// One that `scenes` lists, or `poster` for the game's art alone
    scene: String,
    #[arg(long, value_name = "FILE.png")]
    out: PathBuf,
    /// A language, such as `fr` or `pt-BR`
    #[arg(long, value_name = "L", value_parser = language, default_value = "en")]
    lang: String,
    /// The window's size in pixels
    #[arg(long, value_name = "WxH", value_parser = size, default_value = "1280x720")]
    size: [u32; 2],
    /// In per cent
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u8).range(100..=150))]
    text_size: u8,
    /// Use the colour-blind palette
    #[arg(long)]
    colour_blind: bool,
    /// Draw the content in this folder
    #[arg(long, value_name = "DIR")]
    content: Option<PathBuf>,
}

fn size(text: &str) -> Result<[u32; 2]> {
    let side = |text: &str| text.parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
    let sides =
        text.split_once(['x', 'X']).and_then(|(width, height)| Some([side(width)?, side(height)?]));
    sides.ok_or_else(|| format!("a size is like 1280x720, each side from 1 to {MAX_SIDE}"))
}

/// A GPU with no window, and a software one where there is a choice.
pub fn render_state() -> Result<RenderState> {
    let configuration =
        WgpuConfiguration { wgpu_setup: default_wgpu_setup(), ..Default::default() };
    // Its predictable filtering is always linear, which would blur pixel art.
    let options =
        RendererOptions { predictable_texture_filtering: false, ..RendererOptions::PREDICTABLE };
    let state = pollster::block_on(async {
        let instance = configuration.wgpu_setup.new_instance().await;
        RenderState::create(&configuration, &instance, None, options).await
    });
    let state =
        state.map_err(|error| format!("there is no usable GPU or software renderer: {error}"))?;
    quintette_shell::gpu::connect(&state);
    Ok(state)
}

impl Shot {
    pub fn take(self) -> Result {
        let (mut collection, mut destination) = (&QUINTETTE, find_destination(&self.game)?);
        let scenes = quintette_shell::scenes(&QUINTETTE, destination);
        if let (Destination::Game(game), "poster") = (destination, self.scene.as_str()) {
            collection = Box::leak(Box::new(poster::of(vec![game].leak())));
            destination = Destination::Launcher;
        } else if !scenes.contains(&self.scene.as_str()) {
            return Err(RunError::unknown("scene", &self.scene, scenes).to_string());
        }
        let content = self
            .content
            .map(|folder| content::read(find_game(&self.game)?, &folder))
            .transpose()?;
        // The player's own saves are never read, so that the picture is the same everywhere.
        let rig = Rig::default();
        Saves::new(Box::new(rig.storage.clone())).update(|settings: &mut Settings| {
            (settings.text_size, settings.colour_blind) = (self.text_size, self.colour_blind);
        });
        let options = Options {
            destination,
            start: Start::Scene(self.scene),
            language: Some(self.lang),
            content,
            ..Options::default()
        };
        let mut shell =
            Headless::new(collection, options, rig, self.size.map(|side| side as f32).into());

        let mut renderer = WgpuTestRenderer::from_render_state(render_state()?);
        let mut last = None;
        for _ in 0..Headless::SCENE_FRAMES {
            last = shell.frame(Headless::SCENE_STEP);
            last.iter_mut().for_each(|output| renderer.handle_delta(&mut output.textures_delta));
        }
        shell.shell.readiness()?;
        let image = renderer.render(&shell.ctx, &last.unwrap_or_default())?;
        let mut png = Cursor::new(Vec::new());
        let opaque = image::DynamicImage::from(image).into_rgb8();
        opaque.write_to(&mut png, image::ImageFormat::Png).map_err(about(&self.out))?;
        write(&self.out, png.get_ref())
    }
}
