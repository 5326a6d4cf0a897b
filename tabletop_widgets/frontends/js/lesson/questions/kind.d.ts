import type { Lesson } from "../../link/wire.js";
import type { TableView } from "../../ui/table.js";

/** How one kind of question is shown and answered. Python judges the answer. */
export interface QuestionKind {
  /** Where the learner answers. What they have chosen so far is in `view.screen.answers`. */
  form(view: TableView, lesson: Lesson): unknown;
  /** What to send, by the key of each part. Nothing while the answer is incomplete. */
  answers(view: TableView, lesson: Lesson): Record<string, string> | undefined;
  /** The answer, once it has been judged. */
  marked(view: TableView, lesson: Lesson): unknown;
  /** In place of "Check my answer" or "Vote". */
  sendLabel?(view: TableView, lesson: Lesson): string | false;
  /** In place of "Answer again". */
  againLabel?(): string;
  /** Whether the form stays on screen beside an error, so that its text can be put right. */
  typed?: boolean;
  /** For a kind that can be answered by tapping pieces, each of which is named by its pick. */
  board?: {
    offers(view: TableView, lesson: Lesson, pick: string): boolean;
    chosen(view: TableView, lesson: Lesson): string[];
    tap(view: TableView, lesson: Lesson, pick: string): void;
  };
}
