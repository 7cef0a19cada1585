import { t } from "@lingui/core/macro";
import { Example, Questions } from "../../table/kit/rules";
import type { Setup } from "../../table/options";

export function Rules({ options }: Setup) {
  return (
    <div className="rules stack">
      <p className="soft">{t`Also known as I Doubt It. One pack, all dealt. The ace lies between the king and the two.`}</p>
      <h3>{t`A turn`}</h3>
      <ol>
        <li>{t`Put one to four cards face down, and claim that they are all of one rank. The number is always true, and the rank need not be.`}</li>
        <li>
          {options.ranks === "ascending"
            ? t`The first claim is aces, and each after it is one rank higher.`
            : t`You may name the last rank or one next to it, and any rank when the pile is empty.`}
        </li>
        <li>{t`The others say in secret whether they believe you. The first doubter after you turns your cards over.`}</li>
        <li>{t`If any card is false, you take the whole pile. If all are true, the doubter does.`}</li>
      </ol>
      <Example
        groups={[["9C", "9H", "4S"]]}
      >{t`Claimed as three nines, this is a lie. One false card is enough.`}</Example>
      <h3>{t`Winning`}</h3>
      <p>{t`The deal ends when someone's last claim stands, or after 150 turns. Each card in your hand costs a point, and the lowest total wins.`}</p>
      <Questions
        asked={[
          [
            t`Should I doubt someone's last cards?`,
            t`Always. If they were true the deal is over anyway, and you do not take the pile.`,
          ],
          [
            t`Can the others see that I doubted?`,
            t`Only if you are the one who turns the cards over. Speed never counts.`,
          ],
        ]}
      />
    </div>
  );
}
