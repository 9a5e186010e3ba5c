import type { ReactElement } from "react";
import { challenges } from "../../../../analysis/schedule/challenges.ts";
import { exerciseTitles } from "../../../../analysis/verilog/titles.ts";
import { markingOrder } from "../../../../app/stores/lesson-marking.ts";
import type { FieldStatus } from "../../../../formats/field-status.ts";
import type { MarkingOrder } from "../../../../formats/links/marking.ts";
import { exerciseChoices } from "../../../../formats/verilog-order.ts";
import { Notice } from "../../../kit/Notice.tsx";
import { Select } from "../../../kit/Select.tsx";
import { TextField } from "../../../kit/TextField.tsx";

/** In the menu, it sets an exercise apart from a challenge of the same name. */
const VERILOG = "verilog:";

const ids = ["", ...challenges.map(({ id }) => id), ...exerciseChoices.map((choice) => VERILOG + choice)];

function titleOf(id: string): string {
  if (id.startsWith(VERILOG)) {
    const choice = id.slice(VERILOG.length);
    const titles: Record<string, string> = { all: "every exercise", ...exerciseTitles };
    return `Verilog: ${Object.hasOwn(titles, choice) ? titles[choice] : choice}`;
  }
  return id
    ? `Schedules: ${challenges.find((each) => each.id === id)?.title ?? id}`
    : "Answered sheets and saved lessons";
}

const choose = (id: string): void =>
  markingOrder.setState(
    id.startsWith(VERILOG)
      ? { challenge: "", exercise: id.slice(VERILOG.length) }
      : { challenge: id, exercise: undefined },
  );

export function OrderFields({ order, status }: { order: MarkingOrder; status: FieldStatus }): ReactElement {
  const [id = "", ...limits] = order.challenge.split(",");
  const chosen = order.exercise ? VERILOG + order.exercise : id;
  const setLimits = (text: string): void => markingOrder.setState({ challenge: text.trim() ? `${id},${text}` : id });
  return (
    <div className="order marking-order">
      <label htmlFor="what-to-mark">
        What to mark
        <Select
          id="what-to-mark"
          value={chosen}
          options={[...new Set([...ids, chosen])]}
          text={titleOf}
          onChange={choose}
        />
      </label>
      {order.exercise ? (
        <Notice isError={status.isError}>{status.text}</Notice>
      ) : order.challenge ? (
        <TextField
          key="limits"
          name="limits"
          label="Your own limits, if any"
          placeholder="multipliers:2, cycles:5"
          text={limits.join(",")}
          status={status}
          onChange={setLimits}
        />
      ) : (
        <TextField
          key="sheet"
          name="sheet"
          label="The link of the sheets that you set, if you have it"
          text={order.sheet}
          status={status}
          onChange={(sheet) => markingOrder.setState({ sheet })}
        />
      )}
    </div>
  );
}
