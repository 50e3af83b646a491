// The second half of a double tap, or of a double Enter, must not act on what the first half brought up.

const DOUBLE_PRESS_MS = 400;
/** How far apart the two taps of one finger may land. */
const SAME_PLACE_PX = 32;
/** How far a control may shift and still be the one that was aimed at. */
const UNMOVED_PX = 8;

const CONTROL = 'button,a,input,select,textarea,label,summary';
/** The controls that make a move in a round. */
const MOVES = ['[part~=key]', '[part~=solve] *'];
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

const judged = new WeakSet<Event>();
let tap: Tap | undefined;
let keyPress: { readonly target: Element; readonly time: number } | undefined;

const distance = (one: Point, other: Point): number => Math.hypot(one.x - other.x, one.y - other.y);

/** The elements from an event's target up to the guarded one. */
function guardedPath(event: Event): Element[] {
  const path = event.composedPath().filter((node) => node instanceof Element);
  return path.slice(0, path.indexOf(event.currentTarget as Element) + 1);
}

const controlIn = (event: Event): Element | undefined => guardedPath(event).find((element) => element.matches(CONTROL));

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
  // A stray tap does not prolong the wait.
  const last = tap?.isStray ? tap.follows : tap;
  if (last) last.follows = undefined;
  const isDouble = last?.endedAt && event.timeStamp - last.endedAt < DOUBLE_PRESS_MS && distance(last, event) < SAME_PLACE_PX;
  const follows = isDouble ? last : undefined;
  const controls = controlsWithin(event.currentTarget as Element);
  tap = { x: event.x, y: event.y, controls, wasOnControl: !!controlIn(event), follows };
  keyPress = undefined;
}

/** `mousedown` moves the focus and `click` acts, after a touch too. A click with no `detail` comes from a key or a script. */
function onMouse(event: MouseEvent): void {
  if (!tap || tap.endedAt || !event.detail) return;
  tap.isStray ||= tap.follows && hasChanged(tap.follows, controlIn(event));
  if (tap.isStray) swallow(event);
  if (event.type === 'click') tap.endedAt = event.timeStamp;
}

/** Whether a doubled key has followed the focus into a round, out of one, or from its field to its keys. */
function followsFocus(target: Element, time: number): boolean {
  if (!keyPress || time - keyPress.time > DOUBLE_PRESS_MS) return false;
  const first = keyPress.target;
  return MOVES.some((move) => target.matches(move) !== first.matches(move));
}

/** A key that is held presses once. */
function onKeyDown(event: KeyboardEvent): void {
  const pressed = PRESSED_BY[event.key];
  const [target] = guardedPath(event);
  if (!pressed || !target?.matches(pressed)) keyPress = undefined;
  else if (event.repeat || followsFocus(target, event.timeStamp)) swallow(event);
  else keyPress = { target, time: event.timeStamp };
}

const LISTENERS = { pointerdown: onPointerDown, mousedown: onMouse, click: onMouse, keydown: onKeyDown };

/** Where one guarded element holds another, the outer one hears a press first, and alone judges it. */
function judge(event: Event): void {
  if (judged.has(event)) return;
  judged.add(event);
  LISTENERS[event.type as keyof typeof LISTENERS](event as PointerEvent & KeyboardEvent);
}

/** Guards an element and all that it holds. */
export function guardPresses(element: Element): void {
  for (const type in LISTENERS) element.addEventListener(type, judge, true);
}
