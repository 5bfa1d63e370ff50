export * from "./books";
export * from "./journal";
export * from "./outside";
export * from "./people";
export * from "./pictures";
export * from "./procedures";
export * from "./sheets";
export * from "./world";
