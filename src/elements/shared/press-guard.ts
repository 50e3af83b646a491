// The second half of a double tap, or of a double Enter, must not act on what the first half brought up.

const DOUBLE_PRESS_MS = 400;
/** How far apart the two taps of one finger may land. */
const SAME_PLACE_PX = 32;
/** How far a control may shift and still be the one that was aimed at. */
const UNMOVED_PX = 8;

const CONTROL = 'button,a,input,select,textarea,label,summary';
/** The controls that make a move in a round. */
const MOVE = '[part~=key],[part~=solve] *';
const PRESSED_BY: Readonly<Partial<Record<string, string>>> = { Enter: 'button,input', ' ': 'button' };

interface Point {
  readonly x: number;
  readonly y: number;
}

/** A control as the player saw it: its centre, and what it offered. */
interface Look extends Point {
  readonly meaning: string;
}

interface Tap extends Point {
  readonly controls: ReadonlyMap<Element, Look>;
  readonly wasOnControl: boolean;
  /** The tap just before this one in the same place. */
  follows?: Tap;
  isStray?: boolean;
  endedAt?: number;
}

/** The time of a press, in milliseconds. */
type PressClock = (event: Event) => number;

let timeOf: PressClock = (event) => event.timeStamp;
let tap: Tap | undefined;
let keyPress: { readonly target: Element; readonly time: number } | undefined;

const distance = (one: Point, other: Point): number => Math.hypot(one.x - other.x, one.y - other.y);

const isGuarded = (element: Element): boolean =>
  element.localName.startsWith('hangman-') || element.hasAttribute('data-press-guard');

/** The elements from an event's target up to the outermost guarded one; none if the event is elsewhere. */
function guardedPath(event: Event): Element[] {
  const path = event.composedPath().filter((node) => node instanceof Element);
  return path.slice(0, path.map(isGuarded).lastIndexOf(true) + 1);
}

const controlIn = (path: Element[]): Element | undefined => path.find((element) => element.matches(CONTROL));

function lookOf(control: Element): Look {
  const { x, y, width, height } = control.getBoundingClientRect();
  const isOff = control.matches(':disabled,[aria-disabled=true],[inert] *');
  const meaning = [control.textContent, control.getAttribute('aria-label'), isOff, getComputedStyle(control).visibility].join();
  return { x: x + width / 2, y: y + height / 2, meaning };
}

function controlsWithin(element: Element, found: Map<Element, Look> = new Map()): Map<Element, Look> {
  if (element.matches(CONTROL)) found.set(element, lookOf(element));
  for (const child of [...element.children, ...(element.shadowRoot?.children ?? [])]) controlsWithin(child, found);
  return found;
}

/** Whether a tap finds something other than what was there at the earlier one. */
function hasChanged(earlier: Tap, control: Element | undefined): boolean {
  if (!control) return earlier.wasOnControl;
  const before = earlier.controls.get(control);
  const now = lookOf(control);
  return before?.meaning !== now.meaning || distance(before, now) > UNMOVED_PX;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onPointerDown(event: PointerEvent): void {
  const path = guardedPath(event);
  const root = path.at(-1);
  // A stray tap does not prolong the wait.
  const last = tap?.isStray ? tap.follows : tap;
  if (last) last.follows = undefined;
  const isDouble = last?.endedAt && timeOf(event) - last.endedAt < DOUBLE_PRESS_MS && distance(last, event) < SAME_PLACE_PX;
  const follows = isDouble ? last : undefined;
  tap = root && { x: event.x, y: event.y, controls: controlsWithin(root), wasOnControl: !!controlIn(path), follows };
  keyPress = undefined;
}

/** `mousedown` moves the focus and `click` acts, after a touch too. A click with no `detail` comes from a key or a script. */
function onMouse(event: MouseEvent): void {
  const path = guardedPath(event);
  if (!tap || tap.endedAt || !event.detail || !path.length) return;
  tap.isStray ||= tap.follows && hasChanged(tap.follows, controlIn(path));
  if (tap.isStray) swallow(event);
  if (event.type === 'click') tap.endedAt = timeOf(event);
}

/** Whether a doubled key has followed the focus into a round, or out of one. */
function followsFocus(target: Element, time: number): boolean {
  if (!keyPress || time - keyPress.time > DOUBLE_PRESS_MS) return false;
  return target.matches(MOVE) !== keyPress.target.matches(MOVE);
}

/** A key that is held presses once. */
function onKeyDown(event: KeyboardEvent): void {
  const pressed = PRESSED_BY[event.key];
  const [target] = pressed ? guardedPath(event) : [];
  if (!pressed || !target?.matches(pressed)) keyPress = undefined;
  else if (event.repeat || followsFocus(target, timeOf(event))) swallow(event);
  else keyPress = { target, time: timeOf(event) };
}

/** Guards every `hangman-*` tag, and anything inside an element with `data-press-guard`. A second call changes only the clock. */
export function guardPresses(clock: PressClock = timeOf): void {
  timeOf = clock;
  if (typeof window === 'undefined') return;
  addEventListener('pointerdown', onPointerDown, true);
  addEventListener('mousedown', onMouse, true);
  addEventListener('click', onMouse, true);
  addEventListener('keydown', onKeyDown, true);
}
