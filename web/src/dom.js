// Small helpers for the document. Text only ever goes in as text nodes, never as markup.

/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {Element} T
 * @param {T} node
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * An element of the page's own markup.
 * @template {Element} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [kind]
 * @returns {T}
 */
export function byId(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof (kind ?? HTMLElement))) throw new Error(`the page lacks #${id}`);
  return /** @type {T} */ (/** @type {Element} */ (found));
}

/**
 * Runs an action for a key, while `scope` is on show and no control has its own use for that key.
 * @param {HTMLElement} scope
 * @param {(event: KeyboardEvent) => (() => void) | undefined} actionFor
 */
export function onKeys(scope, actionFor) {
  document.addEventListener("keydown", (event) => {
    const focus = /** @type {Element} */ (event.target);
    const typing = focus.matches("textarea, select, input:not([type=range], [type=checkbox])");
    const pressing = event.key === " " && focus.matches("button, summary, [type=checkbox]");
    const action = scope.offsetParent && !typing && !pressing && !event.altKey && actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}

/**
 * What was remembered in this browser. A file or a sandboxed frame may have no storage.
 * @param {string} key
 * @returns {unknown}
 */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`twistable.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`twistable.${key}`, JSON.stringify(value));
  } catch {
    // The page works without a memory.
  }
}

/**
 * Restores a control as it was last left, if that is still one of its choices.
 * @template {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} T
 * @param {T} control
 */
export function remembered(control) {
  const saved = recall(control.id);
  if (control instanceof HTMLInputElement) {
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
