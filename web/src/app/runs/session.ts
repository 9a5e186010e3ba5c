// What the Ladder's views act on. The Ladder page has one session, and a lesson may hold several.
import { createContext, useContext } from "react";
import { createStore, type StoreApi } from "zustand/vanilla";
import { defaultView, type View } from "../../formats/links/ladder.ts";
import type { Engine } from "../workers/engine.ts";
import { workerClient } from "../workers/worker-client.ts";
import { createPosition, type PositionState } from "./loader.ts";
import { createPlayer, type PlayerState } from "./player.ts";

export const engine = workerClient<Engine>(
  () => new Worker(new URL("../workers/engine-worker.ts", import.meta.url), { type: "module" }),
  (remote) => remote.ping(),
);

export interface Session {
  readonly position: StoreApi<PositionState>;
  readonly player: StoreApi<PlayerState>;
  /** Its `setState` takes the fields that change. */
  readonly view: StoreApi<View>;
}

export function createSession(): Session {
  const position = createPosition(engine);
  return { position, player: createPlayer(position, engine), view: createStore<View>(() => defaultView) };
}

export const ladderSession = createSession();
export const SessionContext = createContext(ladderSession);
export const useSession = (): Session => useContext(SessionContext);
