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
const PLAIN_TEXT_IN = ["bdi", "text-run", "option", "textarea"];
const LIVE_PROPERTIES = ["value", "checked"];

/** @type {WeakMap<Element, VNode>} */
const drawnAs = new WeakMap();
/** @type {WeakMap<Element, Map<unknown, Node>>} */
const drawnChildren = new WeakMap();
/** What was last written in a text node, which a browser's translation may have changed since. */
const writtenIn = /** @type {WeakMap<Node, string>} */ (new WeakMap());

/** @type {{list: string, pattern: RegExp | null}} */
let names = { list: "", pattern: null };

/**
 * Keeps these names from a browser's translation, in whatever sentence they are drawn from now on.
 * A name in a `bdi` of its own is always kept.
 * @param {string[]} people
 */
export function keepAsWritten(people) {
  const longestFirst = people.toSorted((a, b) => b.length - a.length);
  const list = longestFirst.map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|");
  if (list === names.list) return;
  const wholeWord = `(^|[^\\p{L}\\p{N}])(${list})(?![\\p{L}\\p{N}])`;
  names = { list, pattern: list ? new RegExp(wholeWord, "u") : null };
}

/** The wrapper keeps a sentence in one piece in a flex box. No style sheet knows its tag. */
const withNamesKept = (/** @type {string[]} */ parts) =>
  h(
    "text-run",
    null,
    parts.map((part, i) => (i % 3 === 2 ? h("bdi", null, part) : part || null)),
  );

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
  markNames(parent, wanted);
  if (wasTranslated(parent, before)) {
    if (readsTheSame(parent, before, wanted)) {
      for (const [identity, leaf] of wanted)
        drawLeaf(parent, leaf, before.get(identity), afterwards);
      return;
    }
    dropTranslation(parent, before);
  }
  /** @type {Map<unknown, Node>} */
  const after = new Map();
  drawnChildren.set(parent, after);

  // Leavers go first, so that those who stay need not be moved past them and lose the focus.
  for (const [identity, node] of before) {
    // A text that gains or loses a name changes its kind of node.
    const leaf = wanted.get(identity);
    if (leaf !== undefined && (typeof leaf === "string") === node instanceof Text) continue;
    if (node.parentNode === parent) parent.removeChild(node);
    before.delete(identity);
  }
  let cursor = parent.firstChild;
  for (const [identity, leaf] of wanted) {
    const node = drawLeaf(parent, leaf, before.get(identity), afterwards);
    after.set(identity, node);
    if (node === cursor) cursor = cursor.nextSibling;
    else parent.insertBefore(node, cursor);
  }
}

/** @param {Element} parent @param {Map<unknown, Leaf>} wanted */
function markNames(parent, wanted) {
  const { pattern } = names;
  if (!pattern) return;
  for (const [identity, leaf] of wanted) {
    if (typeof leaf !== "string" || !pattern.test(leaf)) continue;
    if (parent.namespaceURI === SVG || PLAIN_TEXT_IN.includes(parent.localName)) return;
    wanted.set(identity, withNamesKept(leaf.split(pattern)));
  }
}

/**
 * A browser that translates the page swaps its text nodes for `font` elements.
 * @param {Element} parent @param {Map<unknown, Node>} before
 */
function wasTranslated(parent, before) {
  for (const node of before.values()) {
    if (node instanceof Text && node.parentNode !== parent) return true;
  }
  return false;
}

/**
 * Whether the translation, and the order that it gave the words, can stay.
 * @param {Element} parent @param {Map<unknown, Node>} before @param {Map<unknown, Leaf>} wanted
 */
function readsTheSame(parent, before, wanted) {
  const drawn = [...before];
  return (
    before.size === wanted.size &&
    [...wanted].every(([identity, leaf], index) => {
      const [was, node] = drawn[index];
      if (identity !== was || (typeof leaf === "string") !== node instanceof Text) return false;
      return typeof leaf === "string" ? writtenIn.get(node) === leaf : parent.contains(node);
    })
  );
}

/** The browser then translates the new text. @param {Element} parent @param {Map<unknown, Node>} before */
function dropTranslation(parent, before) {
  const ours = new Set(before.values());
  for (const node of [...parent.childNodes]) {
    const floats = node instanceof Element && node.matches("dialog, [popover]");
    if (!ours.has(node) && !floats) node.remove();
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
    const text = old ?? document.createTextNode("");
    if (writtenIn.get(text) !== leaf) {
      text.nodeValue = leaf;
      writtenIn.set(text, leaf);
    }
    return text;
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
  if (tag === "svg" || inSvg) return document.createElementNS(SVG, tag);
  const element = document.createElement(tag);
  // It holds what a person wrote, mostly a name.
  if (tag === "bdi") element.translate = false;
  return element;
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
