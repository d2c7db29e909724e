import { updateProfile } from '../../../../contracts/learning/profile';
import type { SessionUser } from '../../../../contracts/learning/session';
import { api } from '../../../lib/api';
import { ApiError } from '../../../lib/api-error';
import { useDraft } from '../../../lib/drafts';
import { useCallForm } from '../../../lib/forms';
import { fieldMessage } from '../../../lib/messages';
import { includes } from '../../../lib/programmes';
import { adoptSession, isAdministrator, useUser } from '../../../lib/session';
import { texts } from '../../../lib/texts';
import { toast } from '../../../lib/toasts';
import { AddressFields } from '../../../ui/address-fields';
import { DraftNotice } from '../../../ui/draft-notice';
import { emailInput, TextField } from '../../../ui/field';
import { FieldPair, Form, FormActions, SubmitButton } from '../../../ui/form';
import { AvatarPicker } from './avatar-picker';
import { useAvatarChoice } from './use-avatar-choice';

const formValuesOf = ({ firstname, lastname, phone, email, address }: SessionUser) => ({
  firstname,
  lastname,
  phone,
  email,
  ...address,
});

export function ProfileForm() {
  const user = useUser();
  const avatar = useAvatarChoice();
  const { form, field, onSubmit, pending, changed } = useCallForm({
    schema: updateProfile.input,
    defaultValues: formValuesOf(user),
    async send(values): Promise<void> {
      const input = { ...changed(values), removeAvatar: avatar.removed ? ('true' as const) : undefined };
      try {
        const session = await api(updateProfile, { input, file: avatar.file });
        form.reset(formValuesOf(session.user));
        adoptSession(session);
      } catch (error) {
        if (error instanceof ApiError && error.fields.avatar) avatar.clear(error.fields.avatar);
        throw error;
      }
      avatar.clear();
      toast.success(texts.profileUpdated);
    },
  });
  const draft = useDraft('profile', form);
  const getsPackage = includes(user, 'welcomePackage');
  const hasAddress = Object.values(user.address).some(Boolean);

  return (
    <Form onSubmit={onSubmit} className="card p-5 sm:p-7">
      <DraftNotice draft={draft} />
      <AvatarPicker
        previewUrl={avatar.previewUrl}
        error={avatar.problem && fieldMessage(avatar.problem)}
        removed={avatar.removed}
        onChoose={avatar.choose}
        onRemove={avatar.remove}
        onKeep={() => avatar.clear()}
      />
      <FieldPair>
        <TextField label="Vorname" autoComplete="given-name" {...field('firstname')} />
        <TextField label="Nachname" autoComplete="family-name" {...field('lastname')} />
        <TextField label="Telefon" type="tel" autoComplete="tel" {...field('phone')} />
        <TextField label="E-Mail" autoComplete="email" required {...emailInput} {...field('email')} />
      </FieldPair>
      {!isAdministrator(user) && (getsPackage || hasAddress) && (
        <div className="border-t border-hairline pt-5">
          <h2 className="text-xl">Deine Postadresse</h2>
          <p className="mt-1 mb-4 text-compact text-muted">
            {getsPackage ? 'Hierhin schicken wir dein Willkommenspaket.' : 'Du kannst sie ändern oder löschen.'}
          </p>
          <AddressFields own field={field} />
        </div>
      )}
      <FormActions>
        <SubmitButton pending={pending}>Speichern</SubmitButton>
      </FormActions>
    </Form>
  );
}
