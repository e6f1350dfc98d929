// What contention.html defines for contention.js.
declare const rows: number, columns: string[];
