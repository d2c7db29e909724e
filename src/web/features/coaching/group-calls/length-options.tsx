const USUAL_LENGTHS = [45, 60, 90, 120, 180];

/** The `<option>`s for a call's length in minutes. */
export function LengthOptions({ chosen }: { chosen: number }) {
  return [...new Set([...USUAL_LENGTHS, chosen])].map((minutes) => (
    <option key={minutes} value={minutes}>
      {minutes} Minuten
    </option>
  ));
}
