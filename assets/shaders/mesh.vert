#version 100
// egui's triangles. Positions are in points, colours premultiplied.
attribute vec2 position;
attribute vec2 texel;
attribute vec4 colour;
uniform vec3 screen; // width and height in points, and pixels per point
varying vec2 v_texel;
varying vec4 v_colour;

void main() {
    gl_Position = vec4((2.0 * position / screen.xy - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
    v_texel = texel;
    v_colour = colour / 255.0;
}
