/** The HTML that is always round the board: heading, annotation, actions, controls and turns. */
/** @import { Rule } from "./types.js" */
/** @import { Move } from "./script.js" */
/** @import { Player } from "./player.js" */
import { button, html, options } from "./dom.js";

const TURNS_EITHER_SIDE = 40;

/** @param {string} path */
function icon(path) {
  return html`<svg viewBox="0 0 16 16" aria-hidden="true"><path d="${path}" fill="currentColor"/></svg>`;
}

/** @param {Player} player */
export function header({ store, now, screen, kernel }) {
  const { names, seat, hotSeat, editor, lesson } = store.status;
  /** @type {[unknown, string][]} */
  const seats = [["all", "All cards open"], ["spectator", "A spectator"]];
  names.forEach((name, n) => seats.push([n + 1, name]));
  const fixed = !kernel || kernel.lost || hotSeat || editor || lesson;
  return html`<strong class="tt-title">${store.about.title}</strong>
    <span class="tt-status">${now.status}</span>
    ${fixed
      ? html`<span>Seen by: ${seats.find(([value]) => value === seat)?.[1]}</span>`
      : html`<label>Seen by <select data-on="seat">${options(seats, seat)}</select></label>`}
    ${button(screen.presenting ? "Stop presenting" : "Present", "present")}`;
}

/** @param {Player} player */
export function banners({ store, kernel }) {
  const { trouble, canGoBack, showing, editor } = store.status;
  const rule = store.about.rules.find(({ id }) => id === showing);
  const visiting = editor ? "Position editor. Pick a piece and then where it goes, or use the fields below." : "";
  return [
    kernel?.lost &&
      html`<div class="tt-box tt-bad" role="alert"><p>The kernel is not answering. If a cell is running, wait
        for it. If the kernel has stopped, you can still step through the game and download the moves; run the
        cell again to play.</p>${button("Download the moves", "transcript")}</div>`,
    trouble && html`<div class="tt-box tt-bad" role="alert"><p>${trouble}</p></div>`,
    canGoBack && (rule || editor) &&
      html`<div class="tt-box tt-row"><p>${rule ? html`<strong>${rule.label}.</strong> ${rule.text}` : visiting}</p>
        ${button("Back to your game", "back")}</div>`,
  ];
}

/** @param {Rule} rule */
export function ruleText({ text, why, source }) {
  return html`<p>${text}${why && html` <em>Why:</em> ${why}`}</p><p class="tt-small">${source}.</p>`;
}

/**
 * @param {Player} player
 * @param {string[]} ids
 */
function ruleLinks({ store, screen }, ids) {
  const rules = ids.flatMap((id) => store.about.rules.filter((rule) => rule.id === id));
  return html`<div class="tt-links">
      ${rules.map(({ id, label }) => button(label, "rule", { arg: id, open: screen.rule === id }))}
    </div>
    ${rules.map((rule) => screen.rule === rule.id && html`<div class="tt-rule">${ruleText(rule)}</div>`)}`;
}

/** @param {Player} player */
export function annotation(player) {
  const { move, within, text, rules } = player.now;
  const { turn, player: who } = move.entry;
  const title = who ? `${turn ? `Turn ${turn}` : "Before play"}: ${player.store.status.names[who - 1]}` : "Set-up";
  return html`<p class="tt-small">${title}${move.frames.length > 1 && ` · step ${within + 1} of ${move.frames.length}`}</p>
    <p class="tt-annotation" aria-live="polite" aria-atomic="true">${text}</p>
    ${ruleLinks(player, rules)}
    ${move.note && html`<p class="tt-note"><strong>Note:</strong> ${move.note}</p>`}`;
}

/** @param {Player} player */
export function actions({ store, now, screen, kernel, zones }) {
  const { botToMove, editor, lesson, handOver, seat } = store.status;
  if (editor) return "";
  const atEnd = store.step === store.last;
  if (screen.running) return button("Skip to the end", "last");
  if (!now.done) return "";
  if (lesson && !lesson.playable) return "";
  const prompt = html`<p class="tt-prompt">${now.prompt}
    ${kernel && !atEnd && zones.size > 0 && html`<span class="tt-small">Another move here starts a branch.</span>`}</p>`;
  if (!kernel || (atEnd && handOver)) return atEnd && prompt;
  const { picks, offer } = screen;
  const off = !picks.length;
  return html`${prompt}<div class="tt-row">
    ${atEnd && botToMove && button("Let the bots play", "bots", { main: true })}
    ${zones.size > 0 && [
      button(off ? "Play" : (offer?.action ?? "Play"), "play", { main: true, off }),
      now.buttons.map(([label, move]) => button(label, "move", { arg: move })),
      button("Why not?", "why"),
      offer?.talk && button("Say it aloud", "say"),
      !lesson && seat !== "spectator" && button("Hint", "hint"),
    ]}</div>
    ${offer?.text && html`<p class="tt-preview">${offer.text}</p>`}`;
}

/** @param {Player} player */
export function feedback(player) {
  const { refusal, hint, notice, error } = player.screen.said;
  return [
    refusal &&
      html`<div class="tt-box tt-bad tt-refusal"><p><strong>Not allowed.</strong> ${refusal.text}</p>
        ${ruleLinks(player, [refusal.rule])}</div>`,
    error && html`<div class="tt-box tt-bad"><p class="tt-note">${error}</p></div>`,
    notice && html`<div class="tt-box"><p>${notice}</p></div>`,
    hint &&
      html`<div class="tt-box tt-hint"><p><strong>Try ${hint.move}.</strong> ${hint.text}</p>
        <table><tr><th>Play</th><th colspan="2">Chance to win (95% range)</th></tr>
        ${hint.rows.map(
          ([move, chance, low, high]) => html`<tr><td>${button(move, "move", { arg: move })}</td>
            <td><span class="tt-bar" style="width:${chance}%"></span></td><td>${chance}% (${low}–${high})</td></tr>`,
        )}</table></div>`,
  ];
}

