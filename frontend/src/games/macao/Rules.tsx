import { t } from "@lingui/core/macro";
import { Example } from "../../table/kit/rules";
import type { Setup } from "../../table/options";

export function Rules({ options }: Setup) {
  return (
    <div className="rules stack">
      <p className="soft">{t`The Romanian game, which every town plays differently. One pack and two jokers, with five cards each.`}</p>
      <h3>{t`A turn`}</h3>
      <ol>
        <li>
          {options.play_drawn
            ? t`Play a card of the top card's rank or suit, or a seven or a joker. Or else draw one card, and then keep it or, if it fits, play it by itself. Drawing a penalty ends your turn.`
            : t`Play a card of the top card's rank or suit, or a seven or a joker. Or else draw one card, which ends your turn.`}
        </li>
        <li>
          {!options.several
            ? t`You play one card at a time.`
            : t`More cards of the same rank may follow it, but not sevens. Every card's power counts, and the last goes on top.`}
        </li>
        <li>{t`Call Macao before a play that leaves you one card. If you forget, you draw five.`}</li>
      </ol>
      <h3>{t`Cards with powers`}</h3>
      <Example groups={[["2C"], ["3H"], ["JK"]]}>
        {!options.stacking
          ? t`The next player draws 2, 3 or 5 cards, and cannot pass them on. Once a joker's penalty is settled, any card may follow it.`
          : t`The next player draws 2, 3 or 5 cards, unless they add another of these and pass it all on. Once a joker's penalty is settled, any card may follow it.`}
      </Example>
      <Example groups={[["4D"]]}>{t`A four cancels a penalty.`}</Example>
      <Example groups={[["AS"]]}>
        {!options.stacking
          ? t`The next player misses a turn, and cannot pass it on. While you are missing turns you cannot answer a penalty.`
          : t`The next player misses a turn, unless they add an ace and pass it all on. While you are missing turns you cannot answer a penalty.`}
      </Example>
      <Example groups={[["7H"]]}>{t`A seven names the suit that must follow.`}</Example>
      <h3>{t`Winning`}</h3>
      <p>{t`The deal ends when someone plays their last card, or after 300 turns. Each card in your hand costs a point, and the lowest total wins.`}</p>
    </div>
  );
}
