/** The addresses in a mail's To line or a spreadsheet's cells, each once. Whether they are valid is for the server to say. */
export function addressesIn(pasted: string): string[] {
  const words = pasted.toLowerCase().split(/[\s<>,;:"()]+/);
  return [...new Set(words.filter((word) => word.includes("@")))];
}
