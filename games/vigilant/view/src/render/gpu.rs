//! What lives on the GPU from one frame to the next, and the passes of a frame.

use std::collections::BTreeMap;
use std::sync::{Arc, Weak};

use eframe::wgpu::util::DeviceExt;
use eframe::wgpu::{self, BufferUsages, TextureUsages, TextureViewDimension};
use quintette_shell::gpu::Target;

use super::pipelines::{self, Budget, COLOUR, DEPTH, Instance, Pipelines};
use super::{Draw, Mesh, Quality, Scene, grain};

/// The share of the depth buffer's range that is the cabin's.
const CABIN_DEPTHS: f32 = 0.125;

const GLOBALS_BYTES: u64 = 32 * 16;

struct Uploaded {
    /// Also keeps the mesh's address, which is its key, from being used again.
    source: Weak<Mesh>,
    vertices: wgpu::Buffer,
    indices: wgpu::Buffer,
}

struct Canvas {
    size: [u32; 2],
    picture: wgpu::TextureView,
    multisampled: Option<wgpu::TextureView>,
    depth: wgpu::TextureView,
    shown: wgpu::BindGroup,
}

pub struct Gpu {
    target: Target,
    layouts: [wgpu::BindGroupLayout; 2],
    globals: wgpu::Buffer,
    bound: wgpu::BindGroup,
    pipelines: Option<Pipelines>,
    canvas: Option<Canvas>,
    meshes: BTreeMap<usize, Uploaded>,
    /// This frame's instances and sprites.
    streams: [wgpu::Buffer; 2],
}

impl Quality {
    fn budget(self, software: bool) -> Budget {
        let (pixels, samples, steps) = match self {
            Self::Automatic if software => return Self::Low.budget(software),
            Self::Low => (640.0 * 360.0, 1, 3),
            Self::Medium => (1600.0 * 900.0, 1, 6),
            Self::High | Self::Automatic => (2560.0 * 1440.0, 4, 10),
        };
        Budget { pixels, samples, steps, plain: self == Self::Low }
    }
}

fn buffer(device: &wgpu::Device, size: u64, usage: BufferUsages) -> wgpu::Buffer {
    let usage = usage | BufferUsages::COPY_DST;
    device.create_buffer(&wgpu::BufferDescriptor {
        label: None,
        size,
        usage,
        mapped_at_creation: false,
    })
}

fn describe(
    [width, height, depth_or_array_layers]: [u32; 3],
    format: wgpu::TextureFormat,
    sample_count: u32,
    usage: TextureUsages,
) -> wgpu::TextureDescriptor<'static> {
    let flat = depth_or_array_layers == 1;
    wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width, height, depth_or_array_layers },
        mip_level_count: 1,
        sample_count,
        dimension: if flat { wgpu::TextureDimension::D2 } else { wgpu::TextureDimension::D3 },
        format,
        usage,
        view_formats: &[],
    }
}

/// A texture with a smooth sampler and, if there are `globals`, with those; it then repeats.
fn bind(
    device: &wgpu::Device,
    layout: &wgpu::BindGroupLayout,
    view: &wgpu::TextureView,
    globals: Option<&wgpu::Buffer>,
) -> wgpu::BindGroup {
    let edge = globals.map_or(wgpu::AddressMode::ClampToEdge, |_| wgpu::AddressMode::Repeat);
    let sampler = device.create_sampler(&wgpu::SamplerDescriptor {
        address_mode_u: edge,
        address_mode_v: edge,
        address_mode_w: edge,
        mag_filter: wgpu::FilterMode::Linear,
        min_filter: wgpu::FilterMode::Linear,
        ..Default::default()
    });
    let resources =
        [wgpu::BindingResource::TextureView(view), wgpu::BindingResource::Sampler(&sampler)];
    let resources = resources.into_iter().chain(globals.map(wgpu::Buffer::as_entire_binding));
    let entries =
        resources.zip(0..).map(|(resource, binding)| wgpu::BindGroupEntry { binding, resource });
    let entries = Vec::from_iter(entries);
    device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries })
}

