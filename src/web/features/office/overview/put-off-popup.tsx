import { useAction } from '../../../lib/actions';
import { Button } from '../../../ui/button';
import { Popup } from '../../../ui/modal';

const DELAYS = { 'Bis morgen': 1, 'Für drei Tage': 3, 'Für eine Woche': 7, 'Für einen Monat': 30 };

interface PutOffPopupProps {
  lead: string;
  /** The popup closes when this resolves. */
  onChoose: (days: number) => Promise<unknown>;
  onClose: () => void;
}

export function PutOffPopup({ lead, onChoose, onClose }: PutOffPopupProps) {
  const choose = useAction((days: number) => onChoose(days).then(onClose));
  return (
    <Popup title="Zurückstellen" onClose={onClose} lead={lead}>
      <div className="grid gap-3 sm:grid-cols-2">
        {Object.entries(DELAYS).map(([label, days]) => (
          <Button key={label} onClick={() => choose.run(days)}>
            {label}
          </Button>
        ))}
      </div>
    </Popup>
  );
}
