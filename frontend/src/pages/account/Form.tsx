import { Form as AnyForm, type FormProps } from "../../shell/Form";
import { refusals } from "./words";

export const Form = <Name extends string>(props: FormProps<Name>) => (
  <AnyForm wording={refusals} {...props} />
);
