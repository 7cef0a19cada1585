import createClient from "openapi-fetch";
import type { paths } from "./schema";

/** Read afresh for each request, since signing in changes it. */
export const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1] ?? "";

export const api = createClient<paths>();

api.use({
  onRequest({ request }) {
    if (request.method !== "GET") request.headers.set("X-CSRFToken", csrfToken());
  },
});
