import { plural, t } from "@lingui/core/macro";

export type Value = string | number | boolean | null;

/** Rule options by name. The server sends only those that differ from the defaults. */
export type Options = Record<string, unknown>;

interface ValueWords {
  label: string;
  /** The rule in one line, which is shown while this value is chosen. */
  about?: string;
  /** Names the rule where it stands alone, as in a table's header. By default that is the label. */
  summary?: string;
}

/** The words for an option, with those for each of its values in a table or from a function. */
export interface OptionWords<V extends Value = Value> {
  label: string;
  about?: string;
  values: Record<`${V}`, ValueWords> | ((value: V) => ValueWords);
}

export type PresetWords = Required<ValueWords>;

export interface Option extends Omit<OptionWords, "values"> {
  name: string;
  default: Value;
  values: (ValueWords & { value: Value })[];
}

export interface HasOptions {
  /** The game's rule options, with the match's length first. */
  options(): Option[];
  presets(): (PresetWords & { options: Options })[];
}

export interface Setup {
  options: Options;
  /** The number of players. */
  seats: number;
}

/** The words for the length of a match, which every game has. */
export const length = (words = (deals: number) => plural(deals, { one: "# deal", other: "# deals" })) => ({
  label: t`Length`,
  values: (deals: number) => ({ label: words(deals) }),
});

/** The words for a rule that is on or off. The side that is not the default needs a `summary`. */
export const yesOrNo = (label: string, on: Omit<ValueWords, "label">, off: Omit<ValueWords, "label">) => ({
  label,
  values: { false: { label: t`No`, ...off }, true: { label: t`Yes`, ...on } },
});

export const chosenValue = (option: Option, options: Options) =>
  (option.name in options ? options[option.name] : option.default) as Value;

export const withDefaults = (game: HasOptions, options: Options): Options =>
  Object.fromEntries(game.options().map((option) => [option.name, chosenValue(option, options)]));

/** Keeps the valid options that differ from the defaults, so that a stored choice is never refused. */
export const nonDefaults = (game: HasOptions, options: Options): Record<string, Value> =>
  Object.fromEntries(
    game.options().flatMap((option) => {
      const value = chosenValue(option, options);
      return value !== option.default && option.values.some((each) => each.value === value)
        ? [[option.name, value]]
        : [];
    }),
  );

/** Finds the preset that has these options, ignoring the match's length. */
export function presetOf(game: HasOptions, options: Options) {
  const rules = game.options().filter(({ name }) => name !== "deals");
  return game
    .presets()
    .find((preset) =>
      rules.every((rule) => chosenValue(rule, options) === chosenValue(rule, preset.options)),
    );
}

function summaryOf(option: Option, options: Options) {
  const value = chosenValue(option, options);
  const found = option.values.find((each) => each.value === value);
  return value === option.default ? [] : [found?.summary ?? found?.label ?? option.label];
}

/** Names each rule that is not the default, or the preset that they make. The length is left out. */
function changedRules(game: HasOptions, options: Options) {
  const changed = game.options().flatMap((each) => (each.name === "deals" ? [] : summaryOf(each, options)));
  const preset = changed.length > 0 && presetOf(game, options);
  return preset ? [preset.summary] : changed;
}

/** Names the changed rules in a few words, for a header or a badge. It is empty under the default rules. */
export function rulesInBrief(game: HasOptions, options: Options) {
  const changed = changedRules(game, options);
  return changed.length > 1 ? plural(changed.length, { other: "# rules changed" }) : (changed[0] ?? "");
}

/** Names all the rules in force, such as "Classic rules · 3 rounds". */
export function rulesInFull(game: HasOptions, options: Options) {
  const changed = changedRules(game, options);
  const [deals] = game.options();
  const long = deals?.values.find(({ value }) => value === chosenValue(deals, options))?.label;
  return [...(changed.length ? changed : [t`House rules`]), long].join(" · ");
}
