import type { FastifyReply } from 'fastify';
import { fullName } from '../../../../common/german';
import { found } from '../../../platform/errors';
import { inSubprocess } from '../../../platform/heavy/subprocess';
import { isAdministrator } from '../../../platform/roles';
import type { Services } from '../../../platform/services';
import { programmeById, readCatalog } from '../../content/catalog/catalog';
import type { Member } from '../../membership/members';
import { readPdfLook } from '../../site/pdf/look';
import { pdfTask, sendPdf } from '../../site/pdf/send';
import { readSettings } from '../../site/settings/settings';
import { readAttendance } from './attendance';
import type drawCertificate from './certificate.subprocess';
import { sampleFinisher } from './page';
import { readEndingSettings } from './settings';

const draw = inSubprocess<typeof drawCertificate>(pdfTask(new URL('./certificate.subprocess.ts', import.meta.url)));

/** An administrator gets a sample, also before she has switched the certificate on. */
export async function sendCertificate(services: Services, reply: FastifyReply, member: Member, programmeId: number) {
  const { db, clock } = services;
  const catalog = await readCatalog(db);
  const programme = programmeById(catalog, programmeId).name;
  const settings = await readEndingSettings(db, catalog, programmeId);
  const sample = isAdministrator(member) ? sampleFinisher(catalog, programmeId, clock()) : undefined;
  const earned = settings.certificate ? await readAttendance(db, catalog, member, programmeId) : undefined;
  const certificate = {
    attendance: found(sample?.attendance ?? earned),
    name: fullName({ ...member, ...sample?.person }),
    programme,
    text: settings.certificateText,
    coachName: (await readSettings(db)).coachName,
    isSample: sample !== undefined,
    look: await readPdfLook(services),
  };
  return sendPdf(reply, 'Teilnahmebescheinigung.pdf', await draw(certificate));
}
