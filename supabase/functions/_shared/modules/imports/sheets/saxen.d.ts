/** The package comes without types. These are the parts in use. */
declare module 'saxen' {
  interface Events {
    openTag: (tag: string, attributes: () => Record<string, string | undefined>) => void;
    closeTag: (tag: string) => void;
    text: (text: string) => void;
    cdata: (text: string) => void;
    error: (error: Error) => void;
  }

  export class Parser {
    on<Name extends keyof Events>(name: Name, listener: Events[Name]): this;
    write(xml: string): this;
    end(): Error | null;
  }
}
