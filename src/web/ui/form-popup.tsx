import type { ReactNode } from 'react';
import type { FormStatus } from '../lib/forms';
import { Button } from './button';
import { Form, FormActions, SubmitButton } from './form';
import { Popup } from './modal';

interface FormPopupProps {
  title: string;
  lead?: ReactNode;
  submitLabel?: string;
  cancelLabel?: string;
  form: FormStatus;
  /** Rendered beside the submit button, instead of the cancel button. */
  otherAction?: ReactNode;
  /** Below the form, for actions that are no part of it. */
  footer?: ReactNode;
  wide?: boolean;
  /** The form opens with text that cannot be had again, so a tap beside it never closes it. */
  prefilled?: boolean;
  onClose: () => void;
  children: ReactNode;
}

export function FormPopup({
  title,
  lead,
  submitLabel = 'Speichern',
  cancelLabel = 'Abbrechen',
  form,
  otherAction,
  footer,
  wide,
  prefilled = false,
  onClose,
  children,
}: FormPopupProps) {
  return (
    <Popup title={title} lead={lead} wide={wide} hasUnsavedInput={prefilled || form.unsaved} onClose={onClose}>
      <Form onSubmit={form.onSubmit} autoComplete="off">
        {children}
        <FormActions>
          <SubmitButton pending={form.pending}>{submitLabel}</SubmitButton>
          {otherAction ?? (
            <Button variant="quiet" onClick={onClose}>
              {cancelLabel}
            </Button>
          )}
        </FormActions>
      </Form>
      {footer && <div className="mt-6">{footer}</div>}
    </Popup>
  );
}
