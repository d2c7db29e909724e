import { RotateCcw } from 'lucide-react';
import { useState } from 'react';
import { placeholdersIn } from '../../../../common/placeholders';
import { fold, hasAll, searchWords } from '../../../../common/search-text';
import { getSite } from '../../../../contracts/site/site';
import { getTextWording, rewordText, type TextWording } from '../../../../contracts/site/wording';
import { api } from '../../../lib/api';
import { useCallForm } from '../../../lib/forms';
import { saveChange } from '../../../lib/saving';
import { Button } from '../../../ui/button';
import { TextField } from '../../../ui/field';
import { FormPopup } from '../../../ui/form-popup';
import { NoRows, Rows } from '../../../ui/rows';
import { SearchInput } from '../../../ui/search-input';
import { Section } from '../../../ui/section';
import { placeholderHint, WordingRow } from './wording-row';

/** Tells apart the texts that have the same words. */
const places: Record<string, string> = { play: 'Knopf zum Abspielen', preview: 'Knopf in deiner Verwaltung' };

const shownOf = ({ own, standard }: TextWording) => own ?? standard;

function noteOf(text: TextWording): string {
  const original = shownOf(text) !== text.original && `Im Original: ${text.original}`;
  return [places[text.name], original].filter(Boolean).join(' · ');
}

function TextWordingForm({ text, onClose }: { text: TextWording; onClose: () => void }) {
  const { name, original, standard } = text;
  const wording = useCallForm({
    schema: rewordText.input,
    defaultValues: { text: shownOf(text) },
    send: (input) => saveChange(api(rewordText, { params: { name }, input }), [getSite, getTextWording]).then(onClose),
  });
  return (
    <FormPopup
      title="Text ändern"
      wide
      form={wording}
      otherAction={
        <Button variant="quiet" icon={RotateCcw} onClick={() => wording.form.reset({ text: standard })}>
          {standard === original ? 'Original einsetzen' : 'Vorgabe einsetzen'}
        </Button>
      }
      onClose={onClose}
      lead={`Im Original: ${original}`}
    >
      <TextField label="Dein Wortlaut" hint={placeholderHint(placeholdersIn(original))} {...wording.field('text')} />
    </FormPopup>
  );
}

export function TextsSection({ texts }: { texts: TextWording[] }) {
  const [search, setSearch] = useState('');
  const [open, setOpen] = useState<TextWording>();
  const found = texts.filter((text) => hasAll(fold(`${text.original} ${shownOf(text)}`), searchWords(search)));

  return (
    <Section title="Menüs, Knöpfe und Meldungen">
      <SearchInput
        aria-label="Text suchen"
        placeholder="Text suchen"
        className="mb-4"
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      {found.length === 0 ? (
        <NoRows>Dieser Text gehört nicht zu denen, die sich ändern lassen.</NoRows>
      ) : (
        <Rows aria-label="Texte">
          {found.map((text) => (
            <WordingRow
              key={text.name}
              title={shownOf(text)}
              note={noteOf(text)}
              reworded={text.own !== undefined}
              onOpen={() => setOpen(text)}
            />
          ))}
        </Rows>
      )}
      {open && <TextWordingForm text={open} onClose={() => setOpen(undefined)} />}
    </Section>
  );
}
