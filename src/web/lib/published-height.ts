/** Makes a `ref` that keeps its element's height in a CSS variable, so that the rest of the page can stay clear of it. */
export const publishHeight = (variable: string) => (element: HTMLDivElement) => {
  const { style } = document.documentElement;
  const observer = new ResizeObserver(() => style.setProperty(variable, `${element.offsetHeight}px`));
  observer.observe(element);
  return () => {
    observer.disconnect();
    style.removeProperty(variable);
  };
};
