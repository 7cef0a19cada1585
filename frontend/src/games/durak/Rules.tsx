import { t } from "@lingui/core/macro";
import { Example, Questions } from "../../table/kit/rules";
import type { Setup } from "../../table/options";

export function Rules({ options, seats }: Setup) {
  return (
    <div className="rules stack">
      <p className="soft">{t`Russia's favourite card game. It uses 36 cards, from the six up to the ace.`}</p>
      <p>
        {seats === 6
          ? t`Everyone is dealt six cards, which is the whole deck. The last card dealt shows trumps.`
          : t`Everyone is dealt six cards. The next card shows trumps, and lies under the stock.`}{" "}
        {t`Whoever holds the lowest trump attacks first.`}
      </p>
      <h3>{t`A bout`}</h3>
      <ol>
        <li>{t`The attacker leads any card against the next player, who defends.`}</li>
        <li>{t`The defender beats it with a higher card of its suit or with a trump, or says that they will take.`}</li>
        <li>
          {options.throwers === "neighbours"
            ? t`The attacker, and then the player after the defender, may throw in any rank that is on the table. Nobody else may.`
            : t`The others may then throw in any rank that is on the table, the attacker first.`}{" "}
          {t`A bout has at most six attacking cards, and no more than the defender held.`}{" "}
          {options.first_bout === 5 && t`In each deal the limit is five, until a bout has been beaten off.`}
        </li>
        <li>{t`If every card is beaten, they all leave the game and the defender attacks next. Otherwise the defender picks them all up, and misses that turn.`}</li>
        <li>{t`Everyone draws back up to six while the stock lasts: the attacker first, and the defender last.`}</li>
      </ol>
      <Example
        groups={[
          ["8H", "QH"],
          ["QC", "6S"],
        ]}
      >
        {t`With spades as trumps, both attacks are beaten. Any six, eight or queen may now be thrown in.`}
      </Example>
      {!!options.transfer && (
        <Example groups={[["9D", "9C"]]}>
          {t`Before beating anything, a defender may add a card of the attack's rank. The next player must then beat them all, if they hold enough cards.`}
        </Example>
      )}
      <h3>{t`Winning`}</h3>
      <p>{t`Once the stock has gone, an empty hand takes you out of the deal. You score a point for each player who is still in, and the last one left is the fool. The highest total wins.`}</p>
      <Questions
        asked={[
          [
            t`Why do I pass without being asked?`,
            t`Everyone who may throw in is asked, so that a pass tells nothing. When you have no card to throw, it is done for you. You can turn that off under Automatic moves.`,
          ],
          [t`Can a deal go on for ever?`, t`No. It ends after 200 bouts, and those still in score nothing.`],
        ]}
      />
    </div>
  );
}
