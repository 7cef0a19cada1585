const paths = {
  auto: "M13 3 5 13.5h6L10 21l8-10.5h-6z",
  back: "M14.5 5 7.5 12l7 7",
  calendar: "M5 6.5h14V20H5zM5 11h14M9 4v4m6-4v4",
  cards: "M9.5 5h9v13h-9zM6.5 7.5 3.5 8.5l3 11.5 4-1",
  check: "m5 12.5 4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6 6 18",
  forward: "m9.5 5 7 7-7 7",
  menu: "M4 7h16M4 12h16M4 17h16",
  more: "M5 11.4a.6.6 0 1 0 .01 0M12 11.4a.6.6 0 1 0 .01 0M19 11.4a.6.6 0 1 0 .01 0",
  muted: "M4 9.5v5h3l5 4v-13l-5 4zM16 9.5l5 5m0-5-5 5",
  pause: "M9 5.5v13M15 5.5v13",
  people: "M9 5a3 3 0 1 0 .1 0zM3 19q0-5 6-5t6 5m1-13.5a3 3 0 0 1 0 5.5m2 3.5q3 1 3 4.5",
  person: "M12 4a4 4 0 1 0 .1 0zM5 20q0-5 7-5t7 5",
  play: "M8 5.5v13L18.5 12z",
  progress: "M4 4v16h16M8 15l4-5 3 3 5-6",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M13 7a2 2 0 1 0 4 0 2 2 0 0 0-4 0M7 17a2 2 0 1 0 4 0 2 2 0 0 0-4 0",
  share: "M12 15V4M8 7.5l4-4 4 4M8 11H5.5v9h13v-9H16",
  smile: "M12 4a8 8 0 1 0 .1 0zM9.5 10h.1m4.8 0h.1M8.5 14q3.5 3.5 7 0",
  sort: "M7 5v14m-3-3 3 3 3-3M17 19V5m-3 3 3-3 3 3",
  sound: "M4 9.5v5h3l5 4v-13l-5 4zM15.5 9a4 4 0 0 1 0 6M18 6.5a7.5 7.5 0 0 1 0 11",
  target: "M12 4a8 8 0 1 0 .1 0zm0 4.5a3.5 3.5 0 1 0 .1 0z",
  undo: "M9 5 4.5 9.5 9 14M5 9.5h9a5 5 0 0 1 0 10h-3",
  speech: "M6 5h12a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2h-6l-4 4v-4H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2",
};

/** An icon is only decoration, so the control around it must carry the name. */
export function Icon({ name }: { name: keyof typeof paths }) {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}
