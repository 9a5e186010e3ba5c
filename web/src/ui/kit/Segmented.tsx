import { type ReactElement, type ReactNode, useId } from "react";

interface Props<Choice extends string> {
  readonly label: string;
  readonly choices: readonly Choice[];
  readonly value: Choice;
  onChange(choice: NoInfer<Choice>): void;
  render?(choice: Choice): ReactNode;
}

export function Segmented<Choice extends string>({
  label,
  choices,
  value,
  onChange,
  render,
}: Props<Choice>): ReactElement {
  const name = useId();
  return (
    <div className="segmented" role="radiogroup" aria-label={label}>
      {choices.map((choice) => (
        <label key={choice}>
          <input type="radio" name={name} checked={choice === value} onChange={() => onChange(choice)} />
          {render ? render(choice) : choice.charAt(0).toUpperCase() + choice.slice(1)}
        </label>
      ))}
    </div>
  );
}
