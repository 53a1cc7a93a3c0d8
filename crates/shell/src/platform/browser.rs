//! The shell in a page. `web/src/page.js` supplies the browser's services.

use std::rc::Rc;
use std::task::Poll;
use std::time::Duration;

use egui::{Context, Key};
use js_sys::Uint8Array;
use serde_json::Value;
use wasm_bindgen::prelude::*;

use super::{Host, Platform, WalletAnswer, WalletName, Wallets};
use crate::input::Devices;
use crate::lang::Language;
use crate::saves::{self, Storage};
use crate::sound::{CROSSFADE, GLIDE, SAMPLE_RATE, Sound, Speaker};
use crate::{Collection, Options, Shell};

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Page;

    #[wasm_bindgen(method, js_name = languages)]
    fn browser_languages(this: &Page) -> Vec<String>;
    #[wasm_bindgen(method, js_name = freshSeed)]
    fn seed(this: &Page) -> u64;
    #[wasm_bindgen(method)]
    fn address(this: &Page) -> String;
    #[wasm_bindgen(method, catch, js_name = fetchFile)]
    fn fetch_file(this: &Page, path: &str) -> Result<Option<Uint8Array>, JsValue>;
    #[wasm_bindgen(method, js_name = forgetFailures)]
    fn forget_failures(this: &Page);
    #[wasm_bindgen(method)]
    fn download(this: &Page, name: &str, bytes: &[u8]);
    #[wasm_bindgen(method, js_name = pickFile)]
    fn pick_file(this: &Page);
    #[wasm_bindgen(method, catch, js_name = takeFile)]
    fn picked_file(this: &Page) -> Result<Option<Uint8Array>, JsValue>;
    #[wasm_bindgen(method, js_name = takeLetters)]
    fn take_letters(this: &Page) -> Vec<String>;
    #[wasm_bindgen(method, js_name = isTouchScreen)]
    fn touch_screen(this: &Page) -> bool;
    #[wasm_bindgen(method, js_name = isFullscreen)]
    fn fullscreen(this: &Page) -> bool;
    #[wasm_bindgen(method, js_name = setFullscreen)]
    fn request_fullscreen(this: &Page, on: bool);
    #[wasm_bindgen(method, js_name = setTitle)]
    fn retitle(this: &Page, title: &str, language: &str);
    #[wasm_bindgen(method)]
    fn ready(this: &Page);
    #[wasm_bindgen(method)]
    fn fail(this: &Page, cause: &str);

    #[wasm_bindgen(method, js_name = guardLeaving)]
    fn ask_before_leaving(this: &Page, on: bool);

    #[wasm_bindgen(method, getter)]
    fn pointer(this: &Page) -> Pointer;
    #[wasm_bindgen(method, getter)]
    fn store(this: &Page) -> Store;
    #[wasm_bindgen(method, getter)]
    fn mixer(this: &Page) -> Option<Mixer>;

    #[wasm_bindgen(method, getter, js_name = wallets)]
    fn extensions(this: &Page) -> Extensions;

    type Extensions;
    #[wasm_bindgen(method)]
    fn list(this: &Extensions) -> String;
    #[wasm_bindgen(method)]
    fn ask(this: &Extensions, wallet: &str, method: &str, params: &str) -> js_sys::Promise;

    type Pointer;
    #[wasm_bindgen(method)]
    fn capture(this: &Pointer, on: bool);
    #[wasm_bindgen(method, js_name = takeMotion)]
    fn take_motion(this: &Pointer) -> Option<Vec<f32>>;

    type Store;
    #[wasm_bindgen(method, catch)]
    fn get(this: &Store, key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn set(this: &Store, key: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch)]
    fn delete(this: &Store, key: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch)]
    fn names(this: &Store, folder: &str) -> Result<Vec<String>, JsValue>;

    type Mixer;
    #[wasm_bindgen(method)]
    fn add(this: &Mixer, name: &str, rate: u32, left: &[f32], right: &[f32]);
    #[wasm_bindgen(method)]
    fn discard(this: &Mixer, name: &str);
    #[wasm_bindgen(method)]
    fn effect(this: &Mixer, name: &str, gain: f32, rate: f32);
    #[wasm_bindgen(method, js_name = holdLoop)]
    fn hold_loop(this: &Mixer, name: &str, gain: f32, rate: f32, seconds: f32);
    #[wasm_bindgen(method, js_name = changeMusic)]
    fn change_music(this: &Mixer, name: Option<&str>, seconds: f32);
    #[wasm_bindgen(method, js_name = setVolumes)]
    fn set_volumes(this: &Mixer, music: f32, effects: f32);
}

