import "./rule-book.css";
import books from "virtual:rule-books";
import { useLingui } from "@lingui/react";
import type { MarkedToken, Token, Tokens } from "marked";
import { Fragment, type ReactNode, use } from "react";
import { loadOnce } from "../../lib/loadOnce";
import type { Game } from "../game";
import type { Option } from "../options";

const loaders = new Map(Object.entries(books).map(([name, load]) => [name, loadOnce(load)]));

/** The game's whole `rules.md`, in the reader's language if it has been translated. It suspends while that loads. */
export function RuleBook({ game }: { game: Game }) {
  const language = [useLingui().i18n.locale].find((code) => loaders.has(`${game.name}/${code}`));
  const load = loaders.get(`${game.name}/${language ?? "en"}`);
  // The first token is the game's title, which is shown already.
  const tokens = load ? use(load()).default.slice(1) : [];
  return (
    <div className="rule-book stack" lang={language ? undefined : "en"}>
      {render(tokens, game.options())}
    </div>
  );
}

/** `own` is the option that the tokens describe, if they are in the table of options. */
function render(tokens: Token[] = [], options: Option[], own?: Option): ReactNode {
  const inside = (token: { tokens?: Token[] }) => render(token.tokens, options, own);
  function element(token: MarkedToken) {
    switch (token.type) {
      case "heading":
        return <h3>{inside(token)}</h3>;
      case "paragraph":
        return <p>{inside(token)}</p>;
      case "strong":
        return <b>{inside(token)}</b>;
      case "em":
        return <i>{inside(token)}</i>;
      case "list": {
        const List = token.ordered ? "ol" : "ul";
        return (
          <List>
            {token.items.map((item, place) => (
              <li key={place}>{inside(item)}</li>
            ))}
          </List>
        );
      }
      case "table":
        return <Table {...{ token, options }} />;
      case "codespan":
        return <b>{inWords(token.text, options, own)}</b>;
      case "text":
        if (token.tokens) return inside(token);
        return own
          ? token.text.replace(/^(true|false|null)\b/, (value) => inWords(value, options, own))
          : token.text;
      default:
        return "tokens" in token && inside(token);
    }
  }
  return tokens.map((token, place) => <Fragment key={place}>{element(token as MarkedToken)}</Fragment>);
}

/** The book names options and their values as the API does. A player knows them by their labels. */
function inWords(code: string, options: Option[], own?: Option) {
  const values = (own ? [own] : options).flatMap(({ values }) => values);
  const named = options.find(({ name }) => name === code);
  return (values.find(({ value }) => String(value) === code) ?? named)?.label ?? code.replaceAll("_", " ");
}

function Table({ token: { header, rows }, options }: { token: Tokens.Table; options: Option[] }) {
  const optionOf = ([first]: Tokens.TableCell[]) => options.find(({ name }) => first?.text === `\`${name}\``);
  // The table of options is too wide for a phone, so each of its rows is a paragraph.
  if (rows.some(optionOf))
    return (
      <dl>
        {rows.map((row, place) => (
          <div key={place}>
            <dt>{render(row[0]?.tokens, options)}</dt>
            {row.slice(1).map((cell, column) => (
              <dd key={column}>
                <span className="soft">{header[column + 1]?.text}</span>
                <span>{render(cell.tokens, options, optionOf(row))}</span>
              </dd>
            ))}
          </div>
        ))}
      </dl>
    );
  const cells = (row: Tokens.TableCell[], Cell: "th" | "td") =>
    row.map((cell, column) => <Cell key={column}>{render(cell.tokens, options)}</Cell>);
  return (
    <table>
      <thead>
        <tr>{cells(header, "th")}</tr>
      </thead>
      <tbody>
        {rows.map((row, place) => (
          <tr key={place}>{cells(row, "td")}</tr>
        ))}
      </tbody>
    </table>
  );
}
