import { formatDay } from '../../../../common/german';
import { useUser } from '../../../lib/session';
import { Notice } from '../../../ui/notice';

/** For somebody who waits for her group while an earlier term still describes her access. */
export function ComingGroupNotice() {
  const { comingGroup } = useUser();
  if (!comingGroup) return null;
  return (
    <Notice>
      Am {formatDay(comingGroup.start)} geht es für dich in einer Gruppe weiter. Sie heißt{' '}
      <strong className="font-semibold">{comingGroup.name}</strong>.{' '}
      {comingGroup.communityUrl && (
        <a href={comingGroup.communityUrl} target="_blank" rel="noreferrer">
          Lerne die anderen schon kennen
        </a>
      )}
    </Notice>
  );
}
