
// Each viewer's Discord language. The browser keeps them, and sends them with every request.
const languagePicker = document.getElementById("language-picker");
const viewerId = () => document.getElementById("viewer-picker").value;
const locales = () => JSON.parse(localStorage.locales ?? "{}");

function showLanguage() {
  languagePicker.value = locales()[viewerId()] ?? languagePicker.options[0].value;
}

languagePicker.addEventListener("input", () => {
  localStorage.locales = JSON.stringify({ ...locales(), [viewerId()]: languagePicker.value });
});
