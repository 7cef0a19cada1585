import { t } from "@lingui/core/macro";
import { Page } from "../../shell/Page";

export default function CreditsPage() {
  const credits = [
    [t`Faces`, t`Notionists, by Zoish, through DiceBear. CC0.`, "https://heyzoish.gumroad.com/l/notionists"],
    [t`Court cards and jokers`, t`By Adrian Kennard, recoloured. CC0.`, "https://www.me.uk/cards/"],
    [t`Typefaces`, t`Inter and EB Garamond, under the SIL Open Font License.`, "https://openfontlicense.org"],
    [
      t`Offline play`,
      t`Pyodide, under the Mozilla Public License, and Python, under the PSF License.`,
      "https://github.com/pyodide/pyodide",
    ],
  ];
  return (
    <Page title={t`Credits`} lead={t`Cardhall is free software, under the MIT licence.`} narrow>
      {credits.map(([what, whose, href]) => (
        <section key={href} className="panel">
          <h2>{what}</h2>
          <a href={href} rel="noreferrer">
            {whose}
          </a>
        </section>
      ))}
      <a href="/api/docs">{t`API for developers`}</a>
    </Page>
  );
}
