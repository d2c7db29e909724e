import { ChevronDown } from 'lucide-react';
import { useState, type ComponentProps } from 'react';
import { Button } from './button';

/** The start of a long list, until she asks for the rest. */
export function useFirstFew<T>(items: T[], few: number) {
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? items : items.slice(0, few);
  return { shown, showRest: shown.length < items.length ? () => setShowsAll(true) : undefined };
}

export function ShowMore(button: ComponentProps<typeof Button>) {
  return button.onClick && <Button variant="quiet" icon={ChevronDown} className="-mb-2 w-full" {...button} />;
}
