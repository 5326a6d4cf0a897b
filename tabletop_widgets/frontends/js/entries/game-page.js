/** An exported game. frontends/page.py writes it. */
import { Store } from "../state/store.js";
import { pageData, showTable } from "../ui/whole-page.js";

const store = new Store();
store.take(pageData);
store.go(0);
showTable(store);
