import { useState } from 'react';
import type { Customer } from '../../../../contracts/office/customers';
import { Confirmation } from '../../../ui/confirmation';

export const ASSISTANT_WORK = 'Support, Kontaktdaten, Einladungen, Willkommenspakete und Termine';

interface RoleChange {
  name: string;
  type: Customer['type'];
  assistant: boolean;
  isOwnAccount: boolean;
}

function titleOf({ type, assistant }: RoleChange): string {
  if (assistant) return 'Zur Assistenz machen?';
  return type === 'administrator' ? 'Zum Administrator machen?' : 'Zum Kunden machen?';
}

function consequenceOf({ name, type, assistant, isOwnAccount }: RoleChange): string {
  if (assistant)
    return isOwnAccount
      ? `Du siehst dann nur noch ${ASSISTANT_WORK}. Zurücknehmen kann das nur ein anderer Administrator.`
      : `${name} kümmert sich dann um ${ASSISTANT_WORK} und sieht sonst nichts.`;
  if (type === 'administrator') return `${name} kann dann alles sehen und ändern, auch die Daten aller Kunden.`;
  return isOwnAccount
    ? 'Du wirst abgemeldet und kannst die Academy danach nicht mehr verwalten.'
    : `${name} wird abgemeldet und kann die Academy danach nicht mehr verwalten.`;
}

/** `askAboutRole` resolves with the coach's answer. `roleQuestion` must be rendered. */
export function useRoleQuestion() {
  const [asked, setAsked] = useState<RoleChange & { answer: (agreed: boolean) => void }>();
  const askAboutRole = (change: RoleChange) =>
    new Promise<boolean>((answer) => setAsked({ ...change, answer })).finally(() => setAsked(undefined));
  const roleQuestion = asked && (
    <Confirmation
      title={titleOf(asked)}
      onConfirm={() => Promise.resolve(true).then(asked.answer)}
      onClose={() => asked.answer(false)}
    >
      <p>{consequenceOf(asked)}</p>
    </Confirmation>
  );
  return { askAboutRole, roleQuestion };
}
