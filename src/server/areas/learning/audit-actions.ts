import { updateProfile } from '../../../contracts/learning/profile';
import { deleteCaptions, saveCaptions } from '../../../contracts/learning/watching';
import { logOwnAccount } from '../accounts/audit-actions';
import { recordingSubject, videoSubject } from '../content/audit-actions';
import { logCall, type AuditAction } from '../site/audit/actions';
import { openingAuditAction } from './release/routes';
import { bonusAuditActions } from './bonus/records';
import { endingAuditActions } from './ending/records';

export const auditActions: AuditAction[] = [
  { ...logOwnAccount(updateProfile, 'Eigenes Profil bearbeitet'), onlyIfChanged: true },
  openingAuditAction,
  logCall(saveCaptions.videos, 'Untertitel gespeichert', videoSubject),
  logCall(saveCaptions.recordings, 'Untertitel gespeichert', recordingSubject),
  logCall(deleteCaptions.videos, 'Untertitel entfernt', videoSubject),
  logCall(deleteCaptions.recordings, 'Untertitel entfernt', recordingSubject),
  ...bonusAuditActions,
  ...endingAuditActions,
];
