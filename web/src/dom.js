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
 * Like `replaceChildren`, but leaves alone those that are unchanged, so that they keep the focus
 * and need no repainting.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function updateChildren(parent, children) {
  const old = [...parent.children];
  for (const [at, child] of children.entries()) {
    if (!old[at]) parent.append(child);
    else if (!child.isEqualNode(old[at])) old[at].replaceWith(child);
  }
  for (const extra of old.slice(children.length)) extra.remove();
}
