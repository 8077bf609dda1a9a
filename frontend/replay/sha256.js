// SHA-256 and its HMAC. Browsers withhold their own over plain HTTP, as on a home network.

const BLOCK = 64;

/** @type {number[]} */
const PRIMES = [];
for (let n = 2; PRIMES.length < 64; n++) if (PRIMES.every((prime) => n % prime)) PRIMES.push(n);

/** The first 32 bits after the point. @param {number} root */
const fraction = (root) => ((root % 1) * 2 ** 32) | 0;
const START = PRIMES.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
const ROUND_CONSTANTS = PRIMES.map((prime) => fraction(Math.cbrt(prime)));

/** @param {number} word @param {number} bits */
const turn = (word, bits) => (word >>> bits) | (word << (32 - bits));

/** @param {Uint8Array} message */
export function sha256(message) {
  const padded = new Uint8Array(Math.ceil((message.length + 9) / BLOCK) * BLOCK);
  const input = new DataView(padded.buffer);
  padded.set(message);
  padded[message.length] = 0x80;
  input.setBigUint64(padded.length - 8, BigInt(message.length * 8));
  let state = START;
  for (let at = 0; at < padded.length; at += BLOCK) state = absorb(state, input, at);
  return Uint8Array.from({ length: 32 }, (_, i) => state[i >> 2] >>> (24 - 8 * (i % 4)));
}

/** @param {number[]} state @param {DataView} input @param {number} at */
function absorb(state, input, at) {
  const words = Array.from({ length: 16 }, (_, i) => input.getInt32(at + 4 * i));
  for (let i = 16; i < 64; i++) {
    const [far, near] = [words[i - 15], words[i - 2]];
    const first = turn(far, 7) ^ turn(far, 18) ^ (far >>> 3);
    const second = turn(near, 17) ^ turn(near, 19) ^ (near >>> 10);
    words.push((words[i - 16] + first + words[i - 7] + second) | 0);
  }
  const mixed = words.reduce(([a, b, c, d, e, f, g, h], word, i) => {
    const choice = (turn(e, 6) ^ turn(e, 11) ^ turn(e, 25)) + ((e & f) ^ (~e & g));
    const majority = (turn(a, 2) ^ turn(a, 13) ^ turn(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
    const added = h + choice + ROUND_CONSTANTS[i] + word;
    return [(added + majority) | 0, a, b, c, (d + added) | 0, e, f, g];
  }, state);
  return state.map((word, i) => (word + mixed[i]) | 0);
}

/** @param {Uint8Array} key @param {Uint8Array} message */
export function hmac(key, message) {
  const block = new Uint8Array(BLOCK);
  block.set(key.length > BLOCK ? sha256(key) : key);
  /** @param {number} mask @param {Uint8Array} rest */
  const keyed = (mask, rest) => sha256(Uint8Array.of(...block.map((byte) => byte ^ mask), ...rest));
  return keyed(0x5c, keyed(0x36, message));
}

/** @param {Uint8Array} bytes */
export const hex = (bytes) =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
