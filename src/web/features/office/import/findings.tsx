import { clsx } from 'clsx';
import { CircleAlert, TriangleAlert } from 'lucide-react';
import type { Finding } from '../../../../contracts/office/customer-files';
import { limits } from '../../../../common/limits';
import { formatNumber } from '../../../lib/formats';
import { moduleCount } from '../../../lib/titles';

const sentences: Record<Finding['code'], (value: string) => string> = {
  'no-email-column': () => 'Wir finden keine Spalte mit E-Mail-Adressen. Bitte ordne sie bei den Spalten zu.',
  'column-twice': (first) => `Diese Spalte bedeutet dasselbe wie „${first}“. Bitte übernimm nur eine von beiden.`,
  'no-rows': () => 'In der Datei stehen keine Kunden.',
  'open-quote': () => 'Hier beginnt ein Anführungszeichen, das nicht wieder geschlossen wird.',
  'extra-cells': (cell) => `„${cell}“ steht unter keiner Überschrift. Vielleicht ist die Zeile verrutscht.`,
  'missing-email': (cell) => `Die E-Mail-Adresse fehlt. Die Zeile beginnt mit „${cell}“.`,
  'invalid-email': (cell) => `„${cell}“ ist keine E-Mail-Adresse.`,
  'email-twice': (row) =>
    `Dieselbe Adresse steht schon in Zeile ${row}, mit anderen Angaben. Eine weitere Zeile braucht denselben Namen und dieselben Kontaktdaten, und dazu ein anderes Programm oder einen Start nach dem Ende jener Zeile.`,
  taken: (cell) => `„${cell}“ gehört schon zu einem anderen Konto.`,
  'too-long': () => `Der Text ist länger als ${limits.nameLength} Zeichen.`,
  'control-characters': () => 'Der Text enthält unsichtbare Steuerzeichen.',
  'unknown-package': (cell) => `Das Paket „${cell}“ kennen wir nicht. Ordne es oben zu oder leg es an.`,
  'no-package': () => 'Es ist kein Paket genannt, und keines ist aktiv.',
  'unknown-status': (cell) =>
    `Den Status „${cell}“ kennen wir nicht. Schreib „aktiv“ oder „abgeschlossen“ oder wähle für die Spalte „Nicht übernehmen“.`,
  'invalid-date': (cell) => `„${cell}“ ist kein gültiges Datum.`,
  'ambiguous-date': (cell) =>
    `„${cell}“ ist nicht eindeutig: Vorn kann der Tag oder der Monat stehen. Schreib es wie 31.12.2027.`,
  'end-before-start': () => 'Das Ende liegt vor dem Start.',
  'invalid-module': (cell) => `„${cell}“ ist keine Modulnummer.`,
  'module-beyond-package': (count) => `Dieses Paket hat nur ${moduleCount(Number(count))}.`,
  'not-yes-or-no': (cell) => `„${cell}“ ist weder „ja“ noch „nein“.`,
  'other-sheets': (names) =>
    `Auch in anderen Tabellenblättern stehen Adressen: ${names}. Importiere sie bei Bedarf danach.`,
  'rare-encoding': () => 'Die Datei ist in einem seltenen Format gespeichert. Bitte prüfe in der Vorschau die Umlaute.',
  garbled: (cell) => `In „${cell}“ scheint ein Buchstabe beschädigt zu sein. Wir übernehmen den Text, wie er ist.`,
  'default-package': (name) =>
    `Neue Kunden, bei denen kein Paket steht, bekommen ${name}. Unten kannst du ein anderes wählen.`,
  'former-address': (address) =>
    `Das ist eine frühere Adresse des Kontos, das jetzt ${address} nutzt. Die Zeile gilt für dieses Konto, die neue Adresse bleibt.`,
  'smaller-package': (name) =>
    `Bisher ist das größere Paket ${name} eingetragen. Mit dem kleineren endet auch die Laufzeit früher, wenn in der Zeile kein Ende steht.`,
  reactivated: () => 'Die Betreuung ist abgeschlossen und wird mit dem Import wieder aktiv.',
  'term-cut': (end) => `Die Laufzeit geht bisher bis ${end} und wird mit dem Import kürzer.`,
  'access-prolonged': (end) => `Du hast den Zugang zum ${end} beendet. Mit dem Import gilt er länger.`,
  'status-kept': () => 'In der Datei steht „aktiv“. Die Betreuung ist abgeschlossen und bleibt es.',
  'package-kept': (name) => `In der Datei steht ein kleineres Paket. Es bleibt bei ${name}.`,
  'end-kept': (end) => `In der Academy steht als Ende ${end}. Das Ende aus der Datei wird nicht übernommen.`,
  'short-postcode': (cell) => `${cell} hat nur vier Ziffern. Bei einer deutschen Postleitzahl fehlt vorn eine 0.`,
  'several-values': (others) => `Hier stehen mehrere Angaben. Wir nehmen die erste und lassen weg: ${others}`,
  'formula-error': (cell) => `„${cell}“ ist der Fehler einer Formel. Wir lassen die Angabe weg.`,
  'above-header': (cell) => `${cell} steht über den Überschriften und wird nicht gelesen.`,
  'repeated-row': (row) => `Diese Zeile wiederholt Zeile ${row} und wird übersprungen.`,
  administrator: (cell) => `${cell} gehört einem Administrator. Die Zeile wird übersprungen.`,
  'phone-rounded': (cell) => `Die Tabelle hat die Telefonnummer auf „${cell}“ gerundet. Wir lassen sie weg.`,
  'stored-as-number': (cell) => `${cell} ist als Zahl gespeichert. Vielleicht fehlt vorn eine 0 oder ein +.`,
  'name-split': (lastname) =>
    `Hier ist nicht eindeutig, was Vor- und was Nachname ist. Wir nehmen „${lastname}“ als Nachnamen.`,
  'no-videos-yet': (module) =>
    `Modul ${module} hat noch keine Videos, dort wird also nichts abgehakt. Importiere die Datei noch einmal, wenn sie da sind.`,
  'progress-kept': (module) => `Der Fortschritt reicht schon bis Modul ${module} und bleibt so.`,
  'other-term': (start) => `Die Zeile betrifft den Zugang ab ${start}, nicht den aktuellen. Er bleibt, wie er ist.`,
  'new-group': (name) => `Die Gruppe „${name}“ gibt es noch nicht. Wir legen sie an, ohne gemeinsamen Start.`,
  'group-unreadable': (cell) => `„${cell}“ taugt nicht als Name einer Gruppe. Wir lassen die Angabe weg.`,
  'calls-unreadable': (cell) => `„${cell}“ ist keine Zahl von Calls. Wir lassen die Angabe weg.`,
  'notes-unreadable': () =>
    `Die Notiz ist fehlerhaft oder hat einen Absatz mit mehr als ${formatNumber(limits.messageLength)} Zeichen. Wir lassen sie weg.`,
};

