/** Reads what frontends/packing.py writes. */

/**
 * @param {BlobPart} bytes
 * @returns {Promise<any>}
 */
export function unpack(bytes) {
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).json();
}
