import { Script } from "node:vm";

type Chunk = (
  module: object,
  exports: unknown,
  require: (name: string) => unknown,
  file: string,
  folder: string,
) => void;

interface Loaded {
  exports: unknown;
  readonly script: Script;
}

/** Where the chunks come from. Each is named as it is required, such as `./main.js`. */
export interface Chunks {
  readonly folder: string;
  source(name: string): string;
  bytecode(name: string): Buffer | undefined;
}

/**
 * Loads the bundle's chunks with bytecode that was saved after they had run. It saves about twice as much time as
 * Node's own compile cache, which Node 20 lacks. docs/speed.md has the figures.
 */
export class Launcher {
  readonly modules = new Map<string, Loaded>();

  constructor(
    private readonly chunks: Chunks,
    private readonly requireBuiltIn: (name: string) => unknown,
  ) {}

  readonly require = (name: string): unknown => {
    if (!name.startsWith("./")) return this.requireBuiltIn(name);
    return (this.modules.get(name) ?? this.load(name)).exports;
  };

  compile(name: string): Script {
    return new Script(this.chunks.source(name), {
      filename: this.pathOf(name),
      cachedData: this.chunks.bytecode(name),
    });
  }

  private load(name: string): Loaded {
    const module = { exports: {}, script: this.compile(name) };
    this.modules.set(name, module);
    (module.script.runInThisContext() as Chunk)(
      module,
      module.exports,
      this.require,
      this.pathOf(name),
      this.chunks.folder,
    );
    return module;
  }

  private pathOf(name: string): string {
    return this.chunks.folder + name.slice(1);
  }
}
