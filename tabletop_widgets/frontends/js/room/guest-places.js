/**
 * The places in rooms that this browser holds. Several pupils may share it, so it never assumes
 * which is here.
 */
import { ifStorable } from "../lesson/storage.js";

/** @typedef {{code: string, name: string, secret: string}} Place */

const MOST = 40;

export class Places {
  /** @param {string} key */
  constructor(key) {
    this.key = key;
    /** @type {{places: Place[], language?: string}} */
    this.kept = { places: [] };
  }

  /** Another tab may have added to it. */
  read() {
    try {
      // It once held a single place, at its top level.
      const {
        code,
        name,
        secret,
        language,
        places = secret ? [{ code, name, secret }] : [],
      } = JSON.parse(localStorage.getItem(this.key) ?? "null");
      this.kept = { places, language };
    } catch {
      // Nothing is kept, or nothing can be. Then a reload needs the teacher's help.
    }
    return this.kept;
  }

  /** @param {Partial<Places["kept"]>} changes */
  write(changes) {
    this.kept = { ...this.read(), ...changes };
    ifStorable(() => localStorage.setItem(this.key, JSON.stringify(this.kept)));
  }

  get language() {
    return this.read().language;
  }

  /** @param {string} language */
  chooseLanguage(language) {
    this.write({ language });
  }

  get latestCode() {
    return this.read().places.at(-1)?.code;
  }

  /** @param {string} code */
  in(code) {
    return this.read().places.filter((place) => place.code === code);
  }

  /** @param {(place: Place) => boolean} isGone */
  forget(isGone) {
    this.write({ places: this.read().places.filter((place) => !isGone(place)) });
  }

  /**
   * Somebody has said who they are, in this tab.
   * @param {Place} place
   */
  sit(place) {
    this.forget(
      ({ code, name, secret }) =>
        secret === place.secret || (code === place.code && name === place.name),
    );
    this.write({ places: [...this.kept.places, place].slice(-MOST) });
    ifStorable(() => sessionStorage.setItem(this.key, place.secret));
  }

  stand() {
    ifStorable(() => sessionStorage.removeItem(this.key));
  }

  /** Whose tab this is, if it has only been reloaded. Whoever opens the link afresh is asked. */
  reloaded() {
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    const secret =
      arrival?.type !== "navigate" && ifStorable(() => sessionStorage.getItem(this.key));
    return this.read().places.find((place) => place.secret === secret);
  }
}
