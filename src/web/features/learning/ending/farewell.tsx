import { paragraphsOf } from '../../../../common/placeholders';
import { useCoach } from '../../../lib/coach';
import { CoachPortrait } from '../../../ui/coach-chip';
import { Landscape } from '../../../ui/landscape';

/** The coach's letter. */
export function Farewell({ text }: { text: string }) {
  const { name } = useCoach();
  return (
    <section aria-label={`Ein paar Worte von ${name}`} className="animate-rise overflow-hidden card">
      <Landscape seed={10} className="block h-32 w-full sm:h-44" />
      <div className="relative -mt-13 flex flex-col gap-3 px-5 pb-6 sm:px-8 sm:pb-8 sm:text-[1.0625rem]">
        <div className="self-start rounded-full bg-card p-1">
          <CoachPortrait large />
        </div>
        {paragraphsOf(text).map((paragraph, index) => (
          <p key={index} className="leading-relaxed wrap-anywhere whitespace-pre-line">
            {paragraph}
          </p>
        ))}
        <p className="mt-1 font-serif text-xl wrap-anywhere text-done">{name}</p>
      </div>
    </section>
  );
}
