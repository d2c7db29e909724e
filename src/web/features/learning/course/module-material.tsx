import { listModuleAttachments } from '../../../../contracts/content/attachments';
import type { Module } from '../../../../contracts/content/content';
import { isOutage } from '../../../lib/api-error';
import { isOnline } from '../../../lib/connection';
import { useCall } from '../../../lib/queries';
import { useStore } from '../../../lib/store';
import { AttachmentList } from '../../../ui/attachment-list';
import { Section } from '../../../ui/section';
import { FailedQuery } from '../../../ui/states';

export function ModuleMaterial({ module }: { module: Module }) {
  const query = useCall(listModuleAttachments, { id: module.id }, { gcTime: 0 });
  const attachments = query.data;
  if (useStore(isOnline) && !attachments && isOutage(query.error)) return <FailedQuery query={query} />;
  if (!attachments?.length) return null;
  return (
    <Section title="Material zum Modul">
      <div className="-mt-2 -mb-2">
        <AttachmentList attachments={attachments} />
      </div>
    </Section>
  );
}
