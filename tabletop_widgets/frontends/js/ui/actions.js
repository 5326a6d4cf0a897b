/** The buttons for what to do now. */
/** @import { Unplaced } from "../link/wire.js" */
/** @import { TableView } from "./table.js" */
import { demoButtons } from "../demo/demo-view.js";
import { lessonButtons, undecided } from "../lesson/exercise.js";
import { answersOf } from "../lesson/question.js";
import { pollButtons } from "../room/poll.js";
import { button } from "../view/button.js";
import { html } from "../view/html.js";
import { icon } from "../view/icons.js";
import { _ } from "../view/words.js";
import { backButton } from "./navigation.js";
import { reviewButton, reviewButtons } from "./review.js";

const MAIN = "tt-main";

/**
 * The moves change as cards are picked, so the aids have a place of their own and hold still.
 * @param {TableView} view
 */
export function actions(view) {
  const buttons = /** @type {unknown[]} */ ([buttonsNow(view)]).flat(Infinity).filter(Boolean);
  return html`<div class="tt-moves">${buttons}</div><div class="tt-aids">${aids(view)}</div>`;
}

/**
 * Help with the move that is to be made.
 * @param {TableView} view
 */
function aids(view) {
  const { picking, screen, store } = view;
  const { showing, editor, poll, lesson } = store.status;
  const choosing = picking.zones.size > 0 && picking.myTurn && !store.paused && !editor;
  if (!choosing || ((showing || poll) && !picking.picked.size)) return "";
  /** @param {"hint" | "nudge"} act */
  const hint = (act) => {
    const ask = () => {
      picking.drop();
      return view.change({ do: act });
    };
    return view.may(act) && button([icon("hint"), _("Hint")], ask, { act, look: "tt-aid" });
  };
  const switchOdds = () => {
    screen.odds = !screen.odds;
    return picking.changed();
  };
  return [
    hint("hint"),
    lesson && !lesson.message && !lesson.verdict && store.line.length === 1 && hint("nudge"),
    view.may("odds") &&
      button([icon("odds"), !screen.small && _("Odds")], switchOdds, {
        act: "odds",
        name: _("Odds"),
        pressed: screen.odds,
        look: "tt-aid tt-switch",
      }),
  ];
}

/**
 * @param {TableView} view
 * @param {string} label
 * @param {Unplaced} command
 * @param {string} [look]
 */
function commandButton(view, label, command, look) {
  return button(label, () => view.change(command), { act: command.do, look });
}

/** @param {TableView} view */
function moveButtons(view) {
  const { picking, now, screen, store } = view;
  const { offer, picked, picks } = picking;
  const { voting, lesson } = store.status;
  /** @type {(label: string, move: string, look?: string) => unknown} */
  const moveButton = (label, move, look) =>
    button(label, () => view.change({ do: "play", move }), { act: "move", arg: move, look });
  /** @param {string} name */
  const cross = (name) =>
    button("✕", () => picking.drop(), { act: "unpick", name, look: "tt-square" });
  /** @param {string} [look] */
  const say = (look) =>
    offer?.talk &&
    view.may("say") &&
    commandButton(view, _("Say it aloud"), { do: "say", picks }, look);

  const best = screen.said.hint?.ranking[0];
  if (best) return [moveButton(_("Play it"), best.move, MAIN), cross(_("Close the hint"))];
  const putBack = cross(_("Put the cards back"));
  if (!picking.myTurn) return picked.size > 0 && [say(MAIN), putBack];
  if (!picked.size) {
    return now.buttons
      .filter(([, move]) => !lesson?.withheld.includes(move))
      .map(([label, move]) => moveButton(label, move));
  }
  const label =
    voting && offer?.move
      ? _("Vote: {move}", { move: offer.action })
      : (offer?.action ?? _("Play"));
  return [
    button(label, () => picking.play(), { act: "play", look: MAIN }),
    lesson?.talk !== false && say(),
    !offer?.move &&
      !offer?.talk &&
      !lesson &&
      !store.status.demo &&
      button(_("Why not?"), () => view.ask({ do: "why", picks }), { act: "why" }),
    putBack,
  ];
}

/** @param {TableView} view */
function buttonsNow(view) {
  const { store, picking, now } = view;
  const { botToMove, editor, lesson, handOver, names, seat, winners } = store.status;
  const { showing, canGoBack, course, review, poll, demo } = store.status;
  if (demo) return demoButtons(view, demo, () => moveButtons(view));
  const atEnd = store.step === store.last;
  const back = canGoBack && store.aside && backButton(view, _("Back to your game"));
  if (editor) {
    const options = { act: "edited", look: MAIN, off: editor.problems.length > 0 };
    return [button(_("Play on from here"), () => view.finish({ do: "edited" }), options), back];
  }
  if (review)
    return [
      picking.zones.size > 0 && moveButtons(view),
      !picking.picked.size && reviewButtons(view, review),
    ];
  if (view.may("reclaim"))
    return commandButton(view, _("Take my seat back"), { do: "reclaim" }, MAIN);
  if (poll && !picking.picked.size && !store.running) {
    const ready = lesson?.answering && answersOf(view) && view.may("answer");
    return [ready && lessonButtons(view, lesson), pollButtons(view, poll)];
  }
  if (lesson?.verdict && !(store.running && undecided(view))) return lessonButtons(view, lesson);

  const ended = (atEnd && winners) || (now.move.entry.opens && !now.done);
  const lookBack = ended && view.may("review") && reviewButton(view, _("Review"));
  const goOn = () => store.cue(store.step + 1, store.until);
  if (store.paused) {
    const label = store.atRoundEnd ? _("Next round") : _("Got it");
    return [button(label, goOn, { act: "goOn", look: MAIN, repeats: true }), lookBack, back];
  }
  if (store.running)
    return [button(_("Skip to the end"), () => store.skip(), { act: "skip" }), lookBack, back];
  if (atEnd && handOver) {
    return seat === "spectator"
      ? commandButton(
          view,
          _("I am {name}: show my cards", { name: names[handOver - 1] }),
          { do: "reveal" },
          MAIN,
        )
      : commandButton(view, _("Done: hide my cards"), { do: "hide" }, MAIN);
  }
  const over = atEnd && winners && !showing;
  const moving = showing ? picking.picked.size > 0 : picking.zones.size > 0;
  return [
    over &&
      view.may("advance") &&
      button(_("Next"), () => view.finish({ do: "advance" }), { act: "advance", look: MAIN }),
    over &&
      view.may("again") &&
      commandButton(view, _("Play again"), { do: "again" }, course ? "" : MAIN),
    atEnd &&
      botToMove &&
      view.may("bots") &&
      commandButton(view, _("Let the bots play"), { do: "bots" }, MAIN),
    moving && moveButtons(view),
    !moving &&
      !atEnd &&
      !showing &&
      button(_("Go on"), () => store.go(store.step + 1), {
        act: "next",
        look: lesson ? "" : MAIN,
        repeats: true,
      }),
    lesson && lessonButtons(view, lesson),
    lookBack,
    back,
  ];
}
