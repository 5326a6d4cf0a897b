/** A number as a learner types it, read as text/numbers.py reads it. */
/** @import { NumberKey } from "../link/wire.js" */
import { _ } from "../view/words.js";

const NUMBER = /^([+-]?)\s*([0-9]{0,15})(?:([.,])([0-9]{1,15}))?\s*(?:\/\s*([0-9]{1,15})|(%))?$/;
const ROUNDING = 1e-9;

/**
 * Whether it is right, or else what to type instead.
 * @param {NumberKey} key
 * @param {string} typed
 * @returns {boolean | string}
 */
export function judgeNumber({ answer, within, chance }, typed) {
  const plain = typed
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .replaceAll("−", "-");
  const [, sign = "", units = "", mark = "", decimals = "", below = "", percent = ""] =
    NUMBER.exec(plain.trim()) ?? [];
  if (!(units || decimals) || (below && !Number(below)))
    return _("Type just a number, in digits. A decimal or a fraction is fine.");
  const [value, number] = [
    Number(`${sign}${units || 0}.${decimals || 0}`),
    sign + units + mark + decimals,
  ];
  if (percent && (answer < 0 || answer > 1)) return _("Type a plain number, with no % sign.");
  /** @param {number} given */
  const accepts = (given) =>
    Math.abs(given - answer) <= within + ROUNDING * Math.min(1, Math.abs(answer) + within);
  if (chance && value >= 1 && !(below || percent || accepts(value))) {
    return _("Do you mean {number}%? Add the % sign, or type a decimal below 1.", { number });
  }
  const grouped = decimals.length === 3 && /^[1-9].{0,2}$/.test(units) && !percent;
  if (grouped && (mark === "," || Math.abs(answer) >= 1000)) {
    return _("That can be read in two ways. Type {large} or {small}.", {
      large: sign + units + decimals,
      small: `${number}0`,
    });
  }
  return accepts(value / (percent ? 100 : Number(below || 1)));
}
