import { clsx } from 'clsx';
import { CircleAlert, CircleCheck } from 'lucide-react';
import { useStore } from '../lib/store';
import { toasts } from '../lib/toasts';

export function Toaster() {
  return (
    <div
      aria-live="polite"
      className="pointer-events-none fixed inset-x-3 top-15 z-60 flex flex-col items-center gap-2 lg:top-5 print:hidden"
    >
      {useStore(toasts).map(({ id, kind, text }) => (
        <p
          key={id}
          data-toast={kind}
          role={kind === 'error' ? 'alert' : 'status'}
          className={clsx(
            'flex max-w-lg animate-rise gap-2.5 rounded-control border px-4 py-3 font-medium shadow-float',
            kind === 'error' ? 'border-danger bg-danger-tint text-danger' : 'border-done bg-done-tint text-done',
          )}
        >
          {kind === 'error' ? (
            <CircleAlert size={20} className="mt-0.5" />
          ) : (
            <CircleCheck size={20} className="mt-0.5" />
          )}
          {text}
        </p>
      ))}
    </div>
  );
}
