/**
 * The site's engine: Pyodide, and website/worker.py. The first message brings its files, so it
 * fetches nothing. Every later one is a command.
 */

/** @param {BlobPart} code */
const moduleOf = (code) =>
  import(URL.createObjectURL(new Blob([code], { type: "text/javascript" })));

/** @param {Record<string, ArrayBuffer>} files */
async function startPython({ loader, runtime, wasm, stdlib, lock, package: ours }) {
  const [{ loadPyodide }, module] = await Promise.all([moduleOf(loader), moduleOf(runtime)]);
  // Pyodide has no other way to be handed these two.
  self.fetch = async (address) =>
    String(address).endsWith(".wasm")
      ? new Response(wasm, { headers: { "Content-Type": "application/wasm" } })
      : new Response(stdlib);
  const pyodide = await loadPyodide({
    indexURL: `${location.origin}/`,
    lockFileContents: new TextDecoder().decode(lock),
    createPyodideModule: module.default,
  });
  pyodide.unpackArchive(ours, "zip", { extractDir: pyodide.pyimport("site").getsitepackages()[0] });
  return pyodide;
}

/**
 * A folder that lives in IndexedDB. Tabs take turns at it, each reading it first and then writing.
 * @param {any} FS
 * @param {string} path
 */
function keptFolder(FS, path) {
  FS.mkdirTree(path);
  FS.mount(FS.filesystems.IDBFS, {}, path);
  const folder = {
    /** After a failed write, reading would wipe out what is only in memory. */
    unsaved: false,
    /** @param {boolean} reading */
    async sync(reading) {
      if (folder.unsaved) return;
      const failure = await new Promise((done) => FS.syncfs(reading, done)).catch(Boolean);
      folder.unsaved = Boolean(failure);
    },
    /**
     * @template T
     * @param {() => T} deed
     */
    inTurn(deed) {
      const turn = async () => {
        await folder.sync(true);
        const done = deed();
        await folder.sync(false);
        return done;
      };
      return navigator.locks ? navigator.locks.request(path, turn) : turn();
    },
  };
  return folder;
}

/** @param {{files: Record<string, ArrayBuffer>, home: string}} first */
async function start({ files, home }) {
  const pyodide = await startPython(files);
  const path = `/tabletop-widgets/${encodeURIComponent(home)}`;
  const [folder, python] = [
    keptFolder(pyodide.FS, path),
    pyodide.pyimport("tabletop_widgets.website.worker"),
  ];
  const course = await folder.inTurn(() => python.SiteCourse(path));
  /** @param {object} command */
  return async (command) => {
    const said = await folder.inTurn(() => course.answer(JSON.stringify(command)));
    return { said, unsaved: folder.unsaved };
  };
}

/** @type {Awaited<ReturnType<typeof start>> | undefined} */
let answer;

// The page waits for each answer before it sends more.
self.onmessage = async ({ data }) => {
  try {
    if (answer) return postMessage(await answer(data));
    answer = await start(data);
    postMessage({});
  } catch (problem) {
    postMessage({ failure: String(problem) });
  }
};
