const paths = {
  back: "M14.5 5 7.5 12l7 7",
  check: "m5 12.5 4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6 6 18",
  forward: "m9.5 5 7 7-7 7",
  menu: "M4 7h16M4 12h16M4 17h16",
  muted: "M4 9.5v5h3l5 4v-13l-5 4zM16 9.5l5 5m0-5-5 5",
  pause: "M9 5.5v13M15 5.5v13",
  play: "M8 5.5v13L18.5 12z",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M13 7a2 2 0 1 0 4 0 2 2 0 0 0-4 0M7 17a2 2 0 1 0 4 0 2 2 0 0 0-4 0",
  sound: "M4 9.5v5h3l5 4v-13l-5 4zM15.5 9a4 4 0 0 1 0 6M18 6.5a7.5 7.5 0 0 1 0 11",
  speech: "M6 5h12a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2h-6l-4 4v-4H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2",
};

/** Decoration only: the control around it carries the name. */
export function Icon({ name }: { name: keyof typeof paths }) {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}
