/** Bytes to and from the kernel and the user's disk. */

/**
 * @param {any} bytes A buffer, or a view on one.
 * @returns {Uint8Array}
 */
export function bytesOf(bytes) {
  return bytes.buffer
    ? new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength)
    : new Uint8Array(bytes);
}

/** @param {any} bytes */
export function asBase64(bytes) {
  return btoa(Array.from(bytesOf(bytes), (byte) => String.fromCharCode(byte)).join(""));
}

/** @param {string} text */
export function fromBase64(text) {
  return Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
}

/** @param {{name: string, text: BlobPart}} file */
export function saveFile({ name, text }) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

// One byte more than limits.py allows, so that Python can refuse the file in its own words.
const MOST_BYTES = 7_500_001;

/**
 * The file chosen in an input, as base64.
 * @param {HTMLInputElement} input
 */
export async function chosenFile(input) {
  const bytes = await (input.files?.[0] ?? new Blob()).slice(0, MOST_BYTES).arrayBuffer();
  input.value = "";
  return asBase64(bytes);
}
