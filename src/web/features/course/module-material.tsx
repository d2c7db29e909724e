import { listModuleAttachments } from '../../../contracts/attachments';
import type { Module } from '../../../contracts/catalog';
import { useCall } from '../../lib/queries';
import { AttachmentList } from '../../ui/attachment-list';
import { Section } from '../../ui/page';

export function ModuleMaterial({ module }: { module: Module }) {
  const attachments = useCall(listModuleAttachments, { id: module.id }, { gcTime: 0 }).data;
  if (!attachments?.length) return null;
  return (
    <Section title="Material zum Modul">
      <div className="-mt-2 -mb-2">
        <AttachmentList attachments={attachments} />
      </div>
    </Section>
  );
}
