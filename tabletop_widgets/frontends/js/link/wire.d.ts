// `python run.py refresh` writes this from session/wire/ and the commands.

export interface RuleText { id: string; title: string; text: string; why: string; source: string; keywords: string; applies: boolean; figures: string; switch: boolean; }
export interface Choice { key: string; label: string; }
export interface About { name: string; title: string; credit: string; caveat: string; rules: Array<RuleText>; language: string; languages: Array<Choice>; words: Record<string, string>; }
export interface Entry { id: number; parent: number | null; turn: number; player: number | null; toMove: number | null; move: string; name: string; opens: boolean; lines: Array<number>; frames: string; }
export interface Offer { action?: string; move?: string; talk?: boolean; text?: string; marks?: Array<Array<number>>; }
export interface NoteText { text: string; html: string; ask: boolean; marks: Array<string>; landmarks: Array<Record<string, Array<number>>>; }
export interface Demo { last: number; found: number; kind: "live" | "page" | "following"; phones: "" | "away" | "following"; }
export interface News { since?: number; to?: number; pooled?: number; pool?: Array<any>; nodes?: Array<Entry>; notes?: Record<string, NoteText>; gone?: Array<number>; offers?: Record<string, Record<string, Offer>>; forks?: Record<string, number>; }
export interface Answer { key: string; label: string; picks: Array<string>; }
export interface QuestionPart { key: string; label: string; picks: Array<string>; choices: Array<Answer>; given: string; right: string; why: string; }
export interface Lesson { title: string; goal: string; intro: string; background: string; shows: "table" | "cards" | "words"; withheld: Array<string>; aside: string; rest?: string; par: string; dots: Array<boolean>; at: number; verdict: "" | "solved" | "failed" | "shown" | "answered"; stars: number; message: string; answering: "" | "one" | "some" | "number" | "text"; parts: Array<QuestionPart>; decided: number; playable: boolean; talk: boolean; more: boolean; draft: string; written: string; }
export interface ExerciseRow { title: string; mark: string; word: string; stars: number; done: boolean; }
export interface Stage { id: string; title: string; rows: Array<ExerciseRow>; }
export interface Chapter { id: string; title: string; blurb: string; summary: string; stages: Array<Stage>; game: boolean; played: boolean; }
export interface Results { name: string; chapters: Array<Chapter>; }
export interface Who { name: string; owner: string; formerly?: string; asking: boolean; known: Array<string>; }
export interface Route { chapter: string; ground: string; strewn: string; emblem: string; stops: Array<string>; firstGame: string; trophy: string; film: string; lines: Array<string>; }
export interface Course { page: "map" | "stage" | "game" | "drill" | "free" | "demo"; place: string; chapter: string; crumb: string; intro: string; results: Results | null; routes: Array<Route>; next: string; onward: string; ended: boolean; sides: Array<"game" | "drill" | "free" | "demo">; due: number; dueWords: string; }
export interface Sheet { title: string; added: Array<Choice>; }
export interface Making { line: string; aims: Array<Choice>; aim: string; title: string; python: string; sheets: Array<Sheet>; }
export interface Download { name: string; text: string; }
export interface EditorPanel { fields: Array<Field>; problems: Array<string>; remarks: Array<string>; python: string; }
export interface Form { games: Array<Choice>; game: string; settings: Array<Setting>; bots: Array<Choice>; seats: Array<FormSeat>; seed: string; }
export interface Hint { reasons: Array<string>; ranking: Array<Ranking>; }
export interface KeptGame { key: string; title: string; label: string; score: string; over: boolean; seconds: number; }
export interface Link { label: string; fragment: string; warning: string; }
export interface OddsPanel { text: string; rounding: string; method: string; endings: Array<OddsEnding>; marks: Array<Array<number>>; }
export interface Refused { text: string; rule: string; about: Array<string>; }
export interface ReviewPanel { page?: "round" | "better" | "try"; title?: string; progress?: Array<number>; said?: Array<string>; good?: boolean; summary?: Array<string>; chart?: string; percents?: Array<number>; marks?: Record<string, ReviewMark>; buttons?: Array<Choice>; }
export interface Desk { activity: "own" | "vote" | "tables" | "demo"; locked: boolean; joining: boolean; stars: number; closing: Closing | null; learners: Array<Learner>; rules: string; details: Details | null; tables: Array<ClassTable>; trouble: string; unsaved?: boolean; cameBack?: string; aside: string; }
export interface Door { title: string; code: string; address: string; url: string; qr: string; reach: string; folder: string; items: Array<Choice>; games: Array<Choice>; }
export interface Poll { open: boolean; voted: number; voters: number; refused: number; bars: Array<PollBar>; }
export interface Status { game?: number; script?: string; names?: Array<string>; seat?: number | "all" | "spectator"; you?: number | null; head?: number; python?: string; may?: Array<string>; languageOpen?: boolean; hotSeat?: boolean; handOver?: number | null; botToMove?: boolean; winners?: Array<number> | null; canGoBack?: boolean; showing?: string; trouble?: string; editor?: EditorPanel | null; unseated?: Form | null; review?: ReviewPanel | null; lesson?: Lesson | null; course?: Course | null; demo?: Demo | null; who?: Who; caption?: string; voting?: boolean; awaited?: boolean; door?: Door | null; desk?: Desk | null; poll?: Poll | null; }
export interface Update { number?: number; whole?: boolean; about?: About; status?: Status; news?: News; cue?: Array<number>; }
export interface Reply { error?: string; notice?: string; confirm?: string; refusal?: Refused; offer?: Offer; hint?: Hint; odds?: OddsPanel; form?: Form; choices?: Array<Choice>; comparison?: string; kept?: Array<KeptGame>; resume?: KeptGame; download?: Download; archive?: Download; results?: Results; who?: Who; text?: string; landmarks?: Array<Record<string, Array<number>>>; draft?: string; making?: Making; links?: Array<Link>; asleep?: boolean; }
export interface Said { to?: number; reply?: Reply; blamed?: Array<string>; }
export interface DemoQuestion { deeds: Record<string, Said>; offers: Record<string, Offer>; }
export interface PreparedTurn { head: number; cue: Array<number>; status: Status; lesson: Record<string, any>; moves: Array<string>; blamed: Array<string>; overPar: boolean; deeds: Record<string, Said>; }
export interface Marking { whys: Record<string, string>; blamed: Array<string>; }
export interface NumberKey { answer: number; within: number; chance: boolean; }
export interface Item { game: string; teaches: Array<string>; status: Status; pool: Array<any>; nodes: Array<Entry>; turns: Array<PreparedTurn>; endings: Record<string, number>; markings: Array<Marking>; number: NumberKey | null; hint: string; }
export interface Listed { id: string; title: string; stage: string; chapter: string; sight: Array<string>; about: number; item: number; }
export interface Shown { position: string; question: string; choices: Array<string>; }
export interface Edition { title: string; items: Array<string>; }
export interface PageItem { id: string; stated: boolean; shown: Shown; }
export interface PageItems { edition: Edition | null; items: Array<PageItem>; }
export interface Atlas { shelf: string; alone: boolean; sheet: PageItems; map: Update; sides: Record<string, Array<"game" | "drill" | "free" | "demo">>; grades: Record<string, string>; items: Array<Listed>; }
export interface Field { group: string; label: string; several: boolean; value: string; choices: Array<Choice>; }
export interface Setting { name: string; label: string; value: string; choices: Array<Choice>; houseRule: boolean; changed: boolean; }
export interface FormSeat { name: string; bot: string; }
export interface ReviewMark { name: string; verdict: string; figures: string; why: string; buttons: Array<Choice>; }
export interface Ranking { move: string; name: string; percents: Array<number>; }
export interface OddsEnding { chance: string; text: string; }
export interface Learner { number: number; name: string; here: boolean; where: string; done: number; stuck: boolean; rule: string; }
export interface Details { number: number; name: string; attempts: Array<Choice>; vacant: boolean; }
export interface ClassSeat { name: string; guest: number; here: boolean; bot: boolean; toMove: boolean; reviewing: boolean; }
export interface ClassTable { number: number; state: string; over: boolean; seats: Array<ClassSeat>; }
export interface Closing { title: string; stars: number; lines: Array<string>; best: Array<string>; again: Array<string>; }
export interface PollBar { key: string; label: string; votes: number; shown: boolean; mark?: string; }

