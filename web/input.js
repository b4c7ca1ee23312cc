// Sends the mouse, the fingers and the keyboard to the app, as the `Action`s of its messages.rs.

/** What a notch of the wheel reports, in each `deltaMode`. */
const NOTCH = [100, 3, 1];
/** A trackpad reports a pinch as Ctrl with the wheel, in steps so much smaller than a notch. */
const PINCH_GAIN = 6;

function listenToPointer(canvas, act, noteModifiers) {
  const pixels = ({ clientX, clientY }) => [
    (clientX * canvas.pixels[0]) / canvas.clientWidth,
    (clientY * canvas.pixels[1]) / canvas.clientHeight,
  ];
  const move = (event) => {
    noteModifiers(event);
    act({ Move: pixels(event) });
  };
  const click = (pressed) => (event) => {
    move(event);
    act({ Button: { number: event.button, pressed } });
  };
  // On the window, a drag goes on outside the page.
  addEventListener("mousemove", move);
  // A picture goes where it is dropped, and no `mousemove` says where that is.
  addEventListener("drop", move);
  addEventListener("mouseup", click(false));
  canvas.addEventListener("mousedown", click(true));
  canvas.addEventListener("mouseleave", () => act("Leave"));
  canvas.addEventListener("wheel", (event) => {
    const isPinch = event.ctrlKey && event.deltaMode === 0 && Math.abs(event.deltaY) < NOTCH[0] / 2;
    const lines = (delta) => (-delta * (isPinch ? PINCH_GAIN : 1)) / NOTCH[event.deltaMode];
    move(event);
    act({ Wheel: [lines(event.deltaX), lines(event.deltaY)] });
  });
  const phases = { touchstart: "Down", touchmove: "Move", touchend: "Up", touchcancel: "Cancel" };
  for (const [type, phase] of Object.entries(phases)) {
    canvas.addEventListener(type, (event) => {
      for (const touch of event.changedTouches) {
        act({ Finger: { id: touch.identifier >>> 0, phase, at: pixels(touch) } });
      }
    });
  }
  for (const type of ["mousedown", "contextmenu", "wheel", "touchstart", "touchmove", "touchend"]) {
    canvas.addEventListener(type, (event) => event.cancelable && event.preventDefault(), { passive: false });
  }
}

/** Whether a key keeps its meaning to the browser, as those do that paste, reload or zoom the page. */
function isForBrowser({ key, code, shiftKey, altKey }, isShortcut) {
  if (/^F\d+$/.test(key)) return !["F1", "F6", "F10"].includes(key);
  if (key.length > 1) return key === "Dead" || key === "Unidentified" || (altKey && !isShortcut);
  const letter = /^[ -~]$/.test(key) ? key.toLowerCase() : code.replace("Key", "").toLowerCase();
  return isShortcut && !(shiftKey ? /^[sz]$/ : /^[acdgopsxyz]$/).test(letter);
}

/** `field` takes what keys alone do not tell: dead keys, input methods, and the keyboard of a phone. */
function listenToKeyboard(field, act, noteModifiers) {
  /** What the app has been told of the field's text. */
  let told = [];
  const forget = () => ([field.value, told] = ["", []]);
  const report = (pressed, { key, code, repeat }) => act({ Key: { key, code, pressed, repeat } });

  addEventListener("keydown", (event) => {
    // 229 is the code of every key that an input method takes.
    if (event.isComposing || event.keyCode === 229) return;
    const { ctrl, meta } = noteModifiers(event);
    if (event.key !== "Unidentified" && event.key !== "Shift") forget();
    if (!(ctrl || meta) && [...event.key].length === 1) act({ Text: event.key });
    report(true, event);
    if (!isForBrowser(event, ctrl || meta)) event.preventDefault();
  });
  addEventListener("keyup", (event) => {
    noteModifiers(event);
    report(false, event);
  });
  field.addEventListener("input", () => {
    const now = [...field.value.toWellFormed()];
    let kept = 0;
    while (kept < told.length && told[kept] === now[kept]) kept += 1;
    if (kept < told.length) act({ Erase: told.length - kept });
    if (kept < now.length) act({ Text: now.slice(kept).join("") });
    told = now;
  });
  field.addEventListener("blur", forget);
  addEventListener("paste", (event) => {
    event.preventDefault();
    const text = event.clipboardData.getData("text/plain");
    const picture = [...event.clipboardData.files].find(isPicture);
    // A copied file comes with its name as text, and a spreadsheet's cell with a picture of it.
    if (picture && !(text && status.text_cursor)) choose([picture]);
    else act({ Paste: text.toWellFormed() });
  });
}

function listenToInput(canvas, field, act) {
  let told;
  const noteModifiers = (event) => {
    // Windows reports AltGr as Ctrl with Alt.
    const ctrl = event.ctrlKey && !event.altKey;
    const held = { alt: event.altKey, ctrl, shift: event.shiftKey, meta: event.metaKey };
    if (told !== (told = JSON.stringify(held))) act({ Modifiers: held });
    return held;
  };
  listenToPointer(canvas, act, noteModifiers);
  listenToKeyboard(field, act, noteModifiers);
  addEventListener("blur", () => {
    told = undefined;
    act("Blur");
  });
}
