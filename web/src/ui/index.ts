// The controls and helpers that features share. None of them knows the game on the board.
// `Thumbnail` is left out, so that it does not load with Play.

export * from "./address";
export * from "./arrays";
export * from "./Button";
export * from "./Deletions";
export * from "./Dialog";
export * from "./download";
export * from "./fields";
export * from "./GameButton";
export * from "./Icon";
export * from "./LinkBox";
export * from "./labels";
export * from "./lazy";
export * from "./media";
export * from "./Named";
export * from "./Offer";
export * from "./Page";
export * from "./Progress";
export * from "./Stone";
export * from "./Warning";
