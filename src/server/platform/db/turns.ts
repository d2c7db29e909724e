/** Each caller gets its turn in order, and ends it with the function that it is given. */
export function turns(): () => Promise<() => void> {
  let last = Promise.resolve();
  return () =>
    new Promise((start) => {
      last = last.then(() => new Promise<void>((end) => start(end)));
    });
}
