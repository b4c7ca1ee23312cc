// Brings up a phone's keyboard while a field of the app takes text, and puts it away afterwards.

/** A tap on a field keeps the keyboard up for this many ms, before the app's word counts. */
const KEYBOARD_ON_TRUST = 1500;
/** In CSS pixels, the most that a finger moves in a tap. */
const TAP_SLOP = 8;

let trustAlarm;

function focusField(at) {
  [field.style.left, field.style.top] = at.map((pixels) => `${pixels}px`);
  field.focus();
}

function moveFocus() {
  if (status.text_cursor) focusField(status.text_cursor);
  else if (!trustAlarm) canvas.focus();
}

/** iOS brings up its keyboard only within the tap itself, which is before the app has heard of it. */
function listenToTaps() {
  let start;
  canvas.addEventListener("touchstart", (event) => (start = event.changedTouches[0]));
  canvas.addEventListener("touchend", (event) => {
    const { clientX: x, clientY: y } = event.changedTouches[0];
    const isTap = Math.hypot(x - start.clientX, y - start.clientY) <= TAP_SLOP;
    const isOn = ([left, top, right, bottom]) => left <= x && x <= right && top <= y && y <= bottom;
    if (!isTap || !status.fields?.some(isOn)) return;
    // The user may have put the keyboard away, which leaves the focus where it was.
    field.blur();
    focusField([x, y]);
    clearTimeout(trustAlarm);
    trustAlarm = setTimeout(() => {
      trustAlarm = undefined;
      moveFocus();
    }, KEYBOARD_ON_TRUST);
  });
}
