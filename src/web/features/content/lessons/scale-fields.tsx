import { lessonLimits } from '../../../../common/lesson-limits';
import { limits } from '../../../../common/limits';
import type { Scale } from '../../../../contracts/content/questions';
import type { AskedScale } from '../../../../contracts/content/scales';
import { Checkbox, SelectField, TextField } from '../../../ui/field';
import type { EditedQuestion } from './edited-questions';

const { fewestSteps, mostSteps } = lessonLimits;
const STEPS = Array.from({ length: mostSteps - fewestSteps + 1 }, (_, index) => fewestSteps + index);

const scaleInWords = ({ steps, low, high }: Scale) => `Von 1${low && ` (${low})`} bis ${steps}${high && ` (${high})`}`;

interface ScaleFieldsProps {
  question: EditedQuestion;
  /** Those of the programme. */
  scales: AskedScale[];
  onChange: (change: Partial<EditedQuestion>) => void;
}

export function ScaleFields({ question, scales, onChange }: ScaleFieldsProps) {
  const { id, text, scale, repeats, weekly } = question;
  const others = scales.filter((each) => each.id !== id);
  const changeScale = (change: Partial<Scale>) => onChange({ scale: { ...scale, ...change } });

  function askAgain(chosenId: number): void {
    const earlier = others.find((each) => each.id === chosenId);
    onChange({ repeats: earlier?.id, ...(earlier && { scale: earlier.scale, text: text.trim() || earlier.text }) });
  }

  return (
    <>
      {(others.length > 0 || repeats !== undefined) && (
        <SelectField
          label="Eine frühere Skala noch einmal stellen?"
          hint={repeats && `${scaleInWords(scale)}, wie beim ersten Mal. Deine Kunden sehen ihre Antworten als Kurve.`}
          value={repeats ?? 0}
          onChange={({ target }) => askAgain(Number(target.value))}
        >
          <option value={0}>Nein, das ist eine neue Skala</option>
          {others.map((each) => (
            <option key={each.id} value={each.id}>
              {each.text} (aus „{each.lesson}“)
            </option>
          ))}
          {repeats && !others.some((each) => each.id === repeats) && <option value={repeats}>Ja, wie bisher</option>}
        </SelectField>
      )}
      {repeats === undefined && (
        <div className="grid gap-3 sm:grid-cols-[8rem_1fr_1fr]">
          <SelectField
            label="Stufen"
            value={scale.steps}
            onChange={({ target }) => changeScale({ steps: Number(target.value) })}
          >
            {STEPS.map((steps) => (
              <option key={steps} value={steps}>
                1 bis {steps}
              </option>
            ))}
          </SelectField>
          {(['low', 'high'] as const).map((end) => (
            <TextField
              key={end}
              label={`${end === 'low' ? 1 : scale.steps} bedeutet`}
              placeholder={end === 'low' ? 'z. B. gar nicht' : 'z. B. sehr'}
              maxLength={limits.nameLength}
              value={scale[end]}
              onChange={({ target }) => changeScale({ [end]: target.value })}
            />
          ))}
        </div>
      )}
      <Checkbox
        label="Auch als wöchentlichen Check-in stellen"
        hint="Wer sie hier beantwortet hat, findet sie danach jede Woche auf der Startseite."
        checked={weekly}
        onChange={({ target }) => onChange({ weekly: target.checked })}
      />
    </>
  );
}
