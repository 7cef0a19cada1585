import { t } from "@lingui/core/macro";
import { encode } from "uqr";

/** Draws a link as a QR code, so that a phone in the same room can open it. */
export default function QrCode({ url }: { url: string }) {
  const { data, size } = encode(url, { border: 3 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg className="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t`The link as a QR code`}>
      <path d={squares.join("")} />
    </svg>
  );
}
