import { t } from "@lingui/core/macro";
import { cardName } from "../../cards/names";
import { Example, Questions } from "../../table/kit/rules";
import type { Setup } from "../../table/options";

export function Rules({ options }: Setup) {
  const card = cardName(String(options.opening));
  return (
    <div className="rules stack">
      <p className="soft">{t`Also known as Fan Tan, Card Domino and Parliament.`}</p>
      <h3>{t`Playing a deal`}</h3>
      <ol>
        <li>{t`One pack is dealt out, as evenly as it will go. Everyone antes one chip into the pot.`}</li>
        <li>{t`Whoever holds the ${card} opens with it. Play goes clockwise, one card a turn.`}</li>
        <li>
          {t`A seven starts its suit's row, which then grows a card at a time.`}{" "}
          {options.aces === "low"
            ? t`A row runs from the ace up to the king.`
            : t`A row runs from the two up to the ace.`}
        </li>
        <li>{t`If you hold a card that fits, you must play one. If not, you knock and pay a chip into the pot.`}</li>
      </ol>
      <Example
        groups={[["5H", "6H", "7H", "8H"], ["7D"]]}
      >{t`Here the 4 and 9 of hearts fit, as do the 6 and 8 of diamonds and both black sevens.`}</Example>
      <h3>{t`Winning`}</h3>
      <p>{t`The first player to run out of cards takes the pot, and a chip from each opponent for every card they still hold.`}</p>
      <p>{t`Everyone starts with 100 chips, and the biggest stack after the last deal wins. Equal stacks share a place, and a stack below zero plays on.`}</p>
      <Questions
        asked={[
          [
            t`Why can't I play this card?`,
            t`A row cannot skip a card, so a 10 waits for the 9 of its suit, and that for the 8 and the 7. Rows do not wrap round. The cards that fit are raised and ringed in gold.`,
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
