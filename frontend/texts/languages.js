// Every language, a line each, with its texts in the folder named by its code. The first is the
// default. `name` is its own name for itself, and `locale` picks the plurals and the way to list.
// The server reads the codes here too (app/languages.py).
export default [
  { code: "en", name: "English", locale: "en-GB" },
  { code: "fr", name: "Français", locale: "fr" },
];
