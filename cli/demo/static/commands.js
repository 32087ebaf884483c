
// Reads `/crazy8 start level:Easy`. Text before the first option's name is for the first option.
function readCommand(entries, text) {
  const typed = `${text.trim().replace(/[^\S\n]+/g, " ")} `;
  const entry = entries.find(({ invocation }) => typed.toLowerCase().startsWith(`/${invocation} `));
  if (!entry) return null;
  const rest = typed.slice(entry.invocation.length + 1);
  if (!entry.options.length) return { entry, values: [] };
  const names = entry.options.map(({ name }) => name);
  const parts = [names[0], ...rest.split(new RegExp(`\\s(${names.join("|")}):`))];
  const values = [];
  for (let i = 0; i < parts.length; i += 2) {
    const option = entry.options[names.indexOf(parts[i])];
    const words = parts[i + 1].trim();
    if (words) values.push([option.name, readValue(option, words)]);
  }
  return { entry, values };
}

// What cannot be read is passed on as it is, and the message box then points it out.
function readValue(option, words) {
  const same = (name) => String(name).toLowerCase() === words.replace(/^@/, "").toLowerCase();
  if (option.type === "user") {
    const player = [...document.querySelectorAll("#viewer-picker option")].find(({ text }) => same(text));
    return player ? { raw: player.value, entity: { id: player.value, name: player.text } } : { raw: words };
  }
  if (option.type === "boolean") return { raw: [true, false].find(same) ?? words };
  const choice = option.choices?.find(({ name, value }) => same(name) || same(value));
  return { raw: choice ? String(choice.value) : words };
}
