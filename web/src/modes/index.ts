// The registry of modes, by the names that Python gives them. Each is a `ModeView`.

export * as edit from "./edit";
export * as play from "./play";
export * as proof from "./proof";
export * as puzzle from "./puzzle";
export * as study from "./study";
