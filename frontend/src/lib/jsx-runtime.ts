/**
 * React's JSX runtime, made safe under a browser's page translator.
 *
 * A translator replaces text nodes. React then fails to remove one, or updates one that is no longer shown.
 * It never touches the node of an element's only text, so here all other text is given an element of its own.
 */
import type { ElementType, Key, ReactNode } from "react";
import * as react from "react/jsx-runtime";
import { hasVerbatim, splitVerbatim, stripMarks } from "./text";

export const { Fragment } = react;

type Props = { children?: ReactNode; "aria-label"?: string };

// These can hold no HTML element.
const TEXT_ONLY = new Set<unknown>(["option", "text", "textarea", "title"]);

const isText = (child: ReactNode) => typeof child === "string" || typeof child === "number";

function element(text: string, place: number) {
  const children = hasVerbatim(text) ? splitVerbatim(text).map(part) : text;
  const props = { children, "data-blank": !text.trim() || undefined };
  return text ? react.jsx("plain-text" as ElementType, props, `text-${place}`) : null;
}

const part = (text: string, place: number): ReactNode =>
  place % 2 ? react.jsx("bdi", { translate: "no", children: text }, place) : element(text, place);

/** Neighbouring texts share one element, so that they lay out as before. Every other child keeps its place. */
function wrap(children: ReactNode): ReactNode {
  if (!Array.isArray(children)) return isText(children) ? element(String(children), 0) : children;
  let text = "";
  return children.map((child, place) => {
    if (!isText(child)) return wrap(child);
    text = (isText(children[place - 1]) ? text : "") + child;
    return isText(children[place + 1]) ? null : element(text, place);
  });
}

export function safeProps(type: ElementType, props: Props): Props {
  const { children, "aria-label": label } = props;
  if (label && hasVerbatim(label)) props = { ...props, "aria-label": stripMarks(label) };
  if (TEXT_ONLY.has(type)) return Array.isArray(children) ? { ...props, children: children.join("") } : props;
  const needed =
    Array.isArray(children) || type === Fragment || (typeof children === "string" && hasVerbatim(children));
  return needed ? { ...props, children: wrap(children) } : props;
}

export const jsx = (type: ElementType, props: Props, key?: Key) =>
  react.jsx(type, safeProps(type, props), key);
export const jsxs = (type: ElementType, props: Props, key?: Key) =>
  react.jsxs(type, safeProps(type, props), key);
