import { t } from "@lingui/core/macro";
import type { Game } from "../table/game";
import { chosenValue, nonDefaults, type Option, presetOf, type Setup, type Value } from "../table/options";
import { Choice, Select } from "../ui/forms";
import { games } from "./registry";

const MOST_SIDE_BY_SIDE = 4;

interface Props {
  game: Game;
  chosen: Setup;
  onChange: (part: Partial<Setup>) => void;
  /** How many sit at the table already. */
  seated?: number;
}

/** Chooses the seats, the length of the match and its rules, by a preset or one by one. */
export function RuleChooser({ game, chosen: { options, seats }, onChange, seated = 0 }: Props) {
  const [deals, ...rules] = game.options();
  const [presets, preset] = [game.presets(), presetOf(game, options)];
  const field = (option: Option) => (
    <Rule
      key={option.name}
      option={option}
      value={chosenValue(option, options)}
      onChange={(value) => onChange({ options: nonDefaults(game, { ...options, [option.name]: value }) })}
    />
  );
  function pick(label: string) {
    const wanted = presets.find((each) => each.label === label)?.options;
    onChange({ options: nonDefaults(game, { ...wanted, deals: options.deals ?? deals?.default }) });
  }
  return (
    <>
      {presets.length > 0 && (
        <Choice
          label={t`Rules`}
          value={preset?.label ?? ""}
          options={presets.map(({ label }) => ({ value: label, label }))}
          hint={preset?.about ?? t`Your own mix of rules.`}
          onChange={pick}
        />
      )}
      <div className="seats-and-length">
        <Choice
          label={t`Seats`}
          value={seats}
          onChange={(seats) => onChange({ seats })}
          options={game.seatCounts
            .filter((count) => count >= seated)
            .map((value) => ({ value, label: value }))}
        />
        {deals && field(deals)}
      </div>
      {rules.length > 1 ? (
        <details>
          <summary>{t`Change single rules`}</summary>
          <div className="stack">{rules.map(field)}</div>
        </details>
      ) : (
        rules.map(field)
      )}
    </>
  );
}

function Rule({ option, ...rest }: { option: Option; value: Value; onChange: (value: Value) => void }) {
  const Input = option.values.length > MOST_SIDE_BY_SIDE ? Select : Choice;
  const hint = option.values.find(({ value }) => value === rest.value)?.about ?? option.about;
  return <Input label={option.label} options={option.values} hint={hint} {...rest} />;
}

export function GameChooser({ game, onChange }: { game: Game; onChange: (game: Game) => void }) {
  return (
    <Select
      label={t`Game`}
      value={game.name}
      options={games.map(({ name, title }) => ({ value: name, label: title() }))}
      onChange={(name) => onChange(games.find((each) => each.name === name) ?? game)}
    />
  );
}
