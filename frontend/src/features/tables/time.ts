import { i18n } from "@lingui/core";
import { useEffect, useState } from "react";
import { api } from "../../api/client";

// The Date header is in whole seconds and a little late, so a small difference from it is ignored.
const TRUSTED_SKEW_MS = 3000;
let skew = 0;

api.use({
  onResponse({ response }) {
    const ahead = Date.parse(response.headers.get("Date") ?? "") + 1000 - Date.now();
    if (!Number.isNaN(ahead)) skew = Math.abs(ahead) > TRUSTED_SKEW_MS ? ahead : 0;
  },
});

/** Returns the server's time, because the device's clock may be wrong. */
export const serverTime = () => Date.now() + skew;

/** Returns that time, and renders again each second. */
export function useServerTime() {
  const [, tick] = useState(0);
  useEffect(() => {
    const ticking = setInterval(() => tick(Date.now()), 1000);
    return () => clearInterval(ticking);
  }, []);
  return serverTime();
}

/** Formats seconds as 0:07, 12:30 or 23:59:59. */
export function stopwatch(seconds: number) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (part: number) => String(part).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

/** Formats seconds in the largest unit that divides them: "30 seconds", "2 minutes", "1 day". */
export function duration(seconds: number) {
  const units = { day: 86_400, hour: 3600, minute: 60 };
  const [unit, size] = Object.entries(units).find(([, size]) => seconds % size === 0) ?? ["second", 1];
  const style = { style: "unit", unit, unitDisplay: "long" } as const;
  return i18n.number(seconds / size, style);
}

/** Formats seconds roughly, rounding down: "2 days", "30 hours", "5 minutes". */
export function roughly(seconds: number, unitDisplay: "long" | "narrow" = "long") {
  const [unit, size] =
    seconds >= 2 * 86_400 ? ["day", 86_400] : seconds >= 3600 ? ["hour", 3600] : ["minute", 60];
  // A turn of three days that has just begun has three left, as its mail says.
  const slack = unit === "day" ? 1800 : 0;
  return i18n.number(Math.max(1, Math.floor((seconds + slack) / size)), { style: "unit", unit, unitDisplay });
}
