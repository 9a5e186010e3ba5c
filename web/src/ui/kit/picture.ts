// A drawing on the page, as a file that needs none of the page's style sheets.
const SVG = "http://www.w3.org/2000/svg";

// biome-ignore format: a list
const STYLES = [
  "fill", "fill-opacity", "opacity", "display", "stroke", "stroke-width", "stroke-dasharray", "stroke-linecap",
  "font-family", "font-size", "font-weight", "text-anchor",
];

/** Drawing programs know rgb(), but not the colour spaces that mixed colours come back in. */
const asRgb = (value: string): string =>
  value.replace(
    /color\(srgb (\S+) (\S+) ([^\s)]+)(?: \/ ([\d.]+))?\)/,
    (_, ...parts) => `rgba(${parts.slice(0, 3).map((part) => Math.round(255 * part))},${parts[3] ?? 1})`,
  );

function element(name: string, attributes: Record<string, string | number>, text = ""): SVGElement {
  const made = document.createElementNS(SVG, name) as SVGElement;
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, `${value}`);
  made.textContent = text;
  return made;
}

function styledCopy(svg: Element): Element {
  const copy = svg.cloneNode(true) as Element;
  const originals = [...svg.querySelectorAll("*")];
  for (const [i, each] of [...copy.querySelectorAll("*")].entries()) {
    const style = getComputedStyle(originals[i] as Element);
    for (const name of STYLES) each.setAttribute(name, asRgb(style.getPropertyValue(name)));
  }
  return copy;
}

/** The page's own faces, inlined. One that cannot be fetched is left to the viewer's fallback. */
async function fontFaces(): Promise<string> {
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  const faces = rules.filter((rule) => rule instanceof CSSFontFaceRule && !rule.cssText.includes("KaTeX"));
  const inlined = faces.map(async ({ cssText, parentStyleSheet }) => {
    const url = new URL(/url\("([^"]+)"\)/.exec(cssText)?.[1] ?? "", parentStyleSheet?.href ?? location.href);
    const bytes = new Uint8Array(await (await fetch(url)).arrayBuffer());
    const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    return cssText.replace(/src: [^;]+/, `src: url(data:font/woff2;base64,${base64})`);
  });
  return (await Promise.all(inlined.map((face) => face.catch(() => "")))).join("\n");
}

/** An svg element, or every one inside a container, with the container's `data-caption` elements as text. */
export async function asSvg(source: Element): Promise<string> {
  const frame = source.getBoundingClientRect();
  const placeOf = (part: Element): Record<"x" | "y" | "width" | "height", number> => {
    const { left, top, width, height } = part.getBoundingClientRect();
    return { x: left - frame.left, y: top - frame.top, width, height };
  };
  const root = element("svg", {
    width: frame.width,
    height: frame.height,
    viewBox: `0 0 ${frame.width} ${frame.height}`,
  });
  const backdrop = getComputedStyle(source.closest(".panel, .inspector") ?? document.body).backgroundColor;
  root.append(element("rect", { width: "100%", height: "100%", fill: backdrop }));
  for (const layer of source.matches("svg") ? [source] : source.querySelectorAll("svg:not(.lucide)")) {
    const copy = styledCopy(layer);
    for (const [key, value] of Object.entries(placeOf(layer))) copy.setAttribute(key, `${value}`);
    root.append(copy);
  }
  for (const caption of source.querySelectorAll("[data-caption]")) {
    const [{ x, y, height }, { color, fontFamily, fontSize }] = [placeOf(caption), getComputedStyle(caption)];
    const looks = { fill: color, "font-family": fontFamily, "font-size": fontSize };
    root.append(element("text", { x: x + 4, y: y + height / 2 + 4, ...looks }, caption.textContent));
  }
  // Added as text, since the page's security policy would refuse a style element.
  return new XMLSerializer().serializeToString(root).replace(/<\/svg>$/, `<style>${await fontFaces()}</style></svg>`);
}

export async function asPng(source: Element): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(await asSvg(source))}`;
  await image.decode();
  const canvas = new OffscreenCanvas(2 * image.width, 2 * image.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
