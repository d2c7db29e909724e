import { useEffect } from 'react';
import { useWatch } from 'react-hook-form';
import { quotingLevels, quotingQuestion, quotingTitles, type Quoting } from '../../../../common/ending';
import { fullName } from '../../../../common/german';
import { getEnding, permitQuoting } from '../../../../contracts/learning/ending';
import { api } from '../../../lib/api';
import { useCoach } from '../../../lib/coach';
import { useCallForm } from '../../../lib/forms';
import { saveChange } from '../../../lib/saving';
import { useUser } from '../../../lib/session';
import { ChoiceCards } from '../../../ui/choice-cards';
import { Form, FormActions, SubmitButton } from '../../../ui/form';
import { Section } from '../../../ui/section';

/** A choice counts only once she confirms it, since arrow keys pass through every level on their way. */
export function QuotingChoice({ programmeId, quoting }: { programmeId: number; quoting: Quoting }) {
  const user = useUser();
  const { form, field, onSubmit, pending } = useCallForm({
    schema: permitQuoting.input,
    defaultValues: { quoting },
    send: (input) =>
      saveChange(
        api(permitQuoting, { params: { id: programmeId }, input }),
        [getEnding],
        input.quoting === 'no' ? 'Deine Worte werden nicht zitiert' : 'Danke! Deine Erlaubnis ist gespeichert',
      ),
  });
  useEffect(() => form.reset({ quoting }), [form, quoting]);
  const chosen = useWatch({ control: form.control, name: 'quoting' });
  const texts: Record<Quoting, string> = {
    no: 'Deine Worte bleiben unter euch.',
    anonymous: 'Unter dem Zitat steht kein Name.',
    'first-name': `Darunter steht ${user.firstname ? `„${user.firstname}“` : 'dein Vorname'}.`,
    'full-name': `Darunter steht ${user.lastname ? `„${fullName(user)}“` : 'dein voller Name'}.`,
  };
  return (
    <Section title="Erlaubnis zum Zitieren" lead={quotingQuestion(useCoach().name)}>
      <Form onSubmit={onSubmit}>
        <ChoiceCards
          legend={`Zurzeit gilt: ${quotingTitles[quoting]}`}
          choices={quotingLevels.map((value) => ({ value, title: quotingTitles[value], text: texts[value] }))}
          {...field('quoting')}
        />
        <FormActions>
          <SubmitButton pending={pending} variant={chosen === quoting ? 'outlined' : 'filled'}>
            Auswahl speichern
          </SubmitButton>
        </FormActions>
      </Form>
    </Section>
  );
}
