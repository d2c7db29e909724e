import { Pencil } from 'lucide-react';
import { useState } from 'react';
import { useController } from 'react-hook-form';
import * as z from 'zod/mini';
import { pathTo } from '../../../../common/paths';
import { updateModule } from '../../../../contracts/content/catalog';
import type { Module } from '../../../../contracts/content/content';
import { richText } from '../../../../contracts/content/questions';
import { getIntroduction } from '../../../../contracts/content/texts';
import { useAction } from '../../../lib/actions';
import { api } from '../../../lib/api';
import { useDraft } from '../../../lib/drafts';
import { useCallForm } from '../../../lib/forms';
import { moduleTitle } from '../../../lib/titles';
import { Button } from '../../../ui/button';
import { DraftNotice } from '../../../ui/draft-notice';
import { FormPopup } from '../../../ui/form-popup';
import { TextEditor } from '../../../ui/text-editor/text-editor';
import { EditorSection } from './editor-section';
import { saveContent } from './edits';
import { OverwriteWarning, useOverwriteGuard } from './overwrite-warning';

const schema = z.object({ introduction: richText });

function IntroductionForm({ module, stored, onClose }: { module: Module; stored: string; onClose: () => void }) {
  const guard = useOverwriteGuard(async () => ({
    introduction: (await api(getIntroduction, { params: { id: module.id } })).text,
  }));
  const { form, changed, ...status } = useCallForm({
    schema,
    defaultValues: { introduction: stored },
    async send(values) {
      if (!(await guard.allows(changed(values), { introduction: stored }))) return;
      const isRemoved = stored !== '' && values.introduction === '';
      await saveContent(
        api(updateModule, { params: { id: module.id }, input: changed(values) }),
        isRemoved ? 'Die Einleitung liegt im Papierkorb' : undefined,
      );
      form.reset(values);
      onClose();
    },
  });
  const draft = useDraft(`module/${module.id}/introduction`, form);
  const { field, fieldState } = useController({ control: form.control, name: 'introduction' });

  return (
    <FormPopup title={moduleTitle(module)} cancelLabel="Schließen" wide form={status} onClose={onClose}>
      <DraftNotice draft={draft} />
      <TextEditor
        label="Einleitung"
        hint="Sie steht über den Lektionen, sobald das Modul offen ist."
        startsFocused
        error={fieldState.error?.message}
        {...field}
      />
      {guard.warns && <OverwriteWarning storedAt={pathTo.moduleDetail(module.id)} />}
    </FormPopup>
  );
}

export function IntroductionSection({ module }: { module: Module }) {
  const [stored, setStored] = useState<string>();
  // Read anew for each edit, so that it begins with what another device has saved.
  const edit = useAction(async () => {
    const { text } = await api(getIntroduction, { params: { id: module.id } });
    await TextEditor.load();
    setStored(text);
  });

  return (
    <EditorSection title="Einleitung">
      <p className="mb-3 text-sm text-muted">
        {module.hasIntroduction
          ? 'Deine Kunden lesen sie über den Lektionen.'
          : 'Stimme deine Kunden mit ein paar Sätzen auf das Modul ein.'}
      </p>
      <Button icon={Pencil} pending={edit.pending} onClick={() => edit.run()}>
        {module.hasIntroduction ? 'Einleitung ändern' : 'Einleitung schreiben'}
      </Button>
      {stored !== undefined && (
        <IntroductionForm module={module} stored={stored} onClose={() => setStored(undefined)} />
      )}
    </EditorSection>
  );
}
