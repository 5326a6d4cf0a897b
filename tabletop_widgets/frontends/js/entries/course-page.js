/**
 * An exported course or worksheet. teaching/offline/one_file.py packs its parcels, the atlas last.
 */
import { fromBase64 } from "../link/bytes.js";
import { unpack } from "../link/packing.js";
import { Walker } from "../offline/walker.js";
import { Store } from "../state/store.js";
import { pageData as parcels, showTable } from "../ui/whole-page.js";

/** @type {Promise<any>[]} */
const unpacked = [];

/** @param {number} number */
const parcel = (number) => (unpacked[number] ??= unpack(fromBase64(parcels[number])));

const walker = new Walker(new Store(), await parcel(parcels.length - 1), parcel);
await walker.open(walker.listed, !walker.atlas.alone);
showTable(walker.store, walker);
