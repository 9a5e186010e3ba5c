// A drawing on the page, as a file that needs none of the page's style sheets.
import { copyOf, element } from "./picture-copy.ts";
import { pictureNote } from "./picture-note.ts";

/** The width of a full-HD slide. */
const LEAST_PNG_WIDTH = 1920;
/** Safari on a phone draws nothing on a canvas of more than 2^24 pixels. */
const MOST_PNG_PIXELS = 16_000_000;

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

/** An image waits for a text's first font but not for its fallbacks, so each face is made some unseen text's first. */
const fontLoaders = (): SVGElement[] =>
  [...document.fonts].map(({ family, weight }) => {
    const loader = element("text", { fill: "none", "font-family": family, "font-weight": weight });
    loader.textContent = "x";
    return loader;
  });

const NOTE_HEIGHT = 24;

function noteBelow({ width, height }: DOMRect): SVGElement | null {
  const text = pictureNote.getState();
  if (!text) return null;
  const { color, fontFamily } = getComputedStyle(document.body);
  // A letter is at most about 0.55 of the font's size wide, on average.
  const size = Math.min(12, (width - 16) / (0.55 * text.length));
  const note = element("text", { x: 8, y: height + 16, fill: color, "font-family": fontFamily, "font-size": size });
  note.textContent = text;
  return note;
}

/** `scale` changes only the size that the file asks for. */
async function svgText(source: Element, scale: number, extras: readonly Element[]): Promise<string> {
  const frame = source.getBoundingClientRect();
  const note = noteBelow(frame);
  const height = frame.height + (note ? NOTE_HEIGHT : 0);
  const root = element("svg", {
    width: Math.round(scale * frame.width),
    height: Math.round(scale * height),
    viewBox: `0 0 ${frame.width} ${height}`,
    preserveAspectRatio: "none",
  });
  const backdrop = getComputedStyle(source.closest(".panel, .inspector") ?? document.body).backgroundColor;
  root.append(element("rect", { width: "100%", height: "100%", fill: backdrop }), ...copyOf(source, frame), ...extras);
  if (note) root.append(note);
  // Added as text, since the page's security policy would refuse a style element.
  return new XMLSerializer().serializeToString(root).replace(/<\/svg>$/, `<style>${await fontFaces()}</style></svg>`);
}

/** An svg element, or a container of them and of text. */
export const asSvg = (source: Element): Promise<string> => svgText(source, 1, []);

export async function asPng(source: Element): Promise<Blob> {
  const { width, height } = source.getBoundingClientRect();
  const scale = Math.min(Math.max(2, LEAST_PNG_WIDTH / width), Math.sqrt(MOST_PNG_PIXELS / (width * height)));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(await svgText(source, scale, fontLoaders()))}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return canvas.convertToBlob();
}
