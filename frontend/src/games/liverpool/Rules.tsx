import { t } from "@lingui/core/macro";
import { CardRow } from "../../cards/Card";
import { Example, Questions } from "../../table/kit/rules";
import type { Setup } from "../../table/options";
import { nameOf } from "./contracts";

// This page has no match to read the contracts from. A round is its melds (S3 is a set of 3) and the cards dealt.
const ROUNDS = {
  house: ["S3 S3 10", "S3 R4 10", "S4 S4 10", "S3 R5 11", "S5 S5 12", "S3 R6 12", "S4 S4 S4 12"],
  classic: ["S3 S3 10", "S3 R4 10", "R4 R4 10", "S3 S3 S3 12", "S3 S3 R4 12", "S3 R4 R4 12", "R4 R4 R4 12"],
};

function Contracts({ options }: Pick<Setup, "options">) {
  const rounds = ROUNDS[options.contracts === "classic" ? "classic" : "house"].slice(
    0,
    Number(options.deals),
  );
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">{t`Round`}</th>
          <th scope="col">{t`Contract`}</th>
          <th scope="col" className="number">{t`Cards dealt`}</th>
        </tr>
      </thead>
      <tbody>
        {rounds.map((round, place) => {
          const [dealt, ...melds] = round.split(" ").reverse();
          return (
            <tr key={round}>
              <th scope="row">{place + 1}</th>
              <td>
                {nameOf(
                  melds.map(([kind, size]) => ({ kind: kind === "S" ? "set" : "run", size: Number(size) })),
                )}
              </td>
              <td className="number">{dealt}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function Turn({ options }: Pick<Setup, "options">) {
  const buys = Number(options.buy_limit);
  const draw = <li key="draw">{t`Draw the top card of the stock or of the discard pile.`}</li>;
  const buy = options.buy_limit !== 0 && (
    <li key="buy">
      {options.buying === "after_draw" && `${t`If you drew from the stock:`} `}
      {t`The others may buy the top discard, which comes with an extra card from the stock. The player who discarded it and players who are down are not asked.`}{" "}
      {buys > 0 && t`Buys allowed to each player in a round: ${buys}.`}
    </li>
  );
  const atOnce = options.add_same_turn;
  return (
    <ol>
      {options.buying === "after_draw" ? [draw, buy] : [buy, draw]}
      <li>
        {t`Lay down the whole contract at once, if you can and wish to.`}{" "}
        {atOnce
          ? t`Melds may be longer than it asks, but no more in number.`
          : t`Each meld is exactly the size that it asks.`}
      </li>
      <li>
        {atOnce
          ? t`Once you are down, add cards to anyone's melds, in the same turn too.`
          : t`From your next turn, add cards to anyone's melds.`}{" "}
        {!!options.joker_swap &&
          t`You may also take a joker from any run, by putting the card that it stands for in its place.`}
      </li>
      <li>{t`Discard one card. You must always keep a card for this.`}</li>
    </ol>
  );
}

export function Rules({ options, seats }: Setup) {
  const joker = Number(options.joker_points);
  const wholeHand = !options.last_discard && Number(options.deals) === 7;
  const buying: [string, string][] = [
    [
      t`I pressed Buy. Why did someone else get the card?`,
      t`Everyone answers in secret, and the buyer who sits soonest after the player in turn gets it. Speed never counts.`,
    ],
    [
      t`Who took the discard that I wanted?`,
      options.buying === "after_draw"
        ? t`The player in turn has first refusal. Nobody is asked to buy a discard that they take.`
        : t`Buying comes before your draw, so a buyer can take it first. You may then take the card that lay beneath.`,
    ],
  ];
  return (
    <div className="rules stack">
      <p className="soft">
        {seats > 4
          ? t`Five or six play with three packs and six jokers.`
          : t`Two to four play with two packs and four jokers.`}
      </p>
      <Contracts options={options} />
      <h3>{t`Melds`}</h3>
      <Example
        groups={[["9C", "9H", "JK"]]}
      >{t`A set is cards of one rank, in any suits. At most half of it may be jokers.`}</Example>
      <figure>
        <CardRow cards={["AH", "2H", "JK", "4H"]} standsFor={["AH", "2H", "3H", "4H"]} />
        <figcaption>
          {t`A run is consecutive cards of one suit. A joker stands for the card at its place.`}{" "}
          {options.aces === "both"
            ? t`An ace goes below the two or above the king, but a run never turns the corner.`
            : t`An ace goes only below the two.`}
        </figcaption>
      </figure>
      <h3>{t`A turn`}</h3>
      <Turn options={options} />
      <Example
        groups={[["5S"], ["6S", "7S", "8S", "9S"], ["TS"]]}
      >{t`A run takes the next card at either end. A set takes more of its rank.`}</Example>
      <h3>{t`Winning`}</h3>
      <p>{t`A round ends when someone discards their last card. Everyone else scores the cards in their hand: two to nine at face value, ten to king 10, ace 15, joker ${joker}. The lowest total wins.`}</p>
      {wholeHand && (
        <p>{t`Round 7 is different: you lay down your whole hand at once, in melds as long as you need, and that ends it.`}</p>
      )}
      <p>{t`When the stock runs out, the discards are shuffled into it, once. If it runs out again, or after 200 discards, the round ends and every hand is scored.`}</p>
      <Questions
        asked={[
          ...(options.buy_limit === 0 ? [] : buying),
          [
            t`Can I take a joker back from a meld?`,
            options.joker_swap
              ? t`From a run, yes, whenever you may add. A joker in a set stays.`
              : t`No. Once on the table, a joker stays where it is for the rest of the round.`,
          ],
          [
            t`Can I lay down another meld later?`,
            t`No. After your contract, your other cards can only be added to the melds on the table, or discarded.`,
          ],
        ]}
      />
    </div>
  );
}
