/** "1 file", "1,200 files". */
export function counted(count: number, noun: string): string {
    const plural = noun.endsWith('x') ? `${noun}es` : `${noun}s`;
    return `${count.toLocaleString('en')} ${count === 1 ? noun : plural}`;
}

export function baseName(path: string): string {
    return path.slice(path.lastIndexOf('/') + 1);
}

export function causeOf(failure: unknown): string {
    return failure instanceof Error ? failure.message : String(failure);
}
