import { type ReactElement, useId } from "react";

interface Props {
  readonly noise: number;
  /** In toggles. */
  readonly deviation: number;
  onChange(noise: number): void;
}

export function NoiseSlider({ noise, deviation, onChange }: Props): ReactElement {
  const id = useId();
  const text = noise === 0 ? "none" : `± ${deviation.toFixed(deviation < 10 ? 1 : 0)} toggles`;
  return (
    <div className="row noise">
      <label htmlFor={id}>Noise</label>
      <input
        id={id}
        type="range"
        max={200}
        step={5}
        value={noise}
        aria-valuetext={text}
        onChange={(event) => onChange(Number(event.target.value))}
      />
      <output htmlFor={id}>{text}</output>
    </div>
  );
}
