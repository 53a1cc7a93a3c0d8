
// Solid things, outside and aboard.

struct Corner {
    @location(0) position: vec3f,
    @location(1) normal: vec4f,
    @location(2) colour: vec4f,
    @location(3) surface: vec4f,
    @location(4) shade: vec4f,
    @location(5) row_x: vec4f,
    @location(6) row_y: vec4f,
    @location(7) row_z: vec4f,
    @location(8) glow: f32,
}

struct Surface {
    @builtin(position) clip: vec4f,
    @location(0) at: vec3f,
    // In its model's frame, so that its wear moves with it.
    @location(1) own: vec3f,
    @location(2) normal: vec4f,
    @location(3) colour: vec4f,
    // Rust, growth, shine and seabed.
    @location(4) surface: vec4f,
    @location(5) shade: vec4f,
}

fn placed(in: Corner, origin: vec3f, clip_from: mat4x4f) -> Surface {
    let own = vec4f(in.position, 1.0);
    let at = vec3f(dot(in.row_x, own), dot(in.row_y, own), dot(in.row_z, own)) - origin;
    let way = in.normal.xyz;
    let normal = normalize(vec3f(dot(in.row_x.xyz, way), dot(in.row_y.xyz, way), dot(in.row_z.xyz, way)));
    let colour = vec4f(in.colour.rgb * in.colour.rgb, in.colour.a * in.glow);
    return Surface(clip_from * vec4f(at, 1.0), at, in.position, vec4f(normal, in.normal.w), colour, in.surface, in.shade);
}

struct Finish {
    normal: vec3f,
    eye: vec3f,
    albedo: vec3f,
    shine: f32,
}

// What a finish sends to the eye of a light that comes from `way`.
fn lit(finish: Finish, way: vec3f) -> vec3f {
    let facing = saturate(dot(finish.normal, way) * 0.88 + 0.12);
    let aligned = saturate(dot(finish.normal, normalize(way + finish.eye)));
    let gloss = 8.0 + 70.0 * finish.shine;
    // Close to a power of `aligned`, and far cheaper.
    let spot = aligned / (gloss - gloss * aligned + aligned);
    return facing * (finish.albedo + (finish.albedo * 5.0 + 0.22) * spot * spot * finish.shine);
}

fn lit_by(finish: Finish, at: vec3f, light: Light, falloff: f32) -> vec3f {
    let offset = light.at.xyz - at;
    let squared = dot(offset, offset) + 1e-4;
    return light.colour.rgb * lit(finish, offset * inverseSqrt(squared)) / (1.0 + squared * falloff);
}

fn bumped(normal: vec3f, slope: vec3f) -> vec3f {
    return normalize(normal - slope + normal * dot(normal, slope));
}

fn rusty(noise: f32) -> vec3f {
    return mix(vec3f(0.05, 0.018, 0.008), vec3f(0.3, 0.095, 0.022), saturate(0.5 + noise));
}

@vertex
fn outside_vertex(in: Corner) -> Surface {
    var out = placed(in, g.eye, g.clip_from_water);
    // From below, the surface hides all that stands out of the water, and shows only its shadow.
    let afloat = max(out.at.y + g.eye.y, 0.0);
    out.at.y -= afloat * 0.999;
    out.clip = g.clip_from_water * vec4f(out.at, 1.0);
    out.colour = mix(out.colour, vec4f(0.01, 0.06, 0.09, 0.0), saturate(afloat));
    return out;
}

