//! A small forward renderer. A view describes a [`Scene`] each frame; the GPU draws it off screen,
//! in a paint callback, and egui lays the picture under the interface.

mod gpu;
mod grain;
mod pipelines;
mod scene;

use eframe::egui_wgpu::{Callback, CallbackResources, CallbackTrait, ScreenDescriptor};
use eframe::wgpu;
use egui::{PaintCallbackInfo, Painter};
use gpu::Gpu;
use quintette_shell::gpu::Target;
pub use scene::{Draw, Light, Mesh, Quality, Scene, Sprite, Vertex};

pub fn paint(painter: &Painter, scene: Scene) {
    painter.add(Callback::new_paint_callback(scene.camera.screen, scene));
}

impl CallbackTrait for Scene {
    fn prepare(
        &self,
        device: &wgpu::Device,
        queue: &wgpu::Queue,
        screen: &ScreenDescriptor,
        encoder: &mut wgpu::CommandEncoder,
        resources: &mut CallbackResources,
    ) -> Vec<wgpu::CommandBuffer> {
        if let Some(&target) = resources.get::<Target>() {
            let gpu = resources.entry().or_insert_with(|| Gpu::new(device, queue, target));
            gpu.draw(device, queue, encoder, self, screen.size_in_pixels);
        }
        Vec::new()
    }

    fn paint(
        &self,
        _: PaintCallbackInfo,
        pass: &mut wgpu::RenderPass<'static>,
        resources: &CallbackResources,
    ) {
        resources.get::<Gpu>().inspect(|gpu| gpu.present(pass));
    }
}
