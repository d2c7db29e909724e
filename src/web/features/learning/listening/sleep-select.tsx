import { Moon } from 'lucide-react';
import { formatMinutes } from '../../../lib/formats';
import { usePlayhead, type Playhead } from '../../../lib/playhead';
import { useStore } from '../../../lib/store';
import { ControlSelect } from '../player/control-select';
import { sleepAfter, sleepTimer } from './sleep-timer';

const [OFF, AT_END] = [0, -1];

const options = [
  { value: OFF, text: 'Schlaftimer aus' },
  ...[5, 10, 15, 30, 45, 60].map((value) => ({ value, text: `In ${value} Minuten anhalten` })),
  { value: AT_END, text: 'Am Ende anhalten' },
];

function choose(value: number): void {
  if (value > 0) sleepAfter(value);
  else sleepTimer.set(value === AT_END ? 'at-end' : undefined);
}

export function SleepSelect({ playhead }: { playhead: Playhead }) {
  const timer = useStore(sleepTimer);
  const isByClock = typeof timer === 'object';
  const left = usePlayhead(playhead, () => isByClock && formatMinutes((timer.until - Date.now()) / 1000));
  return (
    <ControlSelect
      label="Schlaftimer"
      value={isByClock ? timer.minutes : timer ? AT_END : OFF}
      options={options}
      onChange={choose}
    >
      <Moon size={20} className={timer && 'fill-current'} />
      {timer === 'at-end' ? 'Ende' : left}
    </ControlSelect>
  );
}
