export { gameText } from "./registry";
