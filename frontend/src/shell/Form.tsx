import { useMutation } from "@tanstack/react-query";
import { type ComponentProps, type FormEvent, useRef } from "react";
import { asProblem } from "../api/problem";
import { explain, type Wording } from "../api/wording";
import { Button } from "../ui/Button";
import { Field } from "../ui/forms";
import { ErrorText } from "./states";

type Spec = Omit<ComponentProps<typeof Field>, "name" | "error">;

export interface FormProps<Name extends string> {
  fields: Record<Name, Spec>;
  /** The words on the button. */
  action: string;
  danger?: boolean;
  send: (values: Record<Name, string>) => Promise<unknown>;
  wording?: Wording;
}

/** A form with one button. An error appears beside the field that it names, which takes the focus. */
export function Form<Name extends string>({ fields, action, danger, send, wording }: FormProps<Name>) {
  const form = useRef<HTMLFormElement>(null);
  const { mutate, error, isPending } = useMutation({
    mutationFn: send,
    onError: (error) => form.current?.querySelector<HTMLElement>(`[name="${fieldOf(error)}"]`)?.focus(),
    gcTime: 0,
  });
  const faulty = fieldOf(error);

  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    if (!isPending) mutate(Object.fromEntries(new FormData(event.currentTarget)) as Record<Name, string>);
  }

  return (
    <form ref={form} className="stack" onSubmit={submit}>
      {Object.entries<Spec>(fields).map(([name, field]) => (
        <Field
          key={name}
          name={name}
          required
          error={name === faulty ? explain(error, wording) : undefined}
          {...field}
        />
      ))}
      {!(faulty in fields) && <ErrorText error={error} wording={wording} />}
      <Button type="submit" kind={danger ? "danger" : "primary"} busy={isPending}>
        {action}
      </Button>
    </form>
  );
}

function fieldOf(error: unknown) {
  const { code, params } = asProblem(error);
  return code === "wrong_password" ? "password" : String(params.field);
}
