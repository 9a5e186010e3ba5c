import type { ComponentProps, ReactElement } from "react";

interface Props extends Omit<ComponentProps<"label">, "onChange"> {
  readonly checked: boolean;
  onChange(checked: boolean): void;
}

export function Checkbox({ checked, onChange, children, ...rest }: Props): ReactElement {
  return (
    <label className="tick" {...rest}>
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.target.checked)} />
      {children}
    </label>
  );
}
