/** The browser's Back closes a dialog. For that, a dialog adds an entry to the history with the page's own address. */

const closers: (() => void)[] = [];
let onAddedEntry = !!history.state?.dialog;

function addEntry() {
  if (history.state?.dialog) return;
  history.replaceState({ beneathDialog: true }, "");
  history.pushState({ dialog: true }, "");
  onAddedEntry = true;
}

/**
 * Has Back call `close`, until the returned function is called.
 *
 * The entry stays when a dialog is closed in another way, since going back then could undo a link that is followed
 * just after. The next dialog uses it again, and Back passes over it.
 */
export function closeOnBack(close: () => void) {
  closers.push(close);
  addEntry();
  return () => void closers.splice(closers.indexOf(close), 1);
}

// Wouter dispatches this event for each new history entry.
addEventListener("pushState", () => {
  onAddedEntry = false;
});

addEventListener("popstate", ({ state }) => {
  const cameBack = onAddedEntry && state?.beneathDialog;
  onAddedEntry = !!state?.dialog;
  if (!cameBack) return;
  const [top, others] = [closers.at(-1), closers.length > 1];
  if (!top) return history.back();
  top();
  if (others) addEntry();
});
