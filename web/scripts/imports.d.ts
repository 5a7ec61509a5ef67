/** `script:./name` is the text of that module, bundled to run by itself in a frame or a worker. */
declare module "script:*" {
  const text: string;
  export default text;
}