impl Canvas {
    fn new(
        device: &wgpu::Device,
        layout: &wgpu::BindGroupLayout,
        size: [u32; 2],
        samples: u32,
    ) -> Self {
        let view = |format, samples, usage| {
            let usage = usage | TextureUsages::RENDER_ATTACHMENT;
            let texture =
                device.create_texture(&describe([size[0], size[1], 1], format, samples, usage));
            texture.create_view(&Default::default())
        };
        let picture = view(COLOUR, 1, TextureUsages::TEXTURE_BINDING);
        Self {
            size,
            multisampled: (samples > 1).then(|| view(COLOUR, samples, TextureUsages::empty())),
            depth: view(DEPTH, samples, TextureUsages::empty()),
            shown: bind(device, layout, &picture, None),
            picture,
        }
    }

    fn begin<'a>(&self, encoder: &'a mut wgpu::CommandEncoder) -> wgpu::RenderPass<'a> {
        let (load, store) = (wgpu::LoadOp::Clear(wgpu::Color::BLACK), wgpu::StoreOp::Store);
        encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: self.multisampled.as_ref().unwrap_or(&self.picture),
                resolve_target: self.multisampled.as_ref().map(|_| &self.picture),
                ops: wgpu::Operations { load, store },
                depth_slice: None,
            })],
            depth_stencil_attachment: Some(wgpu::RenderPassDepthStencilAttachment {
                view: &self.depth,
                depth_ops: Some(wgpu::Operations {
                    load: wgpu::LoadOp::Clear(1.0),
                    store: wgpu::StoreOp::Discard,
                }),
                stencil_ops: None,
            }),
            ..Default::default()
        })
    }
}

fn key(draw: &Draw) -> usize {
    Arc::as_ptr(&draw.mesh) as usize
}

fn instance(draw: &Draw) -> Instance {
    let columns = draw.place.to_cols_array_2d();
    std::array::from_fn(|index| if index < 12 { columns[index % 4][index / 4] } else { draw.glow })
}

