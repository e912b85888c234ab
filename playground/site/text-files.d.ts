// The bundler imports these files as strings.

declare module "*.g4" {
  const text: string;
  export default text;
}

declare module "*.php" {
  const text: string;
  export default text;
}
