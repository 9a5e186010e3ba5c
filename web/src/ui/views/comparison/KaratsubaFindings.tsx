import type { ReactElement } from "react";
export function KaratsubaFindings(): ReactElement {
  return <p />;
}
