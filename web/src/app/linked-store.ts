// A page's state, kept equal to its address.
import { createStore, type StoreApi } from "zustand/vanilla";
import type { LinkFormat } from "../formats/links/link-format.ts";
import { attempt } from "../math/input-error.ts";
import { type Address, address, lastLinks, onLeaving, rememberLink, writeAddress } from "./address.ts";

interface Description<State> {
  /** Under this name the tab remembers where the store stood. */
  readonly name: string;
  readonly format: LinkFormat<State>;
  /** For an address that holds no state. */
  initial(): State;
  /** Follows the reason when a link is refused, such as "Another puzzle is shown instead." */
  instead(shown: State): string;
  /** Whether Back should undo this change. */
  isNewEntry?(now: State, before: State): boolean;
}

export interface LinkedStore<State> extends StoreApi<State> {
  /** What is wrong with the link that was opened. It lasts until the next change. */
  readonly problem: StoreApi<string | null>;
  /** To where the page stands, with these changes. Other pages link here with it, so that the rest is not lost. */
  link(changes?: Partial<State>): string;
  /** Calls the listener each time that a link has replaced the state. */
  onOpen(listener: (state: State) => void): void;
  /** For a link that turns out to be bad only later. */
  refuse(reason: string, fallback: State): void;
}

export function createLinkedStore<State extends object>(description: Description<State>): LinkedStore<State> {
  const { name, format, initial, instead, isNewEntry } = description;
  const remembered = attempt(() => format.read(lastLinks.getState().value[name] ?? format.route)).value;
  const store = createStore<State>(() => remembered ?? initial());
  const problem = createStore<string | null>(() => null);
  const listeners = new Set<(state: State) => void>();
  let opened: State | null = null;

  const isOpenAt = ({ visit, page, link }: Address): boolean =>
    visit > 0 && format.route.startsWith(page) && format.claims(link);

  /** The address is left as it is, so that a bad link can be mended. */
  function open(state: State, reason?: string): void {
    const message = reason === undefined ? null : `This link cannot be opened. ${reason} ${instead(state)}`.trim();
    opened = { ...state };
    store.setState(opened, true);
    problem.setState(message, true);
    const link = format.write(store.getState());
    // A state that is still empty has no link of its own.
    if (isOpenAt(address.getState()))
      address.setState({ shownLink: attempt(() => format.read(link)).value ? link : format.route });
    for (const listener of listeners) listener(state);
  }

  function follow(now: Address): void {
    if (!isOpenAt(now)) return;
    const { value, refusal } = attempt(() => format.read(now.link) ?? initial());
    open(value ?? store.getState(), refusal);
  }

  store.subscribe((now, before) => {
    if (now === opened) return;
    problem.setState(null, true);
    if (isOpenAt(address.getState())) writeAddress(format.write(now), isNewEntry?.(now, before) ? "push" : "replace");
  });
  onLeaving((left) => isOpenAt(left) && rememberLink(name, format.write(store.getState())));
  address.subscribe((now, before) => now.visit !== before.visit && follow(now));
  follow(address.getState());

  return {
    ...store,
    problem,
    link: (changes) => format.write({ ...store.getState(), ...changes }),
    onOpen: (listener) => void listeners.add(listener),
    refuse: (reason, fallback) => open(fallback, reason),
  };
}
