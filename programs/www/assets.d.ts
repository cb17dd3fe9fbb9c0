// The build imports these files as text.
declare module "*.py" {
  const text: string;
  export default text;
}
declare module "*.h" {
  const text: string;
  export default text;
}
