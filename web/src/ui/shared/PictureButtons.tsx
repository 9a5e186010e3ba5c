import type { ReactElement, RefObject } from "react";
import { download } from "./download.ts";

const STYLES = [
  "fill",
  "fill-opacity",
  "stroke",
  "stroke-width",
  "stroke-dasharray",
  "font-family",
  "font-size",
  "font-weight",
  "text-anchor",
];

/** The drawing as a file that needs none of the page's style sheets. */
function standalone(svg: SVGSVGElement): string {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const originals = [...svg.querySelectorAll("*")];
  // Drawing programs know rgb(), but not the colour spaces that mixed colours come back in.
  const asRgb = (value: string): string =>
    value.replace(
      /color\(srgb (\S+) (\S+) ([^\s)]+)\)/,
      (_, ...parts) => `rgb(${parts.slice(0, 3).map((part) => Math.round(255 * part))})`,
    );
  for (const [i, element] of [...copy.querySelectorAll("*")].entries()) {
    const style = getComputedStyle(originals[i] as Element);
    for (const name of STYLES) element.setAttribute(name, asRgb(style.getPropertyValue(name)));
  }
  const backdrop = document.createElementNS(svg.namespaceURI, "rect");
  for (const [name, value] of Object.entries({
    width: "100%",
    height: "100%",
    fill: getComputedStyle(svg).backgroundColor,
  }))
    backdrop.setAttribute(name, value);
  copy.prepend(backdrop);
  return new XMLSerializer().serializeToString(copy);
}

async function asPng(svg: SVGSVGElement): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(standalone(svg))}`;
  await image.decode();
  const canvas = new OffscreenCanvas(2 * image.width, 2 * image.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

export function PictureButtons({ svg, name }: { svg: RefObject<SVGSVGElement | null>; name: string }): ReactElement {
  async function save(format: "SVG" | "PNG"): Promise<void> {
    if (svg.current)
      download(
        `${name.replaceAll(" ", "-")}.${format.toLowerCase()}`,
        format === "SVG" ? standalone(svg.current) : await asPng(svg.current),
      );
  }
  return (
    <>
      {(["SVG", "PNG"] as const).map((format) => (
        <button
          key={format}
          type="button"
          className="button quiet"
          aria-label={`Save the ${name} as ${format}`}
          title={`Save as ${format}`}
          onClick={() => save(format)}
        >
          {format}
        </button>
      ))}
    </>
  );
}
