// SHA-256. The browser's own is asynchronous, and missing on a page served without TLS.

const PRIMES = Array.from({ length: 310 }, (_, at) => at + 2).filter((number, _, all) =>
  all.every((other) => other >= number || number % other),
);
const fraction = (/** @type {number} */ root) => ((root % 1) * 2 ** 32) | 0;
const turned = (/** @type {number} */ x, /** @type {number} */ by) => (x >>> by) | (x << (32 - by));
const ROUND_KEYS = PRIMES.map((prime) => fraction(Math.cbrt(prime)));

/** In hexadecimal. @param {string} text */
export function sha256(text) {
  const bytes = new TextEncoder().encode(text);
  const padded = new Uint8Array(((bytes.length + 72) >> 6) << 6);
  padded.set(bytes);
  padded[bytes.length] = 0x80;
  const [view, words] = [new DataView(padded.buffer), new Int32Array(64)];
  view.setUint32(padded.length - 4, bytes.length * 8);
  let hash = PRIMES.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
  for (let block = 0; block < padded.length; block += 64) {
    let [a, b, c, d, e, f, g, h] = hash;
    for (let at = 0; at < 64; at++) {
      if (at < 16) {
        words[at] = view.getInt32(block + 4 * at);
      } else {
        const [x, y] = [words[at - 15], words[at - 2]];
        const far = turned(x, 7) ^ turned(x, 18) ^ (x >>> 3);
        const near = turned(y, 17) ^ turned(y, 19) ^ (y >>> 10);
        words[at] = words[at - 16] + far + words[at - 7] + near;
      }
      const mixed = (turned(e, 6) ^ turned(e, 11) ^ turned(e, 25)) + ((e & f) ^ (~e & g));
      const first = h + mixed + ROUND_KEYS[at] + words[at];
      const second = (turned(a, 2) ^ turned(a, 13) ^ turned(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      [h, g, f, e, d, c, b, a] = [g, f, e, (d + first) | 0, c, b, a, (first + second) | 0];
    }
    hash = [a, b, c, d, e, f, g, h].map((word, at) => (word + hash[at]) | 0);
  }
  return hash.map((word) => (word >>> 0).toString(16).padStart(8, "0")).join("");
}
