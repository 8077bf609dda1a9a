// Brief animations of what has just happened. The table is already drawn, so none holds up a move.

import { coin } from "../../art/pieces.js";
import { render } from "../../lib/dom.js";
import { signed } from "../words.js";

/** @import {Die, Fact, Facts} from "../../types.js" */

const EASE = "cubic-bezier(0.3, 0.4, 0.5, 1)";
/** A die is thrown, bounces twice and settles. */
const TUMBLE = {
  transform: [
    "translate(-90%, -170%) rotate(-420deg) scale(1.25)",
    "translate(-30%, 0) rotate(-170deg)",
    "translate(-12%, -35%) rotate(-70deg) scale(1.08)",
    "rotate(10deg)",
    "none",
  ],
  opacity: [0, 1, 1, 1, 1],
};
const TURN_OVER = { transform: ["perspective(600px) rotateY(90deg)", "none"] };
const DROP = {
  transform: ["translateY(-160%) scale(1.5)", "scale(1.06, 0.9)", "translateY(-8%)", "none"],
  opacity: [0, 1, 1, 1],
};
const SLIDE = { transform: ["translateX(-115%)", "none"] };
const TOPPLE = {
  rotate: ["0deg", "-12deg", "100deg", "78deg", "90deg"],
  translate: ["170% -130%", "120% -120%", "10% 0", "4% -14%", "0 0"],
};
const RISE = { opacity: [0, 1] };
const ARRIVE = { transform: ["translateX(60px)", "none"], opacity: [0, 1] };
const SHAKE = { rotate: ["0deg", "-2deg", "2deg", "0deg"] };

const motionWanted = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * Call it before the table is redrawn, and call what it returns afterwards.
 * @param {HTMLElement} root
 * @param {Fact[]} facts
 */
export function prepareMotion(root, facts) {
  if (!motionWanted() || document.hidden || facts.length === 0) return () => {};
  const stage = new Stage(root);
  return () => {
    for (const fact of facts) SCRIPTS[fact.type]?.(/** @type {never} */ (fact), stage);
    stage.showSprites();
  };
}

/** Whoever points at something has seen enough, and their preview gets the frames. */
export function finishMotion() {
  for (const animation of document.getAnimations()) {
    if (!(animation instanceof CSSAnimation)) animation.finish();
  }
}

/** @type {{[Type in keyof Facts]?: (fact: Facts[Type], stage: Stage) => void}} */
const SCRIPTS = {
  round_began: ({ revealed }, stage) =>
    stage.play(revealed.map((id) => `[data-place="activity:${id}"]`).join(), TURN_OVER, 120),
  workforce_rolled: (_, stage) => stage.play("[data-die] svg", TUMBLE, 25),
  black_dice_rolled: (_, stage) => stage.play("[data-black] svg", TUMBLE, 90),
  rerolled: ({ die }, stage) => stage.play(`[data-die="${die.id}"] svg`, TUMBLE),
  flipped: ({ dice }, stage) =>
    stage.play(dice.map(({ id }) => `[data-die="${id}"] svg`).join(), TURN_OVER),
  event_arrived: ({ event }, stage) => stage.play(`[data-place="event:${event}"]`, ARRIVE),
  event_struck: ({ event }, stage) => stage.play(`[data-place="event:${event}"] .emblem`, SHAKE),
  acted: ({ group, target }, stage) => stage.spend(group.dice, `[data-place="${target}"]`),
  defended: ({ dice }, stage) => stage.spend(dice, ".raiders, .prompt"),
  king_acted: ({ dice }, stage) => stage.spend(dice, '[data-district="-1"] .shield'),
  paid: ({ owner, to, deniers }, stage) => stage.pay(owner, to, deniers),
  changed: ({ owner, resource, amount }, stage) => stage.count(owner, resource, amount),
  entered: ({ building, space }, stage) => stage.push(`space:${building}:${space}`),
  expelled: ({ building }, stage) =>
    stage.play(`[data-place="building:${building}"] .expelled > :last-child`, TOPPLE),
  built: ({ column, level }, stage) => {
    stage.play(`[data-stone="${column}:${level}"] .stone`, DROP);
    if (level === 3) stage.play(`[data-crown="${column}"]`, RISE);
  },
  hired: ({ activity }, stage) => stage.drop(`[data-place="activity:${activity}"] .citizen`),
  cubes_placed: ({ event }, stage) => stage.drop(`[data-place="event:${event}"] .cube`),
};

