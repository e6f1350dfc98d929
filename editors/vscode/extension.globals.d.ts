// For tsc: the parts of Node, of VS Code and of its client that the extension calls.
declare module 'child_process' {
  function spawnSync(command: string, args: string[]): { error?: Error };
}

declare module 'vscode' {
  interface ExtensionContext { subscriptions: object[] }
  const window: { showErrorMessage(text: string): void };
  const workspace: {
    getConfiguration(section: string): { get<T>(key: string, fallback: T): T };
    onDidChangeConfiguration(listener: (change: { affectsConfiguration(section: string): boolean }) => void): object;
  };
}

declare module 'vscode-languageclient/node' {
  class LanguageClient {
    constructor(name: string, server: { command: string; args: string[] }, options: object);
    isRunning(): boolean;
    start(): Promise<void>;
    stop(): Promise<void>;
  }
}
