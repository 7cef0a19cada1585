import { t } from "@lingui/core/macro";
import { useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api } from "../../api/client";
import { unwrap } from "../../api/problem";
import { queryClient } from "../../api/queries";
import { usePlayer } from "../../api/session";
import type { Schemas } from "../../api/types";
import { registerServiceWorker } from "../../device/serviceWorker";
import { chosenLanguage } from "../../settings/settings";
import { Toggle } from "../../ui/forms";

const canPush = () => "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;

const current = async () =>
  (canPush() && (await (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription())) ||
  null;

async function tellServer(subscription: PushSubscription) {
  const body = {
    ...subscription.toJSON(),
    language: chosenLanguage().code,
  } as Schemas["NewSubscription"];
  await unwrap(api.PUT("/api/v1/me/push", { body }));
}

/** Keeps the browser's subscription, unless it was made for a key that the server no longer has. */
async function subscribeToServer() {
  const [{ pushManager }, { public_key }, held] = await Promise.all([
    navigator.serviceWorker.ready,
    unwrap(api.GET("/api/v1/me/push")),
    current(),
  ]);
  const heldKey = new Uint8Array(held?.options.applicationServerKey ?? new ArrayBuffer());
  const fits = String.fromCharCode(...heldKey) === atob(public_key.replace(/-/g, "+").replace(/_/g, "/"));
  if (held && fits) return tellServer(held);
  await held?.unsubscribe();
  await tellServer(await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: public_key }));
}

async function subscribe() {
  // Safari asks only in direct answer to a press, so this comes first.
  if ((await Notification.requestPermission()) !== "granted") return;
  await registerServiceWorker();
  await subscribeToServer();
}

/** Sends the subscription again, in case it has changed or the server has dropped it. Returns whether there is one. */
export async function renewSubscription() {
  if (await current()) await subscribeToServer();
  return !!(await current());
}

export async function unsubscribe() {
  const subscription = await current();
  if (!subscription) return;
  await api
    .POST("/api/v1/me/push/unsubscribe", { body: { endpoint: subscription.endpoint } })
    .catch(() => null);
  await subscription.unsubscribe();
}

export function useSubscribed(enabled = true) {
  const player = usePlayer()?.id;
  return useQuery({
    queryKey: ["push", player],
    queryFn: renewSubscription,
    enabled: enabled && !!player,
    staleTime: Infinity,
  }).data;
}

/** `children` are other ways to be told. */
export function NotificationSwitch({ children }: { children?: ReactNode }) {
  const subscribed = useSubscribed();
  const { mutate, error, isPending, variables } = useMutation({
    mutationFn: (on: boolean) => (on ? subscribe() : unsubscribe()),
    onSettled: () => queryClient.invalidateQueries({ queryKey: ["push"] }),
  });
  const fallback = t`While this page is open, its tab and a chime tell you of your turn.`;
  const obstacle = !isSecureContext
    ? t`Notifications need HTTPS, which this hall does not have.`
    : !canPush()
      ? t`This browser has no notifications. On an iPhone, add the hall to your Home Screen first.`
      : Notification.permission === "denied" && t`Notifications are blocked in this browser's settings.`;
  return (
    <div className="toggles">
      {obstacle ? (
        <p className="small soft">{`${obstacle} ${fallback}`}</p>
      ) : (
        <Toggle
          label={t`Notify me when it starts, and on my turn`}
          checked={isPending ? variables : !!subscribed}
          onChange={mutate}
        />
      )}
      {error && (
        <p className="small bad" role="alert">{`${t`Notifications could not be turned on.`} ${fallback}`}</p>
      )}
      {children}
    </div>
  );
}
