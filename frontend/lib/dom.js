// Virtual nodes, and a renderer that reuses DOM nodes so that focus and animation survive.
// Strings only ever become text nodes or attribute values, so a player's text stays text.

/**
 * Attributes, with these exceptions:
 * - `key` identifies a node among its siblings;
 * - `class` is a string, an array (falsy items are dropped) or `{name: isOn}`;
 * - `style` is an object, custom properties included;
 * - `onclick` and the like are listeners;
 * - `ref` is called once with the element, after it has been attached;
 * - `value` and `checked` are imposed at each render (`defaultValue` leaves a field alone).
 * @typedef {Record<string, any>} Props
 */
/** @typedef {{inputs: unknown[], draw: () => Child}} Memo */
/** @typedef {{tag: string, props: Props, children: Child[], memo?: Memo}} VNode */
/** @typedef {VNode | Node | string | number | boolean | null | undefined | Children} Child */
/** @typedef {ReadonlyArray<Child>} Children */
/** @typedef {VNode | Node | string} Leaf */

const SVG = "http://www.w3.org/2000/svg";
const LIVE_PROPERTIES = ["value", "checked"];

/** @type {WeakMap<Element, VNode>} */
const drawnAs = new WeakMap();
/** @type {WeakMap<Element, Map<unknown, Node>>} */
const drawnChildren = new WeakMap();

/**
 * @param {string} tag
 * @param {Props | null} [props]
 * @param {...Child} children
 * @returns {VNode}
 */
export function h(tag, props, ...children) {
  return { tag, props: props ?? {}, children };
}

/**
 * An element whose content is left as it is while its `inputs` are the very same values.
 * @param {string} tag
 * @param {Props} props
 * @param {unknown[]} inputs all that the content depends on
 * @param {() => Child} draw
 * @returns {VNode}
 */
export function memo(tag, props, inputs, draw) {
  return { tag, props, children: [], memo: { inputs, draw } };
}

/**
 * Makes `root` hold `nodes`. An element drawn with no children may be the root of another render.
 * @param {Element} root
 * @param {Child} nodes
 */
export function render(root, nodes) {
  /** @type {(() => void)[]} */
  const afterwards = [];
  if (!drawnChildren.has(root)) root.replaceChildren();
  drawChildren(root, [nodes], afterwards);
  for (const call of afterwards) call();
}

/**
 * @param {Element} parent
 * @param {Children} children
 * @param {(() => void)[]} afterwards
 */
function drawChildren(parent, children, afterwards) {
  const before = drawnChildren.get(parent) ?? new Map();
  const wanted = flatten(children, "", new Map());
  /** @type {Map<unknown, Node>} */
  const after = new Map();
  drawnChildren.set(parent, after);

  // Leavers go first, so that those who stay need not be moved past them and lose the focus.
  for (const [identity, node] of before) {
    if (!wanted.has(identity) && node.parentNode === parent) parent.removeChild(node);
  }
  let cursor = parent.firstChild;
  for (const [identity, leaf] of wanted) {
    const node = drawLeaf(parent, leaf, before.get(identity), afterwards);
    after.set(identity, node);
    if (node === cursor) cursor = cursor.nextSibling;
    else parent.insertBefore(node, cursor);
  }
}

/**
 * Names each child by its key, or else by its place, in which absent siblings still count.
 * @param {Children} children
 * @param {string} path
 * @param {Map<unknown, Leaf>} found
 */
function flatten(children, path, found) {
  children.forEach((child, index) => {
    const place = `${path}.${index}`;
    if (child === null || child === undefined || typeof child === "boolean") return;
    if (typeof child !== "object") found.set(place, String(child));
    else if (child instanceof Node) found.set(child, child);
    else if (!("tag" in child)) flatten(child, place, found);
    else {
      const keyed = `${child.tag}#${child.props.key}`;
      const usable = child.props.key !== undefined && !found.has(keyed);
      found.set(usable ? keyed : `${child.tag}${place}`, child);
    }
  });
  return found;
}

