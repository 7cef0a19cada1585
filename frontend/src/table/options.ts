import { plural, t } from "@lingui/core/macro";

export type Value = string | number | boolean | null;

/** Those that differ from the defaults, as the server sends them. */
export type Options = Record<string, unknown>;

export interface Option {
  name: string;
  label: string;
  /** The rule in a line, under the value that is chosen. */
  about?(value: Value): string;
  usual: Value;
  /** `summary` names the rule where it stands alone. */
  values: { value: Value; label: string; summary?: string }[];
}

export interface HasOptions {
  /** The game's rule options, the `length` first. A test holds them to the server's. */
  options(): Option[];
  presets?(): { label: string; summary: string; about: string; options: Options }[];
}

export interface Ruled {
  options: Options;
  /** How many play. */
  seats: number;
}

/** The length of a match, which every game has. */
export const length = (
  usual: number,
  most = 12,
  words = (deals: number) => plural(deals, { one: "# deal", other: "# deals" }),
): Option => ({
  name: "deals",
  label: t`Length`,
  usual,
  values: Array.from({ length: most }, (_, place) => ({ value: place + 1, label: words(place + 1) })),
});

type Side = { about: string; summary?: string };

/** A rule that is on or off. The side that is not the default needs a `summary`. */
export const either = (name: string, usual: boolean, label: string, on: Side, off: Side): Option => ({
  name,
  label,
  usual,
  about: (value) => (value ? on : off).about,
  values: [
    { value: false, label: t`No`, summary: off.summary },
    { value: true, label: t`Yes`, summary: on.summary },
  ],
});

export const chosenValue = ({ name, usual }: Option, options: Options) =>
  (name in options ? options[name] : usual) as Value;

/** Only what this game knows and what differs from its defaults, so that an old choice is never refused. */
export const changesOf = (game: HasOptions, options: Options): Record<string, Value> =>
  Object.fromEntries(
    game.options().flatMap((option) => {
      const value = chosenValue(option, options);
      return value !== option.usual && option.values.some((each) => each.value === value)
        ? [[option.name, value]]
        : [];
    }),
  );

/** The preset that these options are, whatever their length. */
export function presetOf(game: HasOptions, options: Options) {
  const rules = game.options().filter(({ name }) => name !== "deals");
  return game
    .presets?.()
    .find((preset) =>
      rules.every((rule) => chosenValue(rule, options) === chosenValue(rule, preset.options)),
    );
}

function summaryOf(option: Option, options: Options) {
  const value = chosenValue(option, options);
  const found = option.values.find((each) => each.value === value);
  return value === option.usual ? [] : [found?.summary ?? found?.label ?? option.label];
}

/** Each rule that is not the default, or the preset that they make. The length is left out. */
function changedRules(game: HasOptions, options: Options) {
  const changed = game.options().flatMap((each) => (each.name === "deals" ? [] : summaryOf(each, options)));
  const preset = changed.length > 0 && presetOf(game, options);
  return preset ? [preset.summary] : changed;
}

/** The same in a few words, for a header or a badge. Empty under the default rules. */
export function rulesInBrief(game: HasOptions, options: Options) {
  const changed = changedRules(game, options);
  return changed.length > 1 ? plural(changed.length, { other: "# rules changed" }) : (changed[0] ?? "");
}

/** All the rules in force, such as "Classic rules · 3 rounds". */
export function rulesInFull(game: HasOptions, options: Options) {
  const changed = changedRules(game, options);
  const [deals] = game.options();
  const long = deals?.values.find(({ value }) => value === chosenValue(deals, options))?.label;
  return [...(changed.length ? changed : [t`House rules`]), long].join(" · ");
}
