import { t } from "@lingui/core/macro";
import type { Wording } from "../../api/wording";

const wrongPassword = () => t`That is not your password.`;
const staleLink = () => t`This link has been used, or is too old. Ask for a new one.`;
const longName = () => t`A name has 1 to 30 characters, none of them invisible.`;
const badEmail = () => t`That is not an email address.`;

export const refusals: Wording = {
  required: () => t`Fill this in.`,
  invalid: badEmail,
  malformed: ({ field }) => (field === "email" ? badEmail() : longName()),
  max_length: ({ field }) => (field === "email" ? badEmail() : longName()),
  invalid_username: longName,
  username_taken: () => t`Somebody has that username, or one that looks like it.`,
  username_password_mismatch: () => t`The username or the password is wrong.`,
  enter_current_password: wrongPassword,
  wrong_password: wrongPassword,
  password_too_short: () => t`That password is too short. Use at least 8 characters.`,
  password_too_common: () => t`That password is too common.`,
  password_entirely_numeric: () => t`A password cannot be all digits.`,
  password_too_similar: () => t`That password is too like your username or email.`,
  invalid_password_reset: staleLink,
  token_invalid: staleLink,
  unknown_confirmation: () =>
    t`This link is too old, or the address has changed. Ask for a new one on your account page.`,
  too_often: () => t`Too many tries. Wait a few minutes and try again.`,
  unknown_transfer_code: () => t`That code is mistyped, used or too old. Ask for a new one.`,
  too_many_programs: () => t`You have too many programs. Delete one first.`,
  program_name_taken: () => t`You have a program with that name already.`,
  too_many_tokens: () => t`You have too many tokens. Revoke one first.`,
};
