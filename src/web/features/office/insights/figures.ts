import { counted, formatNumber } from '../../../../common/amounts';
import { insightRules } from '../../../../common/insights';
import type { Insights } from '../../../../contracts/office/insights';
import type { People } from '../../../lib/people';
import { formatWait, hasEnough, outOf, share } from './wording';

const { activeDays, fewestPeople, moduleDays, onwardDays, promisedHours } = insightRules;

/** A tile, and the popup behind it. */
export interface Figure {
  /** Absent while there are too few. The title then stands in for the label, which reads on from the value. */
  value?: string;
  label: string;
  base: string;
  title: string;
  explanation: string;
  groups: People[];
}

const tooFew = (base: number) => `Noch zu wenige: bisher ${base}, nötig sind\u00a0${fewestPeople}`;

function activityFigure({ activity: { active, away }, leftOut }: Insights): Figure {
  const base = active.length + away.length;
  return {
    value: base > 0 ? outOf(active.length, base) : undefined,
    label: `in den letzten ${activeDays} Tagen aktiv`,
    base: hasEnough({ base }) ? 'von allen mit laufendem Zugang' : 'Noch zu wenige für eine Aussage',
    title: 'Wer aktiv ist',
    explanation: `Es zählt, wer heute Zugang hat und mitten in der Laufzeit ist. Aktiv ist, wer in den letzten ${activeDays} Tagen in deiner Academy war, egal in welchem Programm. Der gewählte Zeitraum ändert daran nichts.`,
    groups: [
      { name: `In den letzten ${activeDays} Tagen aktiv`, ids: active },
      { name: `Noch nie oder seit über ${activeDays} Tagen nicht da`, ids: away },
      { name: 'Nicht mitgezählt: Start steht noch bevor', ids: leftOut.notStarted },
      { name: 'Nicht mitgezählt: pausiert', ids: leftOut.paused },
      { name: 'Nicht mitgezählt: Zahlung offen oder erstattet', ids: leftOut.unpaid },
    ],
  };
}

function finishingFigure({ finishing: { finished, unfinished, early } }: Insights): Figure {
  const base = finished.length + unfinished.length;
  return {
    value: hasEnough({ base }) ? share(finished.length, base) : undefined,
    label: 'kommen bis ans Ende',
    base: hasEnough({ base }) ? `von ${formatNumber(base)}, deren Laufzeit vorbei ist` : tooFew(base),
    title: 'Wer bis ans Ende kommt',
    explanation: `Es zählt, wessen Laufzeit vorbei ist oder wen du abgeschlossen hast, sofern bis dahin alle Module des Pakets offen waren. Ohne Laufzeitende zählt jemand, sobald für jedes Modul ${moduleDays / 7} Wochen Zeit war. Wer früher fertig ist, zählt erst dann mit, sonst sähe die Zahl zu gut aus.`,
    groups: [
      { name: 'Bis ans Ende gekommen', ids: finished },
      { name: 'Nicht bis ans Ende gekommen', ids: unfinished },
      { name: 'Noch nicht mitgezählt: vorzeitig fertig', ids: early },
    ],
  };
}

function onwardFigure({ wentOn, didNot, early, programmes }: NonNullable<Insights['onward']>): Figure {
  const base = wentOn.length + didNot.length;
  return {
    value: hasEnough({ base }) ? outOf(wentOn.length, base) : undefined,
    label: 'buchen ein weiteres Programm',
    base: hasEnough({ base }) ? `bis ${onwardDays} Tage nach ihrem Ende` : tooFew(base),
    title: 'Wer weitermacht',
    explanation: `Es zählt, wessen Laufzeit seit mindestens ${onwardDays} Tagen vorbei ist. Weitergemacht hat, wer nach dem Einstieg und bis ${onwardDays} Tage nach dem Ende ein anderes Programm gekauft oder von dir bekommen hat. Gratis-Anmeldungen und Erstattetes gelten nicht. Wer schon alles hatte, zählt nicht mit.`,
    groups: [
      ...programmes.map(({ name, people }) => ({ name: `Weiter mit „${name}“`, ids: people })),
      { name: 'Kein weiteres Programm in dieser Zeit', ids: didNot },
      { name: 'Noch nicht mitgezählt: schon weitergemacht', ids: early },
    ],
  };
}

function answerFigure({ answerTimes }: Insights): Figure {
  const { base, medianMinutes, isAtLeast, late, open, closedSilently } = answerTimes;
  const remarks = [
    medianMinutes === undefined ? tooFew(base) : `Median aus ${formatNumber(base)} Wartezeiten`,
    late > 0 && `${formatNumber(late)}-mal über ${promisedHours} Stunden`,
    open > 0 && `${formatNumber(open)} noch offen`,
  ];
  const silent = `Ohne Antwort erledigt und deshalb nicht mitgezählt: ${counted(closedSilently, 'Nachricht', 'Nachrichten')}.`;
  return {
    value: medianMinutes === undefined ? undefined : `${isAtLeast ? 'über ' : ''}${formatWait(medianMinutes)}`,
    label: 'bis zu deiner Antwort',
    base: remarks.filter(Boolean).join('; '),
    title: 'Wie schnell du antwortest',
    explanation: `Es zählt jedes Warten auf dich, im Support und bei geteilten Antworten. Der Median ist die Mitte: Die Hälfte ging schneller, die Hälfte dauerte länger. Was noch offen ist, zählt mit, sobald es länger wartet als üblich. ${closedSilently > 0 ? silent : ''}`,
    groups: [
      { name: 'Warten noch auf eine Antwort', ids: answerTimes.waiting },
      { name: `Über ${promisedHours} Stunden gewartet`, ids: answerTimes.keptWaiting },
      { name: 'Antwort bekommen', ids: answerTimes.answered },
    ],
  };
}

export const figuresOf = (insights: Insights): Figure[] => [
  activityFigure(insights),
  finishingFigure(insights),
  ...(insights.onward ? [onwardFigure(insights.onward)] : []),
  answerFigure(insights),
];
