/**
 * The site's files, from the browser's cache if they are there. Each is named by its content, so
 * the front page alone says which make up a release. tools/site/front_page.py publishes them.
 */

/** @typedef {{url: string, bytes: number}} Published */
/**
 * @typedef {object} Release
 * @property {Record<string, Published>} engine
 * @property {Record<string, Published>} screens The first screen, by language.
 * @property {Record<string, string[]>} words What to say if even that does not come.
 */

export const HOME = new URL(".", location.href);

// There is none over plain HTTP, or in some private windows.
const kept = Promise.resolve(self.caches?.open(`tabletop-widgets ${HOME.pathname}`)).catch(
  () => undefined,
);
const STALL_MS = 30_000;

export class Withdrawn extends Error {}

/**
 * @param {Published} file
 * @param {(bytes: number) => void} onBytes
 */
async function fetched({ url, bytes }, onBytes) {
  const stalled = new AbortController();
  let timer = setTimeout(() => stalled.abort(), STALL_MS);
  const counter = new TransformStream({
    transform(chunk, onward) {
      clearTimeout(timer);
      timer = setTimeout(() => stalled.abort(), STALL_MS);
      onBytes(chunk.length);
      onward.enqueue(chunk);
    },
  });
  try {
    const { ok, status, body } = await fetch(url, { signal: stalled.signal });
    if (status === 404) throw new Withdrawn(url);
    const whole = ok && (await new Response(body?.pipeThrough(counter)).blob());
    // A café's log-in page answers in the place of any file.
    if (!whole || whole.size !== bytes) throw new Error(`${url} did not arrive whole.`);
    return whole;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {Published} file
 * @param {(bytes: number) => void} [onBytes]
 */
export async function download(file, onBytes = () => {}) {
  const cache = await kept;
  const cached = await (await cache?.match(file.url))?.blob();
  if (cached) onBytes(file.bytes);
  const packed = cached ?? (await fetched(file, onBytes));
  if (!cached) cache?.put(file.url, new Response(packed)).catch(() => {});
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/**
 * The page goes in last, so the release that opens offline is always a whole one.
 * @param {Release} release
 * @param {string} page
 */
export async function keepForOffline({ engine, screens }, page) {
  const cache = await kept;
  if (!cache) return;
  await navigator.serviceWorker?.register("service-worker.js");
  /** @param {Published} file */
  const has = async ({ url }) => Boolean(await cache.match(url));
  const [parts, firsts] = [Object.values(engine), Object.values(screens)];
  const missing = (await Promise.all(parts.map(has))).includes(false);
  if (missing || !(await Promise.all(firsts.map(has))).includes(true)) return;
  await cache.put(HOME, new Response(page, { headers: { "Content-Type": "text/html" } }));
  const ours = [HOME, ...[...parts, ...firsts].map(({ url }) => new URL(url, HOME))].map(String);
  for (const old of await cache.keys()) if (!ours.includes(old.url)) await cache.delete(old);
}
