// What the generator needs from each kind of server. A driver exports `openRoom`.

export type Move = { type: "roll" | "shut"; id: number; tiles?: number[] | null };

/** `roll` is 0 before a roll. `isHistory` marks the matches that only make a room old. */
export type Turn = { seat: number; box: number; roll: number; isHistory?: boolean };

export type History = { matches: number; rounds: number; chatLines: number };

/** The seats take the ports in turn. The peers know only two seats, in turn. */
export type RoomOrder = {
  name: string;
  ports: number[];
  seats: number;
  play?: "together";
  history?: History;
  patches?: boolean;
};

export interface Observer {
  /** A seat received the room's `number`th move. Without `mover`, moves come as they were sent. */
  sawMove(seat: number, number: number, mover?: number): void;
  /** A seat learnt what is due next: null between matches. */
  sawTurn(seat: number, turn: Turn | null): void;
  /** A refusal or a lost connection. */
  fail(reason: string): void;
}

export type SendMove = (move: Move) => void;

/** Seats the players, each on a connection of their own. */
export type OpenRoom = (order: RoomOrder, observer: Observer) => Promise<SendMove[]>;
