// `LINEAR`, for a window that takes linear light, and `PLAIN`, for Low quality, are put before this.

@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var smoothly: sampler;

struct Corner {
    @builtin(position) clip: vec4f,
    @location(0) place: vec2f,
}

@vertex
fn present_vertex(@builtin(vertex_index) index: u32) -> Corner {
    let place = vec2f(f32(index & 1u) * 2.0, f32(index & 2u));
    return Corner(vec4f(place.x * 2.0 - 1.0, 1.0 - place.y * 2.0, 0.0, 1.0), place);
}

@fragment
fn present_fragment(in: Corner) -> @location(0) vec4f {
    var colour: vec3f;
    if PLAIN {
        colour = textureLoad(picture, vec2i(in.place * vec2f(textureDimensions(picture))), 0).rgb;
    } else {
        colour = textureSampleLevel(picture, smoothly, in.place, 0.0).rgb;
    }
    if LINEAR {
        colour *= colour;
    }
    return vec4f(colour, 1.0);
}
