import type { ComponentProps, ReactNode } from 'react';
import { Button } from './button';
import { Form, FormActions, SubmitButton } from './form';
import { Popup } from './modal';

interface FormPopupProps {
  title: string;
  submitLabel?: string;
  form: { onSubmit: ComponentProps<'form'>['onSubmit']; pending: boolean };
  /** Stands beside the submit button, in place of "Abbrechen". */
  otherAction?: ReactNode;
  wide?: boolean;
  onClose: () => void;
  children: ReactNode;
}

export function FormPopup({
  title,
  submitLabel = 'Speichern',
  form,
  otherAction,
  wide,
  onClose,
  children,
}: FormPopupProps) {
  return (
    <Popup title={title} wide={wide} onClose={onClose}>
      <Form onSubmit={form.onSubmit} autoComplete="off">
        {children}
        <FormActions>
          <SubmitButton pending={form.pending}>{submitLabel}</SubmitButton>
          {otherAction ?? (
            <Button variant="quiet" onClick={onClose}>
              Abbrechen
            </Button>
          )}
        </FormActions>
      </Form>
    </Popup>
  );
}
