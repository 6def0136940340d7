/** Checks of arguments. JavaScript would ignore a wrong option, and WebAssembly round a number. */

/** `value` as a message shows it. */
export function shown(value: unknown): string {
  return typeof value === "string" ? JSON.stringify(value) : String(value);
}

/** `value`, if it is an integer from `least` to `most`. */
export function integer(name: string, value: unknown, least: number, most: number): number {
  if (typeof value === "number" && Number.isInteger(value) && least <= value && value <= most) {
    return value;
  }
  throw new RangeError(`${name} must be an integer from ${least} to ${most}, not ${shown(value)}`);
}

/** `value`, if it is a column. */
export function columnIndex(value: unknown): number {
  return integer("a column", value, 0, 6);
}

/** `value`, if it is true, false or left out. */
export function flag(name: string, value: unknown): boolean | undefined {
  if (value === undefined || typeof value === "boolean") return value;
  throw new TypeError(`${name} must be true or false, not ${shown(value)}`);
}

/** Throws unless `options` is an object with none but the `known` keys. */
export function checkOptions(options: unknown, known: readonly string[]): void {
  if (typeof options !== "object" || options === null || options instanceof AbortSignal) {
    throw new TypeError(`the options must be an object with any of ${known.join(", ")}`);
  }
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown !== undefined) {
    throw new TypeError(`${shown(unknown)} is no option here: the options are ${known.join(", ")}`);
  }
}