/** The table, and what stood where on it before the redraw. */
class Stage {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.pieces = new Set(root.querySelectorAll(".town :is(.citizen, .cube)"));
    this.taken = new Set([...this.pieces].map((piece) => piece.parentElement));
    this.dice = new Map(
      [...root.querySelectorAll("[data-die]")].map((button) => [
        Number(button.getAttribute("data-die")),
        { box: button.getBoundingClientRect(), face: button.firstChild?.cloneNode(true) },
      ]),
    );
    /** The latest note of a gain or loss over each counter. @type {Map<Element, HTMLElement>} */
    this.notes = new Map();
    /** Held back until all is measured, or each would have the page laid out anew. */
    this.sprites = document.createDocumentFragment();
  }

  showSprites() {
    document.body.append(this.sprites);
  }

  /** @param {string} selector @param {PropertyIndexedKeyframes} frames */
  play(selector, frames, stagger = 0) {
    if (selector) animate([...this.root.querySelectorAll(selector)], frames, stagger);
  }

  /** Drops the pieces that were not there before. @param {string} selector */
  drop(selector) {
    const pieces = [...this.root.querySelectorAll(selector)];
    animate(
      pieces.filter((piece) => !this.pieces.has(piece)),
      DROP,
      70,
    );
  }

  /** Slides a citizen in, and those whom he pushes. @param {string} entry */
  push(entry) {
    let space = this.root.querySelector(`[data-space="${entry}"]`);
    while (space) {
      animate([...space.querySelectorAll(".citizen")], SLIDE, 0);
      space = this.taken.has(/** @type {HTMLElement} */ (space)) ? space.nextElementSibling : null;
    }
  }

  /** @param {Die[]} dice @param {string} selector */
  spend(dice, selector) {
    const to = this.root.querySelector(selector)?.getBoundingClientRect();
    dice.forEach(({ id }, index) => {
      const { box, face } = this.dice.get(id) ?? {};
      if (box && face && to) this.fly(box, to, index * 60).append(face);
    });
  }

  /** @param {number} payer @param {number} seller @param {number} deniers */
  pay(payer, seller, deniers) {
    // The bank has no purse: its coins go to the neutral district.
    const [from, to] = [payer, seller].map((owner) => {
      const district = this.root.querySelector(`[data-district="${owner}"]`);
      const purse = district?.querySelector(".coin") ?? district?.querySelector(".shield");
      return purse?.getBoundingClientRect();
    });
    for (let index = 0; from && to && index < Math.min(deniers, 6); index++) {
      render(this.fly(new DOMRect(from.x, from.y, 24, 24), to, index * 70), coin());
    }
    this.count(payer, "deniers", -deniers);
    this.count(seller, "deniers", deniers);
  }

  /** Floats the net change over a counter. @param {number} owner @param {string} name @param {number} n */
  count(owner, name, n) {
    const counter = this.root.querySelector(`[data-seat="${owner}"] [data-counter="${name}"]`);
    if (!counter) return;
    let note = this.notes.get(counter);
    if (!note) {
      const frames = { translate: ["60% 0", "60% -90%"], opacity: [1, 1, 0] };
      note = this.sprite(counter.getBoundingClientRect(), frames, { duration: 1300 });
      this.notes.set(counter, note);
    }
    const sum = Number(note.dataset.sum ?? 0) + n;
    note.dataset.sum = String(sum);
    note.className = `sprite ${sum < 0 ? "loss" : "gain"}`;
    note.textContent = sum === 0 ? "" : signed(sum);
  }

  /** @param {DOMRect} from @param {DOMRect} to @param {number} delay */
  fly(from, to, delay) {
    const x = to.x + to.width / 2 - from.x - from.width / 2;
    const y = to.y + to.height / 2 - from.y - from.height / 2;
    const arc = `${x / 2}px ${y / 2 - Math.min(Math.abs(x) / 4, 60)}px`;
    const frames = { translate: ["0 0", arc, `${x}px ${y}px`], opacity: [1, 1, 1, 1, 0] };
    return this.sprite(from, frames, { duration: 650, delay, easing: "ease-in-out" });
  }

  /**
   * A piece above the page that lasts as long as its animation.
   * @param {DOMRect} box @param {PropertyIndexedKeyframes} frames @param {KeyframeAnimationOptions} timing
   */
  sprite(box, frames, timing) {
    const sprite = document.createElement("span");
    sprite.className = "sprite";
    sprite.setAttribute("aria-hidden", "true");
    const place = { left: box.x, top: box.y, "--size": box.height };
    for (const [name, px] of Object.entries(place)) sprite.style.setProperty(name, `${px}px`);
    this.sprites.append(sprite);
    const remove = () => sprite.remove();
    sprite.animate(frames, timing).finished.then(remove, remove);
    return sprite;
  }
}

/** @param {Element[]} elements @param {PropertyIndexedKeyframes} frames @param {number} stagger */
function animate(elements, frames, stagger) {
  elements.forEach((element, index) => {
    element.animate(frames, {
      duration: 600,
      delay: index * stagger,
      easing: EASE,
      fill: "backwards",
    });
  });
}
