// The shapes that pass between Python and the browser. table/script.py and table/host.py make them.

export interface Rule { id: string; label: string; text: string; why: string; source: string }
export interface About { name: string; title: string; credit: string; rules: Rule[] }

export interface Entry {
  id: number;
  parent: number | null;
  turn: number;
  player: number | null;
  move: string;
  frames: string;
}

export interface News {
  from: number;
  to: number;
  pool: string[];
  nodes: Entry[];
  notes: Record<string, string>;
  gone: number[];
}

export interface Field { group: string; label: string; value: string; choices: string[] }
export interface Setting { name: string; label: string; value: string; choices: [string, string][] }

export interface Lesson {
  title: string;
  goal: string;
  progress: string;
  verdict: "" | "solved" | "failed" | "shown";
  message: string;
  parts: { label: string; choices: string[]; given: string; right: string }[];
  playable: boolean;
  buttons: [string, string][];
}

export interface Status {
  script: string;
  names: string[];
  seat: number | string;
  head: number;
  game?: number;
  python?: string;
  hotSeat?: boolean;
  handOver?: number | null;
  bots?: boolean[];
  botToMove?: boolean;
  canGoBack?: boolean;
  showing?: string;
  trouble?: string;
  editor?: { fields: Field[]; problems: string[]; python: string } | null;
  lesson?: Lesson | null;
}

export interface Update { number?: number; about?: About; status: Status; news: News; run?: boolean }

export interface Form {
  games: [string, string][];
  game: string;
  settings: Setting[];
  bots: string[];
  seats: { name: string; bot: string }[];
  seed: string;
}

export interface Reply {
  id?: string;
  working?: boolean;
  error?: string;
  notice?: string;
  refusal?: { text: string; rule: string; about: string[] };
  offer?: { picks: string[]; talk: boolean; action?: string; text?: string; marks?: string[] };
  hint?: { move: string; text: string; rows: [string, number, number, number][] };
  form?: Form;
  settings?: Setting[];
  comparison?: string;
  download?: { name: string; text: string };
}

export type Command = { do: string } & Record<string, unknown>;

/** What one view of a table knows, beyond the game itself. */
export interface Screen {
  picks: string[];
  offer?: Reply["offer"];
  /** The latest refusal, hint, notice or error. */
  said: Reply;
  rule: string;
  panel: "" | "rules" | "more" | "new" | "compare" | "note" | "delete";
  form?: Form;
  settings?: Setting[];
  comparison: string;
  running: boolean;
  speed: number;
  narrow: boolean;
  presenting: boolean;
}