@fragment
fn outside_fragment(in: Surface) -> @location(0) vec4f {
    let distance = length(in.at);
    let way = in.at / distance;
    let seabed = in.surface.w;
    let upright = normalize(in.normal.xyz);
    // Detail goes before it can shimmer.
    let near = saturate(1.5 - distance * g.pixel * 26.0);
    let coarse = grain(in.own * mix(0.085, 0.04, seabed));
    let fine = grain(in.own * mix(0.5, 0.27, seabed) + coarse.xyz * 0.02) * near;
    // Rust runs down a hull, and strata run along a cliff.
    var streak = coarse.yzwx * 0.6;
    if !PLAIN {
        streak = grain(in.own * mix(vec3f(0.3, 0.022, 0.3), vec3f(0.006, 0.085, 0.006), seabed));
    }

    var albedo = in.colour.rgb;
    var slope = vec3f(0.0);
    var shine = in.surface.z;
    if seabed > 0.5 {
        let bare = max(1.0 - smoothstep(0.7, 0.86, upright.y + coarse.w * 0.16 + fine.w * 0.05), in.surface.x);
        let phase = dot(in.own.xz, vec2f(4.4, 2.6)) + coarse.w * 15.0;
        let ripples = cos(phase) * near * saturate(0.55 + coarse.x);
        let sand = in.colour.rgb * (0.92 + 0.34 * coarse.w + 0.34 * fine.w + 0.1 * ripples)
            + vec3f(0.3) * smoothstep(0.5, 0.6, fine.x);
        let layers = smoothstep(-0.25, 0.25, streak.w + fine.w * 0.25);
        var rock = mix(vec3f(0.095, 0.085, 0.08), vec3f(0.28, 0.22, 0.16), layers) * (1.0 + 0.9 * fine.w);
        let crust = smoothstep(0.1, 0.26, coarse.w * 0.6 + fine.w * 1.1 + fine.y * 0.35 + in.surface.y * 0.42 - 0.3);
        rock = mix(rock, mix(vec3f(0.07, 0.12, 0.04), vec3f(0.3, 0.11, 0.08), smoothstep(0.1, 0.4, coarse.z + fine.x * 0.6)), crust * 0.7);
        // Cracks follow the lines on which the grain changes sign.
        rock *= 1.0 - 0.55 * near * (1.0 - smoothstep(0.0, 0.07, abs(coarse.w + fine.w * 0.22)));
        albedo = mix(sand, rock, bare);
        slope = mix(
            vec3f(0.3, 0.0, 0.18) * ripples + fine.xyz * 0.22,
            coarse.xyz * 1.1 + fine.xyz * 1.25 + vec3f(0.0, streak.y * 0.9, 0.0),
            bare,
        );
    } else {
        let worn = in.surface.x;
        let rust = smoothstep(0.0, 0.3, streak.w * 0.8 + coarse.w * 0.55 + fine.w * 0.3 + worn * 1.25 - 0.62) * saturate(worn * 9.0);
        albedo = mix(albedo * (1.0 + (0.55 * streak.w + 0.25 * fine.w) * saturate(0.25 + worn * 2.0)), rusty(fine.w + coarse.x * 0.5), rust);
        let overgrown = in.surface.y;
        let growth = smoothstep(0.0, 0.22, fine.w * 0.6 - coarse.w * 0.75 + upright.y * 0.25 + overgrown * 1.2 - 0.72) * saturate(overgrown * 9.0);
        let life = mix(vec3f(0.09, 0.13, 0.06), vec3f(0.36, 0.31, 0.22), saturate(0.4 + fine.y + upright.y * 0.5));
        albedo = mix(albedo, life, growth * 0.9);
        slope = fine.xyz * (0.04 + 0.3 * rust + 0.8 * growth) + coarse.xyz * 0.14 * worn;
        shine *= 1.0 - max(rust, growth);
    }

    let finish = Finish(bumped(upright, slope), -way, albedo, shine);
    let open = in.shade.x;
    let day = daylight(g.eye.y + in.at.y);
    var caustics = 0.0;
    if !PLAIN {
        let wave = (g.eye.xz + in.at.xz) * 1.15 + coarse.xz * 1.6;
        let web = sin(wave.x + g.time * 0.9 + 1.7 * sin(wave.y * 0.8 + g.time * 0.6))
            + sin(wave.y * 1.1 - g.time * 0.7 + 1.5 * sin(wave.x * 0.7));
        caustics = saturate(1.0 - abs(web) * 1.6) * saturate(day.r * 3.5) * saturate(upright.y);
    }
    let above = 0.5 + 0.5 * finish.normal.y;
    var colour = albedo * open * (day * (mix(0.3 + 1.6 * above * above, 0.7 + 1.2 * above, seabed) + 1.5 * caustics * caustics) + vec3f(0.001, 0.005, 0.008));
    // The lamps only graze a level seabed, which the water over it lights as well.
    let lamp = normalize(normalize(mix(g.port.at, g.starboard.at, 0.3) - in.at) + vec3f(0.0, 0.12 + 0.2 * seabed, 0.0));
    let lamps = lit(finish, lamp) * (beam(g.port, in.at) + beam(g.starboard, in.at));
    // The lamps count for little in daylight, as they would to an eye that is used to it.
    colour += lamps * LAMP * (1.35 - 1.0 * saturate(day.b * 1.6)) * mix(open, 1.0, 0.3);
    colour += (lit_by(finish, in.at, g.arc, 0.9) + lit_by(finish, in.at, g.beacon, 0.1)) * open;
    colour += in.colour.rgb * in.colour.a * 6.0;
    return exposed(through_water(colour, way, distance, in.clip.xy), in.clip.xy);
}

