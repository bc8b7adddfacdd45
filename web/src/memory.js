// What the browser keeps. Each tab has a memory of its own, so that tabs leave each other's work
// alone, and a new tab begins with the latest from any of them.

/** @typedef {"sessionStorage" | "localStorage"} Shelf */

/**
 * A file or a sandboxed frame may have no storage.
 * @param {Shelf} shelf
 * @param {string} key
 * @returns {unknown}
 */
function stored(shelf, key) {
  try {
    return JSON.parse(window[shelf].getItem(`twistable.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {Shelf} shelf
 * @param {string} key
 * @param {unknown} value
 */
function store(shelf, key, value) {
  try {
    window[shelf].setItem(`twistable.${key}`, JSON.stringify(value));
  } catch {
    // The page works without a memory.
  }
}

/** @type {(key: string) => unknown} */
export const recallInTab = (key) => stored("sessionStorage", key);

/** @type {(key: string, value: unknown) => void} */
export const rememberInTab = (key, value) => store("sessionStorage", key, value);

/** @type {(key: string) => unknown} What any tab remembered last. */
export const recallLatest = (key) => stored("localStorage", key);

/**
 * This tab's own value, or else the latest, which is its own from then on.
 * @param {string} key
 */
export function recall(key) {
  const value = recallInTab(key) ?? recallLatest(key);
  if (value !== null) rememberInTab(key, value);
  return value;
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  rememberInTab(key, value);
  store("localStorage", key, value);
}

/**
 * Restores a control as it was last left, if that is still one of its choices.
 * @template {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} T
 * @param {T} control
 */
export function remembered(control) {
  const saved = recall(control.id);
  // The browser would otherwise restore it too, and later, behind the page's back.
  control.autocomplete = "off";
  if (control instanceof HTMLInputElement && control.type === "checkbox") {
    if (typeof saved === "boolean") control.checked = saved;
    control.addEventListener("input", () => remember(control.id, control.checked));
  } else {
    const initial = control.value;
    if (typeof saved === "string") control.value = saved;
    control.value ||= initial;
    control.addEventListener("input", () => remember(control.id, control.value));
  }
  return control;
}
