import "./face.css";
import type { CSSProperties } from "react";

const DRAWINGS = import.meta.glob<string>("../art/faces/*.svg", { eager: true, import: "default" });
export const FACES = Object.keys(DRAWINGS).length;

// Heads, eyes and mouths of the computer players, each drawn in a 40 by 40 box.
const ROBOTS = [
  "M11 13h18v17H11zM20 13V8m-4.5 12v1m9-1v1M16 26h8M8 19v5m24-5v5",
  "M10 23a10 10 0 0 1 20 0v7H10zM14 14l-2-5m14 5 2-5M16 21v1m8-1v1m-7 4q3 2 6 0",
  "M12 11h16l3 19H9zM15 18h10v3H15zm1 8h2m4 0h2M20 11V7",
  "M20 11a10.5 10.5 0 1 0 .1 0zM15 20h3m4 0h3m-8 6h6M17 7h6m-3 0v4",
  "M9 15h22v14H9zM14 15v-4h12v4M15 21v1m10-1v1m-8 4h6",
  "M20 9l11 7v13H9V16zM20 19a2 2 0 1 0 .1 0zM15 26h10",
];

export interface Occupant {
  face?: number | null;
  bot?: string | null;
  left?: boolean;
  by_token?: boolean;
  program?: boolean;
}

/** A face is only decoration beside a name. A person's is round, and a computer player's or a program's is square. */
export function Face({ face, bot, left, by_token, program, seat = 0 }: Occupant & { seat?: number }) {
  const isProgram = by_token || program;
  const drawing = DRAWINGS[`../art/faces/${face}.svg`];
  if (bot || left)
    return (
      <svg className="face" data-machine viewBox="0 0 40 40" aria-hidden="true">
        <path d={ROBOTS[seat % ROBOTS.length]} />
      </svg>
    );
  if (isProgram || !drawing)
    return (
      <svg
        className="face"
        data-machine={isProgram ? "program" : undefined}
        viewBox="0 0 40 40"
        aria-hidden="true"
      >
        <path d={isProgram ? "m11 14 7 6-7 6m10 1h9" : "M20 10a6 6 0 1 0 .1 0zM9 34q1-8 11-8t11 8"} />
      </svg>
    );
  // The golden angle keeps neighbouring faces' colours apart.
  const style = { "--hue": (face ?? 0) * 137.5 } as CSSProperties;
  return <img className="face" src={drawing} alt="" style={style} fetchPriority="low" draggable={false} />;
}

/** A few seats' faces, overlapped. */
export function Faces({ seats, only }: { seats: readonly Occupant[]; only: number[] }) {
  return (
    <span className="faces">
      {only.map((seat) => (
        <Face key={seat} {...seats[seat]} seat={seat} />
      ))}
    </span>
  );
}
