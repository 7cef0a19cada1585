import "./company.css";
import { t } from "@lingui/core/macro";
import { type MouseEvent, useRef, useState } from "react";
import { announce } from "../ui/Announcer";
import { Button } from "../ui/Button";
import { Field } from "../ui/forms";
import { Icon } from "../ui/Icon";

const CONFIRM_MS = 2500;

/** Over plain HTTP there is no `navigator.clipboard`, but the old command still copies a selection. */
async function copyFrom(input: HTMLInputElement) {
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    input.focus();
    input.setSelectionRange(0, input.value.length);
    return document.execCommand("copy");
  }
}

export function CopyLink({ label, url }: { label: string; url: string }) {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean | null>(null);

  async function copy({ currentTarget: button }: MouseEvent<HTMLButtonElement>) {
    const done = input.current !== null && (await copyFrom(input.current));
    setCopied(done);
    if (!done) return;
    button.focus();
    announce(t`Copied`);
    setTimeout(() => setCopied(null), CONFIRM_MS);
  }

  return (
    <div className="copy-link">
      <Field ref={input} label={label} value={url} readOnly onFocus={({ target }) => target.select()} />
      <Button onClick={copy}>
        {copied && <Icon name="check" />}
        {copied ? t`Copied` : t`Copy`}
      </Button>
      {copied === false && (
        <p
          className="small bad"
          role="alert"
        >{t`This browser would not copy it. Copy the selected link yourself.`}</p>
      )}
    </div>
  );
}
