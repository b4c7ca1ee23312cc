#version 100
// One quad for each sprite, a pixel larger than its shape so that the edge can fade.
attribute vec2 corner;
attribute vec2 centre;
attribute vec2 half_size;
attribute vec3 detail; // angle, rounding, look
attribute vec4 colour;
uniform vec3 screen; // width and height in points, and pixels per point
varying vec4 v_point; // in pixels: in the sprite's frame, and along the screen's axes
varying vec4 v_shape; // half size and rounding in pixels, and pixels per point
varying vec4 v_colour;
varying float v_look;

void main() {
    vec2 local = corner * (half_size + 1.0 / screen.z);
    float c = cos(detail.x), s = sin(detail.x);
    vec2 turned = vec2(c * local.x - s * local.y, s * local.x + c * local.y);
    vec2 position = centre + vec2(turned.x, -turned.y);
    gl_Position = vec4((2.0 * position / screen.xy - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
    v_point = vec4(local, turned) * screen.z;
    v_shape = vec4(half_size, detail.y, 1.0) * screen.z;
    v_colour = colour / 255.0;
    v_look = detail.z;
}
