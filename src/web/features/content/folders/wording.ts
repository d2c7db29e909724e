import { isAudioFile, isToBeSent } from '../../../../common/folder-plan/entries';
import type { Entry, Reason, Role } from '../../../../common/folder-plan/types';
import { counted, formatList } from '../../../lib/formats';

export const reasonTexts: Record<Reason, string> = {
  'no-module': 'Wir wissen nicht, in welches Modul das gehört.',
  'number-zero': 'Der Ordner hat die Nummer 0, die Module beginnen aber bei 1.',
  'same-number': 'Ein anderer Ordner hat dieselbe Nummer.',
  taken: 'In das Modul mit dieser Nummer oder diesem Namen kommt schon ein anderer Ordner.',
  'holds-modules': 'Wir wissen nicht, ob dieser Ordner ein Modul ist oder mehrere enthält.',
  chosen: 'Du hast es so gewählt.',
  'system-file': 'Das ist eine versteckte Datei deines Computers.',
  'unknown-type': 'Diese Art von Datei nehmen wir nicht von selbst mit.',
  subfolder: 'Dieser Unterordner ist vielleicht nicht für deine Kunden gedacht.',
  'on-its-way': 'Diese Datei wird gerade schon hochgeladen.',
  changed: 'Es gibt schon eine andere Datei mit diesem Namen. Wähle, ob diese sie ersetzen soll.',
  'maybe-known': 'Ein Video mit diesem Dateinamen ist schon da. Wähle ein Modul, falls dies ein anderes ist.',
  duplicate: 'Dafür ist schon eine andere Datei vorgesehen.',
  'is-material': 'Dieses Audio ist hier schon Material. Wähle ein Modul, wenn es auch eine Lektion werden soll.',
  'sound-of-video': 'Das ist wohl nur der Ton des Videos daneben.',
  'in-bin': 'Diese Aufzeichnung hast du gelöscht. Sie liegt noch im Papierkorb.',
  'no-video': 'Kein Video hat diesen Namen oder diese Nummer.',
  'several-videos': 'Der Name passt zu mehreren Videos.',
  'video-left-out': 'Das Video dazu wird nicht hochgeladen.',
};

const roleNames: Record<Role | 'audio', [one: string, many: string]> = {
  video: ['Video', 'Videos'],
  audio: ['Audio', 'Audios'],
  captions: ['Untertitel-Datei', 'Untertitel-Dateien'],
  material: ['Material', 'Materialien'],
};

export const kindOf = (entry: Entry) => (entry.role === 'video' && isAudioFile(entry) ? 'audio' : entry.role);

export const isSystemEntry = (entry: Entry): boolean => entry.outcome === 'left-out' && entry.reason === 'system-file';

const countFiles = (entries: Entry[]): number => new Set(entries.map(({ file }) => file)).size;

/** Such as "3 Videos und 1 Material, 2 schon da". */
export function summaryOf(entries: Entry[]): string {
  const sent = Object.entries(roleNames).flatMap(([role, [one, many]]) => {
    const count = countFiles(entries.filter((entry) => isToBeSent(entry) && kindOf(entry) === role));
    return count > 0 ? counted(count, one, many) : [];
  });
  const known = countFiles(entries.filter(({ outcome }) => outcome === 'known'));
  const leftOut = countFiles(entries.filter(({ outcome }) => outcome === 'left-out'));
  return [
    formatList(sent),
    known > 0 && `${known} schon da`,
    leftOut > 0 && counted(leftOut, 'bleibt weg', 'bleiben weg'),
  ]
    .filter(Boolean)
    .join(' · ');
}
