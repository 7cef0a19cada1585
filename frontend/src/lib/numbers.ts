import { i18n } from "@lingui/core";

export const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

export const mean = (values: readonly number[]) => sum(values) / values.length;

/** Writes a negative number with a minus sign in place of the hyphen. */
export const withMinus = (value: number | string) => String(value).replace("-", "−");

/** Writes a gain with a plus sign, and a loss with a minus sign. */
export const signed = (value: number, digits = 0) =>
  withMinus(
    i18n.number(value, {
      signDisplay: "exceptZero",
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
    }),
  );
