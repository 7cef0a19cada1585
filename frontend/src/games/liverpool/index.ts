import { plural, t } from "@lingui/core/macro";
import { type Game, loader } from "../../table/game";
import { either, length, type Option } from "../../table/options";
import { points } from "../../table/words";

const options = (): Option[] => [
  length(7, 7, (rounds) => plural(rounds, { one: "# round", other: "# rounds" })),
  {
    name: "contracts",
    label: t`Contracts`,
    about: (kind) =>
      kind === "classic"
        ? t`Sets of 3 and runs of 4, from two sets up to three runs.`
        : t`Two melds that grow longer each round, and at last three sets.`,
    usual: "house",
    values: [
      { value: "house", label: t`House` },
      { value: "classic", label: t`Classic`, summary: t`Classic contracts` },
    ],
  },
  {
    name: "aces",
    label: t`Aces`,
    about: (aces) =>
      aces === "both" ? t`An ace goes below the two or above the king.` : t`An ace goes only below the two.`,
    usual: "low",
    values: [
      { value: "low", label: t`Low` },
      { value: "both", label: t`High or low`, summary: t`Aces high or low` },
    ],
  },
  {
    name: "buying",
    label: t`Buying`,
    about: (when) =>
      when === "after_draw"
        ? t`The player in turn has first refusal of the discard.`
        : t`A buyer can take the discard from the player in turn.`,
    usual: "before_draw",
    values: [
      { value: "before_draw", label: t`Before the draw` },
      { value: "after_draw", label: t`After the draw`, summary: t`Buying after the draw` },
    ],
  },
  {
    name: "buy_limit",
    label: t`Buys a round`,
    about: () => t`How often each player may buy in one round.`,
    usual: null,
    values: [
      { value: null, label: t`No limit` },
      ...Array.from({ length: 10 }, (_, buys) => ({
        value: buys,
        label: plural(buys, { 0: "No buying", one: "# buy a round", other: "# buys a round" }),
      })),
    ],
  },
  either(
    "add_same_turn",
    true,
    t`Add in the turn of laying down`,
    { about: t`You may lay longer melds, and add to others at once.` },
    { summary: t`No adding at once`, about: t`You lay exactly the contract, and add from your next turn.` },
  ),
  either(
    "joker_swap",
    false,
    t`Swap jokers`,
    { summary: t`Joker swaps`, about: t`Once down, you may take a joker from a run by giving its card.` },
    { about: t`A joker on the table stays where it is.` },
  ),
  either(
    "last_discard",
    true,
    t`Round 7 ends with a discard`,
    { about: t`You go out by discarding, as in every round.` },
    { summary: t`Whole hand in round 7`, about: t`In round 7 you lay down your whole hand at once.` },
  ),
  {
    name: "joker_points",
    label: t`A joker's points`,
    about: () => t`What a joker left in your hand costs.`,
    usual: 25,
    values: [15, 20, 25, 50].map((points) => ({
      value: points,
      label: `${points}`,
      summary: t`Jokers ${points}`,
    })),
  },
];

export const liverpool: Game = {
  name: "liverpool",
  title: () => t`Liverpool Rummy`,
  blurb: () => t`Seven rounds, each with a harder contract. Lowest score wins.`,
  steps: () => [
    { title: t`Draw.`, text: t`Take a card each turn, or buy a discard out of turn.` },
    { title: t`Build.`, text: t`Collect the round's sets and runs, and lay them down.` },
    { title: t`Go out.`, text: t`Add to anyone's melds, and discard your last card.` },
  ],
  emblem: ["QH", "JK", "QS"],
  seatCounts: [2, 3, 4, 5, 6],
  options,
  presets: () => [
    {
      label: t`House`,
      summary: t`House rules`,
      about: t`Longer melds each round, buying before the draw, and aces low.`,
      options: {},
    },
    {
      label: t`Classic`,
      summary: t`Classic rules`,
      about: t`The book game: up to three runs, aces high or low, buying after the draw, and joker swaps.`,
      options: {
        contracts: "classic",
        aces: "both",
        buying: "after_draw",
        add_same_turn: false,
        joker_swap: true,
        last_discard: false,
        joker_points: 15,
      },
    },
  ],
  highestWins: false,
  score: points,
  progress: ({ deal: round, deals }) => t`Round ${round} of ${deals}`,
  load: loader(
    () => import("./ui"),
    () => import("./locales/zh.po"),
  ),
};
