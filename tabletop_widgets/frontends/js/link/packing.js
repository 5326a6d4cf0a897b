/** Reads the updates that frontends/packing.py writes. */
/** @import { Update } from "./wire.js" */
import { bytesOf } from "./bytes.js";

const WINDOW = 32768;
const HAS_DICTIONARY = 0x20;

/** @param {Uint8Array} bytes */
function adler32(bytes) {
  let [low, high] = [1, 0];
  for (const byte of bytes) high = (high + (low = (low + byte) % 65521)) % 65521;
  return high * 65536 + low;
}

export class Unpacker {
  constructor() {
    this.recent = new Uint8Array();
  }

  /**
   * Nothing, if it leans on an update that never came.
   * @param {any} buffer
   * @returns {Promise<Update | undefined>}
   */
  async unpack(buffer) {
    const bytes = bytesOf(buffer).slice();
    const leans = bytes[1] & HAS_DICTIONARY;
    const recent = leans ? this.recent : new Uint8Array();
    if (leans && new DataView(bytes.buffer).getUint32(2) !== adler32(recent)) return undefined;
    // Browsers take no dictionary, so it goes in front as a stored block.
    const size = recent.length;
    const stored = new Uint8Array([0, size, size >> 8, ~size, ~size >> 8]);
    const stream = new Blob([stored, recent, bytes.subarray(leans ? 6 : 2, -4)]).stream();
    const all = new Uint8Array(await new Response(stream.pipeThrough(new DecompressionStream("deflate-raw"))).arrayBuffer());
    this.recent = all.slice(-WINDOW);
    return JSON.parse(new TextDecoder().decode(all.subarray(size)));
  }
}
