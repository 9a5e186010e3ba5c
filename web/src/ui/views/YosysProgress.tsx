import type { ReactElement } from "react";
import { useStore } from "zustand";
import { cancelYosysDownload, yosysDownload, yosysMegabytes } from "../../app/workers/yosys-file.ts";
import { Button } from "../kit/Button.tsx";
import "./yosys-progress.css";

/** Nothing, unless Yosys is being fetched. It is a span, so that it may stand in a paragraph. */
export function YosysProgress({ canCancel = true }: { canCancel?: boolean }): ReactElement | null {
  const share = useStore(yosysDownload);
  if (share === null) return null;
  return (
    <span className="yosys-progress">
      <span className="note">
        {share < 1
          ? `Fetching Yosys, the Verilog compiler: ${yosysMegabytes(share)} of ${yosysMegabytes()} MB`
          : "Unpacking Yosys…"}
      </span>
      {canCancel && (
        <Button isSingleClick onClick={cancelYosysDownload}>
          Cancel
        </Button>
      )}
      <progress aria-label="Yosys fetched" value={share} />
    </span>
  );
}
