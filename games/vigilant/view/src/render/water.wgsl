// Light in the water. Places are relative to the eye, and colours are linear until `exposed`.
// `STEPS` through the lamps' beams and `PLAIN`, for Low quality, are put before this.

struct Light {
    at: vec4f,
    colour: vec4f,
}

struct Lamp {
    at: vec3f,
    sight: f32,
    way: vec3f,
}

struct Globals {
    clip_from_water: mat4x4f,
    clip_from_cabin: mat4x4f,
    eye: vec3f,
    time: f32,
    lean: vec3f,
    // The angle that one pixel covers.
    pixel: f32,
    across: vec3f,
    lamp_power: f32,
    up: vec3f,
    lamp_range: f32,
    ahead: vec3f,
    port: Lamp,
    starboard: Lamp,
    arc: Light,
    beacon: Light,
    warm: Light,
    cold: Light,
    alarm: Light,
    porthole: Light,
}

@group(0) @binding(0) var grain_cube: texture_3d<f32>;
@group(0) @binding(1) var repeating: sampler;
@group(0) @binding(2) var<uniform> g: Globals;

const LAMP = vec3f(0.94, 1.0, 0.88);
// For each metre, red first to go.
const ABSORBED = vec3f(0.036, 0.015, 0.014);

// A slope and a value, each from -1 to 1.
fn grain(at: vec3f) -> vec4f {
    return textureSampleLevel(grain_cube, repeating, at, 0.0) * 2.0 - 1.0;
}

fn dither(pixel: vec2f) -> f32 {
    return fract(52.9829189 * fract(dot(pixel, vec2f(0.06711056, 0.00583715))));
}

fn exposed(light: vec3f, pixel: vec2f) -> vec4f {
    return vec4f(sqrt(1.0 - exp(-max(light, vec3f(0.0)))) + (dither(pixel) - 0.5) / 160.0, 1.0);
}

fn daylight(height: f32) -> vec3f {
    let depth = max(-height, 0.0);
    return exp(-depth * vec3f(0.07, 0.026, 0.021) - depth * depth / 5600.0);
}

fn water_colour(way: vec3f) -> vec3f {
    let light = daylight(g.eye.y + way.y * 38.0) * (0.72 + 0.7 * way.y);
    return light * vec3f(0.016, 0.15, 0.26) + vec3f(0.0001, 0.0009, 0.002);
}

fn beam(lamp: Lamp, at: vec3f) -> f32 {
    let offset = at - lamp.at;
    let squared = dot(offset, offset);
    let along = dot(offset, lamp.way) * inverseSqrt(squared);
    let cone = 0.2 * smoothstep(0.8, 0.9, along) + 0.8 * smoothstep(0.915, 0.992, along);
    let reach = saturate(1.0 - squared / (g.lamp_range * g.lamp_range));
    return cone * reach * g.lamp_power / (1.5 + squared / 210.0);
}

// How much of a beam's bright core the water at `at` sends back.
fn shaft(lamp: Lamp, at: vec3f) -> f32 {
    let offset = at - lamp.at;
    let squared = dot(offset, offset);
    return smoothstep(0.962, 0.985, dot(offset, lamp.way) * inverseSqrt(squared)) / (1.5 + squared);
}

// What the water between the eye and a thing `distance` away adds to it and takes from it.
fn through_water(colour: vec3f, way: vec3f, distance: f32, pixel: vec2f) -> vec3f {
    let clear = exp(-distance * ABSORBED) * (1.0 - smoothstep(0.72 * g.port.sight, g.port.sight, distance));
    // The steps lengthen away from the eye, since the beams are narrow near it.
    let span = max(min(distance, 12.0) - 1.2, 0.0);
    var scattered = 0.0;
    let start = dither(pixel.yx) ;
    for (var step = 0.0; step < STEPS; step += 1.0) {
        let share = (step + start) / STEPS;
        let at = way * (1.2 + span * share * share);
        scattered += (shaft(g.port, at) + shaft(g.starboard, at)) * share * span;
    }
    let glow = vec3f(0.03, 0.115, 0.14) * g.lamp_power * scattered / STEPS;
    return mix(water_colour(way), colour, clear) + glow;
}

