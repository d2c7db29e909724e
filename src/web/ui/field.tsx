import { clsx } from 'clsx';
import { ChevronDown, CircleAlert, Eye, EyeOff } from 'lucide-react';
import { useId, useState, type ComponentProps, type ReactNode } from 'react';
import { IconButton } from './button';

interface FieldProps {
  label: string;
  hint?: ReactNode;
  error?: string;
  className?: string;
}

interface ControlProps {
  id: string;
  className: string;
  'aria-invalid': boolean;
  'aria-describedby': string | undefined;
}

export const CONTROL_CLASSES =
  'min-h-11 w-full min-w-0 rounded-control border border-field bg-card px-3.5 py-2 text-base text-ink placeholder:text-muted focus-visible:outline-offset-0 disabled:border-hairline disabled:bg-sunken disabled:text-muted aria-invalid:border-danger aria-invalid:ring-1 aria-invalid:ring-danger';

export function FieldError({ id, children }: { id?: string; children: string | undefined }) {
  if (!children) return null;
  return (
    <p id={id} role="alert" className="mt-1.5 flex gap-1.5 text-sm font-medium text-danger">
      <CircleAlert size={16} className="mt-0.5" />
      {children}
    </p>
  );
}

function FieldFrame({
  label,
  hint,
  error,
  className,
  children,
}: FieldProps & { children: (c: ControlProps) => ReactNode }) {
  const id = useId();
  const noteId = error || hint ? `${id}-note` : undefined;
  return (
    <div className={clsx('min-w-0', className)}>
      <label htmlFor={id} className="mb-1.5 block text-compact font-semibold">
        {label}
      </label>
      {children({ id, className: CONTROL_CLASSES, 'aria-invalid': Boolean(error), 'aria-describedby': noteId })}
      <FieldError id={noteId}>{error}</FieldError>
      {hint && !error && (
        <p id={noteId} className="mt-1.5 text-sm text-muted">
          {hint}
        </p>
      )}
    </div>
  );
}

/** Input attributes that turn off autocorrection, for usernames, addresses and codes. */
export const verbatim = { autoCapitalize: 'none', autoCorrect: 'off', spellCheck: false } as const;

/** Input attributes for an e-mail address. With `type="email"`, Chromium would turn an umlaut domain into punycode. */
export const emailInput = { ...verbatim, inputMode: 'email' } as const;

export function TextField({ label, hint, error, className, ...input }: FieldProps & ComponentProps<'input'>) {
  return (
    <FieldFrame {...{ label, hint, error, className }}>{(control) => <input {...control} {...input} />}</FieldFrame>
  );
}

export function TextArea({
  label,
  hint,
  error,
  className,
  rows = 3,
  ...area
}: FieldProps & ComponentProps<'textarea'>) {
  return (
    <FieldFrame {...{ label, hint, error, className }}>
      {(control) => (
        <textarea
          rows={rows}
          {...control}
          className={clsx(control.className, 'block field-sizing-content max-h-96')}
          style={{ minHeight: `calc(${rows}lh + 1rem)` }}
          {...area}
        />
      )}
    </FieldFrame>
  );
}

export function PasswordField({ label, hint, error, className, ...input }: FieldProps & ComponentProps<'input'>) {
  const [visible, setVisible] = useState(false);
  return (
    <FieldFrame {...{ label, hint, error, className }}>
      {(control) => (
        <div className="relative">
          <input
            type={visible ? 'text' : 'password'}
            {...verbatim}
            {...control}
            className={clsx(control.className, 'pr-12')}
            {...input}
          />
          <IconButton
            icon={visible ? EyeOff : Eye}
            label={visible ? 'Eingabe verbergen' : 'Eingabe anzeigen'}
            className="absolute top-0 right-0 hover:bg-transparent"
            onClick={() => setVisible(!visible)}
          />
        </div>
      )}
    </FieldFrame>
  );
}

export function Select({ className, ...select }: ComponentProps<'select'>) {
  return (
    <div className="relative min-w-0">
      <select className={clsx(CONTROL_CLASSES, 'appearance-none truncate pr-9', className)} {...select} />
      <ChevronDown size={18} className="pointer-events-none absolute top-3.25 right-3 text-muted" />
    </div>
  );
}

export function SelectField({ label, hint, error, className, ...select }: FieldProps & ComponentProps<'select'>) {
  return (
    <FieldFrame {...{ label, hint, error, className }}>{(control) => <Select {...control} {...select} />}</FieldFrame>
  );
}

export function Checkbox({ label, hint, error, className, ...input }: FieldProps & ComponentProps<'input'>) {
  const noteId = useId();
  return (
    <div className={className}>
      <label className="flex min-h-11 cursor-pointer items-center gap-3 py-1">
        <input
          type="checkbox"
          aria-invalid={Boolean(error)}
          aria-describedby={error || hint ? noteId : undefined}
          className="m-0.5 size-5 shrink-0 accent-done"
          {...input}
        />
        {label}
      </label>
      <FieldError id={noteId}>{error}</FieldError>
      {hint && !error && (
        <p id={noteId} className="-mt-1 pb-1.5 pl-9 text-sm text-muted">
          {hint}
        </p>
      )}
    </div>
  );
}
