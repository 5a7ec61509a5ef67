import "./games.css";

export { MyGames } from "./MyGames";
export { Open } from "./Open";
