#version 100
// Shapes from their distance fields. The looks are those of `Look` in src/app/draw/sprite.rs.
precision highp float;
varying vec4 v_point;
varying vec4 v_shape;
varying vec4 v_colour;
varying float v_look;

// The share of a pixel that is covered, at that distance outside an edge.
float cover(float outside) {
    return clamp(0.5 - outside, 0.0, 1.0);
}

float to_segment(vec2 point, vec2 a, vec2 b) {
    vec2 edge = b - a;
    return length(point - a - edge * clamp(dot(point - a, edge) / max(dot(edge, edge), 1e-6), 0.0, 1.0));
}

// A helix from the side: its near wires bright and its far wires dim, with a straight lead at each end.
vec4 coil(vec2 point, vec2 half_size, float turns) {
    float wire = clamp(0.16 * half_size.y, 0.5, 3.0 * v_shape.w);
    float swing = half_size.y - wire;
    float wound = half_size.x - min(0.2 * half_size.x, 1.6 * half_size.y);
    float pitch = max(2.0 * wound / turns, 1e-3);
    float x = point.x + wound;
    vec2 slant = vec2(0.25 * pitch, swing);
    vec2 near = vec2(x - pitch * clamp(floor(x / pitch + 0.5), 0.0, turns), point.y);
    vec2 far = vec2(x - pitch * (clamp(floor(x / pitch), 0.0, turns - 1.0) + 0.5), -point.y);
    vec2 from = x < 0.5 * pitch ? vec2(0.0) : -slant;
    vec2 to = x > (turns - 0.5) * pitch ? vec2(0.0) : slant;
    float lead = to_segment(vec2(abs(point.x), point.y), vec2(wound, 0.0), vec2(half_size.x, 0.0));
    float bright = cover(min(lead, to_segment(near, from, to)) - wire);
    return v_colour * max(bright, 0.5 * cover(to_segment(far, -slant, slant) - wire));
}

void main() {
    vec2 point = v_point.xy, half_size = v_shape.xy;
    float rounding = v_shape.z, unit = v_shape.w;
    if (v_look > 3.5) {
        gl_FragColor = coil(point, half_size, floor(rounding / unit + 0.5));
        return;
    }
    vec2 beyond = abs(point) - half_size + rounding;
    float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - rounding;
    vec4 colour = v_colour;
    if (v_look > 2.5) {
        colour *= cover(-outside - 2.0 * unit);
    } else if (v_look > 0.5) {
        float size = min(half_size.x, half_size.y);
        float detail = clamp(size / unit * 0.25 - 0.5, 0.0, 1.0);
        float dark = 0.3 * cover(-outside - 1.25 * unit);
        if (v_look > 1.5) {
            float height = dot(v_point.zw, vec2(-0.35, 0.6)) / size;
            colour.rgb = mix(colour.rgb, vec3(colour.a), 0.28 * max(height, 0.0)) * (1.0 + 0.2 * min(height, 0.0));
            float spoke = to_segment(point, vec2(0.0), vec2(0.74 * size, 0.0));
            dark = max(dark, 0.42 * cover(spoke - clamp(0.05 * size, 0.55 * unit, 2.5 * unit)));
        }
        colour.rgb *= 1.0 - dark * detail;
    }
    gl_FragColor = colour * cover(outside);
}
