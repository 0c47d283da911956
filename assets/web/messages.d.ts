// What the page and the host say to each other. src/web/message.rs has the same.

export interface GameWindow {
  columns: number;
  rows: number;
  reduced_motion: boolean;
}

export type FromPage =
  | { type: "hello"; pin: string; token: string | null; window: GameWindow }
  | { type: "join"; name: string; token: string | null }
  | { type: "window"; window: GameWindow }
  | { type: "key"; key: string }
  | { type: "tap"; column: number; row: number }
  | { type: "beat" };

export interface Button {
  label: string;
  keys: string[];
}

export interface Keypad {
  type: "keypad";
  actions: Button[];
  rows: (Button | null)[][];
}

export type ToPage =
  | { type: "ask_pin"; problem: string }
  | { type: "ask_name"; names: string[]; problem: string | null }
  | { type: "seated"; name: string; token: string; is_waiting: boolean }
  | Keypad
  | { type: "spoken"; lines: string[] }
  | { type: "signed_out" }
  | { type: "closed"; why: string }
  | { type: "beat" };
