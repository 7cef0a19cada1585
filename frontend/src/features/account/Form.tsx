import { t } from "@lingui/core/macro";
import { Form as AnyForm, type FormProps } from "../../shell/Form";
import { refusals } from "./words";

export const Form = <Name extends string>(props: FormProps<Name>) => (
  <AnyForm wording={refusals} {...props} />
);

export const username = () => ({
  label: t`Username`,
  autoComplete: "username",
  autoCapitalize: "none",
  spellCheck: false,
});

export const password = (label = t`Password`) => ({
  label,
  type: "password",
  autoComplete: "current-password",
});

export const newPassword = (label = t`New password`) => ({
  label,
  type: "password",
  autoComplete: "new-password",
  hint: t`At least 8 characters. A few unrelated words work well.`,
});

export const email = (label = t`Email`) => ({ label, type: "email", autoComplete: "email" });
