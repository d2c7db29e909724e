import { useState } from 'react';
import type { TextWording } from '../../../../contracts/site/wording';
import { Button } from '../../../ui/button';
import { Section } from '../../../ui/section';
import { PolishSwitch } from './polish-switch';

/** The texts that show best what the switch does. The others are shown on request. */
const EXAMPLES = ['play', 'largestPackage', 'wrongPassword'];

const COLUMNS = 'grid gap-x-6 gap-y-0.5 sm:grid-cols-2';

function Change({ original, polished, own, standard }: TextWording) {
  const hers = own ?? (standard === original || standard === polished ? undefined : standard);
  return (
    <li className={`${COLUMNS} py-2.5 text-compact`}>
      <p className="text-muted">
        <span className="sm:sr-only">Vorher: </span>
        {original}
      </p>
      <p className="font-medium">
        <span className="font-normal text-muted sm:sr-only">Nachher: </span>
        {hers ?? polished}
        {hers && <span className="font-normal text-muted"> (dein eigener Wortlaut bleibt)</span>}
      </p>
    </li>
  );
}

export function PolishSection({ isOn, texts }: { isOn: boolean; texts: TextWording[] }) {
  const [showsAll, setShowsAll] = useState(false);
  const changes = texts.filter(({ polished }) => polished);
  const examples = changes.filter(({ name }) => EXAMPLES.includes(name));
  const shown = showsAll ? [...examples, ...changes.filter((each) => !examples.includes(each))] : examples;
  return (
    <Section
      title="Geschliffenes Deutsch"
      lead="Einige der ursprünglichen Texte klingen holprig oder sagen „Sie“. Ein Haken ersetzt sie alle."
    >
      <PolishSwitch isOn={isOn} hint="Was du selbst umformuliert hast, bleibt, wie es ist." />
      <div aria-hidden className={`${COLUMNS} mt-4 text-sm font-semibold max-sm:hidden`}>
        <span>Vorher</span>
        <span>Nachher</span>
      </div>
      <ul aria-label="Vorher und nachher" className="my-2 divide-y divide-hairline border-y border-hairline">
        {shown.map((text) => (
          <Change key={text.name} {...text} />
        ))}
      </ul>
      <Button variant="quiet" aria-expanded={showsAll} className="-mb-2 -ml-3" onClick={() => setShowsAll(!showsAll)}>
        {showsAll ? 'Weniger zeigen' : `Alle ${changes.length} Texte zeigen`}
      </Button>
    </Section>
  );
}
