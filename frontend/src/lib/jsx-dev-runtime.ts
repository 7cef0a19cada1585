import * as react from "react/jsx-dev-runtime";
import { safeProps } from "./jsx-runtime";

export const { Fragment } = react;

export const jsxDEV: typeof react.jsxDEV = (type, props, ...rest) =>
  react.jsxDEV(type, safeProps(type, props as object), ...rest);
