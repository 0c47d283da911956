// What the page and the host say to each other. src/web/message.rs has the same.

export interface GameWindow {
  columns: number;
  rows: number;
  reduced_motion: boolean;
  is_touch: boolean;
}

export type FromPage =
  | { type: "hello"; pin: string; token: string | null; device: string | null; window: GameWindow }
  | { type: "join"; name: string; is_picked: boolean }
  | { type: "not_me" }
  | { type: "window"; window: GameWindow }
  | { type: "key"; key: string }
  | { type: "tap"; id: string }
  | { type: "swipe"; key: string; rows: number; is_start: boolean }
  | { type: "no_voice" }
  | { type: "beat" };

export interface Button {
  id: string;
  label: string;
  look: "action" | "primary" | "switch_on" | "switch_off" | "key" | "submit" | "right_letter" | "misplaced_letter" | "absent_letter";
  color?: [red: number, green: number, blue: number];
}

export interface Keypad {
  type: "keypad";
  actions: Button[];
  rows: (Button | null)[][];
}

export type Place = [area: [column: number, row: number, columns: number, rows: number], button: Button];

export interface ListedName {
  name: string;
  is_in_use: boolean;
}

export interface Note {
  start: number;
  attack: number;
  seconds: number;
  hertz: [from: number, to: number];
  wave: "square" | "triangle" | "sawtooth";
  volume: number;
}

export type Ending = "signed_out" | "closed" | "removed" | "not_admitted" | "name_taken" | "other_window";

export type ToPage =
  | { type: "ask_pin"; problem: string }
  | { type: "ask_if_same"; name: string }
  | { type: "ask_name"; names: ListedName[]; is_locked: boolean }
  | { type: "ask_which"; names: ListedName[] }
  | { type: "refused"; problem: string }
  | { type: "seated"; name: string; token: string; is_waiting: boolean }
  | Keypad
  | { type: "places"; places: Place[] }
  | { type: "spoken"; lines: string[] }
  | { type: "aloud"; lines: string[] }
  | { type: "notes"; notes: Note[] }
  | { type: "ended"; why: Ending; has_podium: boolean }
  | { type: "beat" };
