const SAMPLES_PER_SECOND = 8000;
/** Android shows no lock-screen controls for a sound of five seconds or less. */
const SECONDS = 10;

let address: string | undefined;

/** The address of a silent WAV file: mono, with 16 bits a sample. */
export function silence(): string {
  const bytes = SAMPLES_PER_SECOND * SECONDS * 2;
  const format = [
    new Uint16Array([1, 1]),
    Uint32Array.of(SAMPLES_PER_SECOND, SAMPLES_PER_SECOND * 2),
    new Uint16Array([2, 16]),
  ];
  const header = [
    'RIFF',
    Uint32Array.of(36 + bytes),
    'WAVEfmt ',
    Uint32Array.of(16),
    ...format,
    'data',
    Uint32Array.of(bytes),
  ];
  return (address ??= URL.createObjectURL(new Blob([...header, new Uint8Array(bytes)], { type: 'audio/wav' })));
}
