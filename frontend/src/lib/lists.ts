import { i18n } from "@lingui/core";

/** Such as "Ada, Bo and Cleo", in the reader's language. */
export const listOf = (items: readonly string[]) => new Intl.ListFormat(i18n.locales).format(items);
