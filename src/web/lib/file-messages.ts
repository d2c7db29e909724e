import { limits, sizeText } from '../../common/limits';
import type { FileFieldErrorCode, FileFailureCode } from '../../contracts/file-failures';

const COPY_EMBED_CODE = 'Bitte kopiere bei Vimeo unter „Teilen“ den Einbettungscode und füge ihn hier ein.';

export const fileFieldMessages: Record<Exclude<FileFieldErrorCode, `image-${string}`>, string> = {
  'table-too-large': `Die Datei ist größer als ${sizeText(limits.importBytes)}. Bitte teile sie auf.`,
  'unsupported-link':
    'Bitte füge einen Link von Vimeo, YouTube, Loom oder Bunny ein oder die https-Adresse einer MP4-, WebM- oder HLS-Datei.',
  'link-to-collection': 'Dieser Link führt zu einer Sammlung. Bitte öffne das einzelne Video und kopiere dessen Link.',
  'link-vimeo-review': `Das ist eine Review-Seite von Vimeo, die sich nicht einbetten lässt. ${COPY_EMBED_CODE}`,
  'link-vimeo-share': `Dieser Teilen-Link von Vimeo nennt die Nummer des Videos nicht. ${COPY_EMBED_CODE}`,
  'link-expires':
    'Dieser Link hat ein Ablaufdatum, danach spielt das Video nicht mehr. Bitte nimm einen ohne „expires“. Bei Bunny schaltest du dafür unter „Security“ die „Token Authentication“ aus und trägst die Academy bei „Allowed Domains“ ein.',
};

export const fileProblems: Record<Exclude<FileFailureCode, 'pdf-too-heavy'>, string> = {
  'video-too-large': `Die Datei ist größer als ${sizeText(limits.videoBytes)}. Bitte exportiere sie kleiner.`,
  'video-too-long': `Die Aufnahme ist länger als ${limits.videoSeconds / 3600} Stunden. Bitte teile sie auf.`,
  'video-format':
    'Das ist keine Videodatei, die wir lesen können. Möglich sind MP4, MOV, MKV, WebM und AVI, in Modulen auch Audio als MP3, M4A, WAV, FLAC und Ogg.',
  'video-codec':
    'Bild oder Ton dieser Datei können wir nicht lesen. Bitte exportiere ein Video als MP4 (H.264), ein Audio als MP3.',
  'video-no-picture': 'Diese Datei hat kein Bild. Bitte wähle ein Video.',
  'video-needs-ffmpeg':
    'Für diese Datei muss auf dem Server ffmpeg installiert sein („apt install ffmpeg“). Bis dahin gehen MP4 (H.264) und WebM mit einer Tonspur, in Modulen auch MP3 und M4A.',
  'video-needs-zscale':
    'Das Video ist in HDR, und dem ffmpeg auf dem Server fehlt dafür der Filter „zscale“ („apt install ffmpeg“ hat ihn). Bis dahin exportiere es bitte ohne HDR.',
  'captions-format': 'In dieser Datei stehen keine Untertitel. Bitte wähle eine VTT- oder SRT-Datei.',
  'captions-timing':
    'In den Untertiteln ist eine Zeitangabe unlesbar, oder ein Ende liegt vor dem Anfang. Bitte prüfe die Zeilen mit „-->“.',
  'captions-too-large': `Die Untertitel-Datei ist größer als ${sizeText(limits.captionBytes)}. Bitte prüfe, ob es die richtige ist.`,
  'attachment-too-large': `Die Datei ist größer als ${sizeText(limits.attachmentBytes)}. Bitte verkleinere sie oder teile sie auf.`,
  'calls-folder-away':
    'Der Ordner mit den Aufzeichnungen ist gerade leer oder nicht eingebunden. Bitte versuch es wieder, wenn er zurück ist.',
  'attachment-empty': 'Die Datei ist leer. Bitte wähle eine andere.',
  'video-broken': 'Die Datei ist unvollständig oder beschädigt. Bitte exportiere sie noch einmal.',
  'table-too-large': fileFieldMessages['table-too-large'],
  'table-too-long': `Die Tabelle hat mehr als ${limits.importRows.toLocaleString('de-DE')} Zeilen. Bitte teile sie auf.`,
  'table-too-heavy':
    'Diese Datei hat zu viele Zellen. Bitte lösche Spalten und Blätter, die du nicht brauchst, oder speichere sie als CSV.',
  'table-format':
    'Diese Datei können wir nicht als Tabelle lesen. Bitte speichere sie als Excel-Datei (.xlsx) oder als CSV.',
  'table-old-excel':
    'Die Datei hat ein Kennwort oder ist keine lesbare Excel-Datei. Bitte speichere sie ohne Kennwort als .xlsx oder CSV.',
};
