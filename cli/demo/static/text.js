
// A countdown keeps ticking, as it does in Discord.
setInterval(() => {
  const units = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
  const words = new Intl.RelativeTimeFormat(document.getElementById("language-picker").value);
  for (const time of document.querySelectorAll("time.countdown")) {
    const seconds = (Date.parse(time.dateTime) - Date.now()) / 1000;
    const [unit, size] = units.find(([, size]) => Math.abs(seconds) >= size) ?? units.at(-1);
    time.textContent = words.format(Math.round(seconds / size), unit);
  }
}, 1000);