fn words(error: JsValue) -> String {
    error
        .dyn_ref::<js_sys::Error>()
        .map_or_else(|| format!("{error:?}"), |error| error.message().into())
}

impl Host for Page {
    fn languages(&self) -> Vec<String> {
        self.browser_languages()
    }

    fn fresh_seed(&mut self) -> u64 {
        self.seed()
    }

    fn fresh_secret(&mut self) -> [u8; 32] {
        let words = [(); 4].map(|()| self.seed().to_le_bytes());
        std::array::from_fn(|nth| words[nth / 8][nth % 8])
    }

    fn page_address(&self) -> Option<String> {
        Some(self.address())
    }

    fn wallets(&self) -> Option<Rc<dyn Wallets>> {
        Some(Rc::new(self.extensions()))
    }

    fn now(&self) -> Duration {
        Duration::from_millis(js_sys::Date::now() as u64)
    }

    fn offer_file(&mut self, name: &str, extension: &str, bytes: &[u8]) -> Result<String, String> {
        let name = format!("{name}.{extension}");
        self.download(&name, bytes);
        Ok(name)
    }

    fn ask_for_file(&mut self) {
        self.pick_file();
    }

    fn take_file(&mut self, _: &Context) -> Option<Result<Vec<u8>, String>> {
        Some(self.picked_file().transpose()?.map(|bytes| bytes.to_vec()).map_err(words))
    }

    fn is_desktop(&self) -> bool {
        false
    }

    fn is_touch_screen(&self) -> bool {
        self.touch_screen()
    }

    fn fetch(&mut self, path: &str) -> Poll<Result<Vec<u8>, String>> {
        let file = self.fetch_file(path).transpose();
        file.map_or(Poll::Pending, |file| {
            Poll::Ready(file.map(|bytes| bytes.to_vec()).map_err(words))
        })
    }

    fn forget_fetches(&mut self) {
        self.forget_failures();
    }

    fn keyboard_letters(&mut self) -> Vec<(Key, Key)> {
        let pair =
            |names: &[String]| Some((Key::from_name(&names[0])?, Key::from_name(&names[1])?));
        self.take_letters().chunks_exact(2).filter_map(pair).collect()
    }

    fn is_fullscreen(&self, _: &Context) -> bool {
        self.fullscreen()
    }

    fn set_fullscreen(&mut self, _: &Context, on: bool) {
        self.request_fullscreen(on);
    }

    fn capture_mouse(&mut self, _: &Context, on: bool) {
        self.pointer().capture(on);
    }

    fn mouse_motion(&mut self, _: &[egui::Event]) -> Option<egui::Vec2> {
        Some(<[f32; 2]>::try_from(self.pointer().take_motion()?).ok()?.into())
    }

    fn guard_leaving(&mut self, on: bool) {
        self.ask_before_leaving(on);
    }

    fn set_title(&mut self, _: &Context, title: &str, language: Language) {
        self.retitle(title, language.code());
    }
}

impl Wallets for Extensions {
    fn found(&self) -> Vec<WalletName> {
        serde_json::from_str(&self.list()).unwrap_or_default()
    }

    fn request(&self, wallet: &str, method: &str, params: Value) -> WalletAnswer {
        let asked =
            wasm_bindgen_futures::JsFuture::from(self.ask(wallet, method, &params.to_string()));
        Box::pin(async {
            let text = asked.await.ok().and_then(|it| it.as_string()).unwrap_or_default();
            let mut answer: Value = serde_json::from_str(&text).map_err(|_| Value::Null)?;
            answer
                .get_mut("error")
                .map(Value::take)
                .map_or_else(|| Ok(answer["result"].take()), Err)
        })
    }
}

impl Storage for Store {
    fn read(&self, key: &saves::Key) -> Result<Option<Vec<u8>>, String> {
        Ok(self.get(key.as_str()).map_err(words)?.map(String::into_bytes))
    }

