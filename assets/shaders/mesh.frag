#version 100
precision highp float;
uniform sampler2D image;
varying vec2 v_texel;
varying vec4 v_colour;

void main() {
    gl_FragColor = v_colour * texture2D(image, v_texel);
}
