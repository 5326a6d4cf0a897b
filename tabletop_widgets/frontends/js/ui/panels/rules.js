/** The rules: those behind one step, and all of them with a search. */
/** @import { TableView } from "../table.js" */
/** @import { RuleText } from "../../link/wire.js" */
import { stageText } from "../../lesson/exercise.js";
import { button } from "../../view/button.js";
import { withValue } from "../../view/fields.js";
import { html, nothing } from "../../view/html.js";
import { _ } from "../../view/words.js";
import { rulingButton } from "./ruling.js";

const WORDS = /(?=([ぁ-鿿]{2}))([一-鿿])?|([一-鿿])|((?:(?![ぁ-鿿])[\p{L}\p{N}])+)/gu;

/**
 * Without accents. Japanese has no spaces, so it goes by pairs of letters, and by kanji.
 * @param {string} text
 */
function wordsOf(text) {
  const plain = text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC")
    .toLowerCase();
  const inHiragana = plain.replace(/[ァ-ヶ]/g, (kana) =>
    String.fromCharCode(kana.charCodeAt(0) - 0x60),
  );
  return [...inHiragana.matchAll(WORDS)].flatMap((found) => found.slice(1)).filter(Boolean);
}

/**
 * The same ranking as `Rulebook.search`, here so that an exported page has it too.
 * @param {RuleText[]} rules
 * @param {string} query
 */
export function searchRules(rules, query) {
  const asked = wordsOf(query);
  /** @type {(text: string, word: string) => number} */
  const has = (text, word) =>
    Number(
      wordsOf(text).some((found) => found === word || (word.length > 2 && found.startsWith(word))),
    );
  const scored = rules.map((rule) => ({ rule, score: 0 }));
  for (const word of new Set(asked)) {
    const weights = rules.map((rule) =>
      [rule.text, rule.keywords, rule.title, rule.id].reduce(
        (sum, text, n) => sum + has(text, word) * [1, 4, 3, 3][n],
        0,
      ),
    );
    const share = weights.filter(Boolean).length;
    weights.forEach((weight, n) => (scored[n].score += weight && weight / share));
  }
  return asked.length
    ? scored
        .filter(({ score }) => score)
        .sort((a, b) => b.score - a.score)
        .map(({ rule }) => rule)
    : rules;
}

/**
 * @param {TableView} view
 * @param {RuleText} rule
 * @param {boolean} [inForce]
 */
function ruleItem(view, rule, inForce) {
  const { id, title, text, why, source, figures } = rule;
  const origin = why ? _("{source} ({id}).", { source, id }) : _("{source}.", { source });
  const showMe =
    view.may("example") &&
    button(_("Show me"), () => view.finish({ do: "example", rule: id }), {
      act: "example",
      arg: id,
      name: _("Show me: {title}", { title }),
    });
  const tag = inForce && html`<span class="tt-tag">${_("used here")}</span>`;
  return html`<li class="tt-rule" data-key=${id} aria-current=${inForce ? "true" : nothing}>
    <div class="tt-row"><p><strong>${title}</strong> ${tag}</p>${showMe}</div>
    <p>${text}</p><p class="tt-small">${origin} ${why}</p>
    ${figures && html`<p class="tt-small">${figures}</p>`}${rulingButton(view, rule)}</li>`;
}

/** @param {TableView} view */
export function whyPanel(view) {
  const rules = view.screen.subject.rules.flatMap((id) =>
    view.store.about.rules.filter((rule) => rule.id === id),
  );
  const body = html`<ul class="tt-rules">${rules.map((rule) => ruleItem(view, rule))}</ul>`;
  return { title: _("Why?"), body, beside: true };
}

/** @param {TableView} view */
export function rulesPanel(view) {
  const { store, screen } = view;
  const current = (/** @type {RuleText} */ { id }) => screen.subject.rules.includes(id);
  const { rules } = store.about;
  const phrase = screen.search.trim().toLowerCase();
  // After those that speak of it come those whose small print or button has the very words.
  const inSmallPrint = rules.filter(({ source, why, switch: hasOther }) =>
    `${source} ${why} ${hasOther ? _("Compare readings") : ""}`.toLowerCase().includes(phrase),
  );
  const found = [...new Set([...searchRules(rules, screen.search), ...inSmallPrint])].filter(
    ({ applies }) => applies,
  );
  const listed = screen.search
    ? found
    : [...found.filter(current), ...found.filter((rule) => !current(rule))];
  const label = _("Search the rules, as in “tie” or “pass”");
  const body = html`<input type="search" data-on="search" data-eager data-first aria-label=${label}
      placeholder=${label} @input=${withValue((search) => view.show({ search }))}>
    ${!screen.search && stageText(view)}
    <ul class="tt-rules">${listed.map((rule) => ruleItem(view, rule, current(rule)))}</ul>
    ${!listed.length && html`<p>${_("No rule of this game mentions that. Try another word.")}</p>`}
    <p class="tt-small">${store.about.credit}</p>`;
  return { title: _("Rules"), body };
}