    fn write(&self, key: &saves::Key, bytes: &[u8]) -> Result<(), String> {
        self.set(key.as_str(), &String::from_utf8_lossy(bytes)).map_err(words)
    }

    fn remove(&self, key: &saves::Key) -> Result<(), String> {
        self.delete(key.as_str()).map_err(words)
    }

    fn list(&self, folder: &saves::Key) -> Result<Vec<(String, u64)>, String> {
        let sized = self.names(folder.as_str()).map_err(words)?.into_iter().map(|name| {
            let text = self.get(&format!("{}/{name}", folder.as_str())).map_err(words)?;
            Ok((name, text.map_or(0, |text| text.len() as u64)))
        });
        sized.collect()
    }

    /// Browsers give a site about 5 MB, in which recordings must never crowd out saves.
    fn recording_budget(&self) -> u64 {
        400 << 10
    }
}

impl Speaker for Mixer {
    fn load(&mut self, sound: &'static Sound) {
        let clip = (sound.render)();
        let side = |side: usize| Vec::from_iter(clip.iter().map(|frame| frame[side]));
        self.add(sound.name, SAMPLE_RATE, &side(0), &side(1));
    }

    fn unload(&mut self, name: &str) {
        self.discard(name);
    }

    fn play(&mut self, name: &str, gain: f32, rate: f32) {
        self.effect(name, gain, rate);
    }

    fn hold(&mut self, name: &'static str, gain: f32, rate: f32) {
        self.hold_loop(name, gain, rate, GLIDE);
    }

    fn music(&mut self, name: Option<&str>) {
        self.change_music(name, CROSSFADE);
    }

    fn volumes(&mut self, music: f32, effects: f32) {
        self.set_volumes(music, effects);
    }
}

struct Canvas {
    shell: Shell,
    /// Until it has been told how the start went.
    page: Option<Page>,
}

impl eframe::App for Canvas {
    fn raw_input_hook(&mut self, ctx: &Context, raw: &mut egui::RawInput) {
        self.shell.before_frame(ctx, raw);
    }

    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        ctx.request_repaint_after(super::HIDDEN_FRAME);
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.shell.frame(ui);
        let readiness = self.shell.readiness();
        if let Some(page) = self.page.take_if(|_| readiness != Ok(false)) {
            readiness.map_or_else(|cause| page.fail(cause), |_| page.ready());
        }
    }

    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        [0.0, 0.0, 0.0, 1.0]
    }

    fn as_any_mut(&mut self) -> Option<&mut dyn std::any::Any> {
        Some(self)
    }
}

/// The shell, running in a canvas.
#[wasm_bindgen]
pub struct Running(eframe::WebRunner);

#[wasm_bindgen]
impl Running {
    /// Writes what is not yet written; a page that is closing gets no further frame.
    pub fn suspend(&self) {
        if let Some(mut canvas) = self.0.app_mut::<Canvas>() {
            canvas.shell.suspend();
        }
    }

    /// [`Shell::status`] as JSON.
    pub fn status(&self) -> Option<String> {
        Some(self.0.app_mut::<Canvas>()?.shell.status().to_string())
    }
}

/// Fails when the browser has no usable GPU.
pub async fn run(
    collection: &'static Collection,
    options: Options,
    canvas: eframe::web_sys::HtmlCanvasElement,
    page: Page,
) -> Result<Running, JsValue> {
    let create = move |creation: &eframe::CreationContext<'_>| {
        creation.wgpu_render_state.iter().for_each(crate::gpu::connect);
        let platform = Platform {
            storage: Box::new(page.store()),
            speaker: page.mixer().map(|mixer| Box::new(mixer) as _),
            gamepads: Box::new(Devices::open()),
            host: Box::new(page.clone()),
        };
        let shell = Shell::new(&creation.egui_ctx, collection, platform, options);
        Ok(Box::new(Canvas { shell, page: Some(page) }) as _)
    };
    let runner = eframe::WebRunner::new();
    let web = eframe::WebOptions { dithering: false, ..Default::default() };
    runner.start(canvas, web, Box::new(create)).await?;
    Ok(Running(runner))
}
