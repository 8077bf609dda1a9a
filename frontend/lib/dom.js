// Virtual nodes, and a renderer that reuses DOM nodes so that focus and animation survive.
// Strings only ever become text nodes or attribute values, so a player's text stays text.
// Most of it runs too seldom to be compiled, so it avoids iterators, spreads and `instanceof`.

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
const NO_ATTRIBUTES = ["key", "ref", "value", "checked"];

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
  const before = drawnChildren.get(parent);
  const wanted = flatten(children, "", new Map());
  markNames(parent, wanted);
  if (before && wasTranslated(parent, before)) {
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
  before?.forEach((node, identity) => {
    // A text that gains or loses a name changes its kind of node.
    const leaf = wanted.get(identity);
    if (leaf !== undefined && (typeof leaf === "string") === writtenIn.has(node)) return;
    if (node.parentNode === parent) parent.removeChild(node);
    before.delete(identity);
  });
  let cursor = parent.firstChild;
  wanted.forEach((leaf, identity) => {
    const node = drawLeaf(parent, leaf, before?.get(identity), afterwards);
    after.set(identity, node);
    if (node === cursor) cursor = cursor.nextSibling;
    else parent.insertBefore(node, cursor);
  });
}

/** @param {Element} parent @param {Map<unknown, Leaf>} wanted */
function markNames(parent, wanted) {
  const { pattern } = names;
  if (!pattern) return;
  wanted.forEach((leaf, identity) => {
    if (typeof leaf !== "string" || !pattern.test(leaf)) return;
    if (parent.namespaceURI === SVG || PLAIN_TEXT_IN.includes(parent.localName)) return;
    wanted.set(identity, withNamesKept(leaf.split(pattern)));
  });
}

/**
 * A browser that translates the page swaps its text nodes for `font` elements.
 * @param {Element} parent @param {Map<unknown, Node>} before
 */
function wasTranslated(parent, before) {
  for (const node of before.values()) {
    if (writtenIn.has(node) && node.parentNode !== parent) return true;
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
      if (identity !== was || (typeof leaf === "string") !== writtenIn.has(node)) return false;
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
    if (child === null || child === undefined || typeof child === "boolean") return;
    const place = `${path}.${index}`;
    if (typeof child !== "object") found.set(place, String(child));
    else if ("tag" in child) {
      const keyed = child.props.key !== undefined && `${child.tag}#${child.props.key}`;
      found.set(keyed && !found.has(keyed) ? keyed : child.tag + place, child);
    } else if ("nodeType" in child) found.set(child, child);
    else flatten(child, place, found);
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
  if (typeof leaf === "string") {
    const text = old ?? document.createTextNode("");
    if (writtenIn.get(text) !== leaf) {
      text.nodeValue = leaf;
      writtenIn.set(text, leaf);
    }
    return text;
  }
  if (!("tag" in leaf)) return leaf;
  const { tag, props, children, memo } = leaf;
  const element = /** @type {HTMLElement | undefined} */ (old) ?? createElement(parent, tag);
  const before = old && drawnAs.get(element);
  drawnAs.set(element, leaf);
  drawProps(element, before?.props ?? {}, props);
  if (memo) {
    if (!sameInputs(memo, before?.memo)) drawChildren(element, [memo.draw()], afterwards);
  } else if (children.length > 0 || before?.children.length || before?.memo) {
    drawChildren(element, children, afterwards);
  }
  // After the children, because a select can only take the value of an option that it has.
  if (props.value !== undefined) impose(element, "value", props.value);
  if (props.checked !== undefined) impose(element, "checked", props.checked);
  if (!old && props.ref) afterwards.push(() => props.ref(element));
  return element;
}

/** @param {any} field @param {string} name @param {unknown} value */
function impose(field, name, value) {
  if (String(field[name]) !== String(value)) field[name] = value;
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
  for (const name in before) if (!(name in props)) drawProp(element, name, before[name], undefined);
  for (const name in props) drawProp(element, name, before[name], props[name]);
}

/**
 * @param {HTMLElement | SVGElement} element
 * @param {string} name
 * @param {any} old
 * @param {any} value
 */
function drawProp(element, name, old, value) {
  if (old === value || NO_ATTRIBUTES.includes(name)) return;
  if (name === "class") drawClasses(element, classText(old), classText(value));
  else if (name === "style") drawStyle(element, old ?? {}, value ?? {});
  else if (!name.startsWith("on"))
    drawAttribute(element, name === "defaultValue" ? "value" : name, value);
  else if (!old) element.addEventListener(name.slice(2), callCurrentListener);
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
 * @param {string} before
 * @param {string} after
 */
function drawClasses(element, before, after) {
  if (before === after) return;
  const ours = before.split(" ");
  const now = element.getAttribute("class") ?? "";
  const others = now === before ? [] : now.split(" ").filter((name) => !ours.includes(name));
  element.setAttribute("class", others.length > 0 ? classText([after, others]) : after);
}

/**
 * @param {any} value
 * @returns {string}
 */
function classText(value) {
  if (!value) return "";
  if (typeof value !== "object") return String(value);
  const parts = Array.isArray(value)
    ? value.map(classText)
    : Object.keys(value).filter((name) => value[name]);
  return parts.filter(Boolean).join(" ");
}
