// Puts the app's text on the clipboard.
//
// WebKit allows that only within the user's click or key, which is over before the app answers, or in a timer
// that was set there. So each of those sets some timers, and a copy that was refused waits for the next one.

/** In ms: how long WebKit lets a timer stand for the user, and how far apart the timers are. */
const GESTURE_LASTS = 1000;
const TIMER_GAP = 100;

let refusedCopy;

function listenToGestures() {
  const retry = () => refusedCopy?.();
  for (const type of ["keydown", "mouseup", "touchend"]) {
    addEventListener(type, () => {
      for (let delay = TIMER_GAP; delay < GESTURE_LASTS; delay += TIMER_GAP) setTimeout(retry, delay);
    });
  }
}

async function writeText(text) {
  if (navigator.clipboard) return navigator.clipboard.writeText(text);
  // A page that is served without HTTPS has only the older way.
  document.oncopy = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  };
  const isCopied = document.execCommand("copy");
  document.oncopy = null;
  if (!isCopied) throw new Error("NotAllowedError");
}

async function copy(text) {
  try {
    await writeText(text);
  } catch (refusal) {
    await new Promise((resolve, reject) => {
      refusedCopy = () => resolve(writeText(text));
      setTimeout(reject, GESTURE_LASTS, refusal);
    }).finally(() => (refusedCopy = undefined));
  }
}
