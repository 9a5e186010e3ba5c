import type { ComponentProps, ReactElement } from "react";

interface Props<Value> extends Pick<ComponentProps<"select">, "id" | "disabled"> {
  /** Left out where a label element names it. */
  readonly label?: string;
  readonly value: Value;
  readonly options: readonly Value[];
  text?(option: Value): string;
  /** The heading that an option stands under. */
  group?(option: Value): string;
  onChange(option: NoInfer<Value>): void;
}

export function Select<Value extends string | number>(props: Props<Value>): ReactElement {
  const { label, options, text = String, group, onChange, ...rest } = props;
  const items = (some: readonly Value[]): ReactElement[] =>
    some.map((option) => (
      <option key={option} value={option}>
        {text(option)}
      </option>
    ));
  const choose = (chosen: string): void => onChange(options.find((option) => `${option}` === chosen) as Value);
  return (
    <select aria-label={label} title={label} onChange={(event) => choose(event.target.value)} {...rest}>
      {group
        ? [...new Set(options.map(group))].map((heading) => (
            <optgroup key={heading} label={heading}>
              {items(options.filter((option) => group(option) === heading))}
            </optgroup>
          ))
        : items(options)}
    </select>
  );
}
