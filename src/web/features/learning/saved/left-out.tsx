import { LARGEST_MATERIAL, type Bundle } from '../../../../contracts/learning/offline';
import { formatBytes } from '../../../lib/formats';
import { Notice } from '../../../ui/notice';

const REASONS = { linked: 'läuft bei einem anderen Anbieter', 'no-file': 'die Datei fehlt gerade' };

/** Names what she will not have without a connection. */
export function LeftOut({ bundle }: { bundle: Bundle }) {
  const material = [bundle, ...bundle.lessons.map(({ details }) => details)].flatMap(({ attachments }) => attachments);
  const lines = [
    ...bundle.leftOut.map(({ name, reason }) => `„${name}“ (${REASONS[reason]})`),
    ...material
      .filter(({ bytes }) => bytes > LARGEST_MATERIAL)
      .map(({ name, bytes }) => `„${name}“ (mit ${formatBytes(bytes)} zu groß)`),
  ];
  if (lines.length === 0) return null;
  return (
    <Notice>
      <p className="font-semibold">Das lässt sich nicht speichern:</p>
      <ul>
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
    </Notice>
  );
}
