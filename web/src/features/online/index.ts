import "./following";
import "./online.css";

export { FriendBar, Options } from "./FriendBar";
export { Invite, InviteButton, OwnName } from "./Invite";
export { Join } from "./Join";
