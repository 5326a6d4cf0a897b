// Prettier would move the spaces within an HTML template, and some of those show.
export default { printWidth: 100, embeddedLanguageFormatting: "off" };
