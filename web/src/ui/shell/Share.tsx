import "./share.css";
import { type ReactElement, useState } from "react";
import { encode } from "uqr";
import { hardwareIn, MAX_LINKED_LENGTH } from "../../formats/links/hardware.ts";
import { count } from "../../formats/notation.ts";
import { CopyButton } from "../kit/CopyButton.tsx";
import { Notice } from "../kit/Notice.tsx";
import { Segmented } from "../kit/Segmented.tsx";
import { useSharedLink } from "./shared-link.ts";

/** The largest QR code holds 2,953 bytes. */
const MAX_QR_LENGTH = 2900;

function QrCode({ text }: { text: string }): ReactElement {
  if (text.length > MAX_QR_LENGTH) return <p>This link is too long for a QR code. Copy it instead.</p>;
  const { size, data } = encode(text, { border: 4 });
  const modules = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    // Dark on light in either theme, since some readers need that.
    <svg
      className="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label="QR code of the link"
      shapeRendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={modules.join("")} fill="#000" />
    </svg>
  );
}

function frameSnippet(link: URL): string {
  const source = new URL(link);
  source.search = "?embed";
  const quoted = source.href.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  return `<iframe src="${quoted}" title="Ladderscope" width="100%" height="800" style="border: 0" allow="fullscreen"></iframe>`;
}

export function Share(): ReactElement {
  const { url: link, note } = useSharedLink();
  const hasRefusedText = document.querySelector(".field [aria-invalid=true]") !== null;
  const [form, setForm] = useState("link");
  const hardware = hardwareIn(link.hash);
  if (hardware === "unlinked") {
    return (
      <Notice isError>
        Your edits are too large for a link, which holds {count(MAX_LINKED_LENGTH)} characters of compressed Verilog.
        The address works only in this tab. To share the edits, save them as files in the RTL’s editor.
      </Notice>
    );
  }
  const text = form === "embed" ? frameSnippet(link) : link.href;
  return (
    <>
      <Segmented label="Share as" choices={["link", "QR code", "embed"]} value={form} onChange={setForm} />
      {form === "QR code" ? (
        <QrCode text={text} />
      ) : (
        <>
          <p className="full-value">{text}</p>
          <CopyButton text={text} />
        </>
      )}
      {hardware === "modified" && (
        <p>
          <strong>It opens modified hardware.</strong> Whoever follows it compiles that in their own browser.
        </p>
      )}
      <p className="note">
        {note ?? (hasRefusedText ? "It opens on the last valid inputs." : "It opens on this same screen.")} It holds
        every value that you entered, so never use a real secret here.
        {/^(localhost|127\.|\[::1])/.test(link.hostname) &&
          " This address works only on this computer: to share with a class, put the site on a web host."}
      </p>
    </>
  );
}
