import wording from "wording:games";
import { addWording } from "../../wording";

export { MyGames } from "./MyGames";
export { Open } from "./Open";

addWording(wording);
