import { t } from "@lingui/core/macro";
import { type MouseEvent, useRef, useState } from "react";
import { announce } from "./Announcer";
import { Button } from "./Button";
import { Field } from "./forms";
import { Icon } from "./Icon";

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

export function CopyField({ label, value }: { label: string; value: string }) {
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
    <div className="copy-field">
      <Field ref={input} label={label} value={value} readOnly onFocus={({ target }) => target.select()} />
      <Button onClick={copy}>
        {copied && <Icon name="check" />}
        {copied ? t`Copied` : t`Copy`}
      </Button>
      {copied === false && (
        <p
          className="small bad"
          role="alert"
        >{t`This browser would not copy it. Copy the selected text yourself.`}</p>
      )}
    </div>
  );
}
