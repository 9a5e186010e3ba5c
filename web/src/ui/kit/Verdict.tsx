import { Check, X } from "lucide-react";
import { memo, type ReactElement } from "react";

export const Verdict = memo(function Verdict({ agrees }: { agrees: boolean }): ReactElement {
  const Icon = agrees ? Check : X;
  return (
    <Icon
      className="verdict"
      data-agrees={agrees}
      role="img"
      aria-label={agrees ? "agrees" : "differs"}
      aria-hidden={false}
    />
  );
});