/** @param {Player} player */
export function cover({ store }) {
  const { handOver, names } = store.status;
  if (!handOver || store.step < store.last) return "";
  const name = names[handOver - 1];
  return html`<div class="tt-cover"><p>Hand the screen to <strong>${name}</strong>. Everyone else, look away.</p>
    ${button(`I am ${name}: show my cards`, "reveal", { main: true })}</div>`;
}

/** @param {Player} player */
export function controls({ store, screen }) {
  const [start, end] = [store.step === 0, store.step === store.last];
  const { running, speed, panel } = screen;
  return html`<div class="tt-row">
      ${button(icon("M2 2h2v12H2zM14 2v12L5 8z"), "first", { name: "First step", off: start })}
      ${button(icon("M8 2v12L1 8zM15 2v12L8 8z"), "turnBack", { name: "Previous turn", off: start })}
      ${button(icon("M10 1l2 2-5 5 5 5-2 2-7-7z"), "previous", { name: "Previous step", off: start })}
      ${button(icon(running ? "M3 2h4v12H3zM9 2h4v12H9z" : "M3 1l12 7-12 7z"), "run", { name: running ? "Pause" : "Autoplay" })}
      ${button(icon("M6 1L4 3l5 5-5 5 2 2 7-7z"), "next", { name: "Next step", off: end })}
      ${button(icon("M1 2v12l7-6zM8 2v12l7-6z"), "turnOn", { name: "Next turn", off: end })}
      ${button(icon("M12 2h2v12h-2zM2 2v12l9-6z"), "last", { name: "Last step", off: end })}
    </div>
    <input type="range" data-on="slide" aria-label="Step" min="0" max="${store.last}">
    <div class="tt-row">
      <select data-on="speed" aria-label="Speed" title="Speed">
        ${options([[0.5, "½×"], [1, "1×"], [2, "2×"], [4, "4×"]], speed)}
      </select>
      ${button("Rules", "panel", { arg: "rules", open: panel === "rules" })}
      ${button("More", "panel", { arg: "more", open: panel === "more" })}
    </div>`;
}

/**
 * Where the list starts. It is a window on the line, so a long game costs no more than a short one.
 * @param {number} index
 */
export function turnWindow(index) {
  return Math.max(0, Math.floor(index / 20) * 20 - TURNS_EITHER_SIDE);
}

/** @param {Player} player */
export function turns({ store, now }) {
  const { line, status } = store;
  const from = turnWindow(now.index);
  const to = Math.min(line.length, from + 2 * TURNS_EITHER_SIDE + 20);
  /**
   * @param {Move[]} moves
   * @param {string} word
   */
  const branches = (moves, word) =>
    moves.map(({ entry }) => html`<button type="button" class="tt-branch" data-act="branch"
      data-arg="${entry.id}">${word} ${entry.move}</button>`);
  /**
   * @param {number} index
   * @param {unknown} label
   */
  const turn = (index, label) => {
    const { first, frames, entry } = line[index];
    return html`<button type="button" class="tt-turn" data-act="go" data-arg="${first + frames.length - 1}"
      title="${status.names[(entry.player ?? 0) - 1]}">${label}</button>`;
  };
  return [
    from > 0 && html`<li>${turn(from - 1, "Earlier…")}</li>`,
    line.slice(from, to).map((move, n) => {
      const { id, turn: number, move: words } = move.entry;
      const others = move.parent?.children.filter((child) => child !== move) ?? [];
      const label = html`${number > 0 && html`<span class="tt-number">${number}</span> `}${words}${move.note && " ✎"}`;
      return html`<li data-key="${id}">${turn(from + n, label)}${branches(others, "or")}</li>`;
    }),
    to < line.length && html`<li>${turn(to, "Later…")}</li>`,
    to === line.length && line[to - 1].children.length > 0 && html`<li>${branches(line[to - 1].children, "then")}</li>`,
  ];
}

/** @param {Player} player */
export function lessonBox({ store }) {
  const { lesson } = store.status;
  if (!lesson) return "";
  const { title, goal, progress, verdict, message, parts, buttons } = lesson;
  const mood = { "": "", shown: "", solved: " tt-good", failed: " tt-bad" }[verdict];
  return html`<form class="tt-box tt-lesson${mood}" data-key="${title}${goal}">
    <p><strong>${title}</strong> <span class="tt-small">${progress}</span></p>
    <p class="tt-goal tt-note">${goal}</p>
    <div class="tt-row tt-parts">${parts.map(
      ({ label, choices, given, right }, n) => html`<label class="tt-part">${label}
        ${verdict
          ? html`<strong>${given === right ? `✓ ${right}` : `✗ ${right}, not ${given}`}</strong>`
          : html`<select name="${n}">${options(["", ...choices].map((choice) => [choice, choice || "choose…"]), "")}</select>`}
        </label>`,
    )}</div>
    <div class="tt-row"><p class="tt-verdict tt-note" role="status">${message}</p>
      ${buttons.map(([label, action], n) => button(label, "lesson", { arg: action, main: n === 0 && Boolean(verdict || parts.length) }))}
    </div></form>`;
}
