import { t } from "@lingui/core/macro";
import { CardRow } from "../../cards/Card";
import { Questions } from "../../table/Questions";

export function Rules() {
  return (
    <div className="rules stack">
      <p className="soft">{t`Also known as Fan Tan, Card Domino and Parliament. Four players, one pack, aces high.`}</p>
      <h3>{t`Playing a deal`}</h3>
      <ol>
        <li>{t`Everyone is dealt thirteen cards and antes one chip into the pot.`}</li>
        <li>{t`Whoever holds the 7 of diamonds opens with it. Play goes clockwise, one card a turn.`}</li>
        <li>{t`A seven starts its suit's row. The row then grows a card at a time, down to the two and up to the ace.`}</li>
        <li>{t`If you hold a card that fits, you must play one. If not, you knock and pay a chip into the pot.`}</li>
      </ol>
      <figure>
        <div className="row">
          <CardRow cards={["5H", "6H", "7H", "8H"]} />
          <CardRow cards={["7D"]} />
        </div>
        <figcaption>{t`Here the 4 and 9 of hearts fit, as do the 6 and 8 of diamonds and both black sevens.`}</figcaption>
      </figure>
      <h3>{t`Winning`}</h3>
      <p>{t`The first player to run out of cards takes the pot, and a chip from each opponent for every card they still hold.`}</p>
      <p>{t`Everyone starts with 100 chips, and the biggest stack after eight deals wins. Equal stacks share a place, and a stack below zero plays on.`}</p>
      <Questions
        asked={[
          [
            t`Why can't I play this card?`,
            t`A row cannot skip a card, so a 10 waits for the 9 of its suit, and that for the 8 and the 7. Rows do not wrap from ace to two. The cards that fit are raised and ringed in gold.`,
          ],
          [
            t`May I knock by choice?`,
            t`No. You may knock only when nothing fits. You do choose which card to play, and holding back one that others need is the heart of the game.`,
          ],
          [
            t`How does the computer play?`,
            t`Easy plays any card that fits. Medium plays toward its own cards and holds nothing back. Hard sits on the cards that would only help you.`,
          ],
        ]}
      />
    </div>
  );
}
