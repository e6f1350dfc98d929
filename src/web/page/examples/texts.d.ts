// The build turns these files into their text.
declare module '*.cfg' {
    const text: string;
    export default text;
}

declare module '*.map' {
    const text: string;
    export default text;
}
