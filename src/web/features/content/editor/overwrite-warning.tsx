import { ExternalLink } from 'lucide-react';
import { useRef, useState } from 'react';
import { inNewTab, OutsideLink } from '../../../ui/button';
import { Notice } from '../../../ui/notice';

type Texts = Partial<Record<string, string>>;

/** Stops the first save that would replace what another device has written since the form was filled. */
export function useOverwriteGuard(readStored: () => Promise<Texts>) {
  const [warns, setWarns] = useState(false);
  // One look for each save: after a warning she has chosen, and after a lost answer the change there is her own.
  const hasLooked = useRef(false);

  return {
    warns,
    async allows(edits: Texts, original: Texts = {}): Promise<boolean> {
      if (hasLooked.current) return true;
      const stored = await readStored();
      const clashes = Object.entries(edits).some(([name, edit]) => ![original[name], edit].includes(stored[name]));
      hasLooked.current = true;
      setWarns(clashes);
      return !clashes;
    },
    saved(): void {
      hasLooked.current = false;
      setWarns(false);
    },
  };
}

export function OverwriteWarning({ storedAt }: { storedAt: string }) {
  return (
    <div role="alert" className="flex flex-col items-start gap-3">
      <Notice tone="warning">
        Das wurde inzwischen auf einem anderen Gerät geändert, deshalb haben wir nicht gespeichert. Speicherst du noch
        einmal, ersetzt deine Fassung die andere.
      </Notice>
      <OutsideLink href={storedAt} {...inNewTab} icon={ExternalLink}>
        Andere Fassung ansehen
      </OutsideLink>
    </div>
  );
}
