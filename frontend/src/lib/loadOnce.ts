/** Loads on the first call only. Once that is done, React's `use` reads the promise without showing a fallback. */
export function loadOnce<T>(load: () => Promise<T>) {
  let loading: Promise<T> | undefined;
  return () => {
    loading ??= load().then((value) => {
      Object.assign(loading as Promise<T>, { status: "fulfilled", value });
      return value;
    });
    return loading;
  };
}
