import type { ReactElement } from "react";
import { Prose } from "./Maths.tsx";

/** One row of headings, as prose. `spans` says how many columns each covers. */
export function TableHead({ titles, spans }: { titles: readonly string[]; spans?: readonly number[] }): ReactElement {
  return (
    <thead>
      <tr>
        {titles.map((title, i) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: columns have no identity but their place
          <th key={i} scope="col" colSpan={spans?.[i]}>
            <Prose>{title}</Prose>
          </th>
        ))}
      </tr>
    </thead>
  );
}
