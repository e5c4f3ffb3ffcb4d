/** The top-level declarations of a scanner, gathered as they are needed. Equal ones are declared once. */
export interface Module {
  /** Declares a `Scanner` whose parameters are `start` and `room`, and gives its name. */
  scanner(name: string, body: string): string;
  /** The same for a type, whose `body` is asked for once and may call the scanner itself. */
  scannerOf(type: { name: string }, body: () => string): string;
  /** Declares a constant and gives its name. */
  constant(name: string, expression: string): string;
  declarations(): string[];
}

export function startModule(): Module {
  const declared = new Map<string, { name: string; code: string }>();
  const names = new Map<object, string>();

  function declare(wanted: string, content: string, write: (name: string) => string): string {
    const known = declared.get(content);
    if (known) return known.name;
    const isTaken = [...declared.values()].some(({ name }) => name === wanted);
    const name = isTaken ? `${wanted}_${declared.size}` : wanted;
    declared.set(content, { name, code: write(name) });
    return name;
  }

  return {
    // Primitives are named `scanX`, so no type's name can clash with one.
    scanner: (name, body) =>
      declare(`pass${name}`, body, (name) => `const ${name}: Scanner = (start, room) => {${body}};`),
    scannerOf(type, body) {
      const known = names.get(type);
      if (known) return known;
      const name = `walk${type.name}`;
      names.set(type, name);
      const code = `const ${name}: Scanner = (start, room) => {${body()}};`;
      declared.set(name, { name, code });
      return name;
    },
    constant: (name, expression) => declare(name, expression, (name) => `const ${name} = ${expression};`),
    declarations: () => [...declared.values()].map(({ code }) => code),
  };
}
