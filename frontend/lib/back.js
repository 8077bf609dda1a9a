// Back closes what is open, the newest first, before it leaves the page.
//
// One extra history entry stands for all that is open. Closing by other means leaves it in place,
// since `history.back()` would cancel a navigation that follows. Back then steps over it.

/** @type {{close: () => void}[]} */
const open = [];
let onExtraEntry = Boolean(history.state?.extra);
let address = location.href;

/**
 * Has Back call `close`. Call what this returns once the thing has closed, however it did.
 * @param {() => void} close
 */
export function closeOnBack(close) {
  const thing = { close };
  open.push(thing);
  addExtraEntry();
  return () => {
    if (open.includes(thing)) open.splice(open.indexOf(thing), 1);
  };
}

function addExtraEntry() {
  address = location.href;
  onExtraEntry = true;
  if (history.state?.extra) return;
  const state = history.state;
  history.replaceState({ ...state, beneathExtra: true }, "");
  history.pushState({ ...state, beneathExtra: false, extra: true }, "");
}

addEventListener("popstate", () => {
  const leftIt = onExtraEntry && history.state?.beneathExtra;
  onExtraEntry = Boolean(history.state?.extra);
  if (!leftIt) return;
  const newest = open.pop();
  if (!newest) return history.back();
  // The page may have changed its address since the entry beneath was made.
  history.replaceState(history.state, "", address);
  newest.close();
  if (open.length > 0) addExtraEntry();
});
