/** Hands the browser a file to save. */
export function saveJson(name: string, value: unknown) {
  const file = new Blob([`${JSON.stringify(value)}\n`], { type: "application/json" });
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(file),
    download: name,
  });
  link.click();
  // Safari reads the file some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
