/** An exported game, or a demo. frontends/page.py writes it. */
import { DemoWalker } from "../offline/demo-walker.js";
import { Store } from "../state/store.js";
import { pageData, showTable } from "../ui/whole-page.js";

const [store, { questions }] = [new Store(), pageData];
store.take(pageData);
store.go(questions ? store.line[0].last : 0);
showTable(store, questions && new DemoWalker(store, questions));
