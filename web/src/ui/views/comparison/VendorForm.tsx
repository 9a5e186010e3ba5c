import { type ReactElement, useState } from "react";
import { useStore } from "zustand";
import {
  identityOf,
  keepVendorResult,
  MOST_VENDOR_RESULTS,
  type VendorResult,
  vendorResults,
} from "../../../app/stores/vendor-results.ts";
import { readField } from "../../../formats/field-status.ts";
import type { Parsed } from "../../../formats/values.ts";
import { parseClock, parseCount, parseLabel } from "../../../formats/vendor-result.ts";
import { Button } from "../../kit/Button.tsx";
import { Notice } from "../../kit/Notice.tsx";
import { Select } from "../../kit/Select.tsx";
import { TextField } from "../../kit/TextField.tsx";
import type { VendorScope } from "./VendorResults.tsx";

const fields = {
  name: { label: "Name", placeholder: "", parse: (text) => parseLabel(text, "a name") },
  cycles: { label: "Cycles", placeholder: "", parse: (text) => parseCount(text, "The number of cycles") },
  device: { label: "Device and tool", placeholder: "Artix-7, Vivado", parse: (text) => parseLabel(text, "the device") },
  luts: { label: "LUTs", placeholder: "7,400", parse: (text) => parseCount(text, "The number of LUTs") },
  periodNs: { label: "Clock", placeholder: "250 MHz, or 4 ns", parse: parseClock },
} satisfies Record<string, { label: string; placeholder: string; parse(text: string): Parsed<string | number> }>;

type Name = keyof typeof fields;

export default function VendorForm({ kind, bits, designs, onDone }: VendorScope & { onDone(): void }): ReactElement {
  const all = useStore(vendorResults).value;
  const [chosen, choose] = useState(0);
  const [texts, setTexts] = useState<Partial<Record<Name, string>>>({ device: all.at(-1)?.device });
  const [hasTried, setTried] = useState(false);
  const design = designs[chosen];
  const names: Name[] = [...(design ? [] : (["name", "cycles"] as const)), "device", "luts", "periodNs"];
  const read = (name: Name): ReturnType<typeof readField<string | number>> =>
    readField<string | number>(() => fields[name].parse(texts[name] ?? ""));

  const result = names.every((name) => !read(name).status.isError)
    ? ({
        kind,
        bits,
        name: design?.name,
        cycles: design?.id ?? design?.cycles,
        ...Object.fromEntries(names.map((name) => [name, read(name).value])),
      } as VendorResult)
    : null;
  const isReplacing = result !== null && all.some((other) => identityOf(other) === identityOf(result));
  const isFull = all.length >= MOST_VENDOR_RESULTS && !isReplacing;

  function add(): void {
    setTried(true);
    if (!result || isFull) return;
    keepVendorResult(result);
    onDone();
  }

  return (
    <div className="vendor-form">
      <p className="note">
        For a {bits}-bit {kind}, after place and route. The same design on another device is another point.
      </p>
      <div className="field">
        <label htmlFor="vendor-design">Design</label>
        <Select
          id="vendor-design"
          value={chosen}
          options={[...designs.keys(), designs.length]}
          text={(index) => designs[index]?.name ?? "Another design"}
          onChange={choose}
        />
      </div>
      {names.map((name) => (
        <TextField
          key={name}
          name={name}
          label={fields[name].label}
          placeholder={fields[name].placeholder}
          when="key"
          text={texts[name] ?? ""}
          // A half-typed value is not yet a mistake.
          status={hasTried || !read(name).status.isError ? read(name).status : undefined}
          onChange={(text) => setTexts((before) => ({ ...before, [name]: text }))}
          onEnter={add}
        />
      ))}
      <Notice isError>
        {isFull && `You have ${MOST_VENDOR_RESULTS} results, which is the limit. Remove one first.`}
      </Notice>
      <Button kind="primary" onClick={add}>
        {isReplacing ? "Replace the earlier result" : "Add to the chart"}
      </Button>
    </div>
  );
}
