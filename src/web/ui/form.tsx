import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { Button } from './button';

/** Turns off the browser's validation, whose messages are in the browser's language instead of German. */
export function Form({ className, ...form }: ComponentProps<'form'>) {
  return <form noValidate className={clsx('flex flex-col gap-5', className)} {...form} />;
}

export function FieldPair({ children }: { children: ReactNode }) {
  return <div className="grid gap-5 sm:grid-cols-2">{children}</div>;
}

export function FormActions({ unsaved, children }: { unsaved?: boolean; children: ReactNode }) {
  return (
    <div
      data-bottom-bar={unsaved ? '' : undefined}
      className={clsx(
        'flex flex-col gap-3 pt-1 sm:flex-row sm:flex-wrap sm:items-center',
        unsaved && 'sticky bottom-(--above-bar) -mb-3 bg-page py-3',
      )}
    >
      {children}
      {unsaved && <p className="text-center text-sm font-medium text-warning">Noch nicht gespeichert</p>}
    </div>
  );
}

export function SubmitButton({ className, ...button }: ComponentProps<typeof Button>) {
  return <Button type="submit" variant="filled" className={clsx('px-6', className)} {...button} />;
}
