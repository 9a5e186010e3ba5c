// What the Ladder's views act on. The Ladder page has one session, and a lesson may hold several.
import { createContext, useContext } from "react";
import { createStore, type StoreApi } from "zustand/vanilla";
import { defaultView, type View } from "../../../formats/link.ts";
import { workerClient } from "../../shared/worker-client.ts";
import type { Engine } from "../worker/engine.ts";
import { createPlayer, type PlayerState } from "./player.ts";
import { createPosition, type PositionState } from "./position.ts";

export const engine = workerClient<Engine>(
  () => new Worker(new URL("../worker/worker.ts", import.meta.url), { type: "module" }),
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
