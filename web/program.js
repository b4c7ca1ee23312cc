// Undoes the packing of scripts/package-web.

/** Z85's digits, with `~` for `<`. */
const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.-:+=^!/*?&~>()[]{}@%$#";

function decode(digits) {
  const values = new Uint8Array(128).map((_, code) => DIGITS.indexOf(String.fromCharCode(code)));
  const words = new DataView(new ArrayBuffer((digits.length / 5) * 4));
  for (let word = 0; word < digits.length / 5; word += 1) {
    let value = 0;
    for (let place = 5 * word; place < 5 * word + 5; place += 1) value = 85 * value + values[digits.charCodeAt(place)];
    words.setUint32(4 * word, value);
  }
  return words.buffer;
}

/** The WebAssembly module in `text`. */
async function compile(text) {
  const [length, digits] = text.trim().split("\n");
  const packed = new Blob([decode(digits).slice(0, Number(length))]);
  const unpacked = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}
