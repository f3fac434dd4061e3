// Made from the JSDoc in the source by `make spec`. Do not edit.
/** @import { State } from "../../protocol.js" */
/** Keeps the last state of each room on one link. */
export class Patcher {
    /**
     * Takes every message, and gives an update its whole `state`, if there is one to patch.
     * @param {any} message
     */
    complete(message: any): any;
    #private;
}
