import { plural, t } from "@lingui/core/macro";
import { defineGame } from "../../table/game";
import { length, yesOrNo } from "../../table/options";
import { definition } from "./definition";

export const liverpool = defineGame(definition, {
  title: () => t`Liverpool Rummy`,
  blurb: () => t`Sets and runs.`,
  steps: () => [
    { title: t`Draw.`, text: t`Take a card each turn, or buy a discard out of turn.` },
    { title: t`Build.`, text: t`Collect the round's sets and runs, and lay them down.` },
    { title: t`Go out.`, text: t`Add to anyone's melds, and discard your last card.` },
  ],
  emblem: ["QH", "JK", "QS"],
  colour: "#21536c",
  options: () => ({
    deals: length((rounds) => plural(rounds, { one: "# round", other: "# rounds" })),
    contracts: {
      label: t`Contracts`,
      values: {
        house: { label: t`House`, about: t`Two melds that grow longer each round, and at last three sets.` },
        classic: {
          label: t`Classic`,
          summary: t`Classic contracts`,
          about: t`Sets of 3 and runs of 4, from two sets up to three runs.`,
        },
      },
    },
    aces: {
      label: t`Aces`,
      values: {
        low: { label: t`Low`, about: t`An ace goes only below the two.` },
        both: {
          label: t`High or low`,
          summary: t`Aces high or low`,
          about: t`An ace goes below the two or above the king.`,
        },
      },
    },
    buying: {
      label: t`Buying`,
      values: {
        before_draw: {
          label: t`Before the draw`,
          about: t`A buyer can take the discard from the player in turn.`,
        },
        after_draw: {
          label: t`After the draw`,
          summary: t`Buying after the draw`,
          about: t`The player in turn has first refusal of the discard.`,
        },
      },
    },
    buy_limit: {
      label: t`Buys a round`,
      about: t`How often each player may buy in one round.`,
      values: (buys) => ({
        label:
          buys === null
            ? t`No limit`
            : plural(buys, { 0: "No buying", one: "# buy a round", other: "# buys a round" }),
      }),
    },
    add_same_turn: yesOrNo(
      t`Add in the turn of laying down`,
      { about: t`You may lay longer melds, and add to others at once.` },
      { summary: t`No adding at once`, about: t`You lay exactly the contract, and add from your next turn.` },
    ),
    joker_swap: yesOrNo(
      t`Swap jokers`,
      { summary: t`Joker swaps`, about: t`Once down, you may take a joker from a run by giving its card.` },
      { about: t`A joker on the table stays where it is.` },
    ),
    last_discard: yesOrNo(
      t`Round 7 ends with a discard`,
      { about: t`You go out by discarding, as in every round.` },
      { summary: t`Whole hand in round 7`, about: t`In round 7 you lay down your whole hand at once.` },
    ),
    joker_points: {
      label: t`A joker's points`,
      about: t`What a joker left in your hand costs.`,
      values: (points) => ({ label: `${points}`, summary: t`Jokers ${points}` }),
    },
  }),
  presets: () => ({
    house: {
      label: t`House`,
      summary: t`House rules`,
      about: t`Longer melds each round, buying before the draw, and aces low.`,
    },
    classic: {
      label: t`Classic`,
      summary: t`Classic rules`,
      about: t`The book game: up to three runs, aces high or low, buying after the draw, and joker swaps.`,
    },
  }),
  progress: ({ deal: round, deals }) => t`Round ${round} of ${deals}`,
  ui: () => import("./ui"),
  catalogue: (language) => import(`./locales/${language}.po`),
});
