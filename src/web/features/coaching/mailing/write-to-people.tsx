import { Mail } from 'lucide-react';
import { useState, type ComponentProps } from 'react';
import { formatNumber } from '../../../lib/formats';
import { lazyPart } from '../../../lib/lazy';
import type { People } from '../../../lib/people';
import { Button } from '../../../ui/button';

const Composer = lazyPart(async () => (await import('./composer')).Composer);

type WriteToPeopleProps = { people: People } & Pick<
  ComponentProps<typeof Button>,
  'variant' | 'className' | 'children'
>;

/** A button that opens a mailing to exactly these people. With nobody to write to, there is none. */
export function WriteToPeople({ people, children, ...button }: WriteToPeopleProps) {
  // The list may change behind the open mailing.
  const [addressed, setAddressed] = useState<People>();
  const count = people.ids.length;
  return (
    <>
      {count > 0 && (
        <Button icon={Mail} {...button} onClick={() => setAddressed(people)}>
          {children ?? `An diese ${count === 1 ? 'Person' : formatNumber(count)} schreiben`}
        </Button>
      )}
      {addressed && <Composer people={addressed} onClose={() => setAddressed(undefined)} />}
    </>
  );
}
