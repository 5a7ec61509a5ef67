import en from "../../../gomoku_core/locales/en/games.json";
import zh from "../../../gomoku_core/locales/zh/games.json";
import { addWording } from "../wording";

export { MyGames } from "./MyGames";
export { Open } from "./Open";

addWording({ en, zh });
