//! What a game that draws with shaders of its own needs to know about the GPU.

use eframe::egui_wgpu::RenderState;
use eframe::wgpu::{DeviceType, TextureFormat};

/// Found among the resources of a paint callback.
#[derive(Clone, Copy, Debug)]
pub struct Target {
    pub format: TextureFormat,
    /// The processor stands in for a graphics card.
    pub software: bool,
}

pub fn connect(state: &RenderState) {
    let software = state.adapter.get_info().device_type == DeviceType::Cpu;
    let target = Target { format: state.target_format, software };
    state.renderer.write().callback_resources.insert(target);
}