// `fine` is the grain that is too small for a vertex to carry.
fn cabin_light(in: Surface, fine: vec4f) -> vec3f {
    let coarse = grain(in.own * vec3f(2.1, 0.5, 2.1));
    let worn = in.surface.x;
    let open = in.shade.x;
    // Paint is chipped on edges, and rusts where damp lingers.
    let chipped = smoothstep(0.0, 0.1, fine.w * 0.9 + coarse.w * 0.4 + in.normal.w * 0.62 - 0.72) * saturate(worn * 6.0);
    let rust = smoothstep(0.0, 0.35, coarse.w * 0.8 + fine.w * 0.6 + (1.0 - open) * 0.4 + worn - 0.66) * saturate(worn * 6.0);
    var albedo = in.colour.rgb * (1.0 + 0.6 * coarse.w + 0.3 * fine.w);
    albedo = mix(mix(albedo, vec3f(0.24, 0.23, 0.21), chipped), rusty(fine.w) * 0.75, rust * 0.85);
    let shine = max(in.surface.z, chipped * 0.7) * (1.0 - rust * 0.9) * (1.0 + coarse.x * 0.5);
    let normal = bumped(normalize(in.normal.xyz), fine.xyz * (0.035 + 0.2 * rust) + coarse.xyz * 0.04);
    let finish = Finish(normal, normalize(g.lean - in.at), albedo, saturate(shine));

    var colour = lit_by(finish, in.at, g.warm, 7.0) * in.shade.y
        + lit_by(finish, in.at, g.cold, 7.0) * in.shade.z
        + lit_by(finish, in.at, g.alarm, 1.2) * in.shade.w
        + lit_by(finish, in.at, g.porthole, 5.0) * open;
    // What the walls behind the pilot send back of each lamp.
    let side = saturate(0.5 + in.at.x * 0.6 + normal.x * 0.3);
    let bounced = mix(g.warm.colour.rgb, g.cold.colour.rgb, side * 0.85) * 0.04 + g.alarm.colour.rgb * 0.11 + 0.006;
    colour = colour * mix(open, 1.0, 0.45) + lit(finish, vec3f(0.0, 0.5, -0.866)) * bounced * open * open;
    return colour + in.colour.rgb * in.colour.a * 6.0;
}

@vertex
fn cabin_vertex(in: Corner) -> Surface {
    return placed(in, vec3f(0.0), g.clip_from_cabin);
}

@fragment
fn cabin_fragment(in: Surface) -> @location(0) vec4f {
    return exposed(cabin_light(in, grain(in.own * 5.5)), in.clip.xy);
}

// On Low quality the cabin is lit at its vertices, which are far fewer than its pixels.
struct Plain {
    @builtin(position) clip: vec4f,
    @location(0) colour: vec3f,
}

@vertex
fn plain_cabin_vertex(in: Corner) -> Plain {
    let surface = placed(in, vec3f(0.0), g.clip_from_cabin);
    return Plain(surface.clip, sqrt(1.0 - exp(-cabin_light(surface, vec4f(0.0)))));
}

@fragment
fn plain_cabin_fragment(in: Plain) -> @location(0) vec4f {
    return vec4f(in.colour, 1.0);
}
