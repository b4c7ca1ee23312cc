// Runs the app off the page's thread, and draws on the page's canvas from here.

/** A rest of at most this many ms lasts until the display's next refresh. */
const SHORT_REST = 16;

/** Messages that the app has yet to take, as [JSON, bytes]. */
const inbox = [];
let app, surface, gl, size, alarm;
let rest = 0;
let isFrameAsked = false;
let hasStopped = false;
let hasLostGraphics = false;

const tellPage = (message, bytes) => postMessage({ message, bytes }, bytes ? [bytes.buffer] : []);
const tellApp = (message, bytes = new Uint8Array()) => inbox.push([new TextEncoder().encode(JSON.stringify(message)), bytes]);
// An address past 2 GiB arrives as a negative number.
const memory = (address, length) => new Uint8Array(app.memory.buffer, address >>> 0, length);
const text = (address, length) => new TextDecoder().decode(memory(address, length));

/** What src/system/browser/ imports. */
const carom = {
  performance_now: () => performance.now(),
  date_now: () => Date.now(),
  next_json_length: () => inbox[0]?.[0].length ?? 0,
  next_bytes_length: () => inbox[0][1].length,
  take_message(...addresses) {
    inbox.shift().forEach((part, place) => memory(addresses[place], part.length).set(part));
  },
  post_message(json, jsonLength, bytes, bytesLength) {
    const message = JSON.parse(text(json, jsonLength));
    if ("Rest" in message) rest = message.Rest;
    else tellPage(message, memory(bytes, bytesLength).slice());
  },
};

class NoGraphics extends Error {}

/** Takes over from gl.js whatever it would ask of a document. */
function adapt(imports) {
  return {
    ...imports,
    init_webgl(version) {
      gl = surface.getContext("webgl2", { antialias: false, depth: false });
      if (!gl) throw new NoGraphics();
      // gl.js asks for the context too, and Firefox gives it only once.
      surface.getContext = () => gl;
      surface.addEventListener("webglcontextlost", loseGraphics);
      imports.init_webgl(version);
    },
    setup_canvas_size: () => ([surface.width, surface.height] = size),
    dpi_scale: () => 1,
    run_animation_loop: askForFrame,
    sapp_set_cursor_grab() {},
    // egui-miniquad would open hyperlinks with these, and the app has none.
    quad_url_link_open() {},
    js_create_string() {},
    js_free_object() {},
    sapp_set_cursor: (address, length) => tellPage({ Cursor: text(address, length) }),
  };
}

/** The app goes on unseen, so that it still writes its work aside. */
function loseGraphics(event) {
  // This asks the browser to give them back.
  event.preventDefault();
  hasLostGraphics = true;
  tellPage({ GraphicsLost: true });
}

function regainGraphics() {
  hasLostGraphics = false;
  // miniquad remembers that it has set these.
  gl.enable(gl.BLEND);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  tellApp("GraphicsRestored");
  tellPage({ GraphicsLost: false });
}

async function start(program, canvas) {
  surface = Object.assign(canvas, { focus() {} });
  const miniquad = loadMiniquad({ querySelector: () => surface });
  const instance = await WebAssembly.instantiate(program, { env: adapt(miniquad.imports), carom });
  app = instance.exports;
  miniquad.attach(app);
  work(() => app.main());
}

function stop(error) {
  hasStopped = true;
  console.error(error);
  tellPage({ Stopped: error instanceof NoGraphics ? "no_graphics" : "stopped" });
}

/** Calls into the app. If that takes long, the page says so. */
function work(call) {
  if (hasStopped) return;
  tellPage({ Working: true });
  try {
    call();
  } catch (error) {
    stop(error);
  }
  tellPage({ Working: false });
}

function askForFrame() {
  clearTimeout(alarm);
  if (!isFrameAsked) requestAnimationFrame(frame);
  isFrameAsked = true;
}

function frame() {
  isFrameAsked = false;
  work(() => {
    if (hasLostGraphics && !gl.isContextLost()) regainGraphics();
    // A new size clears the canvas, so it waits for the frame that fills it again.
    if (surface.width !== size[0] || surface.height !== size[1]) {
      [surface.width, surface.height] = size;
      app.resize(...size);
    }
    app.frame();
    if (rest <= SHORT_REST) askForFrame();
    else alarm = setTimeout(askForFrame, rest);
  });
}

onmessage = ({ data: { message, bytes, ...others } }) => {
  size = others.size ?? size;
  if (message) tellApp(message, bytes);
  if (others.program) start(others.program, others.canvas).catch(stop);
  else if (app) askForFrame();
};
