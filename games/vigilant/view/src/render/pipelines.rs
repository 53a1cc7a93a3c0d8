//! The shaders, and how each is fed.

use eframe::wgpu::{self, vertex_attr_array};

use super::{Sprite, Vertex};

pub const COLOUR: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
pub const DEPTH: wgpu::TextureFormat = wgpu::TextureFormat::Depth24Plus;

/// A draw's transform by rows, then its glow.
pub type Instance = [f32; 13];

const MESH: &[Option<wgpu::VertexBufferLayout<'static>>] = &[
    Some(wgpu::VertexBufferLayout {
        array_stride: size_of::<Vertex>() as u64,
        step_mode: wgpu::VertexStepMode::Vertex,
        attributes: &vertex_attr_array![0 => Float32x3, 1 => Snorm8x4, 2 => Unorm8x4, 3 => Unorm8x4, 4 => Unorm8x4],
    }),
    Some(wgpu::VertexBufferLayout {
        array_stride: size_of::<Instance>() as u64,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &vertex_attr_array![5 => Float32x4, 6 => Float32x4, 7 => Float32x4, 8 => Float32],
    }),
];
const SPRITE: &[Option<wgpu::VertexBufferLayout<'static>>] = &[Some(wgpu::VertexBufferLayout {
    array_stride: size_of::<Sprite>() as u64,
    step_mode: wgpu::VertexStepMode::Instance,
    attributes: &vertex_attr_array![0 => Float32x4, 1 => Float32x4, 2 => Float32],
})];

/// A texture, its sampler and, for the scene, the uniforms.
pub fn bindings(
    device: &wgpu::Device,
    dimension: wgpu::TextureViewDimension,
) -> wgpu::BindGroupLayout {
    let kinds = [
        wgpu::BindingType::Texture {
            sample_type: wgpu::TextureSampleType::Float { filterable: true },
            view_dimension: dimension,
            multisampled: false,
        },
        wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering),
        wgpu::BindingType::Buffer {
            ty: wgpu::BufferBindingType::Uniform,
            has_dynamic_offset: false,
            min_binding_size: None,
        },
    ];
    let count = if dimension == wgpu::TextureViewDimension::D3 { 3 } else { 2 };
    let entries = Vec::from_iter(kinds.into_iter().zip(0..count).map(|(ty, binding)| {
        let visibility = wgpu::ShaderStages::VERTEX_FRAGMENT;
        wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None }
    }));
    device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
        label: None,
        entries: &entries,
    })
}

struct Maker<'a> {
    device: &'a wgpu::Device,
    module: wgpu::ShaderModule,
    layout: wgpu::PipelineLayout,
    format: wgpu::TextureFormat,
    samples: u32,
}

impl<'a> Maker<'a> {
    fn new(device: &'a wgpu::Device, source: &str, bindings: &wgpu::BindGroupLayout) -> Self {
        let source = wgpu::ShaderSource::Wgsl(source.into());
        let module =
            device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source });
        let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            label: None,
            bind_group_layouts: &[Some(bindings)],
            immediate_size: 0,
        });
        Self { device, module, layout, format: COLOUR, samples: 1 }
    }

    /// From the entry points `<name>_vertex` and `<name>_fragment`.
    fn make(
        &self,
        name: &str,
        buffers: &[Option<wgpu::VertexBufferLayout<'_>>],
        writes_depth: Option<bool>,
        blend: Option<wgpu::BlendState>,
    ) -> wgpu::RenderPipeline {
        let (format, write_mask) = (self.format, wgpu::ColorWrites::ALL);
        self.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(name),
            layout: Some(&self.layout),
            vertex: wgpu::VertexState {
                module: &self.module,
                entry_point: Some(&format!("{name}_vertex")),
                compilation_options: Default::default(),
                buffers,
            },
            fragment: Some(wgpu::FragmentState {
                module: &self.module,
                entry_point: Some(&format!("{name}_fragment")),
                compilation_options: Default::default(),
                targets: &[Some(wgpu::ColorTargetState { format, blend, write_mask })],
            }),
            primitive: wgpu::PrimitiveState {
                front_face: wgpu::FrontFace::Cw,
                cull_mode: (writes_depth == Some(true)).then_some(wgpu::Face::Back),
                ..Default::default()
            },
            depth_stencil: writes_depth.map(|writes| wgpu::DepthStencilState {
                format: DEPTH,
                depth_write_enabled: Some(writes),
                depth_compare: Some(wgpu::CompareFunction::LessEqual),
                stencil: Default::default(),
                bias: Default::default(),
            }),
            multisample: wgpu::MultisampleState { count: self.samples, ..Default::default() },
            multiview_mask: None,
            cache: None,
        })
    }
}

/// What a quality spends.
#[derive(Clone, Copy, PartialEq)]
pub struct Budget {
    /// The most that it draws, and its samples for each.
    pub pixels: f32,
    pub samples: u32,
    /// Through the lamps' beams.
    pub steps: u32,
    pub plain: bool,
}

pub struct Pipelines {
    pub budget: Budget,
    pub cabin: wgpu::RenderPipeline,
    pub outside: wgpu::RenderPipeline,
    pub water: wgpu::RenderPipeline,
    pub sprite: wgpu::RenderPipeline,
    /// Stretches the finished picture over the window.
    pub present: wgpu::RenderPipeline,
}

impl Pipelines {
    /// `layouts` are those of the scene and of the picture; `format` is the window's.
    pub fn new(
        device: &wgpu::Device,
        layouts: &[wgpu::BindGroupLayout; 2],
        format: wgpu::TextureFormat,
        budget: Budget,
    ) -> Self {
        let Budget { samples, steps, plain, .. } = budget;
        let linear = format.is_srgb();
        let constants =
            format!("const STEPS = {steps}.0; const PLAIN = {plain}; const LINEAR = {linear};");
        let present = constants.clone() + include_str!("present.wgsl");
        let present = Maker { format, ..Maker::new(device, &present, &layouts[1]) };
        let source = constants + include_str!("water.wgsl") + include_str!("surfaces.wgsl");
        let maker = Maker { samples, ..Maker::new(device, &source, &layouts[0]) };
        let over = Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        Self {
            budget,
            cabin: maker.make(if plain { "plain_cabin" } else { "cabin" }, MESH, Some(true), None),
            outside: maker.make("outside", MESH, Some(true), None),
            water: maker.make("water", &[], Some(false), None),
            sprite: maker.make("sprite", SPRITE, Some(false), over),
            present: present.make("present", &[], None, None),
        }
    }
}
