import type { ReactElement } from "react";
import { type Device, devices, deviceTitles } from "../../../circuit/device.ts";
import { Segmented } from "../../kit/Segmented.tsx";

interface Props {
  readonly device: Device;
  onChange(changes: { device: Device }): void;
}

export function DeviceSwitch({ device, onChange }: Props): ReactElement {
  return (
    <Segmented
      label="Device"
      choices={devices}
      value={device}
      onChange={(choice) => onChange({ device: choice })}
      render={(choice) => deviceTitles[choice]}
    />
  );
}
