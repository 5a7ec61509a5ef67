export { MyGames } from "./MyGames";
export { Open } from "./Open";
