import type { ReactElement } from "react";
import { useStore } from "zustand";
import { ownPins, type Pins, samePins } from "../../../../app/stores/pins.ts";
import { workbench } from "../../../../app/stores/workbench.ts";
import { Notice } from "../../../kit/Notice.tsx";

/** Says so when the pins that are shown are not the user's own. */
export function PinSource({ pins }: { pins: Pins }): ReactElement {
  const { value: own, damage } = useStore(ownPins);
  if (!own?.length) return <Notice isError>{damage && "Your saved pins could not be read."}</Notice>;
  return (
    <Notice action="Show my own pins" onAction={() => workbench.setState({ pins: own })}>
      {!samePins(pins, own) && "These pins came with the link. Yours are kept."}
    </Notice>
  );
}
