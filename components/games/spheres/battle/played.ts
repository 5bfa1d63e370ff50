// Both preview a round with the rules. Loaded apart, each would bring its own copy of them.
export { default as Board } from "./board";
export { default as Turn } from "./turn";
