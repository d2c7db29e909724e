import { clsx } from 'clsx';
import { LoaderCircle } from 'lucide-react';
import { useCoach } from '../../../lib/coach';

interface ShareSwitchProps {
  isShared: boolean;
  pending?: boolean;
  onToggle: () => void;
}

export function ShareSwitch({ isShared, pending, onToggle }: ShareSwitchProps) {
  const { name } = useCoach();
  return (
    <label className="flex min-h-11 min-w-0 cursor-pointer items-center gap-3 text-compact text-muted">
      <button
        type="button"
        role="switch"
        aria-checked={isShared}
        aria-busy={pending}
        aria-label={`Mit ${name} teilen`}
        className={clsx('flex h-7 w-12 shrink-0 rounded-full p-0.5 transition', isShared ? 'bg-done' : 'bg-field')}
        onClick={onToggle}
      >
        <span
          className={clsx(
            'grid size-6 place-items-center rounded-full bg-card transition',
            isShared && 'translate-x-5',
          )}
        >
          {pending && <LoaderCircle size={16} className="animate-spin" />}
        </span>
      </button>
      <span className="min-w-0">{isShared ? `Mit ${name} geteilt` : 'Nur für dich'}</span>
    </label>
  );
}
