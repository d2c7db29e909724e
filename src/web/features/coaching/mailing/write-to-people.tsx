import { Mail } from 'lucide-react';
import { useState, type ComponentProps } from 'react';
import { lazyPart } from '../../../lib/lazy';
import { writeToLabel, type People } from '../../../lib/people';
import { useIsAssistant } from '../../../lib/session';
import { Button } from '../../../ui/button';

const Composer = lazyPart(async () => (await import('./composer')).Composer);

type WriteToPeopleProps = { people: People } & Pick<
  ComponentProps<typeof Button>,
  'variant' | 'className' | 'children'
>;

/** A button that opens a mailing to exactly these people. There is none for an empty list, or for an assistant. */
export function WriteToPeople({ people, children, ...button }: WriteToPeopleProps) {
  // The list may change behind the open mailing.
  const [addressed, setAddressed] = useState<People>();
  const count = people.ids.length;
  if (useIsAssistant()) return null;
  return (
    <>
      {count > 0 && (
        <Button icon={Mail} {...button} onClick={() => setAddressed(people)}>
          {children ?? writeToLabel(count)}
        </Button>
      )}
      {addressed && <Composer people={addressed} onClose={() => setAddressed(undefined)} />}
    </>
  );
}

/** For the head of a list that takes the button as a prop. */
export const writeToList = (people: People) => (
  <WriteToPeople people={people} variant="quiet" className="max-sm:px-2 max-xs:text-sm max-xs:*:hidden" />
);
