// The FPGAs that areas and times are given for. A figure of one is never combined with a figure of the other.

export const devices = ["ecp5-85", "xc7"] as const;
export type Device = (typeof devices)[number];

/** A page opens on the device that is routed. */
export const ECP5: Device = "ecp5-85";
/** What a link or a command means when it names none. */
export const XILINX: Device = "xc7";

export const deviceTitles: Readonly<Record<Device, string>> = { "ecp5-85": "Lattice ECP5", xc7: "Xilinx 7-series" };
export const lutInputs: Readonly<Record<Device, 4 | 6>> = { "ecp5-85": 4, xc7: 6 };

/** As in "12 LUT4s" and "LUT4·ms". */
export const lutName = (device: Device): string => (device === ECP5 ? "LUT4" : "LUT");
