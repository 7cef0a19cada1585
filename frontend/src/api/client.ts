import createClient from "openapi-fetch";
import type { paths } from "./schema";

/** Read afresh for each request, since signing in changes it. The page names the cookie, unless Vite served it. */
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