impl Gpu {
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue, target: Target) -> Self {
        let layouts = [TextureViewDimension::D3, TextureViewDimension::D2]
            .map(|dimension| pipelines::bindings(device, dimension));
        let grain = device.create_texture_with_data(
            queue,
            &describe([grain::SIDE as u32; 3], COLOUR, 1, TextureUsages::TEXTURE_BINDING),
            Default::default(),
            grain::texels().as_flattened(),
        );
        let globals = buffer(device, GLOBALS_BYTES, BufferUsages::UNIFORM);
        Self {
            target,
            bound: bind(
                device,
                &layouts[0],
                &grain.create_view(&Default::default()),
                Some(&globals),
            ),
            streams: [(); 2].map(|_| buffer(device, 64 << 10, BufferUsages::VERTEX)),
            pipelines: None,
            canvas: None,
            meshes: BTreeMap::new(),
            layouts,
            globals,
        }
    }

    fn upload(&mut self, device: &wgpu::Device, queue: &wgpu::Queue, scene: &Scene) {
        let draws = || scene.cabin.iter().chain(&scene.outside);
        self.meshes.retain(|_, uploaded| uploaded.source.strong_count() > 0);
        for draw in draws().filter(|draw| !draw.mesh.indices.is_empty()) {
            let fill = |contents: &[u8], usage| {
                device.create_buffer_init(&wgpu::util::BufferInitDescriptor {
                    label: None,
                    contents,
                    usage,
                })
            };
            self.meshes.entry(key(draw)).or_insert_with(|| Uploaded {
                source: Arc::downgrade(&draw.mesh),
                vertices: fill(bytemuck::cast_slice(&draw.mesh.vertices), BufferUsages::VERTEX),
                indices: fill(bytemuck::cast_slice(&draw.mesh.indices), BufferUsages::INDEX),
            });
        }
        let instances = Vec::from_iter(draws().map(instance));
        let bytes =
            [bytemuck::cast_slice(instances.as_flattened()), bytemuck::cast_slice(&scene.sprites)];
        for (stream, bytes) in self.streams.iter_mut().zip(bytes) {
            if stream.size() < bytes.len() as u64 {
                *stream = buffer(device, 2 * bytes.len() as u64, BufferUsages::VERTEX);
            }
            queue.write_buffer(stream, 0, bytes);
        }
    }

    pub fn draw(
        &mut self,
        device: &wgpu::Device,
        queue: &wgpu::Queue,
        encoder: &mut wgpu::CommandEncoder,
        scene: &Scene,
        window: [u32; 2],
    ) {
        let budget @ Budget { pixels, samples, .. } = scene.quality.budget(self.target.software);
        let mut scale = (pixels / (window[0] as f32 * window[1] as f32)).sqrt().min(1.0);
        if budget.plain {
            // Its pixels are not smoothed, so each covers a whole number of the window's.
            scale = 1.0 / (1.0 / scale).round();
        }
        let size = window.map(|side| ((side as f32 * scale) as u32).clamp(1, 4096));
        if self.pipelines.take_if(|pipelines| pipelines.budget != budget).is_some() {
            self.canvas = None;
        }
        self.canvas.take_if(|canvas| canvas.size != size);
        self.upload(device, queue, scene);
        let pixel = scene.camera.screen.height() / scene.camera.focal / size[1] as f32;
        queue.write_buffer(&self.globals, 0, bytemuck::cast_slice(&scene.globals(pixel)));

        let (layouts, format) = (&self.layouts, self.target.format);
        let pipelines =
            self.pipelines.get_or_insert_with(|| Pipelines::new(device, layouts, format, budget));
        let canvas =
            self.canvas.get_or_insert_with(|| Canvas::new(device, &layouts[1], size, samples));
        let mut pass = canvas.begin(encoder);
        pass.set_bind_group(0, &self.bound, &[]);
        let mut offsets = (0..).step_by(size_of::<Instance>());
        // The cabin comes first, so that all that it hides is never shaded.
        // It has depths of its own, so that a plant that the hull passes through stays outside.
        let layers = [
            (&pipelines.cabin, &scene.cabin, 0.0, CABIN_DEPTHS),
            (&pipelines.outside, &scene.outside, CABIN_DEPTHS, 1.0),
        ];
        for (pipeline, draws, nearest, furthest) in layers {
            pass.set_viewport(0.0, 0.0, size[0] as f32, size[1] as f32, nearest, furthest);
            pass.set_pipeline(pipeline);
            for (draw, offset) in draws.iter().zip(&mut offsets) {
                let Some(uploaded) = self.meshes.get(&key(draw)) else { continue };
                pass.set_vertex_buffer(0, uploaded.vertices.slice(..));
                pass.set_vertex_buffer(1, self.streams[0].slice(offset..));
                pass.set_index_buffer(uploaded.indices.slice(..), wgpu::IndexFormat::Uint32);
                pass.draw_indexed(0..draw.mesh.indices.len() as u32, 0, 0..1);
            }
        }
        pass.set_pipeline(&pipelines.water);
        pass.draw(0..3, 0..1);
        pass.set_pipeline(&pipelines.sprite);
        pass.set_vertex_buffer(0, self.streams[1].slice(..));
        pass.draw(0..6, 0..scene.sprites.len() as u32);
    }

    pub fn present(&self, pass: &mut wgpu::RenderPass<'_>) {
        let (Some(canvas), Some(pipelines)) = (&self.canvas, &self.pipelines) else { return };
        pass.set_pipeline(&pipelines.present);
        pass.set_bind_group(0, &canvas.shown, &[]);
        pass.draw(0..3, 0..1);
    }
}
