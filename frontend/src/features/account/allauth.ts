import { queryOptions } from "@tanstack/react-query";
import createClient from "openapi-fetch";
import type { components, paths } from "../../api/allauth";
import { api, csrfToken } from "../../api/client";
import { Problem, unwrap } from "../../api/problem";
import { forgetPlayer, signInHeaders } from "../../api/session";
import { chosenLanguage } from "../../settings/settings";
import { renewSubscription, unsubscribe } from "./notifications";

type Schemas = components["schemas"];

const allauth = createClient<paths>();

allauth.use({
  async onRequest({ request }) {
    if (!csrfToken()) await api.GET("/api/v1/session");
    request.headers.set("X-CSRFToken", csrfToken());
    request.headers.set("Accept-Language", chosenLanguage().tag);
  },
});

/**
 * Turns allauth's errors into Problems. It answers 401 whenever nobody is signed in afterwards, and 409
 * if another tab has signed in already, so some calls count one of those as success, by naming it as `fine`.
 */
async function done(call: Promise<{ error?: unknown; response: Response }>, fine?: 401 | 409) {
  const settled = call.catch(() => Promise.reject(new Problem(0, "offline")));
  const { error, response } = await settled;
  if (response.ok) return;
  const { errors, code }: Schemas["ErrorResponse"] & { code?: string } = Object(error);
  const first = errors?.[0];
  if (response.status === fine && !first) return;
  throw new Problem(response.status, first?.code ?? code ?? "unexpected", first?.message, {
    field: first?.param,
  });
}

export const signUp = async (body: Schemas["Signup"] & { invitation?: string }) =>
  done(allauth.POST("/_allauth/browser/v1/auth/signup", { body, headers: await signInHeaders() }), 409).then(
    forgetPlayer,
  );

export const signIn = async (body: Schemas["Login"]) =>
  done(allauth.POST("/_allauth/browser/v1/auth/login", { body, headers: await signInHeaders() }), 409).then(
    forgetPlayer,
  );

export async function signOut() {
  await unsubscribe().catch(() => null);
  await done(allauth.DELETE("/_allauth/browser/v1/auth/session"), 401).then(forgetPlayer);
}

export async function changePassword(body: { current_password: string; new_password: string }) {
  await done(allauth.POST("/_allauth/browser/v1/account/password/change", { body }));
  // A new password ends every browser's notifications. This browser knows the password, so it subscribes again.
  await renewSubscription().catch(() => null);
}

export const askForReset = (body: { email: string }) =>
  done(allauth.POST("/_allauth/browser/v1/auth/password/request", { body }));

/** Fetches the username that a reset link is for, because the mail may not name it. */
export async function accountToReset(key: string) {
  const params = { header: { "X-Password-Reset-Key": key } };
  const call = allauth.GET("/_allauth/browser/v1/auth/password/reset", { params });
  await done(call);
  return (await call).data?.data.user?.username ?? "";
}

export const resetPassword = (body: { key: string; password: string }) =>
  done(allauth.POST("/_allauth/browser/v1/auth/password/reset", { body }), 401).then(forgetPlayer);

export const policyQuery = {
  queryKey: ["account-policy"],
  queryFn: () => unwrap(api.GET("/api/v1/account-policy")),
};

/** Mail is written in the language of the page that asked for it. */
export const mailHeaders = () => ({ "Accept-Language": chosenLanguage().tag });

export const accountQuery = queryOptions({
  queryKey: ["account"],
  queryFn: () => unwrap(api.GET("/api/v1/me/account")),
});