const cellLabel = (row: number | undefined, { column, customer }: Finding) =>
  [row && `Zeile ${row}`, customer ?? (column && `Spalte „${column}“`)].filter(Boolean).join(', ');

interface FindingsProps {
  title: string;
  findings: Finding[];
  count: number;
  blocking?: boolean;
  onSkip?: (row: number) => void;
}

export function Findings({ title, findings, count, blocking, onSkip }: FindingsProps) {
  if (count === 0) return null;
  const Icon = blocking ? CircleAlert : TriangleAlert;
  return (
    <div className={clsx('rounded-control px-4 py-3', blocking ? 'bg-danger-tint' : 'bg-warning-tint')}>
      <p className={clsx('flex gap-2 font-semibold', blocking ? 'text-danger' : 'text-warning')}>
        <Icon size={18} className="mt-0.75" /> {title}
      </p>

      <ul
        aria-label={blocking ? 'Fehler' : 'Hinweise'}
        // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it
        tabIndex={0}
        className="mt-2 flex max-h-64 flex-col gap-1.5 overflow-y-auto text-compact sm:pl-6.5"
      >
        {findings.map(({ row, ...finding }, index) => (
          <li key={index}>
            {cellLabel(row, finding) && <span className="font-semibold">{cellLabel(row, finding)}: </span>}
            {sentences[finding.code](finding.value)} {/* An open quotation mark spoils the rows after it too. */}
            {onSkip && row && row !== findings[index + 1]?.row && finding.code !== 'open-quote' && (
              <button type="button" className="min-h-6 font-semibold underline" onClick={() => onSkip(row)}>
                Zeile {row} überspringen
              </button>
            )}
          </li>
        ))}
        {count > findings.length && <li>… und {formatNumber(count - findings.length)} mehr.</li>}
      </ul>
    </div>
  );
}
