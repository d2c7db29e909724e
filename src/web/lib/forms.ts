import { useRef, type SyntheticEvent } from 'react';
import {
  useForm,
  type DefaultValues,
  type FieldErrors as FormErrors,
  type FieldValues,
  type Path,
  type RegisterOptions,
  type Resolver,
} from 'react-hook-form';
import type * as z from 'zod/mini';
import { validate, type FieldErrors } from '../../contracts/failures';
import { reportFailure } from './actions';
import { ApiError, isOutage } from './api-error';
import { fieldMessage } from './messages';

interface FormOptions<Values extends FieldValues> {
  /** The input schema of the contract that the form is sent to. */
  schema: z.ZodMiniType<Values>;
  defaultValues: DefaultValues<Values>;
  send: (values: Values) => Promise<unknown>;
}

const asFormErrors = (fields: FieldErrors) =>
  Object.entries(fields).map(([name, code]) => [name, { type: code, message: fieldMessage(code) }] as const);

function resolverOf<Values extends FieldValues>(schema: z.ZodMiniType<Values>): Resolver<Values> {
  return (values) => {
    const result = validate(schema, values);
    return result.fields
      ? { values: {}, errors: Object.fromEntries(asFormErrors(result.fields)) as FormErrors<Values> }
      : { values: result.data, errors: {} };
  };
}

/** Focuses the first invalid field in page order. react-hook-form would use the order of registration. */
function focusFirstInvalid(form: Element, invalidFields: object): void {
  [...form.querySelectorAll<HTMLElement>('[name]')]
    .find((field) => (field.getAttribute('name') ?? '') in invalidFields)
    ?.focus();
}

/** A form that validates with the contract's schema, and shows the server's field errors beside their fields. */
export function useCallForm<Values extends FieldValues>({ schema, defaultValues, send }: FormOptions<Values>) {
  const form = useForm<Values>({ resolver: resolverOf(schema), defaultValues, shouldFocusError: false });
  const { errors, isSubmitting, isDirty, dirtyFields } = form.formState;
  // Fields whose saving got no answer. The server may have them, so changing one back is a change too.
  const maybeSaved = useRef({});

  function showFailure(error: unknown): void {
    if (isOutage(error)) maybeSaved.current = { ...maybeSaved.current, ...dirtyFields };
    const serverErrors = asFormErrors(error instanceof ApiError ? error.fields : {});
    const shownAtFields = serverErrors.filter(([name]) => name in form.getValues());
    if (shownAtFields.length === 0) reportFailure(error);
    shownAtFields.forEach(([name, fieldError], index) =>
      form.setError(name as Path<Values>, fieldError, { shouldFocus: index === 0 }),
    );
  }

  return {
    form,
    pending: isSubmitting,
    unsaved: isDirty,
    /** Picks the edited fields, so that saving an old form does not undo a change made elsewhere. */
    changed: (values: Values): Partial<Values> =>
      Object.fromEntries(
        Object.entries(values).filter(([name]) => name in dirtyFields || name in maybeSaved.current),
      ) as Partial<Values>,
    field: (name: Path<Values>, options?: RegisterOptions<Values>) => ({
      ...form.register(name, options),
      error: errors[name]?.message as string | undefined,
    }),
    onSubmit: (event: SyntheticEvent) => {
      event.preventDefault();
      const { currentTarget } = event;
      if (isSubmitting) return;
      void form.handleSubmit(
        (values) => send(values).then(() => (maybeSaved.current = {}), showFailure),
        (invalidFields) => focusFirstInvalid(currentTarget, invalidFields),
      )(event);
    },
  };
}

/** The part of `useCallForm`'s result that a form's frame, such as `FormPopup`, needs. */
export type FormStatus = Pick<ReturnType<typeof useCallForm>, 'onSubmit' | 'pending' | 'unsaved'>;
