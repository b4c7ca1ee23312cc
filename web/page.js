// Starts the app in a worker, and does for it what only a page can. The app's side is src/app/platform/browser/.

/** A call into the app that takes longer than this many ms is shown as work. */
const WORTH_SHOWING = 500;
const LINK_MARK = "#scene=";

// Taken before anything changes it: an exported page is a copy of this one.
const source = `<!DOCTYPE html>\n${document.documentElement.outerHTML}`;
const [canvas, field, chooser, busy, cover, tooOld] = ["canvas", "textarea", "input", "#busy", "#cover", "#too-old"].map((selector) =>
  document.querySelector(selector),
);
const textOf = (id) => document.getElementById(id).textContent;
const storage = new FileStore();

let worker, busyAlarm;
let words = {};
let status = {};
/** What the cover says, while the app cannot be seen. */
let trouble = "";
let hasStopped = false;

const tellApp = (message, bytes) => worker.postMessage({ message, bytes }, bytes ? [bytes.buffer] : []);
const causeOf = (error) => String(error?.message || error?.name || error);
const resultOf = (promise) => promise.then((value = null) => ({ Ok: value }), (error) => ({ Err: causeOf(error) }));
const randomNumber = () => Math.floor(Math.random() * 2 ** 48);
const noteStorageFailure = (error) => tellApp({ StorageFailed: causeOf(error) });
const linkedScene = () => (location.hash.startsWith(LINK_MARK) ? location.hash.slice(LINK_MARK.length) : null);

function showTrouble(message) {
  trouble = message;
  cover.hidden = !trouble;
  cover.querySelector("p").textContent = trouble;
}

async function handOverStorage() {
  const files = await storage.read();
  for (const { bytes, ...entry } of files) tellApp({ Stored: entry }, bytes);
  tellApp({ Listed: files.map(({ file }) => file) });
}

/** `accept` lists the types of file that it offers, or is empty for all. */
function openChooser(accept, multiple = false) {
  Object.assign(chooser, { accept, multiple });
  try {
    // Unlike `click`, this works in WebKit a moment after the user's own click, and fails aloud.
    chooser.showPicker();
  } catch (error) {
    // In another site's frame, only `click` is allowed.
    if (error.name === "SecurityError") chooser.click();
    else tellApp("OpenRefused");
  }
}

/** Hands the app the clipboard's text, or else its picture. */
async function paste() {
  const text = await navigator.clipboard.readText();
  const items = text ? [] : await navigator.clipboard.read();
  const picture = items.find((item) => item.types.includes("image/png"));
  if (picture) choose([await picture.getType("image/png")]);
  else tellApp({ Input: { Paste: text.toWellFormed() } });
}

/** What the app and the worker may ask for. */
const services = {
  Words(said) {
    words = said;
    document.documentElement.lang = words.language;
    busy.textContent = words.busy;
  },
  Status(said) {
    const hasCursorMoved = String(status.text_cursor) !== String(said.text_cursor);
    status = said;
    document.title = `${status.name} – carom`;
    cover.hidden = !trouble;
    if (hasCursorMoved) moveFocus();
  },
  Working(isWorking) {
    clearTimeout(busyAlarm);
    if (isWorking) busyAlarm = setTimeout(() => (busy.hidden = !words.busy), WORTH_SHOWING);
    else busy.hidden = true;
  },
  Stopped(cause) {
    hasStopped = true;
    // An app that never began has given no words.
    if (words[cause]) showTrouble(words[cause]);
    else tooOld.hidden = false;
  },
  GraphicsLost: (isLost) => showTrouble(isLost ? words.graphics_lost : ""),
  Cursor: (name) => (canvas.style.cursor = name),
  Probe: (lines) => (window.caromProbe = lines),
  ChooseFile: () => openChooser(""),
  ChooseFiles: () => openChooser("", true),
  ChoosePicture: () => openChooser("image/png,image/jpeg"),
  Deliver: async (path, bytes) => tellApp({ Delivered: await resultOf(deliver(path, bytes)) }),
  Copy: async (text) => tellApp({ Copied: await resultOf(copy(text)) }),
  AskForPaste: () => paste().catch(() => tellApp("PasteRefused")),
  Store: (file, bytes) => storage.write(file, bytes).catch(noteStorageFailure),
  Remove: (file) => storage.remove(file).catch(noteStorageFailure),
  Lock: (folder) => storage.claim(folder).catch(noteStorageFailure),
  Unlock: (folder) => storage.release(folder),
  Refresh: () => handOverStorage().catch(noteStorageFailure),
};

function measure() {
  canvas.pixels = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.max(1, Math.round(side * devicePixelRatio)));
  worker.postMessage({ size: canvas.pixels, message: { Density: devicePixelRatio } });
}

function listen() {
  listenToInput(canvas, field, (action) => tellApp({ Input: action }));
  addEventListener("resize", measure);
  addEventListener("hashchange", () => linkedScene() !== null && tellApp({ Scene: linkedScene() }));
  addEventListener("beforeunload", (event) => status.is_unsaved && !hasStopped && event.preventDefault());
  addEventListener("pagehide", () => storage.leave());
  document.addEventListener("visibilitychange", () => document.hidden || storage.comeBack().catch(noteStorageFailure));
  canvas.addEventListener("mousedown", moveFocus);
  listenToTaps();
  listenToGestures();
  listenToFiles(chooser);
}

function surroundings() {
  return {
    address: location.href.split("#")[0],
    languages: [...navigator.languages],
    has_command_key: /Mac|iPhone|iPad/.test(navigator.platform),
    source,
    has_save_dialog: "showSaveFilePicker" in window,
    follows_link: linkedScene() !== null && performance.getEntriesByType("navigation")[0]?.type === "navigate",
    tab: randomNumber(),
    last_claim: storage.lastClaim,
  };
}

async function start() {
  worker = new Worker(URL.createObjectURL(new Blob([textOf("worker")], { type: "text/javascript" })));
  worker.onerror = () => services.Stopped("stopped");
  worker.onmessage = ({ data: { message, bytes } }) => {
    const [[name, details]] = Object.entries(message);
    services[name](details, bytes);
  };
  const program = await compile(textOf("program"));
  tellApp({ Surroundings: surroundings() });
  await services.Refresh();
  const scene = linkedScene() ?? (textOf("scene") || null);
  if (scene !== null) tellApp({ Scene: scene });
  if (new URLSearchParams(location.search).has("probe")) tellApp("Probed");
  measure();
  const offscreen = canvas.transferControlToOffscreen();
  worker.postMessage({ program, canvas: offscreen }, [offscreen]);
  listen();
}

if (tooOld.hidden) {
  start().catch((error) => {
    console.error(error);
    services.Stopped("stopped");
  });
}
