import type { Services } from '../../../platform/services';
import { editAccounts } from '../../accounts/accounts';
import { createAdministrator } from '../../accounts/administrators';
import { readStored, writeStored } from '../../site/settings/store';

export const sampleAssistant = {
  username: 'assistenz',
  email: 'assistenz@example.org',
  firstname: 'Sina',
  lastname: 'Probe',
};

export async function seedAssistant({ db, clock }: Services, passwordHash: string): Promise<void> {
  if ((await readStored(db, { demoAssistant: false })).demoAssistant) return;
  await editAccounts(db, async (trx) => {
    const { id } = await createAdministrator(trx, { ...sampleAssistant, assistant: true, passwordHash }, clock());
    await trx
      .updateTable('users')
      .set({ welcome_package_sent_by: id })
      .where('welcome_package_sent_on', 'is not', null)
      .execute();
    await writeStored(trx, { demoAssistant: true });
  });
}