export type Command =
  | { do: "advance"; game: number; node: number; }
  | { do: "again"; game: number; node: number; }
  | { do: "answer"; game: number; node: number; head: number; answers: Record<string, string>; }
  | { do: "attempt"; guest: number; key: string; }
  | { do: "back"; game: number; node: number; step?: number; }
  | { do: "bots"; game: number; node: number; head: number; }
  | { do: "branch"; game: number; node: number; head: number; }
  | { do: "choices"; game: number; node: number; }
  | { do: "compare"; game: number; node: number; choice: string; }
  | { do: "continue"; key: string; }
  | { do: "delete"; game: number; node: number; head: number; }
  | { do: "demo"; game: number; node: number; step: number; }
  | { do: "desk"; }
  | { do: "edit"; game: number; node: number; sure?: boolean; }
  | { do: "edited"; }
  | { do: "end"; }
  | { do: "example"; rule: string; }
  | { do: "export"; what: string; step?: number; }
  | { do: "follow"; fragment: string; }
  | { do: "form"; answers: Record<string, string>; }
  | { do: "free"; guest: number; }
  | { do: "go-back"; game: number; node: number; }
  | { do: "hand-in"; choice?: string; name: string; as_text?: boolean; }
  | { do: "hello"; }
  | { do: "hide"; game: number; node: number; head: number; }
  | { do: "hint"; game: number; node: number; }
  | { do: "kept"; count?: number; }
  | { do: "landmarks"; game: number; node: number; }
  | { do: "language"; language: string; own?: boolean; }
  | { do: "learner"; guest: number; }
  | { do: "links"; game: number; node: number; step: number; }
  | { do: "lock"; locked: boolean; }
  | { do: "look"; game: number; node: number; seat: string; }
  | { do: "make"; game: number; node: number; aim?: string; title?: string; add?: string; remove?: string; item?: string; sure?: boolean; }
  | { do: "name"; choice?: string; name: string; }
  | { do: "narrow"; }
  | { do: "new"; game: number; node: number; answers: Record<string, string>; }
  | { do: "new-class"; code: string; }
  | { do: "note"; game: number; node: number; text: string; marks?: Array<string>; ask?: boolean; }
  | { do: "nudge"; game: number; node: number; }
  | { do: "odds"; game: number; node: number; move?: string; picks?: Array<string>; }
  | { do: "offers"; game: number; node: number; }
  | { do: "open"; data: string; }
  | { do: "origin"; origin: string; }
  | { do: "own-pace"; }
  | { do: "page"; }
  | { do: "phones"; game: number; node: number; follow?: boolean; vote?: boolean; }
  | { do: "pick"; game: number; node: number; picks: Array<string>; }
  | { do: "play"; game: number; node: number; head: number; move?: string; picks?: Array<string>; }
  | { do: "play-out"; choice?: string; }
  | { do: "python"; }
  | { do: "rearrange"; game: number; node: number; piece: string; target: string; }
  | { do: "reclaim"; }
  | { do: "remove"; guest: number; }
  | { do: "rename"; guest: number; name: string; }
  | { do: "rescue"; }
  | { do: "results"; choice?: string; }
  | { do: "retry"; game: number; node: number; }
  | { do: "reveal"; game: number; node: number; head: number; }
  | { do: "review"; game: number; node: number; }
  | { do: "ruling"; rule: string; }
  | { do: "same-class"; }
  | { do: "save"; }
  | { do: "say"; game: number; node: number; head: number; picks: Array<string>; }
  | { do: "script"; game: number; node: number; }
  | { do: "seat-all"; key?: string; }
  | { do: "set"; field: number; value: string; }
  | { do: "sit"; game: number; node: number; answers: Record<string, string>; }
  | { do: "sleep"; }
  | { do: "solution"; game: number; node: number; }
  | { do: "step"; step: number; seen: number; }
  | { do: "study"; game: number; node: number; place: string; }
  | { do: "sync"; }
  | { do: "take-in"; choice?: string; data: string; }
  | { do: "think"; game: number; node: number; }
  | { do: "to-bot"; guest: number; playing: boolean; }
  | { do: "visit"; game: number; node: number; place: string; }
  | { do: "vote"; item?: string; }
  | { do: "watch"; table: number; }
  | { do: "why"; game: number; node: number; move?: string; picks?: Array<string>; }

/** A command as a button gives it. The view adds the game and the move on screen. */
type Loose<C> = C extends unknown
  ? Omit<C, "game" | "head" | "node"> & { node?: number } : never;
export type Unplaced = Loose<Command>;