/**
 * @param {Element} parent
 * @param {Leaf} leaf
 * @param {Node | undefined} old
 * @param {(() => void)[]} afterwards
 * @returns {Node}
 */
function drawLeaf(parent, leaf, old, afterwards) {
  if (leaf instanceof Node) return leaf;
  if (typeof leaf === "string") {
    if (old && old.nodeValue !== leaf) old.nodeValue = leaf;
    return old ?? document.createTextNode(leaf);
  }
  const { tag, props, children, memo } = leaf;
  const element = /** @type {HTMLElement | undefined} */ (old) ?? createElement(parent, tag);
  const before = drawnAs.get(element);
  drawnAs.set(element, leaf);
  drawProps(element, before?.props ?? {}, props);
  if (memo) {
    if (!sameInputs(memo, before?.memo)) drawChildren(element, [memo.draw()], afterwards);
  } else if (children.length > 0 || before?.children.length || before?.memo) {
    drawChildren(element, children, afterwards);
  }
  // After the children, because a select can only take the value of an option that it has.
  for (const name of LIVE_PROPERTIES) {
    const live = /** @type {any} */ (element);
    if (props[name] !== undefined && String(live[name]) !== String(props[name])) {
      live[name] = props[name];
    }
  }
  if (!old && props.ref) afterwards.push(() => props.ref(element));
  return element;
}

/** @param {Memo} now @param {Memo} [before] */
const sameInputs = ({ inputs }, before) =>
  inputs.length === before?.inputs.length && inputs.every((input, i) => input === before.inputs[i]);

/**
 * @param {Element} parent
 * @param {string} tag
 */
function createElement(parent, tag) {
  const inSvg = parent.namespaceURI === SVG && parent.localName !== "foreignObject";
  return tag === "svg" || inSvg ? document.createElementNS(SVG, tag) : document.createElement(tag);
}

/**
 * @param {HTMLElement | SVGElement} element
 * @param {Props} before
 * @param {Props} props
 */
function drawProps(element, before, props) {
  for (const name of Object.keys({ ...before, ...props })) {
    const [old, value] = [before[name], props[name]];
    if (old === value || name === "key" || name === "ref" || LIVE_PROPERTIES.includes(name)) {
      continue;
    }
    if (name.startsWith("on")) element.addEventListener(name.slice(2), callCurrentListener);
    else if (name === "style") drawStyle(element, old ?? {}, value ?? {});
    else if (name === "class") drawClasses(element, classNames(old), classNames(value));
    else drawAttribute(element, name === "defaultValue" ? "value" : name, value);
  }
}

/** @param {Event} event */
function callCurrentListener(event) {
  const element = /** @type {Element} */ (event.currentTarget);
  const listener = drawnAs.get(element)?.props[`on${event.type}`];
  if (listener) listener(event);
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {unknown} value
 */
function drawAttribute(element, name, value) {
  const spelledOut = name.startsWith("aria-");
  if (value === null || value === undefined || (value === false && !spelledOut)) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, value === true && !spelledOut ? "" : String(value));
  }
}

/**
 * @param {HTMLElement | SVGElement} element
 * @param {Props} before
 * @param {Props} after
 */
function drawStyle(element, before, after) {
  for (const name of Object.keys({ ...before, ...after })) {
    if (before[name] !== after[name]) element.style.setProperty(name, String(after[name] ?? ""));
  }
}

/**
 * Leaves alone the classes that an animation added from outside.
 * @param {Element} element
 * @param {string[]} before
 * @param {string[]} after
 */
function drawClasses(element, before, after) {
  for (const name of before) if (!after.includes(name)) element.classList.remove(name);
  for (const name of after) if (!before.includes(name)) element.classList.add(name);
}

/**
 * @param {unknown} value
 * @returns {string[]}
 */
function classNames(value) {
  if (!value) return [];
  if (Array.isArray(value)) return value.flatMap(classNames);
  if (typeof value !== "object") return String(value).split(" ").filter(Boolean);
  return Object.entries(value).flatMap(([name, on]) => (on ? classNames(name) : []));
}
