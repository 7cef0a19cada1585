import { AccountPage } from "./AccountPage";
import { ConfirmEmailPage } from "./ConfirmEmailPage";
import { ForgotPasswordPage, ResetPasswordPage } from "./ResetPages";
import { SignInPage, SignUpPage } from "./SignInPages";
import { StopMailPage } from "./TurnMail";

const pages = {
  account: AccountPage,
  "sign-in": SignInPage,
  "sign-up": SignUpPage,
  "forgot-password": ForgotPasswordPage,
  "reset-password": ResetPasswordPage,
  "confirm-email": ConfirmEmailPage,
  "stop-mail": StopMailPage,
};

/** These pages are small and lead to one another, so they load together. */
export default function AccountPages({ params }: { params: { page: keyof typeof pages } }) {
  const Shown = pages[params.page];
  return <Shown />;
}
