import type { ReactElement, ReactNode } from "react";
import type { Driver, Frame, Register } from "../../../cores/core.ts";
import { Maths, Prose } from "../../kit/Maths.tsx";
import { TableHead } from "../../kit/TableHead.tsx";
import { Verdict } from "../../kit/Verdict.tsx";
import { Value } from "../Value.tsx";

export const writerIn = ({ cycle, before }: Frame, register: Register): Driver | null =>
  (cycle > 0 && register.writer?.(before)) || null;

export const differsIn = ({ after, model }: Frame, { name }: Register): boolean => after(name) !== model(name);

interface Props {
  readonly registers: readonly Register[];
  readonly frame: Frame;
  /** What each holds, as prose. */
  readonly held: Readonly<Record<string, string>>;
  /** What those in Montgomery form stand for. */
  readonly plain?: Readonly<Record<string, bigint>>;
  /** Leaves out the model's values. The ticks still say that they agree. */
  readonly hidesModel?: boolean;
  /** For a core that the model does not describe. Nothing is then compared. */
  readonly isUnchecked?: boolean;
  /** More to show when a register's RTL value is opened. */
  inside?(register: Register): ReactNode;
}

/** Registers in the RTL beside the model. */
export function RegisterTable({ registers, frame, held, plain, hidesModel, isUnchecked, inside }: Props): ReactElement {
  const hasPlain = registers.some(({ name }) => plain?.[name] !== undefined);
  const values = [...(hasPlain ? ["Plain value", "RTL"] : ["RTL"]), ...(hidesModel ? [] : ["Model"])];
  return (
    <table data-model={!hidesModel} data-plain={hasPlain}>
      <TableHead titles={["Holds, after this cycle", ...values]} spans={[2, ...values.slice(1).map(() => 1), 2]} />
      <tbody>
        {registers.map((register) => {
          const { name } = register;
          const writer = writerIn(frame, register);
          const standsFor = plain?.[name];
          const differs = !isUnchecked && differsIn(frame, register);
          return (
            <tr key={name} data-register={name} data-driver={writer} data-differs={differs}>
              <th scope="row">{name.length <= 2 ? <Maths>{name}</Maths> : name}</th>
              <td className="holds">
                <span className="written" role="img" aria-label="written now" aria-hidden={!writer} />
                <Prose>{held[name] ?? ""}</Prose>
              </td>
              {hasPlain && (
                <td className="plain">
                  {standsFor !== undefined && (
                    <Value value={standsFor} shape={register} title={`What ${name} stands for`} />
                  )}
                </td>
              )}
              <td>
                <Value value={frame.after(name)} shape={register} title={`${name} in the RTL`}>
                  {inside?.(register)}
                </Value>
              </td>
              {!hidesModel && (
                <td>
                  <Value value={frame.model(name)} shape={register} title={`${name} in the model`} />
                </td>
              )}
              <td>{!isUnchecked && <Verdict agrees={!differs} />}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
