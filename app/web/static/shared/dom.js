/** Building and updating the page. Strings only ever become text nodes. */

export const byId = (id) => document.getElementById(id);

const nodes = (children) => children.flat(Infinity).filter((child) => child || child === 0);

/** `h("p.note", {title}, ...children)`. False and null attributes and children are left out. */
export function h(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name === "onclick") element.onclick = value;
    else if (value !== false && value != null) setAttribute(element, name, String(value));
  }
  if (classes.length) element.classList.add(...classes);
  element.append(...nodes(children));
  return element;
}

/**
 * Makes `children` the content of `parent`, but keeps the elements that are already there, so
 * that focus, a selection or a click in progress survives. List items are told by `data-key`.
 */
export function patch(parent, ...children) {
  const wanted = nodes(children).map((child) => (child instanceof Node ? child : new Text(child)));
  const identity = (node, index) => `${node.nodeName} ${node.dataset?.key ?? index}`;
  const present = new Map([...parent.childNodes].map((node, i) => [identity(node, i), node]));
  const kept = wanted.map((node, i) => update(present.get(identity(node, i)), node));
  const staying = new Set(kept);
  for (const node of [...parent.childNodes]) if (!staying.has(node)) node.remove();
  let next = parent.firstChild;
  for (const node of kept) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

function update(node, model) {
  if (!node || node === model) return model;
  if (node instanceof Text) {
    if (node.data !== model.data) node.data = model.data;
    return node;
  }
  for (const name of node.getAttributeNames()) {
    // The user opens and closes a <details>.
    if (!model.hasAttribute(name) && name !== "open") node.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) {
    if (node.getAttribute(name) !== value) setAttribute(node, name, value);
  }
  node.onclick = model.onclick;
  patch(node, ...model.childNodes);
  return node;
}

function setAttribute(element, name, value) {
  // The Content-Security-Policy allows styles only through the object model.
  if (name === "style") element.style.cssText = value;
  else element.setAttribute(name, value);
}
