import "./rules.css";
import { t } from "@lingui/core/macro";
import { CardRow } from "../../cards/Card";

/** Ends a game's rules with its own frequent questions, and then those that apply to every game. */
export function Questions({ asked }: { asked: [question: string, answer: string][] }) {
  const always: typeof asked = [
    [
      t`Does the computer see my cards?`,
      t`No. A computer player is given only what a person in its seat would see: its own hand and the moves made in the open.`,
    ],
    [
      t`Are the deals fair?`,
      t`Every deal of a match is fixed by one secret seed before the first move. The seed is published when the match is over, so anyone can check that the cards did not react to the play.`,
    ],
  ];
  return (
    <>
      <h3>{t`Questions`}</h3>
      <div>
        {[...asked, ...always].map(([question, answer]) => (
          <details key={question}>
            <summary>{question}</summary>
            <p>{answer}</p>
          </details>
        ))}
      </div>
    </>
  );
}

/** Some groups of cards, with what they show. */
export function Example({ groups, children }: { groups: string[][]; children: string }) {
  return (
    <figure>
      <div className="row">
        {groups.map((cards) => (
          <CardRow key={cards.join()} cards={cards} />
        ))}
      </div>
      <figcaption>{children}</figcaption>
    </figure>
  );
}
