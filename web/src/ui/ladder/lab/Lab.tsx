import type { ReactElement } from "react";
import type { At } from "../state/hooks.ts";

export function Lab(_at: At): ReactElement {
  return <div />;
}
