import { useLayoutEffect, useRef, useState } from "react";

type Layout = "upright" | "sideways" | "wide";

function layoutFor({ offsetWidth: width, offsetHeight: height }: HTMLElement): Layout {
  if (width >= 700 && height >= 520) return "wide";
  return width > 1.2 * height ? "sideways" : "upright";
}

/** Measures the table, and chooses the layout for a phone, a phone on its side, or a wide screen. */
export function useLayout() {
  const table = useRef<HTMLDivElement>(null);
  const [layout, setLayout] = useState<Layout>("upright");
  const [short, setShort] = useState(false);
  useLayoutEffect(() => {
    const measure = () => {
      const element = table.current as HTMLElement;
      setLayout(layoutFor(element));
      setShort(element.offsetHeight < 560);
    };
    const observer = new ResizeObserver(measure);
    observer.observe(table.current as HTMLElement);
    measure();
    return () => observer.disconnect();
  }, []);
  return [table, layout, short] as const;
}
