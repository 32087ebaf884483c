
// A countdown keeps ticking, as it does in Discord.
function startCountdown(time, locale) {
  time.lang = locale;
  time.classList.add("countdown");
  tick(time);
}

function tick(time) {
  const units = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
  const seconds = (Date.parse(time.dateTime) - Date.now()) / 1000;
  const [unit, size] = units.find(([, size]) => Math.abs(seconds) >= size) ?? units.at(-1);
  time.textContent = new Intl.RelativeTimeFormat(time.lang).format(Math.round(seconds / size), unit);
}

setInterval(() => document.querySelectorAll("time.countdown").forEach(tick), 1000);
