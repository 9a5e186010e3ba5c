import type { ReactElement } from "react";

interface Props<Value> {
  readonly label: string;
  readonly value: Value;
  readonly options: readonly Value[];
  readonly disabled?: boolean;
  text(option: Value): string;
  onChange(option: Value): void;
}

export function Choice<Value extends string | number>({
  label,
  value,
  options,
  disabled,
  text,
  onChange,
}: Props<Value>): ReactElement {
  return (
    <select
      aria-label={label}
      title={label}
      disabled={disabled}
      value={options.indexOf(value)}
      onChange={(event) => onChange(options[Number(event.target.value)] as Value)}
    >
      {options.map((option, i) => (
        <option key={option} value={i}>
          {text(option)}
        </option>
      ))}
    </select>
  );
}
