import type { ReactElement, RefObject } from "react";
import { Button } from "./Button.tsx";
import { download } from "./download.ts";
import { asPng, asSvg } from "./picture.ts";

export function PictureButtons({ svg, name }: { svg: RefObject<Element | null>; name: string }): ReactElement {
  async function save(format: "SVG" | "PNG"): Promise<void> {
    if (svg.current)
      download(
        `${name.replaceAll(" ", "-")}.${format.toLowerCase()}`,
        format === "SVG" ? await asSvg(svg.current) : await asPng(svg.current),
      );
  }
  return (
    <>
      {(["SVG", "PNG"] as const).map((format) => (
        <Button
          key={format}
          kind="quiet"
          aria-label={`Save the ${name} as ${format}`}
          title={`Save as ${format}`}
          onClick={() => save(format)}
        >
          {format}
        </Button>
      ))}
    </>
  );
}