struct Sky {
    @builtin(position) clip: vec4f,
    @location(0) ray: vec3f,
}

@vertex
fn water_vertex(@builtin(vertex_index) index: u32) -> Sky {
    let place = vec2f(f32(index & 1u) * 4.0 - 1.0, f32(index & 2u) * 2.0 - 1.0);
    return Sky(vec4f(place, 0.9999999, 1.0), g.ahead + g.across * place.x + g.up * place.y);
}

// Open water, with the surface from below and the shafts of light that come through it.
@fragment
fn water_fragment(in: Sky) -> @location(0) vec4f {
    let way = normalize(in.ray);
    let distance = min(-g.eye.y / max(way.y, 0.001), 200.0);
    let at = g.eye.xz + way.xz * distance;
    let swell = grain(vec3f(at * 0.035, g.time * 0.022));
    let ripple = grain(vec3f(at * 0.13 + swell.xy * 0.03, g.time * 0.05));
    let crest = saturate(0.42 + 0.75 * swell.w + 0.5 * ripple.w + 0.9 * way.y - 0.25);
    let sky = mix(vec3f(0.02, 0.2, 0.3), vec3f(0.9, 1.9, 2.1), crest * crest * crest);
    var colour = through_water(sky, way, distance, in.clip.xy);
    if !PLAIN {
        let shafts = grain(vec3f((way.xz + way.y * 0.25) * 0.9 + g.eye.xz * 0.02, g.time * 0.012)).w;
        let lit = daylight(g.eye.y * 1.6) * smoothstep(-0.4, 0.3, way.y) * saturate(distance / 30.0);
        colour += vec3f(0.05, 0.2, 0.2) * lit * max(shafts, 0.0);
    }
    return exposed(colour, in.clip.xy);
}

struct Dot {
    @builtin(position) clip: vec4f,
    @location(0) place: vec3f,
    @location(1) colour: vec4f,
}

@vertex
fn sprite_vertex(
    @builtin(vertex_index) index: u32,
    @location(0) place: vec4f,
    @location(1) colour: vec4f,
    @location(2) kind: f32,
) -> Dot {
    let corner = vec2f(f32((0x16u >> index) & 1u), f32((0x34u >> index) & 1u)) * 2.0 - 1.0;
    let at = place.xyz - g.eye;
    let distance = length(at);
    // One that is smaller than a pixel is drawn larger and fainter, so that it does not twinkle.
    let radius = max(place.w, distance * g.pixel * 1.5);
    let fade = (place.w * place.w) / (radius * radius) * (1.0 - smoothstep(0.7 * g.port.sight, 1.3 * g.port.sight, distance));
    var shown = vec4f(colour.rgb * exp(-distance * ABSORBED * 0.4), 0.0);
    if kind > 0.5 {
        let light = LAMP * (beam(g.port, at) + beam(g.starboard, at)) * 0.5 + daylight(place.y) * 0.7;
        let seen = colour.rgb * light * exp(-distance * ABSORBED) + water_colour(at / distance);
        shown = vec4f(sqrt(1.0 - exp(-seen)), 1.0) * colour.a;
    }
    let offset = (normalize(g.across) * corner.x + normalize(g.up) * corner.y) * radius;
    return Dot(g.clip_from_water * vec4f(at + offset, 1.0), vec3f(corner, kind), shown * fade);
}

@fragment
fn sprite_fragment(in: Dot) -> @location(0) vec4f {
    let out = length(in.place.xy);
    let soft = saturate(1.0 - out);
    let halo = soft * soft * 0.45 + pow(soft, 9.0) * 1.4;
    let rim = smoothstep(0.0, 0.2, soft) * (0.15 + out * out * out * 1.5);
    return in.colour * select(select(halo, soft * soft * (3.0 - 2.0 * soft), in.place.z > 0.5), rim, in.place.z > 1.5);
}
