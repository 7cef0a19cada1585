// Imports run down this list only. Folders on one line may import each other, but no file is in a cycle.
const LAYERS = [
  "features/home",
  "features/(progress|ratings)",
  "features/(solo|match)",
  "features/circles",
  "features/history",
  "features/daily",
  "features/tables",
  "features/lessons",
  "features/result",
  "features/coaching",
  "features/account",
  "games|sources",
  "table",
  "shell",
  "device",
  "cards",
  "api|settings",
  "ui",
  "lib",
];

export default {
  forbidden: [
    { name: "no-cycle", severity: "error", from: {}, to: { circular: true } },
    ...LAYERS.slice(1).map((layer, above) => ({
      name: "layers",
      severity: "error",
      from: { path: `^src/(${layer})/` },
      to: { path: `^src/(${LAYERS.slice(0, above + 1).join("|")})/` },
    })),
    {
      name: "tables-know-no-network",
      comment: "A table gets its match from a MatchSource, so it works wherever the match is played.",
      severity: "error",
      from: { path: "^src/(table|games)/" },
      to: { path: "^src/(api/(client|queries|stream)[.]|sources/)", reachable: true },
    },
    {
      name: "tables-have-a-source",
      comment: "A page shows a LiveTable or a StudyTable. It may use the screen's types.",
      severity: "error",
      from: { path: "^src/features/" },
      to: { path: "^src/table/screen/TableScreen", dependencyTypesNot: ["type-only"] },
    },
    {
      name: "games-stand-alone",
      severity: "error",
      from: { path: "^src/games/([^/]+)/" },
      to: { path: "^src/games/", pathNot: "^src/games/$1/" },
    },
  ],
  options: { includeOnly: "^src/", tsPreCompilationDeps: true },
};
