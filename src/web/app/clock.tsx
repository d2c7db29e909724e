import { useEffect, useState } from 'react';
import { formatClock } from '../lib/formats';

const REFRESH_MILLISECONDS = 1000;

const readClock = () => formatClock(new Date());

export function Clock() {
  const [shown, setShown] = useState(readClock);
  useEffect(() => {
    const timer = setInterval(() => setShown(readClock()), REFRESH_MILLISECONDS);
    return () => clearInterval(timer);
  }, []);
  return <p className="shrink-0 text-muted tabular-nums lg:text-sm">{shown}</p>;
}
