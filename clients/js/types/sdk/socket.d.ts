// Made from the JSDoc in the source by `make spec`. Do not edit.
/** @typedef {new (url: string, protocols: string[]) => any} SocketClass */
/**
 * @param {string} url
 * @param {SocketClass} Socket
 * @returns {{socket: any, cut: () => void}}
 */
export function openSocket(url: string, Socket: SocketClass): {
    socket: any;
    cut: () => void;
};
export type SocketClass = new (url: string, protocols: string[]) => any;
