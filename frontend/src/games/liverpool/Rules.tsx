import { t } from "@lingui/core/macro";
import { CardRow } from "../../cards/Card";
import { Questions } from "../../table/Questions";
import { cardsDealt, contractName, ROUNDS } from "./contracts";

export function Rules() {
  return (
    <div className="rules stack">
      <p className="soft">{t`Three or four players, two packs and four jokers. These are house rules: contracts, buying and aces differ from the book game.`}</p>
      <table>
        <thead>
          <tr>
            <th scope="col">{t`Round`}</th>
            <th scope="col">{t`Contract`}</th>
            <th scope="col" className="number">{t`Cards dealt`}</th>
          </tr>
        </thead>
        <tbody>
          {ROUNDS.map((round) => (
            <tr key={round}>
              <th scope="row">{round}</th>
              <td>{contractName(round)}</td>
              <td className="number">{cardsDealt(round)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <h3>{t`Melds`}</h3>
      <figure>
        <CardRow cards={["9C", "9H", "JK"]} />
        <figcaption>{t`A set is cards of one rank, in any suits. At most half of it may be jokers.`}</figcaption>
      </figure>
      <figure>
        <CardRow cards={["AH", "2H", "JK", "4H"]} standsFor={["AH", "2H", "3H", "4H"]} />
        <figcaption>{t`A run is consecutive cards of one suit, with aces low only. A joker stands for the card at its place, and never moves.`}</figcaption>
      </figure>
      <h3>{t`A turn`}</h3>
      <ol>
        <li>{t`Buying. The others may buy the top discard, which comes with an extra card from the stock. The player who discarded it and players who are down are not asked.`}</li>
        <li>{t`Draw the top card of the stock or of the discard pile.`}</li>
        <li>{t`Lay down the whole contract at once, if you can and wish to. Melds may be longer than it asks, but no more in number.`}</li>
        <li>{t`Once you are down, add cards to anyone's melds, in the same turn too.`}</li>
        <li>{t`Discard one card. You must always keep a card for this.`}</li>
      </ol>
      <figure>
        <div className="row">
          <CardRow cards={["5S"]} />
          <CardRow cards={["6S", "7S", "8S", "9S"]} />
          <CardRow cards={["TS"]} />
        </div>
        <figcaption>{t`A run takes the next card at either end. A set takes more of its rank.`}</figcaption>
      </figure>
      <h3>{t`Winning`}</h3>
      <p>{t`A round ends when someone discards their last card. Everyone else scores the cards in their hand: two to nine at face value, ten to king 10, ace 15, joker 25. The lowest total after seven rounds wins.`}</p>
      <p>{t`When the stock runs out, the discards are shuffled into it, once. If it runs out again, or after 200 discards, the round ends and every hand is scored.`}</p>
      <Questions
        asked={[
          [
            t`I pressed Buy. Why did someone else get the card?`,
            t`Everyone answers in secret, and the buyer who sits soonest after the player in turn gets it. Speed never counts. There is no limit on buys.`,
          ],
          [
            t`Who took the discard that I wanted?`,
            t`Buying comes before your draw, so a buyer can take it first. You may then take the card that lay beneath.`,
          ],
          [
            t`Can I take a joker back from a meld?`,
            t`No. Once on the table, a joker stays where it is for the rest of the round.`,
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
