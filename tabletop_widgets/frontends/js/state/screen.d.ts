// What the page keeps for itself. wire.d.ts has what passes to and from Python.
import type {
  Choice,
  Command,
  Form,
  KeptGame,
  Link,
  Making,
  NoteText,
  Offer,
  Reply,
} from "../link/wire.js";

export type Panel =
  | ""
  | "why"
  | "rules"
  | "more"
  | "hint"
  | "odds"
  | "new"
  | "kept"
  | "compare"
  | "ruling"
  | "note"
  | "python"
  | "links"
  | "delete"
  | "edit"
  | "results"
  | "make"
  | "who";

/** Whatever answers a table's commands: the kernel, a room, or the walker of an exported course. */
export interface Answerer {
  lost: boolean;
  gone: boolean;
  ask(command: Command, options?: { quiet?: boolean }): Promise<Reply>;
  lostWords(): string;
  catchingUp?: Promise<void>;
  /** A room has its own way to hand a phone on. */
  notYou?(): void;
  /** On the site, the address of its notebooks. */
  notebooks?: string;
}

/** A notice of the page's own is put into words when it is drawn. */
export type Said = Reply & {
  own?: () => string;
  /** The command that `confirm` is about. */
  command?: Extract<Command, { do: "name" | "hand-in" | "take-in" }>;
  /** Whether the field for the text of earlier results is open. */
  pasting?: boolean;
};

/** What one view of a table knows, beyond the game itself. */
export interface Screen {
  /** What the selection would do, where the kernel had to be asked. */
  offer?: Offer;
  /** The step whose line is pointed at, which the board shows meanwhile. */
  pointed?: number;
  /** The latest refusal, hint, notice or error. */
  said: Said;
  panel: Panel;
  /** The move that the open panel is about, and the rules that "Why?" is about. */
  subject: { node: number; name: string; rules: string[] };
  /** The note that is being written, with all that its marks could name. */
  draft: Omit<NoteText, "html"> & { name: string };
  python: string;
  /** The links on offer, and the one that was chosen. */
  links: Link[];
  address: string;
  /** Whether a drag on the board draws, and the marks that were drawn for the moment. */
  pen: boolean;
  sketches: string[];
  /** Whether a key has been pressed once at a demo's question. */
  warned: boolean;
  search: string;
  /** The ruling whose figures and other readings were last asked for. */
  ruling: string;
  form?: Form;
  making?: Making;
  choices: Choice[];
  comparison: string;
  kept: KeptGame[];
  /** The kept game to offer, until somebody plays here. */
  resume?: KeptGame;
  /** A question's choices by part, and the part being answered. */
  answers: Record<string, string>;
  part: number;
  /**
   * With less room the board is upright. On a phone the words go under it, and on a phone held
   * sideways the header joins them beside it.
   */
  layout: "wide" | "upright" | "phone" | "sideways";
  /** Whether it is a phone, held either way. */
  small: boolean;
  /** Whether a wide board has the whole width, with the words in a strip below it. */
  below: boolean;
  presenting: boolean;
  /** Whether a command that changes the game is on its way. */
  busy: boolean;
  /** While a chapter's opening is on screen, the place that it leads to. */
  opening: string;
  /** The chapters whose openings have been shown here. */
  opened: string[];
  /** The Odds switch. */
  odds: boolean;
  /** The page of the teacher's desk, and the button that is waiting for a second click. */
  tab: "class" | "vote" | "play";
  asking: string;
  /** The size that the teacher has given the QR code. Otherwise it is large while people join. */
  doorway?: "large" | "small";
}
