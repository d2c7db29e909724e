import { clsx } from 'clsx';

interface RowCheckboxProps {
  label: string;
  checked: boolean;
  className?: string;
  onChange: () => void;
}

/** Stands before a row of a list, which is its visible label. */
export function RowCheckbox({ label, className, ...input }: RowCheckboxProps) {
  return (
    <label className={clsx('grid size-11 shrink-0 cursor-pointer place-items-center', className)}>
      <input type="checkbox" aria-label={label} className="size-5 accent-done" {...input} />
    </label>
  );
}
