// Starts the app in a worker, and does for it what only a page can. The app's side is src/app/platform/browser/.

/** A call into the app that takes longer than this many ms is shown as work. */
const WORTH_SHOWING = 500;
/** As `MAX_FILE_BYTES`. A larger file is refused unread. */
const MOST_FILE_BYTES = 512 * 2 ** 20;
const LINK_MARK = "#scene=";
/** Where the app cannot start, it cannot translate either. */
const TOO_OLD = "carom cannot start in this browser. It needs a recent Chrome, Edge, Firefox or Safari.";

// Taken before anything changes it: an exported page is a copy of this one.
const source = `<!DOCTYPE html>\n${document.documentElement.outerHTML}`;
const address = location.href.replace(/[?#].*/, "");
const [canvas, field, chooser, busy, cover] = ["canvas", "textarea", "input", "#busy", "#cover"].map((selector) =>
  document.querySelector(selector),
);
const textOf = (id) => document.getElementById(id).textContent;
const storage = new FileStore();

let worker, busyAlarm;
let words = {};
let status = {};
let hasStopped = false;

const tellApp = (message, bytes) => worker.postMessage({ message, bytes }, bytes ? [bytes.buffer] : []);
const causeOf = (error) => String(error?.message || error?.name || error);
const noteStorageFailure = (error) => tellApp({ StorageFailed: causeOf(error) });
const linkedScene = () => (location.hash.startsWith(LINK_MARK) ? location.hash.slice(LINK_MARK.length) : null);

function stop(message) {
  hasStopped = true;
  cover.hidden = false;
  cover.querySelector("p").textContent = message;
}

async function choose(file) {
  const refuse = (failure) => tellApp({ Chosen: { name: file.name, failure } });
  if (file.size > MOST_FILE_BYTES) return refuse("TooLarge");
  try {
    tellApp({ Chosen: { name: file.name } }, new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    refuse({ Unreadable: causeOf(error) });
  }
}

async function copy(text) {
  if (text.startsWith(address + LINK_MARK)) history.replaceState(null, "", text.slice(address.length));
  if (navigator.clipboard) return navigator.clipboard.writeText(text);
  // A page that is served without HTTPS has only the older way.
  document.oncopy = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  };
  if (!document.execCommand("copy")) throw new Error("NotAllowedError");
}

/** Brings up a phone's keyboard while a field of the app takes text, and puts it away afterwards. */
function moveFocus() {
  if (status.text_cursor) [field.style.left, field.style.top] = status.text_cursor.map((at) => `${at}px`);
  (status.text_cursor ? field : canvas).focus();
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
    cover.hidden = !hasStopped;
    if (hasCursorMoved) moveFocus();
  },
  Working(isWorking) {
    clearTimeout(busyAlarm);
    if (isWorking) busyAlarm = setTimeout(() => (busy.hidden = !words.busy), WORTH_SHOWING);
    else busy.hidden = true;
  },
  Stopped: (cause) => stop(words[cause] ?? TOO_OLD),
  Cursor: (name) => (canvas.style.cursor = name),
  Probe: (lines) => (window.caromProbe = lines),
  ChooseFile: () => chooser.click(),
  Download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
  Copy: (text) => copy(text).catch((error) => tellApp({ CopyFailed: causeOf(error) })),
  async AskForPaste() {
    try {
      tellApp({ Input: { Paste: (await navigator.clipboard.readText()).toWellFormed() } });
    } catch {
      tellApp("PasteRefused");
    }
  },
  Store: (file, bytes) => storage.write(file, bytes).catch(noteStorageFailure),
  Remove: (file) => storage.remove(file).catch(noteStorageFailure),
  Lock: (folder) => storage.lock(folder).catch(noteStorageFailure),
  Unlock: (folder) => storage.unlock(folder),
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
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    if (event.dataTransfer.files.length > 0) choose(event.dataTransfer.files[0]);
  });
  chooser.addEventListener("change", async () => {
    if (chooser.files.length > 0) await choose(chooser.files[0]);
    // Or the same file could not be chosen twice.
    chooser.value = "";
  });
  canvas.addEventListener("mousedown", moveFocus);
  // Some phones bring up their keyboard only within a touch.
  canvas.addEventListener("touchend", () => {
    field.blur();
    moveFocus();
  });
}

async function start() {
  worker = new Worker(URL.createObjectURL(new Blob([textOf("worker")], { type: "text/javascript" })));
  worker.onerror = () => services.Stopped("stopped");
  worker.onmessage = ({ data: { message, bytes } }) => {
    const [[name, details]] = Object.entries(message);
    services[name](details, bytes);
  };
  const program = await compile(textOf("program"));
  const has_command_key = /Mac|iPhone|iPad/.test(navigator.platform);
  tellApp({ Surroundings: { address, languages: [...navigator.languages], has_command_key, source } });
  for (const { bytes, ...entry } of (await storage.read().catch(noteStorageFailure)) ?? []) {
    tellApp({ Stored: entry }, bytes);
  }
  const scene = linkedScene() ?? (textOf("scene") || null);
  if (scene !== null) tellApp({ Scene: scene });
  if (new URLSearchParams(location.search).has("probe")) tellApp("Probed");
  measure();
  const offscreen = canvas.transferControlToOffscreen();
  worker.postMessage({ program, canvas: offscreen }, [offscreen]);
  listen();
}

start().catch((error) => {
  console.error(error);
  stop(TOO_OLD);
});
