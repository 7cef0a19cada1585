import createClient from "openapi-fetch";
import type { paths } from "./schema";

/** Reads the token for each request, because signing in changes it. The server's page names the cookie. */
export function csrfToken() {
  const name = document.querySelector<HTMLMetaElement>('meta[name="csrf-cookie"]')?.content ?? "csrftoken";
  return document.cookie.match(`(?:^|; )${name}=([^;]+)`)?.[1] ?? "";
}

export const api = createClient<paths>();

api.use({
  onRequest({ request }) {
    if (request.method !== "GET") request.headers.set("X-CSRFToken", csrfToken());
  },
});
