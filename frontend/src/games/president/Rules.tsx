import { t } from "@lingui/core/macro";
import { Example } from "../../table/kit/rules";
import type { Setup } from "../../table/options";

export function Rules({ options, seats }: Setup) {
  return (
    <div className="rules stack">
      <p className="soft">{t`One pack, all dealt. Suits do not count, and the 3 of clubs has the first lead.`}</p>
      <Example
        groups={[
          ["3C", "4D", "5S"],
          ["KH", "AS", "2D"],
        ]}
      >{t`Threes are lowest. Twos are highest, above the ace.`}</Example>
      <h3>{t`A trick`}</h3>
      <ol>
        <li>{t`The leader plays one to four cards of one rank.`}</li>
        <li>
          {options.equal === "no"
            ? t`Each player in turn plays as many cards of a higher rank, or passes.`
            : t`Each player in turn plays as many cards of the same rank or a higher one, or passes.`}{" "}
          {options.pass_is_final
            ? t`Once you pass, you are out of the trick.`
            : t`You are asked again after each play.`}
        </li>
        <li>{t`When all the others have passed, or twos are played, the last to play wins the trick and leads the next.`}</li>
      </ol>
      <Example
        groups={[
          ["8C", "8H"],
          ["JD", "JS"],
        ]}
      >{t`Two jacks beat two eights. One ace does not, and nor do three nines.`}</Example>
      {options.equal === "skips" && (
        <Example
          groups={[["JD"], ["JH"]]}
        >{t`The same rank skips the next player who would be asked. That is not a pass, so they are asked about any later play. If nobody else is left to ask, it wins the trick.`}</Example>
      )}
      <h3>{t`The exchange`}</h3>
      <p>
        {seats === 3
          ? t`Whoever goes out first is President in the next deal, and the last is Scum. The one between is a Citizen.`
          : t`The first two to go out are President and Vice-President in the next deal. The last is Scum, and the last but one Vice-Scum. Anyone between is a Citizen.`}
      </p>
      <p>
        {seats === 3
          ? t`The Scum's best card goes to the President, who gives any card back.`
          : t`The Scum's two best cards go to the President, and the Vice-Scum's best card to the Vice-President. Each gives back as many, of their own choice.`}{" "}
        {options.leader === "scum"
          ? t`Only the two concerned see the cards. The Scum then leads.`
          : t`Only the two concerned see the cards. The President then leads.`}
      </p>
      <h3>{t`Winning`}</h3>
      <p>{t`When you play your last card, you score a point for each player who still holds some. The highest total wins.`}</p>
    </div>
  );
}
